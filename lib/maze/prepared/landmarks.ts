/**
 * Estimates that know about walls. If the distances from a landmark to two nodes are known, the
 * nodes are at least their difference apart: that is the triangle inequality (Goldberg and
 * Harrelson, 2005). It is tightest for a landmark behind one end, so landmarks go far from each
 * other, and a query listens to the few that say the most about its start.
 *
 * @module
 */
import { Buckets } from "./buckets.ts";
import type { End, Graph } from "./graph.ts";
import { ANY_HEADING } from "./turns.ts";

/** The most landmarks, which keeps memory linear in the map. */
export const MAX_LANDMARKS = 16;
/** How many landmarks a query listens to. */
const MAX_ACTIVE = 4;

/** The landmarks of a graph. There are none at first. */
export class Landmarks {
  count = 0;
  readonly #graph: Graph;
  /** For each node, then each landmark: their distance, which is infinite between islands. */
  readonly #distances: Float32Array;
  /** The distances from the landmark that is being added, and the headings that go on from each. */
  readonly #latest: Float64Array;
  readonly #onward: Uint16Array;
  /** For each node, the distances to the nearest and the farthest landmarks of its island. */
  readonly #nearest: Float32Array;
  readonly #farthest: Float32Array;
  readonly #queue = new Buckets();
  /** For each landmark: its distances to the two ends of the query. */
  readonly #toStart = new Float64Array(MAX_LANDMARKS);
  readonly #toGoal = new Float64Array(MAX_LANDMARKS);
  /** The landmarks that the query listens to, the best first; then room for one to fall off. */
  readonly #active = new Int32Array(MAX_ACTIVE + 1);
  #activeCount = 0;
  /** The most by which the rounding of `#distances` may swell a bound: 0 for whole distances. */
  #slack = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.#distances = new Float32Array(MAX_LANDMARKS * graph.size);
    this.#latest = new Float64Array(graph.size);
    this.#onward = new Uint16Array(graph.size);
    this.#nearest = new Float32Array(graph.size).fill(Infinity);
    this.#farthest = new Float32Array(graph.size);
  }

  /** Adds a landmark on an island, as far as can be from the others. */
  add(island: number): void {
    this.#flood(this.#loneliest(island));
    this.#record(this.count);
    this.count++;
  }

  /** Chooses the landmarks for a query, whose ends are on one island. */
  aim(start: End, goal: End): void {
    this.#measure(start, this.#toStart);
    this.#measure(goal, this.#toGoal);
    this.#activeCount = 0;
    for (let landmark = 0; landmark < this.count; landmark++) {
      if (this.#toGoal[landmark] < Infinity) this.#offer(landmark);
    }
  }

  /** A cost that no path from `node` to the goal is under, and that is not under `known`. */
  estimate(node: number, known: number): number {
    let best = 0;
    for (let i = 0; i < this.#activeCount; i++) {
      const landmark = this.#active[i];
      const toNode = this.#distances[MAX_LANDMARKS * node + landmark];
      const bound = Math.abs(toNode - this.#toGoal[landmark]);
      if (bound > best) best = bound;
    }
    return Math.max(known, best - this.#slack);
  }

  #measure({ links, nodes, costs }: End, toEnd: Float64Array): void {
    const distances = this.#distances;
    toEnd.fill(Infinity);
    for (let i = 0; i < links; i++) {
      const first = MAX_LANDMARKS * nodes[i];
      for (let landmark = 0; landmark < this.count; landmark++) {
        const distance = distances[first + landmark] + costs[i];
        if (distance < toEnd[landmark]) toEnd[landmark] = distance;
      }
    }
  }

  #boundOf(landmark: number): number {
    return Math.abs(this.#toGoal[landmark] - this.#toStart[landmark]);
  }

  #offer(landmark: number): void {
    const active = this.#active;
    let rank = this.#activeCount;
    for (; rank > 0 && this.#boundOf(active[rank - 1]) < this.#boundOf(landmark); rank--) {
      active[rank] = active[rank - 1];
    }
    active[rank] = landmark;
    this.#activeCount = Math.min(this.#activeCount + 1, MAX_ACTIVE);
  }

  /** Far from every landmark, and rather on the rim than in the middle, which is behind no one. */
  #loneliest(island: number): number {
    const { size, islands } = this.#graph;
    let best = island;
    let bestScore = 0;
    for (let node = island; node < size; node++) {
      if (islands[node] !== island) continue;
      const farthest = this.#farthest[node];
      const score = this.#nearest[node] * farthest * farthest * farthest;
      if (score > bestScore) {
        best = node;
        bestScore = score;
      }
    }
    return best;
  }

  #record(landmark: number): void {
    for (let node = 0; node < this.#latest.length; node++) {
      const distance = this.#latest[node];
      this.#distances[MAX_LANDMARKS * node + landmark] = distance;
      if (distance === Infinity) continue;
      if (distance < this.#nearest[node]) this.#nearest[node] = distance;
      if (distance > this.#farthest[node]) this.#farthest[node] = distance;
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
    const { firstEdge, targets, costs, headings } = graph;
    const distances = this.#latest;
    const here = distances[node];
    const end = firstEdge[node + 1];
    for (let edge = firstEdge[node]; edge < end; edge++) {
      const next = targets[edge];
      if ((onward & 1 << headings[edge]) === 0) continue;
      const distance = here + costs[edge];
      if (distance >= distances[next]) continue;
      distances[next] = distance;
      this.#onward[next] = graph.onward(next, headings[edge]);
      this.#queue.push(next, distance | 0);
    }
  }
}
