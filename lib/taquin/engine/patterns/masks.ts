/**
 * Sets of up to 30 cells, each held as a mask: a number whose bit i tells whether cell i is in it.
 *
 * @module
 */
import type { Shape } from "../../board.ts";

/** A set of cells as a mask. */
export function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | (1 << cell), 0);
}

/** The mask of every cell of a shape. */
export function allCells({ rows, cols }: Shape): number {
  return (1 << (rows * cols)) - 1;
}

/** Whether `cell` is in `mask`. */
export function hasCell(mask: number, cell: number): boolean {
  return ((mask >> cell) & 1) === 1;
}

/** The index of the lowest bit of a mask that is not empty: its first cell. */
export function lowestBit(mask: number): number {
  const alone = mask & -mask;
  return 31 - Math.clz32(alone);
}

/** A mask without its first cell. */
export function withoutLowest(mask: number): number {
  return mask & (mask - 1);
}

/** The cells of a mask, in increasing order. */
export function cellsOf(mask: number): number[] {
  const cells: number[] = [];
  for (let rest = mask; rest !== 0; rest = withoutLowest(rest)) cells.push(lowestBit(rest));
  return cells;
}

/** How many cells a mask has. */
export function countCells(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest = withoutLowest(rest)) count++;
  return count;
}

/** The `occupied` cells, once the tile on `from` has gone to the free cell `to`. */
export function afterSlide(occupied: number, from: number, to: number): number {
  return occupied ^ (1 << from) ^ (1 << to);
}

/** The masks of `size` of the first `cells` cells, in increasing order. */
export function subsets(cells: number, size: number): number[] {
  if (size === 0) return [0];
  const masks: number[] = [];
  for (let last = size - 1; last < cells; last++) {
    for (const rest of subsets(last, size - 1)) masks.push(rest | (1 << last));
  }
  return masks;
}

/** The connected regions that the `occupied` cells leave between them, by flood fill. */
export function regionsOf(shape: Shape, occupied: number): number[] {
  const { cols } = shape;
  const firstRow = (1 << cols) - 1;
  // This division leaves one bit for each row: on 2×3, in binary, 111111 / 111 = 001001.
  const firstCol = allCells(shape) / firstRow;
  const lastCol = firstCol << (cols - 1);
  const regions: number[] = [];
  let free = allCells(shape) ^ occupied;
  while (free !== 0) {
    let region = 0;
    let grown = 1 << lowestBit(free);
    while (grown !== region) {
      region = grown;
      const sideways = ((region & ~lastCol) << 1) | ((region & ~firstCol) >> 1);
      const upAndDown = (region << cols) | (region >> cols);
      grown = (region | sideways | upAndDown) & free;
    }
    regions.push(region);
    free ^= region;
  }
  return regions;
}
