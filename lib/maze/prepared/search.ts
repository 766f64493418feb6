/**
 * A* from corner to corner. Its queue sorts costs only roughly, so a node is opened again when a
 * cheaper way to it turns up, and the search ends only once no bucket can hold a better path: the
 * answer is exact.
 *
 * @module
 */
import { Buckets } from "./buckets.ts";
import type { Graph, Link } from "./graph.ts";
import type { Landmarks } from "./landmarks.ts";

/** Costs nearer than this differ only by rounding. */
const ROUNDING = 1e-7;

/** What the search knows of a node lies together, for the processor's cache. */
const FIELDS = 4;
/** The last query that met the node; negative once it has expanded it. Other fields are of then. */
const STAMP = 0;
const SPENT = 1;
const ESTIMATE = 2;
const PARENT = 3;

/** One end of a query. */
export interface End {
  readonly row: number;
  readonly col: number;
  readonly links: readonly Link[];
}

/** A search that keeps its memory from one query to the next. */
export class CornerSearch {
  /** How many nodes the last query expanded. */
  expanded = 0;
  readonly #graph: Graph;
  readonly #landmarks: Landmarks;
  readonly #bucketsPerStep: number;
  readonly #queue = new Buckets();
  readonly #nodes: Float64Array;
  /** 1 for the nodes that are linked to the goal. */
  readonly #isLast: Uint8Array;
  #query = 0;
  #goalRow = 0;
  #goalCol = 0;

  constructor(graph: Graph, landmarks: Landmarks, bucketsPerStep: number) {
    this.#graph = graph;
    this.#landmarks = landmarks;
    this.#bucketsPerStep = bucketsPerStep;
    this.#nodes = new Float64Array(FIELDS * graph.size);
    this.#isLast = new Uint8Array(graph.size);
  }

  /** The last node of a cheapest path between two ends that are on one island. */
  run(start: End, goal: End): number {
    this.#query++;
    this.#goalRow = goal.row;
    this.#goalCol = goal.col;
    this.#queue.clear();
    this.#landmarks.aim(start.links, goal.links);
    for (const { node } of goal.links) this.#isLast[node] = 1;
    for (const { node, cost } of start.links) this.#open(node, cost, 0);
    const last = this.#search();
    for (const { node } of goal.links) this.#isLast[node] = 0;
    return last;
  }

  /** The node before `node` on the path that was just found, or 0 before the first. */
  parentOf(node: number): number {
    return this.#nodes[FIELDS * node + PARENT] | 0;
  }

  #search(): number {
    const nodes = this.#nodes;
    const queue = this.#queue;
    let toBeat = Infinity;
    let last = 0;
    this.expanded = 0;
    for (let node = queue.pop(); node !== 0; node = queue.pop()) {
      if (queue.lowest >= toBeat * this.#bucketsPerStep) break;
      const at = FIELDS * node;
      if (nodes[at + STAMP] < 0) continue;
      const total = nodes[at + SPENT] + nodes[at + ESTIMATE];
      if (total >= toBeat) continue;
      nodes[at + STAMP] = -this.#query;
      this.expanded++;
      if (this.#isLast[node] === 0) {
        this.#expand(node);
      } else {
        // In sight of the goal, the estimate is the truth.
        toBeat = total - ROUNDING;
        last = node;
      }
    }
    return last;
  }

  #expand(node: number): void {
    const { firstEdge, targets, costs } = this.#graph;
    const nodes = this.#nodes;
    const here = nodes[FIELDS * node + SPENT];
    const end = firstEdge[node + 1];
    for (let edge = firstEdge[node]; edge < end; edge++) {
      const next = targets[edge];
      const spent = here + costs[edge];
      const isMet = Math.abs(nodes[FIELDS * next + STAMP]) === this.#query;
      if (!isMet || spent < nodes[FIELDS * next + SPENT] - ROUNDING) this.#open(next, spent, node);
    }
  }

  #open(node: number, spent: number, parent: number): void {
    const nodes = this.#nodes;
    const at = FIELDS * node;
    if (Math.abs(nodes[at + STAMP]) !== this.#query) {
      const direct = this.#graph.directCost(node, this.#goalRow, this.#goalCol);
      nodes[at + ESTIMATE] = this.#landmarks.estimate(node, direct);
    }
    nodes[at + STAMP] = this.#query;
    nodes[at + SPENT] = spent;
    nodes[at + PARENT] = parent;
    this.#queue.push(node, (spent + nodes[at + ESTIMATE]) * this.#bucketsPerStep | 0);
  }
}
