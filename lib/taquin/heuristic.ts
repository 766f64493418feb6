import type { Problem } from "./problem.ts";

/** Tiles in reading order, named as in a {@link Problem}. */
type Tiles = Uint16Array;

/** A tile that steps out of its line and back makes two moves more than its distance. */
const MOVES_PER_DETOUR = 2;

/**
 * A number of moves that no solution can beat: the Manhattan distance, plus linear conflicts
 * (Hansson, Mayer and Yung, 1992). A move changes it by exactly one.
 *
 * Each tile must travel its distance in rows and columns. And tiles in their own row cannot pass
 * one another: all but an increasing sequence of them must step out and back, two moves each.
 * Columns likewise. Counting the pairs in conflict instead would overestimate `3 2 1`.
 */
export class Heuristic {
  readonly #rows: number;
  readonly #cols: number;
  readonly #blank: number;
  readonly #rowOf: Uint8Array;
  readonly #colOf: Uint8Array;
  /** `ends[k]` is the smallest tile that ends an increasing sequence of k + 1 tiles. */
  readonly #ends: Uint16Array;

  constructor({ rows, cols, tiles, home }: Problem) {
    this.#rows = rows;
    this.#cols = cols;
    this.#blank = home;
    this.#rowOf = Uint8Array.from(tiles, (_, cell) => Math.floor(cell / cols));
    this.#colOf = Uint8Array.from(tiles, (_, cell) => cell % cols);
    this.#ends = new Uint16Array(Math.max(rows, cols));
  }

  /** The estimate for a whole board. It is 0 at the goal alone. */
  estimate(tiles: Tiles): number {
    let total = 0;
    tiles.forEach((tile, cell) => {
      if (tile !== this.#blank) total += this.#distance(tile, cell);
    });
    for (let row = 0; row < this.#rows; row++) total += this.#detours(tiles, row, true);
    for (let col = 0; col < this.#cols; col++) total += this.#detours(tiles, col, false);
    return total;
  }

  /** Slides the tile at `from` into the blank at `to`, and returns the change in the estimate. */
  slide(tiles: Tiles, from: number, to: number): number {
    const tile = tiles[from];
    // Conflicts change only in the tile's own row or column, as the tile enters or leaves it.
    // A vertical move changes rows, and a horizontal one columns.
    const isRow = this.#colOf[from] === this.#colOf[to];
    const lineOf = isRow ? this.#rowOf : this.#colOf;
    const line = lineOf[tile];
    const crosses = line === lineOf[from] || line === lineOf[to];
    const before = crosses ? this.#detours(tiles, line, isRow) : 0;
    tiles[to] = tile;
    tiles[from] = this.#blank;
    const after = crosses ? this.#detours(tiles, line, isRow) : 0;
    const travel = Math.abs(line - lineOf[to]) - Math.abs(line - lineOf[from]);
    return travel + after - before;
  }

  #distance(a: number, b: number): number {
    return Math.abs(this.#rowOf[a] - this.#rowOf[b]) + Math.abs(this.#colOf[a] - this.#colOf[b]);
  }

  /** The extra moves that the conflicts within one row or column force. */
  #detours(tiles: Tiles, line: number, isRow: boolean): number {
    const lineOf = isRow ? this.#rowOf : this.#colOf;
    const step = isRow ? 1 : this.#cols;
    const first = isRow ? line * this.#cols : line;
    const end = isRow ? first + this.#cols : tiles.length;
    const ends = this.#ends;
    // How many tiles belong in this line, and the longest increasing sequence of them.
    let residents = 0;
    let longest = 0;
    for (let cell = first; cell < end; cell += step) {
      const tile = tiles[cell];
      if (lineOf[tile] !== line || tile === this.#blank) continue;
      // The tile goes after the longest sequence that ends with a smaller one.
      let k = longest;
      while (k > 0 && ends[k - 1] > tile) k--;
      ends[k] = tile;
      if (k === longest) longest++;
      residents++;
    }
    return MOVES_PER_DETOUR * (residents - longest);
  }
}
