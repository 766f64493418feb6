/**
 * The table of rewrites. The rows that name a wrong idea come first; then those that only say what
 * kind of change is needed, from the smallest change to the boldest.
 *
 * @module
 */
import type { Change } from "../../../runner/compile/changes.ts";
import type { Node } from "../../../typescript/tree.ts";
import { C_HABITS } from "./c_habits.ts";
import { FLOW } from "./flow.ts";
import { MUTATIONS } from "./mutations.ts";
import { PLACES } from "./places.ts";
import { PYTHON_HABITS } from "./python_habits.ts";
import { type Facts, put, type Rewrite } from "./rewrite.ts";
import { SIZES, SLIPS, TERMS } from "./slips.ts";
import { TRANSPLANTS } from "./transplants.ts";
import { VALUES } from "./values.ts";

/** The rows that name a wrong idea. */
export const HABITS: readonly Rewrite[] = [
  ...PYTHON_HABITS,
  ...C_HABITS,
  ...FLOW,
  ...VALUES,
  ...SIZES,
];

/** All the rows, in the order in which they are tried. */
export const TABLE: readonly Rewrite[] = [
  ...HABITS,
  ...MUTATIONS,
  ...SLIPS,
  ...PLACES,
  ...TRANSPLANTS,
  ...TERMS,
];

/** A change that a row proposes at a node. */
export interface Proposal {
  readonly row: Rewrite;
  readonly node: Node;
  readonly change: Change;
}

/** What a row proposes at these nodes. */
export function proposalsOf(row: Rewrite, nodes: readonly Node[], facts: Facts): Proposal[] {
  const { rank = (): number => 0 } = row;
  const matching = nodes.filter((node) => row.matches(node, facts));
  return matching.sort((a, b) => rank(a) - rank(b)).flatMap((node) => {
    const fixes = row.fixes?.(node, facts) ?? [];
    return fixes.map((fix) => ({ row, node, change: "code" in fix ? [put(node, fix)] : fix }));
  });
}
