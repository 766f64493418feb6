/**
 * Times one call of the library in a fresh process. Arguments: `generate`, `search` or `close`, then
 * the options as JSON. It prints `{"milliseconds": …}`.
 *
 * @module
 */
import { closeWalls, generateMaze, solveMaze } from "../../mod.ts";

function millisecondsOf(action: () => unknown): number {
  const started = performance.now();
  action();
  return performance.now() - started;
}

function measure(job: string, json: string): number {
  const { until, between, ...options } = JSON.parse(json);
  if (job === "generate") return millisecondsOf(() => generateMaze(options));
  const maze = generateMaze(options);
  if (job === "search") return millisecondsOf(() => solveMaze(maze));
  return millisecondsOf(() => closeWalls(maze, { until, between, seed: options.seed }));
}

const [job, json] = Deno.args;
console.log(JSON.stringify({ milliseconds: measure(job, json) }));
