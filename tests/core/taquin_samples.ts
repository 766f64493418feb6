// Random goals and boards, for the tests of the taquin's engines.
import { type SeededRandom, shuffle } from "../../lib/random.ts";
import { type Board, MOVES, neighbour, type Shape } from "../../lib/taquin/board.ts";
import { opposite } from "../../lib/taquin/moves.ts";
import { boardOf, range } from "../support/oracles.ts";

/** A goal with its tiles, and its blank, anywhere. */
export function randomGoal({ rows, cols }: Shape, random: SeededRandom) {
  return boardOf(shuffle(range(rows * cols), random), cols);
}

/** The board after `length` random moves, which may undo each other unless `turnsBack` is false. */
export function randomWalk(
  board: Board,
  length: number,
  random: SeededRandom,
  { turnsBack = true } = {},
) {
  let blank = board.tiles.indexOf(0);
  let banned: number | undefined;
  let moves = "";
  while (moves.length < length) {
    const move = random.int(MOVES.length);
    const next = neighbour(board, blank, move);
    if (next < 0 || move === banned) continue;
    if (!turnsBack) banned = opposite(move);
    blank = next;
    moves += MOVES[move];
  }
  return board.play(moves);
}
