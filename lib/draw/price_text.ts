/**
 * Prices in plain text.
 *
 * @module
 */
import { say } from "../language.ts";
import { MARKS, type Maze, PATH, WALL } from "../maze/maze.ts";

/** A price is written with at most this many significant digits, unless it is whole. */
const DIGITS = 3;

/** A price, rounded, in the current language. */
export function priceText(price: number): string {
  const rounded = Number.isInteger(price) ? price : Number(price.toPrecision(DIGITS));
  return `${rounded}`.replace(".", say(".", ","));
}

/** The rows of a flat maze, aligned: `#` for a wall, `O` for the path, and the price elsewhere. */
export function priceTable({ cells, prices, width, height }: Maze): string {
  const texts = Array.from(cells, (code, index) => {
    const mark = MARKS[code];
    return mark === WALL || mark === PATH ? mark : priceText(prices![index]);
  });
  // The path hides some prices: they count too, so that the columns stay put while it grows.
  const column = longest(Array.from(prices!, priceText));
  const gap = column > 1 ? " " : "";
  const rowAt = (row: number): string =>
    texts.slice(row * width, (row + 1) * width).map((text) => text.padStart(column)).join(gap);
  return Array.from({ length: height }, (_, row) => rowAt(row)).join("\n");
}

/** The length of the longest text, and at least 1. */
export function longest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 1);
}
