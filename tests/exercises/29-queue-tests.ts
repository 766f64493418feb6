// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// YOUR TURN TO TEST
//
// Write `testQueue`, which throws if a queue is wrong. `newQueue()` makes an empty queue of
// numbers, with `isEmpty()`, `add(value)`, `peek()` and `remove()`, which returns the head. On an
// empty queue, `remove` throws. Your tests must accept a right queue, and catch each of ten wrong
// ones.
//
// Use Deno's `@std/assert`: `assertEquals(got, expected)` throws if the two differ, and
// `assertThrows(() => …)` throws if the function does not.
//
// Check: deno task exercises queue-tests
// Stuck: deno task exercises hint queue-tests

// À VOUS DE TESTER
//
// Écrivez `testQueue`, qui lève une erreur si une file est fausse. `newQueue()` crée une file de
// nombres vide, munie de `isEmpty()`, `add(valeur)`, `peek()` et `remove()`, qui renvoie la tête.
// Sur une file vide, `remove` lève une erreur. Vos tests doivent accepter une file juste, et
// prendre en défaut chacune de dix files fausses.
//
// Utilisez `@std/assert`, de Deno : `assertEquals(obtenu, attendu)` lève une erreur si les deux
// diffèrent, et `assertThrows(() => …)` si la fonction n’en lève pas.

import { type QueueMaker, todo } from "../../lib/course/kit.ts";
// The functions of @std/assert and @std/testing/mock, with no download.
import { assertEquals, assertThrows } from "../support/std.ts";

export function testQueue(newQueue: QueueMaker): void {
  todo(newQueue);
}
