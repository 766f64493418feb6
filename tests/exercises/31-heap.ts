// A HEAP
//
// A heap is a tree kept in an array. Its root is at index 0, and the children of `i` are at `2 * i
// + 1` and `2 * i + 2`. Each entry is an `{ item, priority }`, and none has a smaller priority
// than its parent.
//
// Write `heapAdd`, which adds `entry`, and `heapRemove`, which removes the root and returns it. It
// is never given an empty heap. Both change the array that they are given, and leave it a heap.
// Each must follow only one branch of the tree, between the root and the bottom: do not sort the
// array, and do not go through all of it.
//
// Check: deno task exercises heap
// Stuck: deno task exercises hint heap

// UN TAS
//
// Un tas est un arbre rangé dans un tableau. Sa racine est à l’indice 0, et les enfants de `i`
// sont en `2 * i + 1` et `2 * i + 2`. Chaque entrée est de la forme `{ item, priority }`, et
// aucune n’a une priorité plus petite que celle de son parent.
//
// Écrivez `heapAdd`, qui ajoute `entry`, et `heapRemove`, qui retire la racine et la renvoie ; on
// ne l’appelle jamais sur un tas vide. Toutes deux modifient le tableau reçu, qui doit rester un
// tas. Chacune ne doit suivre qu’une branche, entre la racine et le bas de l’arbre : ne triez pas
// le tableau, et ne le parcourez pas en entier.

import { type HeapEntry, todo } from "../../lib/course/kit.ts";

export function heapAdd<T>(heap: HeapEntry<T>[], entry: HeapEntry<T>): void {
  todo(heap, entry);
}

export function heapRemove<T>(heap: HeapEntry<T>[]): HeapEntry<T> {
  return todo(heap);
}
