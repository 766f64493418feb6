import { say } from "../language.ts";
import { distanceMap } from "../maze/distances.ts";
import { type Cell, CODES, EMPTY, type Maze, PATH, sizeText } from "../maze/maze.ts";
import type { Meaning } from "./legend.ts";
import { NEAREST } from "./map_marks.ts";
import {
  FIRST_SHADE,
  gridOf,
  levelPanels,
  levelsOf,
  type Painted,
  type Rendering,
  type Walls,
} from "./maze_drawing.ts";
import { edge, type Grid } from "./page/cells.ts";
import { MARK_COLOURS, SHADES } from "./palette.ts";
import { Figure, type Medium, type Parts } from "./picture.ts";
import { priceLegend } from "./prices.ts";
import { stampOf } from "./stamp.ts";
import type { Panel } from "./svg.ts";

/** How to show a maze. */
export interface MazeStyle extends Pick<Parts, "heading" | "captions" | "notice"> {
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

/** For each medium: its walls, the most cells that it draws as shapes, and its pixels for more. */
const LIMITS: Readonly<
  Record<Medium, { walls: Walls; shapes: number; pixels: number; side: number }>
> = {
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

function valuesOf(maze: Maze, { distances, route }: MazeStyle): Uint8Array {
  if (route && !distances) {
    return maze.cells.map((code) => code === CODES[PATH] ? CODES[EMPTY] : code);
  }
  if (!distances) return maze.cells;
  const map = distanceMap(maze);
  const farthest = map.reduce((most, distance) => Math.max(most, distance), 1);
  return maze.cells.map((code, i) =>
    map[i] < 0 ? code : FIRST_SHADE + Math.round((SHADES - 1) * map[i] / farthest)
  );
}

/** The whole number of pixels for each unit that makes the levels about `width` wide together. */
export function scaleFor(
  grid: Grid,
  width = grid.depth > 1 ? 760 : 460,
  { prices }: Pick<Maze, "prices"> = {},
): number {
  const across = Math.min(3, levelsOf(grid).length) * edge(grid, grid.width);
  const largest = prices ? LARGEST_PRICED_CELL : Math.floor(2 * LARGEST_CELL / (1 + grid.room));
  return Math.max(grid.room > 1 ? 1 : 2, Math.min(largest, Math.round(width / across)));
}

/** The pixels for each cell of a bitmap: a whole number, or one over an even number. */
function pixelScale(grid: Grid, medium: Medium, width = Infinity): number {
  const { pixels, side } = LIMITS[medium];
  const cells = grid.width * grid.height * levelsOf(grid).length;
  const room = Math.min(
    Math.sqrt(pixels / cells),
    side / Math.max(grid.width, grid.height),
    width / grid.width,
    8,
  );
  // A page may shrink an image, and would make bands of one that has a pixel for each cell.
  const least = medium === "screen" ? 2 : 1;
  return room >= least ? Math.floor(room) : 1 / (2 * Math.ceil(0.5 / room));
}

function panelsOf(maze: Maze, style: MazeStyle, medium: Medium): Panel[] {
  const walls = style.walls ?? LIMITS[medium].walls;
  const most = walls === "thin" && medium === "png" ? MAX_THIN_CELLS : LIMITS[medium].shapes;
  const isSmall = maze.cells.length <= most;
  const grid = gridOf(maze, isSmall ? walls : "blocks");
  const { faults, route, nearestCell: nearest } = style;
  const painted: Painted = { maze, grid, values: valuesOf(maze, style), faults, route, nearest };
  const width = style.width ?? (medium === "screen" ? undefined : 1200);
  const rendering: Rendering = isSmall
    ? { as: "shapes", scale: scaleFor(grid, width, maze) }
    : { as: "pixels", scale: pixelScale(grid, medium, style.width) };
  return levelPanels(painted, rendering);
}

/** The legend of a maze whose cells hold, at some time, these codes. */
export function mazeLegend(maze: Maze, codes: ReadonlySet<number>, style: MazeStyle): Meaning[] {
  const texts = {
    marked: style.marked ?? say("marked", "case marquée"),
    dead: say("dead end", "impasse"),
    path: say("path", "chemin"),
  };
  const shades: Meaning[] = [
    { colour: "shade0", shape: "square", text: say("near the start", "près du départ") },
    { colour: `shade${SHADES - 1}`, shape: "square", text: say("far", "loin") },
  ];
  const isShown = (code: number): boolean =>
    codes.has(code) || (code === CODES[PATH] && style.route !== undefined);
  const marks = [...MARK_COLOURS].filter(([code]) => code !== 0 && isShown(code)).map((
    [, colour],
  ): Meaning => (
    { colour, shape: "square", text: texts[colour as keyof typeof texts] }
  ));
  const nearest: Meaning = { ...NEAREST, text: say("nearest cell", "case la plus proche") };
  const stairs: Meaning[] = [
    {
      colour: "ink",
      shape: "up",
      text: say("stair to the next level", "escalier vers le niveau suivant"),
    },
    { colour: "ink", shape: "down", text: say("to the level before", "vers le précédent") },
  ];
  return [
    { colour: "start", shape: "disc", text: say("start", "départ") },
    { colour: "goal", shape: "diamond", text: say("goal", "arrivée") },
    ...style.nearestCell ? [nearest] : [],
    ...maze.prices && !style.distances ? priceLegend(maze) : [],
    ...style.distances ? shades : marks,
    ...gridOf(maze, "blocks").hasFloors ? stairs : [],
  ];
}

/** The codes that cells hold. */
export function codesIn(cells: Uint8Array): Set<number> {
  return new Set([...MARK_COLOURS.keys()].filter((code) => cells.includes(code)));
}

/** What a still of `maze` is made of. */
export function mazeParts(given: Maze, style: MazeStyle = {}): Parts {
  // It is drawn later, by when the caller may have written in the maze.
  const maze = given.clone();
  const size = sizeText(maze);
  const alt = say(
    `A maze of ${size} cells, from ${maze.entrance} to ${maze.exit}`,
    `Un labyrinthe de ${size} cases, de ${maze.entrance} à ${maze.exit}`,
  );
  return {
    ...style,
    alt,
    text: maze.cells.length <= LIMITS.screen.shapes ? `${maze}` : alt,
    legend: mazeLegend(maze, codesIn(maze.cells), style),
    panels: (medium) => panelsOf(maze, style, medium),
    stamp: () => stampOf(maze),
  };
}

/** A maze with its marks. */
export function mazePicture(maze: Maze, style: MazeStyle = {}): Figure {
  return new Figure(mazeParts(maze, style));
}
