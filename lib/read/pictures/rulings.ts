/**
 * The lines that cut a picture into cells, along one axis. They are found where wall meets floor,
 * and kept only if they are regular: walls and rooms in turn, or blocks that are all alike.
 *
 * @module
 */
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

/** What the pixels say of an axis. */
export interface Survey {
  /** The thickness of a wall and the width of a corridor, in pixels. */
  readonly wall: number;
  readonly room: number;
  /** Where wall meets floor along a long straight edge; and where it does at all. */
  readonly edges: readonly number[];
  readonly allEdges: readonly number[];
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

/** A length that a fifth of the runs do not exceed: specks are fewer, and long runs are longer. */
function shortLength(counts: Uint32Array): number {
  let left = counts.reduce((sum, count) => sum + count, 0) / 5;
  for (let length = 1; length < counts.length; length++) {
    left -= counts[length];
    if (left <= 0) return length;
  }
  return 1;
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
  const lastLine = new Int32Array(scan.to + 1).fill(-2);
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
  const wall = shortLength(walls);
  const room = shortLength(rooms);
  const allEdges = [...total.keys()].filter((at) => total[at] > 0);
  const long = allEdges.filter((at) => longest[at] >= 0.7 * room);
  return { wall, room, allEdges, edges: strongest(long, total, Math.min(wall, room) / 2) };
}

/** Of the edges that are nearer to each other than `reach`, only the strongest. */
function strongest(edges: readonly number[], strength: Uint32Array, reach: number): number[] {
  const kept: number[] = [];
  for (const edge of edges) {
    const last = kept.at(-1) ?? -Infinity;
    if (edge - last >= reach) kept.push(edge);
    else if (strength[edge] > strength[last]) kept[kept.length - 1] = edge;
  }
  return kept;
}

/** Walls and rooms in turn, from a wall. The outer walls may be thicker or thinner than the rest. */
export function alternating({ wall, room, edges }: Survey): Ruling | undefined {
  if (edges.length < 4 || room < wall / 3) return undefined;
  const ruling = [edges[0]];
  for (let i = 1; i < edges.length; i++) {
    const start = edges[i - 1];
    const isWall = ruling.length % 2 === 1;
    const isOuter = isWall && (i === 1 || i === edges.length - 1);
    const size = isWall ? wall : room;
    const extra = isOuter ? 0 : edges[i] - start - size;
    // A line of walls may be missing altogether, and then it leaves no edge.
    const missing = Math.max(0, Math.floor(extra / (wall + room) + 1 / 3));
    const error = Math.abs(extra - missing * (wall + room));
    if (error > Math.max(2, 0.2 * size) + missing) return undefined;
    for (let pair = 0; pair < missing; pair++) {
      const at = start + Math.round(pair * extra / missing);
      ruling.push(at + size, at + wall + room);
    }
    ruling.push(edges[i]);
  }
  return ruling;
}

/** Blocks smaller than this, in pixels, would fit any drawing. */
const SURE_BLOCK = 4;

/** Blocks of one size, which may not be a whole number of pixels. */
export function uniform(edges: readonly number[], { room }: Survey): Ruling | undefined {
  const widths = edges.slice(1).map((edge, i) => edge - edges[i]);
  if (widths.length < 3) return undefined;
  const least = widths.reduce((one, other) => Math.min(one, other));
  const singles = widths.filter((width) => width <= 1.5 * least);
  const block = singles.reduce((sum, width) => sum + width) / singles.length;
  if (block < SURE_BLOCK && room > Math.ceil(block)) return undefined;
  const ruling = [edges[0]];
  for (const [i, width] of widths.entries()) {
    const count = Math.round(width / block);
    if (Math.abs(width - count * block) > Math.max(1, 0.25 * block)) return undefined;
    for (let cell = 1; cell <= count; cell++) {
      ruling.push(edges[i] + Math.round(cell * width / count));
    }
  }
  return ruling;
}
