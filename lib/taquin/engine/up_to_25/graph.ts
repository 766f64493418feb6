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
import { MAX_TILES } from "./partitions.ts";

/** The edges of a placement: one for each place in reading order, and each move of the blank. */
export const EDGES = MAX_TILES * MOVES.length;
/** The words that a placement takes: its occupied cells, its region, and its edges. */
export const GRAPH_WORDS = 2 + EDGES;
const NO_EDGE = -1;

/** The placements of one size of pattern, in increasing order of their occupied cells. */
export class Graph implements PlacementGraph {
  readonly placements: number;
  /**
   * At `placement * EDGES + place * 4 + move`: where the blank's move takes the tile in that place.
   */
  readonly edges: Int32Array;
  readonly #occupied: Int32Array;
  readonly #regions: Int32Array;

  /** A view of the words that {@link buildGraph} gave. */
  constructor(words: Int32Array) {
    this.placements = words.length / GRAPH_WORDS;
    this.#occupied = words.subarray(0, this.placements);
    this.#regions = words.subarray(this.placements, 2 * this.placements);
    this.edges = words.subarray(2 * this.placements);
  }

  /** The placement that has these cells occupied and the blank on `blank`, by binary search. */
  placementOf(occupied: number, blank: number): number {
    let low = 0;
    let high = this.placements;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#occupied[middle] < occupied) low = middle + 1;
      else high = middle;
    }
    while (low < this.placements && !hasCell(this.#regions[low], blank)) low++;
    return low;
  }

  edgesFrom(placement: number): number[] {
    const edges: number[] = [];
    for (let at = placement * EDGES; at < (placement + 1) * EDGES; at++) {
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
  const words = new Int32Array(masks.length * GRAPH_WORDS).fill(NO_EDGE);
  words.set(masks);
  words.set(regions, masks.length);
  const graph = new Graph(words);

  function addEdges(placement: number, from: number): void {
    const place = placeOf(masks[placement], from);
    const first = placement * EDGES + place * MOVES.length;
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

/** The place of an occupied cell in reading order. The last has the place `MAX_TILES - 1`. */
function placeOf(occupied: number, cell: number): number {
  return MAX_TILES - countCells(occupied >> cell);
}
