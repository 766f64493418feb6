/**
 * Queries on a flat map without prices: the graph of its corners, and as many landmarks as the
 * queries to come repay. A route counts its steps of each kind, so its cost gathers no rounding.
 *
 * @module
 */
import { Corners } from "./corners.ts";
import { End, Graph } from "./graph.ts";
import { Landmarks, MAX_LANDMARKS } from "./landmarks.ts";
import { CornerSearch } from "./search.ts";

/** The steps of a cheapest path. Without diagonal moves, each diagonal stands for two steps. */
export interface Route {
  straight: number;
  diagonal: number;
}

/** With diagonals, costs are not whole: the queue tells them apart by this fraction of a step. */
const BUCKETS_PER_STEP = 4;
/** About how many of the latest queries foretell the work of the next ones. */
const MEMORY = 16;
/** What a landmark costs for each node, as a share of what a query pays to expand one. */
const LANDMARK_PRICE = 0.7;

/** Finds routes between the places of a field. */
export class Router {
  /** How many corners the last query expanded. */
  expanded = 0;
  readonly #corners: Corners;
  readonly #graph: Graph;
  readonly #landmarks: Landmarks;
  readonly #search: CornerSearch;
  readonly #start: End;
  readonly #goal: End;
  /** A running mean of `expanded`. */
  #usualWork = 0;

  constructor(free: Uint8Array, stride: number, diagonal: boolean) {
    this.#corners = new Corners(free, stride);
    this.#graph = new Graph(this.#corners, diagonal);
    this.#start = new End(this.#graph);
    this.#goal = new End(this.#graph);
    this.#landmarks = new Landmarks(this.#graph);
    this.#search = new CornerSearch(this.#graph, this.#landmarks, diagonal ? BUCKETS_PER_STEP : 1);
  }

  /** A cheapest route, or null if there is none. `queriesLeft` are expected after this one. */
  route(from: number, to: number, queriesLeft: number): Route | null {
    this.expanded = 0;
    const start = this.#start;
    const goal = this.#goal;
    this.#graph.link(start, from);
    this.#graph.link(goal, to);
    if (this.#corners.isDirect(from, to)) {
      const route = { straight: 0, diagonal: 0 };
      addLeg(route, start.row - goal.row, start.col - goal.col);
      return route;
    }
    const island = this.#islandOf(start);
    if (island === 0 || island !== this.#islandOf(goal)) return null;
    if (this.#repaysLandmark(queriesLeft)) this.#addLandmark(island);
    const last = this.#search.run(start, goal);
    this.expanded = this.#search.expanded;
    this.#usualWork += (this.expanded - this.#usualWork) / MEMORY;
    return this.#retrace(start, last, goal);
  }

  #islandOf({ links, nodes }: End): number {
    return links === 0 ? 0 : this.#graph.islands[nodes[0]];
  }

  /** The share of the work that one more landmark is taken to save: each saves less. */
  #saving(): number {
    return 1 / (this.#landmarks.count + 2);
  }

  #repaysLandmark(queriesLeft: number): boolean {
    if (this.#landmarks.count === MAX_LANDMARKS) return false;
    return this.#usualWork * queriesLeft * this.#saving() > LANDMARK_PRICE * this.#graph.size;
  }

  #addLandmark(island: number): void {
    this.#usualWork *= 1 - this.#saving();
    this.#landmarks.add(island);
  }

  #retrace(start: End, last: number, goal: End): Route {
    const { rows, cols } = this.#graph;
    const route = { straight: 0, diagonal: 0 };
    let { row, col } = goal;
    for (let node = last; node !== 0; node = this.#search.parentOf(node)) {
      addLeg(route, rows[node] - row, cols[node] - col);
      row = rows[node];
      col = cols[node];
    }
    addLeg(route, start.row - row, start.col - col);
    return route;
  }
}

function addLeg(route: Route, rows: number, cols: number): void {
  const height = Math.abs(rows);
  const width = Math.abs(cols);
  route.straight += Math.abs(height - width);
  route.diagonal += Math.min(height, width);
}
