// Answers that the checks must accept.
import type { Exercise } from "../../lib/course/exercise.ts";
import { filled, solution } from "./course.ts";
import otherAnswers from "./other_answers.ts" with { type: "text" };

/** An exported interface, down to the brace that closes it. */
const INTERFACE = /^export interface[^]*?^}/gm;

/** The text of `./other.ts`, which some of the answers import. */
export const OTHER_FILE: string = otherAnswers;

/** The reference answer; then one that is written another way, if there is one. */
export function rightAnswers(exercise: Exercise) {
  const reference = filled(exercise, solution(exercise));
  const names = Object.keys(exercise.reference);
  if (!OTHER_FILE.includes(names[0])) return [reference];
  const types = solution(exercise).match(INTERFACE) ?? [];
  const other = `import { OTHER_ANSWERS } from "./other.ts";
    export const { ${names} } = OTHER_ANSWERS; ${types.join("\n")}`;
  return [reference, other];
}
