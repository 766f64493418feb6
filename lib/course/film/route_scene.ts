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
import type { Notes } from "../priority/shared/watched.ts";
import type { Waiting } from "./frontier.ts";
import type { Moment, Overlay, SearchScene } from "./scene.ts";
import { namesBy, type Variables } from "./variables.ts";

/** The cost that a value is, or has in a field `cost`, or in `g` as textbooks call it. */
function costIn(value: unknown): number | undefined {
  const { cost, g } = Object(value);
  return [value, cost, g].find((one) => Number.isFinite(one));
}

/** A search on roads or a priced maze: what it has explored, its frontier, and its costs. */
export class RouteScene implements SearchScene {
  changes = 0;
  readonly keepsVariables = true;
  onChange?: () => void;
  readonly #routeMap: RouteMap;
  readonly #notes: Notes;
  readonly #layout: Layout;
  readonly #costs = new Map<string, number>();
  #waiting: string[] = [];
  #hasFrontier = false;
  /** The costs that the frontier's own items have held, for code that keeps no map of them. */
  readonly #offers = new Map<string, number>();
  #lastMarkup = "";

  constructor(routeMap: RouteMap, notes: Notes) {
    this.#routeMap = routeMap;
    this.#notes = notes;
    this.#layout = layoutOf(routeMap);
    notes.onExplore = () => this.onChange?.();
  }

  /** The key of the place that a value is: a state, or its key. */
  placeOf(value: unknown): string | undefined {
    const isCell = Array.isArray(value) && value.every(Number.isInteger);
    if (typeof value !== "string" && !isCell) return undefined;
    return this.#layout.points.has(`${value}`) ? `${value}` : undefined;
  }

  leadsTo(from: string, to: string): boolean {
    if ("maze" in this.#routeMap) {
      const cell = from.split(",").map(Number);
      return this.#routeMap.maze.neighbours(cell).some((next) => `${next}` === to);
    }
    const { roads } = this.#routeMap;
    return from !== to && roads.some(({ ends }) => ends.includes(from) && ends.includes(to));
  }

  frontier(waiting: readonly Waiting[]): Overlay[] {
    this.#waiting = [...new Set(waiting.map(({ place }) => place))].sort();
    this.#hasFrontier ||= waiting.length > 0;
    for (const { place, item } of this.#costs.size === 0 ? waiting : []) {
      const cost = costIn(item);
      if (cost !== undefined) {
        this.#offers.set(place, Math.min(cost, this.#offers.get(place) ?? cost));
      }
    }
    return this.#frontierLayers().map((markup) => [0, markup]);
  }

  #frontierLayers(): string[] {
    const outlines = placesMarkup(this.#layout, this.#waiting, "stroke-line");
    return [outlines, costsMarkup(this.#layout, this.#offers)];
  }

  /** The costs are in the first map from places to numbers, or to routes. */
  #readCosts({ collections }: Moment): void {
    const maps = [...collections].filter((one) => one instanceof Map);
    const costs = maps.find((map) => costIn(map.values().next().value) !== undefined);
    for (const [state, value] of costs ?? []) {
      const key = this.placeOf(state);
      const cost = costIn(value);
      if (key !== undefined && cost !== undefined) this.#costs.set(key, cost);
    }
  }

  #names(variables: Variables): string[] {
    const byPlace = namesBy(variables, (value) => this.placeOf(value));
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
      costsMarkup(this.#layout, this.#costs),
    ];
  }

  look(moment: Moment): Overlay[] {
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
    const last = routeMapDrawing(
      this.#layout,
      [...this.#layers(), ...this.#frontierLayers()].join(""),
    );
    return {
      panels: [{ drawing: routeMapDrawing(this.#layout, tag("g", { "data-overlay": "" })) }],
      legend: this.#hasFrontier ? [...routeMapLegend(), frontier] : routeMapLegend(),
      still: {
        alt: say("A search for the cheapest route", "Une recherche du trajet le moins cher"),
        text: routeMapText(this.#routeMap),
        panels: () => [{ drawing: last }],
      },
    };
  }
}
