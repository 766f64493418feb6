/**
 * The spots (see `../spots.ts`) of the patterns of one size on a wide board, and the moves between
 * them. A mask of 25 bits is too long to index an array, so a search never sees one: it keeps the
 * number of its spot, and follows a link for each move.
 *
 * A pattern of fewer than six tiles counts as the last tiles of six, of which the first never move.
 * Its orders then keep their ranks, and one table of shifts serves every size.
 *
 * @module
 */
import { neighbour, type Shape } from "../../board.ts";
import { factorial, fillShifts, rankOf } from "../orders.ts";
import { lowestCell, regionsOf } from "../spots.ts";
import { MAX_TILES } from "./partitions.ts";

/** The links of a spot: one for each place in reading order, and each way that the blank moves. */
export const LINKS = 4 * MAX_TILES;
/** The bits that hold an order. */
export const ORDER_BITS = 10;
/** A link is `spot << 6 | i << 3 | j`, as in `Spots.movesFrom`. Its low bits are its shift. */
export const SHIFT_BITS = 6;
/** The shift of a link. */
export const SHIFT_MASK = (1 << SHIFT_BITS) - 1;
const NO_LINK = -1;

/** At `shift << ORDER_BITS | order`: the order after that shift. See {@link fillOrders}. */
export const shifts = new Uint16Array(1 << SHIFT_BITS + ORDER_BITS);
/** At `n << ORDER_BITS | order`: the place of the tile that has n smaller ones. */
export const places = new Uint8Array(MAX_TILES << ORDER_BITS);

/** Fills {@link shifts} and {@link places}, which only a wide board should have to pay for. */
export function fillOrders(): void {
  const count = factorial(MAX_TILES);
  const rows = new Uint16Array(MAX_TILES * MAX_TILES * count);
  fillShifts(rows, MAX_TILES, MAX_TILES);
  for (let i = 0; i < MAX_TILES; i++) {
    for (let j = 0; j < MAX_TILES; j++) {
      const first = (i * MAX_TILES + j) * count;
      shifts.set(rows.subarray(first, first + count), (i << 3 | j) << ORDER_BITS);
    }
  }
  for (const order of ordersOf(MAX_TILES)) {
    const rank = rankOf(order);
    order.forEach((tile, place) => places[tile << ORDER_BITS | rank] = place);
  }
}

function ordersOf(tiles: number): number[][] {
  if (tiles === 0) return [[]];
  return ordersOf(tiles - 1).flatMap((order) =>
    Array.from({ length: tiles }, (_, place) => order.toSpliced(place, 0, tiles - 1))
  );
}

/** A set of cells as a mask. */
export function maskOf(cells: readonly number[]): number {
  return cells.reduce((mask, cell) => mask | 1 << cell, 0);
}

/** The spots of one size of pattern, in increasing order of their occupied cells. */
export class Graph {
  /** The words that a spot takes: its occupied cells, its region, and its links. */
  static readonly WORDS = 2 + LINKS;

  readonly spots: number;
  /** At `spot * LINKS + place * 4 + move`: where the blank's move takes the tile in that place. */
  readonly links: Int32Array;
  readonly #occupied: Int32Array;
  readonly #regions: Int32Array;

  /** A view of the words that {@link buildGraph} gave. */
  constructor(words: Int32Array) {
    this.spots = words.length / Graph.WORDS;
    this.#occupied = words.subarray(0, this.spots);
    this.#regions = words.subarray(this.spots, 2 * this.spots);
    this.links = words.subarray(2 * this.spots);
  }

  /** The spot that has these cells occupied and the blank on the cell `blank`. */
  spotOf(occupied: number, blank: number): number {
    let low = 0;
    let high = this.spots;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#occupied[middle] < occupied) low = middle + 1;
      else high = middle;
    }
    while (low < this.spots && (this.#regions[low] >> blank & 1) === 0) low++;
    return low;
  }

  /** The links that leave a spot. */
  movesFrom(spot: number): number[] {
    const moves: number[] = [];
    for (let at = spot * LINKS; at < (spot + 1) * LINKS; at++) {
      if (this.links[at] !== NO_LINK) moves.push(this.links[at]);
    }
    return moves;
  }
}

/** The words of the graph of the patterns of `size` tiles. It pauses after each spot. */
export function* buildGraph(shape: Shape, size: number): Generator<void, Int32Array> {
  const masks: number[] = [];
  const regions: number[] = [];
  for (const occupied of subsets(shape.rows * shape.cols, size)) {
    for (const region of regionsOf(shape, occupied)) {
      masks.push(occupied);
      regions.push(region);
      yield;
    }
  }
  const words = new Int32Array(masks.length * Graph.WORDS).fill(NO_LINK);
  words.set(masks);
  words.set(regions, masks.length);
  const graph = new Graph(words);
  for (let spot = 0; spot < masks.length; spot++) {
    for (let rest = masks[spot]; rest !== 0; rest &= rest - 1) {
      const from = lowestCell(rest);
      const place = placeOf(masks[spot], from);
      for (let move = 0; move < 4; move++) {
        // The tile goes the other way from the blank.
        const to = neighbour(shape, from, move ^ 1);
        if (to < 0 || (regions[spot] >> to & 1) === 0) continue;
        const after = masks[spot] ^ 1 << from ^ 1 << to;
        const shift = place << 3 | placeOf(after, to);
        graph.links[spot * LINKS + place * 4 + move] = graph.spotOf(after, from) << SHIFT_BITS |
          shift;
      }
    }
    yield;
  }
  return words;
}

/** The place of an occupied cell in reading order. The last has the place `MAX_TILES - 1`. */
function placeOf(occupied: number, cell: number): number {
  let place = MAX_TILES;
  for (let rest = occupied >> cell; rest !== 0; rest &= rest - 1) place--;
  return place;
}

/** The masks of `size` of the first `cells` cells, in increasing order. */
function subsets(cells: number, size: number): number[] {
  if (size === 0) return [0];
  const masks: number[] = [];
  for (let last = size - 1; last < cells; last++) {
    for (const rest of subsets(last, size - 1)) masks.push(rest | 1 << last);
  }
  return masks;
}
