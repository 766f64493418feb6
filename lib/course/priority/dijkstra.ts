import * as sheet from "../../maze/sheet/cheapest.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { ROUTE_LEGEND } from "../legends.ts";
import { routeCases } from "./shared/cases.ts";
import { PROBLEM_HELP } from "./shared/help.ts";
import { misconceptionsOf, ROUTE_MISTAKES, routeBehaviour } from "./shared/mistakes.ts";

/** The cheapest route, by exploring the cheapest state first. */
export const dijkstra: Exercise = exercise({
  name: "dijkstra",
  question: "extra",
  filmedCase: 14,
  legend: ROUTE_LEGEND,
  title: ["The cheapest way", "Le chemin le moins cher"],
  statement: withHelp(PROBLEM_HELP, [
    "Write `dijkstra`, which returns a cheapest route as `{ cost, path }`, or `null` if there is none. `path` lists the states from the start to a goal, both included, and `cost` is the sum of the prices of its moves. Explore the states in the order of their cost from the start, the cheapest first.",
    "Écrivez `dijkstra`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou `null` s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et `cost` est la somme des prix de ses coups. Explorez les états dans l’ordre de leur coût depuis le départ, en commençant par le moins cher.",
  ]),
  hints: [
    [
      "Start from a breadth-first search, and replace its queue by a priority queue. Which number should decide which state comes out first?",
      "Partez d’un parcours en largeur, et remplacez sa file par une file de priorité. Quel nombre doit décider de l’état qui sort en premier ?",
    ],
    [
      "The first route that reaches a state may not be the cheapest. Remember the cheapest one found so far for each state. You can be sure of it only when that state leaves the queue.",
      "Le premier trajet qui atteint un état n’est pas forcément le moins cher. Retenez, pour chaque état, le moins cher trouvé jusqu’ici. Vous n’en êtes sûr que lorsque cet état sort de la file.",
    ],
    [
      "Keep a `Map` from the key of each state to its best route. Put the start in the map and in the queue, at cost 0. While the queue is not empty, remove a state, and return its route if it is a goal. Otherwise, for each of its moves, add the price to the state's cost. If `to` has no route yet, or a dearer one, store the new route and add `to` to the queue with that cost. If the queue runs out, return `null`.",
      "Tenez une `Map` qui associe à la clé de chaque état son meilleur trajet. Mettez le départ dans la `Map` et dans la file, au coût 0. Tant que la file n’est pas vide, retirez un état, et renvoyez son trajet si c’est un but. Sinon, pour chacun de ses coups, ajoutez le prix au coût de l’état. Si `to` n’a pas encore de trajet, ou en a un plus cher, notez le nouveau et ajoutez `to` à la file avec ce coût. Si la file se vide, renvoyez `null`.",
    ],
  ],
  source: "maze/sheet/cheapest.ts",
  reference: { dijkstra: sheet.dijkstra },
  ...routeCases("dijkstra"),
  behaviour: routeBehaviour,
  mistakes: misconceptionsOf("dijkstra", ROUTE_MISTAKES),
});
