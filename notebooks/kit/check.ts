import { check as checkSubmission } from "../../lib/course/check/check.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import type { Answer, Exercise } from "../../lib/course/exercise.ts";
import { filmCase } from "../../lib/course/film/film.ts";
import { answerPath, readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { withOrigin } from "../../lib/course/workspace/wording.ts";
import { say } from "../../lib/language.ts";
import { cells } from "./cell_history.ts";
import { Gathering, VALUE } from "./gather.ts";
import { HOST } from "./host.ts";
import { eventually, note, type Shown, stacked } from "./note.ts";

/** The row of a maze, in the evidence of a message. */
const MAZE_ROW = /^ +#+ ?#/m;

function withCaveatOnTypes(outcome: Outcome): Outcome {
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

/** The outcome of the answer in the learner's file, unless that is missing or blank. */
async function outcomeOfFile(exercise: Exercise): Promise<Outcome | undefined> {
  const source = readAnswer(exercise, HOST);
  if (source === undefined) return undefined;
  const outcome = await checkSubmission(exercise, { source }, HOST);
  return outcome.status === "todo" ? undefined : withOrigin(outcome, answerPath(exercise));
}

/** The outcome of the cell's answer; or, if that is blank, of the one in the learner's file. */
async function outcomeOf(exercise: Exercise, gathering: Gathering): Promise<Outcome> {
  const { source, globals, isUntyped } = gathering;
  const inCell = withoutGlue(await checkSubmission(exercise, { source, globals, isUntyped }, HOST));
  if (inCell.status === "todo") return await outcomeOfFile(exercise) ?? inCell;
  return isUntyped && exercise.types ? withCaveatOnTypes(inCell) : inCell;
}

/** An outcome, with the film of its failing case. */
async function illustrated(outcome: Outcome): Promise<Shown> {
  const { replay } = outcome;
  if (!replay?.mistake || replay.testCase.given === "") return note(outcome);
  const isDrawn = MAZE_ROW.test(outcome.message);
  return stacked(note(outcome, { isDrawn }), await filmCase(replay, HOST));
}

/** Checks the functions of `answer` as `deno test` would, and shows the feedback. */
export function check(name: string, answer: Answer): Shown {
  const exercise = exerciseNamed(name);
  const gathering = new Gathering(answer, { isIsolated: true });
  gathering.addTypes(Object.keys(exercise.types ?? {}));
  const stale = cells.whyStale(gathering.names);
  if (stale) return note(stale);
  return eventually(() => outcomeOf(exercise, gathering).then(illustrated));
}
