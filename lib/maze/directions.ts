/**
 * The directions of a step in a maze. They are numbered in pairs of opposites, the straight ones
 * first. Engines give a path as the direction of each of its steps.
 *
 * @module
 */

export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const LEVEL_BEFORE = 4;
export const LEVEL_AFTER = 5;
const UP_LEFT = 6;
const DOWN_RIGHT = 7;
const UP_RIGHT = 8;
const DOWN_LEFT = 9;

/** Stands for a direction where none suits. */
export const NO_DIRECTION = -1;

/** How many straight directions a flat maze has. */
export const FLAT_SIDES = 4;
/** How many straight directions a maze with levels has. */
export const SIDES_IN_3D = 6;

/** The diagonal directions, in order. */
export const DIAGONALS: readonly number[] = [UP_LEFT, DOWN_RIGHT, UP_RIGHT, DOWN_LEFT];

/** The vertical and the horizontal part of each of `DIAGONALS`. */
const PARTS = [[UP, LEFT], [DOWN, RIGHT], [UP, RIGHT], [DOWN, LEFT]] as const;

/**
 * The letter of each direction: up, down, left, right, the level before and the level after; then
 * the diagonals as on a keypad: up-left, down-right, up-right and down-left.
 */
export const LETTERS = "hbgd-+7391";

const LETTER_BYTES = new TextEncoder().encode(LETTERS);

/** The direction of each step from one cell to another. */
export type Path = Uint8Array;

/** Down for up, right for left, and so on: the two of a pair differ by their lowest bit. */
export function opposite(direction: number): number {
  return direction ^ 1;
}

/** Whether a direction is one of the four diagonals. */
export function isDiagonal(direction: number): boolean {
  return direction >= UP_LEFT;
}

/** The vertical direction and the horizontal one that make up a diagonal. */
export function partsOf(diagonal: number): readonly [number, number] {
  return PARTS[diagonal - UP_LEFT];
}

/** The diagonal between a vertical direction and a horizontal one, in either order. */
export function diagonalBetween(one: number, other: number): number {
  const vertical = Math.min(one, other);
  const horizontal = Math.max(one, other);
  if (vertical === UP) return horizontal === LEFT ? UP_LEFT : UP_RIGHT;
  return horizontal === LEFT ? DOWN_LEFT : DOWN_RIGHT;
}

/** What each direction adds to an index, in a grid whose rows and levels are this far apart. */
export function offsetsOf(stride: number, levelStride: number): Int32Array {
  const straight = [-stride, stride, -1, 1, -levelStride, levelStride];
  const diagonals = PARTS.map(([vertical, horizontal]) =>
    straight[vertical] + straight[horizontal]
  );
  return new Int32Array([...straight, ...diagonals]);
}

/** A path as results give it: a letter a step. */
export function lettersOf(path: Path): string {
  const text = new Uint8Array(path.length);
  for (let i = 0; i < path.length; i++) text[i] = LETTER_BYTES[path[i]];
  return new TextDecoder().decode(text);
}

/** Rewrites a path so that it leads from its end to its start. */
export function reversePath(path: Path): void {
  path.reverse();
  for (let i = 0; i < path.length; i++) path[i] = opposite(path[i]);
}

/** Paths, end to end. */
export function joinPaths(parts: ArrayLike<number>[]): Path {
  const path = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let length = 0;
  for (const part of parts) {
    path.set(part, length);
    length += part.length;
  }
  return path;
}
