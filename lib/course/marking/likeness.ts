/**
 * Answers that are identical but for names and layout, beyond what chance explains.
 *
 * @module
 */
import { say } from "../../language.ts";
import type { Exercise } from "../exercise.ts";
import { answersTo, type Given } from "./given.ts";
import type { MarkedClass, MarkedStudent } from "./marks.ts";
import { shapeOf } from "./shape.ts";

// Lengths are in pieces of syntax for each function that the exercise asks for.
/** Under this, there are too few ways to write an answer for it to show anything. */
const TRIVIAL = 20;
/** From this length, a right answer is listed alone. */
const LONG_RIGHT = 70;
/** There are more ways to be wrong than to be right, so a wrong answer needs less. */
const LONG_WRONG = 40;
/** An answer is rare if at most this many students give it, or one student in `RARE_SHARE`. */
const RARE_COUNT = 5;
const RARE_SHARE = 20;
/** A pair is listed if it shares this many rare answers, and one answer in `MANY_SHARE`. */
const MANY_COUNT = 4;
const MANY_SHARE = 3;

/** The students who gave the same answer. */
export interface AlikeGroup {
  readonly exercise: Exercise;
  readonly members: readonly Given[];
  /** In pieces of syntax, for each function that the exercise asks for. */
  readonly length: number;
  readonly isWrong: boolean;
}

/** Students who have many rare answers in common: the same ones, for each pair of them. */
export interface Circle {
  readonly students: readonly MarkedStudent[];
  readonly shared: readonly AlikeGroup[];
}

/** What is worth a teacher's look. */
export interface Likeness {
  /** Those who share the most come first. */
  readonly circles: readonly Circle[];
  /** Long answers that a few students share. */
  readonly groups: readonly AlikeGroup[];
  /** Long right answers that so many share that they point at a source, not at a student. */
  readonly widespread: readonly AlikeGroup[];
}

/** The answers to one exercise that are not trivial, by shape. A group may have one member. */
function groupsOf(marked: MarkedClass, index: number): AlikeGroup[] {
  const { exercises, students } = marked;
  const exercise = exercises[index];
  const functions = Object.keys(exercise.reference);
  const tried = answersTo(marked, index)
    .filter(({ answer }) => answer.status === "passed" || answer.status === "failed");
  const groups = new Map<string, AlikeGroup>();
  for (const [code, given] of Map.groupBy(tried, ({ answer }) => answer.code ?? "")) {
    const shape = shapeOf(code, functions);
    if (shape === undefined) continue;
    const earlier = groups.get(shape.key)?.members ?? [];
    const members = [...earlier, ...given];
    members.sort((a, b) => students.indexOf(a.student) - students.indexOf(b.student));
    const isWrong = members.every(({ answer }) => answer.status === "failed");
    const length = shape.size / Math.max(1, functions.length);
    groups.set(shape.key, { exercise, members, length, isWrong });
  }
  return [...groups.values()].filter(({ length }) => length >= TRIVIAL);
}

function isLong({ length, isWrong }: AlikeGroup): boolean {
  return length >= (isWrong ? LONG_WRONG : LONG_RIGHT);
}

function circlesOf(
  groups: readonly AlikeGroup[],
  students: readonly MarkedStudent[],
  isRare: (group: AlikeGroup) => boolean,
): Circle[] {
  const groupsBy = new Map(students.map((student) => [student, new Set<AlikeGroup>()]));
  for (const group of groups) {
    for (const { student } of group.members) groupsBy.get(student)!.add(group);
  }
  const circles = new Map<string, Circle>();
  for (const [i, first] of students.entries()) {
    const ofFirst = groupsBy.get(first)!;
    const rare = [...ofFirst].filter(isRare);
    for (const second of students.slice(i + 1)) {
      const other = groupsBy.get(second)!;
      const shared = rare.filter((group) => other.has(group));
      const fewerAnswers = Math.min(ofFirst.size, other.size);
      if (shared.length < Math.max(MANY_COUNT, fewerAnswers / MANY_SHARE)) continue;
      // The pairs that share the very same answers make one circle.
      const key = shared.map((group) => groups.indexOf(group)).join();
      const earlier = circles.get(key)?.students ?? [];
      const members = new Set([...earlier, first, second]);
      circles.set(key, { students: [...members], shared });
    }
  }
  return [...circles.values()].sort((a, b) => b.shared.length - a.shared.length);
}

/** The answers of a class that are alike, by the rule that {@link likenessRule} states. */
export function likenessIn(marked: MarkedClass): Likeness {
  const mostIfRare = Math.max(RARE_COUNT, marked.students.length / RARE_SHARE);
  const isRare = ({ members }: AlikeGroup): boolean => members.length <= mostIfRare;
  const all = marked.exercises.flatMap((_, i) => groupsOf(marked, i));
  const long = all.filter((group) => group.members.length > 1 && isLong(group));
  // A short mistake that many make is a natural one, and belongs with the commonest mistakes.
  const isTelling = (group: AlikeGroup): boolean =>
    isRare(group) || (group.isWrong && group.length >= LONG_RIGHT);
  return {
    circles: circlesOf(all, marked.students, isRare),
    groups: long.filter(isTelling),
    widespread: long.filter((group) => !isRare(group) && !group.isWrong),
  };
}

/** The rule, for the teacher. */
export function likenessRule(): string {
  return say(
    `Answers that are identical but for names, comments, types and layout are listed when they are ` +
      `rare (at most ${RARE_COUNT} students, or one in ${RARE_SHARE}) and long (${LONG_RIGHT} ` +
      `pieces of syntax a function, about ten lines; ${LONG_WRONG} if wrong), or when two students ` +
      `share at least ${MANY_COUNT} rare ones that make one in ${MANY_SHARE} of their answers. ` +
      `A wrong answer of ${LONG_RIGHT} pieces need not be rare. Blanks, choices and one-liners ` +
      `never count. This is a reason to read the code, not a proof of copying.`,
    `Les réponses identiques aux noms, commentaires, types et mise en page près sont signalées si ` +
      `elles sont rares (au plus ${RARE_COUNT} étudiants, ou un sur ${RARE_SHARE}) et longues ` +
      `(${LONG_RIGHT} éléments de syntaxe par fonction, soit une dizaine de lignes ; ${LONG_WRONG} ` +
      `si elles sont fausses), ou si deux étudiants en partagent au moins ${MANY_COUNT} rares, qui ` +
      `font une de leurs réponses sur ${MANY_SHARE}. Une réponse fausse de ${LONG_RIGHT} éléments ` +
      `n’a pas à être rare. Les réponses vides, à choix ou d’une ligne ne comptent jamais. C’est ` +
      `une raison de lire le code, pas une preuve de copie.`,
  );
}
