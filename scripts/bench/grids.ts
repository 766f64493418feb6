/**
 * The benchmarks of a million rooms on each grid. Each has the square grid for its yardstick.
 *
 * @module
 */
import { MAZE_GRIDS, type MazeGrid } from "../../lib/maze/grids.ts";
import { type Benchmark, save, type Setting } from "./benchmark.ts";
import { type Run, runScript } from "./measure.ts";

const SIDE = 1000;
/** So many rings hold a million rooms. */
const RINGS = 572;
const TARGET = 3;

function generate(grid: MazeGrid, ...options: string[]): Promise<Run> {
  const rows = `${grid === "polar" ? RINGS : SIDE}`;
  return runScript([
    "generate.ts",
    "maze",
    "--grid",
    grid,
    "--rows",
    rows,
    "--seed",
    "1",
    ...options,
  ]);
}

/** Making with the default generator and with three others, then solving. */
export function gridBenchmarks(setting: Setting): Benchmark[] {
  const files = new Map<MazeGrid, string>();
  async function solve(grid: MazeGrid): Promise<Run> {
    if (!files.has(grid)) {
      const { lines } = await generate(grid);
      files.set(grid, save(setting, `${grid}.txt`, lines.join("\n")));
    }
    return await runScript(["solve.ts", "--json", files.get(grid)!]);
  }
  const works: Record<string, (grid: MazeGrid) => Promise<Run>> = {
    "making by default": (grid) => generate(grid),
    "making by wilson": (grid) => generate(grid, "--algorithm", "wilson"),
    "making by ghost": (grid) => generate(grid, "--algorithm", "ghost"),
    "making by backtracker": (grid) => generate(grid, "--algorithm", "backtracker"),
    "solving": solve,
  };
  const others = MAZE_GRIDS.filter((grid) => grid !== "square");
  return Object.entries(works).flatMap(([name, work]) =>
    others.map((grid) => ({
      name: `grids, ${name}, ${grid}`,
      yardstick: { unit: "× squares", seconds: async () => (await work("square")).seconds },
      target: TARGET,
      measure: () => work(grid),
    }))
  );
}
