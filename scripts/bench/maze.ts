import { SeededRandom } from "../../lib/random.ts";
import { generateMaze, type GenerateMazeOptions, InputError, readPuzzles } from "../../mod.ts";
import {
  type Benchmark,
  type Sample,
  save,
  type Setting,
  unitT,
  type Yardstick,
} from "./benchmark.ts";
import { runProgram, runScript, total } from "./measure.ts";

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
