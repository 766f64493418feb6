/**
 * A search's own copy of a table of prices, laid out for the processor's cache.
 *
 * One byte says all about a cell: at first that it is unseen, and its price; later which side
 * reached it, and in which direction. The table is cut into upright strips of eight columns, stored
 * one after the other, so that a line of cache holds a square of cells rather than a piece of a
 * row: this is tiling, as for matrices. Walls pad every side, so that no step leaves the grid.
 *
 * It stays beside `PaddedGrid` for its speed: with the same bytes stored row by row, the search
 * takes 1.1 times as long on 2000×2000 digits, and 1.3 times on 4000×4000.
 *
 * @module
 */
import { DOWN, LEFT, UP } from "../../directions.ts";
import type { Cell, Maze } from "../../maze.ts";
import { wordsOf } from "../words.ts";

/** The position of the bit that is set in a free cell until it is reached: the highest. */
export const UNSEEN_SHIFT = 7;
/** Set in a cell that was reached from the start. */
export const FORWARD = 64;
/** Set in a cell that was reached from the goal. */
export const BACKWARD = 32;
/** The bits that hold the price of an unseen cell. */
export const PRICE_MASK = 31;
/** How many columns a strip has. */
export const STRIP_WIDTH = 8;

/** Cells are copied four at a time, as the bytes of a word. */
const WORD = 4;
const LITTLE_ENDIAN = true;
/** The lowest bit of each byte, which is set in the code of a free cell. */
const LOWEST_BITS = 0x01010101;
/** `PRICE_MASK` in each byte. */
const FOUR_PRICE_MASKS = PRICE_MASK * LOWEST_BITS;

// V8 folds these two copies into the copying loop, but would read an export at every use.
const LOCAL_STRIP_WIDTH = STRIP_WIDTH;
const LOCAL_UNSEEN_SHIFT = UNSEEN_SHIFT;

/** The maze's arrays and the grid's own, to be read a word at a time. */
interface Views {
  readonly codes: DataView;
  readonly prices: DataView;
  readonly states: DataView;
}

/** The grid of a flat maze whose prices are bytes. A cell is an offset in `state`. */
export class TiledGrid {
  readonly maze: Maze;
  readonly state: Uint8Array;
  /** Whether some price is too high for `state`, so that {@link priceAt} must be asked. */
  readonly hasHighPrices: boolean;
  readonly #stripSize: number;

  constructor(maze: Maze) {
    this.maze = maze;
    // The padding is a row above and below, and a whole strip on the left and on the right.
    this.#stripSize = (maze.height + 2) * STRIP_WIDTH;
    const strips = Math.ceil(maze.width / STRIP_WIDTH) + 2;
    this.state = new Uint8Array(strips * this.#stripSize);
    const views = {
      codes: wordsOf(maze.cells),
      prices: wordsOf(maze.prices as Uint8Array),
      states: wordsOf(this.state),
    };
    let priceBits = 0;
    for (let row = 0; row < maze.height; row++) {
      priceBits |= this.#copyWholeStrips(row, views);
      priceBits |= this.#copyLastColumns(row);
    }
    this.hasHighPrices = (priceBits & ~FOUR_PRICE_MASKS) !== 0;
  }

  /** The number that a cell of the maze has in this grid. */
  locate([row, col]: Cell): number {
    const strip = Math.floor(col / STRIP_WIDTH) + 1;
    return strip * this.#stripSize + (row + 1) * STRIP_WIDTH + (col % STRIP_WIDTH);
  }

  /** The cell one step up, down, left or right. */
  neighbour(cell: number, direction: number): number {
    if (direction === UP) return cell - STRIP_WIDTH;
    if (direction === DOWN) return cell + STRIP_WIDTH;
    const col = cell % STRIP_WIDTH;
    const toNextStrip = this.#stripSize - STRIP_WIDTH + 1;
    if (direction === LEFT) return col === 0 ? cell - toNextStrip : cell - 1;
    return col === STRIP_WIDTH - 1 ? cell + toNextStrip : cell + 1;
  }

  /** The price of a cell, from the maze itself. */
  priceAt(cell: number): number {
    const strip = Math.floor(cell / this.#stripSize);
    const row = Math.floor((cell - strip * this.#stripSize) / STRIP_WIDTH) - 1;
    const col = (strip - 1) * STRIP_WIDTH + (cell % STRIP_WIDTH);
    return this.maze.prices![row * this.maze.width + col];
  }

  /**
   * Copies the part of a row that fills whole strips, which are two words wide. Returns the bits
   * that are set in any word of its prices.
   */
  #copyWholeStrips(row: number, { codes, prices, states }: Views): number {
    const { width } = this.maze;
    const end = (row + 1) * width - (width % STRIP_WIDTH);
    const stripSize = this.#stripSize;
    let cell = stripSize + (row + 1) * STRIP_WIDTH;
    let priceBits = 0;
    for (let index = row * width; index < end; index += LOCAL_STRIP_WIDTH) {
      const leftPrices = prices.getInt32(index, LITTLE_ENDIAN);
      const rightPrices = prices.getInt32(index + WORD, LITTLE_ENDIAN);
      const leftCodes = codes.getInt32(index, LITTLE_ENDIAN);
      const rightCodes = codes.getInt32(index + WORD, LITTLE_ENDIAN);
      states.setInt32(cell, statesOf(leftCodes, leftPrices), LITTLE_ENDIAN);
      states.setInt32(cell + WORD, statesOf(rightCodes, rightPrices), LITTLE_ENDIAN);
      priceBits |= leftPrices | rightPrices;
      cell += stripSize;
    }
    return priceBits;
  }

  /** The same, for the columns that do not fill a strip. */
  #copyLastColumns(row: number): number {
    const { width, cells, prices } = this.maze;
    let priceBits = 0;
    for (let col = width - (width % STRIP_WIDTH); col < width; col++) {
      const index = row * width + col;
      this.state[this.locate([row, col])] = statesOf(cells[index], prices![index]);
      priceBits |= prices![index];
    }
    return priceBits;
  }
}

/** The first state of up to four cells, a byte each. */
function statesOf(codes: number, prices: number): number {
  const freeBits = codes & LOWEST_BITS;
  return (freeBits << LOCAL_UNSEEN_SHIFT) | (prices & FOUR_PRICE_MASKS);
}
