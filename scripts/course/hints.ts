import { HAS_SOLUTIONS } from "../../lib/course/edition.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { SHUFFLED_TASK, shuffledLines } from "../../lib/course/shuffled.ts";
import { solutionOf } from "../../lib/course/source.ts";
import { wrap } from "../../lib/course/wrap.ts";
import { say } from "../../lib/language.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { print } from "../support/terminal.ts";
import { FOLDER, referenceSource } from "./workspace.ts";

/** It has the name of an exercise, on a line, for each hint that has been shown. */
const RECORD = `${FOLDER}/.hints`;

function recordedNames(): string[] {
  if (!statOf(RECORD)) return [];
  return Deno.readTextFileSync(RECORD).split("\n").filter((line) => line !== "");
}

/** Uncovers one more of `total` steps, if any is left, and returns how many are now uncovered. */
function uncoverStep(name: string, total: number): number {
  const names = recordedNames();
  const count = names.filter((other) => other === name).length;
  if (count >= total) return total;
  names.push(name);
  writeAtomically(RECORD, `${names.join("\n")}\n`);
  return count + 1;
}

/** An exercise's hints, then the shuffled lines of its solution if this copy may show them. */
function stepsOf(exercise: Exercise, width: number): string[] {
  const prose = (text: string): string => wrap(text, width).join("\n");
  const total = exercise.hints.length;
  const hints = exercise.hints.map((hint, i) => {
    const title = say(`Hint ${i + 1} of ${total}:`, `Indice ${i + 1} sur ${total} :`);
    return prose(`${title} ${say(...hint)}`);
  });
  if (!HAS_SOLUTIONS) return hints;
  const lines = shuffledLines(exercise, solutionOf(exercise, referenceSource(exercise)));
  return lines ? [...hints, `${prose(say(...SHUFFLED_TASK))}\n\n${lines}`] : hints;
}

/** Prints the help that the learner has seen and the next, in lines of `width`. */
export function showHints(exercise: Exercise, width: number): void {
  const steps = stepsOf(exercise, width);
  if (steps.length === 0) {
    print(say("This exercise has no hint.", "Cet exercice n’a pas d’indice."));
    return;
  }
  const count = uncoverStep(exercise.name, steps.length);
  for (const step of steps.slice(0, count)) print(step);
  if (count === steps.length) return;
  if (count < exercise.hints.length) {
    print(say("Ask again for the next.", "Redemandez pour le suivant."));
    return;
  }
  print(say(
    "Ask again for the lines of a solution, to put in order.",
    "Redemandez pour avoir les lignes d’une solution, à remettre dans l’ordre.",
  ));
}
