import type { MarkedAnswer, MarkedClass, MarkedStudent } from "./marks.ts";

/** One student's answer to one exercise. */
export interface Given {
  readonly student: MarkedStudent;
  readonly answer: MarkedAnswer;
}

/** Every student's answer to the exercise at `index`. */
export function answersTo({ students }: MarkedClass, index: number): Given[] {
  return students.map((student) => ({ student, answer: student.answers[index] }));
}
