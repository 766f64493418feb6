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
  while (hasLines(draft)) draft = extend(draft, cutsOf(draft)[0], porter);
  return complete(draft);
}

/** The draft with no move in it. */
export function firstDraft(scramble: Scramble): Draft {
  const site = new Site(scramble);
  const area = { corner: site.cellAt(0, 0), rows: scramble.rows, cols: scramble.cols };
  return { site, area, moves: "", debt: 0 };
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
    .filter(({ rest }) => holdsHome(site, rest))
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

function holdsHome(site: Site, { corner, rows, cols }: Area): boolean {
  const row = site.rowOf(site.home) - site.rowOf(corner);
  const col = site.colOf(site.home) - site.colOf(corner);
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

function reversed(line: Line): Line {
  return { ...line, first: line.first + (line.length - 1) * line.along, along: -line.along };
}
