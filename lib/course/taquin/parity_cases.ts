/**
 * The cases of `isSolvable`. A wrong answer is named if it agrees with a known wrong rule on every
 * grid.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import { isSolvable } from "../../taquin/sheet/parity.ts";
import { contrast, expectValue, experiment, leaving } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { goalGrid, onGrid, SHAPES, shuffledGrids, unseenGrids } from "./boards.ts";

type Grid = number[][];

function inversions(tiles: number[]): number {
  return tiles.flatMap((first, i) => tiles.slice(i).filter((later) => later < first)).length;
}

/** The rule of the statement, with each of its parts open to a mistake. */
function rule(grid: Grid, { withBlank = false, row = "below", side = "width" }): boolean {
  const tiles = grid.flat().filter((tile) => withBlank || tile !== 0);
  const above = grid.findIndex((line) => line.includes(0));
  const rows = { below: grid.length - 1 - above, above, none: 0 }[row]!;
  const counted = { width: grid[0].length, height: grid.length, always: 0 }[side]!;
  return (inversions(tiles) + (counted % 2 === 0 ? rows : 0)) % 2 === 0;
}

const WRONG_RULES: readonly (readonly [string, (grid: Grid) => boolean, Text])[] = [
  ["blank-row-ignored", (grid) => rule(grid, { row: "none" }), [
    "The inversions alone decide for an odd width, but this one is even. What does a vertical move do to them here, and in which row must the blank end?",
    "Les inversions suffisent en largeur impaire, mais celle-ci est paire. Que leur fait ici un coup vertical, et sur quelle ligne la case vide doit-elle finir ?",
  ]],
  ["blank-row-from-top", (grid) => rule(grid, { row: "above" }), [
    "The blank's row is counted from the top. What matters is how far it is from the row where it must end.",
    "La ligne de la case vide est comptée depuis le haut. Ce qui compte est sa distance à la ligne où elle doit finir.",
  ]],
  ["blank-row-always", (grid) => rule(grid, { side: "always" }), [
    "The blank's row is counted whatever the width. With an odd width, a vertical move keeps the parity.",
    "La ligne de la case vide est comptée quelle que soit la largeur. En largeur impaire, un coup vertical conserve la parité.",
  ]],
  ["square-only", (grid) => rule(grid, { side: "height" }), [
    "The number of rows is used for the width, which is `grid[0].length`.",
    "Le nombre de lignes est pris pour la largeur, qui vaut `grid[0].length`.",
  ]],
  ...["below", "above", "none"].map((row) =>
    ["blank-counted", (grid: Grid) => rule(grid, { withBlank: true, row }), [
      "The blank is counted among the inversions. Leave the 0 out.",
      "La case vide est comptée dans les inversions. Laissez le 0 de côté.",
    ]] as const
  ),
];

/** The grid with its tiles 1 and 2 exchanged: it is solvable exactly when `grid` is not. */
function twin(grid: Grid): Grid {
  const exchanged = new Map([[1, 2], [2, 1]]);
  return grid.map((row) => row.map((tile) => exchanged.get(tile) ?? tile));
}

export function parityCases(seed?: string): Case<{ isSolvable: typeof isSolvable }>[] {
  const grids = SHAPES.flatMap((shape) => [goalGrid(shape), ...shuffledGrids(shape, 20)]);
  const drawn = unseenGrids(seed).flatMap((grid) => [grid, twin(grid)]);
  return [...grids, ...drawn].map((grid) =>
    onGrid("isSolvable(grid)", grid, (answer) => {
      const expected = isSolvable(grid);
      const got = leaving("grid", grid, (copy) => answer.isSolvable(copy));
      if (got !== !expected) return expectValue(got, expected);
      const answers = grids.map((other) =>
        experiment(() => answer.isSolvable(structuredClone(other)))
      );
      const known = WRONG_RULES.find(([, wrong]) =>
        grids.every((other, i) => wrong(other) === answers[i])
      );
      if (!known) return expectValue(got, expected);
      throw new Mistake(known[0], known[2], contrast(`${expected}`, `${got}`));
    })
  );
}
