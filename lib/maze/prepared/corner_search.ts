/**
 * A* on the subgoal graph, from corner to corner. Its bucket queue sorts costs only roughly, so a
 * node is opened again when a cheaper path to it turns up, and the search ends only once no bucket
 * can hold a better path: the answer is exact. With no goal, it is Dijkstra's search.
 *
 * This is a closure, not a class, because V8 then compiles its arrays as constants.
 *
 * @module
 */
import { BucketQueue, NO_NODE } from "./bucket_queue.ts";
import type { Distances, Landmarks } from "./landmarks.ts";
import type { QueryEnd, SubgoalGraph } from "./subgoal_graph.ts";
import { ANY_HEADING } from "./turns.ts";

/** The empty set of headings. */
const NO_HEADING = 0;
/** The bit after those of the headings: it is set in a node that waits to be expanded. */
const IS_OPEN = ANY_HEADING + 1;
/** Costs nearer than this differ only by rounding. */
const ROUNDING = 1e-7;
/** With diagonals, costs are not integers: the queue's resolution is this fraction of a step. */
const BUCKETS_PER_STEP = 4;

const UNLINKED = 0;
const LINKED = 1;

/** A search that keeps its memory from one query to the next. */
export interface CornerSearch {
  /** The node before each one on the path that was just found, or `NO_NODE` before the first. */
  readonly parents: Int32Array;
  /** The last node of a cheapest path between two ends that are in one component. */
  run(start: QueryEnd, goal: QueryEnd): Found;
  /** Writes the distance from `node` to each node, which is infinite between components. */
  measureFrom(node: number, into: Distances): void;
}

interface Found {
  readonly last: number;
  readonly expanded: number;
}

/** A search of `graph`, guided by those of `landmarks` that were last chosen. */
export function cornerSearch(graph: SubgoalGraph, landmarks: Landmarks): CornerSearch {
  const { distances, offsets, toGoal } = landmarks;
  const { size, firstEdge, targets, headings, rows, cols } = graph;
  const bucketsPerStep = Number.isInteger(graph.diagonalCost) ? 1 : BUCKETS_PER_STEP;
  const queue = new BucketQueue();
  // The cost of the cheapest path found to each node. Between queries, all are infinite.
  const costs = new Float64Array(size).fill(Infinity);
  // For each node reached, a cost that no path from it to the goal is under.
  const estimates = new Float64Array(size);
  const parents = new Int32Array(size);
  // The headings that are yet to be tried from each node: none once it is expanded.
  const onward = new Int32Array(size);
  const goalLinks = new Uint8Array(size);
  let goal: QueryEnd | undefined;

  function estimate(node: number): number {
    if (goal === undefined) return 0;
    let best = graph.directCost(node, goal.row, goal.col);
    for (let i = 0; i < landmarks.active; i++) {
      const bound = Math.abs(distances[offsets[i] + node] - toGoal[i]);
      if (bound > best) best = bound;
    }
    return best;
  }

  function open(node: number, cost: number, parent: number, waysOn: number): void {
    // Along a slanting wall, most corners lead nowhere.
    if (waysOn === NO_HEADING && goalLinks[node] === UNLINKED && goal !== undefined) return;
    if (costs[node] === Infinity) estimates[node] = estimate(node);
    costs[node] = cost;
    parents[node] = parent;
    onward[node] = waysOn | IS_OPEN;
    // `| 0` rounds down, to an integer that V8 need not check.
    queue.push(node, ((cost + estimates[node]) * bucketsPerStep) | 0);
  }

  function expand(node: number): void {
    const here = costs[node];
    const row = rows[node];
    const col = cols[node];
    const waysOn = onward[node];
    const end = firstEdge[node + 1];
    onward[node] = NO_HEADING;
    for (let edge = firstEdge[node]; edge < end; edge++) {
      const headingBit = 1 << headings[edge];
      if ((waysOn & headingBit) === 0) continue;
      const next = targets[edge];
      const cost = here + graph.directCost(next, row, col);
      if (cost < costs[next] - ROUNDING) open(next, cost, node, graph.onward(next, headings[edge]));
    }
  }

  /** Expands nodes until no path can be cheaper than the best one found. */
  function search(): Found {
    let toBeat = Infinity;
    let last = NO_NODE;
    let expanded = 0;
    for (let node = queue.pop(); node !== NO_NODE; node = queue.pop()) {
      if (onward[node] === NO_HEADING) continue;
      if (queue.lowest >= toBeat * bucketsPerStep) break;
      const total = costs[node] + estimates[node];
      if (total >= toBeat) continue;
      expanded++;
      if (goalLinks[node] === UNLINKED) {
        expand(node);
      } else {
        // In sight of the goal, the estimate is the truth.
        toBeat = total - ROUNDING;
        last = node;
      }
    }
    return { last, expanded };
  }

  function run(start: QueryEnd, end: QueryEnd): Found {
    goal = end;
    for (let i = 0; i < end.linkCount; i++) goalLinks[end.nodes[i]] = LINKED;
    for (let i = 0; i < start.linkCount; i++) {
      const node = start.nodes[i];
      open(node, start.costs[i], NO_NODE, graph.onwardFrom(start, node));
    }
    const found = search();
    for (let i = 0; i < end.linkCount; i++) goalLinks[end.nodes[i]] = UNLINKED;
    queue.fillAtAdded(costs, Infinity);
    queue.clear();
    return found;
  }

  function measureFrom(node: number, into: Distances): void {
    goal = undefined;
    open(node, 0, NO_NODE, ANY_HEADING);
    search();
    into.set(costs);
    costs.fill(Infinity);
    queue.clear();
  }

  return { parents, run, measureFrom };
}
