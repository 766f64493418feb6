/**
 * The separate pieces of a flat figure, and the bridges that make one piece of them.
 *
 * @module
 */
import { UnionFind } from "./union_find.ts";

/** A flat figure on a grid. */
export interface Figure {
  readonly rows: number;
  readonly cols: number;
  /** For each square in reading order, 1 if it is in the figure and 0 if not. */
  readonly inside: Uint8Array;
}

/** The value of a square that is in the figure. */
export const INSIDE = 1;
/** The value of any other square. */
export const OUTSIDE = 0;

/** Calls `visit` with each square that shares a side with `square`. */
export function eachBeside(figure: Figure, square: number, visit: (next: number) => void): void {
  const { cols, inside } = figure;
  const col = square % cols;
  if (square >= cols) visit(square - cols);
  if (square + cols < inside.length) visit(square + cols);
  if (col > 0) visit(square - 1);
  if (col < cols - 1) visit(square + 1);
}

/** The squares of a figure, grouped by piece, and how many pieces there are. */
export function piecesOf({ cols, inside }: Figure): { groups: UnionFind; count: number } {
  const groups = new UnionFind(inside.length);
  let count = 0;
  for (let square = 0; square < inside.length; square++) {
    if (inside[square] !== INSIDE) continue;
    count++;
    const hasLeft = square % cols > 0 && inside[square - 1] === INSIDE;
    const hasAbove = square >= cols && inside[square - cols] === INSIDE;
    if (hasLeft && groups.join(square - 1, square)) count--;
    if (hasAbove && groups.join(square - cols, square)) count--;
  }
  return { groups, count };
}

const UNREACHED = -1;

/**
 * Adds bridges to a figure, one square wide, until it is in one piece; returns how many pieces it
 * had. One breadth-first search spreads from all the pieces at once, and two that meet are bridged
 * along the paths that they took.
 */
export function joinPieces(figure: Figure): number {
  const { inside } = figure;
  const { groups, count } = piecesOf(figure);
  if (count <= 1) return count;
  const cameFrom = new Int32Array(inside.length).fill(UNREACHED);
  const queue = new Int32Array(inside.length);
  let length = 0;
  const reach = (square: number, from: number): void => {
    cameFrom[square] = from;
    groups.join(from, square);
    queue[length] = square;
    length++;
  };
  const buildBack = (end: number): void => {
    for (let square = end; inside[square] !== INSIDE; square = cameFrom[square]) {
      inside[square] = INSIDE;
    }
  };
  // From the bottom, so that letters are joined at their feet, where it least changes how they read.
  for (let square = inside.length - 1; square >= 0; square--) {
    if (inside[square] === INSIDE) reach(square, square);
  }
  for (let head = 0; head < length; head++) {
    const square = queue[head];
    eachBeside(figure, square, (next) => {
      if (cameFrom[next] === UNREACHED) {
        reach(next, square);
      } else if (groups.join(square, next)) {
        buildBack(square);
        buildBack(next);
      }
    });
  }
  return count;
}
