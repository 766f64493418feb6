// Seeded mutations of the samples. Run at length with: deno run tests/support/fuzz.ts 1000000
import { SeededRandom } from "../../lib/random.ts";
import { InputError, readPuzzles, solveMaze } from "../../mod.ts";
import { BOARDS, DUNGEONS, MAP, MAZES, MICROMOUSE, SCENARIO } from "./samples.ts";

const SAMPLES = [
  ...Object.values(BOARDS),
  ...Object.values(MAZES),
  MAP,
  SCENARIO,
  DUNGEONS,
  MICROMOUSE,
];
const PIECES = [
  ...' \t\n\r#.,;/|+-_[]{}()=:"019SEGPOox@█é😀\0',
  "\n\n",
  "999999999",
  "Sortie",
  "None",
  "1 1 1\n",
];

function mutated(seed: number) {
  const random = new SeededRandom(seed), pick = <T>(items: T[]) => items[random.int(items.length)];
  let text = pick(SAMPLES);
  for (let edits = 1 + random.int(4); edits > 0; edits--) {
    const at = random.int(text.length + 1), end = at + pick([0, 1, 1, 3, 12, 999]);
    text = text.slice(0, at) +
      pick(["", pick(PIECES), pick(PIECES), text.slice(at, end).repeat(2), pick(SAMPLES)]) +
      text.slice(end);
  }
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > 0 && random.int(10) === 0) bytes[random.int(bytes.length)] = random.int(256);
  return bytes;
}

/** Throws unless each mutation gives puzzles or one clear line. Returns how many of each there were. */
export function fuzz(rounds: number) {
  const counts = { read: 0, refused: 0 };
  for (let seed = 0; seed < rounds; seed++) {
    try {
      for (
        const puzzle of readPuzzles(
          mutated(seed),
          seed % 9 === 0 ? { from: [0, 1], to: [2, 3] } : {},
        )
      ) {
        if (puzzle.kind === "error") throw puzzle.error;
        if (puzzle.kind === "maze") solveMaze(puzzle.maze);
      }
      counts.read++;
    } catch (error) {
      if (
        !(error instanceof InputError) ||
        /\n|undefined|NaN|\[object/.test(error.message.replace(/".*"/, ""))
      ) {
        throw new Error(
          `Seed ${seed}: ${JSON.stringify(new TextDecoder().decode(mutated(seed)))}`,
          { cause: error },
        );
      }
      counts.refused++;
    }
  }
  return counts;
}

if (import.meta.main) console.log(fuzz(Number(Deno.args[0])));
