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
import { isAsInReference, OMISSIONS, TRANSPLANTS } from "./transplants.ts";
import { VALUES } from "./values.ts";

/** The rows that name a wrong idea. */
export const HABITS = [...PYTHON_HABITS, ...C_HABITS, ...FLOW, ...VALUES, ...SIZES];
const EDITS = [...MUTATIONS, ...SLIPS, ...PLACES, ...TRANSPLANTS];

/** All the rows, in the order in which they are tried. */
export const TABLE: readonly Rewrite[] = [...HABITS, ...EDITS, ...OMISSIONS, ...TERMS];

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

/** Each change that these rows propose. A habit, or a bound, is also put right everywhere at once. */
function* guessesOf(rows: Rewrite[], nodes: Node[], facts: Facts): Iterable<Proposal[]> {
  for (const row of rows) {
    const proposals = proposalsOf(row, nodes, facts);
    yield* proposals.map((proposal) => [proposal]);
    const isHabit = HABITS.includes(row);
    if (proposals.length === 0 || !(isHabit || row === MUTATIONS[0])) continue;
    const first = proposals[0].node;
    const alike = first.root().code().slice(1).filter(({ word }) => isHabit || word === first.word);
    const everywhere = alike.flatMap((node) => proposalsOf(row, [node], facts).slice(0, 1));
    if (everywhere.length > 1) yield everywhere;
  }
}

/** What to try at these nodes: the habits, then the changes to a suspect's line, then the others. */
export function* guessesAt(nodes: Node[], facts: Facts, suspect?: Node): Iterable<Proposal[]> {
  const isSuspect = (node: Node): boolean => node.line === suspect?.line;
  yield* guessesOf(HABITS, nodes, facts);
  yield* guessesOf([...EDITS, ...TERMS], nodes.filter(isSuspect), facts);
  yield* guessesOf(EDITS, nodes.filter((node) => !isSuspect(node)), facts);
  yield* guessesOf([...OMISSIONS, ...TERMS], nodes, facts);
}

/** Where a change that works may yet be outdone by another, if anywhere. */
export function rivalsOf(
  { row, node }: Proposal,
  facts: Facts,
): ((other: Node) => boolean) | undefined {
  // A smaller change would say more than a whole new value.
  if (row.diagnosis === "wrong-value") return (other) => node.contains(other);
  // To shift a test that the reference has too may only make up for an earlier fault.
  const isShift = row.diagnosis === "off-by-one" &&
    isAsInReference(row.subject?.(node) ?? node, facts);
  return isShift ? (other) => other.start < node.start : undefined;
}
