/**
 * Building the small tables takes as long as millions of nodes, and an easy board needs far fewer.
 * So proofs do without them, until those of a geometry have together made enough nodes. Nothing is
 * timed: a busy machine takes the same decisions as an idle one. Short of that many nodes, a board
 * gets the same result whatever was solved before it, even if the tables are there.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import { idastar } from "../../idastar.ts";
import type { Problem } from "../../problem.ts";
import type { SearchRecord } from "../../record.ts";
import { factorial } from "../patterns/permutations.ts";
import { canonical } from "../symmetry.ts";
import { SMALL_PATTERN_SIZE } from "./tables.ts";

/** A proof that goes past this bound will probably need the tables anyway. */
const EASY_MOVES = 30;

/** The nodes made without tables, by geometry. */
const spent = new Map<string, number>();

/** Searches until the board is solved, or the small tables are worth building. */
export function* proveBeforeTables(problem: Problem, record: SearchRecord): Work<void> {
  const { rows, cols, home } = canonical(problem);
  const key = `${rows} ${cols} ${home}`;
  // The tables cost about one node for each way to place the tiles of a pattern.
  const cost = factorial(rows * cols) / factorial(rows * cols - SMALL_PATTERN_SIZE);
  if ((spent.get(key) ?? 0) >= cost) return;
  let before = record.generated;
  for (const progress of idastar(problem, record)) {
    const nodes = (spent.get(key) ?? 0) + record.generated - before;
    spent.set(key, nodes);
    if (nodes >= cost || record.lowerBound > EASY_MOVES) return;
    yield progress;
    before = record.generated;
  }
}
