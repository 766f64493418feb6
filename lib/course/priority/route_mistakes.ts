/**
 * The classic mistakes in a search for a cheapest route. Each is told by a small map made for it.
 *
 * @module
 */
import { PriorityQueue } from "../../queue/priority_queue.ts";
import { experiment } from "../evidence.ts";
import type { Reason } from "../exercise.ts";
import { roadProblem } from "./shared/problems.ts";
import { type RouteSearch, searched, watched } from "./shared/watched.ts";

/** What a search could rank a state by. */
interface Offer {
  readonly cost: number;
  readonly price: number;
  readonly estimate: number;
  /** The estimate of the state that it comes from. */
  readonly estimateBefore: number;
  /** The sum of the estimates on the way to it. */
  readonly estimates: number;
  /** How many offers came before. */
  readonly turn: number;
}

type Ranking = (offer: Offer) => number;

/** A tree without a goal. Each ranking explores it in an order of its own, with no tie. */
const TREE = "S-A:50 S-B:20 S-C:31 B-D:24 B-E:43 C-F:7 D-H:12 A-I:3";
const TREE_ESTIMATES = { S: 30, A: 2, B: 27, C: 35, D: 15, E: 1, F: 33, H: 14, I: 4 };

const PRICE_ALONE: Reason = ["price-for-cost", [
  "A state's priority counts the price of the last move alone. It must count the whole cost from the start.",
  "La priorité d’un état ne compte que le prix du dernier coup. Elle doit compter tout le coût depuis le départ.",
]];

/** A classic mistake, and the priority that it gives to an offer. */
interface WrongRanking {
  readonly ranking: Ranking;
  readonly reason: Reason;
}

const RANKINGS: readonly WrongRanking[] = [
  {
    ranking: ({ turn }) => turn,
    reason: ["plain-queue", [
      "States are explored in the order in which they came, as by a plain queue. That counts moves, and ignores their prices.",
      "Les états sont explorés dans leur ordre d’arrivée, comme avec une file ordinaire. Cela compte les coups, sans tenir compte de leur prix.",
    ]],
  },
  { ranking: ({ price }) => price, reason: PRICE_ALONE },
  {
    ranking: ({ cost }) => -cost,
    reason: ["dearest-first", [
      "The dearest state is explored first. It is the smallest priority that leaves a priority queue.",
      "L’état le plus cher est exploré en premier. C’est la plus petite priorité qui sort d’une file de priorité.",
    ]],
  },
];

const GUIDED_RANKINGS: readonly WrongRanking[] = [
  ...RANKINGS,
  { ranking: ({ price, estimate }) => price + estimate, reason: PRICE_ALONE },
  {
    ranking: ({ cost }) => cost,
    reason: ["estimate-ignored", [
      "States are explored by their cost alone: this is Dijkstra's search, which spreads in every direction. The estimate must count in the priority.",
      "Les états sont explorés selon leur seul coût : c’est l’algorithme de Dijkstra, qui s’étend dans toutes les directions. L’estimation doit compter dans la priorité.",
    ]],
  },
  {
    ranking: ({ estimate }) => estimate,
    reason: ["estimate-alone", [
      "States are explored by their estimate alone: this is a greedy search, which forgets what it has already paid.",
      "Les états sont explorés selon leur seule estimation : c’est une recherche gloutonne, qui oublie ce qu’elle a déjà payé.",
    ]],
  },
  {
    ranking: ({ cost, estimateBefore }) => cost + estimateBefore,
    reason: ["estimate-of-current", [
      "A state waits with the estimate of the state that it comes from. Its priority needs its own estimate: that of the move's `to`.",
      "Un état attend avec l’estimation de l’état d’où il vient. Sa priorité demande sa propre estimation : celle du `to` du coup.",
    ]],
  },
  {
    ranking: ({ cost, estimates }) => cost + estimates,
    reason: ["estimate-accumulated", [
      "The estimates pile up along the route. An estimate belongs in the priority only: the cost that you keep is made of prices alone.",
      "Les estimations s’accumulent le long du trajet. L’estimation ne sert qu’à la priorité : le coût que vous retenez n’est fait que de prix.",
    ]],
  },
];

/** The order in which a ranking explores the tree. */
function orderBy(ranking: Ranking): string {
  const tree = roadProblem(TREE, TREE_ESTIMATES);
  const frontier = new PriorityQueue<{ town: string; cost: number; estimates: number }>();
  const order: string[] = [];
  let turn = 0;
  frontier.add({ town: tree.start, cost: 0, estimates: 0 }, 0);
  while (!frontier.isEmpty()) {
    const from = frontier.remove();
    order.push(from.town);
    for (const { to, price } of tree.moves(from.town)) {
      if (order.includes(to)) continue;
      const estimate = tree.estimate(to);
      const next = { town: to, cost: from.cost + price, estimates: from.estimates + estimate };
      const estimateBefore = tree.estimate(from.town);
      frontier.add(next, ranking({ ...next, price, estimate, estimateBefore, turn }));
      turn++;
    }
  }
  return `${order}`;
}

function wrongRanking(search: RouteSearch, isGuided: boolean): Reason | undefined {
  const tree = watched(roadProblem(TREE, isGuided ? TREE_ESTIMATES : {}));
  experiment(() => search(tree));
  const order = `${[...tree.notes.explored.keys()]}`;
  const rankings = isGuided ? GUIDED_RANKINGS : RANKINGS;
  return rankings.find(({ ranking }) => orderBy(ranking) === order)?.reason;
}

/** What a search gives on some roads, such as `SAG 2`. */
function routeOn(roads: string, search: RouteSearch): string {
  const problem = watched(roadProblem(roads));
  const got = experiment(() => searched(problem, search));
  return `${problem.notes.path.join("")} ${Object(got).cost}`;
}

/** B is first offered at 5, then at 2 through A. The cheapest route is `SABG 11`. */
const CHEAPER_ON_THE_WAY = "S-B:5 S-A:1 A-B:1 B-G:9";
/** The goal itself is first offered at 5, then at 2. The cheapest route is `SAG 2`. */
const CHEAPER_AT_THE_GOAL = "S-G:5 S-A:1 A-G:1";

/** How a search mishandles a second, cheaper offer for a state, if it does. */
function wrongOffer(search: RouteSearch): Reason | undefined {
  const onTheWay = routeOn(CHEAPER_ON_THE_WAY, search);
  if (onTheWay === "SBG 14") {
    return ["first-offer-kept", [
      "A state keeps the first route that reaches it. With prices, a later one may be cheaper: it must then replace the first, and the state must wait again with its new priority.",
      "Un état garde le premier trajet qui l’atteint. Avec des prix, un trajet trouvé plus tard peut être moins cher : il doit alors remplacer le premier, et l’état reprendre sa place dans la file avec sa nouvelle priorité.",
    ]];
  }
  if (onTheWay === "SBG 11") {
    return ["path-not-updated", [
      "When a cheaper route to a state is found, its cost is changed, but not the way by which it is reached.",
      "Quand un trajet moins cher vers un état est trouvé, son coût est mis à jour, mais pas le chemin par lequel on l’atteint.",
    ]];
  }
  if (onTheWay !== "SABG 11" || routeOn(CHEAPER_AT_THE_GOAL, search) !== "SG 5") return undefined;
  return ["goal-too-early", [
    "The search stops as soon as a move reaches the goal, while a cheaper route may still be waiting. A cost is final only when its state leaves the queue.",
    "La recherche s’arrête dès qu’un coup atteint le but, alors qu’un trajet moins cher attend peut-être encore. Un coût n’est définitif que lorsque son état sort de la file.",
  ]];
}

/** The classic mistake that `search` makes, if it is one. A guided search should use the estimate. */
export function routeMistake(search: RouteSearch, isGuided: boolean): Reason | undefined {
  return wrongRanking(search, isGuided) ?? wrongOffer(search);
}
