/**
 * What is measured, and against what.
 *
 * @module
 */
import { InputError } from "../../lib/errors.ts";
import { SeededRandom } from "../../lib/random.ts";
import { generateBoard, generateMaze, type GenerateMazeOptions, readPuzzles } from "../../mod.ts";
import { statOf } from "../support/files.ts";
import { type Run, runProgram, runScript, total } from "./measure.ts";

/** The programs and files that were given, and a folder for the rest. */
export interface Setting {
  readonly folder: string;
  readonly taquinBaseline?: string;
  readonly mazeBaseline?: string;
  readonly boards?: string;
  readonly hardest?: string;
  readonly boards24?: string;
  readonly scenario?: string;
}

/** One measurement. */
export interface Sample {
  readonly seconds: number;
  readonly megabytes: number;
  readonly remark?: string;
}

/** Something to compare a time with. It gives nothing if its program was not given. */
export interface Yardstick {
  readonly unit: string;
  seconds(): Promise<number | undefined>;
}

/** A line of the report. */
export interface Benchmark {
  readonly name: string;
  readonly yardstick: Yardstick;
  /** The ratio to stay under. */
  readonly target?: number;
  /** Whether one run is all that there is time for. */
  readonly once?: boolean;
  measure(): Promise<Sample>;
}

/** The first of Korf's hundred boards (1985), which defines the unit T. */
const FIRST_OF_KORF = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3";

function save({ folder }: Setting, name: string, text: string): string {
  Deno.writeTextFileSync(`${folder}/${name}`, `${text}\n`);
  return `${folder}/${name}`;
}

function seededBoards(setting: Setting, [rows, cols]: number[], count: number): string {
  const boards = Array.from(
    { length: count },
    (_, seed) => generateBoard({ rows, cols, seed, goal: "blank-first" }),
  );
  return save(setting, `${rows}x${cols}.txt`, boards.join("\n"));
}

/** How many were proved, and their length against the published ones in `NAME.lengths`, if any. */
function quality(run: Run, file: string): string {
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

function unitT({ taquinBaseline }: Setting): Yardstick {
  return {
    unit: "T",
    seconds: async () =>
      taquinBaseline
        ? Number(
          (await runProgram([taquinBaseline], { input: FIRST_OF_KORF })).lines[0].split(" ")[2],
        )
        : undefined,
  };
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
      DEDALE_CACHE: cache,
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

/** Runs the C++ search, which prints a length a query and then its seconds. */
function mazeBaseline(
  { mazeBaseline }: Setting,
  prepare: () => { map: string; queries: string },
): Yardstick {
  return {
    unit: "× C++ search",
    async seconds(): Promise<number | undefined> {
      if (mazeBaseline === undefined) return undefined;
      const { map, queries } = prepare();
      return Number((await runProgram([mazeBaseline, map], { input: queries })).lines.at(-1));
    },
  };
}

function seededScenario(setting: Setting): string {
  const maze = generateMaze({ rows: 256, cols: 256, seed: 1, algorithm: "backtracker" }),
    random = new SeededRandom(1);
  const rows = `${maze}`.replaceAll("#", "@").replaceAll(" ", ".");
  save(setting, "own.map", `type octile\nheight 513\nwidth 513\nmap\n${rows}`);
  const query = (): string =>
    `0 own.map 513 513 ${[0, 0, 0, 0].map(() => 2 * random.int(256) + 1).join(" ")} 0`;
  return save(
    setting,
    "own.map.scen",
    ["version 1", ...Array.from({ length: 12_000 }, query)].join("\n"),
  );
}

function scenarioBenchmark(setting: Setting): Benchmark {
  const file = setting.scenario ?? seededScenario(setting);
  const queries = readPuzzles(Deno.readFileSync(file)).filter((puzzle) => puzzle.kind === "query");
  if (queries.length === 0) throw new InputError(`${file} is not a scenario`);
  const map = file.replace(/[^/\\]*$/, () => queries[0].map.replace(/^.*\//, ""));
  return {
    name: `${queries.length} queries, whole process`,
    yardstick: mazeBaseline(
      setting,
      () => ({
        map,
        queries: queries.map(({ from, to }) => [...from, ...to].join(" ")).join("\n"),
      }),
    ),
    target: 0.3,
    async measure(): Promise<Sample> {
      const run = await runScript(["solve.ts", "--json", file]);
      const same =
        run.lines.filter((line, i) => JSON.parse(line).length === queries[i].octile).length;
      return { ...run, remark: setting.scenario && `${same} lengths as published` };
    },
  };
}

/** The benchmarks of mazes. */
export function mazeBenchmarks(setting: Setting): Benchmark[] {
  const T = unitT(setting), million = { rows: 1000, cols: 1000, seed: 1 };
  const call = (job: string, options: object) => async (): Promise<Sample> => {
    const run = await runScript(["bench/call.ts", job, JSON.stringify(options)]);
    return { ...run, seconds: total(run, "milliseconds") / 1000 };
  };
  const search = (name: string, options: GenerateMazeOptions): Benchmark => ({
    name: `search 1000×1000, ${name}`,
    yardstick: mazeBaseline(
      setting,
      () => ({
        map: save(setting, "maze.txt", `${generateMaze(options)}`),
        queries: "0 1 1999 2000",
      }),
    ),
    target: 2,
    measure: call("search", options),
  });
  const generate = (algorithm: string, target: number): Benchmark => ({
    name: `generate 1000×1000, ${algorithm}`,
    yardstick: T,
    target,
    measure: call("generate", { ...million, algorithm }),
  });
  const tenfold = (
    job: string,
    algorithm: string,
    sizes: [name: string, small: object, large: object],
  ): Benchmark => ({
    name: `tenfold ${sizes[0]}, ${job === "search" ? job : algorithm}`,
    yardstick: {
      unit: "× a tenth",
      seconds: async () => (await call(job, { ...sizes[1], algorithm })()).seconds,
    },
    measure: call(job, { ...sizes[2], algorithm }),
  });
  const cube = (side: number): object => ({ rows: side, cols: side, levels: side, seed: 1 });
  const growths: [string, object, object][] = [
    ["3163×3163", million, { rows: 3163, cols: 3163, seed: 1 }],
    ["215×215×215", cube(100), cube(215)],
  ];
  return [
    search("perfect", { ...million, algorithm: "wilson" }),
    search("with loops", { ...million, algorithm: "wilson", braid: 1 }),
    scenarioBenchmark(setting),
    generate("backtracker", 0.06),
    generate("wilson", 0.06),
    generate("ghost", 0.2),
    ...["cut", "corridor"].map((until) => ({
      name: `close walls 1000×1000, ${until}`,
      yardstick: T,
      target: 0.5,
      measure: call("close", { ...million, algorithm: "pillars", until }),
    })),
    ...growths.flatMap((sizes) => [
      ...["backtracker", "wilson", "ghost"].map((algorithm) =>
        tenfold("generate", algorithm, sizes)
      ),
      tenfold("search", "wilson", sizes),
    ]),
  ];
}
