// CELLS AND QUEUES
//
// A queue is a waiting line. Each of its values sits in a cell. Go one step at a time.
//
// Step 1: the values. A cell is an object such as `{ state: "a", next: null }`. `state` is its
// value, and `next` is the cell that arrived just before it, or `null` if there is none. A queue
// is an object with two fields: `head`, its oldest cell, and `tail`, its newest. Write
// `queueOfTwo`, which returns the queue where `first` arrived before `second`. Check it before you
// go on.
//
// Step 2: a type for any value. `type Box<T> = { item: T }` describes an object with one field.
// `T` stands for a type that is chosen later: a `Box<number>` holds a number. Replace the
// `Todo<T>` of `QueueCell` in the same way, with only `state` for now.
//
// Step 3: a value that may be missing. The type `Box<T> | null` means a box or `null`. Declare
// `GuardedQueue`, the type of a queue. Its `head` and `tail` are cells, or `null` when it is
// empty.
//
// Step 4: a type that names itself. Add `next` to `QueueCell`. It too is a cell or `null`: a type
// may use its own name.
//
// Check: deno task exercises queue-types
// Stuck: deno task exercises hint queue-types

// CELLULES ET FILES
//
// Dans une file, comme à un guichet, le premier arrivé sort le premier. Chaque valeur de la file
// occupe une cellule. Avancez étape par étape.
//
// Étape 1 : les valeurs. Une cellule est un objet comme `{ state: "a", next: null }`. `state` est
// sa valeur, et `next` est la cellule arrivée juste avant elle, ou `null` s’il n’y en a pas. Une
// file est un objet à deux champs : `head`, sa plus ancienne cellule, et `tail`, la plus récente.
// Écrivez `queueOfTwo`, qui renvoie la file où `first` est arrivé avant `second`. Vérifiez-la
// avant de continuer.
//
// Étape 2 : un type pour toute valeur. `type Box<T> = { item: T }` décrit un objet à un champ. `T`
// représente un type choisi plus tard : une `Box<number>` contient un nombre. Remplacez de la même
// façon le `Todo<T>` de `QueueCell`, avec seulement `state` pour l’instant.
//
// Étape 3 : une valeur qui peut manquer. Le type `Box<T> | null` veut dire une boîte ou `null`.
// Déclarez `GuardedQueue`, le type d’une file. Ses champs `head` et `tail` sont des cellules, ou
// `null` quand elle est vide.
//
// Étape 4 : un type qui se nomme lui-même. Ajoutez `next` à `QueueCell`. C’est aussi une cellule
// ou `null` : un type peut utiliser son propre nom.

import { type Todo, todo } from "../../lib/course/kit.ts";

export function queueOfTwo<T>(first: T, second: T): GuardedQueue<T> {
  return todo(first, second);
}

export type QueueCell<T> = Todo<T>;

export type GuardedQueue<T> = Todo<T>;
