import type { Frame } from "./frame.ts";
import { factorial, fillShifts, rankOf } from "./orders.ts";
import { partition } from "./partition.ts";
import { Spots } from "./spots.ts";

/** A group of tiles that has its own table. A state of it is a spot and an order. */
export interface Pattern {
  readonly tiles: readonly number[];
  /** How many orders and spots it has. */
  readonly orders: number;
  readonly spots: number;
  /** How many 32-bit words hold one bit for each order. */
  readonly words: number;
  /** Where its part of the table of bits, and of the table of shifts, begins. */
  readonly firstWord: number;
  readonly firstShift: number;
}

/** A pattern on a board. */
export interface PatternState {
  readonly occupied: number;
  readonly spot: number;
  readonly order: number;
}

/** Where each state of each pattern has its bit, and how moves lead from state to state. */
export class Layout {
  readonly frame: Frame;
  readonly patterns: Pattern[] = [];
  readonly spots: Spots;
  /** See `fillShifts`. */
  readonly shifts: Uint16Array;
  /** The length of the table of bits, in words. */
  readonly words: number = 0;

  /** For an upright frame, and patterns of at most `size` tiles. */
  constructor(frame: Frame, size: number) {
    const groups = partition(frame, size);
    this.frame = frame;
    this.spots = new Spots(frame, groups.map((tiles) => tiles.length));
    const firstShifts = new Map<number, number>();
    let shifts = 0;
    for (const tiles of groups) {
      const k = tiles.length, orders = factorial(k), words = Math.ceil(orders / 32);
      if (!firstShifts.has(k)) {
        firstShifts.set(k, shifts);
        shifts += k * k * orders;
      }
      const spots = this.spots.bySize.get(k)!.length, firstShift = firstShifts.get(k)!;
      this.patterns.push({ tiles, orders, spots, words, firstWord: this.words, firstShift });
      this.words += spots * words;
    }
    this.shifts = new Uint16Array(shifts);
    for (const [k, first] of firstShifts) fillShifts(this.shifts.subarray(first), k, frame.cols);
  }

  /** The state of `pattern` on a board. */
  stateOf(pattern: Pattern, board: Uint8Array): PatternState {
    const cells = [...board.keys()].filter((cell) => pattern.tiles.includes(board[cell]));
    const occupied = cells.reduce((mask, cell) => mask | 1 << cell, 0);
    const spot = this.spots.numbers[occupied * 16 + board.indexOf(this.frame.home)];
    return { occupied, spot, order: rankOf(cells.map((cell) => board[cell])) };
  }

  /** The spot of `pattern` at the goal, where its order is 0. */
  goalSpot(pattern: Pattern): number {
    const goal = new Uint8Array(this.frame.rows * this.frame.cols).map((_, cell) => cell);
    return this.stateOf(pattern, goal).spot;
  }

  /** Where the shifts of a move given by `Spots.movesFrom` begin. */
  firstShift({ tiles, orders, firstShift }: Pattern, move: number): number {
    return firstShift + ((move >> 3 & 7) * tiles.length + (move & 7)) * orders;
  }
}
