// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// THE CHEAPEST WAY
//
// Write `dijkstra`, which returns a cheapest route as `{ cost, path }`, or `null` if there is
// none. `path` lists the states from the start to a goal, both included, and `cost` is the sum of
// the prices of its moves. Explore the states in the order of their cost from the start, the
// cheapest first.
//
// A state is a place where the search can be: a town, a cell of a maze, or a taquin board.
// `problem.start` is the first state. `problem.isGoal(state)` is true if `state` is a goal.
// `problem.moves(state)` explores `state`: it returns the list of the moves that leave it. In each
// move, `to` is the state that it leads to, and `price` is what it costs, which is never negative.
// A state may be an array or an object, so use the text `problem.key(state)` to stand for it in a
// `Map` or a `Set`.
//
// `new PriorityQueue<T>()` makes an empty priority queue. It has `add(item, priority)`,
// `isEmpty()`, and `remove()`, which takes out the item with the smallest priority and returns it.
// An item may be added more than once.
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
// Un état est un endroit où la recherche peut se trouver : une ville, une case de labyrinthe ou
// une grille de taquin. `problem.start` est le premier état. `problem.isGoal(state)` est vrai si
// `state` est un but. `problem.moves(state)` explore `state` : elle renvoie la liste des coups qui
// en partent. Dans chaque coup, `to` est l’état où il mène, et `price` est son prix, qui n’est
// jamais négatif. Un état peut être un tableau ou un objet : dans une `Map` ou un `Set`,
// représentez-le donc par le texte `problem.key(state)`.
//
// `new PriorityQueue<T>()` crée une file de priorité vide. Elle offre `add(item, priority)`,
// `isEmpty()`, et `remove()`, qui retire l’élément de plus petite priorité et le renvoie. Un
// élément peut être ajouté plusieurs fois.

import { PriorityQueue, type Problem, type Route, todo } from "../../lib/course/kit.ts";

export function dijkstra<T>(problem: Problem<T>): Route<T> | null {
  return todo(problem);
}
