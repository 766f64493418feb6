import { InputError, quote, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";

/** The most rows or columns that a board may have. */
export const MAX_SIDE = 200;

/** The moves of the blank: haut (up), bas (down), gauche (left), droite (right). */
export const MOVES = "hbgd";

/** The rows and columns of a board. */
export interface Shape {
  /** How many rows. */
  readonly rows: number;
  /** How many columns. */
  readonly cols: number;
}

/** Throws unless a board may have this shape. */
export function checkShape({ rows, cols }: Shape): void {
  wholeNumber(say("a board's number of rows", "le nombre de lignes d’un taquin"), rows, [
    2,
    MAX_SIDE,
  ]);
  wholeNumber(say("a board's number of columns", "le nombre de colonnes d’un taquin"), cols, [
    2,
    MAX_SIDE,
  ]);
}

/** The cell next to `cell` in the direction `MOVES[move]`, or -1. Cells count in reading order. */
export function neighbour({ rows, cols }: Shape, cell: number, move: number): number {
  if (move === 0) return cell >= cols ? cell - cols : -1;
  if (move === 1) return cell < (rows - 1) * cols ? cell + cols : -1;
  if (move === 2) return cell % cols > 0 ? cell - 1 : -1;
  return cell % cols < cols - 1 ? cell + 1 : -1;
}

/**
 * A taquin: every tile from 0 up, once each, where 0 is the blank. A board never changes.
 *
 * ```ts
 * import { Board } from "@dedale/dedale";
 *
 * const board = new Board([[1, 2, 3], [0, 4, 6], [7, 5, 8]]);
 * if (`${board.play("dbd")}` !== "1 2 3/4 5 6/7 8 0") throw new Error("not the goal");
 * ```
 */
export class Board implements Shape {
  /** How many rows. */
  readonly rows: number;
  /** How many columns. */
  readonly cols: number;
  /** The tiles in reading order. */
  readonly tiles: readonly number[];

  /** Copies `grid`. Throws an `InputError` whose line is the row at fault, from 1. */
  constructor(grid: readonly (readonly number[])[]) {
    checkRows(grid);
    this.rows = grid.length;
    this.cols = usualLength(grid);
    const odd = grid.findIndex((row) => row.length !== this.cols);
    if (odd >= 0) {
      throw new InputError(
        say(
          `this row has ${grid[odd].length} tiles and the others ${this.cols}: ` +
            "give every row the same length, with 0 for the blank",
          `cette ligne a ${
            grid[odd].length
          } jetons et les autres ${this.cols} : donnez-leur la même longueur, avec 0 pour la case vide`,
        ),
        odd + 1,
      );
    }
    checkShape(this);
    this.tiles = Object.freeze(grid.flatMap((row) => Array.from(row)));
    checkTiles(this);
  }

  /** A fresh copy of the tiles, row by row. */
  get grid(): number[][] {
    return inRows(this.tiles, this.cols);
  }

  /** The board after the blank has made `moves`. Throws an `InputError` at an impossible move. */
  play(moves: string): Board {
    const tiles = [...this.tiles];
    let blank = tiles.indexOf(0);
    for (let i = 0; i < moves.length; i++) {
      const move = MOVES.indexOf(moves[i]);
      const next = move < 0 ? -1 : neighbour(this, blank, move);
      if (next < 0) {
        const fault = move < 0
          ? say("is not h, b, g or d", "n’est ni h, ni b, ni g, ni d")
          : say("takes the blank off the board", "fait sortir la case vide du taquin");
        throw new InputError(
          say(
            `move ${i + 1}, ${quote(moves[i])}, ${fault}`,
            `le coup ${i + 1}, ${quote(moves[i])}, ${fault}`,
          ),
        );
      }
      tiles[blank] = tiles[next];
      tiles[blank = next] = 0;
    }
    return new Board(inRows(tiles, this.cols));
  }

  /** Whether `other` has the same tiles in the same places. */
  equals(other: Board): boolean {
    return `${this}` === `${other}`;
  }

  /** The board on one line, such as `1 2/3 0`. */
  toString(): string {
    return this.grid.map((row) => row.join(" ")).join("/");
  }
}

/** Cuts `tiles` into rows of `cols`. */
export function inRows(tiles: readonly number[], cols: number): number[][] {
  const length = Math.ceil(tiles.length / cols);
  return Array.from({ length }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

/** The length that most rows have; the greater one in a tie. */
export function usualLength(rows: readonly { length: number }[]): number {
  const groups = [...Map.groupBy(rows, (row) => row.length)];
  return groups.sort(([a, as], [b, bs]) => bs.length - as.length || b - a)[0]?.[0] ?? 0;
}

function checkRows(grid: readonly (readonly number[])[]): void {
  const isRow = (row: unknown): boolean => Array.isArray(row) || ArrayBuffer.isView(row);
  if (!Array.isArray(grid) || grid.findIndex((row) => !isRow(row)) >= 0) {
    throw new InputError(
      say(
        "a Board is made from rows of numbers, such as [[1, 2], [3, 0]]: for a text, use readBoard",
        "un Board se construit avec des lignes de nombres, comme [[1, 2], [3, 0]] : pour un texte, prenez readBoard",
      ),
    );
  }
}

function checkTiles({ tiles, cols }: Board): void {
  const seen = new Set<number>();
  tiles.forEach((tile, cell) => {
    const fits = Number.isInteger(tile) && tile >= 0 && tile < tiles.length;
    if (fits && !seen.has(tile)) return void seen.add(tile);
    const all = new Set(tiles);
    const missing = tiles.findIndex((_, wanted) => !all.has(wanted));
    const name = (tile: number): string =>
      tile === 0
        ? say("the blank (0)", "la case vide (0)")
        : say(`tile ${tile}`, `le jeton ${tile}`);
    const fault = fits
      ? say("appears twice", "figure deux fois")
      : say(`is not between 0 and ${tiles.length - 1}`, `n’est pas entre 0 et ${tiles.length - 1}`);
    const message = say(
      `${name(tile)} ${fault} and ${name(missing)} is missing`,
      `${name(tile)} ${fault}, et il manque ${name(missing)}`,
    );
    throw new InputError(message, Math.floor(cell / cols) + 1);
  });
}
