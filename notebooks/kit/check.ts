import {
  check as checkSubmission,
  checkCase,
  type Submission,
} from "../../lib/course/check/check.ts";
import { type Outcome, SIGNS } from "../../lib/course/check/outcome.ts";
import { caseNumbered, exerciseNamed } from "../../lib/course/course.ts";
import type { Answer, Exercise } from "../../lib/course/exercise.ts";
import { caseCaption, filmCase } from "../../lib/course/film/film.ts";
import { answerUrl } from "../../lib/course/workspace/answer_files.ts";
import { moduleOf } from "../../lib/course/workspace/merge.ts";
import { firstLine, notesOn, withOrigin } from "../../lib/course/workspace/wording.ts";
import type { Answer as Counted } from "../../lib/course/workspace/workspace.ts";
import { say } from "../../lib/language.ts";
import { cells } from "./cell_history.ts";
import { Gathering, VALUE } from "./gather.ts";
import { HOST, WORKSPACE } from "./host.ts";
import { eventually, note, plain, type Shown, stacked } from "./note.ts";
import { isElsewhere, offerToPaste, runningPlace } from "./running.ts";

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

async function outcomeOf(exercise: Exercise, submission: Submission): Promise<Outcome> {
  const outcome = withoutGlue(await checkSubmission(exercise, submission, HOST));
  return submission.isUntyped && exercise.types ? withCaveatOnTypes(outcome) : outcome;
}

/** The outcome of an answer of which some or all is in another place. */
async function outcomeOfAnswer(
  exercise: Exercise,
  answer: Counted,
  gathering: Gathering,
): Promise<Outcome> {
  const versions = [...answer.versions, ...answer.called];
  const source = moduleOf(answer, answerUrl(exercise));
  const { globals, isUntyped } = gathering;
  const submission = versions.every(isElsewhere) ? { source } : { source, globals, isUntyped };
  return withOrigin(await outcomeOf(exercise, submission), versions);
}

/** The verdict on the answer that counts, then what there is to say of the other versions. */
async function feedback(exercise: Exercise, gathering: Gathering, filmed: Filmed): Promise<Shown> {
  const running = runningPlace(gathering);
  const answer = WORKSPACE.answerTo(exercise, running);
  const inCell = await outcomeOf(exercise, gathering);
  const isCellsOwn = ![...answer.versions, ...answer.called].some(isElsewhere);
  const outcome = isCellsOwn ? inCell : await outcomeOfAnswer(exercise, answer, gathering);
  const remarks = [...notesOn(answer), ...answer.unreadable];
  if (!answer.others.every(isElsewhere)) {
    const intro = say("This cell's code, on its own:", "Le code de ce bloc, à lui seul :");
    remarks.push(`${intro} ${SIGNS[inCell.status]} ${firstLine(inCell.message)}`);
  }
  const below = [
    ...remarks.map((remark) => plain(remark, "p")),
    ...offerToPaste(exercise, answer, running),
  ];
  const [verdict, ...film] = await illustrated(outcome, filmed);
  return stacked(verdict, ...below, ...film);
}

/** Which case to film: one by its number, or with `true` the one that shows the idea. */
type Filmed = number | boolean | undefined;

/** An outcome, with the film of the case that is asked for, or else of its failing case. */
async function illustrated(outcome: Outcome, film: Filmed): Promise<Shown[]> {
  const { replay } = outcome;
  if (!replay || replay.testCase.given === "") return [note(outcome)];
  if (typeof film === "number") {
    const chosen = await checkCase(replay.entry, film, HOST);
    if (!chosen.replay) return [note(outcome), note(chosen)];
    const headline = firstLine(chosen.message).replaceAll("`", "");
    const caption = `${caseCaption(chosen.replay)} ${SIGNS[chosen.status]} ${headline}`;
    return [note(outcome), await filmCase(chosen.replay, HOST, [caption])];
  }
  if (!replay.mistake && !film) return [note(outcome)];
  const isDrawn = MAZE_ROW.test(outcome.message);
  return [note(outcome, { isDrawn }), await filmCase(replay, HOST, [caseCaption(replay)])];
}

/** Checks the functions of `answer` as `deno test` would, and shows the feedback. */
export function check(name: string, answer: Answer, { film }: { film?: Filmed } = {}): Shown {
  const exercise = exerciseNamed(name);
  // A wrong number is refused now, while an error still belongs to this cell.
  if (typeof film === "number") caseNumbered(exercise, film);
  const gathering = new Gathering(answer, { isIsolated: true });
  gathering.addTypes(Object.keys(exercise.types ?? {}));
  const stale = cells.whyStale(gathering.names);
  if (stale) return note(stale);
  return eventually(() => feedback(exercise, gathering, film));
}
