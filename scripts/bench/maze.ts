/**
 * The benchmarks of one maze: generating it, searching it, and closing its walls.
 *
 * @module
 */
import { SeededRandom } from "../../lib/random.ts";
import {
  type CloseOptions,
  generateMaze,
  type GenerateMazeOptions,
  InputError,
} from "../../mod.ts";
import {
  type Benchmark,
  mazeBaseline,
  type Sample,
  save,
  type Setting,
  unitT,
} from "./benchmark.ts";
import { reportedSeconds, runProgram, runScript, total } from "./measure.ts";

const MILLION_ROOMS = { rows: 1000, cols: 1000, seed: 1 };
/** From the entrance of such a maze to its exit, as the C++ search reads it: `row col row col`. */
const END_TO_END = "0 1 1999 2000";
const TABLE_SIDE = 2000;

/** Two sizes of maze, of which the second has ten times the rooms of the first. */
interface Growth {
  readonly name: string;
  readonly small: GenerateMazeOptions;
  readonly large: GenerateMazeOptions;
}

const GROWTHS: Growth[] = [
  { name: "3163×3163", small: MILLION_ROOMS, large: { rows: 3163, cols: 3163, seed: 1 } },
  { name: "215×215×215", small: cube(100), large: cube(215) },
];

type Algorithm = GenerateMazeOptions["algorithm"];

/** What `call.ts` can time. */
type Job = "generate" | "search" | "close";

function cube(side: number): GenerateMazeOptions {
  return { rows: side, cols: side, levels: side, seed: 1 };
}

/** Times one call of the library, in a fresh process. */
async function timeCall(job: Job, options: GenerateMazeOptions & CloseOptions): Promise<Sample> {
  const run = await runScript(["bench/call.ts", job, JSON.stringify(options)]);
  return { ...run, seconds: reportedSeconds(run) };
}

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
    saved ??= save(setting, "digits.txt", digitTable(TABLE_SIDE));
    return saved;
  }
  return {
    name: `cheapest path, ${TABLE_SIDE}×${TABLE_SIDE} digits`,
    yardstick: {
      unit: "× C++ Dijkstra",
      async seconds(): Promise<number | undefined> {
        if (setting.dijkstraBaseline === undefined) return undefined;
        const run = await runProgram([setting.dijkstraBaseline, table()]);
        const [cost, seconds] = run.lines;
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
      return { ...run, seconds: reportedSeconds(run) };
    },
  };
}

function shortestPath(setting: Setting, name: string, braid: number): Benchmark {
  const options: GenerateMazeOptions = { ...MILLION_ROOMS, algorithm: "wilson", braid };
  const saveMaze = (): string => save(setting, "maze.txt", `${generateMaze(options)}`);
  return {
    name: `search 1000×1000, ${name}`,
    yardstick: mazeBaseline(setting, () => ({ map: saveMaze(), queries: END_TO_END })),
    target: 2,
    measure: () => timeCall("search", options),
  };
}

function generation(setting: Setting, algorithm: Algorithm, target: number): Benchmark {
  return {
    name: `generate 1000×1000, ${algorithm}`,
    yardstick: unitT(setting),
    target,
    measure: () => timeCall("generate", { ...MILLION_ROOMS, algorithm }),
  };
}

function closing(setting: Setting, until: CloseOptions["until"]): Benchmark {
  return {
    name: `close walls 1000×1000, ${until}`,
    yardstick: unitT(setting),
    target: 0.5,
    measure: () => timeCall("close", { ...MILLION_ROOMS, algorithm: "pillars", until }),
  };
}

/** A job on a large maze, against the same job on a tenth of the rooms. */
function tenfold(job: Job, algorithm: Algorithm, { name, small, large }: Growth): Benchmark {
  const subject = job === "search" ? job : algorithm;
  return {
    name: `tenfold ${name}, ${subject}`,
    yardstick: {
      unit: "× a tenth",
      async seconds(): Promise<number> {
        const sample = await timeCall(job, { ...small, algorithm });
        return sample.seconds;
      },
    },
    measure: () => timeCall(job, { ...large, algorithm }),
  };
}

/** The benchmarks of mazes. */
export function mazeBenchmarks(setting: Setting): Benchmark[] {
  return [
    shortestPath(setting, "perfect", 0),
    shortestPath(setting, "with loops", 1),
    cheapestPath(setting),
    generation(setting, "backtracker", 0.06),
    generation(setting, "wilson", 0.06),
    generation(setting, "ghost", 0.2),
    closing(setting, "cut"),
    closing(setting, "corridor"),
    ...GROWTHS.flatMap((growth) => [
      tenfold("generate", "backtracker", growth),
      tenfold("generate", "wilson", growth),
      tenfold("generate", "ghost", growth),
      tenfold("search", "wilson", growth),
    ]),
  ];
}
