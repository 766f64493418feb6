/**
 * Cuts a drawing into cells, and checks them against its pixels: a grid is kept only if each of
 * its cells is plainly wall or plainly floor.
 *
 * @module
 */
import { FLOOR, type Plane, WALL } from "./colours.ts";
import type { Box } from "./locate.ts";
import { alternating, divided, type Ruling, uniform } from "./rulings.ts";
import { mainEdges, type Sizes, type Survey, survey } from "./survey.ts";

/** A grid of `WALL` and `FLOOR`, and where it lies in its picture. */
export interface Cells extends Plane, Sizes {
  /** The middle of each column and of each row, in pixels. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  /** Whether it is a board with a line around every cell, which needs no outer wall. */
  readonly isRuled?: boolean;
  /** Whether walls and rooms come in turn, which confirms the grid. */
  readonly hasRooms?: boolean;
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
/** Cells of fewer pixels than this may be the pixels of larger cells. */
export const LEAST_SCALED_CELL = 1.5;
/** So many lines or fewer may alternate by chance. */
const FEWEST_PERIODIC = 3;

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

/** The grid that explains the pixels of a box, if there is one. `size` is its rows and columns. */
export function cellsIn(tones: Plane, box: Box, size?: readonly number[]): Cells | undefined {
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
  const ofSize = ([rows, cols]: readonly number[]) => (axis: Survey): Ruling | undefined =>
    divided(axis.edges, axis === x ? cols : rows);
  for (const rule of size ? [] : [asSquareRooms, asLongRooms]) {
    const cells = cut(rule);
    const rooms = cells && asRooms(cells);
    if (!rooms) continue;
    // Where a doubled pixel is as wide as two cells, rooms must agree with an even scaling.
    const isScaled = least.room < LEAST_SCALED_CELL && rooms.width < box.right - box.left;
    const even = isScaled ? cut(ofSize([rooms.height, rooms.width])) : rooms;
    if (even?.values.every((value, i) => value === rooms.values[i])) {
      return { ...rooms, hasRooms: true };
    }
  }
  for (const rule of size ? [ofSize(size)] : [asSharpBlocks, asSoftBlocks]) {
    const blocks = cut(rule);
    if (!blocks || blocks.values.includes(UNCLEAR)) continue;
    const side = (blocks.xs[blocks.width - 1] - blocks.xs[0]) / (blocks.width - 1);
    return { ...blocks, wall: side, room: side };
  }
  return undefined;
}

/** The lines of a grid that differ from the one before. */
function newLines(count: number, repeats: (line: number) => boolean): number[] {
  const lines = Array.from({ length: count }, (_, line) => line);
  return lines.filter((line) => line === 0 || !repeats(line));
}

/** Whether every other line is repeated, as rooms are if they are wider than their walls. */
function repeatsRooms(kept: readonly number[]): boolean {
  const counts = kept.slice(1).map((line, i) => line - kept[i]);
  const isPeriodic = counts.every((count, i) => count === counts[i % 2]);
  return counts.length > FEWEST_PERIODIC && isPeriodic && counts[0] !== counts[1];
}

/**
 * The grid without the rows and columns that repeat their neighbour, if they may come from the way
 * it was drawn: from wide rooms, or from scaling, when a cell is about a pixel.
 */
export function withoutRepeats(cells: Cells): Cells | undefined {
  if (cells.hasRooms) return undefined;
  const { width, height, values, xs, ys } = cells;
  const at = (row: number, col: number): number => values[row * width + col];
  const rows = newLines(height, (row) => xs.every((_, col) => at(row, col) === at(row - 1, col)));
  const cols = newLines(width, (col) => ys.every((_, row) => at(row, col) === at(row, col - 1)));
  if (rows.length === height && cols.length === width) return undefined;
  if (cells.room >= LEAST_SCALED_CELL && !(repeatsRooms(rows) && repeatsRooms(cols))) {
    return undefined;
  }
  return {
    ...cells,
    width: cols.length,
    height: rows.length,
    values: Uint8Array.from(rows.flatMap((row) => cols.map((col) => at(row, col)))),
    xs: cols.map((col) => xs[col]),
    ys: rows.map((row) => ys[row]),
  };
}
