/**
 * A search's own copy of a table of prices, laid out for the processor's cache.
 *
 * One byte says all about a cell: at first that it is unreached, and its price; later who reached
 * it, and which way. The table is cut into upright strips of eight columns, stored one after the
 * other, so that a line of cache holds a square of cells rather than a piece of a row: this is
 * tiling, as for matrices. Walls pad every side, so that no step leaves the field.
 *
 * @module
 */
import type { Cell, Maze } from "../maze.ts";
import { wordsOf } from "./bits.ts";

/** The position of the bit that is set in a free cell until a flood reaches it: the highest. */
export const UNREACHED_BIT = 7;
/** Set in a cell that the flood from the start has reached. */
export const FORWARD = 64;
/** Set in a cell that the flood from the goal has reached. */
export const BACKWARD = 32;
/** The bits that hold the price of an unreached cell. */
export const PRICE_BITS = 31;
/** How many columns a strip has. */
export const STRIP = 8;

// V8 folds these into the copying loop, whereas it reads an exported constant at every use.
/** Cells are copied four at a time, as the bytes of a word: a strip is two words wide. */
const WORD = 4;
const TWO_WORDS = 2 * WORD;
const EACH_BYTE = 0x01010101;
const UNREACHED = UNREACHED_BIT;
const FOUR_PRICES = PRICE_BITS * EACH_BYTE;

/** The field of a flat maze whose prices are bytes. A place is an index into `state`. */
export class PricedField {
  readonly maze: Maze;
  readonly state: Uint8Array;
  /** Whether some price is too high for `state`, so that {@link priceAt} must be asked. */
  readonly hasHighPrices: boolean;
  readonly #stripSize: number;

  constructor(maze: Maze) {
    this.maze = maze;
    this.#stripSize = (maze.height + 2) * STRIP;
    this.state = new Uint8Array((Math.ceil(maze.width / STRIP) + 2) * this.#stripSize);
    const cells = wordsOf(maze.cells);
    const prices = wordsOf(maze.prices as Uint8Array);
    const words = wordsOf(this.state);
    let priceBits = 0;
    for (let row = 0; row < maze.height; row++) {
      priceBits |= this.#copyWholeStrips(row, { cells, prices, words });
      priceBits |= this.#copyLastColumns(row);
    }
    this.hasHighPrices = (priceBits & ~FOUR_PRICES) !== 0;
  }

  place([row, col]: Cell): number {
    return (Math.floor(col / STRIP) + 1) * this.#stripSize + (row + 1) * STRIP + col % STRIP;
  }

  /** The place one step up, down, left or right: directions 0 to 3. */
  neighbour(place: number, direction: number): number {
    const col = place % STRIP;
    const leap = this.#stripSize - STRIP;
    if (direction === 0) return place - STRIP;
    if (direction === 1) return place + STRIP;
    if (direction === 2) return col === 0 ? place - 1 - leap : place - 1;
    return col === STRIP - 1 ? place + 1 + leap : place + 1;
  }

  /** The price of a place, from the maze itself. */
  priceAt(place: number): number {
    const strip = Math.floor(place / this.#stripSize);
    const row = Math.floor((place - strip * this.#stripSize) / STRIP) - 1;
    const col = (strip - 1) * STRIP + place % STRIP;
    return this.maze.prices![row * this.maze.width + col];
  }

  /** Returns the bits that are set in any word of the prices that it copies. */
  #copyWholeStrips(
    row: number,
    { cells, prices, words }: Record<"cells" | "prices" | "words", DataView>,
  ): number {
    const { width } = this.maze;
    const end = (row + 1) * width - width % STRIP;
    const stripSize = this.#stripSize;
    let place = stripSize + (row + 1) * STRIP;
    let priceBits = 0;
    for (let index = row * width; index < end; index += TWO_WORDS) {
      const first = prices.getInt32(index, true);
      const second = prices.getInt32(index + WORD, true);
      words.setInt32(place, merge(cells.getInt32(index, true), first), true);
      words.setInt32(place + WORD, merge(cells.getInt32(index + WORD, true), second), true);
      priceBits |= first | second;
      place += stripSize;
    }
    return priceBits;
  }

  /** The same, for the columns that do not fill a strip. */
  #copyLastColumns(row: number): number {
    const { width, cells, prices } = this.maze;
    let priceBits = 0;
    for (let col = width - width % STRIP; col < width; col++) {
      const index = row * width + col;
      this.state[this.place([row, col])] = merge(cells[index], prices![index]);
      priceBits |= prices![index];
    }
    return priceBits;
  }
}

/** The state of up to four cells, a byte each. A free cell's code is odd. */
function merge(codes: number, prices: number): number {
  return (codes & EACH_BYTE) << UNREACHED | prices & FOUR_PRICES;
}
