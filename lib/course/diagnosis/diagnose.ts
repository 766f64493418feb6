/**
 * From a failure to the mistake behind it. A false diagnosis is worse than none, so each rests on
 * evidence: what the meter saw, or a change to the code that puts it right. The surest come first; with
 * none, the learner gets the symptom and its line.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { Fault, isEndless, isStackOverflow, type Place } from "../../runner/fault.ts";
import { nameOf, type Node } from "../../typescript/tree.ts";
import { guardRepeatable, type Host, TimeUp } from "../check/host.ts";
import { fileOf } from "../check/outcome.ts";
import { type Entry, type Failure, Promised, type Run } from "../check/run.ts";
import { exerciseOf } from "../course.ts";
import { BadArgument, type Case, Mistake } from "../exercise.ts";
import { NotWritten } from "../todo.ts";
import { faultyImport, leftoverState } from "./causes.ts";
import { unknownNameIn } from "./engine_messages.ts";
import { thrown } from "./errors.ts";
import { Experiments } from "./experiments.ts";
import { misconceptionOf } from "./misconceptions.ts";
import { misspeltField, outOfRange } from "./misses.ts";
import { undefinedName } from "./names.ts";
import { Repair } from "./repair.ts";
import { HELPERS } from "./rewrites/helpers.ts";
import { HABITS, type Proposal } from "./rewrites/table.ts";
import { endlessRecursion, stopped } from "./runaways.ts";
import { snippet } from "./snippet.ts";
import { Survey } from "./survey.ts";

/** What is wrong with an answer. */
interface Finding {
  readonly mistake: Mistake;
  /** What is wrong with the line that is quoted, if the mistake's own sentence is about something else. */
  readonly remark?: Text;
  /** Further faults, each with its line. */
  readonly others?: readonly Mistake[];
}

/** Experiments are bounded in steps. Only a built-in that runs away may use their time up. */
const PATIENCE = 4;

/** The mistake behind the failure of `run`. */
export function diagnose(run: Run, failure: Failure, host: Host): Finding {
  const certain = selfEvident(run, failure);
  if (certain) return { mistake: certain };
  const seen = observed(run, failure);
  const { testCase } = failure;
  const isChoice = seen.diagnosis?.startsWith("choice-");
  if (!testCase || run.isLate || isChoice) return { mistake: seen };
  try {
    return guardRepeatable(host, () => weighed(run.entry, seen, failure), PATIENCE);
  } catch (error) {
    if (!(error instanceof TimeUp)) throw error;
    return { mistake: seen };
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
  if (mistake.node) return mistake;
  const { cause } = mistake;
  if (isEndless(cause)) {
    const runaway = cause instanceof Fault ? stopped(cause, run) : endlessRecursion(place);
    // The line at which the steps ran out is no more to blame than any other.
    return runaway.diagnosis === "too-many-steps" ? mistake : mistake.shownAt(runaway.node);
  }
  if (place) return mistake.shownAt(place.node);
  return mistake.diagnosis === null ? atExit(mistake, run.meter.firstExit) : mistake;
}

/** Whether a function that ends at `exit` gives a value: by `return value`, or after an arrow. */
function givesValue(exit: Node): boolean {
  if (exit.isFunction) return false;
  if (!exit.isStatement) return true;
  return exit.is("Return") && exit.find("value") !== undefined;
}

/** A wrong result. The `return` that gave it is not quoted: the mistake is nearly always before it. */
function atExit(symptom: Mistake, exit: Node | undefined): Mistake {
  const isForgotten = symptom.message.includes("undefined") && !(exit && givesValue(exit));
  if (!isForgotten) return symptom;
  return new Mistake("missing-return", [
    "The function ended here without returning anything. Does every way through it end with `return` and a value?",
    "La fonction s’est terminée ici sans rien renvoyer. Chaque branche finit-elle par `return` et une valeur ?",
  ]).at(exit);
}

/** What is said of a change that puts the answer right. */
function mistakeOf({ row, node }: Proposal, found: readonly Proposal[]): Mistake {
  // Two slips in one line are one way among many to write it anew: only the line is sure.
  const slips = found.filter((one) => one.node.line === node.line && !HABITS.includes(one.row));
  if (!HABITS.includes(row) && slips.some((one) => one.row !== row)) {
    return new Mistake("wrong-value", [
      "This line does not do what is needed.",
      "Cette ligne ne fait pas ce qu’il faut.",
    ]).at(node);
  }
  const subject = row.subject?.(node) ?? node;
  return new Mistake(row.diagnosis, row.explain(snippet(subject), node)).at(subject);
}

/** The mistakes that experiments on the code prove, and whether the first names a wrong idea. */
function proved(
  entry: Entry,
  failing: Case,
  suspect?: Node,
): { faults: Mistake[]; isIdea: boolean } {
  const survey = new Survey(entry.program.main, entry.exercise!.reference);
  const dedaleRight = (name: string): unknown => exerciseOf(name)!.reference[name];
  const experiments = new Experiments(entry, { ...HELPERS, dedaleRight, dedaleNote: survey.note });
  try {
    const repair = new Repair(experiments, survey, failing);
    const outside = faultyImport(repair) ?? leftoverState(repair);
    if (outside) return { faults: [outside], isIdea: true };
    const isHabit = ({ row }: Proposal): boolean => HABITS.includes(row);
    const found = repair.find(suspect);
    const inOrder = found.toSorted((a, b) => a.node.start - b.node.start);
    const all = [...inOrder.filter(isHabit), ...inOrder].map((one) => mistakeOf(one, found));
    const isNew = ({ diagnosis, node }: Mistake, i: number): boolean =>
      all.findIndex((one) => one.diagnosis === diagnosis && one.node!.line === node!.line) === i;
    return { faults: all.filter(isNew), isIdea: found.some(isHabit) };
  } finally {
    experiments.close();
  }
}

/**
 * Weighs all the evidence. The sentence that leads is the most specific one: a habit that a repair
 * proves, a misconception, a breach of a rule of the trade, a mistake that the case or the run names,
 * the kind of change that repairs the code, and last the symptom. The line comes from the surest
 * evidence: a repair, then a breach, then what the run showed.
 */
function weighed(entry: Entry, seen: Mistake, { breach, testCase }: Failure): Finding {
  const { faults, isIdea } = proved(entry, testCase!, breach?.node);
  const [repaired, ...others] = seen.isOmission && !isIdea ? [] : faults;
  const named = (): Mistake | undefined => {
    // Code that reads a field which is not there may behave like anything.
    if (seen.diagnosis === "no-such-field") return seen;
    const idea = misconceptionOf(entry, testCase!) ?? breach;
    return idea ?? (seen.diagnosis === null ? undefined : seen);
  };
  const lead = isIdea ? repaired : named() ?? repaired ?? seen;
  const evidence = lead === seen ? seen.evidence : symptomOf(seen);
  const mistake = new Mistake(lead.diagnosis, lead.explanation, evidence).in(seen.cells);
  const fault = [repaired, lead, breach, seen].find((one) => one?.isFault);
  if (fault) mistake.at(fault.node);
  else mistake.shownAt(lead.node ?? seen.node);
  return { mistake, remark: fault === lead ? undefined : fault?.explanation, others };
}

/** What went wrong, to stand under a deeper explanation. */
function symptomOf({ diagnosis, evidence, explanation }: Mistake): string {
  if (evidence) return evidence;
  return diagnosis === null ? say(...explanation) : "";
}
