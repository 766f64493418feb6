/**
 * A* from corner to corner. Its queue sorts costs only roughly, so a node is opened again when a
 * cheaper way to it turns up, and the search ends only once no bucket can hold a better path: the
 * answer is exact.
 *
 * @module
 */
import { Buckets } from "./buckets.ts";
import type { End, Graph } from "./graph.ts";
import type { Landmarks } from "./landmarks.ts";
import { ANY_HEADING } from "./turns.ts";

/** Costs nearer than this differ only by rounding. */
const ROUNDING = 1e-7;

/** What the search knows of a node lies together, for the processor's cache. */
const FIELDS = 4;
/** The last query that met the node. The other fields date from then. */
const STAMP = 0;
const SPENT = 1;
const ESTIMATE = 2;
const PARENT = 3;

/** A search that keeps its memory from one query to the next. */
export class CornerSearch {
  /** How many nodes the last query expanded. */
  expanded = 0;
  readonly #graph: Graph;
  readonly #landmarks: Landmarks;
  readonly #bucketsPerStep: number;
  readonly #queue = new Buckets();
  readonly #nodes: Float64Array;
  /** The headings that are yet to be tried from each node: none once it is expanded. */
  readonly #onward: Uint16Array;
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
    this.#onward = new Uint16Array(graph.size);
    this.#isLast = new Uint8Array(graph.size);
  }

  /** The last node of a cheapest path between two ends that are on one island. */
  run(start: End, goal: End): number {
    this.#query++;
    this.#goalRow = goal.row;
    this.#goalCol = goal.col;
    this.#queue.clear();
    this.#landmarks.aim(start, goal);
    for (let i = 0; i < goal.links; i++) this.#isLast[goal.nodes[i]] = 1;
    for (let i = 0; i < start.links; i++) {
      this.#open(start.nodes[i], start.costs[i], 0);
      this.#onward[start.nodes[i]] = ANY_HEADING;
    }
    const last = this.#search();
    for (let i = 0; i < goal.links; i++) this.#isLast[goal.nodes[i]] = 0;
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
      if (this.#onward[node] === 0) continue;
      const total = nodes[at + SPENT] + nodes[at + ESTIMATE];
      if (total >= toBeat) continue;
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
    const graph = this.#graph;
    const { firstEdge, targets, costs, headings } = graph;
    const nodes = this.#nodes;
    const here = nodes[FIELDS * node + SPENT];
    const end = firstEdge[node + 1];
    const onward = this.#onward[node];
    this.#onward[node] = 0;
    for (let edge = firstEdge[node]; edge < end; edge++) {
      if ((onward & 1 << headings[edge]) === 0) continue;
      const next = targets[edge];
      const spent = here + costs[edge];
      const isMet = nodes[FIELDS * next + STAMP] === this.#query;
      if (isMet && spent >= nodes[FIELDS * next + SPENT] - ROUNDING) continue;
      this.#open(next, spent, node);
      this.#onward[next] = graph.onward(next, headings[edge]);
    }
  }

  #open(node: number, spent: number, parent: number): void {
    const nodes = this.#nodes;
    const at = FIELDS * node;
    if (nodes[at + STAMP] !== this.#query) {
      const direct = this.#graph.directCost(node, this.#goalRow, this.#goalCol);
      nodes[at + ESTIMATE] = this.#landmarks.estimate(node, direct);
    }
    nodes[at + STAMP] = this.#query;
    nodes[at + SPENT] = spent;
    nodes[at + PARENT] = parent;
    this.#queue.push(node, (spent + nodes[at + ESTIMATE]) * this.#bucketsPerStep | 0);
  }
}
