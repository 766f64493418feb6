/**
 * The placements (see `../patterns/database.ts`) of a board of up to 16 cells. A set of its cells
 * is a mask of 16 bits, which is short enough to index an array.
 *
 * @module
 */
import { MOVES, neighbour, type Shape } from "../../board.ts";
import { edgeOf, type PlacementGraph, shiftOf } from "../patterns/database.ts";
import {
  afterSlide,
  allCells,
  cellsOf,
  countCells,
  hasCell,
  regionsOf,
  subsets,
} from "../patterns/masks.ts";

/** The most cells that these tables serve. */
export const MAX_TABLE_CELLS = 16;
/** The bits that hold one of so many cells. */
export const CELL_BITS = 4;

/** How many cells each byte of a mask has. */
const CELLS_IN_BYTE = new Uint8Array(256).map((_, byte) => countCells(byte));

/** The place of `cell` among the `occupied` ones, in reading order: how many come before it. */
export function placeOf(occupied: number, cell: number): number {
  const earlier = occupied & ~(-1 << cell);
  return CELLS_IN_BYTE[earlier & 0xff] + CELLS_IN_BYTE[earlier >> 8];
}

/** Numbers the placements of a shape, from 0 for each size of pattern. */
export class Placements {
  /**
   * The placement of a mask of occupied cells and a free cell, which holds the blank. It is at
   * `occupied << CELL_BITS | cell`.
   */
  readonly numbers: Uint16Array;
  /** The graph of each size of pattern. */
  readonly graphs = new Map<number, PlacementGraph>();
  readonly #shape: Shape;

  constructor(shape: Shape, sizes: readonly number[]) {
    this.#shape = shape;
    this.numbers = new Uint16Array((allCells(shape) + 1) << CELL_BITS);
    for (const size of new Set(sizes)) this.graphs.set(size, this.#buildGraph(size));
  }

  /** The entry of {@link numbers} for these cells and this one. */
  numberAt(occupied: number, cell: number): number {
    return this.numbers[indexOf(occupied, cell)];
  }

  #buildGraph(size: number): PlacementGraph {
    const { rows, cols } = this.#shape;
    const masks: number[] = [];
    const regions: number[] = [];
    for (const occupied of subsets(rows * cols, size)) {
      for (const region of regionsOf(this.#shape, occupied)) {
        for (const cell of cellsOf(region)) this.numbers[indexOf(occupied, cell)] = masks.length;
        masks.push(occupied);
        regions.push(region);
      }
    }
    return {
      placementCount: masks.length,
      edgesFrom: (placement) => this.#edgesFrom(masks[placement], regions[placement]),
    };
  }

  /** Every slide of a tile into the blank's region. The blank is left where the tile was. */
  #edgesFrom(occupied: number, region: number): number[] {
    const edges: number[] = [];
    for (const to of cellsOf(region)) {
      for (let move = 0; move < MOVES.length; move++) {
        const from = neighbour(this.#shape, to, move);
        if (from < 0 || !hasCell(occupied, from)) continue;
        const after = afterSlide(occupied, from, to);
        const shift = shiftOf(placeOf(occupied, from), placeOf(after, to));
        edges.push(edgeOf(this.numberAt(after, from), shift));
      }
    }
    return edges;
  }
}

function indexOf(occupied: number, cell: number): number {
  return (occupied << CELL_BITS) | cell;
}
