/**
 * A* from corner to corner. Its queue sorts costs only roughly, so a node is opened again when a
 * cheaper way to it turns up, and the search ends only once no bucket can hold a better path: the
 * answer is exact.
 *
 * @module
 */
import { Buckets } from "./buckets.ts";
import type { End, Graph } from "./graph.ts";
import type { CornerLandmarks } from "./corner_landmarks.ts";
import { ANY_HEADING } from "./turns.ts";

/** Costs nearer than this differ only by rounding. */
const ROUNDING = 1e-7;

/** A search that keeps its memory from one query to the next. */
export class CornerSearch {
  /** How many nodes the last query expanded. */
  expanded = 0;
  readonly #graph: Graph;
  readonly #landmarks: CornerLandmarks;
  readonly #bucketsPerStep: number;
  readonly #queue = new Buckets();
  /** The cheapest way found to each node. Between queries, all are infinite. */
  readonly #spent: Float64Array;
  readonly #parents: Int32Array;
  /** The headings that are yet to be tried from each node: none once it is expanded. */
  readonly #onward: Uint16Array;
  /** 1 for the nodes that are linked to the goal. */
  readonly #isLast: Uint8Array;
  #goalRow = 0;
  #goalCol = 0;

  constructor(graph: Graph, landmarks: CornerLandmarks, bucketsPerStep: number) {
    this.#graph = graph;
    this.#landmarks = landmarks;
    this.#bucketsPerStep = bucketsPerStep;
    this.#spent = new Float64Array(graph.size).fill(Infinity);
    this.#parents = new Int32Array(graph.size);
    this.#onward = new Uint16Array(graph.size);
    this.#isLast = new Uint8Array(graph.size);
  }

  /** The last node of a cheapest path between two ends that are on one island. */
  run(start: End, goal: End): number {
    this.#goalRow = goal.row;
    this.#goalCol = goal.col;
    this.#queue.clear();
    this.#landmarks.aim(start, goal);
    for (let i = 0; i < goal.links; i++) this.#isLast[goal.nodes[i]] = 1;
    for (let i = 0; i < start.links; i++) {
      const node = start.nodes[i];
      this.#spent[node] = start.costs[i];
      this.#parents[node] = 0;
      this.#onward[node] = ANY_HEADING;
      this.#enqueue(node);
    }
    const last = this.#search();
    for (let i = 0; i < goal.links; i++) this.#isLast[goal.nodes[i]] = 0;
    this.#queue.fillAt(this.#spent, Infinity);
    return last;
  }

  /** The node before `node` on the path that was just found, or 0 before the first. */
  parentOf(node: number): number {
    return this.#parents[node];
  }

  #search(): number {
    const queue = this.#queue;
    let toBeat = Infinity;
    let last = 0;
    this.expanded = 0;
    for (let node = queue.pop(); node !== 0; node = queue.pop()) {
      if (this.#onward[node] === 0) continue;
      if (queue.lowest >= toBeat * this.#bucketsPerStep) break;
      if (last !== 0 && this.#total(node) >= toBeat) continue;
      this.expanded++;
      if (this.#isLast[node] === 0) {
        this.#expand(node);
      } else {
        // In sight of the goal, the estimate is the truth.
        toBeat = this.#total(node) - ROUNDING;
        last = node;
      }
    }
    return last;
  }

  #expand(node: number): void {
    const graph = this.#graph;
    const { firstEdge, targets, headings } = graph;
    const row = graph.rows[node];
    const col = graph.cols[node];
    const here = this.#spent[node];
    const end = firstEdge[node + 1];
    const onward = this.#onward[node];
    this.#onward[node] = 0;
    for (let edge = firstEdge[node]; edge < end; edge++) {
      if ((onward & 1 << headings[edge]) === 0) continue;
      const next = targets[edge];
      const spent = here + graph.directCost(next, row, col);
      if (spent >= this.#spent[next] - ROUNDING) continue;
      this.#spent[next] = spent;
      this.#parents[next] = node;
      this.#onward[next] = graph.onward(next, headings[edge]);
      this.#enqueue(next);
    }
  }

  /** No path that goes through `node` by the way found so far costs less than this. */
  #total(node: number): number {
    const direct = this.#graph.directCost(node, this.#goalRow, this.#goalCol);
    return this.#spent[node] + this.#landmarks.estimate(node, direct);
  }

  #enqueue(node: number): void {
    this.#queue.push(node, this.#total(node) * this.#bucketsPerStep | 0);
  }
}
