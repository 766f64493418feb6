// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A SPY IN THE SEARCH
//
// Write `countMoves`: run `search(start, tools)` once, and return how many times it called
// `tools.nextPosition`. You cannot change the search, so use a spy, from Deno's
// `@std/testing/mock`.
//
// `const watcher = spy(object, "name")` replaces the method `object.name` by one that does the
// same, and also notes each call in the array `watcher.calls`. `watcher.restore()` puts the old
// method back.
//
// Check: deno task exercises count-calls
// Stuck: deno task exercises hint count-calls

// UN ESPION DANS LA RECHERCHE
//
// Écrivez `countMoves` : lancez une fois `search(start, tools)`, et renvoyez le nombre de ses
// appels à `tools.nextPosition`. Vous ne pouvez pas modifier la recherche : placez donc un espion,
// tiré de `@std/testing/mock`, de Deno.
//
// `const espion = spy(objet, "nom")` remplace la méthode `objet.nom` par une autre qui fait de
// même, et qui note en plus chaque appel dans le tableau `espion.calls`. `espion.restore()` remet
// l’ancienne méthode en place.

import { type Position, type Search, todo, type Tools } from "../../lib/course/kit.ts";
// The functions of @std/assert and @std/testing/mock, with no download.
import { spy } from "../support/std.ts";

export function countMoves(search: Search, start: Position, tools: Tools): number {
  return todo(search, start, tools);
}
