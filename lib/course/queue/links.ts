/**
 * Builds queues for the checks, and inspects the links that an answer leaves.
 *
 * @module
 */
import { chain, queueText } from "../../draw/queue.ts";
import type { GuardedQueue } from "../../queue/links.ts";
import { Queue, SheetQueue } from "../../queue/queue.ts";
import { SeededRandom, shuffle } from "../../random.ts";
import { contrast } from "../evidence.ts";
import { Mistake } from "../exercise.ts";

/** The end of the queue at which the links start. */
export type Start = "tail" | "head";

/** Lists of different letters, from `shortest` long up to six. */
export function valueLists(shortest: number): string[][] {
  const random = new SeededRandom("queues");
  return Array.from({ length: 7 - shortest }, (_, i) => {
    const letters = [..."abcdefgh"];
    return (shortest + i > 3 ? shuffle(letters, random) : letters).slice(0, shortest + i);
  });
}

/** A bare queue of `values`, the first at its head. */
export function linked(values: readonly string[], start: Start): GuardedQueue<string> {
  const { head, tail } = start === "tail" ? new SheetQueue(values) : new Queue(values);
  return { head, tail };
}

function holds(queue: GuardedQueue<unknown>, values: readonly string[], start: Start): boolean {
  const cells = chain(queue[start], values.length + 1),
    end = queue[start === "tail" ? "head" : "tail"];
  if (values.length === 0) return queue.head === null && queue.tail === null;
  const states = cells.map(({ state }) => state);
  return `${start === "tail" ? states.reverse() : states}` === `${values}` &&
    cells.at(-1) === end && end!.next === null;
}

/** Throws unless `queue` holds `values` with the right links. `asStack` is what a stack would hold. */
export function expectLinks(
  queue: GuardedQueue<unknown>,
  values: readonly string[],
  { start, asStack }: { start: Start; asStack?: readonly string[] },
): void {
  if (holds(queue, values, start)) return;
  const evidence = contrast(queueText(linked(values, start)), queueText(queue));
  const other = start === "tail" ? "head" : "tail";
  if (queueText(queue) === queueText(linked(values, start))) {
    throw new Mistake("copied-cell", [
      `This looks right, but ${other} points at a copy, not at the cell where the links end. Make that cell once, and use it twice.`,
      `Cela semble juste, mais ${other} désigne une copie, et non la cellule où finissent les liens. Créez cette cellule une fois, et servez-vous-en deux fois.`,
    ], queueText(queue));
  }
  if (values.length === 0 && queue.head === null && queue.tail) {
    throw new Mistake("tail-left-set", [
      "The queue is empty, but tail still points at a cell. What would the next add link to?",
      "La file est vide, mais tail pointe encore sur une cellule. À quoi se lierait le prochain ajout ?",
    ], evidence);
  }
  if (values.length > 0 && (!queue.head || !queue.tail)) {
    throw new Mistake("pointer-not-set", [
      "The queue is not empty, yet one of its two pointers points at nothing. A lone cell is both ends.",
      "La file n’est pas vide, mais l’un de ses deux pointeurs ne mène à rien. Une cellule seule est aux deux bouts.",
    ], evidence);
  }
  if (asStack && holds(queue, asStack, start)) {
    throw new Mistake("stack", [
      "This is a stack: the last to arrive would leave first. A queue grows at its tail and shrinks at its head.",
      "C’est une pile : le dernier arrivé partirait le premier. Une file s’allonge en queue et se vide en tête.",
    ], evidence);
  }
  if (holds(queue, values, other)) {
    throw new Mistake("links-reversed", [
      `The links run the wrong way. In this exercise they go from the ${start} to the ${other}.`,
      `Les liens sont à l’envers. Dans cet exercice, ils vont de ${start} vers ${other}.`,
    ], evidence);
  }
  if (queue[other] && queue[other].next !== null) {
    throw new Mistake("dangling-link", [
      `The links should end at the ${other}, but its next is not null.`,
      `Les liens devraient s’arrêter à ${other}, mais son champ next ne vaut pas null.`,
    ], evidence);
  }
  throw new Mistake("wrong-links", [
    "The links are not the expected ones. ",
    "Les liens ne sont pas ceux attendus. ",
  ], evidence);
}
