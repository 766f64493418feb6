/**
 * Which databases a geometry of 17 to 25 cells needs, and how each pattern reads one.
 *
 * Symmetry serves twice (Korf and Felner, 2002). A flip that keeps the blank's home turns each
 * partition into another, which gives a second view. And two patterns share one database if some
 * turn or flip takes the goal of one, with the blank's region, to the goal of the other.
 *
 * @module
 */
import type { Geometry } from "../../problem.ts";
import { hasCell, maskOf, regionsOf } from "../patterns/masks.ts";
import { type Orientation, orientationsOf } from "../symmetry.ts";
import { MAX_PARTITIONS, MAX_PATTERN_SIZE, partitionsOf } from "./partitions.ts";

/** The board as it is, and flipped. */
export const MAX_VIEWS = 2;

/** The most databases of the greatest size: each takes seconds to build. */
const MAX_LARGEST_DATABASES = 9;

/** A database's goal: its tiles in order on these cells, and the blank in this region. */
interface AbstractGoal {
  readonly size: number;
  readonly occupied: number;
  readonly region: number;
}

/** A pattern of the board, and the database that it reads. */
export interface PlannedPattern {
  readonly tiles: readonly number[];
  /** Where each cell of the board, and so each tile's name, lands in the database. */
  readonly cells: readonly number[];
  /** An index in the plan's goals. */
  readonly database: number;
  /** Its view, 0 or 1, and the partitions of that view that it is part of. */
  readonly view: number;
  readonly partitions: number[];
}

/** The goal of each database of a geometry, and the patterns that read them. */
export interface Plan {
  readonly goals: readonly AbstractGoal[];
  readonly patterns: readonly PlannedPattern[];
}

/** The plan for a canonical geometry, with as many partitions as it can afford. */
export function planOf(geometry: Geometry, patternSize: number): Plan {
  const partitions = partitionsOf(geometry, patternSize);
  for (let count = MAX_PARTITIONS;; count--) {
    const plan = planWith(geometry, partitions.slice(0, count));
    const largest = plan.goals.filter((goal) => goal.size === MAX_PATTERN_SIZE);
    if (largest.length <= MAX_LARGEST_DATABASES) return plan;
  }
}

function planWith(geometry: Geometry, partitions: readonly number[][][]): Plan {
  const symmetries = orientationsOf(geometry).filter(({ cols }) => cols === geometry.cols);
  const views = viewsOf(geometry, symmetries);
  const goals: AbstractGoal[] = [];
  const patterns = new Map<string, PlannedPattern>();

  /** Of all the images of a pattern's goal, the least is the one that gets a database. */
  function newPattern(tiles: number[], view: number): PlannedPattern {
    const images = symmetries.map((symmetry) => ({
      cells: symmetry.cells,
      goal: imageOfGoal(tiles, symmetry),
    }));
    const [least] = images.sort((a, b) => compareGoals(a.goal, b.goal));
    const isLeast = (goal: AbstractGoal): boolean => compareGoals(goal, least.goal) === 0;
    if (!goals.some(isLeast)) goals.push(least.goal);
    return { tiles, cells: least.cells, database: goals.findIndex(isLeast), view, partitions: [] };
  }

  for (const [index, partition] of partitions.entries()) {
    for (const [view, { cells }] of views.entries()) {
      for (const group of partition) {
        const tiles = group.map((tile) => cells[tile]);
        const key = `${view} ${maskOf(tiles)}`;
        if (!patterns.has(key)) patterns.set(key, newPattern(tiles, view));
        patterns.get(key)!.partitions.push(index);
      }
    }
  }
  return { goals, patterns: [...patterns.values()] };
}

/** The board as it is, then one of the `symmetries` that keep the blank's home, if there is one. */
function viewsOf(geometry: Geometry, symmetries: readonly Orientation[]): Orientation[] {
  const flips = symmetries.filter(({ home }) => home === geometry.home);
  if (flips.length === 1) return flips;
  // On a square board, the second half of the flips are the diagonal ones: take the first of those.
  return [flips[0], flips[flips.length / 2]];
}

/** The goal of the pattern of these `tiles`, once turned or flipped. */
function imageOfGoal(tiles: readonly number[], symmetry: Orientation): AbstractGoal {
  const occupied = maskOf(tiles.map((tile) => symmetry.cells[tile]));
  const region = regionsOf(symmetry, occupied).find((mask) => hasCell(mask, symmetry.home))!;
  return { size: tiles.length, occupied, region };
}

function compareGoals(a: AbstractGoal, b: AbstractGoal): number {
  return a.occupied - b.occupied || a.region - b.region;
}
