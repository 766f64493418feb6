import { InputError, quote, wholeNumber } from "../errors.ts";
import { groupBy } from "../group_by.ts";
import { say } from "../language.ts";

/** The most rows or columns that a board may have. */
export const MAX_SIDE = 200;

/** The moves of the blank: haut (up), bas (down), gauche (left), droite (right). */
export const MOVES = "hbgd";
// Their indices in `MOVES`.
const UP = 0;
const DOWN = 1;
const LEFT = 2;

/** The rows and columns of a board. */
export interface Shape {
  /** How many rows. */
  readonly rows: number;
  /** How many columns. */
  readonly cols: number;
}

/** Throws unless a board may have this shape. */
export function checkShape({ rows, cols }: Shape): void {
  const rowsName = say("a board's number of rows", "le nombre de lignes d’un taquin");
  const colsName = say("a board's number of columns", "le nombre de colonnes d’un taquin");
  wholeNumber(rowsName, rows, [2, MAX_SIDE]);
  wholeNumber(colsName, cols, [2, MAX_SIDE]);
}

/** The cell next to `cell` in the direction `MOVES[move]`, or -1. Cells count in reading order. */
export function neighbour({ rows, cols }: Shape, cell: number, move: number): number {
  if (move === UP) return cell >= cols ? cell - cols : -1;
  if (move === DOWN) return cell < (rows - 1) * cols ? cell + cols : -1;
  if (move === LEFT) return cell % cols > 0 ? cell - 1 : -1;
  return cell % cols < cols - 1 ? cell + 1 : -1;
}

/**
 * A taquin: every tile from 0 up, once each, where 0 is the blank. A board never changes.
 *
 * For n cells and m moves:
 *
 * | Method            | Time     | Memory |
 * | ----------------- | -------- | ------ |
 * | new Board(grid)   | O(n)     | O(n)   |
 * | rows, cols, tiles | O(1)     | O(1)   |
 * | grid              | O(n)     | O(n)   |
 * | play(moves)       | O(n + m) | O(n)   |
 * | equals(other)     | O(n)     | O(n)   |
 * | toString()        | O(n)     | O(n)   |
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
    checkLengths(grid, this.cols);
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
      if (move < 0) {
        throw badMove(moves, i, say("is not h, b, g or d", "n’est ni h, ni b, ni g, ni d"));
      }
      const next = neighbour(this, blank, move);
      if (next < 0) {
        const fault = say("takes the blank off the board", "fait sortir la case vide du taquin");
        throw badMove(moves, i, fault);
      }
      tiles[blank] = tiles[next];
      tiles[next] = 0;
      blank = next;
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

/** Throws unless `board` is one: code that is not type-checked may pass its text, or a clone. */
export function checkBoard(board: Board): void {
  const hasTiles = Array.isArray(board?.tiles);
  if (board instanceof Board) return;
  const advice = hasTiles
    ? say(
      "a clone has lost its methods, so pass revive(clone)",
      "un clone a perdu ses méthodes, passez donc revive(clone)",
    )
    : say(
      "pass readBoard(text), or new Board(rows)",
      "passez readBoard(texte), ou new Board(lignes)",
    );
  throw new InputError(
    say(`this is not a Board: ${advice}`, `ceci n’est pas un Board : ${advice}`),
  );
}

/** Cuts `tiles` into rows of `cols`. */
export function inRows(tiles: readonly number[], cols: number): number[][] {
  const length = Math.ceil(tiles.length / cols);
  return Array.from({ length }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

/** The length that most rows have; the greater one in a tie. */
export function usualLength(rows: readonly { length: number }[]): number {
  let usual = 0;
  let most = 0;
  for (const [length, group] of groupBy(rows, (row) => row.length)) {
    const isBetter = group.length === most ? length > usual : group.length > most;
    if (!isBetter) continue;
    usual = length;
    most = group.length;
  }
  return usual;
}

function badMove(moves: string, index: number, fault: string): InputError {
  const which = `${index + 1}, ${quote(moves[index])}`;
  return new InputError(say(`move ${which}, ${fault}`, `le coup ${which}, ${fault}`));
}

function checkRows(grid: readonly (readonly number[])[]): void {
  const isRow = (row: unknown): boolean => Array.isArray(row) || ArrayBuffer.isView(row);
  // `every` alone would skip the holes of a sparse array.
  if (!Array.isArray(grid) || !Array.from(grid).every(isRow)) {
    throw new InputError(
      say(
        "a Board is made from rows of numbers, such as [[1, 2], [3, 0]]: for a text, use readBoard",
        "un Board se construit avec des lignes de nombres, comme [[1, 2], [3, 0]] : pour un texte, prenez readBoard",
      ),
    );
  }
}

function checkLengths(grid: readonly (readonly number[])[], cols: number): void {
  const wrongRow = grid.findIndex((row) => row.length !== cols);
  if (wrongRow < 0) return;
  const { length } = grid[wrongRow];
  const message = say(
    `this row has ${length} tiles and the others ${cols}: ` +
      "give every row the same length, with 0 for the blank",
    `cette ligne a ${length} jetons et les autres ${cols} : ` +
      "donnez-leur la même longueur, avec 0 pour la case vide",
  );
  throw new InputError(message, wrongRow + 1);
}

function checkTiles(board: Board): void {
  const last = board.tiles.length - 1;
  const seen = new Set<number>();
  for (const [cell, tile] of board.tiles.entries()) {
    if (!Number.isInteger(tile) || tile < 0 || tile > last) {
      throw badTile(
        board,
        cell,
        say(`is not between 0 and ${last}`, `n’est pas entre 0 et ${last}`),
      );
    }
    if (seen.has(tile)) throw badTile(board, cell, say("appears twice", "figure deux fois"));
    seen.add(tile);
  }
}

/** The error for the tile on `cell`, which also names a tile that the board lacks. */
function badTile({ tiles, cols }: Board, cell: number, fault: string): InputError {
  const present = new Set(tiles);
  const wrong = tileName(tiles[cell]);
  const missing = tileName(tiles.findIndex((_, tile) => !present.has(tile)));
  const message = say(
    `${wrong} ${fault} and ${missing} is missing`,
    `${wrong} ${fault}, et il manque ${missing}`,
  );
  return new InputError(message, Math.floor(cell / cols) + 1);
}

function tileName(tile: number): string {
  if (tile === 0) return say("the blank (0)", "la case vide (0)");
  return say(`tile ${tile}`, `le jeton ${tile}`);
}
