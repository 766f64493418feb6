/**
 * Which of a student's versions of an answer counts.
 *
 * @module
 */
import { say } from "../../language.ts";
import type { Exercise } from "../exercise.ts";
import type { MarkedAnswer } from "./marks.ts";
import type { Candidate } from "./placing.ts";

/** A version, and the verdict on it. */
export type Checked =
  & Candidate
  & Pick<MarkedAnswer, "status" | "score" | "diagnosis" | "message" | "film">;

/** The diagnosis of a wrong choice, with its letter. */
const WRONG_CHOICE = /^choice-(\w+)$/;

/** A version with no verdict may be better than any but a right one. */
function meritOf({ status, score }: Checked): number {
  if (status === "passed") return Infinity;
  if (status === "undecided") return 2;
  return status === "todo" && score === 0 ? -1 : score;
}

/** A sentence for each choice that was made, if they differ. */
function conflictsIn(versions: readonly Checked[], exercise: Exercise): string[] {
  const wrongChoiceOf = ({ diagnosis }: Checked): string | undefined =>
    diagnosis?.match(WRONG_CHOICE)?.[1];
  if (!versions.some(wrongChoiceOf)) return [];
  const [rightChoice] = Object.values(exercise.reference) as (() => string)[];
  const choosing = versions.filter((one) => one.status === "passed" || wrongChoiceOf(one));
  const byChoice = Map.groupBy(choosing, (one) => wrongChoiceOf(one) ?? rightChoice());
  if (byChoice.size === 1) return [];
  return [...byChoice].map(([letter, [{ file }]]) =>
    say(`${file} chooses ${letter}.`, `${file} choisit ${letter}.`)
  );
}

/** An answer that no check has marked. */
export function unmarked(
  exercise: Exercise,
  status: "missing" | "undecided",
  message: string,
): MarkedAnswer {
  return { exercise, status, score: 0, diagnosis: null, message, passedOver: [] };
}

/** The best of the versions; of equals, the first. Choices that conflict are left to the teacher. */
export function bestOf(versions: readonly Checked[], exercise: Exercise): MarkedAnswer {
  if (versions.length === 0) {
    return unmarked(exercise, "missing", say("Nothing was handed in.", "Rien n’a été rendu."));
  }
  const conflicts = conflictsIn(versions, exercise);
  if (conflicts.length > 0) {
    const message = say(
      "Several different choices were handed in.",
      "Plusieurs choix différents ont été rendus.",
    );
    return { ...unmarked(exercise, "undecided", message), notes: conflicts };
  }
  const best = versions.reduce((kept, one) => meritOf(one) > meritOf(kept) ? one : kept);
  const { source, file, older = [], note, status, score, diagnosis, message, film } = best;
  // A notebook with a slip undone is no second version of that notebook.
  const rivals = versions.filter((one) =>
    one !== best && meritOf(one) >= 0 && (one.file !== file || !(note || one.note))
  );
  const notes = note ? [note] : [];
  if (rivals.length > 0) {
    const count = rivals.length + 1;
    notes.push(say(
      `Of ${count} versions of this answer, the best counts: it is in ${file}.`,
      `Des ${count} versions de cette réponse, la meilleure compte : elle est dans ${file}.`,
    ));
  }
  const others = new Set([...older, ...rivals.map(({ file }) => file)]);
  others.delete(file);
  const verdict = { status, score, diagnosis, message, film };
  return { exercise, ...verdict, file, code: source.text, passedOver: [...others], notes };
}
