/**
 * Solves any solvable board the way a person does, a row or a column at a time, with no search to
 * speak of. An n×n board takes about 3n³ moves, and time in proportion.
 *
 * @module
 */
import { neighbour } from "../board.ts";
import type { Scramble } from "../scramble.ts";
import { movesThrough } from "./frame.ts";

/** A solution of `scramble`, which must be solvable. */
export function construct(scramble: Scramble): string {
  const { rows, cols, tiles, home } = scramble;
  // Aim at the goal with its blank pushed to the last cell, then push the blank back.
  const goal = tiles.map((_, cell) => cell);
  const wayBack: number[] = [];
  for (let cell = home, next; cell < goal.length - 1; cell = next) {
    next = cell % cols < cols - 1 ? cell + 1 : cell + cols;
    [goal[cell], goal[next]] = [goal[next], home];
    wayBack.unshift(cell);
  }

  const hands = new Hands(scramble, goal);
  for (let top = 0, left = 0; rows - top > 2 || cols - left > 2;) {
    const corner = top * cols + left;
    if (rows - top >= cols - left) hands.fillLine(corner, cols - left, [1, cols]), top++;
    else hands.fillLine(corner, rows - top, [cols, 1]), left++;
  }
  const last = goal.length - 1;
  const square = [last - cols - 1, last - cols, last - 1];
  hands.arrange([...square, last], square);
  hands.walk(last);
  for (const cell of wayBack) hands.slide(cell);
  return movesThrough(scramble, hands.trail);
}

/** A board being solved. Locked cells are not disturbed. */
class Hands {
  /** The cells that the blank has been through. */
  readonly trail: number[];
  readonly #scramble: Scramble;
  readonly #goal: Uint16Array;
  readonly #tiles: Uint16Array;
  readonly #cellOf: Uint16Array;
  readonly #locked: Uint8Array;
  /** The four neighbours of each cell; the cell itself where there is none. */
  readonly #around: Uint16Array;
  readonly #rowOf: Uint8Array;
  // For `#detour`: its queue, each cell's way towards the target, and which call last reached it.
  readonly #queue: Uint16Array;
  readonly #towards: Uint16Array;
  readonly #visit: Int32Array;
  #visits = 0;
  #blank: number;

  constructor(scramble: Scramble, goal: Uint16Array) {
    const { tiles, cols, home } = this.#scramble = scramble;
    this.#goal = goal;
    this.#tiles = tiles.slice();
    this.#cellOf = new Uint16Array(tiles.length);
    tiles.forEach((tile, cell) => this.#cellOf[tile] = cell);
    this.#locked = new Uint8Array(tiles.length);
    this.#around = new Uint16Array(4 * tiles.length).map((_, i) => {
      const next = neighbour(scramble, i >> 2, i & 3);
      return next < 0 ? i >> 2 : next;
    });
    this.#rowOf = Uint8Array.from(tiles, (_, cell) => cell / cols);
    this.#queue = new Uint16Array(tiles.length);
    this.#towards = new Uint16Array(tiles.length);
    this.#visit = new Int32Array(tiles.length);
    this.#blank = this.#cellOf[home];
    this.trail = [this.#blank];
  }

  /** Moves the blank to the next cell. A move that undoes the last one erases it. */
  slide(cell: number): void {
    this.#cellOf[this.#tiles[this.#blank] = this.#tiles[cell]] = this.#blank;
    this.#blank = cell;
    if (this.trail.at(-2) === cell) this.trail.pop();
    else this.trail.push(cell);
  }

  /** Takes the blank to `target`: straight towards it while it can, then round what is locked. */
  walk(target: number): void {
    while (this.#blank !== target) {
      const next = this.#stepTowards(this.#blank, target, target);
      if (next < 0) return this.#detour(target);
      this.slide(next);
    }
  }

  /** Puts the right tiles in `length` cells from `first` on, and locks them. */
  fillLine(first: number, length: number, [along, inwards]: [number, number]): void {
    const last = first + (length - 1) * along;
    for (let cell = first; cell < last; cell += along) {
      this.#bring(this.#goal[cell], cell, (at) => at === cell);
      this.#locked[cell] = 1;
    }
    // The last tile cannot get in without disturbing the one before: arrange the two together.
    const pair = [last - along, last];
    const window = [0, 1, 2].flatMap((depth) => pair.map((cell) => cell + depth * inwards));
    const tile = this.#goal[last];
    this.#bring(tile, last, (at) => window.includes(at));
    const at = this.#cellOf[tile];
    if (at !== last && !window.includes(this.#blank)) {
      this.#locked[at] = 1;
      this.walk(at === window[5] ? window[4] : window[5]);
      this.#locked[at] = 0;
    }
    this.arrange(window, pair);
    this.#locked[last] = 1;
  }

  /** Puts the right tiles in `cells` by a breadth-first search of the moves within `window`. */
  arrange(window: number[], cells: number[]): void {
    const start = { at: cells.map((cell) => this.#cellOf[this.#goal[cell]]), way: [this.#blank] };
    const queue = [start], seen = new Set<string>();
    for (const { at, way } of queue) {
      if (at.every((cell, i) => cell === cells[i])) {
        return way.slice(1).forEach((cell) => this.slide(cell));
      }
      const blank = way.at(-1)!;
      if (seen.has(`${at},${blank}`)) continue;
      seen.add(`${at},${blank}`);
      for (const next of window.filter((cell) => this.#distance(cell, blank) === 1)) {
        queue.push({ at: at.map((cell) => cell === next ? blank : cell), way: [...way, next] });
      }
    }
    throw new Error("Cannot construct a solution: the board is unsolvable");
  }

  #bring(tile: number, target: number, isThere: (cell: number) => boolean): void {
    for (let at = this.#cellOf[tile]; !isThere(at); at = this.#cellOf[tile]) {
      // Of two ways on, the one nearer the blank makes a zigzag: three moves a step, not five.
      const next = this.#stepTowards(at, target, this.#blank);
      this.#locked[at] = 1;
      this.walk(next);
      this.#locked[at] = 0;
      this.slide(at);
    }
  }

  /** The unlocked neighbour of `cell` that is closer to `target`, and nearest to `near`; or -1. */
  #stepTowards(cell: number, target: number, near: number): number {
    const distance = this.#distance(cell, target);
    let best = -1;
    for (let i = 4 * cell; i < 4 * cell + 4; i++) {
      const next = this.#around[i];
      if (this.#locked[next] || this.#distance(next, target) >= distance) continue;
      if (best < 0 || this.#distance(next, near) < this.#distance(best, near)) best = next;
    }
    return best;
  }

  #detour(target: number): void {
    const queue = this.#queue, visit = this.#visit, stamp = ++this.#visits;
    visit[queue[0] = target] = stamp;
    for (let head = 0, tail = 1; visit[this.#blank] !== stamp; head++) {
      if (head === tail) throw new Error("Cannot construct a solution: the blank is walled in");
      for (let i = 4 * queue[head]; i < 4 * queue[head] + 4; i++) {
        const next = this.#around[i];
        if (this.#locked[next] || visit[next] === stamp) continue;
        visit[queue[tail++] = next] = stamp;
        this.#towards[next] = queue[head];
      }
    }
    while (this.#blank !== target) this.slide(this.#towards[this.#blank]);
  }

  #distance(a: number, b: number): number {
    const rows = this.#rowOf[a] - this.#rowOf[b];
    return Math.abs(rows) + Math.abs(a - b - rows * this.#scramble.cols);
  }
}
