/**
 * Runs a builder in a region, and judges whether it has made a perfect maze there.
 *
 * @module
 */
import { type Cell, EMPTY, type Maze } from "../../../maze/maze.ts";
import { closedMaze } from "../../../maze/rooms.ts";
import type { Region } from "../../../maze/sheet/build.ts";
import { UnionFind } from "../../../maze/union_find.ts";
import { type Random, SeededRandom } from "../../../random.ts";
import type { Meter } from "../../../runner/meter.ts";
import { gotOnly, leavingUnchanged, shown } from "../../evidence.ts";
import { BadArgument, type Case, Mistake, type Reason } from "../../exercise.ts";
import { noteBreach, type TradeRule } from "../../trade.ts";
import { drawSeed } from "../../unseen.ts";
import { LoggedMaze } from "./logged.ts";
import { contains, isRoom, roomsIn } from "./regions.ts";
import { NO_LOOP, type Site, survey } from "./rules.ts";

/** What a builder is given. */
export interface BuilderInput {
  readonly maze: LoggedMaze;
  readonly region: Region;
  readonly random: Random;
  readonly meter: Meter;
}

/** An exercise whose answer builds in a region. */
export interface Building<Functions> {
  readonly name: string;
  build(answer: Functions, input: BuilderInput): void;
  /** What to say of a door that makes a loop, and of rooms that are cut off, if not the usual. */
  readonly noLoop?: TradeRule;
  readonly apart?: Reason;
}

/** A region's rows and columns of rooms. */
export type Size = readonly [rows: number, cols: number];

/** A region's size, its first cell, and the seed of the builder's draws. */
interface Plot {
  readonly size: Size;
  readonly corner: Cell;
  readonly seed: string;
}

/** `SeededRandom` draws 30 bits, so under a larger bound it would never give a number. */
const MAX_BOUND = 2 ** 30;

/** Draws as a `Random` does, and refuses a bound that it cannot draw under. */
function checkedRandom(seed: string): Random {
  const random = new SeededRandom(seed);
  return {
    int(bound): number {
      if (bound >= 1 && bound <= MAX_BOUND) return random.int(bound);
      const given = shown(bound);
      throw new BadArgument(bound, [
        `\`random.int(n)\` draws from 0 to n − 1, so n must be at least 1. It was given ${given}.`,
        `\`random.int(n)\` tire entre 0 et n − 1 : n doit donc valoir au moins 1. Elle a reçu ${given}.`,
      ]);
    },
  };
}

const APART: Reason = ["doors-missing", [
  "The rooms are EMPTY, but some cannot be reached from the others. Each room needs a door, which is an opened wall, to link it to the rest.",
  "Les salles sont EMPTY, mais certaines sont inaccessibles depuis les autres. Chaque salle a besoin d’une porte, c’est-à-dire d’un mur ouvert, qui la relie au reste.",
]];

function roomsLeft(closed: readonly Cell[], rooms: readonly Cell[]): Reason {
  const place = shown(closed[0]);
  const share = `${rooms.length - closed.length}/${rooms.length}`;
  return [null, [
    `The work stops before every room of the region is open (${share} done): ${place} is not EMPTY.`,
    `Le travail s’arrête avant que toutes les salles de la région soient ouvertes (${share}) : ${place} n’est pas EMPTY.`,
  ]];
}

/** Throws unless the rooms of the region, and they alone, have become a perfect maze. */
function expectPerfect(site: Site, { noLoop = NO_LOOP, apart = APART }: Building<never>): void {
  const after = site.maze.plain();
  const flaw = (reason: Reason, cells: readonly Cell[]): Mistake =>
    new Mistake(...reason, gotOnly(`${after}`)).in(cells);
  const found = survey(site, noLoop);
  if (!(found instanceof UnionFind)) {
    const { rule, cell, line } = found;
    throw flaw([rule.diagnosis, rule.explanation], [cell]).at(line);
  }
  const rooms = roomsIn(site.region);
  const closed = rooms.filter((room) => after.at(room) !== EMPTY);
  if (closed.length > 0) throw flaw(roomsLeft(closed, rooms), closed);
  const groupOf = (room: Cell): number => found.leader(after.index(room));
  const cutOff = rooms.filter((room) => groupOf(room) !== groupOf(rooms[0]));
  if (cutOff.length > 0) throw flaw(apart, cutOff);
}

/** A square maze with rooms to spare, so that a builder which strays or transposes stays in it. */
function mazeAround({ bottom, right }: Region): Maze {
  const side = (Math.max(bottom, right) + 3) / 2;
  return closedMaze({ rows: side, cols: side });
}

function plotCase<Functions>(building: Building<Functions>, plot: Plot): Case<Functions> {
  const [rows, cols] = plot.size;
  const [top, left] = plot.corner;
  const region = { top, left, bottom: top + 2 * (rows - 1), right: left + 2 * (cols - 1) };
  const before = mazeAround(region);
  return {
    given: `${building.name}, region = ${shown(region)}`,
    run(answer, meter): void {
      const maze = new LoggedMaze(before, meter);
      const site = { before, maze, region };
      const random = checkedRandom(plot.seed);
      try {
        leavingUnchanged("region", region, (copy) => {
          building.build(answer, { maze, region: copy, random, meter });
        });
        expectPerfect(site, building);
      } catch (error) {
        const found = survey(site, building.noLoop ?? NO_LOOP);
        if (!(found instanceof UnionFind)) noteBreach(meter, found.rule, found.line);
        throw error;
      }
    },
  };
}

/**
 * Three cases for each size. In the first two the region is well away from its mirror image, so that
 * a swapped row and column cannot be taken for a step too far. In the third it is in the corner.
 */
export function regionCases<Functions>(
  building: Building<Functions>,
  sizes: readonly Size[],
): Case<Functions>[] {
  return sizes.flatMap((size) => {
    const [rows, cols] = size;
    const corners = [[1, 2 * rows + 3], [2 * cols + 3, 1], [1, 1]];
    return corners.map((corner) => plotCase(building, { size, corner, seed: `${corner} ${size}` }));
  });
}

/** A drawn region starts in one of the first few rows and columns of rooms. */
const DRAWN_OFFSETS = 6;

/** A case for each size, at a place and with chance that are drawn. */
export function drawnRegionCases<Functions>(
  building: Building<Functions>,
  sizes: readonly Size[],
  random: Random,
): Case<Functions>[] {
  const drawnCase = (plot: Plot): Case<Functions> => {
    const [rows, cols] = plot.size;
    const smaller = (): Case<Functions>[] => {
      const cropped: Size[] = [[rows - 1, cols], [rows, cols - 1]];
      // A region that can be cut in four must remain so.
      const fewest = Math.min(2, rows, cols);
      const kept = cropped.filter((size) => Math.min(...size) >= fewest);
      return kept.map((size) => drawnCase({ ...plot, size }));
    };
    return { ...plotCase(building, plot), smaller };
  };
  const odd = (): number => 1 + 2 * random.int(DRAWN_OFFSETS);
  return sizes.map((size) =>
    drawnCase({ size, corner: [odd(), odd()], seed: `${drawSeed(random)}` })
  );
}

/** Sizes that cannot be cut in four, then those that can: for the small cases, and to be drawn. */
export const THIN: readonly Size[] = [[1, 1], [1, 2], [2, 1], [1, 4]];
export const THICK: readonly Size[] = [[2, 2], [2, 3], [3, 2], [3, 3], [4, 4]];
export const DRAWN_THIN: readonly Size[] = [3, 5, 6, 11].flatMap((n): Size[] => [[n, 1], [1, n]]);
export const DRAWN_THICK: readonly Size[] = [
  [2, 2],
  [2, 5],
  [5, 2],
  [3, 4],
  [5, 3],
  [2, 11],
  [5, 5],
  [6, 7],
  [10, 9],
];

/** Chance decides which doors a builder opens, so only their number, and the rooms', is compared. */
export function builderBehaviour(_: unknown, [maze, region]: readonly unknown[]): string {
  const after = (maze as LoggedMaze).plain();
  const inside = [...after.allCells()].filter((cell) => contains(region as Region, cell));
  const open = inside.filter((cell) => after.at(cell) === EMPTY);
  const rooms = open.filter(isRoom);
  return `${rooms.join(" ")}, and ${open.length - rooms.length} doors`;
}
