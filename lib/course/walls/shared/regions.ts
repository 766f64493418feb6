/**
 * The geometry of a region of a maze. A room has two odd coordinates, a pillar two even ones, and a
 * door one of each.
 *
 * @module
 */
import type { Cell } from "../../../maze/maze.ts";
import type { Region } from "../../../maze/sheet/build.ts";

/** Whether `cell` lies in a region. */
export function contains({ top, left, bottom, right }: Region, [row, col]: Cell): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** A region with one more room on every side. */
export function widened({ top, left, bottom, right }: Region): Region {
  return { top: top - 2, left: left - 2, bottom: bottom + 2, right: right + 2 };
}

/** Whether two regions share a cell. */
export function overlap(a: Region, b: Region): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

/** The rooms of a region. */
export function roomsIn({ top, left, bottom, right }: Region): Cell[] {
  const rooms: Cell[] = [];
  for (let row = top; row <= bottom; row += 2) {
    for (let col = left; col <= right; col += 2) rooms.push([row, col]);
  }
  return rooms;
}

/** How many rooms lie along the shorter side of a region. */
export function shorterSide({ top, left, bottom, right }: Region): number {
  return Math.min(bottom - top, right - left) / 2 + 1;
}

/** Whether `cell` is a room. */
export function isRoom([row, col]: Cell): boolean {
  return row % 2 === 1 && col % 2 === 1;
}

/** Whether `cell` is where four rooms meet at their corners. */
export function isPillar([row, col]: Cell): boolean {
  return row % 2 === 0 && col % 2 === 0;
}

/** The two rooms that a door joins. */
export function roomsBeside([row, col]: Cell): [Cell, Cell] {
  if (row % 2 === 1) return [[row, col - 1], [row, col + 1]];
  return [[row - 1, col], [row + 1, col]];
}
