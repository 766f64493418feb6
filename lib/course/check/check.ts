/**
 * From an answer's source to its verdict. `deno test`, `deno task exercises` and the notebooks all
 * come through here.
 *
 * @module
 */
import { say } from "../../language.ts";
import { isEndless } from "../../runner/fault.ts";
import { type Exports, ImportError, Program } from "../../runner/program.ts";
import { catchingRejections, settle, snapshot } from "../../runner/realm.ts";
import { NOWHERE, ParseError } from "../../typescript/parser.ts";
import type { Source } from "../../typescript/source.ts";
import { nameOf } from "../../typescript/tree.ts";
import { caseNumbered, exerciseOf } from "../course.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import { slipClue } from "../diagnosis/slips.ts";
import { syntaxMistake } from "../diagnosis/syntax.ts";
import { type Case, type Exercise, Mistake } from "../exercise.ts";
import { NotWritten } from "../todo.ts";
import { checkTypes } from "./declared_types.ts";
import { type Host, TimeUp } from "./host.ts";
import { SHARED_CLASSES } from "./library.ts";
import { blank, failed, type Outcome, passed, printout, quoteLine, toDo } from "./outcome.ts";
import { resolver } from "./resolve.ts";
import { type Entry, type Failure, Promised, Run } from "./run.ts";

/** What a learner hands in for an exercise. */
export interface Submission {
  /** Its name is its address, against which its imports are resolved. */
  readonly source: Source;
  /** In a notebook: the values of the names that the code takes from other cells. */
  readonly globals?: Exports;
  /** Whether the types were taken out before the source came here. */
  readonly isUntyped?: boolean;
  /** In marking: what draws further cases, which the learner has not seen. */
  readonly seed?: string;
}

/** Checks share the event loop, where a rejection does not say whose it is: one runs at a time. */
let lastCheck: Promise<unknown> = Promise.resolve();

/** Checks an answer. It stops at the first failing case, which is the smallest. */
export function check(exercise: Exercise, submission: Submission, host: Host): Promise<Outcome> {
  const outcome = lastCheck.then(() => checkAlone(exercise, submission, host));
  lastCheck = outcome.catch(() => {});
  return outcome;
}

async function checkAlone(
  exercise: Exercise,
  submission: Submission,
  host: Host,
): Promise<Outcome> {
  const { source, globals, seed, isUntyped } = submission;
  const restore = snapshot(SHARED_CLASSES);
  let run: Run | undefined;
  const noteRejection = (reason: unknown): void => {
    run?.sandbox.uncaught.push(reason);
  };
  try {
    const program = new Program(source).load(resolver(host));
    const entry = { exercise, globals, seed, program };
    return await catchingRejections(noteRejection, async () => {
      let failure: Failure | undefined;
      do {
        run = new Run(entry);
        failure = await attempt(run, exercise.cases(seed), host).finally(restore);
      } while (wasStarved(failure));
      const outcome = verdict({ ...entry, isUntyped }, run, failure, host);
      return { ...outcome, entry };
    });
  } catch (error) {
    return unreadable(error, source);
  } finally {
    restore();
  }
}

/** Whether the time ran out only because the machine was busy. */
function wasStarved(failure: Failure | undefined): boolean {
  return failure?.error instanceof TimeUp && failure.error.wasStarved;
}

/** Runs the file, then the cases, then whatever promises and timers they have left. */
async function attempt(run: Run, cases: readonly Case[], host: Host): Promise<Failure | undefined> {
  try {
    const loading = host.guard(() => run.load());
    if (loading) await expectLoaded(loading);
    const failure = host.guard(() => run.try(cases));
    // An answer that gives a promise may yet throw or run away, which would say more.
    if (failure && !(failure.error instanceof Promised)) return failure;
    run.isLate = true;
    await settle();
    const lateErrors = [run.meter.fault, ...run.sandbox.uncaught];
    const first = lateErrors.find((error) => error !== undefined);
    return first === undefined ? failure : run.failure(first, failure?.testCase);
  } catch (error) {
    return run.failure(error);
  } finally {
    run.sandbox.close();
  }
}

/** Timers wait for no clock, so a top level that is still waiting after a moment waits for ever. */
async function expectLoaded(loading: Promise<void>): Promise<void> {
  const settled = settle();
  const finished = loading.then(() => true);
  // Whichever comes first, the timers of `settle` must have fired before the check goes on.
  const isDone = await Promise.race([finished, settled]).finally(() => settled);
  if (isDone) return;
  throw new Mistake("never-settles", [
    "The file awaits a promise that never settles, so its functions are never reached.",
    "Le fichier attend (await) une promesse qui n’aboutit jamais : ses fonctions restent hors d’atteinte.",
  ]);
}

/** Whether the code stopped at a `todo` of this exercise, and not of an earlier one that it uses. */
function isThisBlank({ error, place }: Failure, { exercise, program }: Entry): boolean {
  if (!(error instanceof NotWritten) || place?.node.source !== program.main.source) return false;
  const other = exerciseOf(nameOf(place.node.owner() ?? place.node));
  return other === undefined || other === exercise;
}

function verdict(
  entry: Entry & { exercise: Exercise; isUntyped?: boolean },
  run: Run,
  failure: Failure | undefined,
  host: Host,
): Outcome {
  const { exercise, program } = entry;
  const main = program.main.source;
  if (failure && isThisBlank(failure, entry)) return blank();
  const types = entry.isUntyped ? undefined : checkTypes(exercise, program.main.tree);
  if (types instanceof Mistake) {
    const line = types.node ? quoteLine(main, types.node.start, main) : "";
    return failed(types, [line]);
  }
  if (failure) return explained(run, failure, host);
  const missing = exercise.missingTool?.(program.main.tree);
  if (missing) return failed(missing);
  if (types !== "blank") return passed(exercise.cases(entry.seed), run);
  return toDo(say(
    "The function is right. Now replace Todo with the fields of each type.",
    "La fonction est juste. Remplacez maintenant Todo par les champs de chaque type.",
  ));
}

/** Whether code went on until it was stopped, even if a case has since named the cause. */
export function ranOn(error: unknown): boolean {
  return isEndless(error instanceof Mistake ? error.cause : error);
}

/** The outcome of an answer that has been checked, on the one case that has this number, from 1. */
export async function checkCase(entry: Entry, number: number, host: Host): Promise<Outcome> {
  const chosen = [caseNumbered(entry.exercise!, number)];
  const run = new Run(entry);
  const restore = snapshot(SHARED_CLASSES);
  const attempted = (): Promise<Failure | undefined> => attempt(run, chosen, host);
  const failure = await catchingRejections(() => {}, attempted).finally(restore);
  return failure ? explained(run, failure, host) : passed(chosen, run);
}

/** The legend of the exercise, if some of these texts are pictures that need it. */
function legendFor({ exercise }: Entry, ...texts: string[]): string {
  const legend = exercise?.legend;
  if (!legend || !texts.some((text) => text.includes(legend.sign))) return "";
  return `${say("legend:", "légende :")} ${say(...legend.text)}`;
}

/** The outcome of a run that failed. */
export function explained(run: Run, failure: Failure, host: Host): Outcome {
  const main = run.entry.program.main.source;
  const { kept, count } = run.sandbox.output;
  const { mistake, slip } = diagnose(run, failure, host);
  const clue = slip ? slipClue(slip) : "";
  const { node, evidence } = mistake;
  const line = node ? quoteLine(node.source, node.start, main) : "";
  const { testCase, error } = failure;
  const given = testCase?.given ?? "";
  const legend = legendFor(run.entry, given, evidence);
  const figures = [line, given, evidence, legend, printout(kept, count), clue];
  // A line whose change mends the code is a surer guide than the one at which the failure showed.
  const blamed = slip?.node ?? node;
  const outcome = { ...failed(mistake, figures), blamed, sentences: [evidence, clue] };
  if (!testCase || run.isLate || error instanceof TimeUp) return outcome;
  // A deeper diagnosis replaces the mistake that the case saw, but the same cells are at fault.
  const seen = error instanceof Mistake ? error : mistake;
  const replay = {
    entry: run.entry,
    testCase,
    mistake: seen,
    blamed,
    isEndless: ranOn(error) || isEndless(run.meter.fault),
  };
  return { ...outcome, replay };
}

/** The outcome of code that cannot be read, or whose imports cannot be had. Rethrows other errors. */
export function unreadable(error: unknown, main: Source): Outcome {
  if (error instanceof ParseError) {
    const line = error.offset === NOWHERE ? "" : quoteLine(error.source, error.offset, main);
    return failed(syntaxMistake(error), [line]);
  }
  if (!(error instanceof ImportError)) throw error;
  const { reason, request } = error;
  const mistake = new Mistake("bad-import", [
    `An import fails: ${reason[0]}.`,
    `Un import échoue : ${reason[1]}.`,
  ]);
  return failed(mistake, [quoteLine(request.source, request.start, main)]);
}
