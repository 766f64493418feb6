/**
 * The cells of a maze's level: as shapes, as pixels, or as empty layers for a player to fill.
 *
 * @module
 */
import { type Cell, CODES, EMPTY, type Maze, PATH, WALL } from "../maze/maze.ts";
import { averaged, enlarged } from "./maze_bitmap.ts";
import { onLevel, ROOM_WIDTHS } from "./maze_grid.ts";
import { HALF_WALL } from "./maze_outlines.ts";
import { columnOf, edge, type Grid, outline, routeLine, rowOf } from "./page/cell_shapes.ts";
import { MARK_COLOURS, PRICE_SHADES, rgbOf, SHADES } from "./palette.ts";
import type { Bitmap } from "./raster/png.ts";
import { type Attributes, rounded, seamless, tag } from "./svg.ts";

/** A cell's value gives its colour. It is the code of its mark, or one of the shades from this on. */
export const FIRST_SHADE = 8;
/** In a bitmap, the shades of the prices follow those of distance. */
const FIRST_PRICE = FIRST_SHADE + SHADES;
/** Marks let the shades of prices show through. */
const OVER_PRICES = { "fill-opacity": 0.62 };
/** The width of a path between thin walls, in the grid's units. */
const PATH_WIDTH = 3;

/** A maze, with the value that gives each cell its colour. */
export interface Painted {
  readonly maze: Maze;
  readonly values: Uint8Array;
  readonly grid: Grid;
  /** The shade of each cell's price, if it has prices. `levelPanels` adds them, once for all levels. */
  readonly shades?: Uint8Array;
  /** Cells to ring, as being at fault. */
  readonly faults?: readonly Cell[];
  /** The indices of a path to draw as a line, in a flat maze. */
  readonly route?: readonly number[];
  /** Where a path stops, short of a goal that is out of reach. */
  readonly nearest?: Cell;
}

function classOf(value: number): string {
  if (value >= FIRST_PRICE) return `price${value - FIRST_PRICE}`;
  if (value >= FIRST_SHADE) return `shade${value - FIRST_SHADE}`;
  return MARK_COLOURS.get(value) ?? "paper";
}

/** How much a layer of cells lets show through. */
function opacityOf({ prices }: Maze, value: number): Attributes {
  const isMark = MARK_COLOURS.has(value) && value !== CODES[WALL];
  return prices && isMark ? OVER_PRICES : {};
}

/** The runs of wall along a line of cells, each from the middle of its first unit to that of its last. */
function wallRuns(grid: Grid, length: number, isWall: (at: number) => boolean): number[][] {
  const runs: number[][] = [];
  let first = 0;
  while (first < length) {
    let end = first;
    while (end < length && isWall(end)) end++;
    if (end > first) runs.push([edge(grid, first) + HALF_WALL, edge(grid, end) - HALF_WALL]);
    first = end + 1;
  }
  return runs;
}

/** Thin walls as lines, each as long as it can be. */
function wallLines({ grid, values }: Painted, level: number): string {
  const { width, height } = grid;
  const isWall = (row: number, col: number): boolean =>
    values[(level * height + row) * width + col] === CODES[WALL];
  let d = "";
  for (let row = 0; row < height; row += 2) {
    const y = edge(grid, row) + HALF_WALL;
    for (const [left, right] of wallRuns(grid, width, (col) => isWall(row, col))) {
      d += `M${left} ${y}H${right}`;
    }
  }
  for (let col = 0; col < width; col += 2) {
    const x = edge(grid, col) + HALF_WALL;
    for (const [top, bottom] of wallRuns(grid, height, (row) => isWall(row, col))) {
      // A pillar alone has been drawn with its row.
      if (bottom > top) d += `M${x} ${top}V${bottom}`;
    }
  }
  return tag("path", { d, "fill": "none", "stroke-linecap": "square", "class": "stroke-wall" });
}

/** Between thin walls, a path is a line from the middle of each of its cells to the next. */
function pathLine({ grid, values }: Painted, level: number): string {
  const { width, height } = grid;
  const area = width * height;
  const isPath = (index: number): boolean => values[index] === CODES[PATH];
  let d = "";
  for (let index = level * area; index < (level + 1) * area; index++) {
    if (!isPath(index)) continue;
    const right = index + 1;
    const below = index + width;
    if (columnOf(grid, index) < width - 1 && isPath(right)) d += routeLine(grid, [index, right]);
    if (rowOf(grid, index) < height - 1 && isPath(below)) d += routeLine(grid, [index, below]);
  }
  if (d === "") return "";
  const pen = { "fill": "none", "stroke-width": PATH_WIDTH, "stroke-linecap": "square" };
  return tag("path", { d, ...pen, class: "stroke-path" });
}

/** The cells of a level that stays as it is. */
export function fixedCells(painted: Painted, level: number): string {
  const { maze, grid, values } = painted;
  const isThin = grid.room === ROOM_WIDTHS.thin;
  const isLine = (value: number): boolean =>
    isThin && (value === CODES[WALL] || value === CODES[PATH]);
  const isFilled = (value: number): boolean => classOf(value) !== "paper" && !isLine(value);
  const used = new Set(onLevel(grid, values, level));
  const layers = [...used].filter(isFilled).map((value) => {
    const d = outline(grid, values, level, value);
    return tag("path", { d, class: classOf(value), ...opacityOf(maze, value) });
  });
  const lines = isThin ? pathLine(painted, level) + wallLines(painted, level) : "";
  return seamless(layers) + lines;
}

/** Empty layers, for a player's script to fill. */
export function liveCells(maze: Maze): string {
  const layers = [...MARK_COLOURS].map(([code, colour]) =>
    tag("path", { "data-code": code, "class": colour, ...opacityOf(maze, code) })
  );
  return seamless(layers);
}

/** The shapes of a tiled maze that hold `value`. In a player, the layer starts empty. */
function tiledLayer({ grid, values }: Painted, value: number, isLive: boolean): Attributes {
  return isLive ? { "data-code": value } : { d: outline(grid, values, 0, value) };
}

/** A shaded square under each room. */
function ground({ tiles, room }: Grid): string {
  const side = room + 1;
  const corners = tiles!.centres.filter((centre) => centre.length > 0)
    .map((centre) => centre.map((value) => rounded(value - side / 2)));
  const d = corners.map(([x, y]) => `M${x} ${y}h${side}v${side}h${-side}z`).join("");
  return tag("path", { d, class: "faint" });
}

/** The rooms of a tiled maze. If they stand apart, what lies between them is shaded. */
export function tiledRooms(painted: Painted, isLive: boolean): string {
  const { grid, values } = painted;
  const { gap } = grid.tiles!;
  const shown = new Set(isLive ? [CODES[EMPTY], ...MARK_COLOURS.keys()] : onLevel(grid, values, 0));
  shown.delete(CODES[WALL]);
  if (gap === 0) shown.delete(CODES[EMPTY]);
  const layers = [...shown].sort((a, b) => a - b).map((value) =>
    tag("path", { ...tiledLayer(painted, value, isLive), class: classOf(value) })
  );
  return (gap > 0 ? ground(grid) : "") + layers.join("");
}

/** The walls of a tiled maze, as lines with round ends, which join evenly at any angle. */
export function tiledWallLines(painted: Painted, isLive: boolean): string {
  const pen = { "fill": "none", "stroke-linecap": "round", "class": "stroke-wall" };
  return tag("path", { ...tiledLayer(painted, CODES[WALL], isLive), ...pen });
}

/** The value of each pixel of a level: a cell with no mark shows its price. */
function pixelValues({ grid, values, shades }: Painted, level: number): Uint8Array {
  const marks = onLevel(grid, values, level);
  if (!shades) return marks;
  const prices = onLevel(grid, shades, level);
  return marks.map((value, index) => value === CODES[EMPTY] ? FIRST_PRICE + prices[index] : value);
}

/** The cells of a level, with `scale` pixels for each: a whole number, or one over a whole number. */
export function cellPixels(painted: Painted, level: number, scale: number): Bitmap {
  const values = pixelValues(painted, level);
  const valueCount = FIRST_PRICE + PRICE_SHADES;
  const colours = Array.from({ length: valueCount }, (_, value) => rgbOf(classOf(value)));
  const cells = { size: painted.grid, values, colours };
  return scale >= 1 ? enlarged(cells, scale) : averaged(cells, Math.round(1 / scale));
}
