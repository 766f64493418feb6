/**
 * The graph whose nodes are the corners, and whose edges join those in sight of each other. A cell
 * lies on at most four diagonals that leave a corner, and shows two corners to each, so the graph
 * is linear in the map.
 *
 * @module
 */
import { enlarged } from "./buckets.ts";
import type { Corners } from "./corners.ts";

/** How a cell is joined to the graph. */
export interface Link {
  readonly node: number;
  readonly cost: number;
}

/** A first guess at the edges of a node. */
const USUAL_DEGREE = 8;

/** The corners and their edges. Node 0 does not exist. */
export class Graph {
  /** One more than the last node. */
  readonly size: number;
  readonly rows: Int32Array;
  readonly cols: Int32Array;
  /** The edges of `node` go from `firstEdge[node]` to just before `firstEdge[node + 1]`. */
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  readonly costs: Float64Array;
  /** Nodes that a path joins have the same island: the first of them. */
  readonly islands: Int32Array;
  readonly #corners: Corners;
  /** What a diagonal costs more than a straight step. */
  readonly #surcharge: number;

  /** Without diagonal steps, a diagonal is two straight ones: it costs 2. */
  constructor(corners: Corners, diagonalCost: number) {
    const { places, stride } = corners;
    this.#corners = corners;
    this.#surcharge = diagonalCost - 1;
    this.size = places.length;
    this.rows = new Int32Array(this.size);
    this.cols = new Int32Array(this.size);
    for (let node = 1; node < this.size; node++) {
      this.rows[node] = Math.floor(places[node] / stride);
      this.cols[node] = places[node] % stride;
    }
    this.firstEdge = new Int32Array(this.size + 1);
    this.targets = this.#findEdges();
    this.costs = new Float64Array(this.targets.length);
    for (let node = 1; node < this.size; node++) this.#priceEdges(node);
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
    return Math.max(height, width) + this.#surcharge * Math.min(height, width);
  }

  /** The nodes by which a path leaves `place`. There are none in a bare rectangle. */
  linksOf(place: number): Link[] {
    const corners = this.#corners;
    if (corners.at(place) !== 0) return [{ node: corners.at(place), cost: 0 }];
    const row = Math.floor(place / corners.stride);
    const col = place % corners.stride;
    const links: Link[] = [];
    const count = corners.look(place);
    for (let i = 0; i < count; i++) {
      const node = corners.seen[i];
      links.push({ node, cost: this.directCost(node, row, col) });
    }
    return links;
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

  #priceEdges(node: number): void {
    for (let edge = this.firstEdge[node]; edge < this.firstEdge[node + 1]; edge++) {
      this.costs[edge] = this.directCost(this.targets[edge], this.rows[node], this.cols[node]);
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
