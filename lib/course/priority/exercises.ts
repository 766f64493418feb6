/**
 * From the queue to the priority queue: a heap, Dijkstra's search, and A*.
 *
 * @module
 */
import * as cheapest from "../../maze/sheet/cheapest.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { ROUTE_LEGEND } from "../legends.ts";
import { routeCases } from "./route_cases.ts";

const PROBLEM_HELP = [
  "`problem.start` is a state. `problem.isGoal(state)` tells a goal. `problem.moves(state)` lists the moves from it, each a `{ to, price }`; no price is negative. To call it is to explore that state. States may be arrays or objects, so `problem.key(state)` gives each a text, for a `Map` or a `Set`.\n\n`new PriorityQueue<T>()` has `add(item, priority)`, `isEmpty()`, and `remove()`, which returns the item of smallest priority. An item may be added more than once.",
  "`problem.start` est un état. `problem.isGoal(state)` reconnaît un but. `problem.moves(state)` énumère les coups possibles, de la forme `{ to, price }` ; aucun prix n’est négatif. L’appeler, c’est explorer cet état. Un état peut être un tableau ou un objet : `problem.key(state)` donne donc à chacun un texte, pour une `Map` ou un `Set`.\n\n`new PriorityQueue<T>()` offre `add(item, priority)`, `isEmpty()`, et `remove()`, qui renvoie l’élément de plus petite priorité. Un élément peut être ajouté plusieurs fois.",
] as const;

/** The cheapest route, by exploring the cheapest state first. */
export const dijkstra: Exercise = exercise({
  name: "dijkstra",
  question: "extra",
  filmedCase: 19,
  legend: ROUTE_LEGEND,
  title: ["The cheapest way", "Le chemin le moins cher"],
  statement: withHelp(PROBLEM_HELP, [
    "Write `dijkstra`, which returns a cheapest route as `{ cost, path }`, or `null` if there is none. `path` lists the states from the start to a goal, both included, and `cost` is the sum of the prices of its moves. Explore the states in the order of their cost from the start, the cheapest first.",
    "Écrivez `dijkstra`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou `null` s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et `cost` est la somme des prix de ses coups. Explorez les états dans l’ordre de leur coût depuis le départ, en commençant par le moins cher.",
  ]),
  hints: [
    [
      "It is breadth-first search with another queue. What should a state's priority be?",
      "C’est le parcours en largeur, avec une autre file. Quelle doit être la priorité d’un état ?",
    ],
    [
      "The first route to reach a state is only an offer. Keep the best offer for each state; it is final when the state leaves the queue.",
      "Le premier trajet qui atteint un état n’est qu’une offre. Gardez la meilleure offre pour chaque état ; elle est définitive quand il sort de la file.",
    ],
    [
      "Keep a `Map` from keys to routes, with the start at cost 0. Remove a state; if it is a goal, return its route. For each move, add its price to the cost; if that beats what is known of `to`, note the new route, and add `to` with that cost.",
      "Tenez une `Map` des clés vers les trajets, avec le départ au coût 0. Retirez un état ; si c’est un but, renvoyez son trajet. Pour chaque coup, ajoutez son prix au coût ; si c’est mieux que ce qu’on sait de `to`, notez ce trajet, et ajoutez `to` avec ce coût.",
    ],
  ],
  source: "maze/sheet/cheapest.ts",
  reference: { dijkstra: cheapest.dijkstra },
  cases: () => routeCases("dijkstra"),
});

/** The same, guided by an estimate. */
export const astar: Exercise = exercise({
  name: "astar",
  question: "extra",
  filmedCase: 26,
  legend: ROUTE_LEGEND,
  title: ["A search that looks ahead", "Une recherche qui voit plus loin"],
  statement: withHelp(PROBLEM_HELP, [
    "Write `aStar`, which returns a cheapest route as `{ cost, path }`, or `null` if there is none. `path` lists the states from the start to a goal, both included, and `cost` is the sum of the prices of its moves.\n\n`problem.estimate(state)` guesses the cost still to pay. It is 0 at a goal, and a move never lowers it by more than its price, so it never overestimates. Use it: explore no state whose cost and estimate add up to more than the cheapest route.",
    "Écrivez `aStar`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou `null` s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et `cost` est la somme des prix de ses coups.\n\n`problem.estimate(state)` estime le coût qui reste à payer. Elle vaut 0 en un but, et un coup ne la fait jamais baisser de plus que son prix : elle ne surestime donc jamais. Servez-vous-en : n’explorez aucun état dont le coût et l’estimation dépassent, à eux deux, le trajet le moins cher.",
  ]),
  hints: [
    [
      "Start from Dijkstra's search. Very little changes.",
      "Partez de l’algorithme de Dijkstra. Il y a très peu à changer.",
    ],
    [
      "A state now has two numbers: what it has cost, which you keep, and what its whole route looks like costing, which ranks it.",
      "Un état a maintenant deux nombres : ce qu’il a coûté, que vous retenez, et ce que son trajet entier semble devoir coûter, qui le classe.",
    ],
    [
      "Keep the cheapest known route to each state. Remove a state; if it is a goal, return its route. For each move that gives `to` a cheaper route, note it, and add `to` with that cost plus the estimate of `to`.",
      "Gardez le meilleur trajet connu vers chaque état. Retirez un état ; si c’est un but, renvoyez son trajet. Pour chaque coup qui donne à `to` un trajet moins cher, notez-le, et ajoutez `to` avec ce coût plus l’estimation de `to`.",
    ],
  ],
  source: "maze/sheet/cheapest.ts",
  reference: { aStar: cheapest.aStar },
  cases: () => routeCases("aStar"),
});
