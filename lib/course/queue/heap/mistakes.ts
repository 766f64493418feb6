/**
 * The classic mistakes in a heap. Each is a way to climb or to sink, and is blamed only if the answer
 * does exactly the same on many heaps.
 *
 * @module
 */
import type * as heaps from "../../../queue/heap.ts";
import { SeededRandom } from "../../../random.ts";
import { experiment } from "../../evidence.ts";
import type { Reason } from "../../exercise.ts";
import {
  type Heap,
  heapOf,
  newEntry,
  parentOf,
  prioritiesOf,
  priorityOfRank,
  randomHeap,
} from "./heaps.ts";

/** The index with which the entry at `index` is exchanged next, if any. */
type Way = (heap: number[], index: number, swaps: number) => number | undefined;

/** `parent`, if the entry at `index` is smaller than it. */
function up(heap: number[], index: number, parent: number): number | undefined {
  return heap[index] < heap[parent] ? parent : undefined;
}

/** The smallest of `children`, if it is smaller than the entry at `index`. */
function down(heap: number[], index: number, children: number[]): number | undefined {
  const smaller = children.filter((child) => heap[child] < heap[index]);
  return smaller.sort((a, b) => heap[a] - heap[b])[0];
}

function childrenOf(index: number): number[] {
  return [2 * index + 1, 2 * index + 2];
}

function largerChild(heap: number[], index: number): number {
  const [left, right] = childrenOf(index);
  return heap[right] > heap[left] ? right : left;
}

function correctClimb(heap: number[], index: number): number | undefined {
  return up(heap, index, parentOf(index));
}

function correctSink(heap: number[], index: number): number | undefined {
  return down(heap, index, childrenOf(index));
}

/** The same way, cut short after its first exchange. */
function onceOnly(way: Way): Way {
  return (heap, index, swaps) => swaps > 0 ? undefined : way(heap, index, swaps);
}

/** A classic mistake, and the way in which it moves an entry. */
interface WrongWay {
  readonly way: Way;
  readonly reason: Reason;
}

const ONE_LEVEL: Reason = ["one-level-only", [
  "The entry moves by one level, then stops. It may have further to go: follow it to its new index, and compare again.",
  "L’entrée se déplace d’un niveau, puis s’arrête. Elle peut devoir aller plus loin : suivez-la à son nouvel indice, et comparez de nouveau.",
]];

const NO_SIFTING: Reason = ["no-sifting", [
  "The entry stays where it was put. Exchange it, level by level, until no child is smaller than its parent.",
  "L’entrée reste là où elle a été posée. Échangez-la, niveau par niveau, jusqu’à ce qu’aucun enfant ne soit plus petit que son parent.",
]];

const ONE_BASED: Reason = ["one-based-heap", [
  "These are the indices of a heap whose root is at 1. Here it is at 0: its children are 1 and 2, and those of 1 are 3 and 4.",
  "Ce sont les indices d’un tas dont la racine est en 1. Ici elle est en 0 : ses enfants sont 1 et 2, et ceux de 1 sont 3 et 4.",
]];

const WRONG_CLIMBS: readonly WrongWay[] = [
  { way: () => undefined, reason: NO_SIFTING },
  { way: (heap, index) => up(heap, index, Math.floor(index / 2)), reason: ONE_BASED },
  { way: onceOnly(correctClimb), reason: ONE_LEVEL },
  {
    way: (heap, index) => up(heap, index, index - 1),
    reason: ["parent-index", [
      "The entry is compared with the one before it in the array. Its parent is a level up in the tree: 3 and 4 both have the parent 1.",
      "L’entrée est comparée à celle qui la précède dans le tableau. Son parent est un niveau plus haut dans l’arbre : 3 et 4 ont tous deux 1 pour parent.",
    ]],
  },
  {
    way: (heap, index) => heap[index] > heap[parentOf(index)] ? parentOf(index) : undefined,
    reason: ["largest-first", [
      "The larger priority climbs. In this heap, the smallest is at the root.",
      "C’est la plus grande priorité qui monte. Dans ce tas, la plus petite est à la racine.",
    ]],
  },
];

const WRONG_SINKS: readonly WrongWay[] = [
  { way: () => undefined, reason: NO_SIFTING },
  { way: (heap, index) => down(heap, index, [2 * index, 2 * index + 1]), reason: ONE_BASED },
  { way: onceOnly(correctSink), reason: ONE_LEVEL },
  {
    way: (heap, index) => down(heap, index, [index + 1, index + 2]),
    reason: ["child-index", [
      "The entry is compared with the next two in the array. Its children are a level down in the tree: those of 1 are 3 and 4.",
      "L’entrée est comparée aux deux suivantes du tableau. Ses enfants sont un niveau plus bas dans l’arbre : ceux de 1 sont 3 et 4.",
    ]],
  },
  {
    way: (heap, index) => down(heap, index, [2 * index + 1]),
    reason: ["left-child-only", [
      "The entry only ever sinks to the left. The right child may be the smaller one.",
      "L’entrée ne descend jamais qu’à gauche. L’enfant de droite peut être le plus petit des deux.",
    ]],
  },
  {
    way: (heap, index) => childrenOf(index).find((child) => heap[child] < heap[index]),
    reason: ["first-child", [
      "The entry is exchanged with the first child that is smaller than it. That child then stands over the other: compare the two children first.",
      "L’entrée est échangée avec le premier enfant plus petit qu’elle. Celui-ci se retrouve au-dessus de l’autre : comparez d’abord les deux enfants.",
    ]],
  },
  {
    way: (heap, index) => down(heap, index, [largerChild(heap, index)]),
    reason: ["larger-child", [
      "The entry looks at the larger of its children. The one that goes up must be fit to stand over the other.",
      "L’entrée regarde le plus grand de ses enfants. Celui qui monte doit pouvoir se tenir au-dessus de l’autre.",
    ]],
  },
];

/** The heaps on which an answer is compared with each wrong way have three to five levels. */
const PROBE_SIZES = [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 20, 25, 30];

function probes(): number[][] {
  const random = new SeededRandom("heap probes");
  return PROBE_SIZES.map((size) => randomHeap(size, random));
}

/** `heap`, once its entry at `start` has gone all the `way`. */
function sifted(heap: number[], start: number, way: Way): number[] {
  let index = start;
  for (let swaps = 0;; swaps++) {
    const other = way(heap, index, swaps);
    if (other === undefined) return heap;
    [heap[index], heap[other]] = [heap[other], heap[index]];
    index = other;
  }
}

/** The priorities that `change` leaves, as a text; nothing if it fails. */
function prioritiesAfter(change: (heap: Heap) => void, priorities: number[]): string | undefined {
  return experiment(() => {
    const heap = heapOf(...priorities);
    change(heap);
    return `${prioritiesOf(heap)}`;
  });
}

/** The classic mistake that `heapAdd` makes, if it is one. */
export function climbingMistake(heapAdd: typeof heaps.heapAdd): Reason | undefined {
  // A new smallest entry, which climbs to the root, and a large one, which hardly climbs.
  const trials = probes().flatMap((heap) => [
    { heap, priority: priorityOfRank(0) },
    { heap, priority: priorityOfRank(heap.length - 1) },
  ]);
  const climbs = (way: Way): boolean =>
    trials.every(({ heap, priority }) => {
      const got = prioritiesAfter((own) => heapAdd(own, newEntry(priority)), heap);
      return got === `${sifted([...heap, priority], heap.length, way)}`;
    });
  return WRONG_CLIMBS.find(({ way }) => climbs(way))?.reason;
}

/** The wrong way to drop the root: as `shift` does. */
function shifted(heap: number[]): number[] {
  return heap.slice(1);
}

/** The correct way: the last entry takes its place. */
function lastAtRoot(heap: number[]): number[] {
  return [heap.at(-1)!, ...heap.slice(1, -1)];
}

/** The classic mistake that `heapRemove` makes, if it is one. */
export function sinkingMistake(heapRemove: typeof heaps.heapRemove): Reason | undefined {
  const trials = probes();
  const sinks = (dropRoot: (heap: number[]) => number[], way: Way): boolean =>
    trials.every((heap) =>
      prioritiesAfter(heapRemove, heap) === `${sifted(dropRoot(heap), 0, way)}`
    );
  if (sinks(shifted, correctSink) || WRONG_SINKS.some(({ way }) => sinks(shifted, way))) {
    return ["heap-shifted", [
      "Every entry has moved down by one index, which gives most of them another parent. Only the last entry can leave its place without harm.",
      "Toutes les entrées ont reculé d’un indice, ce qui donne à la plupart un autre parent. Seule la dernière peut quitter sa place sans dommage.",
    ]];
  }
  return WRONG_SINKS.find(({ way }) => sinks(lastAtRoot, way))?.reason;
}
