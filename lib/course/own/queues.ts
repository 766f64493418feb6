/**
 * The linked queues in a teacher's cases. Their cells are followed through the call.
 *
 * @module
 */
import { chain, queueText } from "../../draw/queue.ts";
import type { QueueCell } from "../../queue/links.ts";
import { Queue } from "../../queue/queue.ts";
import { gotOnly, shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import type { AnyQueue } from "../queue/shared/links.ts";

type AnyCell = QueueCell<unknown>;

/** A queue that a call has left, and the value that each cell given to that call held before it. */
export interface Traced {
  readonly queue: AnyQueue;
  readonly givenStates: ReadonlyMap<unknown, unknown>;
}

/** Whether `value` has the two fields of a queue's cell. */
export function isCell(value: unknown): value is AnyCell {
  return typeof value === "object" && value !== null && "state" in value && "next" in value;
}

/** Whether `value` is a bare `GuardedQueue`. The cells of a `Queue` are that class's business. */
export function isLinkedQueue(value: unknown): value is AnyQueue {
  const { head, tail } = Object(value);
  return !(value instanceof Queue) && [head, tail].every((end) => end === null || isCell(end));
}

/** Each cell that the two pointers lead to, once. */
export function cellsOf({ head, tail }: AnyQueue): AnyCell[] {
  return [...new Set([...chain(tail, Infinity), ...chain(head, Infinity)])];
}

/** Throws if a queue that looks like `model` has a pointer to a copy, where `model` has none. */
export function expectJoinedEnds(queue: AnyQueue, model: AnyQueue): void {
  if (queueText(queue) !== queueText(model)) return;
  const endOf = (first: AnyCell | null): AnyCell | undefined => chain(first, Infinity).at(-1);
  if (endOf(queue.head) === endOf(queue.tail) || endOf(model.head) !== endOf(model.tail)) return;
  throw new Mistake("copied-cell", [
    "This looks right, but the links from head and those from tail end at two different cells: one is a copy of the other. Make that cell once, and use it twice.",
    "Cela semble juste, mais les liens partant de head et ceux partant de tail finissent sur deux cellules différentes : l’une est une copie de l’autre. Créez cette cellule une fois, et servez-vous-en deux fois.",
  ], gotOnly(queueText(queue)));
}

function keepsState(cell: AnyCell, { givenStates }: Traced): boolean {
  return !givenStates.has(cell) || Object.is(givenStates.get(cell), cell.state);
}

/** Of two equal queues: throws unless `got` uses the cells that it was given as `model` does. */
export function expectSameCells(got: Traced, model: Traced): void {
  const cells = cellsOf(got.queue);
  const models = cellsOf(model.queue);
  const evidence = gotOnly(queueText(got.queue));
  const copy = cells.find((cell, i) =>
    model.givenStates.has(models[i]) && !got.givenStates.has(cell)
  );
  if (copy) {
    throw new Mistake("copied-cell", [
      `This looks right, but the cell that holds ${
        shown(copy.state)
      } is a new one. Link the very cell that you were given, not a copy.`,
      `Cela semble juste, mais la cellule qui contient ${
        shown(copy.state)
      } est neuve. Reliez la cellule même que vous avez reçue, et non une copie.`,
    ], evidence);
  }
  const movesCells = models.every((cell) => keepsState(cell, model));
  const keepsSome = models.some((cell) => model.givenStates.has(cell));
  if (movesCells && keepsSome && !cells.every((cell) => keepsState(cell, got))) {
    throw new Mistake("states-moved", [
      "This looks right, but values have moved from one cell to another. Leave each `state` in its cell, and change the links.",
      "Cela semble juste, mais des valeurs ont changé de cellule. Laissez chaque `state` dans sa cellule, et modifiez les liens.",
    ], evidence);
  }
}

/** Throws if a queue that is returned has a cell of the arguments, where `model` has none. */
export function expectNewCells(got: Traced, model: Traced): void {
  const borrows = ({ queue, givenStates }: Traced): boolean =>
    cellsOf(queue).some((cell) => givenStates.has(cell));
  if (borrows(model) || !borrows(got)) return;
  throw new Mistake("shared-cell", [
    "The queue that you return uses cells that belong to the caller. It needs new cells of its own.",
    "La file que vous renvoyez utilise des cellules qui appartiennent à l’appelant. Il lui faut des cellules neuves.",
  ], gotOnly(queueText(got.queue)));
}
