/**
 * IDA* (Korf, 1985) on pattern databases: one bounded search after another, each allowing two more
 * moves. Invariant: no solution is shorter than the bound, so the first one found is a shortest.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import { LENGTH_STEP } from "../../moves.ts";
import type { Problem } from "../../problem.ts";
import { type Counts, offerSolution, type SearchRecord } from "../../record.ts";
import { type Iteration, lead, newIteration } from "../../threads/iteration.ts";
import { canonical, moveTiles, originalMoves } from "../symmetry.ts";
import type { BoundedSearch } from "./bounded_search.ts";
import { listPrefixes } from "./prefixes.ts";
import { boundedSearch, type SearchTables } from "./search_tables.ts";

/** An iteration is cut into one prefix for so many nodes of the one before, within these limits. */
const NODES_PER_PREFIX = 2000;
const MIN_PREFIXES = 32;
const MAX_PREFIXES = 20_000;

/** Threads that hold the same tables, and may take part in a proof. */
export interface Workers {
  /** Lets them know of an iteration. */
  shareIteration(iteration: Iteration): void;
}

/** Searches until it has a shortest solution, and raises the lower bound on its way. */
export function* prove(
  problem: Problem,
  record: SearchRecord,
  tables: SearchTables,
  workers?: Workers,
): Work<void> {
  const orientation = canonical(problem);
  const board = moveTiles(problem.tiles, orientation.cells);
  const search = boundedSearch(tables, board);
  let bound = Math.max(search.estimate, record.lowerBound);
  /** The nodes of the last iteration. */
  let nodes = 0;

  /** The search within the present bound: in one piece, unless it is long enough to share. */
  function iterate(): Generator<void, void> {
    const wanted = Math.min(nodes / NODES_PER_PREFIX, MAX_PREFIXES);
    if (workers === undefined || wanted < MIN_PREFIXES) return searchWhole(search, bound, record);
    const blank = board.indexOf(orientation.home);
    const prefixes = listPrefixes(orientation, blank, { wanted, maxLength: bound });
    const iteration = newIteration(board, bound, prefixes);
    workers.shareIteration(iteration);
    return lead(iteration, search, record);
  }

  while (search.solution === null) {
    record.lowerBound = bound;
    const pauses = iterate();
    nodes = 0;
    // Another search may add to the record during a pause.
    let before = record.generated;
    for (const _pause of pauses) {
      nodes += record.generated - before;
      yield { stage: "search", lowerBound: bound };
      before = record.generated;
    }
    nodes += record.generated - before;
    bound += LENGTH_STEP;
  }
  // A solution over the last bound is a shortest too, since that bound allowed none.
  const moves = originalMoves(problem, orientation, search.solution);
  record.lowerBound = moves.length;
  offerSolution(record, moves);
}

function* searchWhole(search: BoundedSearch, bound: number, counts: Counts): Generator<void, void> {
  search.begin(bound, []);
  yield;
  while (search.advance(counts)) yield;
}
