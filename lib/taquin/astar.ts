/**
 * A* (Hart, Nilsson and Raphael, 1968): always expands a board whose total, the moves made plus the
 * estimate, is the least. It keeps every board that it sees: memory is its limit.
 *
 * Invariant: the estimate changes by one with each move, so a total stays or rises by two. A board
 * is therefore first expanded by a shortest way, and two lists do a priority queue's job.
 *
 * @module
 */
import type { Work } from "../work.ts";
import { MOVES, neighbour } from "./board.ts";
import { Heuristic } from "./heuristic.ts";
import { LENGTH_STEP } from "./moves.ts";
import type { Problem } from "./problem.ts";
import { offerSolution, type SearchRecord } from "./record.ts";

const EXPANSIONS_BETWEEN_PAUSES = 64;

interface Node {
  /** The tiles, one character each, so that a board can be a key of a set. */
  readonly key: string;
  readonly moves: string;
}

/** Searches until it has a shortest solution, and raises the lower bound on its way. */
export function* astar(problem: Problem, record: SearchRecord): Work<void> {
  const heuristic = new Heuristic(problem);
  const tiles = problem.tiles.slice();
  const expanded = new Set<string>();
  // The frontier: the nodes that have the present total, and those that have two more.
  let now: Node[] = [{ key: String.fromCharCode(...tiles), moves: "" }];
  let later: Node[] = [];

  function expand(node: Node): void {
    for (let cell = 0; cell < tiles.length; cell++) tiles[cell] = node.key.charCodeAt(cell);
    const blank = tiles.indexOf(problem.home);
    for (let move = 0; move < MOVES.length; move++) {
      const next = neighbour(problem, blank, move);
      if (next < 0) continue;
      const change = heuristic.slide(tiles, next, blank);
      const key = String.fromCharCode(...tiles);
      heuristic.slide(tiles, blank, next);
      if (expanded.has(key)) continue;
      const list = change < 0 ? now : later;
      list.push({ key, moves: node.moves + MOVES[move] });
      record.generated++;
    }
  }

  for (let total = heuristic.estimate(tiles);; total += LENGTH_STEP) {
    record.lowerBound = total;
    while (now.length > 0) {
      const node = now.pop()!;
      // The estimate is 0 at the goal alone.
      if (node.moves.length === total) return offerSolution(record, node.moves);
      if (expanded.has(node.key)) continue;
      expanded.add(node.key);
      expand(node);
      record.expanded++;
      if (record.expanded % EXPANSIONS_BETWEEN_PAUSES === 0) {
        yield { stage: "search", lowerBound: total };
      }
    }
    now = later;
    later = [];
  }
}
