/**
 * The queues on which answers are tried, and the cases that several exercises share.
 *
 * @module
 */
import { queueText } from "../../../draw/queue.ts";
import { createCell, type QueueCell } from "../../../queue/links.ts";
import type { Random } from "../../../random.ts";
import type { Meter } from "../../../runner/meter.ts";
import { type Case, Mistake } from "../../exercise.ts";
import { type AnyQueue, expectLinks, linkedQueue, type Start } from "./links.ts";
import { lastWrite, watchLink, watchQueue } from "./watched.ts";

/** The values of a queue, from its head to its tail. */
export type Sample = readonly unknown[];

/** Letters that all differ, then some that are equal, then values that an `if` takes for false. */
export const SMALL: readonly Sample[] = [
  ...["", "a", "ab", "abc", "gcea", "dhbfa", "aa", "aba", "aab", "abaa"].map((text) => [...text]),
  [0],
  [0, 1],
  [1, 0, ""],
  [null, "a"],
];

const DRAWN_LENGTHS = [0, 1, 2, 3, 4, 6, 7, 9, 14, 33, 120];
/** Every other queue has only a few different values, so that many of its cells are alike. */
const VARIETIES = [1000, 3];

/** Queues of numbers, from the empty one to a long one. */
export function drawnSamples(random: Random): Sample[] {
  return DRAWN_LENGTHS.map((length, i) => {
    const variety = VARIETIES[i % VARIETIES.length];
    return Array.from({ length }, () => random.int(variety));
  });
}

/** A call on a queue, and how it is judged. */
export interface Operation<Functions> {
  readonly call: string;
  readonly start: Start;
  /** Whether the statement promises that the queue is not empty. */
  readonly needsCell?: boolean;
  run(answer: Functions, queue: AnyQueue, values: Sample, meter: Meter): void;
}

/** A sample's two halves, then the sample without each of its values in turn. */
function shorter(values: Sample): Sample[] {
  const middle = Math.floor(values.length / 2);
  const halves = middle > 1 ? [values.slice(0, middle), values.slice(middle)] : [];
  return [...halves, ...values.map((_, i) => values.toSpliced(i, 1))];
}

/** A case for each sample that the operation can be given. Its queue is fresh, and watched. */
export function onQueues<Functions>(
  samples: readonly Sample[],
  operation: Operation<Functions>,
): Case<Functions>[] {
  const { call, start, needsCell } = operation;
  const fitting = samples.filter((values) => values.length > 0 || !needsCell);
  return fitting.map((values) => ({
    get given(): string {
      return `${call}\n${queueText(linkedQueue(values, start))}`;
    },
    run(answer, meter): void {
      const queue = linkedQueue(values, start);
      watchQueue(queue, meter);
      operation.run(answer, queue, values, meter);
    },
    smaller: () => onQueues(shorter(values), operation),
  }));
}

/** The call of the function `name`, which adds a cell. */
export function adding<Name extends string>(
  name: Name,
  start: Start,
): Operation<Record<Name, (queue: AnyQueue, cell: QueueCell<unknown>) => void>> {
  return {
    call: `${name}(queue, { state: "z", next: null })`,
    start,
    run(answer, queue, values, meter): void {
      const cell = createCell("z");
      watchLink([cell, "next"], meter);
      answer[name](queue, cell);
      const { tail } = queue;
      const isAnother = tail !== cell && (tail?.state === cell || tail?.state === cell.state);
      if (!isAnother) return expectLinks(queue, { values: [...values, cell.state], start });
      throw new Mistake("copied-cell", [
        "`tail` points at a new cell. There is no cell to make here: `cell` is one already, and it must join the queue itself.",
        "`tail` désigne une nouvelle cellule. Il n’y en a aucune à créer ici : `cell` en est déjà une, et c’est elle qui doit entrer dans la file.",
      ]).shownAt(lastWrite([queue, "tail"])?.line);
    },
  };
}

/** The call of the function `name`, which drops the head. */
export function removing<Name extends string>(
  name: Name,
  start: Start,
): Operation<Record<Name, (queue: AnyQueue) => void>> {
  return {
    call: `${name}(queue)`,
    start,
    needsCell: true,
    run(answer, queue, values): void {
      answer[name](queue);
      expectLinks(queue, { values: values.slice(1), start });
    },
  };
}
