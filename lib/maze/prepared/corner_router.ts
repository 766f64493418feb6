/**
 * Queries on a flat map without prices. They run on its subgoal graph: by A*, with as many
 * landmarks as the queries to come repay, and by a contraction hierarchy if they stay costly
 * even so.
 *
 * A route counts its steps of each kind, so its cost gathers no rounding.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { NO_NODE } from "./bucket_queue.ts";
import { Corners } from "./corners.ts";
import { QueryEnd, SubgoalGraph } from "./subgoal_graph.ts";
import { type CornerSearch, cornerSearch } from "./corner_search.ts";
import { ContractionHierarchy } from "./contraction_hierarchy.ts";
import { Landmarks } from "./landmarks.ts";
import type { Route, Router } from "./route.ts";

/** Adding a landmark takes as long as this many expansions, for each node of the graph. */
const LANDMARK_WORK = 2;
/** A hierarchy is tried when the queries to come would take this many expansions for each edge. */
const HIERARCHY_WORK = 100;

/** Finds routes from corner to corner. */
export class CornerRouter implements Router {
  expanded = 0;
  readonly #corners: Corners;
  readonly #graph: SubgoalGraph;
  readonly #landmarks: Landmarks;
  readonly #search: CornerSearch;
  readonly #start: QueryEnd;
  readonly #goal: QueryEnd;
  #hasTriedHierarchy = false;
  #hierarchy: ContractionHierarchy | undefined;

  constructor(map: PaddedGrid, diagonal: boolean) {
    this.#corners = new Corners(map);
    this.#graph = new SubgoalGraph(this.#corners, diagonal);
    this.#start = new QueryEnd(this.#graph);
    this.#goal = new QueryEnd(this.#graph);
    const { size } = this.#graph;
    this.#landmarks = new Landmarks(Float64Array, {
      size,
      work: LANDMARK_WORK * size,
      unreached: Infinity,
      measureFrom: (node, into) => this.#search.measureFrom(node, into),
    });
    this.#search = cornerSearch(this.#graph, this.#landmarks);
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
    if (this.#hierarchy) {
      const route = this.#hierarchy.route(start, goal);
      this.expanded = this.#hierarchy.expanded;
      return route;
    }
    // Any link of the start is near enough to rank the landmarks by.
    const link = start.nodes[0];
    const { distances } = this.#landmarks;
    this.#landmarks.chooseFor(link, (offset) => goal.distanceIn(distances, offset));
    const { last, expanded } = this.#search.run(start, goal);
    const route = this.#retrace(start, last, goal);
    this.expanded = expanded;
    this.#landmarks.learnFrom(link, expanded, queriesLeft);
    this.#considerHierarchy(this.#landmarks.usualWork * queriesLeft);
    return route;
  }

  #considerHierarchy(workLeft: number): void {
    if (this.#hasTriedHierarchy || workLeft < HIERARCHY_WORK * this.#graph.targets.length) return;
    this.#hasTriedHierarchy = true;
    this.#hierarchy = ContractionHierarchy.of(this.#graph);
  }

  #componentOf({ linkCount, nodes }: QueryEnd): number {
    return linkCount === 0 ? NO_NODE : this.#graph.components[nodes[0]];
  }

  /** Adds up the legs of the path just found, from the goal back. */
  #retrace(start: QueryEnd, last: number, goal: QueryEnd): Route {
    const { rows, cols } = this.#graph;
    const route = { straight: 0, diagonal: 0 };
    let { row, col } = goal;
    for (let node = last; node !== NO_NODE; node = this.#search.parents[node]) {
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
