/**
 * IDA* (Korf, 1985): a depth-first search that turns back as soon as the moves made plus the
 * estimate exceed a bound, run again with a higher bound until it succeeds. It keeps only the path
 * that it is on.
 *
 * Invariant: no solution is shorter than the bound, so the first one found is a shortest.
 *
 * @module
 */
import type { Work } from "../work.ts";
import { MOVES, neighbour } from "./board.ts";
import { Heuristic } from "./heuristic.ts";
import { LENGTH_STEP } from "./moves.ts";
import type { Problem } from "./problem.ts";
import { offerSolution, type SearchRecord } from "./record.ts";

const NODES_BETWEEN_PAUSES = 4096;
const NO_MOVE_YET = -1;
const NO_CELL = -1;

/** One position on the way from the start. */
interface Step {
  readonly blank: number;
  readonly estimate: number;
  /** The move last tried from here. */
  move: number;
}

/** Searches until it has a shortest solution, and raises the lower bound on its way. */
export function* idastar(problem: Problem, record: SearchRecord): Work<void> {
  const heuristic = new Heuristic(problem);
  const tiles = problem.tiles.slice();
  const start = { blank: tiles.indexOf(problem.home), estimate: heuristic.estimate(tiles) };
  if (start.estimate === 0) return offerSolution(record, "");
  const path: Step[] = [];

  /** Searches on, up to the next pause or the end of the iteration. True if it is at the goal. */
  function advance(bound: number): boolean {
    while (path.length > 0) {
      const here = path[path.length - 1];
      const cameFrom = path.length > 1 ? path[path.length - 2].blank : NO_CELL;
      here.move++;
      if (here.move === MOVES.length) {
        // Every move has been tried: undo the one that led here.
        path.pop();
        if (cameFrom !== NO_CELL) swap(tiles, cameFrom, here.blank);
        continue;
      }
      const blank = neighbour(problem, here.blank, here.move);
      if (blank < 0 || blank === cameFrom) continue;
      const estimate = here.estimate + heuristic.slide(tiles, blank, here.blank);
      record.generated++;
      if (estimate === 0) return true;
      if (path.length + estimate > bound) {
        // Too far: undo the move.
        swap(tiles, here.blank, blank);
      } else {
        path.push({ blank, estimate, move: NO_MOVE_YET });
        record.expanded++;
      }
      if (record.generated % NODES_BETWEEN_PAUSES === 0) break;
    }
    return false;
  }

  for (let bound = start.estimate;; bound += LENGTH_STEP) {
    record.lowerBound = bound;
    record.expanded++;
    path.push({ blank: start.blank, estimate: start.estimate, move: NO_MOVE_YET });
    while (path.length > 0) {
      if (advance(bound)) return offerSolution(record, lettersOf(path));
      if (path.length > 0) yield { stage: "search", lowerBound: bound };
    }
  }
}

function swap(tiles: Uint16Array, a: number, b: number): void {
  const tile = tiles[a];
  tiles[a] = tiles[b];
  tiles[b] = tile;
}

function lettersOf(path: readonly Step[]): string {
  return path.map((step) => MOVES[step.move]).join("");
}
