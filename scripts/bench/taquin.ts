import { generateBoard } from "../../mod.ts";
import { statOf } from "../support/files.ts";
import {
  type Benchmark,
  type Sample,
  save,
  type Setting,
  unitT,
  type Yardstick,
} from "./benchmark.ts";
import { reportedSeconds, type Run, runProgram, runScript, total } from "./measure.ts";

const HARDEST_3X3 = "867/254/301";
/** Two 15-puzzles that are 30 moves from their goal. The second looks much nearer than it is. */
const THIRTY_MOVES = {
  shuffled: "1 2 5 3/8 6 10 4/0 11 14 12/7 9 13 15",
  deceptive: "1 5 3 4/2 6 7 11/9 10 8 12/13 14 15 0",
};

/** The options that prove the hardest 15-puzzles. */
export const LARGE_TABLES = ["--tables", "large", "--time-limit", "300"];

/** Writes `count` seeded boards for the goal `blank-first`, and returns the path of their file. */
export function seededBoards(setting: Setting, [rows, cols]: number[], count: number): string {
  const boards = Array.from(
    { length: count },
    (_, seed) => generateBoard({ rows, cols, seed, goal: "blank-first" }),
  );
  return save(setting, `${rows}x${cols}-${count}.txt`, boards.join("\n"));
}

/** Solves a file of boards for the goal `blank-first`, with the benchmarks' own cache of tables. */
export function solveFile(setting: Setting, file: string, options: string[]): Promise<Run> {
  const env = { DEDALE_CACHE: `${setting.folder}/cache` };
  return runScript(["solve.ts", "--json", "--goal", "blank-first", file, ...options], { env });
}

/**
 * The text of `NAME.lengths`, the published lengths of the boards of `NAME.txt`, if there is one.
 */
export function publishedLengths(file: string): string | undefined {
  const extension = /\.\w+$/;
  const path = file.replace(extension, ".lengths");
  return statOf(path) ? Deno.readTextFileSync(path) : undefined;
}

/** The numbers of a text, between spaces or line breaks. */
export function numbersIn(text: string): number[] {
  return text.trim().split(/\s+/).map(Number);
}

/** Such as "9 of 10 proved". */
export function provedShare(run: Run): string {
  const proved = run.lines.filter((line) => JSON.parse(line).optimal);
  return `${proved.length} of ${run.lines.length} proved`;
}

/** How many were proved, and their length against the published ones, or else the lower bounds. */
export function quality(run: Run, file: string): string {
  const ratioTo = (least: number): string => (total(run, "length") / least).toFixed(3);
  const published = publishedLengths(file);
  if (published === undefined) {
    return `${provedShare(run)}, ${ratioTo(total(run, "lowerBound"))} × lower bound`;
  }
  const shortest = numbersIn(published).reduce((a, b) => a + b);
  return `${provedShare(run)}, ${ratioTo(shortest)} × shortest`;
}

/** The time that Deno takes to start and do nothing. */
export function emptyScript(setting: Setting): Yardstick {
  return {
    unit: "× empty script",
    async seconds(): Promise<number> {
      const script = save(setting, "empty.ts", "");
      const run = await runProgram([Deno.execPath(), "run", "-qA", script]);
      return run.seconds;
    },
  };
}

function solveTyped(board: string): Promise<Run> {
  return runScript(["solve.ts", "--json", board]);
}

/** Times the whole process. */
async function timeProcess(
  setting: Setting,
  file: string,
  options: string[] = [],
): Promise<Sample> {
  const run = await solveFile(setting, file, options);
  return { ...run, remark: quality(run, file) };
}

/** Times the searches alone. */
async function timeSearch(setting: Setting, file: string, options: string[]): Promise<Sample> {
  const run = await solveFile(setting, file, options);
  return { ...run, seconds: reportedSeconds(run), remark: quality(run, file) };
}

/** The benchmarks of the taquin. */
export function taquinBenchmarks(setting: Setting): Benchmark[] {
  return [...fifteenPuzzles(setting), ...otherShapes(setting)];
}

function fifteenPuzzles(setting: Setting): Benchmark[] {
  const yardstick = unitT(setting);
  const boards = (): string => setting.boards ?? seededBoards(setting, [4, 4], 100);
  const rows: Benchmark[] = [
    {
      name: "15-puzzles, whole process",
      yardstick,
      target: 0.6,
      measure: () => timeProcess(setting, boards()),
    },
    {
      name: "large tables, building",
      yardstick,
      target: 15,
      once: true,
      measure: () => solveFile(setting, seededBoards(setting, [4, 4], 1), LARGE_TABLES),
    },
    {
      name: "large tables, 15-puzzles, search",
      yardstick,
      target: 0.2,
      measure: () => timeSearch(setting, boards(), LARGE_TABLES),
    },
  ];
  const { hardest } = setting;
  if (hardest === undefined) return rows;
  rows.push({
    name: "large tables, hardest boards, whole process",
    yardstick,
    target: 11,
    once: true,
    measure: () => timeProcess(setting, hardest, LARGE_TABLES),
  });
  return rows;
}

function otherShapes(setting: Setting): Benchmark[] {
  const yardstick = unitT(setting);
  const boards24 = (): string => setting.boards24 ?? seededBoards(setting, [5, 5], 5);
  const random = (shape: number[], count: number, target?: number): Benchmark => ({
    name: `${count} random ${shape.join("×")}, whole process`,
    yardstick,
    target,
    measure: () => timeProcess(setting, seededBoards(setting, shape, count)),
  });
  return [
    {
      name: "hardest 3×3, whole process",
      yardstick: emptyScript(setting),
      target: 3,
      measure: () => solveTyped(HARDEST_3X3),
    },
    ...Object.entries(THIRTY_MOVES).map(([kind, board]) => ({
      name: `30 moves, ${kind}, whole process`,
      yardstick: {
        unit: "× hardest 3×3",
        seconds: async () => (await solveTyped(HARDEST_3X3)).seconds,
      },
      target: 1.3,
      measure: () => solveTyped(board),
    })),
    random([3, 4], 1, 1),
    random([2, 6], 1, 1),
    random([3, 5], 10),
    random([2, 8], 10),
    random([100, 100], 1, 2.5),
    {
      name: "24-puzzles, 2 s each",
      yardstick,
      once: true,
      measure: () => timeProcess(setting, boards24(), ["--time-limit", "2"]),
    },
  ];
}
