import type { Geometry } from "../../problem.ts";
import {
  type AbstractState,
  type PatternDatabase,
  placeAfter,
  placeBefore,
  type PlacementGraph,
  wordsFor,
} from "../patterns/database.ts";
import { maskOf } from "../patterns/masks.ts";
import { factorial, fillShifts, rankOf } from "../patterns/permutations.ts";
import { partitionOf } from "./partition.ts";
import { Placements } from "./placements.ts";

/** A group of tiles that has its own database. */
export interface Pattern {
  readonly tiles: readonly number[];
  readonly graph: PlacementGraph;
  /** How many orders its tiles have. */
  readonly rankCount: number;
  /** How many words hold one bit for each rank. */
  readonly wordsPerPlacement: number;
  /** Where its part of the bits, and of the shifts, begins. */
  readonly firstWord: number;
  readonly firstShift: number;
}

/** A pattern on a board. */
export interface PatternState extends AbstractState {
  /** The mask of the cells that its tiles are on. */
  readonly occupied: number;
}

/** Where each state of each pattern has its bit, and how moves lead from state to state. */
export class Layout {
  readonly geometry: Geometry;
  readonly patterns: Pattern[] = [];
  readonly placements: Placements;
  /** What `fillShifts` writes, for each size of pattern in turn. */
  readonly shifts: Uint16Array;
  /** How many words hold the bits of all the patterns. */
  readonly wordCount: number = 0;

  /** For a canonical geometry, and patterns of at most `maxSize` tiles. */
  constructor(geometry: Geometry, maxSize: number) {
    const partition = partitionOf(geometry, maxSize);
    const sizes = partition.map((tiles) => tiles.length);
    const { shifts, firstShifts } = shiftsFor(sizes, geometry.cols);
    this.geometry = geometry;
    this.placements = new Placements(geometry, sizes);
    this.shifts = shifts;
    for (const tiles of partition) {
      const graph = this.placements.graphs.get(tiles.length)!;
      const rankCount = factorial(tiles.length);
      const wordsPerPlacement = wordsFor(rankCount);
      const firstWord = this.wordCount;
      const firstShift = firstShifts.get(tiles.length)!;
      this.patterns.push({ tiles, graph, rankCount, wordsPerPlacement, firstWord, firstShift });
      this.wordCount += graph.placementCount * wordsPerPlacement;
    }
  }

  /** The state of `pattern` on a board. */
  stateOf(pattern: Pattern, board: Uint8Array): PatternState {
    const cells = [...board.keys()].filter((cell) => pattern.tiles.includes(board[cell]));
    const occupied = maskOf(cells);
    const placement = this.placements.numberAt(occupied, board.indexOf(this.geometry.home));
    return { occupied, placement, rank: rankOf(cells.map((cell) => board[cell])) };
  }

  /** The database of `pattern`, as a view of the `bits` of all the patterns. */
  databaseOf(pattern: Pattern, bits: Int32Array): PatternDatabase {
    const { tiles, graph, rankCount, wordsPerPlacement, firstWord, firstShift } = pattern;
    const shiftIndex = (edge: number): number =>
      placeBefore(edge) * tiles.length + placeAfter(edge);
    return {
      graph,
      rankCount,
      goal: this.placements.numberAt(maskOf(tiles), this.geometry.home),
      wordsPerPlacement,
      bits: bits.subarray(firstWord),
      shifts: this.shifts,
      firstShift: (edge) => firstShift + shiftIndex(edge) * rankCount,
    };
  }
}

/** The shifts of each of the `sizes`, end to end, and where those of each size begin. */
function shiftsFor(
  sizes: readonly number[],
  cols: number,
): { shifts: Uint16Array; firstShifts: Map<number, number> } {
  const firstShifts = new Map<number, number>();
  let length = 0;
  for (const size of new Set(sizes)) {
    firstShifts.set(size, length);
    length += size * size * factorial(size);
  }
  const shifts = new Uint16Array(length);
  // A tile that moves up or down passes fewer than `cols` others.
  for (const [size, first] of firstShifts) fillShifts(shifts.subarray(first), size, cols);
  return { shifts, firstShifts };
}
