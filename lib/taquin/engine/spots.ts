/**
 * A spot is a pattern seen without its tiles' names: the cells that it occupies, and which of the
 * regions left between them holds the blank. The blank roams its region at no cost to the pattern.
 *
 * @module
 */
import { neighbour, type Shape } from "../board.ts";

/** The number of bits set in a 16-bit mask. */
function countBits(mask: number): number {
  mask -= (mask >> 1) & 0x5555;
  mask = (mask & 0x3333) + ((mask >> 2) & 0x3333);
  mask = (mask + (mask >> 4)) & 0x0f0f;
  return (mask + (mask >> 8)) & 0x1f;
}

/** The first cell of a mask that is not empty. */
export function lowestCell(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The regions that the `occupied` cells leave between them, each as a mask. */
export function regionsOf({ rows, cols }: Shape, occupied: number): number[] {
  const all = (1 << (rows * cols)) - 1;
  const firstCol = all / ((1 << cols) - 1);
  const lastCol = firstCol << (cols - 1);
  const regions: number[] = [];
  for (let free = all ^ occupied; free !== 0;) {
    let region = 0;
    for (let grown = free & -free; grown !== region;) {
      region = grown;
      const sideways = ((region & ~lastCol) << 1) | ((region & ~firstCol) >> 1);
      grown = (region | sideways | (region << cols) | (region >> cols)) & free;
    }
    regions.push(region);
    free ^= region;
  }
  return regions;
}

/** The spots of the patterns of a shape, numbered from 0 for each size of pattern. */
export class Spots {
  /**
   * At `occupied * 16 + cell`: for a free cell, the number of the spot with the blank there; for an
   * occupied cell, its rank among them. A move finds all that it needs in two lines of the cache.
   */
  readonly numbers: Uint16Array;
  /** For each size, its spots: the occupied cells in the low 16 bits, the region in the high. */
  readonly bySize = new Map<number, number[]>();
  readonly #shape: Shape;

  constructor(shape: Shape, sizes: readonly number[]) {
    const { rows, cols } = this.#shape = shape;
    const all = (1 << (rows * cols)) - 1;
    this.numbers = new Uint16Array((all + 1) * 16);
    for (const size of sizes) this.bySize.set(size, []);
    for (let occupied = 0; occupied <= all; occupied++) {
      const spots = this.bySize.get(countBits(occupied));
      if (spots === undefined) continue;
      for (let cell = 0, rank = 0; cell < 16; cell++) {
        if (occupied >> cell & 1) this.numbers[occupied * 16 + cell] = rank++;
      }
      for (const region of regionsOf(shape, occupied)) {
        for (let rest = region; rest !== 0; rest &= rest - 1) {
          this.numbers[occupied * 16 + lowestCell(rest)] = spots.length;
        }
        spots.push(occupied | (region << 16));
      }
    }
  }

  /**
   * The moves of the pattern's tiles out of a spot. Each is `spot << 6 | i << 3 | j`: it leads to
   * that spot, and the i-th tile in reading order becomes the j-th.
   */
  movesFrom(size: number, spot: number): number[] {
    const packed = this.bySize.get(size)![spot];
    const occupied = packed & 0xffff;
    const moves: number[] = [];
    for (let region = packed >>> 16; region !== 0; region &= region - 1) {
      const to = lowestCell(region);
      for (let move = 0; move < 4; move++) {
        const from = neighbour(this.#shape, to, move);
        if (from < 0 || !(occupied >> from & 1)) continue;
        const after = occupied ^ (1 << from) ^ (1 << to);
        const i = this.numbers[occupied * 16 + from], j = this.numbers[after * 16 + to];
        moves.push(this.numbers[after * 16 + from] << 6 | i << 3 | j);
      }
    }
    return moves;
  }
}
