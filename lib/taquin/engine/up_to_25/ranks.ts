/**
 * What moves do to the ranks of patterns (see `../patterns/permutations.ts`), on 17 to 25 cells.
 *
 * A pattern of fewer than six tiles counts as the last tiles of six, of which the first never move.
 * Its orders then keep their ranks, and one table of shifts serves every size.
 *
 * @module
 */
import { SHIFT_BITS, SHIFT_MASK, shiftOf } from "../patterns/database.ts";
import { factorial, fillShifts, ordersOf, rankOf } from "../patterns/permutations.ts";
import { MAX_PATTERN_SIZE } from "./partitions.ts";

/** The bits that hold a rank, which is below 6! = 720. */
export const RANK_BITS = 10;

/** At `shift << RANK_BITS | rank`: the rank after that shift. */
export const SHIFTED_RANKS = new Uint16Array(1 << (SHIFT_BITS + RANK_BITS));
/** At `n << RANK_BITS | rank`: the place of the tile that has n smaller ones. */
export const TILE_PLACES = new Uint8Array(MAX_PATTERN_SIZE << RANK_BITS);

/** Where the ranks after an edge begin in {@link SHIFTED_RANKS}. */
export function firstShiftOf(edge: number): number {
  return (edge & SHIFT_MASK) << RANK_BITS;
}

/** Fills the two tables above, which only a board that reads them should have to pay for. */
export function fillRankTables(): void {
  const count = factorial(MAX_PATTERN_SIZE);
  const rows = new Uint16Array(MAX_PATTERN_SIZE * MAX_PATTERN_SIZE * count);
  fillShifts(rows, MAX_PATTERN_SIZE, MAX_PATTERN_SIZE);
  for (let from = 0; from < MAX_PATTERN_SIZE; from++) {
    for (let to = 0; to < MAX_PATTERN_SIZE; to++) {
      const first = (from * MAX_PATTERN_SIZE + to) * count;
      SHIFTED_RANKS.set(rows.subarray(first, first + count), firstShiftOf(shiftOf(from, to)));
    }
  }
  for (const order of ordersOf(MAX_PATTERN_SIZE)) {
    const rank = rankOf(order);
    for (const [place, tile] of order.entries()) TILE_PLACES[(tile << RANK_BITS) | rank] = place;
  }
}
