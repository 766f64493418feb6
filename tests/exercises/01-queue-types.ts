// CELLS AND QUEUES
//
// A cell has two fields: `state`, a value of any type `T`, and `next`, another cell or `null`. A
// guarded queue has two as well: `head`, its oldest cell, and `tail`, its newest; both are `null`
// when it is empty. The links run from the tail to the head.
//
// Declare the two types. Then use them: `queueOfTwo` returns the queue in which `first` arrived
// before `second`.
//
// A C struct is written `type Box<T> = { item: T | null }`, and its value `{ item: 3 }`; `T`
// stands for whatever type its user picks.
//
// Check: deno task exercises queue-types
// Stuck: deno task exercises hint queue-types

// CELLULES ET FILES
//
// Une cellule a deux champs : `state`, une valeur d’un type `T` quelconque, et `next`, une autre
// cellule ou `null`. Une file gardée en a deux aussi : `head`, sa plus ancienne cellule, et
// `tail`, la plus récente ; tous deux valent `null` quand elle est vide. Les liens vont de `tail`
// vers `head`.
//
// Déclarez les deux types, puis servez-vous-en : `queueOfTwo` renvoie la file où `first` est
// arrivé avant `second`.
//
// Une struct du C s’écrit `type Box<T> = { item: T | null }`, et sa valeur `{ item: 3 }` ; `T`
// représente le type que choisira son utilisateur.

import { type Todo, todo } from "../../lib/course/kit.ts";

export type QueueCell<T> = Todo<T>;

export type GuardedQueue<T> = Todo<T>;

export function queueOfTwo<T>(first: T, second: T): GuardedQueue<T> {
  return todo(first, second);
}
