/**
 * A case that gives an answer a position, and the mistakes that the shape of its grid reveals.
 *
 * @module
 */
import { gridText } from "../../../draw/text.ts";
import type { Meter } from "../../../runner/meter.ts";
import { type Position, startPosition } from "../../../taquin/sheet/position.ts";
import type { Node } from "../../../typescript/tree.ts";
import { type Case, Mistake } from "../../exercise.ts";
import type { Grid } from "./boards.ts";

const SHEET_SIDE = 3;
/** The side of the sheet's 3×3 grid, its last tile, and its number of cells. */
const SHEET_NUMBERS = ["3", "8", "9"];
/** The end of its goal in a string, such as `"1,2,3,4,5,6,7,8,0"`. */
const SHEET_GOAL = /7\D*8\D*0/;
/** `<`, `>=`, `===`, `!==` and their like. */
const COMPARISON = /^[<>=!]/;

/** Whether a literal in the code can only be the sheet's 3×3, written in. */
function isFixedSize(node: Node): boolean {
  if (node.is("String")) return SHEET_GOAL.test(node.word);
  if (!node.is("Number")) return false;
  if (node.word !== "2") return SHEET_NUMBERS.includes(node.word);
  // A 2 has other uses. As a bound or an index, it is the last row or column.
  const parent = node.parent!;
  return parent.is("Binary") ? COMPARISON.test(parent.word) : parent.is("Index");
}

/** The likely mistake of code that is right on the earlier shapes, and wrong on that of `grid`. */
function shapeMistake(grid: Grid, code: Node): Mistake | undefined {
  const rows = grid.length;
  const cols = grid[0].length;
  if (rows !== cols) {
    return new Mistake("square-only", [
      `Right on every square grid, but this one has ${rows} rows and ${cols} columns: one count is used for the other. There are \`grid.length\` rows and \`grid[0].length\` columns.`,
      `Juste sur toutes les grilles carrées, mais celle-ci a ${rows} lignes et ${cols} colonnes : un nombre est pris pour l’autre. Il y a \`grid.length\` lignes et \`grid[0].length\` colonnes.`,
    ]);
  }
  if (rows === SHEET_SIDE) return undefined;
  const literal = code.code().find(isFixedSize);
  if (literal === undefined) return undefined;
  return new Mistake("fixed-size", [
    `Right on 3×3 grids, but this one is ${rows}×${cols}, and the size is written into the code. Read it from the grid.`,
    `Juste sur les grilles 3×3, mais celle-ci est ${rows}×${cols}, et la taille est écrite dans le code. Lisez-la dans la grille.`,
  ]).at(literal);
}

/** A case that calls `use` on a fresh position of `grid`. */
export function onGrid<Functions>(
  call: string,
  grid: Grid,
  use: (answer: Functions, position: Position, meter: Meter) => void,
): Case<Functions> {
  return {
    given: `${call}\n${gridText(grid)}`,
    run: (answer, meter) => use(answer, startPosition(structuredClone(grid)), meter),
  };
}

/** {@link onGrid} or {@link onShapedGrid}. */
export type OnGrid = typeof onShapedGrid;

/** As {@link onGrid}, for cases that come shape after shape, in the order of `SHAPES`. */
export function onShapedGrid<Functions>(
  call: string,
  grid: Grid,
  use: (answer: Functions, position: Position) => void,
): Case<Functions> {
  return { ...onGrid(call, grid, use), meaning: (code) => shapeMistake(grid, code) };
}
