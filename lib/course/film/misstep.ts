/**
 * The first step of a film at which failing code went wrong.
 *
 * @module
 */
import { say } from "../../language.ts";
import type { Cell } from "../../maze/maze.ts";
import type { Place } from "../../runner/fault.ts";
import { type Frame, stackOf } from "../../runner/site.ts";
import { nameOf, type Node } from "../../typescript/tree.ts";

/** What is known of a failure. */
export interface Failed {
  /** Where the code was stopped, if it was. */
  readonly place?: Place;
  /** The code that the verdict names. */
  readonly blamed?: Node;
  /** The cells at fault. */
  readonly cells?: readonly Cell[];
  /** Whether the code went on until it was stopped. */
  readonly isEndless?: boolean;
}

/** What a call is about: a cell, or else its arguments. `flaw` says why it should go no further. */
export interface Subject {
  readonly key: string;
  readonly flaw?: string;
}

/** A step, as this module needs it. */
export interface Footprint {
  readonly frame?: Frame;
  /** The statement that is about to run, if it is shown. */
  readonly node?: Node;
  /** The same for two turns of a loop if the variables are. Undefined if that cannot be told. */
  readonly state?: string;
  /** Whether the statement breaks or builds a wall that the verdict complains of. */
  readonly damages?: boolean;
}

/** A step, and what to say there. */
export interface Misstep {
  readonly step: number;
  readonly note: string;
}

/** A callback, such as that of `some`, is at most this many calls inside its function. */
const CALLS_SEARCHED = 8;

function namedCall(frame: Frame | undefined): Frame | undefined {
  return stackOf(frame, CALLS_SEARCHED).find(({ site }) => nameOf(site.node) !== "");
}

/** The calls that call their function again where they should have returned, and why they should. */
function strayCalls(calls: ReadonlyMap<Frame, Subject>, isEndless = false): Map<Frame, string> {
  const goingOn = new Set<Frame | undefined>();
  for (const { caller, site } of calls.keys()) {
    goingOn.add(stackOf(caller, CALLS_SEARCHED).find((outer) => outer.site === site));
  }
  const repeats = say("this call repeats an earlier one", "cet appel en répète un précédent");
  const seen = new Set<string>();
  const strays = new Map<Frame, string>();
  for (const [frame, { key, flaw }] of calls) {
    if (!goingOn.has(frame)) continue;
    const call = `${frame.site.node.start} ${key}`;
    if (flaw) strays.set(frame, flaw);
    else if (isEndless && seen.has(call)) strays.set(frame, repeats);
    seen.add(call);
  }
  return strays;
}

/** The numbers of the steps that run the line of `blamed`, or the statement that spans that line. */
function stepsAt(trail: readonly Footprint[], blamed: Node | undefined): number[] {
  if (blamed === undefined) return [...trail.keys()].filter((step) => trail[step].node);
  const { source, start } = blamed;
  const inFile = [...trail.keys()].filter((step) => trail[step].node?.source.name === source.name);
  const onLine = inFile.filter((step) => source.row(trail[step].node!.start) === source.row(start));
  if (onLine.length > 0) return onLine;
  const statement = [blamed, ...blamed.ancestors()].find((node) => node.isStatement);
  return inFile.filter((step) => trail[step].node!.start === statement?.start);
}

function firstRepeat(trail: readonly Footprint[], steps: readonly number[]): number | undefined {
  const seen = new Set<string>();
  for (const step of steps) {
    const { state } = trail[step];
    if (state === undefined) continue;
    if (seen.has(state)) return step;
    seen.add(state);
  }
  return undefined;
}

/** The step to open a failure at, on the line that the verdict names. Undefined for the last step. */
export function firstMisstep(
  trail: readonly Footprint[],
  calls: ReadonlyMap<Frame, Subject>,
  { blamed, isEndless, place }: Failed,
): Misstep | undefined {
  const steps = stepsAt(trail, blamed);
  const strays = strayCalls(calls, isEndless);
  for (const step of steps) {
    const { frame, damages } = trail[step];
    const note = strays.get(namedCall(frame)!);
    if (note) return { step, note };
    if (damages) return { step, note: say("this changes a wall", "ceci modifie un mur") };
  }
  const repeat = isEndless && blamed?.isLoop ? firstRepeat(trail, steps) : undefined;
  if (repeat !== undefined) {
    const note = say("back here, with the same variables", "retour ici, avec les mêmes variables");
    return { step: repeat, note };
  }
  if (blamed === undefined || steps.length === 0) return undefined;
  // What was thrown at that line is best seen at the last step, where it is thrown.
  const isThrownThere = place?.node.line === blamed.line;
  if (isThrownThere && !isEndless) return undefined;
  const step = isEndless ? steps[0] : steps.at(-1)!;
  return { step, note: say("the line that the verdict names", "la ligne que cite le verdict") };
}
