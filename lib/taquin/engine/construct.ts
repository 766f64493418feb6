/**
 * Solves any solvable board the way a person does, a row or a column at a time (Parberry, 2015).
 * The unsolved cells are always a rectangle that holds the blank's home. It is kept as square as it
 * can be, so that tiles have less far to go.
 *
 * @module
 */
import type { Scramble } from "../scramble.ts";
import { arrange, fillLine, type Line } from "./line.ts";
import { Porter } from "./porter.ts";
import { Site } from "./site.ts";

/** The side of the square that is left when no line can be filled. */
const LAST_SIDE = 2;

/** The unsolved rectangle, and its top left cell. */
interface Area {
  readonly corner: number;
  readonly rows: number;
  readonly cols: number;
}

/** A line to fill, and what is then left. */
export interface Cut {
  readonly line: Line;
  readonly rest: Area;
}

/** A solution under way. It never changes: filling a line makes another. */
export interface Draft {
  readonly site: Site;
  readonly area: Area;
  readonly moves: string;
  /** The debts of the tiles, less what they were at the start. */
  readonly debt: number;
}

/** A solution of `scramble`, which must be solvable. */
export function construct(scramble: Scramble): string {
  let draft = firstDraft(scramble);
  const porter = new Porter(draft.site);
  while (hasLines(draft)) {
    const [nearest] = cutsOf(draft);
    draft = extend(draft, nearest, porter);
  }
  return complete(draft);
}

/** The draft with no move in it. Lines that are already right are locked, so that they stay so. */
export function firstDraft(scramble: Scramble): Draft {
  const site = new Site(scramble);
  const area = mixedArea(scramble, site);
  for (let cell = 0; cell < site.size; cell++) {
    if (!holds(site, area, cell)) site.lock(cell);
  }
  return { site, area, moves: "", debt: 0 };
}

/** The least rectangle round the blank's home and every tile that is out of place. */
function mixedArea({ tiles, cols, home }: Scramble, site: Site): Area {
  const places = [...tiles.keys()].filter((place) => tiles[place] !== place || place === home);
  const down = spanOf(places.map((place) => Math.floor(place / cols)));
  const across = spanOf(places.map((place) => place % cols));
  return { corner: site.cellAt(down.first, across.first), rows: down.count, cols: across.count };
}

/** The run of rows, or of columns, that covers `indices`. It is never less than the last square. */
function spanOf(indices: readonly number[]): { first: number; count: number } {
  const least = indices.reduce((a, b) => Math.min(a, b));
  const end = indices.reduce((a, b) => Math.max(a, b)) + 1;
  const count = Math.max(end - least, LAST_SIDE);
  return { first: Math.max(end - count, 0), count };
}

/** Whether more than the last square is unsolved. */
export function hasLines({ area }: Draft): boolean {
  return area.rows > LAST_SIDE || area.cols > LAST_SIDE;
}

/** The ways to go on: each short side without the blank's home, from either end, nearest first. */
export function cutsOf({ site, area }: Draft): Cut[] {
  const { corner, rows, cols } = area;
  const { stride } = site;
  const cuts: Cut[] = [];
  if (rows >= cols) {
    const top = { first: corner, length: cols, along: 1, inwards: stride };
    const bottom = { ...top, first: corner + (rows - 1) * stride, inwards: -stride };
    cuts.push({ line: top, rest: { corner: corner + stride, rows: rows - 1, cols } });
    cuts.push({ line: bottom, rest: { corner, rows: rows - 1, cols } });
  }
  if (cols >= rows) {
    const left = { first: corner, length: rows, along: stride, inwards: 1 };
    const right = { ...left, first: corner + cols - 1, inwards: -1 };
    cuts.push({ line: left, rest: { corner: corner + 1, rows, cols: cols - 1 } });
    cuts.push({ line: right, rest: { corner, rows, cols: cols - 1 } });
  }
  const distance = ({ line }: Cut): number => site.distance(site.blank, line.first);
  return cuts
    .filter(({ rest }) => holds(site, rest, site.home))
    .flatMap((cut) => [cut, { ...cut, line: reversed(cut.line) }])
    .sort((a, b) => distance(a) - distance(b));
}

/** The draft with one more line filled. */
export function extend(draft: Draft, { line, rest }: Cut, porter: Porter): Draft {
  const site = draft.site.fork();
  fillLine(site, porter, line);
  return {
    site,
    area: rest,
    moves: draft.moves + site.moves(),
    debt: draft.debt + site.debtChange,
  };
}

/** The whole solution, from a draft that has only the last square left. */
export function complete(draft: Draft): string {
  const site = draft.site.fork();
  const { corner } = draft.area;
  const square = [corner, corner + 1, corner + site.stride, corner + site.stride + 1];
  arrange(site, square.filter((cell) => cell !== site.home), square);
  return draft.moves + site.moves();
}

function holds(site: Site, { corner, rows, cols }: Area, cell: number): boolean {
  const row = site.rowOf(cell) - site.rowOf(corner);
  const col = site.colOf(cell) - site.colOf(corner);
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

function reversed(line: Line): Line {
  return { ...line, first: line.first + (line.length - 1) * line.along, along: -line.along };
}
