/**
 * The static image of a maze: the size and the walls that suit each medium, and its legend.
 *
 * @module
 */
import { say } from "../language.ts";
import { distanceMap } from "../maze/distances.ts";
import {
  type Cell,
  CODES,
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  PATH,
  sizeText,
} from "../maze/maze.ts";
import { embeddedCopyOf } from "./embedded_copy.ts";
import { endsLegend, type Meaning } from "./legend.ts";
import { FIRST_SHADE, type Painted } from "./maze_cells.ts";
import { levelPanels, type Rendering } from "./maze_drawing.ts";
import { gridOf, hasFloorsBetweenLevels, levelsOf, type Walls } from "./maze_grid.ts";
import { NEAREST } from "./maze_signs.ts";
import { extentOf, type Grid } from "./page/cell_shapes.ts";
import { type Colour, MARK_COLOURS, SHADES } from "./palette.ts";
import { Figure, type Medium, type Parts } from "./picture.ts";
import { priceLegend } from "./prices.ts";
import type { Panel } from "./svg.ts";
import { mazeName } from "./words.ts";

/** How to show a maze. */
export interface MazeStyle extends Pick<Parts, "heading" | "captions" | "notice" | "game"> {
  /** Colour each cell by its distance from the entrance. */
  readonly distances?: boolean;
  /** About how many pixels wide. */
  readonly width?: number;
  /** By default, that of the medium. */
  readonly walls?: "thin" | "blocks";
  /** Cells to ring, as being at fault. */
  readonly faults?: readonly Cell[];
  /** What `MARKED` means here. */
  readonly marked?: string;
  /** The indices of a path to draw as a line, in place of the cells marked `PATH`. */
  readonly route?: readonly number[];
  /** Where a path stops, short of a goal that is out of reach. */
  readonly nearestCell?: Cell;
}

/** How a medium draws mazes. */
interface Limits {
  readonly walls: Walls;
  /** The most cells that it draws as shapes. */
  readonly shapes: number;
  /** A larger maze is a bitmap, with at most this many pixels in all, and along a side. */
  readonly pixels: number;
  readonly side: number;
}

const LIMITS: Readonly<Record<Medium, Limits>> = {
  screen: { walls: "slim", shapes: 12_000, pixels: 600_000, side: 1000 },
  svg: { walls: "thin", shapes: 1_100_000, pixels: 4_200_000, side: 4000 },
  png: { walls: "blocks", shapes: 12_000, pixels: 17_000_000, side: 8000 },
};
/** A PNG has thin walls up to this many cells; it takes nine pixels a room. */
const MAX_THIN_CELLS = 700_000;
/** The most pixels that a cell takes, unless a player fills a screen with it. */
const LARGEST_CELL = 22;
/** The same, for a cell with a price to be read in it. */
const LARGEST_PRICED_CELL = 32;
/** The same, in a bitmap. */
const LARGEST_BITMAP_CELL = 8;
/** The width to aim for, in pixels: on a screen, for one level and for several; and in a file. */
const USUAL_WIDTHS = { flat: 460, levels: 760, file: 1200 };
/** About this many levels stand side by side. */
const LEVELS_ACROSS = 3;

/** The cells of a maze, with a shade for its distance in each that can be reached. */
function shadedByDistance(maze: Maze): Uint8Array {
  const distances = distanceMap(maze);
  const farthest = distances.reduce((most, distance) => Math.max(most, distance), 1);
  return maze.cells.map((code, i) => {
    if (distances[i] < 0) return code;
    return FIRST_SHADE + Math.round((SHADES - 1) * distances[i] / farthest);
  });
}

function valuesOf(maze: Maze, { distances, route }: MazeStyle): Uint8Array {
  if (distances) return shadedByDistance(maze);
  if (route) return maze.cells.map((code) => code === CODES[PATH] ? CODES[EMPTY] : code);
  return maze.cells;
}

/** The whole number of pixels for each unit that makes the levels about `width` wide together. */
export function scaleFor(
  grid: Grid,
  width = grid.depth > 1 ? USUAL_WIDTHS.levels : USUAL_WIDTHS.flat,
  { prices }: Pick<Maze, "prices"> = {},
): number {
  const unitsAcross = Math.min(LEVELS_ACROSS, levelsOf(grid).length) * extentOf(grid)[0];
  // Walls and rooms take turns.
  const unitsACell = (1 + grid.room) / 2;
  const largest = prices ? LARGEST_PRICED_CELL : Math.floor(LARGEST_CELL / unitsACell);
  const smallest = grid.room > 1 ? 1 : 2;
  return Math.max(smallest, Math.min(largest, Math.round(width / unitsAcross)));
}

/** The pixels for each cell of a bitmap: a whole number, or one over an even number. */
function pixelScale(grid: Grid, medium: Medium, width = Infinity): number {
  const { pixels, side } = LIMITS[medium];
  const cells = grid.width * grid.height * levelsOf(grid).length;
  const largest = Math.min(
    Math.sqrt(pixels / cells),
    side / Math.max(grid.width, grid.height),
    width / grid.width,
    LARGEST_BITMAP_CELL,
  );
  // A page may shrink an image, and would make bands of one that has a pixel for each cell.
  const least = medium === "screen" ? 2 : 1;
  if (largest >= least) return Math.floor(largest);
  // The least even number that is enough: see `maze_bitmap.ts`.
  const cellsAPixel = 2 * Math.ceil(1 / largest / 2);
  return 1 / cellsAPixel;
}

function panelsOf(maze: Maze, style: MazeStyle, medium: Medium): Panel[] {
  const walls = style.walls ?? LIMITS[maze.grid && medium === "png" ? "svg" : medium].walls;
  const isThinPng = walls === "thin" && medium === "png";
  const mostShapes = isThinPng ? MAX_THIN_CELLS : LIMITS[medium].shapes;
  const isSmall = maze.grid !== undefined || maze.cells.length <= mostShapes;
  const grid = gridOf(maze, isSmall ? walls : "blocks");
  const { faults, route, nearestCell: nearest } = style;
  const painted: Painted = { maze, grid, values: valuesOf(maze, style), faults, route, nearest };
  // On a screen, `scaleFor` chooses the width by the number of levels.
  const usualWidth = medium === "screen" ? undefined : USUAL_WIDTHS.file;
  const width = style.width ?? usualWidth;
  const rendering: Rendering = isSmall
    ? { as: "shapes", scale: scaleFor(grid, width, maze) }
    : { as: "pixels", scale: pixelScale(grid, medium, style.width) };
  return levelPanels(painted, rendering);
}

/** What the marks mean that have these codes. */
function marksLegend(codes: ReadonlySet<number>, { marked, route }: MazeStyle): Meaning[] {
  const legend: Meaning[] = [];
  const add = (colour: Colour, text: string): void => {
    legend.push({ colour, shape: "square", text });
  };
  if (codes.has(CODES[MARKED])) add("marked", marked ?? say("marked", "case marquée"));
  if (codes.has(CODES[DEAD_END])) add("dead", say("dead end", "impasse"));
  if (codes.has(CODES[PATH]) || route) add("path", say("path", "chemin"));
  return legend;
}

function distancesLegend(): Meaning[] {
  return [
    { colour: "shade0", shape: "square", text: say("near the start", "près du départ") },
    { colour: `shade${SHADES - 1}`, shape: "square", text: say("far", "loin") },
  ];
}

function stairsLegend(): Meaning[] {
  const up = say("stair to the next level", "escalier vers le niveau suivant");
  const down = say("to the level before", "vers le précédent");
  return [{ colour: "ink", shape: "up", text: up }, { colour: "ink", shape: "down", text: down }];
}

/** The legend of a maze whose cells hold, at some time, these codes. */
export function mazeLegend(maze: Maze, codes: ReadonlySet<number>, style: MazeStyle): Meaning[] {
  const legend = endsLegend();
  if (style.nearestCell) {
    legend.push({ ...NEAREST, text: say("nearest cell", "case la plus proche") });
  }
  if (style.distances) {
    legend.push(...distancesLegend());
  } else {
    if (maze.prices) legend.push(...priceLegend(maze));
    legend.push(...marksLegend(codes, style));
  }
  if (hasFloorsBetweenLevels(maze)) legend.push(...stairsLegend());
  return legend;
}

/** The codes that cells hold. */
export function codesIn(cells: Uint8Array): Set<number> {
  return new Set([...MARK_COLOURS.keys()].filter((code) => cells.includes(code)));
}

function altOf(maze: Maze): string {
  const { grid, entrance, exit } = maze;
  const size = sizeText(maze);
  const what = grid
    ? mazeName(maze)
    : say(`A maze of ${size} cells`, `Un labyrinthe de ${size} cases`);
  return say(`${what}, from ${entrance} to ${exit}`, `${what}, de ${entrance} à ${exit}`);
}

/** What a static image of `maze` is made of. */
export function mazeParts(given: Maze, style: MazeStyle = {}): Parts {
  // It is drawn later, by when the caller may have written in the maze.
  const maze = given.clone();
  const alt = altOf(maze);
  return {
    ...style,
    alt,
    text: !maze.grid && maze.cells.length <= LIMITS.screen.shapes ? `${maze}` : alt,
    legend: mazeLegend(maze, codesIn(maze.cells), style),
    panels: (medium) => panelsOf(maze, style, medium),
    embeddedCopy: () => embeddedCopyOf(maze),
  };
}

/** A maze with its marks. */
export function mazePicture(maze: Maze, style: MazeStyle = {}): Figure {
  return new Figure(mazeParts(maze, style));
}
