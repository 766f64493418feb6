/**
 * Estimates that know about walls. If the distances from a landmark to two nodes are known, the
 * nodes are at least their difference apart: that is the triangle inequality (Goldberg and
 * Harrelson, 2005). It is tightest for a landmark behind one end, so landmarks go far from each
 * other, and a query listens to the few that say the most about its start.
 *
 * @module
 */
import { Buckets } from "./buckets.ts";
import type { Graph, Link } from "./graph.ts";

/** The most landmarks, which keeps memory linear in the map. */
export const MAX_LANDMARKS = 24;
/** How many landmarks a query listens to. */
const MAX_ACTIVE = 4;

/** The landmarks of a graph. There are none at first. */
export class Landmarks {
  count = 0;
  readonly #graph: Graph;
  /** For each landmark, then each node: their distance, which is infinite between islands. */
  readonly #distances: Float64Array;
  /** For each node, the distance to its nearest landmark. */
  readonly #loneliness: Float64Array;
  readonly #queue = new Buckets();
  /** For each active landmark: where its distances start, its distance to the goal, its bound. */
  readonly #offsets = new Int32Array(MAX_ACTIVE + 1);
  readonly #toGoal = new Float64Array(MAX_ACTIVE + 1);
  readonly #bounds = new Float64Array(MAX_ACTIVE + 1);
  #active = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    // The system gives memory only to the part that is written.
    this.#distances = new Float64Array(MAX_LANDMARKS * graph.size);
    this.#loneliness = new Float64Array(graph.size).fill(Infinity);
  }

  /** Adds a landmark on an island, as far as can be from the others. */
  add(island: number): void {
    const { size } = this.#graph;
    const distances = this.#distances.subarray(this.count * size, (this.count + 1) * size);
    this.#flood(this.#loneliest(island), distances);
    this.#record(distances);
    this.count++;
  }

  /** Chooses the landmarks for a query, whose ends are on one island. */
  aim(starts: readonly Link[], goals: readonly Link[]): void {
    this.#active = 0;
    for (let landmark = 0; landmark < this.count; landmark++) {
      const offset = landmark * this.#graph.size;
      const toGoal = this.#distanceThrough(goals, offset);
      const toStart = this.#distanceThrough(starts, offset);
      if (toGoal < Infinity) this.#offer(offset, toGoal, Math.abs(toGoal - toStart));
    }
  }

  /** A cost that no path from `node` to the goal is under, and that is not under `known`. */
  estimate(node: number, known: number): number {
    let best = known;
    for (let i = 0; i < this.#active; i++) {
      const bound = Math.abs(this.#distances[this.#offsets[i] + node] - this.#toGoal[i]);
      if (bound > best) best = bound;
    }
    return best;
  }

  /** Inserts a landmark among the active ones, which are sorted by falling bound. */
  #offer(offset: number, toGoal: number, bound: number): void {
    let rank = this.#active;
    for (; rank > 0 && this.#bounds[rank - 1] < bound; rank--) {
      this.#offsets[rank] = this.#offsets[rank - 1];
      this.#toGoal[rank] = this.#toGoal[rank - 1];
      this.#bounds[rank] = this.#bounds[rank - 1];
    }
    this.#offsets[rank] = offset;
    this.#toGoal[rank] = toGoal;
    this.#bounds[rank] = bound;
    this.#active = Math.min(this.#active + 1, MAX_ACTIVE);
  }

  #distanceThrough(links: readonly Link[], offset: number): number {
    let best = Infinity;
    for (let i = 0; i < links.length; i++) {
      best = Math.min(best, this.#distances[offset + links[i].node] + links[i].cost);
    }
    return best;
  }

  #loneliest(island: number): number {
    const { size, islands } = this.#graph;
    const loneliness = this.#loneliness;
    let best = island;
    for (let node = island; node < size; node++) {
      if (loneliness[node] > loneliness[best] && islands[node] === island) best = node;
    }
    return best;
  }

  #record(distances: Float64Array): void {
    const loneliness = this.#loneliness;
    for (let node = 0; node < distances.length; node++) {
      if (distances[node] < loneliness[node]) loneliness[node] = distances[node];
    }
  }

  /** Dijkstra. No edge costs less than 1, so the nodes of one bucket may come out in any order. */
  #flood(landmark: number, distances: Float64Array): void {
    const queue = this.#queue;
    distances.fill(Infinity);
    distances[landmark] = 0;
    queue.clear();
    for (let node = landmark; node !== 0; node = queue.pop()) {
      const isStale = node !== landmark && distances[node] < queue.lowest;
      if (!isStale) this.#spread(node, distances);
    }
  }

  #spread(node: number, distances: Float64Array): void {
    const { firstEdge, targets, costs } = this.#graph;
    const here = distances[node];
    const end = firstEdge[node + 1];
    for (let edge = firstEdge[node]; edge < end; edge++) {
      const next = targets[edge];
      const distance = here + costs[edge];
      const before = distances[next];
      if (distance >= before) continue;
      distances[next] = distance;
      const key = Math.trunc(distance);
      if (before >= key + 1) this.#queue.push(next, key);
    }
  }
}
