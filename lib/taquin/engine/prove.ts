/**
 * IDA* on pattern tables: one bounded search after another, each allowing two more moves.
 *
 * @module
 */
import type { Work } from "../../work.ts";
import { type Counts, type Findings, offer, type Scramble } from "../scramble.ts";
import { type Iteration, lead, newIteration } from "../threads/iteration.ts";
import { type BoundedSearch, boundedSearch } from "./bounded.ts";
import { movesThrough, moveTiles, turn } from "./frame.ts";
import { listPrefixes } from "./prefixes.ts";
import type { SearchTables } from "./tables.ts";

/** All the solutions of a board have the same parity. */
const BOUND_STEP = 2;
/** An iteration is cut into one prefix for so many nodes of the one before, within these limits. */
const NODES_PER_PREFIX = 2000;
const MIN_PREFIXES = 32;
const MAX_PREFIXES = 20_000;

/** Threads that hold the same tables, and may take part in a proof. */
export interface Helpers {
  /** Lets them know of an iteration. */
  invite(iteration: Iteration): void;
}

/** Searches until it has a shortest solution, and raises the lower bound on its way. */
export function* prove(
  scramble: Scramble,
  findings: Findings,
  tables: SearchTables,
  helpers?: Helpers,
): Work<void> {
  const frame = turn(scramble);
  const board = moveTiles(scramble.tiles, frame.cells);
  const search = boundedSearch(tables, board);
  let bound = Math.max(search.estimate, findings.lowerBound);
  let nodes = 0;

  /** The search within the present bound: in one piece, unless it is long enough to share. */
  function iterate(): Generator<void, void> {
    const wanted = Math.min(nodes / NODES_PER_PREFIX, MAX_PREFIXES);
    if (helpers === undefined || wanted < MIN_PREFIXES) return searchWhole(search, bound, findings);
    const prefixes = listPrefixes(frame, board.indexOf(frame.home), { wanted, maxLength: bound });
    const iteration = newIteration(board, bound, prefixes);
    helpers.invite(iteration);
    return lead(iteration, search, findings);
  }

  while (search.solution === null) {
    findings.lowerBound = bound;
    const pauses = iterate();
    nodes = 0;
    // Another search may add to the findings during a pause.
    let before = findings.generated;
    for (const _pause of pauses) {
      nodes += findings.generated - before;
      yield { stage: "search", lowerBound: bound };
      before = findings.generated;
    }
    nodes += findings.generated - before;
    bound += BOUND_STEP;
  }
  const visited = search.solution.map((cell) => frame.cells.indexOf(cell));
  offer(findings, movesThrough(scramble, visited));
}

function* searchWhole(search: BoundedSearch, bound: number, counts: Counts): Generator<void, void> {
  search.begin(bound, []);
  yield;
  while (search.advance(counts)) yield;
}
