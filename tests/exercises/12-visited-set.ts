// NEVER TWICE THE SAME GRID
//
// The sheet's search keeps coming back to grids that it has seen, and never ends when there is no
// solution. Write `solveWithVisited`: the same search, with the same `tools`, but it explores each
// grid once. It returns a shortest solution, or `null` if there is none.
//
// `new Set<string>()` makes a set, with `has(key)` and `add(key)`.
//
// Check: deno task exercises visited-set
// Stuck: deno task exercises hint visited-set

// JAMAIS DEUX FOIS LA MÊME GRILLE
//
// La recherche du sujet revient sans cesse sur des grilles déjà vues, et ne s’arrête jamais s’il
// n’y a pas de solution. Écrivez `solveWithVisited` : la même recherche, avec les mêmes `tools`,
// mais qui n’explore chaque grille qu’une fois. Elle renvoie une plus courte solution, ou `null`
// s’il n’y en a pas.
//
// `new Set<string>()` crée un ensemble, muni de `has(clé)` et `add(clé)`.

import { type Position, todo, type Tools } from "../../lib/course/kit.ts";

export function solveWithVisited(start: Position, tools: Tools): string | null {
  return todo(start, tools);
}
