// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A SEARCH THAT LOOKS AHEAD
//
// Write `aStar`, which returns a cheapest route as `{ cost, path }`, or `null` if there is none.
// `path` lists the states from the start to a goal, both included, and `cost` is the sum of the
// prices of its moves.
//
// `problem.estimate(state)` guesses the cost that is still to pay from `state` to a goal. The
// guess is never too high: it is 0 at a goal, and a move never lowers it by more than the move's
// price. Use it to save work. If a state's cost from the start plus its estimate is more than the
// cost of the cheapest route, that state must not be explored.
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
// Check: deno task exercises astar
// Stuck: deno task exercises hint astar

// UNE RECHERCHE QUI VOIT PLUS LOIN
//
// Écrivez `aStar`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou `null`
// s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et `cost` est
// la somme des prix de ses coups.
//
// `problem.estimate(state)` estime le coût qui reste à payer de `state` jusqu’à un but. Cette
// estimation n’est jamais trop haute : elle vaut 0 en un but, et un coup ne la fait jamais baisser
// de plus que son prix. Servez-vous-en pour travailler moins. Si le coût d’un état depuis le
// départ, plus son estimation, dépasse le coût du trajet le moins cher, cet état ne doit pas être
// exploré.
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

export function aStar<T>(problem: Problem<T>): Route<T> | null {
  return todo(problem);
}
