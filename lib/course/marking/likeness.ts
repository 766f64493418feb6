/**
 * Answers that share more fingerprints than chance explains, with a classmate or with the reference.
 *
 * @module
 */
import { commentOf, treeOf } from "../declarations.ts";
import { excerptsOf } from "../excerpts.ts";
import type { Exercise } from "../exercise.ts";
import { fingerprintsOf } from "./fingerprints.ts";
import { answersTo, type Given } from "./given.ts";
import type { MarkedClass, MarkedStudent } from "./marks.ts";

// A line of code has about eight fingerprints.
/** Two answers are alike if they share this much of the lighter one's weight. */
const ALIKE = 0.8;
/** Honest answers may share this weight. Only what is beyond it is evidence. */
const CHANCE = 20;
/** A pair is listed on this much evidence for each doubling of the class, which adds chances. */
const ENOUGH = 4;
/** An answer follows the reference if it has this much of it, and this many of its fingerprints. */
const FOLLOWS = 0.8;
const LONG = 60;
/** A smaller class says too little of what is common, and is weighed as one of this size. */
const SMALLEST_CLASS = 12;

/** Two answers to one exercise that are alike. */
export interface Match {
  readonly pair: readonly [Given, Given];
  /** The weight of the fingerprints that they share. */
  readonly weight: number;
}

/** Students who are each like another of them. */
export interface Circle {
  readonly students: readonly MarkedStudent[];
  /** The heaviest in each exercise. */
  readonly matches: readonly Match[];
}

/** An answer that is like the reference. */
export interface Borrowed extends Given {
  /** Whether it has a comment of the reference's, word for word. The shuffled hint has none. */
  readonly hasComment: boolean;
}

/** What is worth a teacher's look. */
export interface Likeness {
  readonly circles: readonly Circle[];
  readonly borrowed: readonly Borrowed[];
}

/** An answer, with its fingerprints other than the blank's. */
interface Printed extends Given {
  readonly prints: ReadonlySet<string>;
}

/** What a fingerprint weighs: 1 if two answers have it, down to 0 if half of them do. */
function weightOf(holders: number, answers: number): number {
  const half = Math.max(answers, SMALLEST_CLASS) / 2;
  const weight = Math.log(half / Math.max(holders, 2)) / Math.log(half / 2);
  return Math.max(0, weight);
}

/** The pairs that are alike, by what is not in the `reference`. */
function matchesAmong(answers: readonly Printed[], reference: ReadonlySet<string>): Match[] {
  const holdersOf = new Map<string, number[]>();
  for (const [i, { prints }] of answers.entries()) {
    for (const print of prints.difference(reference)) {
      if (!holdersOf.has(print)) holdersOf.set(print, []);
      holdersOf.get(print)!.push(i);
    }
  }
  // `shared[i][j]` is the weight that two answers share, so `shared[i][i]` is that of one.
  const shared = answers.map(() => new Float64Array(answers.length));
  for (const holders of holdersOf.values()) {
    const weight = weightOf(holders.length, answers.length);
    if (weight === 0) continue;
    for (const i of holders) for (const j of holders) shared[i][j] += weight;
  }
  const matches: Match[] = [];
  for (let i = 0; i < answers.length; i++) {
    for (let j = i + 1; j < answers.length; j++) {
      const weight = shared[i][j];
      const lighter = Math.min(shared[i][i], shared[j][j]);
      const isAlike = weight > CHANCE && weight >= ALIKE * lighter;
      if (isAlike) matches.push({ pair: [answers[i], answers[j]], weight });
    }
  }
  return matches;
}

function circlesOf(matches: readonly Match[], students: readonly MarkedStudent[]): Circle[] {
  const byPair = Map.groupBy(matches, ({ pair }) => pair.map(({ student }) => student.page).join());
  const evidenceOf = (shared: readonly Match[]): number =>
    shared.reduce((sum, { weight }) => sum + weight - CHANCE, 0);
  const enough = ENOUGH * Math.log2(Math.max(students.length, SMALLEST_CLASS));
  const telling = [...byPair.values()].filter((shared) => evidenceOf(shared) >= enough).flat();
  const circleOf = new Map(students.map((student) => [student, [student]]));
  for (const { pair } of telling) {
    const [first, second] = pair.map(({ student }) => circleOf.get(student)!);
    if (first === second) continue;
    const merged = students.filter((one) => first.includes(one) || second.includes(one));
    for (const student of merged) circleOf.set(student, merged);
  }
  telling.sort((a, b) => b.weight - a.weight);
  const byCircle = Map.groupBy(telling, ({ pair }) => circleOf.get(pair[0].student)!);
  return [...byCircle].map(([students, all]) => {
    const byExercise = Map.groupBy(all, ({ pair }) => pair[0].answer.exercise);
    return { students, matches: [...byExercise.values()].map(([heaviest]) => heaviest) };
  });
}

/** The doc comments that a solution has and its blank does not. */
function commentsOf(solution: string, blank: string): string[] {
  const comments = treeOf(solution).children.map((node) => commentOf(node).trim());
  return comments.filter((comment) => !blank.includes(comment));
}

/** The answers that are alike. `sourceOf` reads the file of an exercise's reference answer. */
export function likenessIn(
  marked: MarkedClass,
  sourceOf: (exercise: Exercise) => string,
): Likeness {
  const matches: Match[][] = [];
  const borrowed: Borrowed[] = [];
  for (const [i, exercise] of marked.exercises.entries()) {
    const { solution, blank } = excerptsOf(exercise, sourceOf(exercise));
    const starter = fingerprintsOf(blank, exercise);
    const reference = fingerprintsOf(solution, exercise).difference(starter);
    const comments = commentsOf(solution, blank);
    const tried = answersTo(marked, i).filter(({ answer }) => answer.status !== "todo");
    const answers: Printed[] = [];
    for (const [code, same] of Map.groupBy(tried, ({ answer }) => answer.code)) {
      if (code === undefined) continue;
      const prints = fingerprintsOf(code, exercise).difference(starter);
      answers.push(...same.map((given) => ({ ...given, prints })));
      const count = prints.intersection(reference).size;
      const hasComment = comments.some((comment) => code.replaceAll("\r", "").includes(comment));
      const isBorrowed = count >= FOLLOWS * reference.size && (hasComment || count >= LONG);
      if (isBorrowed) borrowed.push(...same.map((given) => ({ ...given, hasComment })));
    }
    answers.sort((a, b) => marked.students.indexOf(a.student) - marked.students.indexOf(b.student));
    matches.push(matchesAmong(answers, reference));
  }
  return { circles: circlesOf(matches.flat(), marked.students), borrowed };
}
