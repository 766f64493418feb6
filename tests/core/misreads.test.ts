// A file gets the right answer, or a refusal whose advice leads to it. It never gets a wrong one.
import { SeededRandom } from "../../lib/random.ts";
import { InputError, readPuzzles, solveMaze } from "../../mod.ts";
import { assertEquals } from "../support/assert.ts";
import { DRAWN_MAZES } from "../support/drawn_mazes.ts";
import { effort } from "../support/effort.ts";
import { board, priceTable, type Sample, TEXT_MAZES } from "../support/written_mazes.ts";

type Options = Record<string, unknown>;

/** The share of a form's files that may be refused. */
const USUALLY_REFUSED = 0.15;
/** More, for the forms that often cannot be told from another. */
const OFTEN_REFUSED: Record<string, number> = {
  "a second kind of wall": 0.8,
  "prices": 0.4,
  "blocks with no outer wall": 0.8,
  "a grey margin": 0.35,
  "a slight enlargement": 0.35,
};
/** A user follows so many messages in a row: one for the walls, and one for each end. */
const PATIENCE = 3;

function outcomeOf(file: Sample["file"], options: Options): { answer?: string; refusal?: string } {
  try {
    const puzzles = readPuzzles(file, options);
    const answers = puzzles.map((puzzle) => {
      if (puzzle.kind === "error") throw puzzle.error;
      if (puzzle.kind === "taquin") return `${puzzle.board.cols}: ${[...puzzle.board.tiles]}`;
      if (puzzle.kind === "query") return "a query";
      const { length, cost } = solveMaze(puzzle.maze);
      return `${cost ?? length ?? "no path"}`;
    });
    return { answer: answers.join(" and ") };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: error.message };
  }
}

/** Each run of options in a message. The author fills in those that it leaves to them. */
function adviceIn(message: string, known: Options = {}) {
  const runs = message.match(/`[^`]+`(?:(?: | and )`[^`]+`)*/g) ?? [];
  return runs.map((run) => {
    const options = [...run.matchAll(/`(\w+)(?:: ([^`]+))?`/g)].map(([, name, value]) => {
      const isLeftOpen = value === undefined || value.includes("row, column");
      return [name, isLeftOpen ? known[name] : JSON.parse(value)];
    });
    return Object.fromEntries(options) as Options;
  });
}

function leadsToAnswer(sample: Sample, options: Options, patience: number): boolean {
  const { answer, refusal } = outcomeOf(sample.file, options);
  if (refusal === undefined || patience === 0) return answer === sample.answer;
  const choices = adviceIn(refusal, sample.known);
  return choices.some((choice) => leadsToAnswer(sample, { ...options, ...choice }, patience - 1));
}

const FORMS = [
  ...Object.entries(TEXT_MAZES).map(([name, write]) => ({ name, write, count: effort(30, 600) })),
  ...Object.entries(DRAWN_MAZES).map(([name, write]) => ({ name, write, count: effort(15, 300) })),
  { name: "prices", write: priceTable, count: effort(30, 600) },
  { name: "a board", write: board, count: effort(150, 3000) },
];

for (const { name, write, count } of FORMS) {
  Deno.test(`never misread: ${name}`, async () => {
    const faults: string[] = [];
    const refusals: string[] = [];
    for (let seed = 0; seed < count; seed++) {
      const sample = await write(new SeededRandom(seed));
      const { file, given = {} } = sample;
      const { answer, refusal } = outcomeOf(file, given);
      if (answer === sample.answer) continue;
      const isText = typeof file === "string";
      const shown = `seed ${seed} ${JSON.stringify(given)}\n${
        isText ? file.replace(/\r\n?/g, "\n") : ""
      }`;
      if (refusal === undefined) {
        faults.push(`misread as ${answer}, not ${sample.answer}: ${shown}`);
      } else if (leadsToAnswer(sample, given, PATIENCE)) {
        refusals.push(`${refusal}: ${shown}`);
      } else {
        faults.push(`useless advice, "${refusal}": ${shown}`);
      }
    }
    if (refusals.length > count * (OFTEN_REFUSED[name] ?? USUALLY_REFUSED)) {
      faults.push(`${refusals.length} of ${count} refused, such as ${refusals[0]}`);
    }
    assertEquals(faults.length, 0, faults.join("\n\n"));
  });
}
