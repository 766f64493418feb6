/**
 * Why code had to be stopped, and where.
 *
 * @module
 */
import { thousands } from "../../draw/text.ts";
import type { Cause, Fault, Place } from "../../runner/fault.ts";
import { type Frame, type Site, stackOf } from "../../runner/site.ts";
import { isWritten, nameOf, type Node } from "../../typescript/tree.ts";
import { isReference, LIBRARY } from "../check/library.ts";
import type { Run } from "../check/run.ts";
import { Mistake } from "../exercise.ts";
import { snippet } from "./snippet.ts";

/** With fewer turns than this, a loop is not what used the budget up. */
const MANY_TURNS = 1000;
/** With fewer prints than this, printing is not what a loop is mainly doing. */
const MANY_PRINTS = 10_000;
/** A loop that prints at each turn may have this many turns with no print, such as its last. */
const SILENT_TURNS = 2;
/** How many of the innermost calls are searched for the function that recurses. */
const CALLS_SEARCHED = 100;

const BYTES_PER_MEGABYTE = 1e6;

function megabytes(bytes: number): string {
  return thousands(Math.round(bytes / BYTES_PER_MEGABYTE));
}

/** Of the loops under way at `place`, the one that has turned the most. */
function busiestLoop({ node, frame }: Place, run: Run): Site | undefined {
  const positions = [node, ...stackOf(frame).map(({ at }) => at.node)];
  const sites = [...run.entry.program.modules.values()].flatMap((module) => module.sites);
  const open = sites.filter(({ node: loop }) =>
    loop.isLoop && positions.some((position) => loop.contains(position))
  );
  return open.sort((a, b) => b.turns - a.turns)[0];
}

/** The variables of a loop's condition, if nothing can change that condition. */
function frozenVariables({ node: loop, scopes }: Site): Node[] {
  const test = loop.find("test")?.code() ?? [];
  const isPlain = (part: Node): boolean =>
    part.is("Binary", "Identifier", "Keyword", "Number", "Parentheses", "String", "Unary");
  const variables = test.filter((part) => part.is("Identifier"));
  const writesDuringLoop = (use: Node): boolean => {
    const isInside = loop.contains(use) && !loop.find("init")?.contains(use);
    const isInOtherFunction = use.owner() !== loop.owner();
    return isWritten(use) && (isInside || isInOtherFunction);
  };
  const mayChange = (variable: Node): boolean => {
    const binding = scopes.bindingOf(variable);
    return binding === undefined || binding.uses.some(writesDuringLoop);
  };
  return test.every(isPlain) && !variables.some(mayChange) ? variables : [];
}

function endlessLoop(loop: Site, fault: Fault, run: Run): Mistake {
  const turns = thousands(loop.turns);
  const { line } = loop.node;
  const prints = run.sandbox.output.count;
  const frozenNames = new Set(frozenVariables(loop).map(snippet));
  const frozen = [...frozenNames].join(", ");
  if (frozen !== "") {
    return new Mistake("loop-never-advances", [
      `The loop at line ${line} never ends: nothing in it changes ${frozen}, so its condition stays true.`,
      `La boucle de la ligne ${line} ne finit jamais : rien n’y modifie ${frozen}, donc sa condition reste vraie.`,
    ]).at(loop.node);
  }
  if (prints >= MANY_PRINTS && prints >= loop.turns - SILENT_TURNS) {
    const count = thousands(prints);
    return new Mistake("printing-flood", [
      `The loop at line ${line} was stopped after it had printed ${count} times. Does each turn get closer to the end?`,
      `La boucle de la ligne ${line} a été arrêtée après ${count} affichages. Chaque tour rapproche-t-il de la fin ?`,
    ]).shownAt(loop.node);
  }
  if (fault.cause === "memory") {
    const size = megabytes(run.meter.bytes);
    return new Mistake("runaway-memory", [
      `The loop at line ${line} was stopped after ${turns} turns: it had asked for ${size} MB of memory. Does each turn get closer to the end?`,
      `La boucle de la ligne ${line} a été arrêtée après ${turns} tours : elle avait demandé ${size} Mo de mémoire. Chaque tour rapproche-t-il de la fin ?`,
    ]).shownAt(loop.node);
  }
  return new Mistake("endless-loop", [
    `The loop at line ${line} was still going after ${turns} turns. Does each turn get closer to the end?`,
    `La boucle de la ligne ${line} tournait encore après ${turns} tours. Chaque tour rapproche-t-il de la fin ?`,
  ]).shownAt(loop.node);
}

/** The mistake behind a full call stack. */
export function endlessRecursion(place: Place | undefined): Mistake {
  // The innermost call may not have started its first statement.
  const frames = stackOf(place?.frame, CALLS_SEARCHED).slice(1);
  const isNamed = ({ site }: Frame): boolean => nameOf(site.node) !== "";
  const repeated = frames.filter(({ nesting }) => nesting > 1);
  const frame = repeated.find(isNamed) ?? repeated[0];
  if (frame === undefined) {
    return new Mistake("stack-overflow", [
      "The call stack overflowed.",
      "La pile d’appels déborde.",
    ]).shownAt(place?.node);
  }
  const name = `\`${nameOf(frame.site.node)}\``;
  const [en, fr] = isNamed(frame) ? [name, name] : ["a function", "une fonction"];
  return new Mistake("endless-recursion", [
    `The call stack overflowed: ${en} calls itself, and no call returns. Is there a base case, and does every call get closer to it?`,
    `La pile d’appels déborde : ${fr} se rappelle, et aucun appel ne se termine. Y a-t-il un cas de base, et chaque appel s’en rapproche-t-il ?`,
  ]).shownAt(frame.at.node);
}

/** The mistake behind a budget that is used up. */
function exhausted(fault: Fault, run: Run): Mistake {
  const { place } = fault;
  const loop = place && busiestLoop(place, run);
  if (loop && loop.turns >= MANY_TURNS) return endlessLoop(loop, fault, run);
  if (fault.cause === "memory") {
    const size = megabytes(run.meter.bytes);
    return new Mistake("runaway-memory", [
      `Your code was stopped when it had asked for ${size} MB of memory.`,
      `Votre code a été arrêté après avoir demandé ${size} Mo de mémoire.`,
    ]).shownAt(place?.node);
  }
  const steps = thousands(run.budget.steps);
  if (run.isLate) {
    return new Mistake("endless-promises", [
      `Your code keeps starting promises or timers: they were stopped after ${steps} steps.`,
      `Votre code relance sans fin des promesses ou des minuteurs : ils ont été arrêtés après ${steps} étapes.`,
    ]).shownAt(place?.node);
  }
  return new Mistake("too-many-steps", [
    `Your code was stopped here, when it had used up its steps: ${steps} for a case.`,
    `Votre code a été arrêté ici, faute d’étapes : il en a ${steps} par cas.`,
  ]).shownAt(place?.node);
}

/** The mistake behind a stop. */
export function stopped(fault: Fault, run: Run): Mistake {
  const { cause, detail, place } = fault;
  if (cause === "steps" || cause === "memory") return exhausted(fault, run);
  return refused(cause, detail).at(place?.node);
}

/** The mistake behind a stop that is not for want of steps. */
export function refused(cause: Cause, detail: string | number): Mistake {
  if (cause === "allocation") {
    const size = megabytes(Number(detail));
    return new Mistake("huge-value", [
      `This line asks for ${size} MB of memory at once, for a single array or string. The cases are tiny.`,
      `Cette ligne demande ${size} Mo de mémoire d’un coup, pour un seul tableau ou une seule chaîne. Les cas sont minuscules.`,
    ]);
  }
  if (cause === "exit") {
    return new Mistake("exit", [
      `\`${detail}\` would end the whole program, the checks included. A function ends with \`return\`.`,
      `\`${detail}\` arrêterait tout le programme, vérifications comprises. Une fonction se termine par \`return\`.`,
    ]);
  }
  if (cause === "outside") return reachesOutside(`${detail}`);
  if (cause === "library") {
    const [en, fr] = isReference(LIBRARY[detail])
      ? ["is a reference answer", "est un corrigé"]
      : ["is one of the library's engines", "est un moteur de la bibliothèque"];
    return new Mistake("borrowed-answer", [
      `\`${detail}\` ${en}, so it would do the work in your place. Use your own functions, and what the question gives you.`,
      `\`${detail}\` ${fr}, qui ferait le travail à votre place. Servez-vous de vos propres fonctions, et de ce que fournit l’énoncé.`,
    ]);
  }
  return new Mistake("too-slow", [
    "A single operation of your code ran for seconds, and was stopped.",
    "Une seule opération de votre code a duré plusieurs secondes, et a été arrêtée.",
  ]);
}

/** The mistake of calling `name`, which leads to files or to the network. */
function reachesOutside(name: string): Mistake {
  return new Mistake("reaches-outside", [
    `An answer works from its parameters alone: it cannot call \`${name}\`.`,
    `Une réponse ne travaille que sur ses paramètres : elle ne peut pas appeler \`${name}\`.`,
  ]);
}
