/**
 * A pattern database (Culberson and Schaeffer, 1998) tells how many moves some of the tiles, the
 * pattern, need to get home, wherever they are. Only the moves of these tiles count, so the
 * distances of disjoint patterns add up to a lower bound (Korf and Felner, 2002).
 *
 * An abstract state is what the pattern sees of a board. It has two parts:
 * - the placement: which cells its tiles occupy, and which of the regions left between them holds
 *   the blank, which roams there at no cost;
 * - the rank of the order in which its tiles stand on those cells.
 *
 * Invariant: a move of one of the pattern's tiles changes the distance by exactly one. A search
 * that knows the distance before the move only has to tell up from down, and d − 1 and d + 1 always
 * differ in bit 1. That bit is all that is stored (Clausecker and Reinefeld, 2019).
 *
 * @module
 */
import type { Shape } from "../../board.ts";

/** What a pattern sees of a board. */
export interface AbstractState {
  readonly placement: number;
  readonly rank: number;
}

/** The placements of the patterns of one size, numbered from 0, and the moves between them. */
export interface PlacementGraph {
  readonly placementCount: number;
  /** The moves out of a placement, each made by {@link edgeOf}. */
  edgesFrom(placement: number): number[];
}

/** The database of one pattern. */
export interface PatternDatabase {
  readonly graph: PlacementGraph;
  /** How many orders its tiles have. */
  readonly rankCount: number;
  /** The placement of the goal, whose rank is 0. */
  readonly goal: number;
  /** Each placement has this many words of `bits`, with a bit for each rank. */
  readonly wordsPerPlacement: number;
  readonly bits: Int32Array;
  /** The rank after an edge is at `firstShift(edge)` plus the rank before. */
  readonly shifts: Uint16Array;
  firstShift(edge: number): number;
}

const PLACE_BITS = 3;
const PLACE_MASK = (1 << PLACE_BITS) - 1;
/** An edge's low bits are its shift: the place that a tile leaves, then the one it takes. */
export const SHIFT_BITS = 2 * PLACE_BITS;
/** Keeps the shift of an edge. */
export const SHIFT_MASK = (1 << SHIFT_BITS) - 1;

/** The bits in a word of a database. */
const WORD_BITS = 32;
/** No pattern is this far from home. */
const TOO_FAR = 255;

/** The shift by which the tile in place `from`, in reading order, takes the place `to`. */
export function shiftOf(from: number, to: number): number {
  return (from << PLACE_BITS) | to;
}

/** A move that leads to the placement `target`, and reorders the tiles by `shift`. */
export function edgeOf(target: number, shift: number): number {
  return (target << SHIFT_BITS) | shift;
}

/** The placement that an edge leads to. */
export function edgeTarget(edge: number): number {
  return edge >> SHIFT_BITS;
}

/** The moved tile's place in reading order, before an edge. */
export function placeBefore(edge: number): number {
  return (edge >> PLACE_BITS) & PLACE_MASK;
}

/** The moved tile's place in reading order, after an edge. */
export function placeAfter(edge: number): number {
  return edge & PLACE_MASK;
}

/** How many words hold a bit for each of so many ranks. */
export function wordsFor(rankCount: number): number {
  return Math.ceil(rankCount / WORD_BITS);
}

/** Which word of a placement holds the bit of `rank`: a word has 32. */
export function wordOfRank(rank: number): number {
  return rank >> 5;
}

/** What a database stores of a distance: its bit 1. */
export function storedBit(distance: number): number {
  return (distance >> 1) & 1;
}

/**
 * The parity of the distance of tiles that are on `cells` and belong on `homes`. Each move takes
 * one of them to the other colour of a chessboard.
 */
export function parityOf({ cols }: Shape, cells: number[], homes: readonly number[]): number {
  let sum = 0;
  for (const cell of [...cells, ...homes]) sum += Math.floor(cell / cols) + cell % cols;
  return sum % 2;
}

/** The whole distance of a state, found by following the stored bits downhill to the goal. */
export function distanceOf(
  database: PatternDatabase,
  start: AbstractState,
  parity: number,
): number {
  let state = start;
  let modulo4 = 2 * bitOf(database, state) + parity;
  let distance = 0;
  while (state.placement !== database.goal || state.rank !== 0) {
    // One less, modulo 4.
    modulo4 = (modulo4 + 3) % 4;
    const nearer = neighbourWithBit(database, state, storedBit(modulo4));
    if (nearer === undefined || distance > TOO_FAR) {
      throw new Error("The pattern tables are damaged");
    }
    state = nearer;
    distance++;
  }
  return distance;
}

function neighbourWithBit(
  database: PatternDatabase,
  state: AbstractState,
  bit: number,
): AbstractState | undefined {
  for (const edge of database.graph.edgesFrom(state.placement)) {
    const rank = database.shifts[database.firstShift(edge) + state.rank];
    const next = { placement: edgeTarget(edge), rank };
    if (bitOf(database, next) === bit) return next;
  }
  return undefined;
}

function bitOf(database: PatternDatabase, { placement, rank }: AbstractState): number {
  const word = placement * database.wordsPerPlacement + wordOfRank(rank);
  return (database.bits[word] >> (rank % WORD_BITS)) & 1;
}
