/**
 * Finds a board at a given distance from the goal, where there are too many to list. Effort is
 * counted in positions and never in seconds, so a seed gives the same board on every machine.
 *
 * @module
 */
import { type Random, shuffle } from "../random.ts";
import { finish } from "../work.ts";
import type { Board } from "./board.ts";
import { MAX_TABLE_CELLS, turn } from "./engine/frame.ts";
import { keptTables } from "./engine/patterns.ts";
import { prove } from "./engine/prove.ts";
import { Estimator } from "./estimate.ts";
import { oneMoveFrom, packed, type Ring, unpacked } from "./rings.ts";
import { type Findings, scrambleOf } from "./scramble.ts";

/** A walk keeps at most this many boards at each step, and at most this many tiles. */
const WIDEST_WALK = 200;
const MAX_WALK_TILES = 10_000;
const NARROWEST_WALK = 4;
/** The positions that the proofs for one board may explore, and the least that a proof counts for. */
const BUDGET = 150_000_000;
const LEAST_COST = 15_000;
const PATTERN_SIZE = 6;

/** A board at `distance` moves from `goal`, or else the farthest that could be proved. */
export function climb(
  goal: Board,
  distance: number,
  random: Random,
): { board: Board; distance: number } {
  const walked = walkAway(goal, distance, random);
  const needsProofs = walked.distance < distance && goal.tiles.length <= MAX_TABLE_CELLS;
  const ring = needsProofs ? climbByProofs(goal, distance, walked) : walked;
  return { board: unpacked(ring.boards[0], goal), distance: ring.distance };
}

/**
 * Random walks on which every move raises the estimate. The way back is a solution, and the
 * estimate shows that none is shorter.
 */
function walkAway(goal: Board, distance: number, random: Random): Ring {
  const scramble = scrambleOf(goal, goal);
  const estimator = new Estimator(scramble);
  const homes = new Uint16Array(goal.tiles.length);
  goal.tiles.forEach((tile, cell) => homes[tile] = cell);
  const estimate = (board: string): number =>
    estimator.estimate(scramble.tiles.map((_, cell) => homes[board.charCodeAt(cell)]));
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
function climbByProofs(goal: Board, distance: number, start: Ring): Ring {
  const seen = new Set(start.boards);
  const waiting: string[][] = Array.from({ length: distance }, () => []);
  waiting[start.distance].push(...start.boards);
  let best = start;
  let budget = BUDGET;
  while (waiting.some(({ length }) => length > 0)) {
    const board = waiting.findLast(({ length }) => length > 0)!.pop()!;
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
  return best;
}

/** Looks for a shortest solution, among at most about `budget` positions. */
function solveWithin(board: Board, goal: Board, budget: number): Findings {
  const scramble = scrambleOf(board, goal);
  const tables = finish(keptTables(turn(scramble), PATTERN_SIZE));
  const findings: Findings = { moves: null, lowerBound: 0, expanded: 0, generated: 0 };
  for (const _pause of prove(scramble, findings, tables)) {
    if (findings.generated >= budget) break;
  }
  return findings;
}
