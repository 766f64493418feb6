/**
 * A maze's cells as SVG paths, for images and for players. Lengths are in the grid's units: a wall
 * is one unit thick.
 *
 * @module
 */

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

/** The column of the cell at `index`. */
export function columnOf({ width }: Grid, index: number): number {
  return index % width;
}

/** The row of the cell at `index`, on its level. */
export function rowOf({ width, height }: Grid, index: number): number {
  return Math.floor(index / width) % height;
}

/** The level of the cell at `index`. */
export function levelOf({ width, height }: Grid, index: number): number {
  return Math.floor(index / width / height);
}

/** Where a row or a column starts. */
export function edge({ room }: Grid, line: number): number {
  return Math.ceil(line / 2) + Math.floor(line / 2) * room;
}

/** The middle of the cell at `index` on its level, as x and y. */
export function centre(grid: Grid, index: number): number[] {
  const middleOf = (line: number): number => (edge(grid, line) + edge(grid, line + 1)) / 2;
  return [middleOf(columnOf(grid, index)), middleOf(rowOf(grid, index))];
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
  if (!grid.hasFloors) return "";
  /** How far a triangle's tip and its base are from the middle of its room, in half widths. */
  const TIP = 1.1;
  const BASE = 0.8;
  /** Two triangles in one room each stop short of the middle, by a half width over this. */
  const PARTING = 6;
  const HALF_WIDTH = 0.3 * grid.room;
  const area = grid.width * grid.height;
  const point = (x: number, y: number): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
  let path = "";
  for (let index = 0; index < area; index++) {
    // A stair is a free cell in the floor above, or in the one below. The code of a wall is 0.
    const ways = [1, -1].filter((way) => cells[(level + way) * area + index] > 0);
    for (const way of ways) {
      const [x, y] = centre(grid, index);
      const reach = way * HALF_WIDTH;
      const tip = y - reach * TIP;
      const base = ways.length > 1 ? y - reach / PARTING : y + reach * BASE;
      path += `M${point(x, tip)}L${point(x + HALF_WIDTH, base)}L${point(x - HALF_WIDTH, base)}z`;
    }
  }
  return path;
}

/** A disc in a cell, as two arcs, if it is on this level. */
export function dot(grid: Grid, level: number, index: number): string {
  if (levelOf(grid, index) !== level) return "";
  const RADIUS = 0.3 * grid.room;
  const [x, y] = centre(grid, index);
  const arc = `a${RADIUS} ${RADIUS} 0 0 0`;
  return `M${x - RADIUS} ${y}${arc} ${2 * RADIUS} 0${arc} ${-2 * RADIUS} 0`;
}

/** The line through the middles of the cells that have these indices. */
export function routeLine(grid: Grid, route: readonly number[]): string {
  if (route.length === 0) return "";
  const points = route.map((index) => centre(grid, index).join(" "));
  return `M${points.join("L")}`;
}
