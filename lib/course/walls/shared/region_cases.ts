/**
 * What the cases of the builders share: the regions, and running a builder in one of them.
 *
 * @module
 */
import { closedMaze } from "../../../maze/rooms.ts";
import type { Region } from "../../../maze/sheet/build.ts";
import { type Random, SeededRandom } from "../../../random.ts";
import type { Meter } from "../../../runner/meter.ts";
import { leavingUnchanged, shown, unlessRunaway } from "../../evidence.ts";
import { BadArgument, type Case, type Mistake } from "../../exercise.ts";
import { drawSeed, pick, unseen } from "../../unseen.ts";
import { changedOutside, type DoorReasons, expectPerfect } from "./perfect.ts";
import { WatchedMaze } from "../../maze/shared/watched.ts";

/** What a builder is given. */
export interface BuilderInput {
  readonly maze: WatchedMaze;
  readonly region: Region;
  readonly random: Random;
  readonly meter: Meter;
}

/** An exercise whose answer builds in a region. */
interface Building<Functions> {
  readonly name: string;
  /** The sizes of its regions, in rooms. */
  readonly sizes: readonly (readonly number[])[];
  readonly reasons: DoorReasons;
  build(answer: Functions, input: BuilderInput): void;
  /** Why it does not end, if this exercise has a reason of its own. */
  endless?(input: BuilderInput): Mistake | undefined;
}

/** Where a region starts: off-centre both ways, then in the corner. */
const CORNERS = [[1, 3], [3, 1], [1, 1]];
const UNSEEN_CORNERS = [[3, 3], [1, 5], [5, 3]];
const UNSEEN_SIDES = [2, 3, 4, 5];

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

/** A region's size in rooms, its first cell, and the seed of the builder's draws. */
interface Plot {
  readonly size: readonly number[];
  readonly corner: readonly number[];
  readonly seed: string;
}

function regionCase<Functions>(building: Building<Functions>, plot: Plot): Case<Functions> {
  const [rows, cols] = plot.size;
  const [top, left] = plot.corner;
  // A square maze with rooms to spare, so that a builder which strays or transposes stays in it.
  const margin = Math.max(1, (top - 1) / 2, (left - 1) / 2);
  const side = Math.max(rows, cols) + margin;
  const before = closedMaze({ rows: side, cols: side });
  const region = { top, left, bottom: top + 2 * (rows - 1), right: left + 2 * (cols - 1) };
  return {
    given: `${building.name}, region = ${shown(region)}`,
    run(answer, meter): void {
      const maze = new WatchedMaze(before, meter);
      const input = { maze, region, meter, random: checkedRandom(plot.seed) };
      const build = (copy: Region): void => building.build(answer, { ...input, region: copy });
      unlessRunaway(
        () => leavingUnchanged("region", region, build),
        () => building.endless?.(input) ?? changedOutside(before, maze, region),
      );
      expectPerfect(before, maze, region, building.reasons);
    },
  };
}

/** A case for each size in each corner; then, with a seed, some that it draws. */
export function regionCases<Functions>(
  seed: string | undefined,
  building: Building<Functions>,
): Case<Functions>[] {
  const usual = building.sizes.flatMap((size) =>
    CORNERS.map((corner, index) => ({ size, corner, seed: `${index} ${size.join(" ")}` }))
  );
  const drawn = unseen(seed, UNSEEN_CORNERS, (corner, random) => ({
    size: [pick(UNSEEN_SIDES, random), pick(UNSEEN_SIDES, random)],
    corner,
    seed: `${drawSeed(random)}`,
  }));
  return [...usual, ...drawn].map((plot) => regionCase(building, plot));
}
