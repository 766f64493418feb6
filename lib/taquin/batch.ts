/**
 * Several different boards: shuffled, unsolvable, or at a given distance from their goal.
 *
 * @module
 */
import { drawDifferent, seedOfDraw } from "../different.ts";
import { InputError, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import { type Seed, SeededRandom, shuffle } from "../random.ts";
import type { Board } from "./board.ts";
import { climb } from "./climb.ts";
import { factorial } from "./engine/patterns/permutations.ts";
import { generateBoard, withOtherParity } from "./goal.ts";
import { levelAt, unpacked } from "./levels.ts";

const MAX_MOVES = 1000;
/** How many climbs in a row may end on a board that was already found. */
const PATIENCE = 20;
/** The published distances of the farthest boards, for a goal whose blank is in a corner. */
const FARTHEST: Readonly<Record<string, number>> = { "3×4": 53, "4×3": 53, "4×4": 80 };

/** How many boards, and for which goal. A longer batch starts with the boards of a shorter one. */
export interface BoardBatch {
  readonly goal: Board;
  readonly count: number;
  readonly seed: Seed;
}

/** Different boards that can reach the goal. The first is the one that `generateBoard` gives. */
export function shuffledBoards({ goal, count, seed }: BoardBatch): Board[] {
  // Half of the orders of the tiles can reach the goal.
  const existing = factorial(goal.tiles.length) / 2;
  if (count > existing) throw tooFew(goal, existing);
  const { rows, cols } = goal;
  return drawDifferent({
    count,
    patience: Infinity,
    draw: (number) => generateBoard({ rows, cols, goal, seed: seedOfDraw(seed, number) }),
    keyOf: String,
  });
}

/** Different boards that cannot reach the goal. */
export function unsolvableBoards(batch: BoardBatch): Board[] {
  return shuffledBoards(batch).map(withOtherParity);
}

/** Different boards whose shortest solution has exactly `moves` moves. */
export function boardsAtDistance(batch: BoardBatch, moves: number): Board[] {
  const { goal, count, seed } = batch;
  wholeNumber(say("the number of moves", "le nombre de coups"), moves, [0, MAX_MOVES]);
  const farthest = hasCornerBlank(goal) ? FARTHEST[shapeOf(goal)] : undefined;
  if (farthest !== undefined && moves > farthest) throw tooFar(goal, moves, farthest);
  const level = levelAt(goal, moves);
  if (level === undefined) return climbedBoards(batch, moves);
  if (level.distance < moves) throw tooFar(goal, moves, level.distance);
  if (level.boards.length < count) throw tooFew(goal, level.boards.length, moves);
  const chosen = shuffle(level.boards, new SeededRandom(seed)).slice(0, count);
  return chosen.map((board) => unpacked(board, goal));
}

function climbedBoards({ goal, count, seed }: BoardBatch, moves: number): Board[] {
  const draw = (number: number): Board => {
    const random = new SeededRandom(seedOfDraw(seed, number));
    const top = climb(goal, moves, random);
    if (top.distance === moves) return top.board;
    throw new InputError(
      say(
        `the search for board ${number + 1} proved ${top.distance} moves, and not ${moves}: ` +
          "ask for fewer moves, or try another seed",
        `la recherche du taquin ${number + 1} a prouvé ${top.distance} coups, et non ${moves} : ` +
          "demandez moins de coups, ou changez de graine",
      ),
    );
  };
  const boards = drawDifferent({ count, patience: PATIENCE, draw, keyOf: String });
  if (boards.length === count) return boards;
  throw new InputError(
    say(
      `only ${boards.length} different board(s) at ${moves} moves were found: ask for fewer`,
      `seulement ${boards.length} taquin(s) différent(s) trouvé(s) à ${moves} coups : demandez-en moins`,
    ),
  );
}

function shapeOf({ rows, cols }: Board): string {
  return `${rows}×${cols}`;
}

function hasCornerBlank({ tiles, cols }: Board): boolean {
  const corners = [0, cols - 1, tiles.length - cols, tiles.length - 1];
  return corners.includes(tiles.indexOf(0));
}

function tooFar(goal: Board, moves: number, farthest: number): InputError {
  const shape = shapeOf(goal);
  return new InputError(
    say(
      `no ${shape} board is ${moves} moves from this goal: the farthest is at ${farthest}`,
      `aucun taquin ${shape} n’est à ${moves} coups de ce but : le plus éloigné est à ${farthest}`,
    ),
  );
}

function tooFew(goal: Board, existing: number, moves?: number): InputError {
  const shape = shapeOf(goal);
  const which = moves === undefined
    ? say("of this kind", "de cette sorte")
    : say(`at ${moves} move(s) from the goal`, `à ${moves} coup(s) du but`);
  return new InputError(
    say(
      `only ${existing} different ${shape} board(s) exist ${which}: ask for fewer`,
      `il n’existe que ${existing} taquin(s) ${shape} ${which} : demandez-en moins`,
    ),
  );
}
