import { checkEnd, checkMaze } from "./checks.ts";
import type { Cell, Maze } from "./maze.ts";
import { MazeResult } from "./result.ts";
import { layersFrom } from "./searches/breadth_first.ts";
import { SearchGrid } from "./searches/search_grid.ts";
import { solveMaze } from "./solve.ts";
import { TiledMaze } from "./tiled/maze.ts";
import { wholeVisit } from "./tiled/search.ts";

const UNREACHABLE = -1;

/**
 * The steps from `from` to every cell, by `maze.index(cell)`; -1 where no path leads.
 *
 * Time O(n), memory O(n), for n cells.
 */
export function distanceMap(maze: Maze, from: Cell = maze.entrance): Int32Array {
  checkMaze(maze);
  checkEnd(maze, from, "start");
  const distances = new Int32Array(maze.cells.length).fill(UNREACHABLE);
  if (maze instanceof TiledMaze) {
    // The start is its own parent, so it goes from -1 to 0.
    const { explored, parents } = wholeVisit(maze, maze.index(from));
    for (const room of explored) distances[room] = distances[parents[room]] + 1;
    return distances;
  }
  const grid = new SearchGrid(maze);
  let distance = 0;
  for (const layer of layersFrom(grid, grid.locate(from))) {
    for (let i = 0; i < layer.length; i++) distances[grid.indexOf(layer[i])] = distance;
    distance++;
  }
  return distances;
}

/**
 * The path between the two cells that are farthest apart, among those linked to the entrance: go as
 * far as possible, then as far as possible from there. Exact in a perfect maze. With loops it is
 * still a shortest path between its ends, but two other cells may be farther apart.
 *
 * Time O(n), memory O(n), for n cells; with prices, time O(n log n).
 */
export function longestPath(maze: Maze): MazeResult {
  checkMaze(maze);
  checkEnd(maze, maze.entrance, "start");
  const from = farthestFrom(maze, maze.entrance);
  const to = farthestFrom(maze, from);
  const result = solveMaze(maze, { from, to });
  return new MazeResult({ ...result, algorithm: "longest-path" });
}

/** One of the cells that are the most steps away from `from`. */
function farthestFrom(maze: Maze, from: Cell): Cell {
  if (maze instanceof TiledMaze) {
    return maze.cellAt(wholeVisit(maze, maze.index(from)).explored.at(-1)!);
  }
  const grid = new SearchGrid(maze);
  let farthest = grid.locate(from);
  for (const layer of layersFrom(grid, farthest)) farthest = layer[0];
  return grid.coordinatesOf(farthest);
}
