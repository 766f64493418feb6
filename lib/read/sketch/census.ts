/**
 * How often each character of a grid is used, and how often on its border.
 *
 * @module
 */
import { type Line, widthOf } from "../text.ts";

/** How many values `charCodeAt` may return. */
export const CHARACTER_CODES = 0x10000;

/** A character that stands up to this many times may be an end, or an item. */
const RARE = 2;

/** A material fills much of a grid with more than one cell in so many. */
const PLENTIFUL_ONE_IN = 10;

/** The characters of a grid, counted. */
export interface Census {
  /** In the order in which they are first met. */
  readonly counts: ReadonlyMap<string, number>;
  /** The characters of the outermost cells. */
  readonly border: string;
  /** How many cells there are. */
  readonly area: number;
}

/** Counts the characters of `rows`. */
export function censusOf(rows: readonly Line[], depth = 1): Census {
  const tally = new Uint32Array(CHARACTER_CODES);
  const met: string[] = [];
  for (const { text } of rows) countRow(text, tally, met);
  const width = widthOf(rows);
  // Where spaces are cells, so are those that were cut from the end of a row.
  for (const { text, cut = "" } of rows) {
    tally[" ".charCodeAt(0)] += Math.min(cut.length, width - text.length);
  }
  const counts = new Map(met.map((one) => [one, tally[one.charCodeAt(0)]]));
  return { counts, border: borderOf(rows, width, rows.length / depth), area: width * rows.length };
}

function countRow(text: string, tally: Uint32Array, met: string[]): void {
  for (let col = 0; col < text.length; col++) {
    const code = text.charCodeAt(col);
    if (tally[code] === 0) met.push(text[col]);
    tally[code]++;
  }
}

/** The characters of the outermost cells, on each level of `height` rows. */
export function borderOf(rows: readonly Line[], width: number, height: number): string {
  const pieces = rows.map(({ text }, row) => {
    const isEdge = row % height === 0 || row % height === height - 1;
    if (isEdge) return text.padEnd(width);
    const first = text[0] ?? " ";
    const last = text[width - 1] ?? " ";
    return first + last;
  });
  return pieces.join("");
}

/** How many cells hold one of `characters`. */
export function countOf({ counts }: Census, characters: string): number {
  return characters.split("").reduce((sum, one) => sum + (counts.get(one) ?? 0), 0);
}

/** Whether `characters` stand too often to be the ends of the maze. */
export function isRepeated(census: Census, characters: string): boolean {
  return countOf(census, characters) > RARE;
}

/** Whether `characters` fill much of the grid, as walls and floor do. */
export function fillsMuch(census: Census, characters: string): boolean {
  return countOf(census, characters) > census.area / PLENTIFUL_ONE_IN;
}

/** How many cells of the border hold one of `characters`. */
export function countOnBorder({ border }: Census, characters: string): number {
  let count = 0;
  for (const one of border) {
    if (characters.includes(one)) count++;
  }
  return count;
}

/** The part of the border, from 0 to 1, that `characters` fill. */
export function borderShare(census: Census, characters: string): number {
  return countOnBorder(census, characters) / census.border.length;
}

/** Those of `characters` that the grid uses. */
export function usedOf({ counts }: Census, characters: string): string {
  return [...characters].filter((one) => counts.has(one)).join("");
}
