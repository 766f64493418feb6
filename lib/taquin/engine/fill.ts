/**
 * Fills the pattern tables, by a breadth-first search from the goal that handles all the orders of a
 * spot at once, as a set of bits.
 *
 * A state's distance is the least number of moves of the pattern's own tiles that brings them home.
 * Each such move changes it by exactly one, so a search that knows the distance before a move needs
 * one bit to tell up from down: the table keeps bit 1 of the distance, and nothing else.
 *
 * @module
 */
import type { Work } from "../../work.ts";
import type { Layout } from "./layout.ts";

const WORDS_BETWEEN_PAUSES = 1 << 17;
const MAX_SPOTS_BETWEEN_PAUSES = 2048;

/** A table to fill: the states of a pattern, and the moves between them. */
export interface Blueprint {
  /** How many spots and orders there are, and how many words hold one bit for each order. */
  readonly spots: number;
  readonly orders: number;
  readonly words: number;
  /** The spot of the goal, whose order is 0. */
  readonly goal: number;
  /** Where the bits go. It starts as zeros. */
  readonly bits: Int32Array;
  /** The order after a move is at `firstShift(move)` plus the order before. */
  readonly shifts: Uint16Array;
  firstShift(move: number): number;
  /** The moves out of a spot, written as by `Spots.movesFrom`. */
  movesFrom(spot: number): readonly number[];
}

/** Writes the bit of every state of every pattern of a narrow board in `bits`. */
export function fillTables(layout: Layout, bits: Int32Array): Work<void> {
  return fillAll(layout.patterns.map((pattern) => {
    const moves = new Array<number[] | undefined>(pattern.spots);
    return {
      spots: pattern.spots,
      orders: pattern.orders,
      words: pattern.words,
      goal: layout.goalSpot(pattern),
      bits: bits.subarray(pattern.firstWord),
      shifts: layout.shifts,
      firstShift: (move) => layout.firstShift(pattern, move),
      movesFrom: (spot) => moves[spot] ??= layout.spots.movesFrom(pattern.tiles.length, spot),
    };
  }));
}

/** Fills tables one after the other, and tells how much of the whole is done. */
export function* fillAll(tables: readonly Blueprint[]): Work<void> {
  const total = tables.reduce((sum, { spots, orders }) => sum + spots * orders, 0);
  let done = 0;
  for (const table of tables) {
    const wave = new Wave(table);
    const batch = Math.min(MAX_SPOTS_BETWEEN_PAUSES, Math.ceil(WORDS_BETWEEN_PAUSES / table.words));
    for (let distance = 0, spots = wave.takeTouched(); spots.length > 0; distance++) {
      for (let i = 0; i < spots.length; i++) {
        done += wave.spread(spots[i], distance);
        if (i % batch === batch - 1) yield { stage: "tables", fraction: done / total };
      }
      spots = wave.takeTouched();
    }
  }
  yield { stage: "tables", fraction: 1 };
}

/** The search of one pattern. */
class Wave {
  readonly #table: Blueprint;
  readonly #bits: Int32Array;
  readonly #seen: Int32Array;
  /**
   * The states that moves have just led to. One array serves this distance and the next, because a
   * spot has the parity of its distance: no move joins two spots of the same round.
   */
  readonly #reached: Int32Array;
  readonly #touched: Uint8Array;
  /** The new states of the spot in hand, as a set and as a list. */
  readonly #fresh: Int32Array;
  readonly #orders: Uint16Array;

  constructor(table: Blueprint) {
    const { spots, words, orders, goal, bits } = table;
    this.#table = table;
    this.#bits = bits;
    this.#seen = new Int32Array(spots * words);
    this.#reached = new Int32Array(spots * words);
    this.#touched = new Uint8Array(spots);
    this.#fresh = new Int32Array(words);
    this.#orders = new Uint16Array(orders);
    this.#reached[goal * words] = 1;
    this.#touched[goal] = 1;
  }

  /** The spots that moves have led to since the last call. */
  takeTouched(): number[] {
    const touched = this.#touched, spots: number[] = [];
    for (let spot = 0; spot < touched.length; spot++) if (touched[spot]) spots.push(spot);
    touched.fill(0);
    return spots;
  }

  /** Gives `distance` to the new states of `spot`, makes their moves, and returns their count. */
  spread(spot: number, distance: number): number {
    const count = this.#settle(spot, distance);
    if (count === 0) return 0;
    const { words, shifts } = this.#table;
    const reached = this.#reached, fresh = this.#fresh, orders = this.#orders;
    for (const move of this.#table.movesFrom(spot)) {
      const target = (move >> 6) * words;
      this.#touched[move >> 6] = 1;
      if ((move >> 3 & 7) === (move & 7) && count > words) {
        for (let word = 0; word < words; word++) reached[target + word] |= fresh[word];
      } else {
        const first = this.#table.firstShift(move);
        for (let i = 0; i < count; i++) {
          const order = shifts[first + orders[i]];
          reached[target + (order >> 5)] |= 1 << order;
        }
      }
    }
    return count;
  }

  #settle(spot: number, distance: number): number {
    const { words } = this.#table;
    const reached = this.#reached, seen = this.#seen, bits = this.#bits;
    const fresh = this.#fresh, orders = this.#orders;
    const written = distance & 2 ? -1 : 0;
    let count = 0;
    for (let word = 0, at = spot * words; word < words; word++, at++) {
      let set = fresh[word] = reached[at] & ~seen[at];
      if (set === 0) continue;
      seen[at] |= set;
      bits[at] |= set & written;
      for (; set !== 0; set &= set - 1) orders[count++] = word * 32 + 31 - Math.clz32(set & -set);
    }
    return count;
  }
}
