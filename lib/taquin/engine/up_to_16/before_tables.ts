/**
 * Building the small tables takes as long as millions of nodes, and an easy board needs far fewer.
 * So proofs do without them, until those of a geometry have together made enough nodes. Nothing is
 * timed: a busy machine takes the same decisions as an idle one.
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

/** Up to this bound, a proof may spend all that the tables would cost: it seldom needs a tenth. */
const EASY_MOVES = 30;
/** A longer proof will probably need them anyway, so it stops at this share of their cost. */
const SHARE_IF_LONGER = 1 / 16;

/** The nodes made without tables, by geometry. Infinite once the tables have been called for. */
const spent = new Map<string, number>();

/** Searches until the board is solved, or the small tables are worth building. */
export function* proveBeforeTables(problem: Problem, record: SearchRecord): Work<void> {
  const { rows, cols, home } = canonical(problem);
  const key = `${rows} ${cols} ${home}`;
  if (spent.get(key) === Infinity) return;
  // The tables cost about one node for each way to place the tiles of a pattern.
  const cost = factorial(rows * cols) / factorial(rows * cols - SMALL_PATTERN_SIZE);
  let before = record.generated;
  for (const progress of idastar(problem, record)) {
    const nodes = (spent.get(key) ?? 0) + record.generated - before;
    const allowed = record.lowerBound <= EASY_MOVES ? cost : cost * SHARE_IF_LONGER;
    spent.set(key, nodes < allowed ? nodes : Infinity);
    if (nodes >= allowed) return;
    yield progress;
    before = record.generated;
  }
}
