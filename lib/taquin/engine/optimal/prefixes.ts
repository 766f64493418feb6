/**
 * A search is cut into parts by its first few moves.
 *
 * @module
 */
import { MOVES, neighbour, type Shape } from "../../board.ts";
import { MOVE_BITS, unpackMoves } from "../../moves.ts";

/** As many moves as a positive 32-bit word holds. */
const MAX_LENGTH = 15;

/** Every walk of the blank that has `length` moves and never turns back, each packed in a word. */
export interface Prefixes {
  readonly length: number;
  readonly codes: Int32Array;
}

interface Walk {
  /** Its moves, the first in the lowest bits. */
  readonly code: number;
  readonly cell: number;
  readonly previous: number;
}

/** The prefixes from `blank`, made longer until they number `wanted` or have `maxLength` moves. */
export function listPrefixes(
  shape: Shape,
  blank: number,
  { wanted, maxLength }: { wanted: number; maxLength: number },
): Prefixes {
  let walks: Walk[] = [{ code: 0, cell: blank, previous: blank }];
  let length = 0;
  while (walks.length < wanted && length < Math.min(maxLength, MAX_LENGTH)) {
    walks = lengthened(shape, walks, length);
    length++;
  }
  return { length, codes: Int32Array.from(walks.map((walk) => walk.code)) };
}

/** The moves of a prefix, as indices in `MOVES`. */
export function prefixAt({ length, codes }: Prefixes, index: number): number[] {
  return unpackMoves(codes.subarray(index), length);
}

/** The walks with one more move, in the order that a search takes them off its stack. */
function lengthened(shape: Shape, walks: readonly Walk[], length: number): Walk[] {
  const longer: Walk[] = [];
  for (const { code, cell, previous } of walks) {
    for (let move = MOVES.length - 1; move >= 0; move--) {
      const next = neighbour(shape, cell, move);
      if (next < 0 || next === previous) continue;
      const longerCode = code | (move << (MOVE_BITS * length));
      longer.push({ code: longerCode, cell: next, previous: cell });
    }
  }
  return longer;
}
