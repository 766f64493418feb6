// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// THE CHEAPEST WAY
//
// Write `dijkstra`, which returns a cheapest route as `{ cost, path }`, or `null` if there is
// none. `path` lists the states from the start to a goal, both included, and `cost` is the sum of
// the prices of its moves. Explore the states in the order of their cost from the start, the
// cheapest first.
//
// `problem.start` is a state. `problem.isGoal(state)` tells a goal. `problem.moves(state)` lists
// the moves from it, each a `{ to, price }`; no price is negative. To call it is to explore that
// state. States may be arrays or objects, so `problem.key(state)` gives each a text, for a `Map`
// or a `Set`.
//
// `new PriorityQueue<T>()` has `add(item, priority)`, `isEmpty()`, and `remove()`, which returns
// the item of smallest priority. An item may be added more than once.
//
// Check: deno task exercises dijkstra
// Stuck: deno task exercises hint dijkstra

// LE CHEMIN LE MOINS CHER
//
// Écrivez `dijkstra`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou
// `null` s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et
// `cost` est la somme des prix de ses coups. Explorez les états dans l’ordre de leur coût depuis
// le départ, en commençant par le moins cher.
//
// `problem.start` est un état. `problem.isGoal(state)` reconnaît un but. `problem.moves(state)`
// énumère les coups possibles, de la forme `{ to, price }` ; aucun prix n’est négatif. L’appeler,
// c’est explorer cet état. Un état peut être un tableau ou un objet : `problem.key(state)` donne
// donc à chacun un texte, pour une `Map` ou un `Set`.
//
// `new PriorityQueue<T>()` offre `add(item, priority)`, `isEmpty()`, et `remove()`, qui renvoie
// l’élément de plus petite priorité. Un élément peut être ajouté plusieurs fois.

import { PriorityQueue, type Problem, type Route, todo } from "../../lib/course/kit.ts";

export function dijkstra<T>(problem: Problem<T>): Route<T> | null {
  return todo(problem);
}
