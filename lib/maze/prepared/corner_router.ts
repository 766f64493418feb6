/**
 * Queries on a flat map without prices. They run on its subgoal graph: by A*, with as many
 * landmarks as the queries to come repay, or by a contraction hierarchy if the map is nearly a
 * tree.
 *
 * A route counts its steps of each kind, so its cost gathers no rounding.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { NO_NODE } from "./bucket_queue.ts";
import { Corners, countLoops } from "./corners.ts";
import { QueryEnd, SubgoalGraph } from "./subgoal_graph.ts";
import { CornerLandmarks } from "./corner_landmarks.ts";
import { CornerSearch } from "./corner_search.ts";
import { ContractionHierarchy } from "./contraction_hierarchy.ts";
import { LandmarkBudget } from "./landmarks.ts";
import type { Route, Router } from "./route.ts";

/** With diagonals, costs are not integers: the queue's resolution is this fraction of a step. */
const BUCKETS_PER_STEP = 4;
/** Adding a landmark takes as long as this many expansions, for each edge of the graph. */
const LANDMARK_WORK = 0.2;
/** A map with more loops than this is not nearly a tree. */
const MAX_LOOPS = 40;
/** A hierarchy takes about as long as this many queries without one. */
const QUERIES_PER_HIERARCHY = 300;

/** Finds routes from corner to corner. */
export class CornerRouter implements Router {
  expanded = 0;
  readonly #corners: Corners;
  readonly #graph: SubgoalGraph;
  readonly #landmarks: CornerLandmarks;
  readonly #search: CornerSearch;
  readonly #start: QueryEnd;
  readonly #goal: QueryEnd;
  readonly #budget: LandmarkBudget;
  readonly #map: PaddedGrid;
  #hasConsideredHierarchy = false;
  #hierarchy: ContractionHierarchy | undefined;

  constructor(map: PaddedGrid, diagonal: boolean) {
    this.#map = map;
    this.#corners = new Corners(map);
    this.#graph = new SubgoalGraph(this.#corners, diagonal);
    this.#budget = new LandmarkBudget(LANDMARK_WORK * this.#graph.targets.length);
    this.#start = new QueryEnd(this.#graph);
    this.#goal = new QueryEnd(this.#graph);
    this.#landmarks = new CornerLandmarks(this.#graph);
    const bucketsPerStep = diagonal ? BUCKETS_PER_STEP : 1;
    this.#search = new CornerSearch(this.#graph, this.#landmarks, bucketsPerStep);
  }

  route(from: number, to: number, queriesLeft: number): Route | null {
    this.expanded = 0;
    const start = this.#start;
    const goal = this.#goal;
    this.#graph.placeEnd(start, from);
    this.#graph.placeEnd(goal, to);
    if (this.#corners.isDirect(from, to)) {
      const route = { straight: 0, diagonal: 0 };
      addLeg(route, start.row - goal.row, start.col - goal.col);
      return route;
    }
    const component = this.#componentOf(start);
    if (component === NO_NODE || component !== this.#componentOf(goal)) return null;
    if (queriesLeft >= QUERIES_PER_HIERARCHY) this.#considerHierarchy();
    if (this.#hierarchy) {
      const route = this.#hierarchy.route(start, goal);
      this.expanded = this.#hierarchy.expanded;
      return route;
    }
    const last = this.#search.run(start, goal);
    this.expanded = this.#search.expanded;
    if (this.#budget.shouldAdd(this.expanded, queriesLeft)) this.#landmarks.add(component);
    return this.#retrace(start, last, goal);
  }

  #considerHierarchy(): void {
    if (this.#hasConsideredHierarchy) return;
    this.#hasConsideredHierarchy = true;
    if (countLoops(this.#map) <= MAX_LOOPS) this.#hierarchy = ContractionHierarchy.of(this.#graph);
  }

  #componentOf({ linkCount, nodes }: QueryEnd): number {
    return linkCount === 0 ? NO_NODE : this.#graph.components[nodes[0]];
  }

  /** Adds up the legs of the path just found, from the goal back. */
  #retrace(start: QueryEnd, last: number, goal: QueryEnd): Route {
    const { rows, cols } = this.#graph;
    const route = { straight: 0, diagonal: 0 };
    let { row, col } = goal;
    for (let node = last; node !== NO_NODE; node = this.#search.parentOf(node)) {
      addLeg(route, rows[node] - row, cols[node] - col);
      row = rows[node];
      col = cols[node];
    }
    addLeg(route, start.row - row, start.col - col);
    return route;
  }
}

/** Adds the steps of a direct path across so many rows and columns. */
function addLeg(route: Route, rows: number, cols: number): void {
  const height = Math.abs(rows);
  const width = Math.abs(cols);
  route.straight += Math.abs(height - width);
  route.diagonal += Math.min(height, width);
}
