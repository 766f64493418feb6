/**
 * What each move looks up, worked out once: a look-up for each pattern that holds the moved tile.
 * A look-up is a few words of one array, so that the search's loops follow no pointer.
 *
 * @module
 */
import { MOVES, neighbour, type Shape } from "../../board.ts";
import * as moves from "../../moves.ts";
import { SLACKS, STATES } from "./nodes.ts";
import { MAX_PARTITIONS, MAX_PATTERN_SIZE } from "./partitions.ts";
import { MAX_VIEWS, type PlannedPattern } from "./plan.ts";
import { RANK_BITS } from "./ranks.ts";
import type { Tables25 } from "./tables.ts";

// A module's own constants are compiled into its loops; imported ones would be read each time.
const { DIRECTIONS } = moves;

/** Room for the look-ups of one move: at most one for each partition of each view, and an end. */
export const MAX_LOOKUPS = MAX_VIEWS * MAX_PARTITIONS + 1;
/** The words that describe one look-up, rounded up to a power of two. */
export const LOOKUP_WORDS = 8;
/** The words for the look-ups of one move. */
const WORDS_PER_MOVE = MAX_LOOKUPS * LOOKUP_WORDS;

/** Which word of a node is the pattern's state. It is 0 after the last look-up of a move. */
export const STATE = 0;
/** Where the moved tile's row of `TILE_PLACES` begins. */
export const FIRST_PLACE = 1;
/** Where the graph's edges for this move begin, in the words of the tables. */
export const FIRST_EDGE = 2;
/** Where the database's bits begin, in the same words. */
export const FIRST_WORD = 3;
/** How many words a placement has in the database. */
export const WORDS_PER_PLACEMENT = 4;
/** Which word of a node has the slacks of the pattern's view. */
export const VIEW_SLACKS = 5;
/** A 1 in the byte of each partition that the pattern is part of. */
export const PARTITIONS = 6;

/** Where the look-ups begin for a move of the blank that displaces `tile`. */
export function firstLookup(tile: number, move: number): number {
  return (tile * DIRECTIONS + move) * WORDS_PER_MOVE;
}

/** The look-ups of every move. */
export function listLookups(tables: Tables25): Int32Array {
  const cells = tables.geometry.rows * tables.geometry.cols;
  const lookups = new Int32Array(firstLookup(cells, 0));
  /** How many patterns have held each tile so far. */
  const counts = new Uint8Array(cells);
  const addressOf = (part: Int32Array): number =>
    (part.byteOffset - tables.words.byteOffset) / Int32Array.BYTES_PER_ELEMENT;

  tables.patterns.forEach((pattern, index) => {
    const { graph, bits, wordsPerPlacement } = tables.databases[pattern.database];
    for (const tile of pattern.tiles) {
      const greater = pattern.tiles.filter((other) => pattern.cells[other] > pattern.cells[tile]);
      // A pattern counts as the last tiles of a full-sized one: see `ranks.ts`.
      const smallerTiles = MAX_PATTERN_SIZE - 1 - greater.length;
      for (let move = 0; move < MOVES.length; move++) {
        const lookup = lookups.subarray(firstLookup(tile, move) + counts[tile] * LOOKUP_WORDS);
        lookup[STATE] = STATES + index;
        lookup[FIRST_PLACE] = smallerTiles << RANK_BITS;
        lookup[FIRST_EDGE] = addressOf(graph.edges) + turnedMove(tables.geometry, pattern, move);
        lookup[FIRST_WORD] = addressOf(bits);
        lookup[WORDS_PER_PLACEMENT] = wordsPerPlacement;
        lookup[VIEW_SLACKS] = SLACKS + pattern.view;
        lookup[PARTITIONS] = onesInBytes(pattern.partitions);
      }
      counts[tile]++;
    }
  });
  return lookups;
}

/** The word whose bytes at these `indices` are 1. */
function onesInBytes(indices: readonly number[]): number {
  const bytes = new Uint8Array(Int32Array.BYTES_PER_ELEMENT);
  for (const index of indices) bytes[index] = 1;
  return new Int32Array(bytes.buffer)[0];
}

/** What a move on the board is in the database of a pattern. */
function turnedMove(shape: Shape, { cells }: PlannedPattern, move: number): number {
  const from = cells.findIndex((_, cell) => neighbour(shape, cell, move) >= 0);
  const to = neighbour(shape, from, move);
  return moves.stepsOf(shape.cols).indexOf(cells[to] - cells[from]);
}
