/**
 * Cuts a drawing into cells, and checks them against its pixels: a grid is kept only if each of
 * its cells is plainly wall or plainly floor.
 *
 * @module
 */
import { leastOf } from "../text.ts";
import { FLOOR, type Plane, WALL } from "./colours.ts";
import type { Box } from "./locate.ts";
import { alternating, type Ruling, uniform } from "./rulings.ts";
import { mainEdges, type Sizes, type Survey, survey } from "./survey.ts";

/** A grid of `WALL` and `FLOOR`, and where it lies in its picture. */
export interface Cells extends Plane, Sizes {
  /** The middle of each column and of each row, in pixels. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** Whether it is a board with a line around every cell, which needs no outer wall. */
  readonly isRuled?: boolean;
}

/** A cell that is neither wall nor floor. */
const UNCLEAR = 2;
/** The share of a wall that must be inked. */
const SOLID_SHARE = 0.85;
/** So many rooms may hold a letter or a sign in the walls' own ink. */
const MAX_SIGNS = 4;
/** Smoothing may blur one part in so many of a cell, on each side. */
const BLURRED_PART = 5;
/** Walls are lines if they are thinner than this share of a room. */
const THIN_WALL_SHARE = 0.7;

/** The pixels of each cell that are away from its edges, which smoothing blurs. */
function innerPixelsOf(ruling: Ruling): Record<"starts" | "ends", Int32Array> {
  const inset = (cell: number): number =>
    Math.round((ruling[cell + 1] - ruling[cell]) / BLURRED_PART);
  const length = ruling.length - 1;
  return {
    starts: Int32Array.from({ length }, (_, cell) => ruling[cell] + inset(cell)),
    ends: Int32Array.from({ length }, (_, cell) => ruling[cell + 1] - inset(cell)),
  };
}

/** What each cell holds: `WALL`, `FLOOR` or `UNCLEAR`. */
function sample(tones: Plane, across: Ruling, down: Ruling): Plane {
  const cols = innerPixelsOf(across);
  const rows = innerPixelsOf(down);
  const width = across.length - 1;
  const height = down.length - 1;
  const values = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      let walls = 0;
      let all = 0;
      for (let y = rows.starts[row]; y < rows.ends[row]; y++) {
        for (let x = cols.starts[col]; x < cols.ends[col]; x++) {
          walls += tones.values[y * tones.width + x] === WALL ? 1 : 0;
          all++;
        }
      }
      // Floor may have a speck on it, but not enough ink for the thinnest line across.
      const line = Math.min(rows.ends[row] - rows.starts[row], cols.ends[col] - cols.starts[col]);
      const isFloor = walls < line / 2;
      if (walls >= SOLID_SHARE * all) values[row * width + col] = WALL;
      else values[row * width + col] = isFloor ? FLOOR : UNCLEAR;
    }
  }
  return { width, height, values };
}

function middlesOf(ruling: Ruling): number[] {
  return ruling.slice(1).map((end, cell) => (ruling[cell] + end) / 2);
}

/** A board whose lines only part its cells: the rooms alone are the maze. */
function roomsAlone(cells: Cells): Cells {
  const isOdd = (_: number, i: number): boolean => i % 2 === 1;
  const xs = cells.xs.filter(isOdd);
  const ys = cells.ys.filter(isOdd);
  const values = new Uint8Array(xs.length * ys.length).map((_, i) => {
    const row = 2 * Math.floor(i / xs.length) + 1;
    const col = 2 * (i % xs.length) + 1;
    return cells.values[row * cells.width + col];
  });
  return { ...cells, xs, ys, values, width: xs.length, height: ys.length, isRuled: true };
}

/**
 * The cells as a maze of rooms, or undefined if they are not one. Posts and rooms that are unclear
 * are settled in place; a door that is unclear rules the reading out.
 */
function asRooms(cells: Cells): Cells | undefined {
  const { width, height, values } = cells;
  const isThin = cells.wall < THIN_WALL_SHARE * cells.room && cells.room > 2;
  let signs = 0;
  let filled = 0;
  let doors = 0;
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) {
      const index = row * width + col;
      const isPost = row % 2 === 0 && col % 2 === 0;
      const isRoom = row % 2 === 1 && col % 2 === 1;
      if (isPost) {
        // Lines end and meet in many ways, so a post may be drawn only in part.
        if (isThin || values[index] === UNCLEAR) values[index] = WALL;
      } else if (!isRoom) {
        if (values[index] === UNCLEAR) return undefined;
        if (values[index] === FLOOR) doors++;
      } else if (values[index] === UNCLEAR) {
        values[index] = FLOOR;
        signs++;
      } else if (values[index] === WALL) {
        filled++;
      }
    }
  }
  if (signs > MAX_SIGNS || (filled > 0 && !isThin)) return undefined;
  if (doors > 0) return cells;
  return filled > 0 ? roomsAlone(cells) : undefined;
}

/** Whether a ruling goes from one side of a drawing to the other. */
function spans(ruling: Ruling, { edges, wall, room }: Survey): boolean {
  const before = ruling[0] - edges[0];
  const after = edges[edges.length - 1] - ruling[ruling.length - 1];
  return Math.max(before, after) <= Math.max(wall, room) / 2;
}

/** The grid that explains the pixels of a box, if there is one. */
export function cellsIn(tones: Plane, box: Box): Cells | undefined {
  const x = survey(tones, box, "x");
  const y = survey(tones, box, "y");
  const least: Sizes = { wall: Math.min(x.wall, y.wall), room: Math.min(x.room, y.room) };
  const cut = (rule: (axis: Survey) => Ruling | undefined): Cells | undefined => {
    const across = rule(x);
    const down = rule(y);
    if (!across || !down || !spans(across, x) || !spans(down, y)) return undefined;
    return { ...sample(tones, across, down), ...least, xs: middlesOf(across), ys: middlesOf(down) };
  };
  // The ways to rule an axis, the likeliest first: rooms between walls, then blocks of one size.
  const asSquareRooms = (axis: Survey): Ruling | undefined =>
    alternating(mainEdges(axis, least), least);
  const asLongRooms = (axis: Survey): Ruling | undefined =>
    alternating(mainEdges(axis, least), axis);
  const asSharpBlocks = (axis: Survey): Ruling | undefined => uniform(axis.edges, least);
  const asSoftBlocks = (axis: Survey): Ruling | undefined => uniform(mainEdges(axis, least), least);
  for (const rule of [asSquareRooms, asLongRooms]) {
    const cells = cut(rule);
    const rooms = cells && asRooms(cells);
    if (rooms) return rooms;
  }
  for (const rule of [asSharpBlocks, asSoftBlocks]) {
    const blocks = cut(rule);
    if (!blocks || blocks.values.includes(UNCLEAR)) continue;
    const side = (blocks.xs[blocks.width - 1] - blocks.xs[0]) / (blocks.width - 1);
    return { ...blocks, wall: side, room: side };
  }
  return undefined;
}

/** How the outer wall of a grid is: the share of it that stands, and how many gaps it has. */
export function borderOf({ width, height, values }: Plane): { share: number; gaps: number } {
  const ring: number[] = [];
  for (let col = 0; col < width - 1; col++) ring.push(values[col]);
  for (let row = 0; row < height - 1; row++) ring.push(values[row * width + width - 1]);
  for (let col = width - 1; col > 0; col--) ring.push(values[(height - 1) * width + col]);
  for (let row = height - 1; row > 0; row--) ring.push(values[row * width]);
  return {
    share: ring.filter((value) => value === WALL).length / ring.length,
    gaps: ring.filter((value, i) => value === FLOOR && ring.at(i - 1) === WALL).length,
  };
}

/** Whether every cell of floor can be reached from every other. */
export function hasOneFloor({ width, values }: Plane): boolean {
  const unreached = values.slice();
  const waiting: number[] = [];
  const reach = (cell: number): void => {
    if (unreached[cell] !== FLOOR) return;
    unreached[cell] = WALL;
    waiting.push(cell);
  };
  reach(unreached.indexOf(FLOOR));
  while (waiting.length > 0) {
    const cell = waiting.pop()!;
    if (cell % width > 0) reach(cell - 1);
    if (cell % width < width - 1) reach(cell + 1);
    reach(cell - width);
    reach(cell + width);
  }
  return !unreached.includes(FLOOR);
}

/** Whether lines are doubled at steady intervals, as in a picture that was slightly enlarged. */
function hasSteadyRepeats(count: number, isRepeat: (line: number) => boolean): boolean {
  const repeats = Array.from({ length: count - 1 }, (_, line) => line + 1).filter(isRepeat);
  const steps = repeats.slice(1).map((line, i) => line - repeats[i]);
  if (steps.length === 0) return false;
  const least = leastOf(steps);
  const spaces = [repeats[0], ...steps, count - repeats[repeats.length - 1]];
  return least > 2 && spaces.every((space) => space <= least + 1);
}

/** Whether a grid of a pixel a cell is a smaller one, of which some rows and columns repeat. */
export function isStretched({ width, height, values, xs, ys }: Cells): boolean {
  const at = (row: number, col: number): number => values[row * width + col];
  const repeatsRow = (row: number): boolean =>
    xs.every((_, col) => at(row, col) === at(row - 1, col));
  const repeatsCol = (col: number): boolean =>
    ys.every((_, row) => at(row, col) === at(row, col - 1));
  return hasSteadyRepeats(height, repeatsRow) && hasSteadyRepeats(width, repeatsCol);
}
