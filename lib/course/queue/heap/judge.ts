/**
 * Whether a call has left a heap with the right entries, in a right order, and in few steps.
 *
 * @module
 */
import { heapTreeText } from "../../../draw/heap.ts";
import { thousands } from "../../../draw/text.ts";
import { expectReturn, gotOnly, shown } from "../../evidence.ts";
import { Mistake, type Reason } from "../../exercise.ts";
import { type Heap, parentOf } from "./heaps.ts";

function nameOf(entry: unknown): string {
  const { item, priority } = Object(entry);
  return typeof priority === "number" ? `${item}: ${priority}` : "?";
}

/** Throws unless `entries` are those `expected`, in any order. */
export function expectEntries(entries: readonly unknown[], expected: Heap, heap: Heap): void {
  const names = (list: readonly unknown[]): string => `${Array.from(list, nameOf).sort()}`;
  if (entries.length === expected.length && names(entries) === names(expected)) return;
  throw new Mistake(null, [
    "An entry has been lost, doubled or changed. Each must stay whole, its item with its priority, in the array that you were given.",
    "Une entrée a été perdue, dédoublée ou modifiée. Chacune doit rester entière, l’élément avec sa priorité, dans le tableau reçu.",
  ], gotOnly(heapTreeText(heap)));
}

/** Throws if a child is smaller than its parent. `explain` may name the cause. */
export function expectOrder(heap: Heap, explain: () => Reason | undefined): void {
  const index = heap.findIndex(({ priority }, i) => i > 0 && priority < heap[parentOf(i)].priority);
  if (index < 0) return;
  const { priority } = heap[index];
  const parent = heap[parentOf(index)].priority;
  const reason: Reason = explain() ?? [null, [
    `This is no longer a heap: ${priority}, at index ${index}, is smaller than its parent, ${parent}.`,
    `Ce n’est plus un tas : ${priority}, à l’indice ${index}, est plus petit que son parent, ${parent}.`,
  ]];
  const mistake = new Mistake(...reason, gotOnly(heapTreeText(heap)));
  mistake.isOfWholeRun = true;
  throw mistake;
}

/** Throws unless `heapRemove` gave a smallest entry, and took out one that was alone. */
export function expectRoot(got: unknown, before: Heap, after: Heap): void {
  expectReturn(got);
  const smallest = before.filter(({ priority }) => priority === before[0].priority);
  if (!smallest.map(nameOf).includes(nameOf(got))) {
    throw new Mistake(null, [
      `The result should be the entry at the root, ${shown(before[0])}, and is ${shown(got)}.`,
      `Le résultat devrait être l’entrée de la racine, ${shown(before[0])}, et vaut ${shown(got)}.`,
    ]);
  }
  if (before.length > 1 || after.length !== 1) return;
  throw new Mistake("last-entry-stays", [
    "The only entry is still in the heap. When the last entry is the root itself, nothing must be put back.",
    "L’unique entrée est restée dans le tas. Quand la dernière entrée est la racine elle-même, il n’y a rien à remettre.",
  ], gotOnly(heapTreeText(after)));
}

/** The size of the heap on which the work is counted. It has 11 levels. */
export const LARGE_HEAP = 2046;
/** No walk down these levels reads the array nearly so often, and no scan stays under it. */
const MAX_READS = 1000;

/** Makes a call on a view of a large heap, and throws if it reads too much of it. */
export function inFewReads<Result>(heap: Heap, call: (view: Heap) => Result): Result {
  let reads = 0;
  const view = new Proxy(heap, {
    get(target, key): unknown {
      reads++;
      return Reflect.get(target, key);
    },
  });
  const result = call(view);
  if (reads <= MAX_READS) return result;
  const count = thousands(reads);
  throw new Mistake("not-logarithmic", [
    `This one call read the array ${count} times. To sort it, scan it or shift it takes as long as the heap is large: follow one branch of the tree.`,
    `Ce seul appel a lu le tableau ${count} fois. Le trier, le parcourir ou le décaler prend d’autant plus de temps que le tas est grand : suivez une seule branche de l’arbre.`,
  ]);
}
