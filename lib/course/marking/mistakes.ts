/**
 * Which mistakes a class makes.
 *
 * @module
 */
import type { Exercise } from "../exercise.ts";
import { firstLine } from "../workspace/wording.ts";
import { answersTo, type Given } from "./given.ts";
import type { MarkedClass } from "./marks.ts";

/** The students who made the same mistake in an exercise. */
export interface CommonMistake {
  readonly members: readonly Given[];
  /** The shortest answer, among those with a film if there are any. */
  readonly example: Given;
}

/** An exercise that some students failed. */
export interface Trouble {
  readonly exercise: Exercise;
  readonly failures: number;
  /** The commonest first. */
  readonly mistakes: readonly CommonMistake[];
}

/** What differs between two tellings of one symptom: quoted code, texts, lists and numbers. */
const PARTICULARS = /`[^`]*`|"[^"]*"|«[^»]*»|\[.*\]|-?\d+(?:[.,\s]\d+)*/g;

function kindOf({ answer }: Given): string {
  return answer.diagnosis ?? firstLine(answer.message).replace(PARTICULARS, "…");
}

function exampleAmong(members: readonly Given[]): Given {
  const filmed = members.filter(({ answer }) => answer.film !== undefined);
  const lengthOf = ({ answer }: Given): number => answer.code?.trim().length ?? Infinity;
  const candidates = filmed.length > 0 ? filmed : members;
  return candidates.reduce((best, one) => lengthOf(one) < lengthOf(best) ? one : best);
}

function mistakesAmong(failed: readonly Given[]): CommonMistake[] {
  const groups = [...Map.groupBy(failed, kindOf).values()];
  groups.sort((a, b) => b.length - a.length);
  return groups.map((members) => ({ members, example: exampleAmong(members) }));
}

/** The exercises that were failed, the most failed first, each with its mistakes. */
export function troublesOf(marked: MarkedClass): Trouble[] {
  const troubles: Trouble[] = [];
  for (const [i, exercise] of marked.exercises.entries()) {
    const failed = answersTo(marked, i).filter(({ answer }) => answer.status === "failed");
    if (failed.length === 0) continue;
    troubles.push({ exercise, failures: failed.length, mistakes: mistakesAmong(failed) });
  }
  return troubles.sort((a, b) => b.failures - a.failures);
}
