import { check as checkSubmission } from "../../lib/course/check/check.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import type { Answer } from "../../lib/course/exercise.ts";
import { say } from "../../lib/language.ts";
import { HOST } from "../../scripts/course/host.ts";
import { cells } from "./cells.ts";
import { Gathering, VALUE } from "./gather.ts";
import { eventually, note, type Shown } from "./note.ts";

/** If the latest cell of one of `names` could not be read, why: what they hold is older code. */
export function staleness(names: Iterable<string>): Outcome | undefined {
  return [...names].map((name) => cells.broken.get(name)).find((outcome) => outcome);
}

function withoutTypes(outcome: Outcome): Outcome {
  if (outcome.status !== "passed") return outcome;
  const caveat = say(
    "This kernel does not show your types, so they were not checked: deno task lab does.",
    "Ce noyau ne montre pas vos types, qui n’ont donc pas été vérifiés : deno task lab le fait.",
  );
  return { ...outcome, message: `${outcome.message}\n${caveat}` };
}

/** The lines that join the cells up are not the learner's, and are not quoted. */
function withoutGlue(outcome: Outcome): Outcome {
  const lines = outcome.message.split("\n").filter((line) => !line.includes(VALUE));
  return { ...outcome, message: lines.join("\n") };
}

/** Checks the functions of `answer` as `deno test` would, and shows the feedback. */
export function check(name: string, answer: Answer): Shown {
  const exercise = exerciseNamed(name);
  const gathering = new Gathering(answer, true).addTypes(Object.keys(exercise.types ?? {}));
  const stale = staleness(gathering.names);
  if (stale) return note(stale);
  const { source, globals, isUntyped } = gathering;
  const outcome = checkSubmission(exercise, { source, globals, isUntyped }, HOST);
  const typed = isUntyped && exercise.types ? outcome.then(withoutTypes) : outcome;
  return eventually(typed.then(withoutGlue).then(note));
}
