/**
 * The cases of `heapAdd` and `heapRemove`. Each is one call on a heap, and any heap that holds the
 * right entries may come of it.
 *
 * @module
 */
import { heapTreeText } from "../../draw/heap.ts";
import { thousands } from "../../draw/text.ts";
import { say } from "../../language.ts";
import type * as heaps from "../../queue/heap.ts";
import { type Random, SeededRandom } from "../../random.ts";
import { expectReturn, outcome, shown } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { unseen } from "../unseen.ts";
import { climbingMistake, type Named, sinkingMistake } from "./heap_mistakes.ts";
import { type Heap, heapOf, newEntry, randomHeap } from "./heaps.ts";

type Answer = Pick<typeof heaps, "heapAdd" | "heapRemove">;

function nameOf(entry: unknown): string {
  const { item, priority } = Object(entry);
  return typeof priority === "number" ? `${item}: ${priority}` : "?";
}

/** Throws unless `entries` are those `expected`, in any order. */
function expectEntries(entries: readonly unknown[], expected: Heap, heap: Heap): void {
  const names = (list: readonly unknown[]): string => `${Array.from(list, nameOf).sort()}`;
  if (entries.length === expected.length && names(entries) === names(expected)) return;
  throw new Mistake(null, [
    "An entry has been lost, doubled or changed. Each must stay whole, its item with its priority, in the array that you were given.",
    "Une entrée a été perdue, dédoublée ou modifiée. Chacune doit rester entière, l’élément avec sa priorité, dans le tableau reçu.",
  ], outcome(heapTreeText(heap)));
}

function expectOrder(heap: Heap, explain: () => Named | undefined): void {
  const parentOf = (index: number): number => heap[Math.floor((index - 1) / 2)].priority;
  const index = heap.findIndex(({ priority }, i) => i > 0 && priority < parentOf(i));
  if (index < 0) return;
  const { priority } = heap[index];
  const [diagnosis, explanation] = explain() ?? [null, [
    `This is no longer a heap: ${priority}, at index ${index}, is smaller than its parent, ${
      parentOf(index)
    }.`,
    `Ce n’est plus un tas : ${priority}, à l’indice ${index}, est plus petit que son parent, ${
      parentOf(index)
    }.`,
  ]];
  const mistake = new Mistake(diagnosis, explanation, outcome(heapTreeText(heap)));
  mistake.isOfWholeRun = true;
  throw mistake;
}

function expectRoot(got: unknown, before: Heap, after: Heap): void {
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
  ], outcome(heapTreeText(after)));
}

/** Gives the answer a view of `heap`, and may throw once the call is over. */
type Lend = <Result>(heap: Heap, call: (view: Heap) => Result) => Result;

const AS_IT_IS: Lend = (heap, call) => call(heap);

/** The large heap has 11 levels. No walk down them comes near this, and no scan stays under it. */
const LARGE = 2046;
const MAX_TOUCHES = 1000;

function counted<Result>(heap: Heap, call: (view: Heap) => Result): Result {
  let touches = 0;
  const view = new Proxy(heap, {
    get(target, key): unknown {
      touches++;
      return Reflect.get(target, key);
    },
  });
  const result = call(view);
  if (touches <= MAX_TOUCHES) return result;
  const count = thousands(touches);
  throw new Mistake("not-logarithmic", [
    `This one call read the array ${count} times. To sort it, scan it or shift it takes as long as the heap is large: follow one branch of the tree.`,
    `Ce seul appel a lu le tableau ${count} fois. Le trier, le parcourir ou le décaler prend d’autant plus de temps que le tas est grand : suivez une seule branche de l’arbre.`,
  ]);
}

function described(call: string, priorities: number[]): string {
  const size = thousands(priorities.length);
  if (priorities.length < LARGE) return `${call}\n${heapTreeText(heapOf(...priorities))}`;
  return `${call}, ${say(`on ${size} entries`, `sur ${size} entrées`)}`;
}

function addCase(priorities: number[], priority: number, lend = AS_IT_IS): Case<Answer> {
  return {
    get given(): string {
      return described(`heapAdd(heap, ${shown(newEntry(priority))})`, priorities);
    },
    run({ heapAdd }): void {
      const heap = heapOf(...priorities);
      lend(heap, (view) => heapAdd(view, newEntry(priority)));
      expectEntries(heap, [...heapOf(...priorities), newEntry(priority)], heap);
      expectOrder(heap, () => climbingMistake(heapAdd));
    },
  };
}

function removeCase(priorities: number[], lend = AS_IT_IS): Case<Answer> {
  return {
    get given(): string {
      return described("heapRemove(heap)", priorities);
    },
    run({ heapRemove }): void {
      const before = heapOf(...priorities);
      const heap = heapOf(...priorities);
      const got = lend(heap, heapRemove);
      expectRoot(got, before, heap);
      expectEntries([got, ...heap], before, heap);
      expectOrder(heap, () => sinkingMistake(heapRemove));
    },
  };
}

/** A new smallest, a new largest, and one that falls between. */
function addCases(heap: number[], random: Random): Case<Answer>[] {
  const places = new Set([heap.length, random.int(heap.length + 1), 0]);
  return [...places].map((place) => addCase(heap, 2 * place + 1));
}

const SIZES = [1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 13, 14];
const UNSEEN_SIZES = [9, 11, 12, 14];
/** Priorities that are close, equal, 0 or negative, and a last entry that must stop half-way down. */
const ODD_HEAPS = [[0.5], [1, 3, 2, 9], [0, 1, 1.2, 2, 3, 1.5], [4, 4, 4, 4], [0, 0, 4, 4, 0], [
  -5,
  -1,
  0,
  3,
  10,
], [1, 2, 3, 8, 9, 4, 5]];

/** The cases of the heap: adding, then removing, then the work that each takes. */
export function heapCases(seed?: string): Case<Answer>[] {
  const random = new SeededRandom("heaps");
  const usual = [...SIZES.map((size) => randomHeap(size, random)), ...ODD_HEAPS];
  usual.sort((a, b) => a.length - b.length);
  const large = randomHeap(LARGE, random);
  const drawn = unseen(seed, UNSEEN_SIZES, (size, chance) => {
    const heap = randomHeap(size, chance);
    return [...addCases(heap, chance), removeCase(heap)];
  });
  return [
    ...[[], ...usual].flatMap((heap) => addCases(heap, random)),
    ...usual.map((heap) => removeCase(heap)),
    addCase(large, 1, counted),
    removeCase(large, counted),
    ...drawn.flat(),
  ];
}
