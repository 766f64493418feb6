import { SeededRandom } from "../../lib/random.ts";
import { generateMaze, type GenerateMazeOptions, InputError } from "../../mod.ts";
import {
  type Benchmark,
  mazeBaseline,
  type Sample,
  save,
  type Setting,
  unitT,
} from "./benchmark.ts";
import { runProgram, runScript, total } from "./measure.ts";

/** Rows of seeded digits from 1 to 9. */
function digitTable(side: number): string {
  const random = new SeededRandom(1);
  const row = (): string => Array.from({ length: side }, () => 1 + random.int(9)).join("");
  return Array.from({ length: side }, row).join("\n");
}

/** One cheapest path. The C++ search prints its cost, which ours must equal, and then its seconds. */
function cheapestPath(setting: Setting): Benchmark {
  let saved: string | undefined;
  let baselineCost: number | undefined;
  function table(): string {
    saved ??= save(setting, "digits.txt", digitTable(2000));
    return saved;
  }
  return {
    name: "cheapest path, 2000×2000 digits",
    yardstick: {
      unit: "× C++ Dijkstra",
      async seconds(): Promise<number | undefined> {
        if (setting.dijkstraBaseline === undefined) return undefined;
        const [cost, seconds] = (await runProgram([setting.dijkstraBaseline, table()])).lines;
        baselineCost = Number(cost);
        return Number(seconds);
      },
    },
    target: 1,
    async measure(): Promise<Sample> {
      const run = await runScript(["solve.ts", "--weights", "--json", table()]);
      const cost = total(run, "cost");
      if (baselineCost !== undefined && cost !== baselineCost) {
        throw new InputError(`the cheapest path costs ${cost}, but ${baselineCost} in C++`);
      }
      return { ...run, seconds: total(run, "milliseconds") / 1000 };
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
    cheapestPath(setting),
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
