/**
 * The lines that cut a picture into cells, along one axis. They are found where wall meets floor,
 * and kept only if they are regular: walls and rooms in turn, or blocks that are all alike.
 *
 * @module
 */
import { leastOf } from "../text.ts";
import { type Plane, WALL } from "./colours.ts";
import type { Box } from "./locate.ts";

/** Where each cell starts, in pixels, and then where the last one ends. */
export type Ruling = readonly number[];

/** A box of pixels, seen as lines along one axis. */
interface Scan {
  readonly from: number;
  readonly to: number;
  readonly firstLine: number;
  readonly endLine: number;
  /** How far apart two pixels of a line are in the plane, and two lines. */
  readonly step: number;
  readonly lineStep: number;
}

/** The thickness of a wall and the width of a corridor, in pixels. */
export interface Sizes {
  readonly wall: number;
  readonly room: number;
}

/** What the pixels say of an axis. */
export interface Survey extends Sizes {
  /** The two ends, and every position where wall meets floor. */
  readonly edges: readonly number[];
  /** For each position: how many lines change there, and the most that do so side by side. */
  readonly total: Uint32Array;
  readonly longest: Uint32Array;
}

/** Calls `visit` wherever a line passes from floor to wall or back. Outside the box is floor. */
function eachChange(
  { values }: Plane,
  { from, to, firstLine, endLine, step, lineStep }: Scan,
  visit: (line: number, at: number, entersWall: boolean) => void,
): void {
  for (let line = firstLine; line < endLine; line++) {
    let wasWall = false;
    for (let at = from; at <= to; at++) {
      const isWall = at < to && values[line * lineStep + at * step] === WALL;
      if (isWall !== wasWall) visit(line, at, isWall);
      wasWall = isWall;
    }
  }
}

/** Runs that are rarer than this share are specks. */
const SPECKS = 0.04;
/** Not a line, nor the one before the first. */
const NO_LINE = -2;
/** A main edge is at least this share of the side of a room. */
const MAIN_EDGE_SHARE = 0.7;
/** How far a band may be from its due width: so many pixels, or else this share of a cell. */
const ROOM_SLACK = { pixels: 2, share: 0.2 } as const;
const BLOCK_SLACK = { pixels: 1, share: 0.25 } as const;
/** The smallest maze has a wall, a room and a wall along each axis. */
const FEWEST_BANDS = 3;

/** The mean length of the shortest runs, from how many there are of each. They vary by a pixel. */
function shortLength(counts: Uint32Array): number {
  const rare = SPECKS * counts.reduce((sum, count) => sum + count, 0);
  const length = counts.findIndex((count) => count > rare);
  if (length < 0) return 1;
  const longer = counts[length + 1] ?? 0;
  return length + longer / (counts[length] + longer);
}

/** Measures a box from left to right, or from top to bottom. */
export function survey(tones: Plane, box: Box, axis: "x" | "y"): Survey {
  const { left, top, right, bottom } = box;
  const scan: Scan = axis === "x"
    ? { from: left, to: right, firstLine: top, endLine: bottom, step: 1, lineStep: tones.width }
    : { from: top, to: bottom, firstLine: left, endLine: right, step: tones.width, lineStep: 1 };
  const walls = new Uint32Array(scan.to + 1);
  const rooms = new Uint32Array(scan.to + 1);
  // For each position: the last line with a change there, and the lengths of such series of lines.
  const lastLine = new Int32Array(scan.to + 1).fill(NO_LINE);
  const series = new Uint32Array(scan.to + 1);
  const longest = new Uint32Array(scan.to + 1);
  const total = new Uint32Array(scan.to + 1);
  let previous = 0;
  eachChange(tones, scan, (line, at, entersWall) => {
    if (!entersWall) walls[at - previous]++;
    else if (lastLine[previous] === line) rooms[at - previous]++;
    series[at] = lastLine[at] === line - 1 ? series[at] + 1 : 1;
    longest[at] = Math.max(longest[at], series[at]);
    total[at]++;
    lastLine[at] = line;
    previous = at;
  });
  const isEdge = (at: number): boolean => total[at] > 0 || at === scan.from || at === scan.to;
  const edges = [...total.keys()].filter(isEdge);
  return { wall: shortLength(walls), room: shortLength(rooms), edges, total, longest };
}

/** The edges that are as long as the side of a room. Of two that nearly touch, the stronger. */
export function mainEdges({ edges, total, longest }: Survey, { wall, room }: Sizes): number[] {
  const side = Math.max(1, Math.floor(MAIN_EDGE_SHARE * room));
  const reach = Math.min(wall, room) / 2;
  const kept: number[] = [];
  for (const edge of edges.filter((at) => longest[at] >= side)) {
    const last = kept.at(-1) ?? -Infinity;
    if (edge - last >= reach) kept.push(edge);
    else if (total[edge] > total[last]) kept[kept.length - 1] = edge;
  }
  return kept;
}

/** How wide the first `count` cells of a maze of rooms are together. */
function widthOf(count: number, { wall, room }: Sizes): number {
  return Math.ceil(count / 2) * wall + Math.floor(count / 2) * room;
}

/**
 * Walls and rooms in turn, from a wall. The outer walls may be thicker or thinner than the rest.
 * Two rows that are alike have no edge between them, so a band may hold several cells.
 */
export function alternating(edges: readonly number[], sizes: Sizes): Ruling | undefined {
  const { wall, room } = sizes;
  if (edges.length <= FEWEST_BANDS || room < wall / 3) return undefined;
  const ruling = [edges[0], edges[1]];
  for (let i = 2; i < edges.length; i++) {
    const done = ruling.length - 1;
    if (i === edges.length - 1 && done % 2 === 0) return [...ruling, edges[i]];
    const band = edges[i] - edges[i - 1];
    const size = (count: number): number => widthOf(done + count, sizes) - widthOf(done, sizes);
    const error = (count: number): number => Math.abs(band - size(count));
    // A thin wall is within the error on a room, so only the next band tells where it belongs.
    const isBeforeWall = wall < room / 2 && edges[i + 1] - edges[i] < room / 2;
    const step = isBeforeWall ? 2 : 1;
    let count = isBeforeWall && done % 2 === 0 ? 2 : 1;
    while (error(count) >= 1 && error(count + step) < error(count)) count += step;
    const slack = Math.max(ROOM_SLACK.pixels, ROOM_SLACK.share * size(1));
    // Each further cell may be half a pixel off.
    if (error(count) > slack + (count - 1) / 2) return undefined;
    for (let cell = 1; cell <= count; cell++) {
      const end = edges[i - 1] + Math.round(band * size(cell) / size(count));
      ruling.push(Math.max(end, ruling[ruling.length - 1] + 1));
    }
  }
  return ruling;
}

/** Blocks smaller than this, in pixels, would fit any drawing. */
const SURE_BLOCK = 4;
/** A band is one block if it is up to this many times the narrowest. */
const SINGLE_BLOCK = 1.5;
/** Walls of this many small blocks show that the true cells are larger. */
const THICK_WALL = 2.5;

/** Blocks of one size, which may not be a whole number of pixels. */
export function uniform(edges: readonly number[], { wall, room }: Sizes): Ruling | undefined {
  const widths = edges.slice(1).map((edge, i) => edge - edges[i]);
  if (widths.length < FEWEST_BANDS) return undefined;
  const least = leastOf(widths);
  const singles = widths.filter((width) => width <= SINGLE_BLOCK * least);
  const block = singles.reduce((sum, width) => sum + width) / singles.length;
  const isCoarser = room >= block + 1 / 2 || wall >= THICK_WALL * block;
  if (block < SURE_BLOCK && isCoarser) return undefined;
  const slack = Math.max(BLOCK_SLACK.pixels, BLOCK_SLACK.share * block);
  const ruling = [edges[0]];
  for (const [i, width] of widths.entries()) {
    const count = Math.round(width / block);
    if (Math.abs(width - count * block) > slack) return undefined;
    for (let cell = 1; cell <= count; cell++) {
      ruling.push(edges[i] + Math.round(cell * width / count));
    }
  }
  return ruling;
}
