/**
 * The partitions of a board of 17 to 25 cells. Each shares all the tiles among patterns, so each
 * gives a lower bound, and the search takes the greatest (Holte and others, 2006). Partitions that
 * have patterns in common cost fewer databases and fewer look-ups.
 *
 * @module
 */
import type { Geometry } from "../../problem.ts";

/** The most tiles in a pattern. A seventh would make a 5×5 table twenty times as large. */
export const MAX_PATTERN_SIZE = 6;

/** The most partitions of a geometry: each takes one byte of a word of slacks, in a node. */
export const MAX_PARTITIONS = 4;

/**
 * For 5×5, side by side, a letter for each pattern: four of the seven in the small collection of
 * Clausecker and Reinefeld (2019). The other three save a sixth of the nodes, and cost more time.
 */
const FIVE_BY_FIVE = [
  ".aabb .abbb .aabb .abbb",
  "aabbb aabbb aaccb aabbb",
  "aabcc accdd aaccb acccd",
  "dddcc accdd dddcb acccd",
  "dddcc accdd dddcb adddd",
];

/** The partitions of a canonical geometry. Each is a list of patterns, which are lists of tiles. */
export function partitionsOf(geometry: Geometry, size: number): number[][][] {
  const isDrawn = geometry.rows === 5 && geometry.cols === 5 && size === MAX_PATTERN_SIZE;
  const partitions = isDrawn ? drawnPartitions() : cutPartitions(geometry, size);
  // These assume that the blank belongs in cell 0. If not, cell 0 takes the place of its home.
  const rename = (tile: number): number => tile === geometry.home ? 0 : tile;
  return partitions.map((patterns) => patterns.map((tiles) => tiles.map(rename)));
}

function drawnPartitions(): number[][][] {
  const lines = FIVE_BY_FIVE.map((line) => line.split(" "));
  return lines[0].map((_, column) => {
    const letters = [...lines.map((line) => line[column]).join("")];
    const cells = [...letters.keys()];
    return [..."abcd"].map((letter) => cells.filter((cell) => letters[cell] === letter));
  });
}

/** Tiles that belong side by side get in each other's way most, so these are bands and blocks. */
function cutPartitions({ rows, cols }: Geometry, size: number): number[][][] {
  const tiles = Array.from({ length: rows * cols - 1 }, (_, i) => i + 1);
  // The first two columns, and the others.
  const left = tiles.filter((tile) => tile % cols < 2);
  const right = tiles.filter((tile) => tile % cols >= 2);
  const even = evenSize(tiles.length, size);
  const bands = [cut(tiles.toReversed(), size), cut(tiles, even)];
  if (cols === 2) return bands;
  const downTheRight = cut([...right, ...left.toReversed()], size);
  const upTheRight = cut([...right.toReversed(), ...left], even);
  return [bands[0], downTheRight, bands[1], upTheRight];
}

/** The least size that needs no more patterns than `size` does. */
function evenSize(tiles: number, size: number): number {
  return Math.ceil(tiles / Math.ceil(tiles / size));
}

/** Cuts a path through the tiles into patterns of `size`. */
function cut(path: readonly number[], size: number): number[][] {
  const count = Math.ceil(path.length / size);
  return Array.from({ length: count }, (_, i) => path.slice(i * size, (i + 1) * size));
}
