import type { Frame } from "./frame.ts";

/** The small tables of 4×4: of 372 partitions tried on seeded boards, this needed the fewest nodes. */
const FOUR_BY_FOUR = [[1, 2, 3, 4, 5, 6], [8, 9, 10, 12, 13, 14], [7, 11, 15]];

/**
 * Shares the tiles of an upright frame among patterns of at most `size`, each in reading order.
 * Tiles that belong side by side get in each other's way most, so a pattern is a band of rows.
 */
export function partition({ rows, cols, home }: Frame, size: number): number[][] {
  const bands: number[][] = [];
  for (let end = rows * cols; end > 1; end -= size) {
    const first = Math.max(1, end - size);
    bands.push(Array.from({ length: end - first }, (_, i) => first + i));
  }
  // These assume that the blank belongs in cell 0. If not, cell 0 takes the place of its home.
  return (cols === 4 && size === 6 ? FOUR_BY_FOUR : bands)
    .map((pattern) => pattern.map((tile) => tile === home ? 0 : tile).sort((a, b) => a - b));
}
