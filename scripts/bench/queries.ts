/**
 * Answers seeded queries on a square of digits, in a fresh process. Its argument is the options as
 * JSON. It prints the milliseconds that the queries took, preparation included.
 *
 * @module
 */
import { CODES, EMPTY } from "../../lib/maze/maze.ts";
import { SeededRandom } from "../../lib/random.ts";
import { type Cell, Maze, PreparedMaze, solveMaze } from "../../mod.ts";

const { side, diagonal, queries, isPrepared } = JSON.parse(Deno.args[0]);
const random = new SeededRandom(1);
const maze = new Maze({ height: side, width: side });
maze.cells.fill(CODES[EMPTY]);
maze.prices = maze.cells.map(() => 1 + random.int(9));

function anyCell(): Cell {
  return maze.cellAt(random.int(maze.cells.length));
}

const started = performance.now();
const prepared = isPrepared ? new PreparedMaze(maze, { diagonal, queries }) : undefined;
for (let query = 0; query < queries; query++) {
  const from = anyCell();
  const to = anyCell();
  if (prepared) prepared.distance(from, to);
  else solveMaze(maze, { from, to, diagonal });
}
console.log(performance.now() - started);
