/**
 * Finds a board at a given distance from the goal, where there are too many to list, by hill
 * climbing: first on the estimate, which is cheap, then on the proved distance. Effort is
 * counted in positions and never in seconds, so a seed gives the same board on every machine.
 *
 * @module
 */
import { type Random, shuffle } from "../random.ts";
import { finish } from "../work.ts";
import type { Board } from "./board.ts";
import { prove } from "./engine/optimal/prove.ts";
import { canonical } from "./engine/symmetry.ts";
import { fitsTables16, SMALL_PATTERN_SIZE, smallTables } from "./engine/up_to_16/tables.ts";
import { Heuristic } from "./heuristic.ts";
import { type Level, oneMoveFrom, packed, unpacked } from "./levels.ts";
import { cellsByTile, problemOf } from "./problem.ts";
import { newRecord, type SearchRecord } from "./record.ts";

/** A walk keeps, at each step, as many boards as this many tiles make, within these limits. */
const MAX_WALK_TILES = 10_000;
const NARROWEST_WALK = 4;
const WIDEST_WALK = 200;
/** How many positions the proofs for one board may explore, and the least that one counts for. */
const BUDGET = 165_000_000;
const LEAST_COST = 15_000;

/** A board at `distance` moves from `goal`, or else the farthest that could be proved. */
export function climb(
  goal: Board,
  distance: number,
  random: Random,
): { board: Board; distance: number } {
  const walked = walkAway(goal, distance, random);
  const needsProofs = walked.distance < distance && fitsTables16(goal);
  const level = needsProofs ? climbByProofs(goal, distance, walked) : walked;
  return { board: unpacked(level.boards[0], goal), distance: level.distance };
}

/**
 * Random walks on which every move raises the estimate. The way back is a solution, and the
 * estimate shows that none is shorter.
 */
function walkAway(goal: Board, distance: number, random: Random): Level {
  const problem = problemOf(goal, goal);
  const heuristic = new Heuristic(problem);
  const homes = cellsByTile(goal.tiles);
  const estimate = (board: string): number =>
    heuristic.estimate(problem.tiles.map((_, cell) => homes[board.charCodeAt(cell)]));
  const affordable = Math.floor(MAX_WALK_TILES / goal.tiles.length);
  const width = Math.max(NARROWEST_WALK, Math.min(WIDEST_WALK, affordable));

  let boards = [packed(goal)];
  for (let reached = 0; reached < distance; reached++) {
    const around = new Set(boards.flatMap((board) => oneMoveFrom(board, goal)));
    const farther = [...around].filter((board) => estimate(board) > reached);
    if (farther.length === 0) return { distance: reached, boards };
    boards = shuffle(farther, random).slice(0, width);
  }
  return { distance, boards };
}

/** Goes on from `start`: solves the neighbours of the farthest board that is yet to be tried. */
function climbByProofs(goal: Board, distance: number, start: Level): Level {
  const seen = new Set(start.boards);
  /** The boards yet to be tried, by their distance. */
  const waiting: string[][] = Array.from({ length: distance }, () => []);
  waiting[start.distance].push(...start.boards);
  let best = start;
  let budget = BUDGET;
  for (;;) {
    const board = waiting.findLast((boards) => boards.length > 0)?.pop();
    if (board === undefined) return best;
    for (const next of oneMoveFrom(board, goal)) {
      if (seen.has(next)) continue;
      seen.add(next);
      const { moves, generated } = solveWithin(unpacked(next, goal), goal, budget);
      budget -= Math.max(generated, LEAST_COST);
      if (moves === null) return best;
      if (moves.length > best.distance) best = { distance: moves.length, boards: [next] };
      if (moves.length === distance) return best;
      waiting[moves.length].push(next);
    }
  }
}

/** Looks for a shortest solution, among at most about `budget` positions. */
function solveWithin(board: Board, goal: Board, budget: number): SearchRecord {
  const problem = problemOf(board, goal);
  const tables = finish(smallTables(canonical(problem), SMALL_PATTERN_SIZE));
  const record = newRecord();
  for (const _pause of prove(problem, record, tables)) {
    if (record.generated >= budget) break;
  }
  return record;
}
