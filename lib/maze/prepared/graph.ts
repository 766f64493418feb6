/**
 * The graph whose nodes are the corners, and whose edges join those in sight of each other. A cell
 * lies on at most four diagonals that leave a corner, and shows two corners to each, so the graph
 * is linear in the map.
 *
 * @module
 */
import { enlarged } from "./buckets.ts";
import type { Corners } from "./corners.ts";
import { headingOf, HEADINGS, onwardTable } from "./turns.ts";

/** One end of a query, and the nodes by which a path leaves it. It serves query after query. */
export class End {
  row = 0;
  col = 0;
  /** How many of `nodes` and `costs` count. There are none in a bare rectangle. */
  links = 0;
  readonly nodes: Int32Array;
  readonly costs: Float64Array;

  constructor({ size }: Graph) {
    this.nodes = new Int32Array(size);
    this.costs = new Float64Array(size);
  }
}

/** A first guess at the edges of a node. */
const USUAL_DEGREE = 8;

/** The corners and their edges. Node 0 does not exist. */
export class Graph {
  /** One more than the last node. */
  readonly size: number;
  readonly diagonalCost: number;
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  /** The edges of `node` go from `firstEdge[node]` to just before `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  readonly headings: Uint8Array;
  /** Nodes that a path joins have the same island: the first of them. */
  readonly islands: Int32Array;
  readonly #corners: Corners;
  readonly #tips: Uint8Array;
  readonly #onward: Uint16Array;
  /** What a diagonal costs for each of its two axes. */
  readonly #halfDiagonal: number;

  /** Without diagonal steps, a diagonal is two straight ones: it costs 2. */
  constructor(corners: Corners, diagonal: boolean) {
    this.#corners = corners;
    this.diagonalCost = diagonal ? Math.SQRT2 : 2;
    this.#halfDiagonal = this.diagonalCost / 2;
    this.#onward = onwardTable(diagonal);
    this.size = corners.places.length;
    this.rows = new Int32Array(this.size);
    this.cols = new Int32Array(this.size);
    this.#tips = new Uint8Array(this.size);
    for (let node = 1; node < this.size; node++) this.#locate(node);
    this.firstEdge = new Int32Array(this.size + 1);
    this.targets = this.#findEdges();
    this.headings = new Uint8Array(this.targets.length);
    for (let node = 1; node < this.size; node++) this.#describeEdges(node);
    this.islands = new Int32Array(this.size);
    const stack = new Int32Array(this.size);
    for (let node = 1; node < this.size; node++) {
      if (this.islands[node] === 0) this.#markIsland(node, stack);
    }
  }

  /** The cost from a node to a cell if no wall were in the way. */
  directCost(node: number, row: number, col: number): number {
    const height = Math.abs(this.rows[node] - row);
    const width = Math.abs(this.cols[node] - col);
    const straight = Math.abs(height - width);
    return straight + this.#halfDiagonal * (height + width - straight);
  }

  /** The headings by which a shortest path may leave `node`, having come by `heading`. */
  onward(node: number, heading: number): number {
    return this.#onward[HEADINGS * this.#tips[node] + heading];
  }

  /** Moves an end to `place`. */
  link(end: End, place: number): void {
    const corners = this.#corners;
    const own = corners.at(place);
    end.row = Math.floor(place / corners.stride);
    end.col = place % corners.stride;
    end.links = own === 0 ? corners.look(place) : 1;
    for (let i = 0; i < end.links; i++) {
      end.nodes[i] = own === 0 ? corners.seen[i] : own;
      end.costs[i] = this.directCost(end.nodes[i], end.row, end.col);
    }
  }

  #locate(node: number): void {
    const { places, stride } = this.#corners;
    this.rows[node] = Math.floor(places[node] / stride);
    this.cols[node] = places[node] % stride;
    this.#tips[node] = this.#corners.tipsAround(places[node]);
  }

  #findEdges(): Int32Array {
    const corners = this.#corners;
    let targets = new Int32Array(USUAL_DEGREE * this.size);
    let edges = 0;
    for (let node = 1; node < this.size; node++) {
      const count = corners.look(corners.places[node]);
      if (edges + count > targets.length) targets = enlarged(targets, edges + count);
      for (let i = 0; i < count; i++) targets[edges++] = corners.seen[i];
      this.firstEdge[node + 1] = edges;
    }
    return targets.subarray(0, edges);
  }

  #describeEdges(node: number): void {
    const { rows, cols, firstEdge, targets } = this;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      const next = targets[edge];
      this.headings[edge] = headingOf(rows[next] - rows[node], cols[next] - cols[node]);
    }
  }

  #markIsland(first: number, stack: Int32Array): void {
    const { islands, firstEdge, targets } = this;
    islands[first] = first;
    stack[0] = first;
    let height = 1;
    while (height > 0) {
      const node = stack[--height];
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const next = targets[edge];
        if (islands[next] !== 0) continue;
        islands[next] = first;
        stack[height++] = next;
      }
    }
  }
}
