// Builds a marked class from sample answers, with the real checks and films.
import { check } from "../../lib/course/check/check.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { filmCase } from "../../lib/course/film/film.ts";
import type { MarkedAnswer, MarkedClass } from "../../lib/course/marking/marks.ts";
import { firstLine } from "../../lib/course/workspace/wording.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { STUDENTS } from "./answers/all.ts";

/** The sample answers. Each is under a line `=== EXERCISE VERDICT LABEL`. */
export const SAMPLES = STUDENTS.map(({ title, text }) => {
  const [name, verdict, label] = title.split(" ");
  return { exercise: exerciseNamed(name), verdict, label, code: text };
});

/** An answer that was not handed in. */
export function missing(exercise: Exercise): MarkedAnswer {
  return { exercise, status: "missing", score: 0, diagnosis: null, message: "", passedOver: [] };
}

/** Checks `code`. If it fails on a case, `filmPage` steps through it. */
export async function mark(exercise: Exercise, code: string) {
  const file = `${exercise.name}.ts`;
  const source = new Source(code, `file:///course/tests/exercises/${file}`);
  const { status, diagnosis, message, replay } = await check(exercise, { source }, HOST);
  const score = status === "passed" ? 1 : 0;
  const answer: MarkedAnswer = {
    exercise,
    status,
    score,
    diagnosis,
    message,
    file,
    code,
    passedOver: [],
  };
  if (status !== "failed" || replay === undefined) return { answer };
  const film = await filmCase(replay, HOST, [firstLine(message)]);
  return { answer, filmPage: await film.toPage(exercise.name) };
}

/** A class with a row of answers for each student, where each exercise is worth one point. */
export function classOf(rows: MarkedAnswer[][], names: string[] = []): MarkedClass {
  const exercises = rows[0].map(({ exercise }) => exercise);
  const students = rows.map((answers, i) => {
    const name = names[i] ?? `Sample ${i}`;
    return { name, page: `students/s${i}/index.html`, answers, leftOut: [] };
  });
  return { exercises, points: exercises.map(() => 1), students, leftOut: [] };
}
