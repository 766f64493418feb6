/**
 * Fetches one tile. The blank walks out to it, then circles it again and again to pull it on: three
 * moves for a step that turns, five for one that goes straight (Parberry, 2015). There are many
 * routes of the same length; it takes the cheapest, which brings the other tiles closer to home.
 *
 * Invariant: the free cells must be a rectangle, less some at the ends of one side. The blank can
 * then reach any of them without turning back. Each step brings the tile nearer, so the fetching
 * ends.
 *
 * @module
 */
import type { WorkBoard } from "./work_board.ts";

/** The moves that pull a tile one step on, and how many fewer it takes if the step turns. */
const STRAIGHT_STEP = 5;
const SAVED_BY_TURN = 2;

/** The most cells whose costs are worked out at once. A longer walk is made in legs. */
const MAX_WALK_CELLS = 400;

/** How many cells surround a tile. */
const RING = 8;
/** What a move adds to a place on the ring, modulo `RING`: clockwise, and the other way. */
const SPINS = [1, RING - 1];

/** The moves to pull a tile `ahead` steps on the way that it has just gone, and `aside` across. */
function movesToPull(ahead: number, aside: number): number {
  const turns = Math.min(2 * aside, 2 * ahead + 1);
  return STRAIGHT_STEP * (ahead + aside) - SAVED_BY_TURN * turns;
}

/** Moves the blank and single tiles about a work board and its forks. */
export class TileMover {
  /** The steps from a cell to those around it, clockwise from above. Even ones share a side. */
  readonly #ring: number[];
  /** During a walk: the cost of the cheapest way from each cell to its end. */
  readonly #costsToGo: Float64Array;

  /** Makes a mover for `board` and its forks. */
  constructor({ stride, size }: WorkBoard) {
    this.#ring = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];
    this.#costsToGo = new Float64Array(size);
  }

  /** Takes the blank to `target`, by the cheapest of the shortest ways. */
  walk(board: WorkBoard, target: number): void {
    const rows = board.rowOf(target) - board.rowOf(board.blank);
    const cols = board.colOf(target) - board.colOf(board.blank);
    if (Math.abs(rows * cols) > MAX_WALK_CELLS) {
      // Halfway is inside the rectangle, and so free.
      const halfway = board.blank + Math.trunc(rows / 2) * board.stride + Math.trunc(cols / 2);
      this.walk(board, halfway);
      this.walk(board, target);
      return;
    }
    this.#fillCosts(board, target, rows, cols);
    const vertical = Math.sign(rows) * board.stride;
    const horizontal = Math.sign(cols);
    let rowsLeft = Math.abs(rows);
    while (board.blank !== target) {
      const { blank } = board;
      const cheapest = this.#costsToGo[blank];
      const isVertical = rowsLeft > 0 && this.#costBy(board, blank, vertical) === cheapest;
      if (isVertical) rowsLeft--;
      board.slide(blank + (isVertical ? vertical : horizontal));
    }
  }

  /** Brings `tile` towards `target`, until it is on one of the cells `stops`. */
  fetch(board: WorkBoard, tile: number, target: number, stops: readonly number[]): void {
    if (stops.includes(board.cellOf(tile))) return;
    // The last move of this walk is the tile's first step, and leaves the blank beside it.
    this.walk(board, board.cellOf(tile));
    while (!stops.includes(board.cellOf(tile))) this.#pull(board, board.cellOf(tile), target);
  }

  /** Works out the costs to `target`, from each cell of a walk of so many `rows` and `cols`. */
  #fillCosts(board: WorkBoard, target: number, rows: number, cols: number): void {
    const vertical = Math.sign(rows) * board.stride;
    const horizontal = Math.sign(cols);
    // From the target backwards, so that the costs of the two cells ahead are known.
    for (let row = 0; row <= Math.abs(rows); row++) {
      for (let col = 0; col <= Math.abs(cols); col++) {
        const cell = target - row * vertical - col * horizontal;
        let cost = cell === target ? 0 : Infinity;
        if (row > 0) cost = this.#costBy(board, cell, vertical);
        if (col > 0) cost = Math.min(cost, this.#costBy(board, cell, horizontal));
        this.#costsToGo[cell] = board.isFree(cell) ? cost : Infinity;
      }
    }
  }

  /** The cost of the rest of a walk from `cell`, if it begins with `step`. */
  #costBy(board: WorkBoard, cell: number, step: number): number {
    return board.cost(cell, cell + step) + this.#costsToGo[cell + step];
  }

  /** Pulls the tile on `cell`, which is beside the blank, one step nearer to `target`. */
  #pull(board: WorkBoard, cell: number, target: number): void {
    const ring = this.#ring;
    const rows = board.rowOf(target) - board.rowOf(cell);
    const cols = board.colOf(target) - board.colOf(cell);
    const start = ring.indexOf(board.blank - cell);
    let bestCost = this.#costOnwards(start, rows, cols);
    let bestSpin = 0;
    let bestEnd = start;
    for (const spin of SPINS) {
      let cost = 0;
      let from = board.blank;
      for (let moves = 1; moves < RING; moves++) {
        // The long way round is only for when the short one is blocked.
        if (moves > RING / 2 && bestCost < Infinity) break;
        const end = (start + moves * spin) % RING;
        const to = cell + ring[end];
        if (!board.isFree(to)) break;
        cost += board.cost(from, to);
        from = to;
        const total = cost + this.#costOnwards(end, rows, cols);
        if (total >= bestCost) continue;
        bestCost = total;
        bestSpin = spin;
        bestEnd = end;
      }
    }
    if (bestCost === Infinity) throw new Error("Cannot fetch a tile: the blank is walled in");
    let place = start;
    while (place !== bestEnd) {
      place = (place + bestSpin) % RING;
      board.slide(cell + ring[place]);
    }
    board.slide(cell);
  }

  /** The moves left once a tile steps to `place` on its ring; Infinity if that is no way on. */
  #costOnwards(place: number, rows: number, cols: number): number {
    const step = this.#ring[place];
    const isDiagonal = place % 2 === 1;
    if (isDiagonal) return Infinity;
    const isHorizontal = Math.abs(step) === 1;
    const ahead = Math.sign(step) * (isHorizontal ? cols : rows);
    if (ahead <= 0) return Infinity;
    return movesToPull(ahead - 1, Math.abs(isHorizontal ? rows : cols));
  }
}
