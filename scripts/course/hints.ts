import type { Exercise } from "../../lib/course/exercise.ts";
import { wrap } from "../../lib/course/wrap.ts";
import { say } from "../../lib/language.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { print } from "../support/terminal.ts";
import { FOLDER } from "./workspace.ts";

/** It has the name of an exercise, on a line, for each hint that has been shown. */
const RECORD = `${FOLDER}/.hints`;

function recordedNames(): string[] {
  if (!statOf(RECORD)) return [];
  return Deno.readTextFileSync(RECORD).split("\n").filter((line) => line !== "");
}

/** Uncovers one more hint, if any is left, and returns how many are now uncovered. */
function uncoverHint({ name, hints }: Exercise): number {
  const names = recordedNames();
  const count = names.filter((other) => other === name).length;
  if (count >= hints.length) return hints.length;
  names.push(name);
  writeAtomically(RECORD, `${names.join("\n")}\n`);
  return count + 1;
}

/** Prints the hints that the learner has seen and the next, in lines of `width`. */
export function showHints(exercise: Exercise, width: number): void {
  const total = exercise.hints.length;
  if (total === 0) {
    print(say("This exercise has no hint.", "Cet exercice n’a pas d’indice."));
    return;
  }
  const shown = exercise.hints.slice(0, uncoverHint(exercise));
  for (const [i, hint] of shown.entries()) {
    const title = say(`Hint ${i + 1} of ${total}:`, `Indice ${i + 1} sur ${total} :`);
    print(wrap(`${title} ${say(...hint)}`, width).join("\n"));
  }
  if (shown.length < total) print(say("Ask again for the next.", "Redemandez pour le suivant."));
}
