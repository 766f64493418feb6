// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// YOUR TURN TO TEST
//
// Write `testQueue`, which throws an error if a queue is wrong. `newQueue()` makes an empty queue
// of numbers, with four methods. `isEmpty()` returns whether it is empty, and `add(value)` adds a
// value. `peek()` returns the oldest value and leaves it in. `remove()` takes it out and returns
// it, or throws an error if the queue is empty. Your tests must accept a right queue, and catch
// each of ten wrong ones.
//
// Use Deno's `@std/assert`. `assertEquals(got, expected)` throws an error if the two differ.
// `assertThrows(() => …)` runs the code after the arrow, and fails unless that code throws an
// error.
//
// Check: deno task exercises queue-tests
// Stuck: deno task exercises hint queue-tests

// À VOUS DE TESTER
//
// Écrivez `testQueue`, qui lève une erreur si une file est fausse. `newQueue()` crée une file de
// nombres vide, munie de quatre méthodes. `isEmpty()` dit si elle est vide, et `add(valeur)`
// ajoute une valeur. `peek()` renvoie la plus ancienne valeur sans la retirer. `remove()` la
// retire et la renvoie, ou lève une erreur si la file est vide. Vos tests doivent accepter une
// file juste, et échouer sur chacune de dix files fausses.
//
// Utilisez `@std/assert`, de Deno. `assertEquals(obtenu, attendu)` lève une erreur si les deux
// diffèrent. `assertThrows(() => …)` exécute le code placé après la flèche, et échoue si ce code
// ne lève pas d’erreur.

import { type QueueMaker, todo } from "../../lib/course/kit.ts";
// The functions of @std/assert and @std/testing/mock, with no download.
import { assertEquals, assertThrows } from "../support/std.ts";

export function testQueue(newQueue: QueueMaker): void {
  todo(newQueue);
}
