/**
 * What a grid must say of itself: its rooms, their neighbours and their outlines. Generators,
 * searches and pictures ask for nothing else.
 *
 * A room is known by its row and its column. Lengths are such that two neighbours are about 1 apart,
 * and y goes down, as on a screen.
 *
 * @module
 */

/** An x and a y. */
export type Point = readonly [x: number, y: number];

/**
 * Where a side starts. With a radius, the side is an arc around the origin: clockwise if the radius
 * is positive.
 */
export type Corner = readonly [x: number, y: number, radius?: number];

/** A way to cover the plane with rooms. */
export interface Tiling {
  /** The most sides that a room has. */
  readonly sides: number;
  /** How far apart the outlines of two neighbours are, if passages may go under rooms. */
  readonly gap?: number;
  /** How many rooms a row has, if the grid decides that. No row is shorter than the one before. */
  lengthOf?(row: number): number;
  /** Calls `at` with the room across one side, which may be outside the maze. */
  beside<T>(row: number, col: number, side: number, at: (row: number, col: number) => T): T;
  centre(row: number, col: number): Point;
  /** Clockwise: side i goes from corner i to the next. */
  outline(row: number, col: number): Corner[];
}

/** A whole turn, in radians. */
export const TURN = 2 * Math.PI;

/** A regular polygon, `width` across between opposite sides. Its first side faces `facing` turns. */
export function polygon(
  [x, y]: Point,
  { sides, facing, width = 1 }: { sides: number; facing: number; width?: number },
): Corner[] {
  const halfSide = 1 / sides / 2;
  const radius = width / 2 / Math.cos(TURN * halfSide);
  return Array.from({ length: sides }, (_, side) => {
    const angle = TURN * (facing + side / sides - halfSide);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}
