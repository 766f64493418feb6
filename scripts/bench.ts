/**
 * Measures the engines. See `--help`.
 *
 * @module
 */
import { InputError, wholeNumber } from "../lib/errors.ts";
import type { Benchmark, Setting } from "./bench/benchmark.ts";
import { bigBoardBenchmarks } from "./bench/big_boards.ts";
import { feedbackBenchmarks } from "./bench/feedback.ts";
import { gradeBenchmark } from "./bench/grade.ts";
import { gridBenchmarks } from "./bench/grids.ts";
import { mazeBenchmarks } from "./bench/maze.ts";
import { priceBenchmarks } from "./bench/prices.ts";
import { puzzle24Benchmarks } from "./bench/puzzle24.ts";
import { headerRow, measuredRow } from "./bench/row.ts";
import { scenarioBenchmarks } from "./bench/scenarios.ts";
import { taquinBenchmarks } from "./bench/taquin.ts";
import { threadBenchmarks } from "./bench/threads.ts";
import { noMoreWords, numberOption, parseArgs } from "./support/args.ts";
import { statOf, userPath } from "./support/files.ts";
import { loadFmt } from "./support/fmt.ts";
import { EXIT, print, quitWhenUnread, run, showStatus } from "./support/terminal.ts";

const HELP = `Measures the engines, each in a fresh process and right after its baseline.
It prints the median time, the median ratio, and the peak memory. It takes a few minutes.

Usage: deno task bench [options]

  --taquin-baseline PROGRAM   IDA* in C++; T is its time on the first of Korf's boards
  --maze-baseline PROGRAM     breadth-first search in C++
  --dijkstra-baseline PROGRAM Dijkstra with buckets in C++, for a table of digits
  --warthog PROGRAM           Warthog's jump point search, warthog-jps
  --boards FILE               15-puzzles with the goal blank-first; by default, 100 seeded ones
  --hardest FILE              more of them, for the large tables only
  --boards24 FILE             24-puzzles; by default, 5 seeded ones
  --easy24 FILE               24-puzzles to prove with the large tables, as they are and transposed
  --peer24 PROGRAM            another solver of them; it reads a board a line, with commas
  --scenario FILE             a Moving AI scenario, or a folder of them; by default, seeded ones
  --only TEXT                 only the lines whose name has this text
  --runs N                    by default, 3

A file NAME.lengths beside a file of boards gives their shortest lengths.

Examples:
  deno task bench --only generate
  deno task bench --taquin-baseline ./taquin_ida --boards korf100.txt --only 15-puzzles`;

const FILE_OPTIONS = [
  "taquin-baseline",
  "maze-baseline",
  "dijkstra-baseline",
  "warthog",
  "boards",
  "hardest",
  "boards24",
  "easy24",
  "peer24",
  "scenario",
] as const;
type FileOption = typeof FILE_OPTIONS[number];

const USUAL_RUNS = 3;
const MAX_RUNS = 99;

/** The full path of the file that an option names. Only a scenario may be a folder. */
function fileOption(option: FileOption, name: string | undefined): string | undefined {
  if (name === undefined) return undefined;
  const path = userPath(name);
  const info = statOf(path);
  if (info?.isFile || (info?.isDirectory && option === "scenario")) return Deno.realPathSync(path);
  throw new InputError(`--${option}: there is no file ${name}`);
}

function settingOf(values: Partial<Record<FileOption, string>>): Setting {
  const file = (option: FileOption): string | undefined => fileOption(option, values[option]);
  return {
    taquinBaseline: file("taquin-baseline"),
    mazeBaseline: file("maze-baseline"),
    dijkstraBaseline: file("dijkstra-baseline"),
    warthog: file("warthog"),
    boards: file("boards"),
    hardest: file("hardest"),
    boards24: file("boards24"),
    easy24: file("easy24"),
    peer24: file("peer24"),
    scenario: file("scenario"),
    folder: temporaryFolder(),
  };
}

/** A folder that goes away with the process, even on Ctrl-C. */
function temporaryFolder(): string {
  const folder = Deno.makeTempDirSync({ prefix: "dedale-bench-" });
  addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
  Deno.addSignalListener("SIGINT", () => Deno.exit(EXIT.interrupted));
  return folder;
}

function allBenchmarks(setting: Setting): Benchmark[] {
  return [
    ...taquinBenchmarks(setting),
    ...bigBoardBenchmarks(setting),
    ...threadBenchmarks(setting),
    ...puzzle24Benchmarks(setting),
    ...mazeBenchmarks(setting),
    ...priceBenchmarks(setting),
    ...gridBenchmarks(setting),
    ...scenarioBenchmarks(setting),
    ...feedbackBenchmarks(setting),
    gradeBenchmark(setting),
  ];
}

await run(async (args) => {
  const { words, values, flags } = parseArgs(args, { values: [...FILE_OPTIONS, "only", "runs"] });
  if (flags.has("help")) {
    print(HELP);
    return 0;
  }
  noMoreWords(words);
  const runs = wholeNumber("--runs", numberOption(values, "runs") ?? USUAL_RUNS, [1, MAX_RUNS]);
  const { only = "" } = values;
  const benchmarks = allBenchmarks(settingOf(values)).filter(({ name }) => name.includes(only));
  if (benchmarks.length === 0) {
    throw new InputError("--only matches no line: leave it out to see their names");
  }
  await loadFmt();
  quitWhenUnread();
  print(headerRow());
  for (const benchmark of benchmarks) {
    showStatus(benchmark.name);
    const row = await measuredRow(benchmark, runs);
    showStatus("");
    print(row);
  }
  return 0;
});
