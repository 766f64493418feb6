import type { Geometry } from "../../problem.ts";

/** The 6-6-3 partition of 4×4: of 372 tried on seeded boards, this needed the fewest nodes. */
const FOUR_BY_FOUR = [[1, 2, 3, 4, 5, 6], [8, 9, 10, 12, 13, 14], [7, 11, 15]];

/** Shares the tiles of a canonical geometry among patterns of at most `size`, each in order. */
export function partitionOf({ rows, cols, home }: Geometry, size: number): number[][] {
  const isTuned = cols === 4 && size === FOUR_BY_FOUR[0].length;
  const patterns = isTuned ? FOUR_BY_FOUR : bandsOf(rows * cols, size);
  // These assume that the blank belongs in cell 0. If not, cell 0 takes the place of its home.
  const rename = (tile: number): number => tile === home ? 0 : tile;
  return patterns.map((tiles) => tiles.map(rename).sort((a, b) => a - b));
}

/** Tiles that belong side by side get in each other's way most, so a pattern is a band of rows. */
function bandsOf(cells: number, size: number): number[][] {
  const bands: number[][] = [];
  for (let end = cells; end > 1; end -= size) {
    const first = Math.max(1, end - size);
    bands.push(Array.from({ length: end - first }, (_, i) => first + i));
  }
  return bands;
}
