/**
 * The benchmarks of `--nearest`, and of many queries on a maze with prices. Each has the plain
 * search of the same maze for its yardstick.
 *
 * @module
 */
import { type Benchmark, type Sample, save, type Setting } from "./benchmark.ts";
import { type Run, runScript } from "./measure.ts";

const QUERIES = 1000;
/** Single searches with diagonals are slow, so they answer only this many of the queries. */
const DIAGONAL_SAMPLE = 100;

/** 300 rows of 400 cells, of which the last 75 are goals behind a wall. */
function walledGoals(): string {
  const rows = (count: number, cell: string): string[] => Array(count).fill(cell.repeat(400));
  const first = "S".padEnd(400, ".");
  return [first, ...rows(223, "."), ...rows(1, "#"), ...rows(75, "E")].join("\n");
}

function nearest(setting: Setting): Benchmark {
  function solve(...flags: string[]): Promise<Run> {
    const map = save(setting, "goals.txt", walledGoals());
    // An unsolvable maze has an exit status of its own.
    return runScript(["solve.ts", "--json", ...flags, map], { mayFail: true });
  }
  return {
    name: "nearest, 120,000 cells and 30,000 goals",
    yardstick: { unit: "× without it", seconds: async () => (await solve()).seconds },
    target: 2,
    async measure(): Promise<Sample> {
      const run = await solve("--nearest");
      return { ...run, remark: `to ${JSON.parse(run.lines[0]).nearest.to}` };
    },
  };
}

function pricedQueries(side: number, diagonal: boolean): Benchmark {
  function ask(queries: number, isPrepared: boolean): Promise<Run> {
    return runScript(["bench/queries.ts", JSON.stringify({ side, diagonal, queries, isPrepared })]);
  }
  return {
    name: `priced queries, ${side}×${side} digits, ${diagonal ? "eight" : "four"}-way`,
    yardstick: {
      unit: "× single searches",
      async seconds(): Promise<number> {
        const queries = diagonal ? DIAGONAL_SAMPLE : QUERIES;
        const run = await ask(queries, false);
        const searching = Number(run.lines[0]) / 1000;
        return run.seconds + searching * (QUERIES / queries - 1);
      },
    },
    target: 0.2,
    measure: () => ask(QUERIES, true),
  };
}

/** The benchmarks of unreachable goals and of prices. */
export function priceBenchmarks(setting: Setting): Benchmark[] {
  return [
    nearest(setting),
    pricedQueries(256, false),
    pricedQueries(512, false),
    pricedQueries(512, true),
  ];
}
