/**
 * The placements (see `../patterns/database.ts`) of the patterns of one size on 17 to 25 cells, and
 * the moves between them. A mask of 25 bits is too long to index an array, so a search never sees
 * one: it keeps the number of its placement, and follows an edge for each move.
 *
 * @module
 */
import { MOVES, neighbour, type Shape } from "../../board.ts";
import { opposite } from "../../moves.ts";
import { edgeOf, type PlacementGraph, shiftOf } from "../patterns/database.ts";
import { afterSlide, cellsOf, countCells, hasCell, regionsOf, subsets } from "../patterns/masks.ts";
import { MAX_PATTERN_SIZE } from "./partitions.ts";

/** The edges of a placement: one for each place in reading order, and each move of the blank. */
export const EDGES_PER_PLACEMENT = MAX_PATTERN_SIZE * MOVES.length;
/** The words that a placement takes: its occupied cells, its region, and its edges. */
export const PLACEMENT_WORDS = 2 + EDGES_PER_PLACEMENT;
const NO_EDGE = -1;

/** The placements of one size of pattern, in increasing order of their occupied cells. */
export class Graph implements PlacementGraph {
  readonly placementCount: number;
  /**
   * At `placement * EDGES_PER_PLACEMENT + place * 4 + move`: the edge by which that move of the
   * blank displaces the tile in that place, or `NO_EDGE`.
   */
  readonly edges: Int32Array;
  readonly #occupied: Int32Array;
  readonly #regions: Int32Array;

  /** A view of the words that {@link buildGraph} gave. */
  constructor(words: Int32Array) {
    this.placementCount = words.length / PLACEMENT_WORDS;
    this.#occupied = words.subarray(0, this.placementCount);
    this.#regions = words.subarray(this.placementCount, 2 * this.placementCount);
    this.edges = words.subarray(2 * this.placementCount);
  }

  /** The placement that has these cells occupied and the blank on `blank`, by binary search. */
  placementOf(occupied: number, blank: number): number {
    let low = 0;
    let high = this.placementCount;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#occupied[middle] < occupied) low = middle + 1;
      else high = middle;
    }
    while (low < this.placementCount && !hasCell(this.#regions[low], blank)) low++;
    return low;
  }

  edgesFrom(placement: number): number[] {
    const edges: number[] = [];
    const first = placement * EDGES_PER_PLACEMENT;
    for (let at = first; at < first + EDGES_PER_PLACEMENT; at++) {
      if (this.edges[at] !== NO_EDGE) edges.push(this.edges[at]);
    }
    return edges;
  }
}

/** The words of the graph of the patterns of `size` tiles. It pauses after each placement. */
export function* buildGraph(shape: Shape, size: number): Generator<void, Int32Array> {
  const masks: number[] = [];
  const regions: number[] = [];
  for (const occupied of subsets(shape.rows * shape.cols, size)) {
    for (const region of regionsOf(shape, occupied)) {
      masks.push(occupied);
      regions.push(region);
      yield;
    }
  }
  const words = new Int32Array(masks.length * PLACEMENT_WORDS).fill(NO_EDGE);
  words.set(masks);
  words.set(regions, masks.length);
  const graph = new Graph(words);

  function addEdges(placement: number, from: number): void {
    const place = placeOf(masks[placement], from);
    const first = placement * EDGES_PER_PLACEMENT + place * MOVES.length;
    for (let move = 0; move < MOVES.length; move++) {
      // The tile goes the other way from the blank.
      const to = neighbour(shape, from, opposite(move));
      if (to < 0 || !hasCell(regions[placement], to)) continue;
      const after = afterSlide(masks[placement], from, to);
      const shift = shiftOf(place, placeOf(after, to));
      graph.edges[first + move] = edgeOf(graph.placementOf(after, from), shift);
    }
  }

  for (let placement = 0; placement < masks.length; placement++) {
    for (const from of cellsOf(masks[placement])) addEdges(placement, from);
    yield;
  }
  return words;
}

/** An occupied cell's place in reading order, where the last is `MAX_PATTERN_SIZE - 1`. */
function placeOf(occupied: number, cell: number): number {
  return MAX_PATTERN_SIZE - countCells(occupied >> cell);
}
