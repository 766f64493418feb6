/**
 * The classic mistakes in a heap. Most are a wrong way to climb or to sink.
 *
 * @module
 */
import { heapAdd, type HeapEntry, heapRemove } from "../../../queue/heap.ts";
import type { Misconception } from "../../exercise.ts";
import { parentOf } from "./heaps.ts";

/** The two functions of the exercise. */
export type Functions = { heapAdd: typeof heapAdd; heapRemove: typeof heapRemove };
type Entries = HeapEntry<unknown>[];

/** The index with which the entry at `index` is exchanged next, if any. */
type Way = (heap: Entries, index: number) => number | undefined;

function isSmaller(heap: Entries, a: number, b: number): boolean {
  return heap[a]?.priority < heap[b]?.priority;
}

/** Goes to the parent, for as long as that is larger. */
function upTo(parent: (index: number) => number): Way {
  return (heap, index) => isSmaller(heap, index, parent(index)) ? parent(index) : undefined;
}

/** Goes to the smallest of the children, for as long as that is smaller. */
function downTo(children: (index: number, heap: Entries) => number[]): Way {
  return (heap, index) => {
    const smaller = children(index, heap).filter((child) => isSmaller(heap, child, index));
    return smaller.sort((a, b) => heap[a].priority - heap[b].priority)[0];
  };
}

function childrenOf(index: number): number[] {
  return [2 * index + 1, 2 * index + 2];
}

function largerChild(index: number, heap: Entries): number {
  const [left, right] = childrenOf(index);
  return isSmaller(heap, left, right) ? right : left;
}

const CLIMB = upTo(parentOf);
const SINK = downTo(childrenOf);

/** Takes the entry at `start` along a `way`, by at most so many `levels`. */
function sift(heap: Entries, start: number, way: Way, levels: number): void {
  let index = start;
  for (let level = 0; level < levels; level++) {
    const other = way(heap, index);
    if (other === undefined) return;
    [heap[index], heap[other]] = [heap[other], heap[index]];
    index = other;
  }
}

function climbing(way: Way, levels = Infinity): Partial<Functions> {
  return {
    heapAdd(heap, entry): void {
      heap.push(entry);
      sift(heap, heap.length - 1, way, levels);
    },
  };
}

/** The right way to take the root out: the last entry takes its place. */
function replaceRoot(heap: Entries): void {
  heap[0] = heap.at(-1)!;
  heap.pop();
}

function sinking(way: Way, levels = Infinity, dropRoot = replaceRoot): Partial<Functions> {
  return {
    heapRemove(heap) {
      const root = heap[0];
      dropRoot(heap);
      sift(heap, 0, way, levels);
      return root;
    },
  };
}

function popIntoRoot(heap: Entries): void {
  heap[0] = heap.pop()!;
}

function putItemsBack(heap: Entries, unsifted: Entries): void {
  for (const [i, entry] of heap.entries()) heap[i] = { ...entry, item: unsifted[i].item };
}

export const HEAP_MISTAKES: readonly Misconception<Functions>[] = [{
  diagnosis: "no-sifting",
  explanation: [
    "The entry stays where it was put. Exchange it, level by level, until no child is smaller than its parent.",
    "L’entrée reste là où elle a été posée. Échangez-la, niveau par niveau, jusqu’à ce qu’aucun enfant ne soit plus petit que son parent.",
  ],
  programs: [climbing(CLIMB, 0), sinking(SINK, 0), sinking(SINK, 0, popIntoRoot)],
}, {
  diagnosis: "one-level-only",
  explanation: [
    "The entry moves by one level, then stops. It may have further to go: follow it to its new index, and compare again.",
    "L’entrée se déplace d’un niveau, puis s’arrête. Elle peut devoir aller plus loin : suivez-la à son nouvel indice, et comparez de nouveau.",
  ],
  programs: [climbing(CLIMB, 1), sinking(SINK, 1), sinking(SINK, 1, popIntoRoot)],
}, {
  diagnosis: "one-based-heap",
  explanation: [
    "These are the indices of a heap whose root is at 1. Here it is at 0: its children are 1 and 2, and those of 1 are 3 and 4.",
    "Ce sont les indices d’un tas dont la racine est en 1. Ici elle est en 0 : ses enfants sont 1 et 2, et ceux de 1 sont 3 et 4.",
  ],
  programs: [
    climbing(upTo((index) => Math.floor(index / 2))),
    sinking(downTo((index) => [2 * index, 2 * index + 1])),
  ],
}, {
  diagnosis: "parent-index",
  explanation: [
    "The entry is compared with the one before it in the array. Its parent is a level up in the tree: 3 and 4 both have the parent 1.",
    "L’entrée est comparée à celle qui la précède dans le tableau. Son parent est un niveau plus haut dans l’arbre : 3 et 4 ont tous deux 1 pour parent.",
  ],
  programs: [climbing(upTo((index) => index - 1))],
}, {
  diagnosis: "child-index",
  explanation: [
    "The entry is compared with the next two in the array. Its children are a level down in the tree: those of 1 are 3 and 4.",
    "L’entrée est comparée aux deux suivantes du tableau. Ses enfants sont un niveau plus bas dans l’arbre : ceux de 1 sont 3 et 4.",
  ],
  programs: [sinking(downTo((index) => [index + 1, index + 2]))],
}, {
  diagnosis: "largest-first",
  explanation: [
    "The larger priority goes up. In this heap, the smallest is at the root.",
    "C’est la plus grande priorité qui monte. Dans ce tas, la plus petite est à la racine.",
  ],
  programs: [
    climbing((heap, i) => isSmaller(heap, parentOf(i), i) ? parentOf(i) : undefined),
    sinking((heap, i) => [largerChild(i, heap)].find((child) => isSmaller(heap, i, child))),
  ],
}, {
  diagnosis: "left-child-only",
  explanation: [
    "The entry only ever goes down to the left. The right child may be the smaller one.",
    "L’entrée ne descend jamais qu’à gauche. L’enfant de droite peut être le plus petit des deux.",
  ],
  programs: [sinking(downTo((index) => [2 * index + 1]))],
}, {
  diagnosis: "lone-child-ignored",
  explanation: [
    "The entry stops above a child that is alone. An entry may have a left child and no right one, and that child must be compared too.",
    "L’entrée s’arrête au-dessus d’un enfant unique. Une entrée peut avoir un enfant à gauche sans en avoir à droite, et il faut le comparer lui aussi.",
  ],
  programs: [sinking(downTo((i, heap) => 2 * i + 2 < heap.length ? childrenOf(i) : []))],
}, {
  diagnosis: "first-child",
  explanation: [
    "The entry is exchanged with a child that is smaller than it, even if the other child is smaller still. Compare the two children first: the one that goes up becomes the parent of the other.",
    "L’entrée est échangée avec un enfant plus petit qu’elle, même si l’autre est encore plus petit. Comparez d’abord les deux enfants : celui qui monte devient le parent de l’autre.",
  ],
  programs: [
    sinking((heap, i) => childrenOf(i).find((child) => isSmaller(heap, child, i))),
    sinking((heap, i) => childrenOf(i).findLast((child) => isSmaller(heap, child, i))),
  ],
}, {
  diagnosis: "larger-child",
  explanation: [
    "The entry is compared with the larger of its two children. The one that goes up becomes the parent of the other, so it must be the smaller.",
    "L’entrée est comparée au plus grand de ses deux enfants. Celui qui monte devient le parent de l’autre : ce doit donc être le plus petit.",
  ],
  programs: [sinking(downTo((index, heap) => [largerChild(index, heap)]))],
}, {
  diagnosis: "sinks-too-far",
  explanation: [
    "The entry always goes down to the bottom of the tree. It must stop as soon as neither child is smaller than it.",
    "L’entrée descend toujours jusqu’en bas de l’arbre. Elle doit s’arrêter dès qu’aucun enfant n’est plus petit qu’elle.",
  ],
  programs: [sinking((heap, index) => {
    const [left, right] = childrenOf(index);
    if (left >= heap.length) return undefined;
    return isSmaller(heap, right, left) ? right : left;
  })],
}, {
  diagnosis: "heap-shifted",
  explanation: [
    "Every entry has moved back by one index, which gives most of them another parent. Only the last entry can leave its place without harm.",
    "Toutes les entrées ont reculé d’un indice, ce qui donne à la plupart un autre parent. Seule la dernière peut quitter sa place sans dommage.",
  ],
  programs: [0, Infinity].map((levels) => sinking(SINK, levels, (heap) => heap.shift())),
}, {
  diagnosis: "last-entry-stays",
  explanation: [
    "The only entry is still in the heap. When the last entry is the root itself, nothing must be put back.",
    "L’unique entrée est restée dans le tas. Quand la dernière entrée est la racine elle-même, il n’y a rien à remettre.",
  ],
  programs: [sinking(SINK, Infinity, popIntoRoot)],
}, {
  diagnosis: "heap-not-shortened",
  explanation: [
    "The last entry is copied to the root, but it also stays at the end. Take it out of the array, with `pop`.",
    "La dernière entrée est copiée à la racine, mais elle reste aussi à la fin. Retirez-la du tableau, avec `pop`.",
  ],
  programs: [sinking(SINK, Infinity, (heap) => heap.fill(heap.at(-1)!, 0, 1))],
}, {
  diagnosis: "entry-split",
  explanation: [
    "The priorities move, but their items stay behind. Exchange whole entries, and not their `priority`.",
    "Les priorités se déplacent, mais leurs éléments restent sur place. Échangez les entrées entières, et non leur `priority`.",
  ],
  programs: [{
    heapAdd(heap, entry): void {
      const unsifted = [...heap, entry];
      heapAdd(heap, entry);
      putItemsBack(heap, unsifted);
    },
    heapRemove(heap) {
      const unsifted = [heap.at(-1)!, ...heap.slice(1)];
      const root = heapRemove(heap);
      putItemsBack(heap, unsifted);
      return root;
    },
  }],
}, {
  diagnosis: "item-for-entry",
  explanation: [
    "`heapRemove` returns only a field of the root. Return the whole entry, `{ item, priority }`.",
    "`heapRemove` ne renvoie qu’un champ de la racine. Renvoyez l’entrée entière, `{ item, priority }`.",
  ],
  programs: [
    { heapRemove: (heap) => heapRemove(heap).item as never },
    { heapRemove: (heap) => heapRemove(heap).priority as never },
  ],
}, {
  diagnosis: "root-read-late",
  explanation: [
    "`heapRemove` returns the new root, and not the one that has left. Keep the root in a variable before you change the array.",
    "`heapRemove` renvoie la nouvelle racine, et non celle qui est sortie. Gardez la racine dans une variable avant de modifier le tableau.",
  ],
  programs: [{
    heapRemove(heap) {
      const root = heapRemove(heap);
      return heap[0] ?? root;
    },
  }],
}];
