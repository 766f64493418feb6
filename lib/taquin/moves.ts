/**
 * Moves as numbers. A move is an index in `MOVES`: up, down, left, right.
 *
 * @module
 */
import { MOVES } from "./board.ts";

/** How many different moves there are. */
export const DIRECTIONS = MOVES.length;
/** The bits that hold a move. */
export const MOVE_BITS = 2;
/** Keeps the move that is in the lowest bits of a number. */
export const MOVE_MASK = 0b11;
/** The moves that a 32-bit word holds. */
export const MOVES_PER_WORD = 16;

/** All the solutions of a board have the same parity, so their lengths go by twos. */
export const LENGTH_STEP = 2;

/** The move that undoes `move`. Opposite moves differ in their last bit alone. */
export function opposite(move: number): number {
  return move ^ 1;
}

/** The moves that undo `moves`, in letters. */
export function undoing(moves: string): string {
  const opposites = Array.from(moves, (letter) => MOVES[opposite(MOVES.indexOf(letter))]);
  return opposites.reverse().join("");
}

/** What each move adds to the number of a cell, on a grid of `cols` columns. */
export function stepsOf(cols: number): number[] {
  return [-cols, cols, -1, 1];
}

/** Which word of a packed path holds the move at `index`: a word has 16. */
export function wordOfMove(index: number): number {
  return index >> 4;
}

/** The move at `index`, among those that are packed in `words`, lowest bits first. */
export function unpackMove(words: Int32Array, index: number): number {
  const word = words[wordOfMove(index)];
  return (word >> (MOVE_BITS * (index % MOVES_PER_WORD))) & MOVE_MASK;
}

/** The first `count` moves that are packed in `words`. */
export function unpackMoves(words: Int32Array, count: number): number[] {
  return Array.from({ length: count }, (_, index) => unpackMove(words, index));
}

/** The cells that the blank goes through as it makes `moves`, `start` included. */
export function cellsAlong(cols: number, start: number, moves: readonly number[]): number[] {
  const steps = stepsOf(cols);
  const cells = [start];
  moves.forEach((move, i) => cells.push(cells[i] + steps[move]));
  return cells;
}

/** The letters of the moves that take the blank through `cells`, the first of which it is on. */
export function movesThrough(cols: number, cells: readonly number[]): string {
  const steps = stepsOf(cols);
  const letters = new Uint8Array(cells.length - 1);
  for (let i = 1; i < cells.length; i++) {
    const move = steps.indexOf(cells[i] - cells[i - 1]);
    letters[i - 1] = MOVES.charCodeAt(move);
  }
  return new TextDecoder().decode(letters);
}
