/**
 * Queries on a flat map without prices: the graph of its corners, and as many landmarks as the
 * queries to come repay, or a hierarchy if the map is nearly a tree.
 * A route counts its steps of each kind, so its cost gathers no rounding.
 *
 * @module
 */
import { Corners } from "./corners.ts";
import { End, Graph } from "./graph.ts";
import { CornerLandmarks } from "./corner_landmarks.ts";
import { CornerSearch } from "./corner_search.ts";
import { Hierarchy } from "./hierarchy.ts";
import { Budget } from "./planning.ts";
import type { Route, Router } from "./route.ts";

/** With diagonals, costs are not whole: the queue tells them apart by this fraction of a step. */
const BUCKETS_PER_STEP = 4;
/** What a landmark costs for each edge, as a share of what a query pays to expand a node. */
const LANDMARK_PRICE = 0.2;
/** A map with more loops than this is not nearly a tree. */
const MAX_LOOPS = 40;
/** A hierarchy takes about as long as this many queries without one. */
const QUERIES_PER_HIERARCHY = 300;

/** Finds routes from corner to corner. */
export class CornerRouter implements Router {
  expanded = 0;
  readonly #corners: Corners;
  readonly #graph: Graph;
  readonly #landmarks: CornerLandmarks;
  readonly #search: CornerSearch;
  readonly #start: End;
  readonly #goal: End;
  readonly #budget: Budget;
  /** The map, until it is decided whether it gets a hierarchy. */
  #undecided: Uint8Array | undefined;
  #hierarchy: Hierarchy | undefined;

  constructor(free: Uint8Array, stride: number, diagonal: boolean) {
    this.#undecided = free;
    this.#corners = new Corners(free, stride);
    this.#graph = new Graph(this.#corners, diagonal);
    this.#budget = new Budget(LANDMARK_PRICE * this.#graph.targets.length);
    this.#start = new End(this.#graph);
    this.#goal = new End(this.#graph);
    this.#landmarks = new CornerLandmarks(this.#graph);
    this.#search = new CornerSearch(this.#graph, this.#landmarks, diagonal ? BUCKETS_PER_STEP : 1);
  }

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
    if (queriesLeft >= QUERIES_PER_HIERARCHY) this.#considerHierarchy();
    if (this.#hierarchy) {
      const route = this.#hierarchy.route(start, goal);
      this.expanded = this.#hierarchy.expanded;
      return route;
    }
    const last = this.#search.run(start, goal);
    this.expanded = this.#search.expanded;
    if (this.#budget.buys(this.expanded, queriesLeft)) this.#landmarks.add(island);
    return this.#retrace(start, last, goal);
  }

  #considerHierarchy(): void {
    const free = this.#undecided;
    if (free === undefined) return;
    this.#undecided = undefined;
    if (countLoops(free, this.#corners) <= MAX_LOOPS) this.#hierarchy = Hierarchy.of(this.#graph);
  }

  #islandOf({ links, nodes }: End): number {
    return links === 0 ? 0 : this.#graph.islands[nodes[0]];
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

/**
 * About how many pieces of wall stand free, by Euler's formula. Each has one more upper left tip
 * than hollows that open to the upper left, and each island has one hollow too many.
 */
function countLoops(free: Uint8Array, { stride }: Corners): number {
  let loops = 0;
  for (let place = stride + 1; place < free.length; place++) {
    if (free[place - stride - 1] === 0) continue;
    const above = free[place - stride];
    const left = free[place - 1];
    if (above === 0 && left === 0) loops--;
    else if (above !== 0 && left !== 0 && free[place] === 0) loops++;
  }
  return loops;
}

function addLeg(route: Route, rows: number, cols: number): void {
  const height = Math.abs(rows);
  const width = Math.abs(cols);
  route.straight += Math.abs(height - width);
  route.diagonal += Math.min(height, width);
}
