/**
 * Which exercises count, when the teacher does not say. The whole class has the same.
 *
 * @module
 */
import { BUILT_IN } from "../course.ts";
import type { MarkedStudent } from "./marks.ts";

/** The names of the exercises to which a student gave an answer, in code or in words. */
export function attemptedBy({ answers }: MarkedStudent): string[] {
  const given = answers.filter(({ status, words }) =>
    words || !["todo", "missing"].includes(status)
  );
  return given.map(({ exercise }) => exercise.name);
}

/** What a hand-in says was set. A clone lists the whole course, which says nothing. */
export function listOf({ exercisesSet = [] }: MarkedStudent): readonly string[] {
  return BUILT_IN.every(({ name }) => exercisesSet.includes(name)) ? [] : exercisesSet;
}

/**
 * The list that most hand-ins carry. A student can edit theirs, so a list that is alone or in a tie
 * takes nothing away: then all that is listed or attempted counts.
 */
export function exercisesThatCount(students: readonly MarkedStudent[]): string[] {
  const lists = students.map(listOf).filter((list) => list.length > 0);
  const groups = [...Map.groupBy(lists, (list) => list.toSorted().join()).values()];
  const [commonest = [], next = []] = groups.sort((a, b) => b.length - a.length);
  if (commonest.length > Math.max(1, next.length)) return [...commonest[0]];
  return [...new Set([...lists.flat(), ...students.flatMap(attemptedBy)])];
}
