/**
 * Which mistakes a class makes.
 *
 * @module
 */
import type { Exercise } from "../exercise.ts";
import { answersTo, type Given } from "./given.ts";
import type { MarkedClass } from "./marks.ts";

/** The students who made one mistake in one exercise. */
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
  return answer.diagnosis ?? answer.message.split("\n")[0].replace(PARTICULARS, "…");
}

function exampleAmong(members: readonly Given[]): Given {
  const filmed = members.filter(({ answer }) => answer.film !== undefined);
  const lengthOf = ({ answer }: Given): number => answer.code?.trim().length ?? Infinity;
  const candidates = filmed.length > 0 ? filmed : members;
  return candidates.reduce((best, one) => lengthOf(one) < lengthOf(best) ? one : best);
}

/** The exercises that were failed, the most failed first, each with its mistakes. */
export function troublesOf(marked: MarkedClass): Trouble[] {
  const troubles = marked.exercises.map((exercise, i) => {
    const failed = answersTo(marked, i)
      .filter(({ answer }) => answer.status === "failed");
    const mistakes = [...Map.groupBy(failed, kindOf).values()]
      .map((members) => ({ members, example: exampleAmong(members) }))
      .sort((a, b) => b.members.length - a.members.length);
    return { exercise, failures: failed.length, mistakes };
  });
  return troubles.filter(({ failures }) => failures > 0).sort((a, b) => b.failures - a.failures);
}
