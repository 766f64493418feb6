/**
 * Landmarks for the subgoal graph, each measured by one run of Dijkstra's search.
 *
 * @module
 */
import { BucketQueue, NO_NODE } from "./bucket_queue.ts";
import type { QueryEnd, SubgoalGraph } from "./subgoal_graph.ts";
import { type ActiveLandmark, keepBest, LandmarkSites, MAX_LANDMARKS } from "./landmarks.ts";
import { ANY_HEADING } from "./turns.ts";

/** The empty set of headings. */
const NO_HEADING = 0;

/** How many landmarks a query uses. */
const MAX_ACTIVE = 4;

/** The landmarks of a graph. There are none at first. */
export class CornerLandmarks {
  readonly #graph: SubgoalGraph;
  /** For each landmark, then each node: their distance, which is infinite between components. */
  readonly #distances: Float32Array;
  /** The distances from the landmark that is being added, and the headings that go on from each. */
  readonly #latest: Float64Array;
  readonly #onward: Uint16Array;
  readonly #sites: LandmarkSites;
  readonly #queue = new BucketQueue();
  #count = 0;
  #active: ActiveLandmark[] = [];
  /** The most by which the rounding of `#distances` may swell a bound: 0 for whole distances. */
  #slack = 0;

  constructor(graph: SubgoalGraph) {
    this.#graph = graph;
    this.#distances = new Float32Array(MAX_LANDMARKS * graph.size);
    this.#latest = new Float64Array(graph.size);
    this.#onward = new Uint16Array(graph.size);
    this.#sites = new LandmarkSites(graph.size);
  }

  /** Adds a landmark in a component, as far as can be from the others. */
  add(component: number): void {
    this.#measureFrom(this.#bestSite(component));
    this.#record(this.#count * this.#graph.size);
    this.#count++;
  }

  /** Chooses the landmarks for a query, whose ends are in one component. */
  chooseFor(start: QueryEnd, goal: QueryEnd): void {
    this.#active = [];
    for (let landmark = 0; landmark < this.#count; landmark++) {
      const offset = landmark * this.#graph.size;
      const toGoal = this.#distanceTo(goal, offset);
      if (toGoal === Infinity) continue;
      // Any link of the start is near enough to rank the landmarks by.
      const bound = Math.abs(toGoal - this.#distances[offset + start.nodes[0]]);
      keepBest(this.#active, { offset, toGoal, bound }, MAX_ACTIVE);
    }
  }

  /** A cost that no path from `node` to the goal is under, and that is not under `known`. */
  estimate(node: number, known: number): number {
    const distances = this.#distances;
    const active = this.#active;
    let best = known + this.#slack;
    for (let i = 0; i < active.length; i++) {
      const { offset, toGoal } = active[i];
      const bound = Math.abs(distances[offset + node] - toGoal);
      if (bound > best) best = bound;
    }
    return best - this.#slack;
  }

  /** The distance to an end from the landmark whose distances start at `offset`. */
  #distanceTo({ linkCount, nodes, costs }: QueryEnd, offset: number): number {
    const distances = this.#distances;
    let least = Infinity;
    for (let i = 0; i < linkCount; i++) {
      const distance = distances[offset + nodes[i]] + costs[i];
      if (distance < least) least = distance;
    }
    return least;
  }

  /** The node where a landmark should go. The first of a component goes on its first node. */
  #bestSite(component: number): number {
    const { size, components } = this.#graph;
    let best = component;
    let bestScore = 0;
    for (let node = component; node < size; node++) {
      const score = this.#sites.score(node);
      if (score <= bestScore || components[node] !== component) continue;
      best = node;
      bestScore = score;
    }
    return best;
  }

  /** Moves the latest distances into the table, which rounds them to 32 bits. */
  #record(offset: number): void {
    const latest = this.#latest;
    this.#distances.set(latest, offset);
    for (let node = 0; node < latest.length; node++) {
      const distance = latest[node];
      if (distance === Infinity) continue;
      this.#sites.note(node, distance);
      const slack = 2 * Math.abs(Math.fround(distance) - distance);
      if (slack > this.#slack) this.#slack = slack;
    }
  }

  /** Dijkstra. No edge costs less than 1, so the nodes of one bucket may come out in any order. */
  #measureFrom(landmark: number): void {
    const queue = this.#queue;
    this.#latest.fill(Infinity);
    this.#latest[landmark] = 0;
    this.#onward[landmark] = ANY_HEADING;
    queue.clear();
    for (let node = landmark; node !== NO_NODE; node = queue.pop()) this.#expand(node);
  }

  #expand(node: number): void {
    const onward = this.#onward[node];
    if (onward === NO_HEADING) return;
    // No heading is left for the node's older entries in the queue.
    this.#onward[node] = NO_HEADING;
    const graph = this.#graph;
    const { firstEdge, targets, rows, cols, headings } = graph;
    const distances = this.#latest;
    const here = distances[node];
    const end = firstEdge[node + 1];
    for (let edge = firstEdge[node]; edge < end; edge++) {
      const headingBit = 1 << headings[edge];
      if ((onward & headingBit) === 0) continue;
      const next = targets[edge];
      const distance = here + graph.directCost(next, rows[node], cols[node]);
      if (distance >= distances[next]) continue;
      distances[next] = distance;
      this.#onward[next] = graph.onward(next, headings[edge]);
      // `| 0` rounds down, to an integer that V8 need not check.
      this.#queue.push(next, distance | 0);
    }
  }
}
