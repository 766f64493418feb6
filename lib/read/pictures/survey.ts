/**
 * Measures a drawing along one axis: where wall meets floor, and how wide walls and rooms are.
 *
 * @module
 */
import { type Plane, WALL } from "./colours.ts";
import type { Box } from "./locate.ts";

/** Runs that are rarer than this share are specks. */
const SPECK_SHARE = 0.04;

/** Stands for no line at all. With -1, line 0 would seem to continue a series. */
const NO_LINE = -2;

/** A main edge is at least this share of the side of a room. */
const MAIN_EDGE_SHARE = 0.7;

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

/** The mean length of the shortest runs, from how many there are of each. They vary by a pixel. */
function shortLength(counts: Uint32Array): number {
  const rare = SPECK_SHARE * counts.reduce((sum, count) => sum + count, 0);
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
  // How many runs of wall, and of floor between two walls, there are of each length.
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
