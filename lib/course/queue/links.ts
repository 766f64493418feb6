/**
 * Builds queues for the cases, and inspects the links that an answer leaves.
 *
 * @module
 */
import { chain, queueText } from "../../draw/queue.ts";
import type { GuardedQueue, QueueCell } from "../../queue/links.ts";
import { Queue, SheetQueue } from "../../queue/queue.ts";
import { contrast, gotOnly, shown } from "../evidence.ts";
import { Mistake, type Reason } from "../exercise.ts";

/** The end of the queue at which the links start. */
export type Start = "tail" | "head";

/** A queue of anything. */
export type AnyQueue = GuardedQueue<unknown>;

/** What a queue should hold, and what it would hold after two common mistakes. */
export interface Contents {
  readonly values: readonly unknown[];
  readonly start: Start;
  /** If it had been used as a stack. */
  readonly asStack?: readonly unknown[];
  /** If nothing had been done to it. */
  readonly before?: readonly unknown[];
}

/** A bare queue of `values`, the first at its head. */
export function linked(values: readonly unknown[], start: Start): AnyQueue {
  const { head, tail } = start === "tail" ? new SheetQueue(values) : new Queue(values);
  return { head, tail };
}

const ENDS = ["head", "tail"] as const;

function otherEnd(start: Start): Start {
  return start === "tail" ? "head" : "tail";
}

/** Whether `queue` holds exactly `values`, with links that run from `start` to the other end. */
function holds(queue: AnyQueue, values: readonly unknown[], start: Start): boolean {
  if (values.length === 0) return queue.head === null && queue.tail === null;
  const cells = chain(queue[start], values.length + 1);
  if (cells.length !== values.length) return false;
  const fromHead = start === "tail" ? cells.toReversed() : cells;
  if (fromHead.some(({ state }, i) => state !== values[i])) return false;
  const last = cells.at(-1)!;
  return last === queue[otherEnd(start)] && last.next === null;
}

function isPointer(value: unknown): boolean {
  return value === null || (typeof value === "object" && "state" in value);
}

function expectPointers(queue: AnyQueue): void {
  const end = ENDS.find((name) => !isPointer(queue[name]));
  if (end === undefined) return;
  const got = shown(queue[end]);
  throw new Mistake("not-a-pointer", [
    `\`${end}\` must point at a cell \`{ state, next }\`, or be null. It is ${got}.`,
    `\`${end}\` doit désigner une cellule \`{ state, next }\`, ou valoir null. Il vaut ${got}.`,
  ], gotOnly(shown(queue)));
}

/** Throws unless `queue` has the right values and the right links. */
export function expectLinks(queue: AnyQueue, contents: Contents): void {
  const { values, start } = contents;
  if (holds(queue, values, start)) return;
  expectPointers(queue);
  const expected = queueText(linked(values, start));
  const reason = faultIn(queue, contents);
  throw new Mistake(...reason, contrast(expected, queueText(queue)));
}

/** Why a queue does not hold what it should. The first fault that shows is the one reported. */
function faultIn(queue: AnyQueue, contents: Contents): Reason {
  const { values, start, before } = contents;
  const end = otherEnd(start);
  const looksRight = queueText(queue) === queueText(linked(values, start));
  if (looksRight && reachedCells(queue, contents).at(-1) !== queue[end]) {
    return ["copied-cell", [
      `This looks right, but ${end} points at a copy, not at the cell where the links end. Make that cell once, and use it twice.`,
      `Cela semble juste, mais ${end} désigne une copie, et non la cellule où finissent les liens. Créez cette cellule une fois, et servez-vous-en deux fois.`,
    ]];
  }
  if (before && holds(queue, before, start)) {
    return ["queue-unchanged", [
      "The queue is as it was: neither `head` nor `tail` has moved.",
      "La file n’a pas changé : ni `head` ni `tail` n’a bougé.",
    ]];
  }
  const fault = nullPointerFault(queue, contents) ??
    directionFault(queue, contents) ??
    endFault(queue, contents);
  return fault ?? [null, [
    "The links are not the expected ones.",
    "Les liens ne sont pas ceux attendus.",
  ]];
}

/** The cells met along the links. It stops a little past where they should end. */
function reachedCells(queue: AnyQueue, { values, start }: Contents): QueueCell<unknown>[] {
  return chain(queue[start], values.length + 2);
}

/** An end that is null and should not be, or the reverse. */
function nullPointerFault(queue: AnyQueue, { values }: Contents): Reason | undefined {
  if (values.length === 0) {
    const stillSet = queue.head === null ? "tail" : "head";
    return [`${stillSet}-left-set`, [
      `The queue should be empty, but ${stillSet} still points at a cell. Both pointers are null in an empty queue.`,
      `La file devrait être vide, mais ${stillSet} désigne encore une cellule. Dans une file vide, les deux pointeurs valent null.`,
    ]];
  }
  if (queue.head && queue.tail) return undefined;
  if (!queue.head && !queue.tail) {
    return ["queue-emptied", ["The whole queue is gone.", "Toute la file a disparu."]];
  }
  const unset = queue.head ? "tail" : "head";
  return ["pointer-not-set", [
    `The queue is not empty, yet ${unset} is null. A lone cell is both ends.`,
    `La file n’est pas vide, mais ${unset} vaut null. Une cellule seule est aux deux bouts.`,
  ]];
}

/** Links that lead the wrong way. */
function directionFault(queue: AnyQueue, contents: Contents): Reason | undefined {
  const { values, start, asStack } = contents;
  if (reachedCells(queue, contents).some((cell) => cell.next === cell)) {
    return ["self-link", [
      "A cell links to itself. Its `next` was read from a pointer that had already been moved to it.",
      "Une cellule mène à elle-même. Son `next` a été lu dans un pointeur qui la désignait déjà.",
    ]];
  }
  if (asStack && holds(queue, asStack, start)) {
    return ["stack-not-queue", [
      "The two ends are mixed up: the last to arrive would leave first. A queue grows at its tail and shrinks at its head.",
      "Les deux bouts sont confondus : le dernier arrivé partirait le premier. Une file s’allonge côté tail et se vide côté head.",
    ]];
  }
  const end = otherEnd(start);
  if (!holds(queue, values, end)) return undefined;
  return ["links-reversed", [
    `The links run the wrong way. In this exercise they go from the ${start} to the ${end}.`,
    `Les liens sont à l’envers. Dans cet exercice, ils vont de ${start} vers ${end}.`,
  ]];
}

function valueAt(end: Start, values: readonly unknown[]): unknown {
  return end === "head" ? values[0] : values.at(-1);
}

/** One end at the wrong cell; or both at the right ones, with wrong links between or beyond them. */
function endFault(queue: AnyQueue, contents: Contents): Reason | undefined {
  const { values, start } = contents;
  const wrong = ENDS.filter((name) => queue[name]!.state !== valueAt(name, values));
  if (wrong.length === 1) return misplacedEnd(queue, wrong[0], contents);
  if (wrong.length > 1) return undefined;
  const end = otherEnd(start);
  if (queue[end]!.next !== null) {
    return ["dangling-link", [
      `The links should end at the ${end}, but its \`next\` is not null.`,
      `Les liens devraient s’arrêter à ${end}, mais son champ \`next\` ne vaut pas null.`,
    ]];
  }
  if (chain(queue[start], values.length).length === values.length) return undefined;
  return ["cells-lost", [
    `Both ends are right, but some cells can no longer be reached from the ${start}: a link is missing, or skips them.`,
    `Les deux bouts sont justes, mais certaines cellules ne sont plus accessibles depuis ${start} : un lien manque, ou les saute.`,
  ]];
}

function misplacedEnd(queue: AnyQueue, end: Start, { values, before = [] }: Contents): Reason {
  const wanted = valueAt(end, values);
  const got = shown(queue[end]!.state);
  const en = `${end} points at ${got}, and should point at ${shown(wanted)}.`;
  const fr = `${end} désigne ${got} au lieu de ${shown(wanted)}.`;
  if (valueAt(end, before) === wanted) {
    return ["end-moved", [
      `${en} It was right before the call: to walk along the links, use a variable of your own.`,
      `${fr} Il était correct avant l’appel : pour suivre les liens, prenez une variable à vous.`,
    ]];
  }
  return ["end-misplaced", [
    `${en} It must follow the change.`,
    `${fr} Il doit suivre la modification.`,
  ]];
}
