import * as sheet from "../../maze/sheet/cheapest.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { ROUTE_LEGEND } from "../legends.ts";
import { routeCases } from "./shared/cases.ts";
import { PROBLEM_HELP } from "./shared/help.ts";
import {
  misconceptionsOf,
  ranking,
  ROUTE_MISTAKES,
  routeBehaviour,
  type RouteMistake,
} from "./shared/mistakes.ts";

const ESTIMATE_MISTAKES: readonly RouteMistake[] = [
  {
    diagnosis: "estimate-ignored",
    explanation: [
      "States are explored by their cost alone: this is Dijkstra's search, which spreads in every direction. The estimate must count in the priority.",
      "Les états sont explorés selon leur seul coût : c’est l’algorithme de Dijkstra, qui s’étend dans toutes les directions. L’estimation doit compter dans la priorité.",
    ],
    twists: ranking(({ cost }) => cost),
  },
  {
    diagnosis: "estimate-alone",
    explanation: [
      "States are explored by their estimate alone, so the search forgets what it has already paid. The cost from the start must count in the priority too.",
      "Les états sont explorés selon leur seule estimation : la recherche oublie donc ce qu’elle a déjà payé. Le coût depuis le départ doit aussi compter dans la priorité.",
    ],
    twists: ranking(({ estimate }) => estimate),
  },
  {
    diagnosis: "estimate-of-current",
    explanation: [
      "A state waits with the estimate of the state that it comes from. Its priority needs its own estimate: that of the move's `to`.",
      "Un état attend avec l’estimation de l’état d’où il vient. Sa priorité demande sa propre estimation : celle du `to` du coup.",
    ],
    twists: ranking(({ cost, estimateBefore }) => cost + estimateBefore),
  },
  {
    diagnosis: "estimate-accumulated",
    explanation: [
      "The estimates pile up along the route. An estimate belongs in the priority only: the cost that you keep is made of prices alone.",
      "Les estimations s’accumulent le long du trajet. L’estimation ne sert qu’à la priorité : le coût que vous retenez n’est fait que de prix.",
    ],
    twists: [
      { cost: ({ cost, estimate }) => cost + estimate },
      { cost: ({ cost, estimate }) => cost + estimate, priority: ({ cost }) => cost },
      {
        startCost: (estimate) => estimate,
        cost: ({ cost, estimate }) => cost + estimate,
        priority: ({ cost }) => cost,
      },
    ],
  },
  {
    diagnosis: "start-paid",
    explanation: [
      "Every cost is too high by the estimate of the start. That estimate is only its priority: the start itself costs 0.",
      "Chaque coût dépasse le bon de l’estimation du départ. Cette estimation n’est que sa priorité : le départ lui-même coûte 0.",
    ],
    twists: [{ startCost: (estimate) => estimate }],
  },
];

/** The cheapest route, by a search that an estimate guides. */
export const astar: Exercise = exercise({
  name: "astar",
  question: "extra",
  filmedCase: 20,
  legend: ROUTE_LEGEND,
  title: ["A search that looks ahead", "Une recherche qui voit plus loin"],
  statement: withHelp(PROBLEM_HELP, [
    "Write `aStar`, which returns a cheapest route as `{ cost, path }`, or `null` if there is none. `path` lists the states from the start to a goal, both included, and `cost` is the sum of the prices of its moves.\n\n`problem.estimate(state)` guesses the cost that is still to pay from `state` to a goal. The guess is never too high: it is 0 at a goal, and a move never lowers it by more than the move's price. Use it to save work. If a state's cost from the start plus its estimate is more than the cost of the cheapest route, that state must not be explored.",
    "Écrivez `aStar`, qui renvoie un trajet de coût minimal sous la forme `{ cost, path }`, ou `null` s’il n’y en a pas. `path` énumère les états du départ à un but, tous deux compris, et `cost` est la somme des prix de ses coups.\n\n`problem.estimate(state)` estime le coût qui reste à payer de `state` jusqu’à un but. Cette estimation n’est jamais trop haute : elle vaut 0 en un but, et un coup ne la fait jamais baisser de plus que son prix. Servez-vous-en pour travailler moins. Si le coût d’un état depuis le départ, plus son estimation, dépasse le coût du trajet le moins cher, cet état ne doit pas être exploré.",
  ]),
  hints: [
    [
      "Start from your `dijkstra`. Only the priority changes.",
      "Partez de votre `dijkstra`. Seule la priorité change.",
    ],
    [
      "A state now has two numbers. Its cost is what you have paid to reach it, and you store it. Its priority is a guess at the cost of the whole route through it, and only the queue uses it.",
      "Un état a maintenant deux nombres. Son coût est ce que vous avez payé pour l’atteindre, et vous le retenez. Sa priorité estime le coût du trajet entier qui passe par lui, et ne sert qu’à la file.",
    ],
    [
      "Keep the cheapest known route to each state. While the queue is not empty, remove a state, and return its route if it is a goal. Otherwise, for each move that gives `to` a cheaper route, store that route. Then add `to` to the queue, with the new cost plus the estimate of `to` as its priority.",
      "Gardez le trajet le moins cher connu vers chaque état. Tant que la file n’est pas vide, retirez un état, et renvoyez son trajet si c’est un but. Sinon, pour chaque coup qui donne à `to` un trajet moins cher, notez ce trajet. Ajoutez ensuite `to` à la file, avec pour priorité le nouveau coût plus l’estimation de `to`.",
    ],
  ],
  source: "maze/sheet/cheapest.ts",
  reference: { aStar: sheet.aStar },
  ...routeCases("aStar"),
  behaviour: routeBehaviour,
  mistakes: misconceptionsOf("aStar", [...ESTIMATE_MISTAKES, ...ROUTE_MISTAKES]),
});
