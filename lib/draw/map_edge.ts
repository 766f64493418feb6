/**
 * The edge of a map, which has no outer wall to show where it ends.
 *
 * @module
 */
import { CODES, type Maze, WALL } from "../maze/maze.ts";
import { edge, type Grid } from "./page/cell_shapes.ts";
import { tag } from "./svg.ts";

/** A maze's way in and way out leave this many gaps in its outer wall. */
const DOORS = 2;

function gapsInBorder({ cells, width, height }: Maze, level: number): number {
  let gaps = 0;
  for (let row = 0; row < height; row++) {
    const isOuter = row === 0 || row === height - 1;
    const step = isOuter ? 1 : Math.max(1, width - 1);
    for (let col = 0; col < width; col += step) {
      if (cells[(level * height + row) * width + col] !== CODES[WALL]) gaps++;
    }
  }
  return gaps;
}

/** A line one pixel wide around a level, if no wall shows where it ends. */
export function mapEdge(maze: Maze, grid: Grid, level: number, scale: number): string {
  if (grid.room > 1 || gapsInBorder(maze, level) <= DOORS) return "";
  const pixel = 1 / scale;
  return tag("rect", {
    "x": pixel / 2,
    "y": pixel / 2,
    "width": edge(grid, grid.width) - pixel,
    "height": edge(grid, grid.height) - pixel,
    "fill": "none",
    "stroke-width": pixel,
    "class": "stroke-wall",
  });
}
