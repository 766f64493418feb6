/**
 * The wrong ideas that several exercises share: about the size of a grid, and about its directions.
 *
 * @module
 */
import { MOVES } from "../../../taquin/board.ts";
import type { Misconception } from "../../exercise.ts";
import { type Grid, isSquare, isUsual } from "./boards.ts";

/** Makes a program that is right on the grids that pass a test, and gives nothing on the others. */
type RightOnlyOn<Functions> = (isKnown: (grid: Grid) => boolean) => Functions;

/** Taking every grid to be square, or to be 3×3. */
export function sizeMistakes<Functions>(
  rightOnlyOn: RightOnlyOn<Functions>,
): Misconception<Functions>[] {
  return [{
    diagnosis: "square-only",
    explanation: [
      "Your code is right on square grids, but not on this one. Is the number of rows used where the number of columns is needed, or the reverse? There are `grid.length` rows and `grid[0].length` columns.",
      "Votre code est juste sur les grilles carrées, mais pas sur celle-ci. Le nombre de lignes sert-il là où il faut le nombre de colonnes, ou l’inverse ? Il y a `grid.length` lignes et `grid[0].length` colonnes.",
    ],
    programs: [rightOnlyOn(isSquare)],
    isBroad: true,
  }, {
    diagnosis: "fixed-size",
    explanation: [
      "Your code is right on 3×3 grids, but not on this one. Look for what is only true of a 3×3, such as a 2, a 3 or a 9 written in the code. There are `grid.length` rows and `grid[0].length` columns.",
      "Votre code est juste sur les grilles 3×3, mais pas sur celle-ci. Cherchez ce qui n’est vrai que d’une 3×3, comme un 2, un 3 ou un 9 écrit dans le code. Il y a `grid.length` lignes et `grid[0].length` colonnes.",
    ],
    programs: [rightOnlyOn(isUsual)],
    isBroad: true,
  }];
}

/** Taking rows for columns, as `programs` do. */
export function rowsForColumns<Functions>(programs: Functions[]): Misconception<Functions> {
  return {
    diagnosis: "rows-and-columns-swapped",
    explanation: [
      "Rows and columns are swapped. The row comes first, in `grid[row][col]` and in `blank`. Going up or down changes the row; going left or right changes the column.",
      "Les lignes et les colonnes sont inversées. La ligne vient d’abord, dans `grid[ligne][colonne]` comme dans `blank`. Monter ou descendre change la ligne ; aller à gauche ou à droite change la colonne.",
    ],
    programs,
  };
}

/** Makes a program for which the moves up, down, left and right have these four letters. */
type WithLetters<Functions> = (letters: string) => Functions;

/** Giving the moves other letters than h, b, g and d. */
export function letterMistakes<Functions>(
  withLetters: WithLetters<Functions>,
): Misconception<Functions>[] {
  return [{
    diagnosis: "english-letters",
    explanation: [
      "The letters are French: h is up (haut), b is down (bas), g is left (gauche), and d is right (droite), not down.",
      "Les lettres sont h (haut), b (bas), g (gauche) et d (droite, et non « down »).",
    ],
    programs: ["udlr", "hdgb", "hdgr"].map(withLetters),
  }, {
    diagnosis: "opposite-moves",
    explanation: [
      "Some moves go the opposite way. The letter says where the blank goes, not the tile. Row 0 is at the top, and column 0 is on the left.",
      "Des coups vont dans le sens opposé. La lettre dit où va la case vide, et non le jeton. La ligne 0 est en haut, et la colonne 0 à gauche.",
    ],
    programs: ["bhdg", "bhgd", "hbdg"].map(withLetters),
  }, rowsForColumns(["gdhb", "gdbh"].map(withLetters))];
}

/** The letter that `move` has among `letters`. */
export function letterOf(move: string, letters: string): string {
  return letters[MOVES.indexOf(move)];
}
