/**
 * Measures the engines. See `--help`.
 *
 * @module
 */
import { InputError, wholeNumber } from "../lib/errors.ts";
import type { Benchmark, Sample, Setting } from "./bench/benchmark.ts";
import { bigBoardBenchmarks } from "./bench/big_boards.ts";
import { gradeBenchmark } from "./bench/grade.ts";
import { mazeBenchmarks } from "./bench/maze.ts";
import { median } from "./bench/measure.ts";
import { scenarioBenchmarks } from "./bench/scenarios.ts";
import { taquinBenchmarks } from "./bench/taquin.ts";
import { threadBenchmarks } from "./bench/threads.ts";
import { wideBenchmarks } from "./bench/wide.ts";
import { noMoreWords, numberOption, parseArgs } from "./support/args.ts";
import { statOf, userPath } from "./support/files.ts";
import { EXIT, print, run, showStatus } from "./support/terminal.ts";

const HELP = `Measures the engines, each in a fresh process and straight after its yardstick.
It prints the median time, the median ratio, and the peak of memory. It takes a few minutes.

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

const WIDTHS = [45, 10, 22, 16, 8];

function row(cells: string[]): string {
  return cells.map((cell, i) => cell.padEnd(WIDTHS[i] ?? 0)).join(" ").trimEnd();
}

async function report(
  { name, yardstick, target, once, measure }: Benchmark,
  runs: number,
): Promise<string> {
  const samples: Sample[] = [], ratios: number[] = [];
  while (samples.length < (once ? 1 : runs)) {
    const unit = await yardstick.seconds();
    samples.push(await measure());
    if (unit !== undefined) ratios.push(samples.at(-1)!.seconds / unit);
  }
  const ratio = ratios.length > 0 ? median(ratios) : undefined;
  return row([
    name,
    `${median(samples.map(({ seconds }) => seconds)).toFixed(3)} s`,
    ratio === undefined ? "" : `${ratio.toPrecision(3)} ${yardstick.unit}`,
    target && ratio ? `${target}: ${ratio <= target ? "met" : "MISSED"}` : "",
    `${Math.round(Math.max(...samples.map(({ megabytes }) => megabytes)))} MB`,
    samples[0].remark ?? "",
  ]);
}

await run(async (args) => {
  const { words, values, flags } = parseArgs(args, {
    values: [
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
      "only",
      "runs",
    ],
  });
  if (flags.has("help")) return print(HELP), 0;
  noMoreWords(words);
  const runs = wholeNumber("--runs", numberOption(values, "runs") ?? 3, [1, 99]);
  const file = (name: keyof typeof values): string | undefined => {
    const path = values[name] && userPath(values[name]);
    const isFolder = name === "scenario" && path && statOf(path)?.isDirectory;
    if (path && !isFolder && !statOf(path)?.isFile) {
      throw new InputError(`--${name}: there is no file ${values[name]}`);
    }
    return path && Deno.realPathSync(path);
  };
  const given = {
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
  };
  const setting: Setting = { ...given, folder: Deno.makeTempDirSync({ prefix: "dedale-bench-" }) };
  addEventListener("unload", () => Deno.removeSync(setting.folder, { recursive: true }));
  Deno.addSignalListener("SIGINT", () => Deno.exit(EXIT.interrupted));

  const benchmarks = [
    ...taquinBenchmarks(setting),
    ...bigBoardBenchmarks(setting),
    ...threadBenchmarks(setting),
    ...wideBenchmarks(setting),
    ...mazeBenchmarks(setting),
    ...scenarioBenchmarks(setting),
    gradeBenchmark(setting),
  ].filter(({ name }) => name.includes(values.only ?? ""));
  if (benchmarks.length === 0) {
    throw new InputError("--only matches no line: leave it out to see their names");
  }
  print(row(["work", "time", "ratio", "target", "memory"]));
  for (const benchmark of benchmarks) {
    showStatus(benchmark.name);
    const line = await report(benchmark, runs);
    showStatus("");
    print(line);
  }
  return 0;
});
