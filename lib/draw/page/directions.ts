/**
 * The moves of both games. A direction is 0 for up, 1 for down, 2 for left and 3 for right.
 *
 * @module
 */

/** The four directions, by name. */
export function compass(): Record<"up" | "down" | "left" | "right", number> {
  return { up: 0, down: 1, left: 2, right: 3 };
}

/** The direction that undoes this one. The two differ by their last bit. */
export function opposite(direction: number): number {
  return direction ^ 1;
}

/** The direction that is nearest to a shift of `dx` to the right and `dy` downwards. */
export function directionOf(dx: number, dy: number): number {
  const { up, down, left, right } = compass();
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? left : right;
  return dy < 0 ? up : down;
}

/** The cell next to `cell`, among `count` cells in rows of `cols`; or -1 past an edge. */
export function cellBeside(cell: number, direction: number, cols: number, count: number): number {
  const next = cell + [-cols, cols, -1, 1][direction];
  const isSideways = direction >= compass().left;
  if (isSideways && Math.floor(next / cols) !== Math.floor(cell / cols)) return -1;
  return next >= 0 && next < count ? next : -1;
}
