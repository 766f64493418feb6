/**
 * The cells of a sheet, gathered in a rectangle and written as CSV.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";

/** The most cells in the rectangle that a sheet uses. */
export const MAX_CELLS = 1_100_000;
/** The most characters in all its cells. */
const MAX_CHARACTERS = 4_000_000;

/** Where a cell is, counted from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

/** The columns of a sheet, from A to XFD, and its rows. */
export const LAST_COLUMN = 16_384;
export const LAST_ROW = 1_048_576;

/** A place as one number, which takes less room than an object. */
export function keyOf({ row, column }: Place): number {
  return (row - 1) * LAST_COLUMN + column - 1;
}

/** The place that has this key. */
export function placeOf(key: number): Place {
  return { row: Math.floor(key / LAST_COLUMN) + 1, column: key % LAST_COLUMN + 1 };
}

/** The cells of a sheet that hold something, and the rectangle around them. */
export class Grid {
  readonly #keys: number[] = [];
  readonly #texts: string[] = [];
  #characters = 0;
  #top = Infinity;
  #left = Infinity;
  #height = 0;
  #width = 0;
  #bottom = 0;
  #right = 0;

  /** How many cells hold something. */
  get size(): number {
    return this.#keys.length;
  }

  /** Fills a cell. Throws as soon as the rectangle or the text is past its limit. */
  add(place: Place, text: string): void {
    this.#top = Math.min(this.#top, place.row);
    this.#bottom = Math.max(this.#bottom, place.row);
    this.#left = Math.min(this.#left, place.column);
    this.#right = Math.max(this.#right, place.column);
    this.#height = this.#bottom - this.#top + 1;
    this.#width = this.#right - this.#left + 1;
    this.#characters += text.length;
    const cells = Math.max(this.#height * this.#width, this.size + 1);
    if (cells > MAX_CELLS || this.#characters > MAX_CHARACTERS) throw sheetTooLarge();
    this.#keys.push(keyOf(place));
    this.#texts.push(text);
  }

  /** The rectangle as CSV, with its empty cells and rows. */
  toCsv(): string {
    const fields = new Array<string>(this.#height * this.#width).fill("");
    this.#keys.forEach((key, i) => {
      const { row, column } = placeOf(key);
      fields[(row - this.#top) * this.#width + column - this.#left] = this.#texts[i];
    });
    const lines: string[] = [];
    for (let at = 0; at < fields.length; at += this.#width) {
      const row = fields.slice(at, at + this.#width);
      // One column holds whole lines of text, pasted in the sheet: no comma has to be told apart.
      lines.push(this.#width === 1 ? row[0] : row.map(quoted).join(","));
    }
    return `${lines.join("\n")}\n`;
  }
}

function quoted(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The error for a sheet that is past the limits. */
export function sheetTooLarge(): InputError {
  const characters = MAX_CHARACTERS / 1e6;
  return new InputError(
    say(
      `this sheet is past the limit of ${MAX_CELLS} cells or ${characters} million ` +
        "characters: clear what lies far from the puzzle, or save it as CSV",
      `cette feuille dépasse la limite de ${MAX_CELLS} cases ou ${characters} millions ` +
        "de caractères : effacez ce qui est loin de la grille, ou enregistrez-la en CSV",
    ),
  );
}
