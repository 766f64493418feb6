/**
 * The cases of `heapAdd` and `heapRemove`. Each is one call on a heap, and any heap that holds the
 * right entries may come of it.
 *
 * @module
 */
import { heapTreeText } from "../../../draw/heap.ts";
import { thousands } from "../../../draw/text.ts";
import { say } from "../../../language.ts";
import type * as heaps from "../../../queue/heap.ts";
import { type Random, SeededRandom } from "../../../random.ts";
import { shown } from "../../evidence.ts";
import type { Case } from "../../exercise.ts";
import { unseen } from "../../unseen.ts";
import { expectEntries, expectOrder, expectRoot, inFewReads, LARGE_HEAP } from "./judge.ts";
import { climbingMistake, sinkingMistake } from "./mistakes.ts";
import { type Heap, heapOf, newEntry, priorityOfRank, randomHeap } from "./heaps.ts";

type Answer = Pick<typeof heaps, "heapAdd" | "heapRemove">;

/** Gives the answer a view of `heap`, and may throw once the call is over. */
type Lend = <Result>(heap: Heap, call: (view: Heap) => Result) => Result;

const UNWATCHED: Lend = (heap, call) => call(heap);

function described(call: string, priorities: number[]): string {
  const size = thousands(priorities.length);
  if (priorities.length < LARGE_HEAP) return `${call}\n${heapTreeText(heapOf(...priorities))}`;
  return `${call}, ${say(`on ${size} entries`, `sur ${size} entrées`)}`;
}

function addCase(priorities: number[], priority: number, lend = UNWATCHED): Case<Answer> {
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

function removeCase(priorities: number[], lend = UNWATCHED): Case<Answer> {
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

/** A new largest, one that falls anywhere, and a new smallest. */
function addCases(heap: number[], random: Random): Case<Answer>[] {
  const ranks = new Set([heap.length, random.int(heap.length + 1), 0]);
  return [...ranks].map((rank) => addCase(heap, priorityOfRank(rank)));
}

/** Up to four levels, which can still be drawn. The small sizes come several times. */
const SIZES = [1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 10, 11, 12, 13, 14];
const UNSEEN_SIZES = [9, 11, 12, 14];
/** Priorities that are close, equal, 0 or negative, and a last entry that must stop half-way down. */
const ODD_HEAPS = [
  [0.5],
  [1, 3, 2, 9],
  [0, 1, 1.2, 2, 3, 1.5],
  [4, 4, 4, 4],
  [0, 0, 4, 4, 0],
  [-5, -1, 0, 3, 10],
  [1, 2, 3, 8, 9, 4, 5],
];

/** The cases of the heap: adding, then removing, then the work that each takes. */
export function heapCases(seed?: string): Case<Answer>[] {
  const random = new SeededRandom("heaps");
  const usual = [...SIZES.map((size) => randomHeap(size, random)), ...ODD_HEAPS];
  usual.sort((a, b) => a.length - b.length);
  const large = randomHeap(LARGE_HEAP, random);
  const drawn = unseen(seed, UNSEEN_SIZES, (size, chance) => {
    const heap = randomHeap(size, chance);
    return [...addCases(heap, chance), removeCase(heap)];
  });
  return [
    ...[[], ...usual].flatMap((heap) => addCases(heap, random)),
    ...usual.map((heap) => removeCase(heap)),
    addCase(large, priorityOfRank(0), inFewReads),
    removeCase(large, inFewReads),
    ...drawn.flat(),
  ];
}
