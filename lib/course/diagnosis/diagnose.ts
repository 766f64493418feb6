/**
 * From a failure to the mistake behind it. A false diagnosis is worse than none, so each rests on
 * evidence: what the meter saw, or a change to the code that mends it. The surest come first; with
 * none, the learner gets the symptom and its line.
 *
 * @module
 */
import { say } from "../../language.ts";
import { Fault, isEndless, isStackOverflow, type Place } from "../../runner/fault.ts";
import { nameOf, type Node } from "../../typescript/tree.ts";
import { type Host, TimeUp } from "../check/host.ts";
import { fileOf } from "../check/outcome.ts";
import { type Failure, Promised, type Run } from "../check/run.ts";
import { exerciseOf } from "../course.ts";
import { BadArgument, Mistake } from "../exercise.ts";
import { NotWritten } from "../todo.ts";
import { faultyImport, habitFound, leftoverState } from "./causes.ts";
import type { Slip } from "./edits.ts";
import { unknownNameIn } from "./engine_messages.ts";
import { thrown } from "./errors.ts";
import { Experiments } from "./experiments.ts";
import { misspeltField, outOfRange } from "./misses.ts";
import { undefinedName } from "./names.ts";
import { endlessRecursion, stopped } from "./runaways.ts";
import { findSlip, slipMistake } from "./slips.ts";

/** A mistake, and perhaps a slip that says where to look. */
interface Finding {
  readonly mistake: Mistake;
  readonly slip?: Slip;
}

/** The mistake behind the failure of `run`. */
export function diagnose(run: Run, failure: Failure, host: Host): Finding {
  const certain = selfEvident(run, failure);
  if (certain) return { mistake: certain };
  const seen = observed(run, failure);
  const { testCase } = failure;
  if (!testCase || run.isLate) return { mistake: seen };
  try {
    return host.guard(() => investigated(new Experiments(run.entry, testCase), seen));
  } catch (error) {
    if (!(error instanceof TimeUp)) throw error;
    return error.wasStarved ? diagnose(run, failure, host) : { mistake: seen };
  }
}

/** The failures that are their own explanation. */
function selfEvident(run: Run, { error, place }: Failure): Mistake | undefined {
  const { program, exercise } = run.entry;
  if (error instanceof TimeUp) return stopped(new Fault("clock", place), run);
  if (error instanceof Fault && !isEndless(error)) return stopped(error, run);
  if (error instanceof NotWritten && place) return blankCalled(place.node);
  if (error instanceof Promised) return promiseReturned(error.functionName, program.main.tree);
  if (!place) return undefined;
  const name = unknownNameIn(error);
  const module = program.modules.get(place.node.source.name);
  if (!name || !module) return undefined;
  return undefinedName(name, { place, module, exercise });
}

function blankCalled(todo: Node): Mistake {
  const name = nameOf(todo.owner() ?? todo);
  const where = exerciseOf(name)?.name ?? fileOf(todo.source);
  return new Mistake("blank-import", [
    `Your code calls \`${name}\`, which is still blank. Do ${where} first.`,
    `Votre code appelle \`${name}\`, qui reste à écrire. Faites d’abord ${where}.`,
  ]).at(todo);
}

function promiseReturned(name: string, tree: Node): Mistake {
  const written = tree.code().find((node) => node.isFunction && nameOf(node) === name);
  return new Mistake("async", [
    `\`${name}\` returns a promise, not its result. Nothing here needs \`async\` or \`await\`.`,
    `\`${name}\` renvoie une promesse, et non son résultat. Rien ici ne demande \`async\` ni \`await\`.`,
  ]).at(written);
}

/** What the run itself shows. */
function observed(run: Run, { error, place }: Failure): Mistake {
  const { meter } = run;
  const field = misspeltField(meter);
  if (field) return field;
  if (error instanceof Fault) return stopped(error, run);
  if (isStackOverflow(error)) return endlessRecursion(place);
  if (!(error instanceof Mistake)) return thrown(error, place, meter);
  const wasGivenUndefined = error instanceof BadArgument &&
    [error.value].flat().includes(undefined);
  const reading = wasGivenUndefined && place ? outOfRange(meter, place) : undefined;
  return reading ?? located(error, place, run);
}

/** The mistake that a case saw, with the code to show for it, if any can be found. */
function located(mistake: Mistake, place: Place | undefined, run: Run): Mistake {
  const { cause } = mistake;
  if (isEndless(cause)) {
    const runaway = cause instanceof Fault ? stopped(cause, run) : endlessRecursion(place);
    // The line at which the steps ran out is no more to blame than any other.
    return runaway.diagnosis === "too-many-steps" ? mistake : mistake.at(runaway.node);
  }
  if (mistake.node) return mistake;
  if (place) return mistake.at(place.node);
  const isWrongResult = mistake.diagnosis === null && !mistake.isOfWholeRun;
  return isWrongResult ? atExit(mistake, run.meter.firstExit) : mistake;
}

/** Whether a function that ends at `exit` gives a value: by `return value`, or after an arrow. */
function givesValue(exit: Node): boolean {
  if (exit.isFunction) return false;
  if (!exit.isStatement) return true;
  return exit.is("Return") && exit.find("value") !== undefined;
}

/** A wrong result, at the statement that gave it. */
function atExit(symptom: Mistake, exit: Node | undefined): Mistake {
  if (exit && givesValue(exit)) return symptom.at(exit);
  if (!symptom.message.includes("undefined")) return symptom;
  return new Mistake("missing-return", [
    "The function ended here without returning anything. Does every way through it end with `return` and a value?",
    "La fonction s’est terminée ici sans rien renvoyer. Chaque branche finit-elle par `return` et une valeur ?",
  ]).at(exit);
}

/** What experiments on the code add to what was `seen`. */
function investigated(experiments: Experiments, seen: Mistake): Finding {
  const { tree } = experiments.entry.program.main;
  const symptom = symptomOf(seen);
  const proved = faultyImport(experiments) ??
    leftoverState(experiments) ??
    habitFound(experiments, symptom);
  if (proved) return { mistake: proved };
  const slip = findSlip(experiments);
  // A case may know what failing it means, but a misspelt field is a better explanation.
  const isMisspelt = seen.diagnosis === "no-such-field";
  const likely = isMisspelt ? undefined : experiments.failing.meaning?.(tree);
  if (likely) {
    const mistake = new Mistake(likely.diagnosis, likely.explanation, symptom).at(likely.node);
    return { mistake, slip };
  }
  if (slip && seen.diagnosis === null) return { mistake: slipMistake(slip, symptom) };
  return { mistake: seen, slip };
}

/** What went wrong, to stand under a deeper explanation. */
function symptomOf({ diagnosis, evidence, explanation }: Mistake): string {
  if (evidence) return evidence;
  return diagnosis === null ? say(...explanation) : "";
}
