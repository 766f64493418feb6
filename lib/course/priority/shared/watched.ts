/**
 * A problem that notes what a search does with it.
 *
 * @module
 */
import type { Problem, Route } from "../../../maze/sheet/cheapest.ts";
import { shown } from "../../evidence.ts";
import { BadArgument, Mistake } from "../../exercise.ts";
import type { Charted } from "./problems.ts";

/** A search for a cheapest route. */
export type RouteSearch = <T>(problem: Problem<T>) => Route<T> | null;

/** What a search has done so far. */
export interface Notes {
  /** How many times it asked for the moves of each state, by key, in the order of the first time. */
  readonly explored: Map<string, number>;
  /** The keys of the path that it gave. */
  path: readonly string[];
  /** Called each time that it explores a state. */
  onExplore?: () => void;
}

/** A problem, with the notes of its search. */
export interface Watched<T> extends Charted<T> {
  readonly notes: Notes;
}

/** A state is explored at most once for each move that leads to it, which is far fewer times. */
const MAX_VISITS = 40;

/** Whether a value is of the same kind as the states of `problem`. */
function isStateOf<T>({ start }: Problem<T>, value: unknown): value is T {
  if (Array.isArray(start)) return Array.isArray(value) && value.every(Number.isInteger);
  if (value === undefined || value === null) return false;
  return Object(value).constructor === Object(start).constructor;
}

function checked<T>(problem: Problem<T>, value: T): T {
  if (isStateOf(problem, value)) return value;
  const given = shown(value);
  throw new BadArgument(value, [
    `The problem was given ${given} for a state. A state is \`problem.start\`, or the \`to\` of a move: not the move, nor a key.`,
    `Le problème a reçu ${given} en guise d’état. Un état est \`problem.start\`, ou le \`to\` d’un coup : ni le coup, ni une clé.`,
  ]);
}

function exploredAgain(key: string): Mistake {
  return new Mistake("explored-again", [
    `The search comes back to ${key} again and again. Remember each state under its \`problem.key\`, and take it up again only for a route that is strictly cheaper.`,
    `La recherche revient sans cesse à ${key}. Retenez chaque état sous sa clé \`problem.key\`, et ne le reprenez que pour un trajet strictement moins cher.`,
  ]);
}

/** A copy of `problem` that takes notes. It stops a search that explores a state `maxVisits` times. */
export function watched<T>(problem: Charted<T>, maxVisits: number = MAX_VISITS): Watched<T> {
  const notes: Notes = { explored: new Map(), path: [] };
  return {
    start: problem.start,
    isGoal: (state) => problem.isGoal(checked(problem, state)),
    moves(state) {
      const key = problem.key(checked(problem, state));
      const visits = (notes.explored.get(key) ?? 0) + 1;
      if (visits >= maxVisits) throw exploredAgain(key);
      notes.explored.set(key, visits);
      notes.onExplore?.();
      return problem.moves(state);
    },
    key: (state) => problem.key(checked(problem, state)),
    estimate: (state) => problem.estimate(checked(problem, state)),
    routeMap: problem.routeMap,
    notes,
  };
}

/** Whether a search's result has the shape of a route of `problem`. */
export function isRouteOf<T>(problem: Problem<T>, value: unknown): value is Route<T> {
  const { cost, path } = Object(value);
  return typeof cost === "number" && Array.isArray(path) &&
    Array.from(path).every((state) => isStateOf(problem, state));
}

const ORIGINALS = new WeakMap<object, Watched<unknown>>();

/** The watched problem behind what a search was given, if that is a problem. */
export function watchedBehind(given: unknown): Watched<unknown> | undefined {
  return ORIGINALS.get(given as object);
}

/** Runs a search, and notes the path that it gives. */
export function searched<T>(
  problem: Watched<T>,
  search: (problem: Problem<T>) => unknown,
): unknown {
  // The search gets neither the notes by which it is judged, nor the map that others will get.
  const { start, isGoal, moves, key, estimate } = problem;
  const given = { start, isGoal, moves, key, estimate };
  ORIGINALS.set(given, problem);
  const got = search(given);
  if (isRouteOf(problem, got)) problem.notes.path = got.path.map(problem.key);
  return got;
}
