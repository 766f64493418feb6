/**
 * The simple subgoal graph: its nodes are the corners of `corners.ts`, and its edges join those in
 * sight of each other. A cell lies on at most four diagonals that leave a corner, and shows two
 * corners to each, so the graph is linear in the map.
 *
 * @module
 */
import { enlarged, NO_NODE } from "./bucket_queue.ts";
import type { Corners } from "./corners.ts";
import type { Distances } from "./landmarks.ts";
import { ANY_HEADING, headingOf, HEADINGS, onwardTable } from "./turns.ts";

/** One end of a query, and the nodes by which a path leaves it. It serves query after query. */
export class QueryEnd {
  row = 0;
  col = 0;
  /** How many of `nodes` and `costs` are in use: none, where no corner is in sight. */
  linkCount = 0;
  /** The nodes that it is linked to, and the cost of going to each. */
  readonly nodes: Int32Array;
  readonly costs: Float64Array;

  constructor({ size }: SubgoalGraph) {
    this.nodes = new Int32Array(size);
    this.costs = new Float64Array(size);
  }

  /** Its distance from a landmark, whose distances to the nodes start at `offset`. */
  distanceIn(distances: Distances, offset: number): number {
    const { linkCount, nodes, costs } = this;
    let least = Infinity;
    for (let i = 0; i < linkCount; i++) {
      const distance = distances[offset + nodes[i]] + costs[i];
      if (distance < least) least = distance;
    }
    return least;
  }
}

/** A first guess at the edges of a node. */
const USUAL_DEGREE = 8;

/** The corners and their edges. Nodes are numbered from 1. */
export class SubgoalGraph {
  /** One more than the last node. */
  readonly size: number;
  readonly diagonalCost: number;
  /** Where each node is. */
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  /** The edges of `node` go from `firstEdge[node]` to just before `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  /** The node that each edge leads to. */
  readonly targets: Int32Array;
  /** The heading of each edge: see `turns.ts`. */
  readonly headings: Uint8Array;
  /** Nodes that a path joins have the same component: the first of them. */
  readonly components: Int32Array;
  readonly #corners: Corners;
  /** For each node, which of its diagonal neighbours are walls. */
  readonly #tips: Uint8Array;
  /** For each node, the headings of its edges. */
  readonly #waysOut: Uint16Array;
  readonly #onward: Uint16Array;
  /** What a diagonal costs for each of its two axes. */
  readonly #halfDiagonal: number;

  /** Without diagonal steps, a diagonal is two straight ones: it costs 2. */
  constructor(corners: Corners, diagonal: boolean) {
    this.#corners = corners;
    this.diagonalCost = diagonal ? Math.SQRT2 : 2;
    this.#halfDiagonal = this.diagonalCost / 2;
    this.#onward = onwardTable(diagonal);
    this.size = corners.cells.length;
    this.rows = new Int32Array(this.size);
    this.cols = new Int32Array(this.size);
    this.#tips = new Uint8Array(this.size);
    for (let node = 1; node < this.size; node++) this.#locate(node);
    this.#waysOut = new Uint16Array(this.size);
    this.firstEdge = new Int32Array(this.size + 1);
    this.targets = this.#findEdges();
    this.headings = new Uint8Array(this.targets.length);
    for (let node = 1; node < this.size; node++) this.#describeEdges(node);
    this.components = new Int32Array(this.size);
    const stack = new Int32Array(this.size);
    for (let node = 1; node < this.size; node++) {
      if (this.components[node] === NO_NODE) this.#markComponent(node, stack);
    }
  }

  /** The cost from a node to a cell if no wall were in the way. */
  directCost(node: number, row: number, col: number): number {
    const height = Math.abs(this.rows[node] - row);
    const width = Math.abs(this.cols[node] - col);
    const straight = Math.abs(height - width);
    // The rest of the rows and columns are crossed diagonally, one of each at a step.
    return straight + this.#halfDiagonal * (height + width - straight);
  }

  /** The headings by which a shortest path may leave `node`, having come by `heading`. */
  onward(node: number, heading: number): number {
    return this.#onward[HEADINGS * this.#tips[node] + heading] & this.#waysOut[node];
  }

  /** The same for a path that comes straight from `end`, which is linked to `node`. */
  onwardFrom(end: QueryEnd, node: number): number {
    const down = this.rows[node] - end.row;
    const right = this.cols[node] - end.col;
    return down === 0 && right === 0 ? ANY_HEADING : this.onward(node, headingOf(down, right));
  }

  /** Moves an end to `cell`. A corner is linked to itself, and any other cell to those in sight. */
  placeEnd(end: QueryEnd, cell: number): void {
    const corners = this.#corners;
    const own = corners.at(cell);
    end.row = Math.floor(cell / corners.stride);
    end.col = cell % corners.stride;
    const isCorner = own !== NO_NODE;
    end.linkCount = isCorner ? 1 : corners.lookFrom(cell);
    for (let i = 0; i < end.linkCount; i++) {
      end.nodes[i] = isCorner ? own : corners.seen[i];
      end.costs[i] = this.directCost(end.nodes[i], end.row, end.col);
    }
  }

  #locate(node: number): void {
    const { cells, stride } = this.#corners;
    this.rows[node] = Math.floor(cells[node] / stride);
    this.cols[node] = cells[node] % stride;
    this.#tips[node] = this.#corners.tipsAround(cells[node]);
  }

  #findEdges(): Int32Array {
    const corners = this.#corners;
    let targets = new Int32Array(USUAL_DEGREE * this.size);
    let edges = 0;
    for (let node = 1; node < this.size; node++) {
      const count = corners.lookFrom(corners.cells[node]);
      if (edges + count > targets.length) targets = enlarged(targets, edges + count);
      for (let i = 0; i < count; i++) targets[edges + i] = corners.seen[i];
      edges += count;
      this.firstEdge[node + 1] = edges;
    }
    return targets.subarray(0, edges);
  }

  #describeEdges(node: number): void {
    const { rows, cols, firstEdge, targets } = this;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = targets[edge];
      this.headings[edge] = headingOf(rows[next] - rows[node], cols[next] - cols[node]);
      this.#waysOut[node] |= 1 << this.headings[edge];
    }
  }

  #markComponent(first: number, stack: Int32Array): void {
    const { components, firstEdge, targets } = this;
    components[first] = first;
    stack[0] = first;
    let height = 1;
    while (height > 0) {
      height--;
      const node = stack[height];
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const next = targets[edge];
        if (components[next] !== NO_NODE) continue;
        components[next] = first;
        stack[height] = next;
        height++;
      }
    }
  }
}
