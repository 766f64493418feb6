import {
  costsMarkup,
  type Layout,
  layoutOf,
  nameMarkup,
  placesMarkup,
  type RouteMap,
  routeMapDrawing,
  routeMapLegend,
  routeMapText,
} from "../../draw/route_map.ts";
import type { SceneDrawings } from "../../draw/debugger.ts";
import type { Meaning } from "../../draw/legend.ts";
import { tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import { PriorityQueue } from "../../queue/priority_queue.ts";
import type { Notes } from "../priority/watched.ts";
import type { Moment, Overlay, Scene } from "./scene.ts";
import { callsMethod, itemsOf, namesBy, type Variables } from "./variables.ts";

/** Only this many entries of a priority queue are looked at. */
const MAX_WAITING = 500;
/** The methods by which a search takes the next item from its frontier. */
const TAKING_METHODS = ["remove", "shift", "pop", "splice"];

/** What waits in a variable, if `code` uses it as a frontier. */
function waitingIn(name: string, value: unknown, code: string): unknown[] | undefined {
  if (value instanceof PriorityQueue) {
    return value.entries.slice(0, MAX_WAITING).map(({ item }) => item);
  }
  if (!callsMethod(code, name, TAKING_METHODS)) return undefined;
  return itemsOf(value) ?? [];
}

/** The cost that a value is, or has in a field `cost`, or in `g` as textbooks call it. */
function costIn(value: unknown): number | undefined {
  const { cost, g } = Object(value);
  return [value, cost, g].find((one) => Number.isFinite(one));
}

/** A search on roads or a priced maze: what it has explored, its frontier, and its costs. */
export class RouteScene implements Scene {
  changes = 0;
  readonly keepsVariables = true;
  readonly #routeMap: RouteMap;
  readonly #notes: Notes;
  readonly #layout: Layout;
  readonly #costs = new Map<string, number>();
  #waiting: string[] = [];
  #lastMarkup = "";

  constructor(routeMap: RouteMap, notes: Notes) {
    this.#routeMap = routeMap;
    this.#notes = notes;
    this.#layout = layoutOf(routeMap);
  }

  /** The key of the place that a value is: a state, or its key. */
  #keyOf(value: unknown): string | undefined {
    const isCell = Array.isArray(value) && value.every(Number.isInteger);
    if (typeof value !== "string" && !isCell) return undefined;
    return this.#layout.points.has(`${value}`) ? `${value}` : undefined;
  }

  /** What waits in a queue may be a state, a record that holds one, or a route to one. */
  #placeOf(item: unknown): string | undefined {
    const { path } = Object(item);
    const fields = Object.values(Object(item));
    const end = Array.isArray(path) ? path.at(-1) : undefined;
    return [item, end, ...fields].map((one) => this.#keyOf(one)).find((key) => key !== undefined);
  }

  #readFrontier({ variables, code }: Moment): void {
    const lists = [...variables]
      .map(([name, value]) => waitingIn(name, value, code))
      .filter((list) => list !== undefined);
    if (lists.length === 0) return;
    const items = lists.flat();
    const places = new Set(items.flatMap((item) => this.#placeOf(item) ?? []));
    this.#waiting = [...places].sort();
    for (const item of items) {
      const key = this.#placeOf(item);
      const cost = costIn(item);
      if (key === undefined || cost === undefined) continue;
      this.#costs.set(key, Math.min(cost, this.#costs.get(key) ?? Infinity));
    }
  }

  /** The costs are in the first map from places to numbers, or to routes. */
  #readCosts({ collections }: Moment): void {
    const maps = [...collections].filter((one) => one instanceof Map);
    const costs = maps.find((map) => costIn(map.values().next().value) !== undefined);
    for (const [state, value] of costs ?? []) {
      const key = this.#keyOf(state);
      const cost = costIn(value);
      if (key !== undefined && cost !== undefined) this.#costs.set(key, cost);
    }
  }

  #names(variables: Variables): string[] {
    const byPlace = namesBy(variables, (value) => this.#keyOf(value));
    const named = [...this.#layout.points].filter(([key]) => byPlace.has(key));
    return named.map(([key, point], i) => {
      const isBelow = i % 2 === 1;
      return nameMarkup(point, byPlace.get(key)!.join(" = "), isBelow);
    });
  }

  #layers(): string[] {
    return [
      placesMarkup(this.#layout, this.#notes.explored.keys(), "marked"),
      placesMarkup(this.#layout, this.#notes.path, "path"),
      placesMarkup(this.#layout, this.#waiting, "stroke-line"),
      costsMarkup(this.#layout, this.#costs),
    ];
  }

  look(moment: Moment): Overlay[] {
    this.#readFrontier(moment);
    this.#readCosts(moment);
    const layers = this.#layers();
    const markup = layers.join("");
    if (markup !== this.#lastMarkup) this.changes++;
    this.#lastMarkup = markup;
    const names = this.#notes.path.length > 0 ? [] : this.#names(moment.variables);
    return [...layers, ...names].map((overlay) => [0, overlay]);
  }

  end(): Overlay[] {
    return [];
  }

  drawings(): SceneDrawings {
    const frontier: Meaning = {
      colour: "line",
      shape: "frame",
      text: say("frontier; in bold, the cost so far", "frontière ; en gras, le coût connu"),
    };
    const last = routeMapDrawing(this.#layout, this.#layers().join(""));
    return {
      panels: [{ drawing: routeMapDrawing(this.#layout, tag("g", { "data-overlay": "" })) }],
      legend: [...routeMapLegend(), frontier],
      still: {
        alt: say("A search for the cheapest route", "Une recherche du trajet le moins cher"),
        text: routeMapText(this.#routeMap),
        panels: () => [{ drawing: last }],
      },
    };
  }
}
