import { heapTreeText } from "../../../draw/heap.ts";
import { thousands } from "../../../draw/text.ts";
import { say } from "../../../language.ts";
import { heapAdd, heapRemove } from "../../../queue/heap.ts";
import type { Random } from "../../../random.ts";
import { shown } from "../../evidence.ts";
import { type Case, type Exercise, exercise, inPart } from "../../exercise.ts";
import { HEAP_LEGEND } from "../../legends.ts";
import { pick } from "../../unseen.ts";
import { type Heap, heapOf, heapOrder, newEntry } from "./heaps.ts";
import { nameOf, remainderAfter, WatchedHeap } from "./judge.ts";
import { type Functions, HEAP_MISTAKES } from "./mistakes.ts";

/** Their priorities are even and all differ, so a new, odd one has only one right place. */
const SMALL = [
  [],
  [2],
  [2, 4],
  [2, 4, 6],
  [2, 6, 4],
  [2, 4, 6, 8],
  [2, 6, 4, 8],
  [2, 4, 10, 6, 8],
  [2, 4, 10, 8, 6],
  [2, 6, 4, 10, 12, 8],
  [2, 8, 4, 10, 12, 6],
  [2, 4, 6, 8, 10, 14, 12],
  [2, 4, 6, 12, 14, 8, 10],
  [2, 10, 4, 12, 14, 8, 6, 16],
  [2, 4, 14, 8, 6, 16, 18, 10, 12, 22, 24, 20],
];

type Draw = (random: Random) => number;

/** Priorities that are far apart and may be negative; often equal or 0; and less than 1 apart. */
const DRAWS: readonly Draw[] = [
  (random) => random.int(200) - 50,
  (random) => random.int(3),
  (random) => random.int(20) / 10,
];
const DRAWN_SIZES = [2, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 24, 31, 32, 40, 70];
/** The size of the heap on which the work is counted. It has 9 levels. */
const LARGE_SIZE = 510;
/** A heap of up to four levels is drawn. */
const MAX_DRAWN = 15;

function drawnHeap(size: number, draw: Draw, random: Random): number[] {
  return heapOrder(Array.from({ length: size }, () => draw(random)));
}

/** Smaller heaps: the first half of this one, then this one without each entry in turn. */
function* smallerHeaps(priorities: number[]): Iterable<number[]> {
  if (priorities.length === 1 || priorities.length === LARGE_SIZE) return;
  if (priorities.length > MAX_DRAWN) yield priorities.slice(0, priorities.length / 2);
  for (const i of priorities.keys()) yield heapOrder(priorities.toSpliced(i, 1));
}

function described(call: string, priorities: number[]): string {
  const size = thousands(priorities.length);
  if (priorities.length <= MAX_DRAWN) return `${call}\n${heapTreeText(heapOf(...priorities))}`;
  return `${call}, ${say(`on ${size} entries`, `sur ${size} entrées`)}`;
}

function addCase(priorities: number[], priority: number): Case<Functions> {
  return {
    get given(): string {
      return described(`heapAdd(heap, ${shown(newEntry(priority))})`, priorities);
    },
    run(answer, meter): void {
      const watched = new WatchedHeap(heapOf(...priorities), meter);
      answer.heapAdd(watched.view, newEntry(priority));
      watched.expect([...heapOf(...priorities), newEntry(priority)]);
    },
    smaller: () => Array.from(smallerHeaps(priorities), (heap) => addCase(heap, priority)),
  };
}

function removeCase(priorities: number[]): Case<Functions> {
  return {
    get given(): string {
      return described("heapRemove(heap)", priorities);
    },
    run(answer, meter): void {
      const watched = new WatchedHeap(heapOf(...priorities), meter);
      const got = answer.heapRemove(watched.view);
      watched.expect(remainderAfter(got, heapOf(...priorities)));
    },
    smaller: () => Array.from(smallerHeaps(priorities), removeCase),
  };
}

function inParts(additions: Case<Functions>[], removals: Case<Functions>[]): Case<Functions>[] {
  return [...inPart("heapAdd", additions), ...inPart("heapRemove", removals)];
}

/** Adding to a binary heap, and removing from it. */
export const heap: Exercise = exercise({
  name: "heap",
  question: "extra",
  title: ["A heap", "Un tas"],
  statement: [
    "A heap is a tree kept in an array. Its root is at index 0, and the children of `i` are at `2 * i + 1` and `2 * i + 2`. Each entry is an `{ item, priority }`, and none has a smaller priority than its parent.\n\nWrite `heapAdd`, which adds `entry`, and `heapRemove`, which removes the root and returns it. It is never given an empty heap. Both change the array that they are given, and leave it a heap. Each must follow only one branch of the tree, between the root and the bottom: do not sort the array, and do not go through all of it.",
    "Un tas est un arbre rangé dans un tableau. Sa racine est à l’indice 0, et les enfants de `i` sont en `2 * i + 1` et `2 * i + 2`. Chaque entrée est de la forme `{ item, priority }`, et aucune n’a une priorité plus petite que celle de son parent.\n\nÉcrivez `heapAdd`, qui ajoute `entry`, et `heapRemove`, qui retire la racine et la renvoie ; on ne l’appelle jamais sur un tas vide. Toutes deux modifient le tableau reçu, qui doit rester un tas. Chacune ne doit suivre qu’une branche, entre la racine et le bas de l’arbre : ne triez pas le tableau, et ne le parcourez pas en entier.",
  ],
  hints: [
    [
      "It is only at its end that an array is quick to grow or shrink, with `push` and `pop`. Start there, then put the entries back in order.",
      "Un tableau ne s’allonge et ne raccourcit vite que par la fin, avec `push` et `pop`. Partez de là, puis rétablissez l’ordre.",
    ],
    [
      "Only one entry is out of place at a time. A new entry goes up from the end. When the root leaves, the last entry takes its place and goes down: with which of its two children can it be exchanged?",
      "Une seule entrée est mal placée à la fois. Une nouvelle entrée monte depuis la fin. Quand la racine sort, la dernière entrée prend sa place et descend : avec lequel de ses deux enfants peut-on l’échanger ?",
    ],
    [
      "In `heapAdd`, push the entry. The parent of index `i` is at `Math.floor((i - 1) / 2)`. While the entry has a parent of larger priority, exchange the two. In `heapRemove`, keep the root in a variable, and pop the last entry. If the heap is not empty now, put that entry at index 0. While the smaller of its children has a smaller priority than it, exchange the two. Return the old root.",
      "Dans `heapAdd`, ajoutez l’entrée avec `push`. Le parent de l’indice `i` est en `Math.floor((i - 1) / 2)`. Tant que l’entrée a un parent de priorité plus grande, échangez-les. Dans `heapRemove`, gardez la racine dans une variable, et ôtez la dernière entrée avec `pop`. Si le tas n’est pas vide, mettez cette entrée à l’indice 0. Tant que le plus petit de ses enfants a une priorité plus petite que la sienne, échangez-les. Renvoyez l’ancienne racine.",
    ],
  ],
  source: "queue/heap.ts",
  reference: { heapAdd, heapRemove },
  legend: HEAP_LEGEND,
  filmedCase: 54,
  cases() {
    const additions = SMALL.flatMap((heap) => {
      const middle = 2 * Math.floor(heap.length / 2) + 1;
      const priorities = new Set([2 * heap.length + 1, middle, 1]);
      return [...priorities].map((priority) => addCase(heap, priority));
    });
    return inParts(additions, SMALL.slice(1).map(removeCase));
  },
  drawn(random) {
    const heaps = DRAWN_SIZES.map((size, i) => drawnHeap(size, DRAWS[i % DRAWS.length], random));
    const large = drawnHeap(LARGE_SIZE, DRAWS[0], random);
    const additions = heaps.map((heap) => addCase(heap, pick(heap, random) - random.int(2) / 2));
    return inParts(
      [...additions, addCase(large, large[0] - 1)],
      [...heaps, large].map(removeCase),
    );
  },
  behaviour(result, [entries]) {
    // To read the whole of the large heap would be counted against the answer.
    const compared = (entries as Heap).slice(0, DRAWN_SIZES.at(-1));
    return `${shown(result)} ${compared.map(nameOf)}`;
  },
  mistakes: HEAP_MISTAKES,
});
