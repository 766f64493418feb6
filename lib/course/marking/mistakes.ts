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
  /** What each of them was told, with `…` for the details that differ. */
  readonly headline: string;
  /** The shortest answer, among those with a film if there are any. */
  readonly example: Given;
}

/** An exercise that some students failed. */
export interface Trouble {
  readonly exercise: Exercise;
  readonly failures: number;
  /** Those with a known cause, the commonest first. */
  readonly mistakes: readonly CommonMistake[];
  /** The others. One symptom may have many causes, so only the very same code goes together. */
  readonly unexplained: readonly CommonMistake[];
}

/** What may differ between two tellings of one cause: quoted code, texts, lists and numbers. */
const DETAIL = /(`[^`]*`|"[^"]*"|«[^»]*»|\[.*\]|-?\d+(?:[.,\s]\d+)*)/g;

function kindOf({ answer: { diagnosis, message, code } }: Given): string {
  const sentence = firstLine(message);
  return diagnosis === null ? sentence + code : diagnosis + sentence.replace(DETAIL, "…");
}

function headlineOf(members: readonly Given[]): string {
  const [first, ...others] = members.map(({ answer }) => firstLine(answer.message).split(DETAIL));
  return first.map((part, i) => others.every((other) => other[i] === part) ? part : "…").join("");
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
  return groups.map((members) => {
    return { members, headline: headlineOf(members), example: exampleAmong(members) };
  });
}

/** The exercises that were failed, the most failed first, each with its mistakes. */
export function troublesOf(marked: MarkedClass): Trouble[] {
  const troubles: Trouble[] = [];
  for (const [i, exercise] of marked.exercises.entries()) {
    const failed = answersTo(marked, i).filter(({ answer }) => answer.status === "failed");
    if (failed.length === 0) continue;
    const mistakes = mistakesAmong(failed.filter(({ answer }) => answer.diagnosis !== null));
    const unexplained = mistakesAmong(failed.filter(({ answer }) => answer.diagnosis === null));
    troubles.push({ exercise, failures: failed.length, mistakes, unexplained });
  }
  return troubles.sort((a, b) => b.failures - a.failures);
}
