/**
 * The known mistakes of a search for a cheapest route: each is a right search with one twist.
 *
 * @module
 */
import type { Problem, Route } from "../../../maze/sheet/cheapest.ts";
import { PriorityQueue } from "../../../queue/priority_queue.ts";
import { shown } from "../../evidence.ts";
import type { Misconception } from "../../exercise.ts";
import type { Supervised } from "./rules.ts";
import { type RouteSearch, watchedBehind } from "./watched.ts";

/** A move, as the search sees it. */
interface Offer {
  /** The cost of the route that ends with it. */
  readonly cost: number;
  readonly price: number;
  /** The estimates of the state that it leads to, and of the one that it leaves. */
  readonly estimate: number;
  readonly estimateBefore: number;
  /** How many moves were seen before it. */
  readonly turn: number;
}

/** What a search does in its own way. */
interface Twist {
  startCost?(estimate: number): number;
  cost?(offer: Offer): number;
  priority?(offer: Offer): number;
  /** Whether it queues every route and explores each state once, with no map of best routes. */
  closes?: boolean;
  /** What it keeps when it finds a second route to a state, if not the cheaper one. */
  keeps?: "first route" | "first path" | "last route";
  /** The path that it returns, given the right one and its keys. */
  path?(states: readonly unknown[], keys: string[]): unknown[];
}

/** A misconception, with a twist for each of its programs. */
export interface RouteMistake extends Omit<Misconception, "programs"> {
  readonly twists: readonly Twist[];
}

function search<T>(problem: Problem<T>, twist: Twist): Route<unknown> | null {
  const { start, key, estimate } = problem;
  const first = { state: start, cost: twist.startCost?.(estimate(start)) ?? 0, path: [start] };
  const best = new Map([[key(start), first]]);
  const closed = new Set<string>();
  const frontier = new PriorityQueue<typeof first>();
  frontier.add(first, 0);
  let turn = 0;
  while (!frontier.isEmpty()) {
    const removed = frontier.remove();
    const { state, cost, path } = twist.closes ? removed : best.get(key(removed.state))!;
    if (twist.closes && closed.has(key(state))) continue;
    closed.add(key(state));
    if (problem.isGoal(state)) return { cost, path: twist.path?.(path, path.map(key)) ?? path };
    for (const { to, price } of problem.moves(state)) {
      turn++;
      const estimates = { estimate: estimate(to), estimateBefore: estimate(state) };
      const offer = { cost: cost + price, price, turn, ...estimates };
      offer.cost = twist.cost?.(offer) ?? offer.cost;
      const known = twist.closes ? undefined : best.get(key(to));
      const isRefused = twist.keeps === "last route"
        ? closed.has(key(to))
        : known && (known.cost <= offer.cost || twist.keeps === "first route");
      if (isRefused) continue;
      const newPath = known && twist.keeps === "first path" ? known.path : [...path, to];
      const route = { state: to, cost: offer.cost, path: newPath };
      best.set(key(to), route);
      frontier.add(route, twist.priority?.(offer) ?? offer.cost + offer.estimate);
    }
  }
  return null;
}

/** The twists of a search that has one of these priorities, in both ways of writing it. */
export function ranking(...priorities: ((offer: Offer) => number)[]): Twist[] {
  return priorities.flatMap((priority) => [{ priority }, { priority, closes: true }]);
}

/** The mistakes, as misconceptions of the search that has this name. */
export function misconceptionsOf(
  name: string,
  mistakes: readonly RouteMistake[],
): Misconception<Record<string, RouteSearch>>[] {
  return mistakes.map(({ twists, ...words }) => {
    const searches = twists.map((twist) => (problem: Problem<unknown>) => search(problem, twist));
    return { ...words, programs: searches.map((one) => ({ [name]: one as RouteSearch })) };
  });
}

/** Once a state is explored out of turn, what follows depends on how the search is written. */
export function routeBehaviour(result: unknown, [problem]: readonly unknown[]): string {
  const { cost, path } = Object(result);
  return (watchedBehind(problem) as Supervised<unknown>).disorder() ??
    `${shown(cost)} ${shown(path)}`;
}

/** The mistakes that Dijkstra's search and A* have in common. */
export const ROUTE_MISTAKES: readonly RouteMistake[] = [
  {
    diagnosis: "plain-queue",
    explanation: [
      "States are explored in the order in which they came, as by a plain queue. That counts moves, and ignores their prices.",
      "Les états sont explorés dans leur ordre d’arrivée, comme avec une file ordinaire. Cela compte les coups, sans tenir compte de leur prix.",
    ],
    twists: ranking(({ turn }) => turn),
  },
  {
    diagnosis: "price-for-cost",
    explanation: [
      "Only the price of the last move is counted. A state's cost, and so its priority, must count all the prices paid since the start.",
      "Seul le prix du dernier coup est compté. Le coût d’un état, et donc sa priorité, doit compter tous les prix payés depuis le départ.",
    ],
    twists: [
      ...ranking(({ price }) => price, ({ price, estimate }) => price + estimate),
      { cost: ({ price }) => price },
      { cost: ({ price }) => price, closes: true },
    ],
  },
  {
    diagnosis: "dearest-first",
    explanation: [
      "The most expensive state is explored first. It is the smallest priority that leaves a priority queue.",
      "L’état le plus cher est exploré en premier. C’est la plus petite priorité qui sort d’une file de priorité.",
    ],
    twists: ranking(({ cost }) => -cost, ({ cost, estimate }) => -cost - estimate),
  },
  {
    diagnosis: "first-offer-kept",
    explanation: [
      "A state keeps the first route that reaches it. With prices, a later one may be cheaper: it must then replace the first, and the state must wait again with its new priority.",
      "Un état garde le premier trajet qui l’atteint. Avec des prix, un trajet trouvé plus tard peut être moins cher : il doit alors remplacer le premier, et l’état reprendre sa place dans la file avec sa nouvelle priorité.",
    ],
    twists: [{ keeps: "first route" }],
  },
  {
    diagnosis: "last-offer-kept",
    explanation: [
      "A new route to a state replaces the known one even when it costs more. Compare the two costs, and keep the lower.",
      "Un nouveau trajet vers un état remplace l’ancien même quand il coûte plus cher. Comparez les deux coûts, et gardez le plus bas.",
    ],
    twists: [{ keeps: "last route" }],
  },
  {
    diagnosis: "moves-counted",
    explanation: [
      "Every move is counted as 1. Add the move's own `price` to the cost.",
      "Chaque coup est compté pour 1. C’est le `price` du coup qu’il faut ajouter au coût.",
    ],
    twists: [{ cost: ({ cost, price }) => cost - price + 1 }],
  },
  {
    diagnosis: "path-not-updated",
    explanation: [
      "When a cheaper route to a state is found, its cost is changed, but not the way by which it is reached.",
      "Quand un trajet moins cher vers un état est trouvé, son coût est mis à jour, mais pas le chemin par lequel on l’atteint.",
    ],
    twists: [{ keeps: "first path" }],
  },
  {
    diagnosis: "start-paid",
    explanation: [
      "Every cost is 1 too high. Only moves are paid for: the start costs 0.",
      "Chaque coût est trop grand de 1. Seuls les coups se paient : le départ coûte 0.",
    ],
    twists: [{ startCost: () => 1 }],
  },
  {
    diagnosis: "keys-for-states",
    explanation: [
      "`path` holds the keys of the states. It must hold the states themselves: a key is only a text that stands for one.",
      "`path` contient les clés des états. Il doit contenir les états eux-mêmes : une clé n’est qu’un texte qui en représente un.",
    ],
    twists: [{ path: (_, keys) => keys }],
  },
  {
    diagnosis: "state-spread",
    explanation: [
      "A state that is an array is taken apart in `path`, as `concat(state)` or `...state` would do. It must go in as one item.",
      "Un état qui est un tableau est mis en morceaux dans `path`, comme le ferait `concat(state)` ou `...state`. Il doit y entrer comme un seul élément.",
    ],
    twists: [{ path: ([first, ...others]) => [first, ...others.flat()] }],
  },
];
