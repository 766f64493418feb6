/**
 * The cases that give an answer a position. The usual 3×3 is a part, and the other sizes another.
 *
 * @module
 */
import { gridText } from "../../../draw/text.ts";
import type { Text } from "../../../language.ts";
import type { Meter } from "../../../runner/meter.ts";
import { type Position, startPosition } from "../../../taquin/sheet/position.ts";
import { type Case, inPart } from "../../exercise.ts";
import { type Grid, isUsual, smallerGrids } from "./boards.ts";

const USUAL_PART: Text = ["3×3 grids", "les grilles 3×3"];
const OTHER_PART: Text = ["other sizes", "les autres tailles"];

/** A grid of this many cells is read at a glance. */
const MAX_UNSHRUNK = 16;

/** A case that calls `use` on a fresh position of `grid`. */
export function onGrid<Functions>(
  call: string,
  grid: Grid,
  use: (answer: Functions, position: Position, meter: Meter) => void,
): Case<Functions> {
  return {
    get given(): string {
      return `${call}\n${gridText(grid)}`;
    },
    run(answer, meter): void {
      const copy = grid.map((row) => row.slice());
      use(answer, startPosition(copy), meter);
    },
  };
}

/** `cases`, in the part for the size of `grid`. */
export function inPartOf<Functions>(grid: Grid, cases: Case<Functions>[]): Case<Functions>[] {
  return inPart(isUsual(grid) ? USUAL_PART : OTHER_PART, cases);
}

/** The cases of each grid, in their parts. One that fails is tried again on smaller grids. */
export function forGrids<Functions>(
  grids: readonly Grid[],
  casesOf: (grid: Grid) => Case<Functions>[],
): Case<Functions>[] {
  return grids.flatMap((grid) => {
    const cases = inPartOf(grid, casesOf(grid));
    if (grid.flat().length <= MAX_UNSHRUNK) return cases;
    const smaller = (): Case<Functions>[] => forGrids(smallerGrids(grid), casesOf);
    return cases.map((one) => Object.assign(one, { smaller }));
  });
}
