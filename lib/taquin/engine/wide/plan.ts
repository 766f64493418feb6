/**
 * Which tables a wide frame needs, and how each pattern reads one.
 *
 * Symmetry serves twice (Korf and Felner, 2002). A flip that keeps the blank's home turns each
 * partition into another, which gives a second view. And two patterns share one table if some turn
 * or flip takes the goal of one, with the blank's region, to the goal of the other.
 *
 * @module
 */
import { type Frame, turnsOf } from "../frame.ts";
import { regionsOf } from "../spots.ts";
import { maskOf } from "./graph.ts";
import { MAX_PARTITIONS, MAX_TILES, partitionsOf } from "./partitions.ts";

/** What a table measures the distance to: tiles in order on these cells, the blank in this region. */
export interface Target {
  readonly size: number;
  readonly occupied: number;
  readonly region: number;
}

/** A pattern of the board, and the table that it reads. */
export interface Reader {
  readonly tiles: readonly number[];
  /** Where each cell of the board, and so each tile's name, lands in the table. */
  readonly cells: readonly number[];
  /** An index in the plan's targets. */
  readonly table: number;
  /** Its view, 0 or 1, and the partitions of that view that it is part of. */
  readonly view: number;
  readonly partitions: number[];
}

/** The tables of a frame, and their readers. */
export interface Plan {
  readonly targets: readonly Target[];
  readonly readers: readonly Reader[];
}

/** The most tables of the greatest size: each takes seconds to build. */
const MAX_LARGEST_TABLES = 9;

/** The plan for an upright frame, with patterns of at most `size` tiles. */
export function planOf(frame: Frame, size: number): Plan {
  const partitions = partitionsOf(frame, size);
  for (let count = MAX_PARTITIONS;; count--) {
    const plan = planWith(frame, partitions.slice(0, count));
    const largest = plan.targets.filter((target) => target.size === MAX_TILES);
    if (largest.length <= MAX_LARGEST_TABLES) return plan;
  }
}

function planWith(frame: Frame, partitions: readonly number[][][]): Plan {
  const turns = turnsOf(frame).filter(({ cols }) => cols === frame.cols);
  const flips = turns.filter(({ home }) => home === frame.home);
  // The second half of the flips are the diagonal ones, where the board is square.
  const views = flips.length > 1 ? [flips[0], flips[flips.length >> 1]] : flips;
  const targets: Target[] = [];
  const readers = new Map<string, Reader>();

  function newReader(tiles: number[], view: number): Reader {
    const images = turns.map(({ cells, home }) => {
      const homes = tiles.map((tile) => cells[tile]);
      return { cells, ...targetOf({ ...frame, home }, homes) };
    });
    images.sort(compareTargets);
    const [least] = images;
    const isLeast = (target: Target): boolean => compareTargets(target, least) === 0;
    if (!targets.some(isLeast)) targets.push(least);
    return { tiles, cells: least.cells, table: targets.findIndex(isLeast), view, partitions: [] };
  }

  partitions.forEach((patterns, partition) => {
    views.forEach(({ cells }, view) => {
      for (const pattern of patterns) {
        const tiles = pattern.map((tile) => cells[tile]);
        const key = `${view} ${maskOf(tiles)}`;
        if (!readers.has(key)) readers.set(key, newReader(tiles, view));
        readers.get(key)!.partitions.push(partition);
      }
    });
  });
  return { targets, readers: [...readers.values()] };
}

function targetOf(frame: Frame, homes: readonly number[]): Target {
  const occupied = maskOf(homes);
  const region = regionsOf(frame, occupied).find((region) => region >> frame.home & 1)!;
  return { size: homes.length, occupied, region };
}

function compareTargets(a: Target, b: Target): number {
  return a.occupied - b.occupied || a.region - b.region;
}
