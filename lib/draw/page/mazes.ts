/**
 * Redraws a maze as it changes.
 *
 * @module
 */
import { dot, type Grid, outline, routeLine, stairs } from "./cell_shapes.ts";
import { changedCode, changedIndex } from "./changes.ts";
import type { Element } from "./dom.ts";
import type { Film } from "./view.ts";

/** A maze and what happens to it, as a page holds them. */
export interface MazeData {
  readonly grid: Grid;
  /** The code of each cell at the start, as a digit. */
  readonly cells: string;
  /** As `packChange` gives them. */
  readonly changes: readonly number[];
  /** A path to draw as a line. Each of the last changes adds a cell to it. */
  readonly route?: readonly number[];
}

/** Draws `cells` in the drawings of a maze's levels, with a dot in the cell `cursor`. */
export function drawCells(
  levels: Iterable<Element>,
  grid: Grid,
  cells: ArrayLike<number>,
  cursor: number,
): void {
  for (const drawn of levels) {
    const level = Number(drawn.dataset.level);
    for (const layer of drawn.querySelectorAll("[data-code]")) {
      const path = outline(grid, cells, level, Number(layer.dataset.code));
      if (path !== layer.getAttribute("d")) layer.setAttribute("d", path);
    }
    drawn.querySelector("[data-stairs]").setAttribute("d", stairs(grid, cells, level));
    drawn.querySelector("[data-cursor]").setAttribute("d", dot(grid, level, cursor));
  }
}

/** The cells of a maze after its first `count` changes. */
export function cellsAfter({ cells, changes }: MazeData, count: number): Uint8Array {
  const now = Uint8Array.from(cells, Number);
  for (const change of changes.slice(0, count)) now[changedIndex(change)] = changedCode(change);
  return now;
}

/** Draws the maze of that number after `step` changes, with a dot on the latest while more follow. */
export function drawMaze(root: Element, number: number, maze: MazeData, step: number): void {
  const { grid, changes, route = [] } = maze;
  const selector = `[data-maze="${number}"]`;
  const isUnderWay = step > 0 && step < changes.length;
  const cursor = isUnderWay ? changedIndex(changes[step - 1]) : -1;
  drawCells(root.querySelectorAll(selector), grid, cellsAfter(maze, step), cursor);

  const stepsBeforeRoute = changes.length - route.length;
  const walked = route.slice(0, Math.max(0, step - stepsBeforeRoute));
  for (const line of root.querySelectorAll(`${selector} [data-route]`)) {
    line.setAttribute("d", routeLine(grid, walked));
  }
}

/** Plays the changes of each drawn maze, all at the same pace. */
export function mazesFilm(root: Element, mazes: readonly MazeData[]): Film {
  return {
    printsEnd: true,
    show(step): string {
      mazes.forEach((maze, number) => drawMaze(root, number, maze, step));
      return "";
    },
  };
}
