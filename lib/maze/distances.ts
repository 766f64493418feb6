import { type Cell, checkEnd, type Maze } from "./maze.ts";
import { MazeResult } from "./result.ts";
import { rings } from "./searches/breadth_first.ts";
import { Field } from "./searches/field.ts";
import { solveMaze } from "./solve.ts";

/** The steps from `from` to every cell, by `maze.index(cell)`; -1 where no path leads. */
export function distanceMap(maze: Maze, from: Cell = maze.entrance): Int32Array {
  checkEnd(maze, from, "start");
  const field = new Field(maze);
  const distances = new Int32Array(maze.cells.length).fill(-1);
  let distance = 0;
  for (const ring of rings(field, field.place(from))) {
    for (let i = 0; i < ring.length; i++) distances[field.index(ring[i])] = distance;
    distance++;
  }
  return distances;
}

/**
 * The path between the two cells that are farthest apart, among those linked to the entrance: go as
 * far as possible, then as far as possible from there. Exact in a perfect maze. With loops it is
 * still a shortest path between its ends, but two other cells may be farther apart.
 */
export function longestPath(maze: Maze): MazeResult {
  checkEnd(maze, maze.entrance, "start");
  const farthestFrom = (cell: Cell): Cell => {
    const field = new Field(maze);
    return maze.cellAt(field.index(rings(field, field.place(cell)).reduce((_, ring) => ring)[0]));
  };
  const from = farthestFrom(maze.entrance);
  const result = solveMaze(maze, { from, to: farthestFrom(from) });
  return new MazeResult({ ...result, algorithm: "longest-path" });
}
