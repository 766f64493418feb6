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
  /** The shapes of its rooms, if it is tiled. */
  readonly tiles?: Tiles;
}

/**
 * A tiled maze as SVG paths. Its cells go on past the last one, with one more for each side of each
 * cell: 1 for a door, and 0 for a wall.
 */
export interface Tiles {
  /** Its width and its height. */
  readonly extent: readonly number[];
  readonly sides: number;
  /** How far apart its rooms stand. */
  readonly gap: number;
  /** The centre of its arcs, if it has any. */
  readonly hub?: readonly number[];
  /** For each cell: its middle, and its outline. */
  readonly centres: readonly (readonly number[])[];
  readonly floors: readonly string[];
  /** For each side: the line of its wall. */
  readonly walls: readonly string[];
  /** If rooms stand apart, for each side: the walls of the way out through its door, and its floor. */
  readonly jambs?: readonly string[];
  readonly porches?: readonly string[];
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
export function levelOf({ width, height, depth }: Grid, index: number): number {
  return Math.min(Math.floor(index / width / height), depth - 1);
}

/** Where a row or a column starts. */
export function edge({ room }: Grid, line: number): number {
  return Math.ceil(line / 2) + Math.floor(line / 2) * room;
}

/** The width and the height of a level. */
export function extentOf(grid: Grid): readonly number[] {
  return grid.tiles?.extent ?? [edge(grid, grid.width), edge(grid, grid.height)];
}

/** The middle of the cell at `index` on its level, as x and y. That of a side is its room's. */
export function centre(grid: Grid, index: number): readonly number[] {
  if (grid.tiles) {
    const { centres, sides } = grid.tiles;
    return centres[index] ?? centres[Math.floor((index - centres.length) / sides)];
  }
  const middleOf = (line: number): number => (edge(grid, line) + edge(grid, line + 1)) / 2;
  return [middleOf(columnOf(grid, index)), middleOf(rowOf(grid, index))];
}

/** The walls of a tiled maze, as lines. */
export function tiledWalls({ floors, walls, jambs }: Tiles, cells: ArrayLike<number>): string {
  return walls.map((wall, side) => cells[floors.length + side] ? jambs?.[side] : wall).join("");
}

/** The rooms of a tiled maze that hold `value`, each with the floor of its ways out. */
export function tiledFloors(tiles: Tiles, cells: ArrayLike<number>, value: number): string {
  const { floors, porches = [], sides } = tiles;
  const isOpen = (side: number): boolean => cells[floors.length + side] > 0;
  const inRooms = floors.filter((_, room) => cells[room] === value);
  const inDoors = porches.filter((_, side) =>
    isOpen(side) && cells[Math.floor(side / sides)] === value
  );
  return inRooms.join("") + inDoors.join("");
}

/** The cells of a level that hold `value`. The code of a wall is 0. */
export function outline(
  grid: Grid,
  cells: ArrayLike<number>,
  level: number,
  value: number,
): string {
  const { width, height, tiles } = grid;
  if (tiles) return value === 0 ? tiledWalls(tiles, cells) : tiledFloors(tiles, cells, value);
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

/** The line from a room's middle to the next: an arc within a ring, and hidden in a tunnel. */
export function tiledStep(grid: Grid, from: readonly number[], to: readonly number[]): string {
  const { hub, gap } = grid.tiles!;
  const pitch = grid.room + 1;
  if (hub) {
    const [[x0, y0], [x1, y1]] = [from, to].map(([x, y]) => [x - hub[0], y - hub[1]]);
    const radius = Math.hypot(x0, y0);
    const clockwise = x0 * y1 > y0 * x1 ? 1 : 0;
    const isInRing = Math.abs(Math.hypot(x1, y1) - radius) < pitch / 2;
    if (isInRing) {
      return `A${radius.toFixed(2)} ${radius.toFixed(2)} 0 0 ${clockwise} ${to.join(" ")}`;
    }
  }
  const rooms = Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / pitch);
  if (gap === 0 || rooms === 1) return `L${to.join(" ")}`;
  // From each end, the line crosses half a room and a gap before it goes under.
  const inTheOpen = (pitch + gap) / 2 / (rooms * pitch);
  const at = (share: number): string =>
    from.map((value, axis) => (value + share * (to[axis] - value)).toFixed(2)).join(" ");
  return `L${at(inTheOpen)}M${at(1 - inTheOpen)}L${to.join(" ")}`;
}

/** The line through the middles of the cells that have these indices. */
export function routeLine(grid: Grid, route: readonly number[]): string {
  const points = route.map((index) => centre(grid, index));
  const steps = points.map((point, i) => {
    if (i === 0) return `M${point.join(" ")}`;
    return grid.tiles ? tiledStep(grid, points[i - 1], point) : `L${point.join(" ")}`;
  });
  return steps.join("");
}
