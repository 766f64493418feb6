// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A SEARCH THAT LOOKS AHEAD
//
// Write `aStar`, which returns a cheapest route as `{ cost, path }`, or `null` if there is none.
// `path` lists the states from the start to a goal, both included, and `cost` is the sum of the
// prices of its moves.
//
// `problem.estimate(state)` guesses the cost still to pay. It is 0 at a goal, and a move never
// lowers it by more than its price, so it never overestimates. Use it: explore no state whose cost
// and estimate add up to more than the cheapest route.
//
// `problem.start` is a state. `problem.isGoal(state)` tells a goal. `problem.moves(state)` lists
// the moves from it, each a `{ to, price }`; no price is negative. To call it is to explore that
// state. States may be arrays or objects, so `problem.key(state)` gives each a text, for a `Map`
// or a `Set`.
//
// `new PriorityQueue<T>()` has `add(item, priority)`, `isEmpty()`, and `remove()`, which returns
// the item of smallest priority. An item may be added more than once.
//
// Check: deno task exercises astar
// Stuck: deno task exercises hint astar

// UNE RECHERCHE QUI VOIT PLUS LOIN
//
// Écrivez `aStar`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou `null`
// s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et `cost` est
// la somme des prix de ses coups.
//
// `problem.estimate(state)` estime le coût qui reste à payer. Elle vaut 0 en un but, et un coup ne
// la fait jamais baisser de plus que son prix : elle ne surestime donc jamais. Servez-vous-en :
// n’explorez aucun état dont le coût et l’estimation dépassent, à eux deux, le trajet le moins
// cher.
//
// `problem.start` est un état. `problem.isGoal(state)` reconnaît un but. `problem.moves(state)`
// énumère les coups possibles, de la forme `{ to, price }` ; aucun prix n’est négatif. L’appeler,
// c’est explorer cet état. Un état peut être un tableau ou un objet : `problem.key(state)` donne
// donc à chacun un texte, pour une `Map` ou un `Set`.
//
// `new PriorityQueue<T>()` offre `add(item, priority)`, `isEmpty()`, et `remove()`, qui renvoie
// l’élément de plus petite priorité. Un élément peut être ajouté plusieurs fois.

import { PriorityQueue, type Problem, type Route, todo } from "../../lib/course/kit.ts";

export function aStar<T>(problem: Problem<T>): Route<T> | null {
  return todo(problem);
}
