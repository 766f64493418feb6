/**
 * A* on the subgoal graph, from corner to corner. Its bucket queue sorts costs only roughly, so a
 * node is opened again when a cheaper path to it turns up, and the search ends only once no bucket
 * can hold a better path: the answer is exact.
 *
 * @module
 */
import { BucketQueue, NO_NODE } from "./bucket_queue.ts";
import type { QueryEnd, SubgoalGraph } from "./subgoal_graph.ts";
import type { CornerLandmarks } from "./corner_landmarks.ts";
import { ANY_HEADING } from "./turns.ts";

/** The empty set of headings. */
const NO_HEADING = 0;

/** Costs nearer than this differ only by rounding. */
const ROUNDING = 1e-7;

const UNLINKED = 0;
const LINKED = 1;

/** A search that keeps its memory from one query to the next. */
export class CornerSearch {
  /** How many nodes the last query expanded. */
  expanded = 0;
  readonly #graph: SubgoalGraph;
  readonly #landmarks: CornerLandmarks;
  readonly #bucketsPerStep: number;
  readonly #queue = new BucketQueue();
  /** The cost of the cheapest path found to each node. Between queries, all are infinite. */
  readonly #costs: Float64Array;
  readonly #parents: Int32Array;
  /** The headings that are yet to be tried from each node: none once it is expanded. */
  readonly #onward: Uint16Array;
  /** Whether each node is linked to the goal. */
  readonly #goalLinks: Uint8Array;
  #goalRow = 0;
  #goalCol = 0;

  constructor(graph: SubgoalGraph, landmarks: CornerLandmarks, bucketsPerStep: number) {
    this.#graph = graph;
    this.#landmarks = landmarks;
    this.#bucketsPerStep = bucketsPerStep;
    this.#costs = new Float64Array(graph.size).fill(Infinity);
    this.#parents = new Int32Array(graph.size);
    this.#onward = new Uint16Array(graph.size);
    this.#goalLinks = new Uint8Array(graph.size);
  }

  /** The last node of a cheapest path between two ends that are in one component. */
  run(start: QueryEnd, goal: QueryEnd): number {
    this.#goalRow = goal.row;
    this.#goalCol = goal.col;
    this.#queue.clear();
    this.#landmarks.chooseFor(start, goal);
    for (let i = 0; i < goal.linkCount; i++) this.#goalLinks[goal.nodes[i]] = LINKED;
    for (let i = 0; i < start.linkCount; i++) {
      const node = start.nodes[i];
      this.#costs[node] = start.costs[i];
      this.#parents[node] = NO_NODE;
      this.#onward[node] = ANY_HEADING;
      this.#enqueue(node);
    }
    const last = this.#search();
    for (let i = 0; i < goal.linkCount; i++) this.#goalLinks[goal.nodes[i]] = UNLINKED;
    this.#queue.fillAtAdded(this.#costs, Infinity);
    return last;
  }

  /** The node before `node` on the path that was just found, or `NO_NODE` before the first. */
  parentOf(node: number): number {
    return this.#parents[node];
  }

  /** Returns the last node of the best path, once none can be cheaper. */
  #search(): number {
    const queue = this.#queue;
    let toBeat = Infinity;
    let last = NO_NODE;
    this.expanded = 0;
    for (let node = queue.pop(); node !== NO_NODE; node = queue.pop()) {
      if (this.#onward[node] === NO_HEADING) continue;
      if (queue.lowest >= toBeat * this.#bucketsPerStep) break;
      if (last !== NO_NODE && this.#total(node) >= toBeat) continue;
      this.expanded++;
      if (this.#goalLinks[node] === UNLINKED) {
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
    const here = this.#costs[node];
    const end = firstEdge[node + 1];
    const onward = this.#onward[node];
    this.#onward[node] = NO_HEADING;
    for (let edge = firstEdge[node]; edge < end; edge++) {
      const headingBit = 1 << headings[edge];
      if ((onward & headingBit) === 0) continue;
      const next = targets[edge];
      const cost = here + graph.directCost(next, row, col);
      if (cost >= this.#costs[next] - ROUNDING) continue;
      this.#costs[next] = cost;
      this.#parents[next] = node;
      this.#onward[next] = graph.onward(next, headings[edge]);
      this.#enqueue(next);
    }
  }

  /** No path that goes through `node` as it was reached so far costs less than this. */
  #total(node: number): number {
    const direct = this.#graph.directCost(node, this.#goalRow, this.#goalCol);
    return this.#costs[node] + this.#landmarks.estimate(node, direct);
  }

  #enqueue(node: number): void {
    // `| 0` rounds down, to an integer that V8 need not check.
    const key = (this.#total(node) * this.#bucketsPerStep) | 0;
    this.#queue.push(node, key);
  }
}
