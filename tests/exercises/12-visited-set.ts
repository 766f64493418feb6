// NEVER TWICE THE SAME GRID
//
// The search of `solve` keeps coming back to grids that it has seen, and never ends when there is
// no solution. Write `solveWithVisited`: the same search, with the same `tools`, but it plays the
// moves of each grid only once. It returns a shortest solution, or `null` if there is none.
//
// `new Set<string>()` makes an empty set of strings. `add(key)` puts a string in it, and
// `has(key)` is true if that string is there.
//
// Check: deno task exercises visited-set
// Stuck: deno task exercises hint visited-set

// JAMAIS DEUX FOIS LA MÊME GRILLE
//
// La recherche de `solve` revient sans cesse sur des grilles déjà vues, et ne s’arrête jamais s’il
// n’y a pas de solution. Écrivez `solveWithVisited` : la même recherche, avec les mêmes `tools`,
// mais qui ne joue qu’une fois les coups de chaque grille. Elle renvoie une plus courte solution,
// ou `null` s’il n’y en a pas.
//
// `new Set<string>()` crée un ensemble de chaînes, vide. `add(clé)` y met une chaîne, et
// `has(clé)` est vrai si cette chaîne s’y trouve.

import { type Position, todo, type Tools } from "../../lib/course/kit.ts";

export function solveWithVisited(start: Position, tools: Tools): string | null {
  return todo(start, tools);
}
