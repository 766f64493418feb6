/**
 * A node of the search of up to 16 cells, as words of an array.
 *
 * | words    | hold                                                                  |
 * | -------- | --------------------------------------------------------------------- |
 * | 0 to 2   | the state of each pattern: its occupied cells, then its rank          |
 * | 3        | their distances, a byte each, with the sum in the top byte            |
 * | 4 to 7   | the same four words, for the mirrored view                            |
 * | 8 and 9  | the tiles, four bits a cell, with 0 under the blank                   |
 * | 10       | the position: the last transition of the automaton, above the depth   |
 * | 11 to 20 | the path: the moves that led here, two bits each                      |
 *
 * @module
 */
import { MOVES_PER_WORD } from "../../moves.ts";
import type { Geometry } from "../../problem.ts";
import { startTransition } from "../optimal/move_pruning.ts";
import { moveTiles } from "../symmetry.ts";
import type { Layout } from "./layout.ts";
import { CELL_BITS, MAX_TABLE_CELLS } from "./placements.ts";
import type { Tables16 } from "./tables.ts";

/** A node has room for this many moves. The hardest boards of 16 cells, which are 2×8, need 140. */
export const MAX_DEPTH = 160;

/** The words of one view: three states, then the distances. */
export const VIEW_WORDS = 4;
/** Which word of a view holds the distances. */
export const DISTANCES = 3;

// Where the other parts of a node begin, and its length.
export const TILES = 8;
export const POSITION = 10;
export const PATH = 11;
export const NODE_WORDS = PATH + MAX_DEPTH / MOVES_PER_WORD;

/** The first bit of the rank in a state. */
export const RANK_AT = 16;
/** The bits of each distance. */
export const DISTANCE_BITS = 8;
/** The first bit of the sum in the distances. */
export const SUM_AT = 24;
/** The bits of the depth in a position. */
export const DEPTH_BITS = 8;

// The words that describe a tile's pattern: its index, its size, then fields of `Pattern`.
export const PATTERN = 0;
export const SIZE = 1;
export const RANK_COUNT = 2;
export const FIRST_SHIFT = 3;
export const WORDS_PER_PLACEMENT = 4;
export const FIRST_WORD = 5;
/** The words for each tile, rounded up to a power of two. */
export const INFO_WORDS = 8;

const CELLS_PER_WORD = 8;

/** A way to look at the board. */
export interface View {
  /** Where each cell lands. */
  readonly cells: Uint8Array;
  /** From `tile * INFO_WORDS`: the pattern that the tile is part of in this view. */
  readonly tileInfo: Int32Array;
}

/** What a search starts from. */
export interface Root {
  readonly node: Int32Array;
  readonly views: readonly View[];
  /** The greatest estimate of any view. */
  readonly estimate: number;
}

/** The first node of the search of `board`, which is in the orientation of the tables. */
export function rootOf(tables: Tables16, board: Uint8Array): Root {
  const { home } = tables.geometry;
  const node = new Int32Array(NODE_WORDS);
  const views: View[] = [];
  let estimate = 0;
  for (const cells of symmetriesOf(tables.geometry)) {
    const words = node.subarray(views.length * VIEW_WORDS);
    writeStates(words, tables, moveTiles(board, cells));
    estimate = Math.max(estimate, words[DISTANCES] >>> SUM_AT);
    views.push(viewOf(tables.layout, cells));
  }
  board.forEach((tile, cell) => {
    if (tile === home) return;
    const word = TILES + Math.floor(cell / CELLS_PER_WORD);
    node[word] |= tile << (CELL_BITS * (cell % CELLS_PER_WORD));
  });
  node[POSITION] = startTransition(board.indexOf(home), CELL_BITS) << DEPTH_BITS;
  return { node, views, estimate };
}

/** Where the cells land in each view: in place, then mirrored if that keeps the goal. */
function symmetriesOf({ rows, cols, home }: Geometry): number[][] {
  const straight = Array.from({ length: rows * cols }, (_, cell) => cell);
  const mirrored = straight.map((cell) => (cell % cols) * cols + Math.floor(cell / cols));
  return rows === cols && mirrored[home] === home ? [straight, mirrored] : [straight];
}

/** Writes the words of the view that sees `board`. */
function writeStates(words: Int32Array, tables: Tables16, board: Uint8Array): void {
  tables.layout.patterns.forEach((pattern, index) => {
    const state = tables.layout.stateOf(pattern, board);
    const distance = tables.distance(pattern, state);
    words[index] = state.occupied | (state.rank << RANK_AT);
    words[DISTANCES] += (distance << (DISTANCE_BITS * index)) | (distance << SUM_AT);
  });
}

function viewOf({ patterns }: Layout, cells: readonly number[]): View {
  const tileInfo = new Int32Array(MAX_TABLE_CELLS * INFO_WORDS);
  patterns.forEach(({ tiles, rankCount, firstShift, wordsPerPlacement, firstWord }, index) => {
    const info = [index, tiles.length, rankCount, firstShift, wordsPerPlacement, firstWord];
    for (const tile of tiles) tileInfo.set(info, cells[tile] * INFO_WORDS);
  });
  return { cells: Uint8Array.from(cells), tileInfo };
}
