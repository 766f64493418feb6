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
import { type Run, runProgram, runScript, total } from "./measure.ts";

function seededBoards(setting: Setting, [rows, cols]: number[], count: number): string {
  const boards = Array.from(
    { length: count },
    (_, seed) => generateBoard({ rows, cols, seed, goal: "blank-first" }),
  );
  return save(setting, `${rows}x${cols}.txt`, boards.join("\n"));
}

/** How many were proved, and their length against the published ones in `NAME.lengths`, if any. */
export function quality(run: Run, file: string): string {
  const lengths = file.replace(/\.\w+$/, ".lengths");
  const published = statOf(lengths)
    ? Deno.readTextFileSync(lengths).trim().split(/\s+/).map(Number)
    : undefined;
  const [best, name] = published
    ? [published.reduce((a, b) => a + b), "shortest"]
    : [total(run, "lowerBound"), "lower bound"];
  return `${total(run, "optimal")} of ${run.lines.length} proved, ${
    (total(run, "length") / best).toFixed(3)
  } × ${name}`;
}

/** The benchmarks of the taquin. */
export function taquinBenchmarks(setting: Setting): Benchmark[] {
  const T = unitT(setting), cache = `${setting.folder}/cache`;
  const solve = async (
    file: () => string,
    options: string[],
    clock: "process" | "search",
  ): Promise<Sample> => {
    const path = file();
    const run = await runScript(["solve.ts", "--json", "--goal", "blank-first", path, ...options], {
      env: { DEDALE_CACHE: cache },
    });
    const seconds = clock === "process" ? run.seconds : total(run, "milliseconds") / 1000;
    return { ...run, seconds, remark: quality(run, path) };
  };
  const boards = (): string => setting.boards ?? seededBoards(setting, [4, 4], 100);
  const large = ["--tables", "large", "--time-limit", "300"];
  const empty: Yardstick = {
    unit: "× empty script",
    seconds: async () =>
      (await runProgram([Deno.execPath(), "run", "-qA", save(setting, "empty.ts", "")])).seconds,
  };
  const random = (shape: number[], count: number, target?: number): Benchmark => ({
    name: `${count} random ${shape.join("×")}, whole process`,
    yardstick: T,
    target,
    measure: () => solve(() => seededBoards(setting, shape, count), [], "process"),
  });
  return [
    {
      name: "15-puzzles, whole process",
      yardstick: T,
      target: 1.25,
      measure: () => solve(boards, [], "process"),
    },
    {
      name: "large tables, building",
      yardstick: T,
      target: 15,
      once: true,
      measure: async () => ({
        ...await solve(() => seededBoards(setting, [4, 4], 1), large, "process"),
        remark: "",
      }),
    },
    {
      name: "large tables, 15-puzzles, search",
      yardstick: T,
      target: 0.2,
      measure: () => solve(boards, large, "search"),
    },
    ...[setting.hardest ?? []].flat().map((file) => ({
      name: "large tables, hardest boards, whole process",
      yardstick: T,
      target: 11,
      once: true,
      measure: () => solve(() => file, large, "process"),
    })),
    {
      name: "hardest 3×3, whole process",
      yardstick: empty,
      target: 3,
      measure: () => runScript(["solve.ts", "--json", "867/254/301"]),
    },
    random([3, 4], 1, 1),
    random([2, 6], 1, 1),
    random([3, 5], 10),
    random([2, 8], 10),
    random([100, 100], 1, 2.5),
    {
      name: "24-puzzles, 2 s each",
      yardstick: T,
      once: true,
      measure: () =>
        solve(
          () => setting.boards24 ?? seededBoards(setting, [5, 5], 5),
          ["--time-limit", "2"],
          "process",
        ),
    },
  ];
}
