/**
 * A contraction hierarchy (Dibbelt, Strasser and Wagner, "Customizable contraction hierarchies",
 * 2016). A maze of wide corridors is nearly a tree, where landmarks help little and paths are long.
 *
 * Its corners are contracted one by one: each is taken out, and its neighbours are joined by
 * shortcuts, so that the distances of the rest do not change. A cheapest path then climbs to ever
 * later corners from both of its ends, and few corners are above any one.
 *
 * @module
 */
import type { QueryEnd, SubgoalGraph } from "./subgoal_graph.ts";
import type { Route } from "./route.ts";

/** Past this many edges a node on average, the map is too open: shortcuts would swamp it. */
const MAX_MEAN_DEGREE = 20;
/** Arcs are objects, and those of a larger graph could exhaust V8's heap. */
const MAX_EDGES = 1_000_000;

/** An edge or a shortcut, with the diagonal steps that it takes. */
interface Arc {
  readonly to: number;
  cost: number;
  diagonals: number;
}

/** What a climb from one end has found. Between queries, all costs are infinite. */
interface Ascent {
  readonly costs: Float64Array;
  readonly diagonals: Int32Array;
}

function newAscent(size: number): Ascent {
  return { costs: new Float64Array(size).fill(Infinity), diagonals: new Int32Array(size) };
}

/** The diagonal steps of a direct path from a node to a cell. */
function diagonalsTo({ rows, cols }: SubgoalGraph, node: number, row: number, col: number): number {
  return Math.min(Math.abs(rows[node] - row), Math.abs(cols[node] - col));
}

function arcsOf(graph: SubgoalGraph, node: number): Arc[] {
  const row = graph.rows[node];
  const col = graph.cols[node];
  const arcs: Arc[] = [];
  for (let edge = graph.firstEdge[node]; edge < graph.firstEdge[node + 1]; edge++) {
    const to = graph.targets[edge];
    const diagonals = diagonalsTo(graph, to, row, col);
    arcs.push({ to, cost: graph.directCost(to, row, col), diagonals });
  }
  return arcs;
}

/** Adds an arc to a node's own, or makes the one that is there cheaper. */
function offer(arcs: Arc[], to: number, cost: number, diagonals: number): void {
  for (const arc of arcs) {
    if (arc.to !== to) continue;
    if (cost >= arc.cost) return;
    arc.cost = cost;
    arc.diagonals = diagonals;
    return;
  }
  arcs.push({ to, cost, diagonals });
}

/** The corners of a graph, in the order in which they were contracted. */
export class ContractionHierarchy {
  /** How many nodes the last query expanded. */
  expanded = 0;
  readonly #graph: SubgoalGraph;
  /** For each node, its arcs to the nodes that were left when it was contracted. */
  readonly #arcs: Arc[][];
  /** For each node, how many were contracted before it. */
  readonly #ranks: Int32Array;
  readonly #fromStart: Ascent;
  readonly #fromGoal: Ascent;
  #contracted = 0;

  private constructor(graph: SubgoalGraph) {
    const { size } = graph;
    this.#graph = graph;
    this.#arcs = Array.from({ length: size }, (_, node) => arcsOf(graph, node));
    this.#ranks = new Int32Array(size);
    this.#fromStart = newAscent(size);
    this.#fromGoal = newAscent(size);
  }

  /** The hierarchy of a graph, unless it is too open or too large for one. */
  static of(graph: SubgoalGraph): ContractionHierarchy | undefined {
    if (graph.targets.length > Math.min(MAX_EDGES, MAX_MEAN_DEGREE * graph.size)) return undefined;
    const hierarchy = new ContractionHierarchy(graph);
    let left = [...hierarchy.#arcs.keys()];
    while (left.length > 0) {
      const arcs = left.reduce((sum, node) => sum + hierarchy.#arcs[node].length, 0);
      if (arcs > MAX_MEAN_DEGREE * left.length) return undefined;
      left = hierarchy.#contractSome(left, arcs / left.length);
    }
    return hierarchy;
  }

  /** A cheapest route between two ends that are in one component. */
  route(start: QueryEnd, goal: QueryEnd): Route {
    const forth = this.#fromStart;
    const back = this.#fromGoal;
    const aboveStart = this.#climb(start, forth);
    const aboveGoal = this.#climb(goal, back);
    const through = (node: number): number => forth.costs[node] + back.costs[node];
    let top = aboveStart[0];
    for (const node of aboveStart) {
      if (through(node) < through(top)) top = node;
    }
    const diagonal = forth.diagonals[top] + back.diagonals[top];
    const straight = Math.round(through(top) - diagonal * this.#graph.diagonalCost);
    for (const node of aboveStart) forth.costs[node] = Infinity;
    for (const node of aboveGoal) back.costs[node] = Infinity;
    this.expanded = aboveStart.length + aboveGoal.length;
    return { straight, diagonal };
  }

  /** Contracts nodes of few arcs, no two of them neighbours, and returns the others. */
  #contractSome(nodes: number[], maxArcs: number): number[] {
    const spared = new Set<number>();
    const left: number[] = [];
    for (const node of nodes) {
      if (spared.has(node) || this.#arcs[node].length > maxArcs) {
        left.push(node);
        continue;
      }
      for (const { to } of this.#arcs[node]) spared.add(to);
      this.#contract(node);
    }
    return left;
  }

  #contract(node: number): void {
    this.#ranks[node] = this.#contracted;
    this.#contracted++;
    for (const first of this.#arcs[node]) {
      const arcs = this.#arcs[first.to].filter(({ to }) => to !== node);
      for (const { to, cost, diagonals } of this.#arcs[node]) {
        if (to !== first.to) offer(arcs, to, first.cost + cost, first.diagonals + diagonals);
      }
      this.#arcs[first.to] = arcs;
    }
  }

  /** Finds the cheapest climb to each node above an end, lowest first, and returns those nodes. */
  #climb(end: QueryEnd, { costs, diagonals }: Ascent): number[] {
    const frontier: number[] = [];
    for (let i = 0; i < end.linkCount; i++) {
      const node = end.nodes[i];
      costs[node] = end.costs[i];
      diagonals[node] = diagonalsTo(this.#graph, node, end.row, end.col);
      this.#insert(frontier, node);
    }
    const climbed: number[] = [];
    while (frontier.length > 0) {
      const node = frontier.pop()!;
      climbed.push(node);
      for (const arc of this.#arcs[node]) {
        if (costs[node] + arc.cost >= costs[arc.to]) continue;
        if (costs[arc.to] === Infinity) this.#insert(frontier, arc.to);
        costs[arc.to] = costs[node] + arc.cost;
        diagonals[arc.to] = diagonals[node] + arc.diagonals;
      }
    }
    return climbed;
  }

  /** Keeps `frontier` sorted, with the lowest node last. */
  #insert(frontier: number[], node: number): void {
    let at = frontier.length;
    while (at > 0 && this.#ranks[frontier[at - 1]] < this.#ranks[node]) {
      frontier[at] = frontier[at - 1];
      at--;
    }
    frontier[at] = node;
  }
}
