/**
 * A maze's cells as SVG paths, for stills and players alike, and the film of a maze that changes.
 *
 * @module
 */
import type { Element, Film } from "./dom.ts";

/** The size of a maze, and how thick its walls are drawn. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  /** The size of an odd row or column. An even one, which holds walls, takes 1. */
  readonly room: number;
  /** Whether its odd levels are only floors with stairs in them, and are not drawn. */
  readonly hasFloors: boolean;
}

/** Where a row or a column starts. */
export function edge({ room }: Grid, line: number): number {
  return Math.ceil(line / 2) + Math.floor(line / 2) * room;
}

/** The middle of the cell at `index` on its level, as x and y. */
export function centre(grid: Grid, index: number): number[] {
  const lines = [index % grid.width, Math.floor(index / grid.width) % grid.height];
  return lines.map((line) => (edge(grid, line) + edge(grid, line + 1)) / 2);
}

/** The cells of a level that hold `value`, as rectangles. */
export function outline(
  grid: Grid,
  cells: ArrayLike<number>,
  level: number,
  value: number,
): string {
  const { width, height } = grid;
  let path = "";
  for (let row = 0; row < height; row++) {
    const first = (level * height + row) * width;
    const top = edge(grid, row);
    for (let col = 0; col < width; col++) {
      if (cells[first + col] !== value) continue;
      const left = edge(grid, col);
      while (col + 1 < width && cells[first + col + 1] === value) col++;
      path += `M${left} ${top}H${edge(grid, col + 1)}v${edge(grid, row + 1) - top}H${left}z`;
    }
  }
  return path;
}

/** A triangle in each room of a level that has a stair: upwards to the next level, else downwards. */
export function stairs(grid: Grid, cells: ArrayLike<number>, level: number): string {
  const area = grid.width * grid.height;
  const size = 0.3 * grid.room;
  let path = "";
  for (let index = 0; index < area && grid.hasFloors; index++) {
    const ways = [1, -1].filter((way) => cells[(level + way) * area + index] > 0);
    for (const way of ways) {
      const [x, y] = centre(grid, index);
      const base = ways.length > 1 ? -way * size / 6 : way * size * 0.8;
      const corners = [x, y - way * size * 1.1, x + size, y + base, x - size, y + base].map((n) =>
        n.toFixed(2)
      );
      path += `M${corners[0]} ${corners[1]}L${corners[2]} ${corners[3]}L${corners[4]} ${
        corners[5]
      }z`;
    }
  }
  return path;
}

/** A disc in a cell, if it is on this level. */
export function dot(grid: Grid, level: number, index: number): string {
  if (Math.floor(index / grid.width / grid.height) !== level) return "";
  const [x, y] = centre(grid, index);
  const r = 0.3 * grid.room;
  return `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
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

/** Scrolls the stage to the level that has the dot, or to the dot if its level is too large. */
export function followCursor(root: Element): void {
  const MARGIN = 24;
  const stage = root.querySelector(".stage");
  const cursor = stage.querySelector('[data-cursor][d^="M"]');
  if (!cursor) return;
  const view = stage.getBoundingClientRect();
  const level = cursor.closest("figure")!.getBoundingClientRect();
  const spot = cursor.getBoundingClientRect();
  const shift = (side: "left" | "top", size: "width" | "height", room: number): number => {
    const fits = level[size] <= room;
    const target = fits ? level : spot;
    const margin = fits ? 0 : MARGIN;
    const start = target[side] - view[side];
    const isSeen = start >= margin && start + target[size] <= room - margin;
    return isSeen ? 0 : start - (room - target[size]) / 2;
  };
  stage.scrollLeft += shift("left", "width", stage.clientWidth);
  stage.scrollTop += shift("top", "height", stage.clientHeight);
}

/** A maze and what happens to it. */
export interface Reel {
  readonly grid: Grid;
  /** A digit a cell. */
  readonly cells: string;
  /** Each is a cell times 8, plus its new code. */
  readonly changes: readonly number[];
}

/** The cells of a reel after its first `count` changes. */
export function cellsAfter({ cells, changes }: Reel, count: number): Uint8Array {
  const now = Uint8Array.from(cells, Number);
  for (const change of changes.slice(0, count)) now[change >> 3] = change & 7;
  return now;
}

/** Plays a reel in each drawn maze, all at the same pace. */
export function reelsFilm(root: Element, reels: readonly Reel[]): Film {
  return {
    printsEnd: true,
    show(step): string {
      reels.forEach((reel, i) => {
        const cursor = step > 0 && step < reel.changes.length ? reel.changes[step - 1] >> 3 : -1;
        drawCells(
          root.querySelectorAll(`[data-maze="${i}"]`),
          reel.grid,
          cellsAfter(reel, step),
          cursor,
        );
      });
      // A race has a dot in each maze, so its reader chooses which to watch.
      if (reels.length === 1) followCursor(root);
      return "";
    },
  };
}
