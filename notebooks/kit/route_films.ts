/**
 * Pictures and films of heaps, and of searches for a cheapest route.
 *
 * @module
 */
import { shown } from "../../lib/course/evidence.ts";
import { filmOf } from "../../lib/course/film/film.ts";
import { Lane, raceFilm } from "../../lib/course/film/route_race.ts";
import { RouteScene } from "../../lib/course/film/route_scene.ts";
import { heapScene } from "../../lib/course/film/value_scenes.ts";
import type { Heap } from "../../lib/course/queue/heap/heaps.ts";
import type { Charted } from "../../lib/course/priority/shared/problems.ts";
import {
  isRouteOf,
  searched,
  type Watched,
  watched,
} from "../../lib/course/priority/shared/watched.ts";
import {
  layoutOf,
  placesMarkup,
  routeMapDrawing,
  routeMapLegend,
  routeMapText,
} from "../../lib/draw/route_map.ts";
import { figureOf } from "../../lib/draw/picture.ts";
import { thousands } from "../../lib/draw/text.ts";
import { say } from "../../lib/language.ts";
import type { Problem } from "../../lib/maze/sheet/cheapest.ts";
import { traced, troubled } from "./films.ts";
import { credit } from "./mine.ts";
import { plain, type Shown, stacked } from "./note.ts";
import { Session } from "./session.ts";

/** A larger maze is not drawn cell by cell. */
const MAX_CELLS = 600;

/** A notebook's own problem may well lead back to a state many times. */
function watchedCopy<T>(problem: Charted<T>): Watched<T> {
  const { routeMap } = problem;
  const isLarge = routeMap !== undefined && "maze" in routeMap &&
    routeMap.maze.cells.length > MAX_CELLS;
  return watched({ ...problem, routeMap: isLarge ? undefined : routeMap }, Infinity);
}

function summary<T>(problem: Watched<T>, got: unknown): string {
  const explored = thousands(problem.notes.explored.size);
  const work = say(`states explored: ${explored}`, `états explorés : ${explored}`);
  if (got === null) return say(`No route; ${work}`, `Aucun trajet ; ${work}`);
  if (!isRouteOf(problem, got)) {
    const result = shown(got);
    return say(
      `✗ ${result} is neither a route nor null; ${work}`,
      `✗ ${result} n’est ni un trajet ni null ; ${work}`,
    );
  }
  return say(`Cost ${got.cost}; ${work}`, `Coût ${got.cost} ; ${work}`);
}

/** Plays what `action` does to a copy of `heap`. */
export function filmHeap(heap: Heap, action: (heap: Heap) => unknown): Shown {
  const session = new Session();
  const copy = structuredClone(heap);
  session.openFilm(heapScene(copy));
  const result = session.run(() => traced(action)(copy), [action]);
  if ("error" in result) return troubled(session, result);
  return filmOf(session.recorder, { captions: credit(session) });
}

/** Plays a search on roads or a maze, with its frontier and its costs. */
export function filmRoute<T>(problem: Charted<T>, search: (problem: Problem<T>) => unknown): Shown {
  const session = new Session();
  const copy = watchedCopy(problem);
  session.openFilm(copy.routeMap && new RouteScene(copy.routeMap, copy.notes));
  const result = session.run(() => searched(copy, traced(search)));
  if ("error" in result) return troubled(session, result);
  const captions = [summary(copy, result.value), ...credit(session)];
  return filmOf(session.recorder, { captions });
}

/** Plays searches side by side on one slider, each under its name. */
export function raceRoutes<T>(
  problem: Charted<T>,
  searches: Record<string, (problem: Problem<T>) => unknown>,
): Shown {
  const lanes: Lane[] = [];
  const captions: string[] = [];
  for (const [name, search] of Object.entries(searches)) {
    const session = new Session();
    const copy = watchedCopy(problem);
    const { routeMap, notes } = copy;
    const lane = routeMap && new Lane(name, { routeMap, notes }, session.sandbox.meter);
    // With its film open, the session does not give the problem a scene of its own.
    session.openFilm(undefined);
    const run = (): unknown => searched(copy, traced(search));
    const result = session.run(() => lane ? lane.follow(run) : run());
    // A search that did not end has no place in a race: its own film shows why.
    if ("error" in result) return stacked(plain(name, "b"), filmRoute(problem, search));
    if (lane) lanes.push(lane);
    captions.push([`${name} · ${summary(copy, result.value)}.`, ...credit(session)].join(" "));
  }
  return lanes.length > 0 ? raceFilm(lanes, captions) : plain(captions.join("\n"));
}

/** What a search explores, and the route that it finds. With no search, the problem alone. */
export function drawRoute<T>(
  problem: Charted<T>,
  search?: (problem: Problem<T>) => unknown,
): Shown {
  const copy = watchedCopy(problem);
  const captions = search ? [summary(copy, searched(copy, search))] : [];
  const { routeMap, notes } = copy;
  if (routeMap === undefined) return plain(captions[0] ?? problem.key(problem.start));
  const layout = layoutOf(routeMap);
  const explored = placesMarkup(layout, notes.explored.keys(), "marked");
  const route = placesMarkup(layout, notes.path, "path");
  // The squares of the legend are the colours that a search leaves.
  const legend = routeMapLegend().filter(({ shape }) => search !== undefined || shape !== "square");
  return figureOf(routeMapDrawing(layout, explored + route), {
    alt: say("A map with prices", "Une carte avec des prix"),
    text: routeMapText(routeMap),
    legend,
    captions,
  });
}

/** The cost that `search` finds and the states that it explores, a line for each problem. */
export function compareRoutes<T>(
  problems: Record<string, Problem<T>>,
  search: (problem: Problem<T>) => unknown,
): string {
  const lines = Object.entries(problems).map(([name, problem]) => {
    const copy = watchedCopy(problem);
    return `${name} · ${summary(copy, searched(copy, search))}`;
  });
  return lines.join("\n");
}
