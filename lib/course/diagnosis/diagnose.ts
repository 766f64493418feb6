/**
 * From a failure to the mistake behind it. A false diagnosis is worse than none, so each rests on
 * evidence: what the meter saw, or a change to the code that mends it. The surest come first; with
 * none, the learner gets the symptom and its line.
 *
 * @module
 */
import { say } from "../../language.ts";
import { Fault, isEndless, isStackOverflow } from "../../runner/fault.ts";
import { isWritten, nameOf, type Node } from "../../typescript/tree.ts";
import { type Host, TimeUp } from "../check/host.ts";
import { fileOf } from "../check/outcome.ts";
import { type Failure, Promised, type Run } from "../check/run.ts";
import { exerciseOf } from "../course.ts";
import { BadArgument, Mistake } from "../exercise.ts";
import { NotWritten } from "../todo.ts";
import { HELPERS } from "./by_value.ts";
import { C_HABITS } from "./c_habits.ts";
import { COMPARISON_HABITS } from "./comparison_habits.ts";
import { thrown } from "./errors.ts";
import { FLOW_HABITS } from "./flow_habits.ts";
import type { Habit } from "./habit.ts";
import { misspeltField, outOfRange } from "./misses.ts";
import { undefinedName } from "./names.ts";
import { endlessRecursion, stopped } from "./runaways.ts";
import { findSlip, slipClue, slipMistake } from "./slips.ts";
import { VALUE_HABITS } from "./value_habits.ts";
import { Workshop } from "./workshop.ts";

/** A mistake, and perhaps a line that says where to look. */
export interface Finding {
  readonly mistake: Mistake;
  readonly clue: string;
}

/** The mistake behind the failure of `run`. */
export function diagnose(run: Run, failure: Failure, host: Host): Finding {
  const certain = selfEvident(run, failure);
  if (certain) return { mistake: certain, clue: "" };
  const seen = observed(run, failure);
  if (!failure.one || run.isLate) return { mistake: seen, clue: "" };
  try {
    return host.guard(() => investigated(new Workshop(run.entry, failure.one!), seen));
  } catch (error) {
    if (!(error instanceof TimeUp)) throw error;
    return error.wasStarved ? diagnose(run, failure, host) : { mistake: seen, clue: "" };
  }
}

/** The failures that are their own explanation. */
function selfEvident(run: Run, { error, place }: Failure): Mistake | undefined {
  const { program, exercise } = run.entry;
  if (error instanceof TimeUp) return stopped(new Fault("clock", place), run);
  if (error instanceof Fault && !isEndless(error)) return stopped(error, run);
  if (error instanceof NotWritten && place) {
    const name = nameOf(place.node.owner() ?? place.node);
    const where = exerciseOf(name)?.name ?? fileOf(place.node.source);
    return new Mistake("blank-import", [
      `Your code calls \`${name}\`, which is still blank. Do ${where} first.`,
      `Votre code appelle \`${name}\`, qui reste à écrire. Faites d’abord ${where}.`,
    ]).at(place.node);
  }
  if (error instanceof Promised) {
    const { functionName: name } = error;
    const own = program.main.tree.code().find((node) => node.isFunction && nameOf(node) === name);
    return new Mistake("async", [
      `\`${name}\` returns a promise, not its result. Nothing here needs \`async\` or \`await\`.`,
      `\`${name}\` renvoie une promesse, et non son résultat. Rien ici ne demande \`async\` ni \`await\`.`,
    ]).at(own);
  }
  const name = error instanceof ReferenceError && error.message.match(/^(\S+) is not defined/)?.[1];
  const module = place && program.modules.get(place.node.source.name);
  return name && module ? undefinedName(name, { place, module, exercise }) : undefined;
}

/** What the run itself shows. */
function observed(run: Run, { error, place }: Failure): Mistake {
  const { meter } = run;
  const field = misspeltField(meter);
  if (field) return field;
  if (error instanceof Fault) return stopped(error, run);
  if (isStackOverflow(error)) return endlessRecursion(place);
  if (!(error instanceof Mistake)) return thrown(error, place, meter);
  const isMissing = error instanceof BadArgument && [error.value].flat().includes(undefined);
  const reading = isMissing && place ? outOfRange(meter, place) : undefined;
  if (reading) return reading;
  if (isEndless(error.cause)) {
    const runaway = error.cause instanceof Fault
      ? stopped(error.cause, run)
      : endlessRecursion(place);
    return runaway.diagnosis === "too-many-steps" ? error : error.at(runaway.node);
  }
  if (error.node || place) return error.at(error.node ?? place?.node);
  return error.diagnosis === null && !error.isOfWholeRun ? atExit(error, meter.firstExit) : error;
}

/** A wrong result, at the statement that gave it. */
function atExit(symptom: Mistake, exit: Node | undefined): Mistake {
  const hasValue = exit !== undefined &&
    (!exit.isStatement || (exit.is("Return") && exit.find("value")));
  if (hasValue && !exit.isFunction) return symptom.at(exit);
  if (!symptom.message.includes("undefined")) return symptom;
  return new Mistake("missing-return", [
    "The function ended here without returning anything. Does every way through it end with `return` and a value?",
    "La fonction s’est terminée ici sans rien renvoyer. Chaque branche finit-elle par `return` et une valeur ?",
  ]).at(exit);
}

/** What experiments on the code add to what was `seen`. */
function investigated(workshop: Workshop, seen: Mistake): Finding {
  const { tree } = workshop.entry.program.main;
  const proved = faultyImport(workshop) ?? remembered(workshop) ?? habitual(workshop, seen);
  if (proved) return { mistake: proved, clue: "" };
  const slip = findSlip(workshop);
  const meant = seen.diagnosis === "no-such-field" ? undefined : workshop.failing.meaning?.(tree);
  if (meant) {
    const mistake = new Mistake(meant.diagnosis, meant.explanation, symptomOf(seen)).at(meant.node);
    return { mistake, clue: slip ? slipClue(slip) : "" };
  }
  if (slip && seen.diagnosis === null) {
    return { mistake: slipMistake(slip, symptomOf(seen)), clue: "" };
  }
  return { mistake: seen, clue: slip ? slipClue(slip) : "" };
}

/** What went wrong, to stand under a deeper explanation. */
function symptomOf({ diagnosis, evidence, explanation }: Mistake): string {
  return evidence || (diagnosis === null ? say(...explanation) : "");
}

/** An earlier answer that is wrong: with the reference in its place, this one passes. */
function faultyImport(workshop: Workshop): Mistake | undefined {
  const { exercise, program } = workshop.entry;
  const functions = [...program.modules.values()].flatMap(({ tree }) =>
    tree.code().filter((node) => node.isFunction && !node.is("Method") && !node.owner())
  );
  for (const node of functions) {
    const name = nameOf(node);
    const other = exerciseOf(name);
    if (other === undefined || other === exercise) continue;
    const standIn = `function ${name}(...all) { return dedaleRight.${name}(...all); }`;
    if (workshop.try([{ node, text: standIn }], { dedaleRight: other.reference }) !== "all") {
      continue;
    }
    return new Mistake("wrong-import", [
      `This answer is right, but your \`${name}\`, which it calls, is not. Mend the exercise ${other.name} first.`,
      `Cette réponse est juste, mais pas votre \`${name}\`, qu’elle appelle. Corrigez d’abord l’exercice ${other.name}.`,
    ]).at(node);
  }
  return undefined;
}

/** State that one call leaves for the next: the failing case passes when it comes first. */
function remembered(workshop: Workshop): Mistake | undefined {
  const { tree, scopes } = workshop.entry.program.main;
  const changes = (use: Node): boolean =>
    use.owner() !== undefined && (isWritten(use) || use.role === "object");
  const variables = scopes.declaredIn(tree).filter(({ declarations, uses }) =>
    declarations[0].is("Declarator") && uses.some(changes)
  );
  if (variables.length === 0 || !workshop.passesAfresh()) return undefined;
  const names = variables.map(({ name }) => `\`${name}\``).join(", ");
  return new Mistake("global-state", [
    `Right at the first call, but wrong afterwards: what is declared outside your function (${names}) keeps its value from one call to the next. Start afresh each time.`,
    `Correct au premier appel, mais faux ensuite : ce qui est déclaré hors de votre fonction (${names}) garde sa valeur d’un appel à l’autre. Repartez de zéro à chaque fois.`,
  ]).at(variables.length === 1 ? variables[0].declarations[0] : undefined);
}

function habitual(workshop: Workshop, seen: Mistake): Mistake | undefined {
  for (const habit of [...COMPARISON_HABITS, ...C_HABITS, ...VALUE_HABITS, ...FLOW_HABITS]) {
    const node = culprit(habit, workshop);
    if (node) return new Mistake(habit.diagnosis, habit.explain(node), symptomOf(seen)).at(node);
  }
  return undefined;
}

/** The code that has the habit, if curing it there, or everywhere, gets the answer far enough. */
function culprit(habit: Habit, workshop: Workshop): Node | undefined {
  const { tree, scopes } = workshop.entry.program.main;
  const suspects = tree.code().slice(1).flatMap((node) => {
    const edits = habit.cure(node, scopes);
    return edits ? [{ node, edits }] : [];
  });
  if (habit.proof === "shape") return suspects[0]?.node;
  const cures = (group: typeof suspects): boolean => {
    const progress = workshop.try(group.flatMap(({ edits }) => edits), HELPERS);
    return progress === "all" || progress === habit.proof;
  };
  const alone = suspects.find((suspect) => cures([suspect]));
  if (alone || suspects.length < 2 || !cures(suspects)) return alone?.node;
  return suspects.find((suspect) => !cures(suspects.filter((other) => other !== suspect)))?.node;
}
