// Seeded mutations of the samples. Run at length with: deno run tests/support/fuzz.ts 1000000
import { SeededRandom } from "../../lib/random.ts";
import { InputError, type ReadOptions, readPuzzles, solveMaze } from "../../mod.ts";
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

/** How many characters an edit replaces. The last goes to the end of the text. */
const EDIT_LENGTHS = [0, 1, 1, 3, 12, 999];
/** A second line, a value that was missing or printed raw, or the flag of a command. */
const SLIP = /\n|undefined|NaN|\[object|--[a-z]/;

function mutated(seed: number) {
  const random = new SeededRandom(seed);
  const pick = <T>(items: T[]) => items[random.int(items.length)];
  let text = pick(SAMPLES);
  for (let edits = 1 + random.int(4); edits > 0; edits--) {
    const at = random.int(text.length + 1);
    const end = at + pick(EDIT_LENGTHS);
    const doubled = text.slice(at, end).repeat(2);
    const replacement = pick(["", pick(PIECES), pick(PIECES), doubled, pick(SAMPLES)]);
    text = text.slice(0, at) + replacement + text.slice(end);
  }
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > 0 && random.int(10) === 0) bytes[random.int(bytes.length)] = random.int(256);
  return bytes;
}

/** Reads a file and solves its mazes. Throws the error of its first faulty item. */
function readAndSolve(file: Uint8Array, options: ReadOptions) {
  for (const puzzle of readPuzzles(file, options)) {
    if (puzzle.kind === "error") throw puzzle.error;
    if (puzzle.kind === "maze") solveMaze(puzzle.maze);
  }
}

function isClear(error: unknown) {
  if (!(error instanceof InputError)) return false;
  const ownWords = error.message.replace(/".*"/, "");
  return !SLIP.test(ownWords);
}

/** Throws unless each mutation gives puzzles or one clear line. Returns how many of each there were. */
export function fuzz(rounds: number) {
  const counts = { read: 0, refused: 0 };
  for (let seed = 0; seed < rounds; seed++) {
    const file = mutated(seed);
    const options = seed % 9 === 0 ? { from: [0, 1], to: [2, 3] } : {};
    try {
      readAndSolve(file, options);
      counts.read++;
    } catch (error) {
      if (!isClear(error)) {
        const text = new TextDecoder().decode(file);
        throw new Error(`Seed ${seed}: ${JSON.stringify(text)}`, { cause: error });
      }
      counts.refused++;
    }
  }
  return counts;
}

if (import.meta.main) console.log(fuzz(Number(Deno.args[0])));
