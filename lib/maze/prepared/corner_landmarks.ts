/**
 * Landmarks for the graph of corners, each measured by one run of Dijkstra's search.
 *
 * @module
 */
import { Buckets } from "./buckets.ts";
import type { End, Graph } from "./graph.ts";
import { type Bearing, keepBest, MAX_LANDMARKS, Sites } from "./planning.ts";
import { ANY_HEADING } from "./turns.ts";

/** How many landmarks a query listens to. */
const MAX_ACTIVE = 4;

/** The landmarks of a graph. There are none at first. */
export class CornerLandmarks {
  readonly #graph: Graph;
  /** For each landmark, then each node: their distance, which is infinite between islands. */
  readonly #distances: Float32Array;
  /** The distances from the landmark that is being added, and the headings that go on from each. */
  readonly #latest: Float64Array;
  readonly #onward: Uint16Array;
  readonly #sites: Sites;
  readonly #queue = new Buckets();
  #count = 0;
  #bearings: Bearing[] = [];
  /** The most by which the rounding of `#distances` may swell a bound: 0 for whole distances. */
  #slack = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#distances = new Float32Array(MAX_LANDMARKS * graph.size);
    this.#latest = new Float64Array(graph.size);
    this.#onward = new Uint16Array(graph.size);
    this.#sites = new Sites(graph.size);
  }

  /** Adds a landmark on an island, as far as can be from the others. */
  add(island: number): void {
    this.#flood(this.#bestSite(island));
    this.#record(this.#count * this.#graph.size);
    this.#count++;
  }

  /** Chooses the landmarks for a query, whose ends are on one island. */
  aim(start: End, goal: End): void {
    this.#bearings = [];
    for (let landmark = 0; landmark < this.#count; landmark++) {
      const offset = landmark * this.#graph.size;
      const toGoal = this.#distanceTo(goal, offset);
      if (toGoal === Infinity) continue;
      // Any link of the start is near enough to rank the landmarks by.
      const bound = Math.abs(toGoal - this.#distances[offset + start.nodes[0]]);
      keepBest(this.#bearings, { offset, toGoal, bound }, MAX_ACTIVE);
    }
  }

  /** A cost that no path from `node` to the goal is under, and that is not under `known`. */
  estimate(node: number, known: number): number {
    const distances = this.#distances;
    const bearings = this.#bearings;
    let best = known + this.#slack;
    for (let i = 0; i < bearings.length; i++) {
      const { offset, toGoal } = bearings[i];
      const bound = Math.abs(distances[offset + node] - toGoal);
      if (bound > best) best = bound;
    }
    return best - this.#slack;
  }

  #distanceTo({ links, nodes, costs }: End, offset: number): number {
    const distances = this.#distances;
    let least = Infinity;
    for (let i = 0; i < links; i++) {
      const distance = distances[offset + nodes[i]] + costs[i];
      if (distance < least) least = distance;
    }
    return least;
  }

  #bestSite(island: number): number {
    const { size, islands } = this.#graph;
    let best = island;
    let bestScore = 0;
    for (let node = island; node < size; node++) {
      const score = this.#sites.score(node);
      if (score <= bestScore || islands[node] !== island) continue;
      best = node;
      bestScore = score;
    }
    return best;
  }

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
  #flood(landmark: number): void {
    const queue = this.#queue;
    this.#latest.fill(Infinity);
    this.#latest[landmark] = 0;
    this.#onward[landmark] = ANY_HEADING;
    queue.clear();
    for (let node = landmark; node !== 0; node = queue.pop()) this.#spread(node);
  }

  #spread(node: number): void {
    const onward = this.#onward[node];
    if (onward === 0) return;
    // No way on is left for the node's older entries in the queue.
    this.#onward[node] = 0;
    const graph = this.#graph;
    const { firstEdge, targets, rows, cols, headings } = graph;
    const distances = this.#latest;
    const here = distances[node];
    const end = firstEdge[node + 1];
    for (let edge = firstEdge[node]; edge < end; edge++) {
      if ((onward & 1 << headings[edge]) === 0) continue;
      const next = targets[edge];
      const distance = here + graph.directCost(next, rows[node], cols[node]);
      if (distance >= distances[next]) continue;
      distances[next] = distance;
      this.#onward[next] = graph.onward(next, headings[edge]);
      this.#queue.push(next, distance | 0);
    }
  }
}
