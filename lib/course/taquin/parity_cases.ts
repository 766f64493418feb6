/**
 * The cases of `isSolvable`. A wrong answer is named if it agrees with a known wrong rule on every
 * grid.
 *
 * @module
 */
import { isSolvable } from "../../taquin/sheet/parity.ts";
import { contrast, expectValue, experiment, leavingUnchanged } from "../evidence.ts";
import { type Case, Mistake, type Reason } from "../exercise.ts";
import { goalGrid, type Grid, SHAPES, shuffledGrids, unseenGrids } from "./shared/boards.ts";
import { onGrid } from "./shared/grid_case.ts";

type Answer = { isSolvable: typeof isSolvable };

function isEven(number: number): boolean {
  return number % 2 === 0;
}

/** How many pairs of tiles have the larger one first. */
function inversions(tiles: number[]): number {
  let count = 0;
  for (const [i, tile] of tiles.entries()) {
    count += tiles.slice(i + 1).filter((later) => later < tile).length;
  }
  return count;
}

/** How a rule departs from that of the statement. */
interface Variant {
  /** Whether the blank is counted among the inversions. */
  readonly withBlank?: boolean;
  /** Which rows are added to them: those below the blank, those above it, or none. */
  readonly rows?: "below" | "above" | "none";
  /** When these rows are added. */
  readonly when?: "even-width" | "even-height" | "always";
}

/** The rule of the statement, with each of its parts open to a mistake. */
function rule(grid: Grid, variant: Variant): boolean {
  const { withBlank = false, rows = "below", when = "even-width" } = variant;
  const tiles = grid.flat().filter((tile) => withBlank || tile !== 0);
  const above = grid.findIndex((row) => row.includes(0));
  const rowCounts = { below: grid.length - 1 - above, above, none: 0 };
  const conditions = {
    "even-width": isEven(grid[0].length),
    "even-height": isEven(grid.length),
    "always": true,
  };
  const added = conditions[when] ? rowCounts[rows] : 0;
  return isEven(inversions(tiles) + added);
}

const BLANK_COUNTED: Reason = ["blank-counted", [
  "The blank is counted among the inversions. Leave the 0 out.",
  "La case vide est comptée dans les inversions. Laissez le 0 de côté.",
]];

const WRONG_RULES: readonly { variant: Variant; reason: Reason }[] = [
  {
    variant: { rows: "none" },
    reason: ["blank-row-ignored", [
      "The inversions alone decide for an odd width, but this one is even. What does a vertical move do to them here, and in which row must the blank end?",
      "Les inversions suffisent en largeur impaire, mais celle-ci est paire. Que leur fait ici un coup vertical, et sur quelle ligne la case vide doit-elle finir ?",
    ]],
  },
  {
    variant: { rows: "above" },
    reason: ["blank-row-from-top", [
      "The blank's row is counted from the top. What matters is how far it is from the row where it must end.",
      "La ligne de la case vide est comptée depuis le haut. Ce qui compte est sa distance à la ligne où elle doit finir.",
    ]],
  },
  {
    variant: { when: "always" },
    reason: ["blank-row-always", [
      "The blank's row is counted whatever the width. With an odd width, a vertical move keeps the parity.",
      "La ligne de la case vide est comptée quelle que soit la largeur. En largeur impaire, un coup vertical conserve la parité.",
    ]],
  },
  {
    variant: { when: "even-height" },
    reason: ["square-only", [
      "The number of rows is used for the width, which is `grid[0].length`.",
      "Le nombre de lignes est pris pour la largeur, qui vaut `grid[0].length`.",
    ]],
  },
  { variant: { withBlank: true, rows: "below" }, reason: BLANK_COUNTED },
  { variant: { withBlank: true, rows: "above" }, reason: BLANK_COUNTED },
  { variant: { withBlank: true, rows: "none" }, reason: BLANK_COUNTED },
];

/** The wrong rule with which an answer agrees on all of `grids`, if there is one. */
function wrongRule(answer: Answer, grids: readonly Grid[]): Reason | undefined {
  const results = grids.map((grid) => experiment(() => answer.isSolvable(structuredClone(grid))));
  const agreesWith = (variant: Variant): boolean =>
    grids.every((grid, i) => rule(grid, variant) === results[i]);
  return WRONG_RULES.find(({ variant }) => agreesWith(variant))?.reason;
}

/** The grid with its tiles 1 and 2 exchanged: it is solvable exactly when `grid` is not. */
function twin(grid: Grid): Grid {
  const exchanged = new Map([[1, 2], [2, 1]]);
  return grid.map((row) => row.map((tile) => exchanged.get(tile) ?? tile));
}

/** Enough that the blank is in every cell of the largest shape, and that the wrong rules differ. */
const GRIDS_PER_SHAPE = 20;

function gridsOf(shape: readonly number[]): Grid[] {
  return [goalGrid(shape), ...shuffledGrids(shape, GRIDS_PER_SHAPE)];
}

export function parityCases(seed?: string): Case<Answer>[] {
  const usual = SHAPES.flatMap(gridsOf);
  const drawn = unseenGrids(seed).flatMap((grid) => [grid, twin(grid)]);
  return [...usual, ...drawn].map((grid) =>
    onGrid("isSolvable(grid)", grid, (answer) => {
      const expected = isSolvable(grid);
      const got = leavingUnchanged("grid", grid, (copy) => answer.isSolvable(copy));
      const isOpposite = got === !expected;
      const reason = isOpposite ? wrongRule(answer, usual) : undefined;
      if (reason) throw new Mistake(...reason, contrast(`${expected}`, `${got}`));
      expectValue(got, expected);
    })
  );
}
