/**
 * Builds queues for the cases, and compares those that an answer leaves, link by link.
 *
 * @module
 */
import { queueText } from "../../../draw/queue.ts";
import type { GuardedQueue } from "../../../queue/links.ts";
import { Queue, SheetQueue } from "../../../queue/queue.ts";
import { beforeAndAfter, contrast, shown } from "../../evidence.ts";
import { Mistake } from "../../exercise.ts";
import { type AnyQueue, type Contents, firstBreach, type Start } from "./rules.ts";
import { lastWrite } from "./watched.ts";

export type { AnyQueue, Contents, Start };

/** A bare queue of `values`, the first at its head. Its links run from `start` to the other end. */
export function linkedQueue<T>(values: Iterable<T>, start: Start = "tail"): GuardedQueue<T> {
  const { head, tail } = start === "tail" ? new SheetQueue(values) : new Queue(values);
  return { head, tail };
}

/** Throws unless `queue` has the right values and links. If it is watched, the line is known. */
export function expectLinks(queue: AnyQueue, contents: Contents): void {
  const breach = firstBreach(queue, contents);
  if (breach === undefined) return;
  const expected = queueText(linkedQueue(contents.values, contents.start));
  const evidence = contrast(expected, queueText(queue));
  const mistake = new Mistake(breach.diagnosis, breach.explanation, evidence);
  const line = lastWrite(breach.link)?.line;
  throw breach.mayBeMisled ? mistake.shownAt(line) : mistake.at(line);
}

/** Throws if a call that should only look at a queue has changed it. */
export function expectUntouched(queue: AnyQueue, contents: Contents): void {
  const breach = firstBreach(queue, contents);
  if (breach === undefined) return;
  const before = queueText(linkedQueue(contents.values, contents.start));
  throw new Mistake("input-changed", [
    "This function should only look at the queue, but it has changed it.",
    "Cette fonction devrait seulement consulter la file, mais elle l’a modifiée.",
  ], beforeAndAfter(before, queueText(queue))).at(lastWrite(breach.link)?.line);
}

/** What a call on a queue did: its result, and the queue as it left it. */
export function queueBehaviour(result: unknown, [first]: readonly unknown[]): string {
  const isQueue = typeof first === "object" && first !== null;
  return `${shown(result)}\n${isQueue ? queueText(first as AnyQueue) : ""}`;
}
