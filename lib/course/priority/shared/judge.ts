/**
 * Whether a search has found a cheapest route, and explored what it should. Any order of ties passes.
 *
 * @module
 */
import { say } from "../../../language.ts";
import { dijkstra, type Problem, type Route } from "../../../maze/sheet/cheapest.ts";
import type { Meter } from "../../../runner/meter.ts";
import { contrast, expectReturn, gotOnly, shown } from "../../evidence.ts";
import { Mistake, type Reason } from "../../exercise.ts";
import { copyOf } from "../../own/values.ts";
import type { Charted } from "./problems.ts";
import { supervised } from "./rules.ts";
import { isRouteOf, type RouteSearch, searched, watched } from "./watched.ts";

/** What is true of a problem. */
export interface Truth<T> {
  readonly cheapest: Route<T> | null;
  /** For each state that can be reached, by key: its lowest cost, and its estimate. */
  readonly states: ReadonlyMap<string, { cost: number; estimate: number }>;
}

/** Works out the truth of a problem, by offering every move again until no cost falls. */
export function truthOf<T>(problem: Problem<T>): Truth<T> {
  const states = new Map<string, { cost: number; estimate: number }>();
  const offers = [{ state: problem.start, cost: 0 }];
  // The loop also visits the offers that are added as it goes.
  for (const { state, cost } of offers) {
    const key = problem.key(state);
    const lowest = states.get(key)?.cost ?? Infinity;
    if (cost >= lowest) continue;
    states.set(key, { cost, estimate: problem.estimate(state) });
    for (const { to, price } of problem.moves(state)) {
      offers.push({ state: to, cost: cost + price });
    }
  }
  return { cheapest: dijkstra(problem), states };
}

/** The sum of the prices along `path`, if it goes from the start to a goal by moves. */
function priceOf<T>(problem: Problem<T>, path: readonly T[]): number | undefined {
  const keys = path.map(problem.key);
  if (keys[0] !== problem.key(problem.start) || !problem.isGoal(path.at(-1)!)) return undefined;
  let sum = 0;
  for (let i = 1; i < path.length; i++) {
    const move = problem.moves(path[i - 1]).find(({ to }) => problem.key(to) === keys[i]);
    if (move === undefined) return undefined;
    sum += move.price;
  }
  return sum;
}

function notAPath<T>(problem: Problem<T>, { path }: Route<T>, cheapest: Route<T>): Reason {
  const isPath = (states: readonly T[]): boolean => priceOf(problem, states) !== undefined;
  if (isPath(path.toReversed())) {
    return ["path-reversed", [
      "The path runs backwards, from the goal to the start.",
      "Le chemin est à l’envers : il va du but au départ.",
    ]];
  }
  if (isPath([problem.start, ...path]) || isPath([...path, cheapest.path.at(-1)!])) {
    return ["end-missing", [
      "One end is missing from `path`. The start and the goal are both part of it.",
      "Il manque un bout à `path`. Le départ et le but en font tous deux partie.",
    ]];
  }
  return [null, [
    "`path` should go from the start to a goal, one move at a time.",
    "`path` devrait aller du départ à un but, coup par coup.",
  ]];
}

/** How many states of a path are listed in a message, one a line. */
const MAX_SHOWN = 16;

function routeText<T>(problem: Problem<T>, { cost, path }: Route<T>): string {
  const keys = path.slice(0, MAX_SHOWN).map(problem.key);
  if (path.length > MAX_SHOWN) keys.push("…");
  return [`${say("cost", "coût")} ${cost}`, ...keys].join("\n");
}

function flawOf<T>(problem: Problem<T>, got: Route<T>, best: Route<T>): Reason | undefined {
  const paid = priceOf(problem, got.path);
  if (paid === undefined) return notAPath(problem, got, best);
  if (paid !== got.cost) {
    return [null, [
      `The prices along this path add up to ${paid}, but its \`cost\` says ${got.cost}.`,
      `Le long de ce chemin, les prix font ${paid} en tout, mais son \`cost\` annonce ${got.cost}.`,
    ]];
  }
  if (paid === best.cost) return undefined;
  return [null, [
    `This route costs ${paid}, where ${best.cost} is enough.`,
    `Ce trajet coûte ${paid}, là où ${best.cost} suffit.`,
  ]];
}

function expectCheapest<T>(problem: Problem<T>, got: unknown, best: Route<T>): void {
  if (got === null) {
    throw new Mistake(null, [
      "There is a route, but the search ended without finding it.",
      "Il existe un trajet, mais la recherche s’est terminée sans le trouver.",
    ]);
  }
  if (!isRouteOf(problem, got)) {
    throw new Mistake(null, [
      "There is a route, so the result should be `{ cost, path }`: a number, and a list of states.",
      "Il existe un trajet : le résultat devrait donc être `{ cost, path }`, un nombre et une liste d’états.",
    ], gotOnly(shown(got)));
  }
  const flaw = flawOf(problem, got, best);
  if (flaw) throw new Mistake(...flaw, contrast(routeText(problem, best), routeText(problem, got)));
}

/** Dijkstra's search explores the states in the order of their costs. */
function expectCheapFirst<T>(explored: string[], { states }: Truth<T>): void {
  const costs = explored.map((key) => states.get(key)?.cost ?? Infinity);
  const late = costs.findIndex((cost, i) => i > 0 && cost < costs[i - 1]);
  if (late < 0) return;
  const [dear, cheap] = explored.slice(late - 1);
  const [more, less] = costs.slice(late - 1);
  throw new Mistake(null, [
    `The result is right, but ${dear}, which costs ${more}, was explored before ${cheap}, which costs ${less}.`,
    `Le résultat est juste, mais ${dear}, qui coûte ${more}, a été exploré avant ${cheap}, qui coûte ${less}.`,
  ]);
}

/** A* explores no state whose cost and estimate add up to more than the cheapest route. */
function expectNoWaste<T>(explored: string[], { states, cheapest }: Truth<T>): void {
  if (cheapest === null) return;
  for (const key of explored) {
    const { cost, estimate } = states.get(key) ?? { cost: Infinity, estimate: 0 };
    if (cost + estimate <= cheapest.cost) continue;
    throw new Mistake(null, [
      `The route is right, but ${key} was explored for nothing: its cost ${cost} and its estimate ${estimate} make more than ${cheapest.cost}.`,
      `Le trajet est juste, mais ${key} a été exploré pour rien : son coût ${cost} et son estimation ${estimate} dépassent ${cheapest.cost}.`,
    ]);
  }
}

/** Runs `search`, and throws unless it is Dijkstra's; or A*, if it `isGuided`. */
export function judge<T>(
  search: RouteSearch,
  { problem, truth, isGuided }: { problem: Charted<T>; truth: Truth<T>; isGuided: boolean },
  meter: Meter,
): void {
  const copy = supervised(watched({ ...problem, start: copyOf(problem.start) }), meter);
  const got = searched(copy, search);
  copy.end();
  expectReturn(got);
  if (truth.cheapest !== null) expectCheapest(problem, got, truth.cheapest);
  else if (got !== null) {
    throw new Mistake(null, [
      "No route leads to a goal here, so the result should be `null`.",
      "Ici, aucun trajet ne mène à un but : le résultat devrait donc être `null`.",
    ], gotOnly(shown(got))).shownAt(meter.firstExit);
  }
  const explored = [...copy.notes.explored.keys()];
  if (isGuided) expectNoWaste(explored, truth);
  else expectCheapFirst(explored, truth);
}
