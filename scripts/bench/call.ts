/**
 * Times one call of the library in a fresh process. Arguments: `generate`, `search` or `close`, then
 * the options as JSON. It prints `{"milliseconds": …}`.
 *
 * @module
 */
import { closeWalls, generateMaze, solveMaze } from "../../mod.ts";

const [job, json] = Deno.args;
const options = JSON.parse(json);
let started = performance.now();
const maze = generateMaze(options);
if (job !== "generate") {
  started = performance.now();
  if (job === "search") solveMaze(maze);
  else closeWalls(maze, options);
}
console.log(JSON.stringify({ milliseconds: performance.now() - started }));
