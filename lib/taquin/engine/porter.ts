/**
 * Fetches one tile. The blank walks out to it, then circles it again and again to draw it on: three
 * moves for a step that turns, five for one that goes straight (Parberry, 2015). There are many ways
 * of the same length, and the porter takes the cheapest, which nudges the other tiles homewards.
 *
 * The free cells must be a rectangle, less some at the ends of one side. The blank can then reach
 * any of them without turning back. Each step brings the tile nearer, so the fetching ends.
 *
 * @module
 */
import type { Site } from "./site.ts";

/** The moves that draw a tile one step on, and how many fewer it takes if the step turns. */
const STRAIGHT_STEP = 5;
const SAVED_BY_TURN = 2;

/** The most cells whose fares are worked out at once. A longer walk is made in legs. */
const MAX_SURVEY = 400;

/** How many cells surround a tile. */
const RING = 8;
/** Clockwise, and the other way. */
const SPINS = [1, RING - 1];

/** The moves to draw a tile `ahead` steps on the way that it has just gone, and `aside` across. */
function haulage(ahead: number, aside: number): number {
  const turns = Math.min(2 * aside, 2 * ahead + 1);
  return STRAIGHT_STEP * (ahead + aside) - SAVED_BY_TURN * turns;
}

/** Moves the blank and single tiles about the sites of one board. */
export class Porter {
  /** The steps from a cell to those round it, clockwise from above. Even ones share a side. */
  readonly #ring: number[];
  /** During a walk: the price of the cheapest way from each cell to its end. */
  readonly #fares: Float64Array;

  /** Makes a porter for `site` and its forks. */
  constructor({ stride, size }: Site) {
    this.#ring = [-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1];
    this.#fares = new Float64Array(size);
  }

  /** Takes the blank to `target`, by the cheapest of the shortest ways. */
  walk(site: Site, target: number): void {
    const rows = site.rowOf(target) - site.rowOf(site.blank);
    const cols = site.colOf(target) - site.colOf(site.blank);
    if (Math.abs(rows * cols) > MAX_SURVEY) {
      // Halfway is inside the rectangle, and so free.
      this.walk(site, site.blank + Math.trunc(rows / 2) * site.stride + Math.trunc(cols / 2));
      return this.walk(site, target);
    }
    const vertical = Math.sign(rows) * site.stride;
    const horizontal = Math.sign(cols);
    // From the target backwards, so that the fares of the two cells ahead are known.
    for (let row = 0; row <= Math.abs(rows); row++) {
      for (let col = 0; col <= Math.abs(cols); col++) {
        const cell = target - row * vertical - col * horizontal;
        let fare = cell === target ? 0 : Infinity;
        if (row > 0) fare = this.#fareBy(site, cell, vertical);
        if (col > 0) fare = Math.min(fare, this.#fareBy(site, cell, horizontal));
        this.#fares[cell] = site.isFree(cell) ? fare : Infinity;
      }
    }
    let rowsLeft = Math.abs(rows);
    while (site.blank !== target) {
      const { blank } = site;
      const isVertical = rowsLeft > 0 && this.#fareBy(site, blank, vertical) === this.#fares[blank];
      if (isVertical) rowsLeft--;
      site.slide(blank + (isVertical ? vertical : horizontal));
    }
  }

  /** Brings `tile` towards `target`, until it is on one of the cells `stops`. */
  fetch(site: Site, tile: number, target: number, stops: readonly number[]): void {
    if (stops.includes(site.cellOf(tile))) return;
    // The last move of this walk is the tile's first step, and leaves the blank beside it.
    this.walk(site, site.cellOf(tile));
    while (!stops.includes(site.cellOf(tile))) this.#draw(site, site.cellOf(tile), target);
  }

  #fareBy(site: Site, cell: number, step: number): number {
    return site.price(cell, cell + step) + this.#fares[cell + step];
  }

  /** Draws the tile on `cell`, which is beside the blank, one step nearer to `target`. */
  #draw(site: Site, cell: number, target: number): void {
    const ring = this.#ring;
    const rows = site.rowOf(target) - site.rowOf(cell);
    const cols = site.colOf(target) - site.colOf(cell);
    const start = ring.indexOf(site.blank - cell);
    let bestPrice = this.#priceOnwards(start, rows, cols);
    let bestSpin = 0;
    let bestEnd = start;
    for (const spin of SPINS) {
      let price = 0;
      let from = site.blank;
      for (let moves = 1; moves < RING; moves++) {
        // The long way round is only for when the short one is barred.
        if (moves > RING / 2 && bestPrice < Infinity) break;
        const end = (start + moves * spin) % RING;
        const to = cell + ring[end];
        if (!site.isFree(to)) break;
        price += site.price(from, to);
        from = to;
        const total = price + this.#priceOnwards(end, rows, cols);
        if (total >= bestPrice) continue;
        bestPrice = total;
        bestSpin = spin;
        bestEnd = end;
      }
    }
    if (bestPrice === Infinity) throw new Error("Cannot fetch a tile: the blank is walled in");
    let place = start;
    while (place !== bestEnd) {
      place = (place + bestSpin) % RING;
      site.slide(cell + ring[place]);
    }
    site.slide(cell);
  }

  /** The moves left once a tile steps to `place` on its ring; Infinity if that is no way on. */
  #priceOnwards(place: number, rows: number, cols: number): number {
    const step = this.#ring[place];
    if (place % 2 === 1) return Infinity;
    const isHorizontal = Math.abs(step) === 1;
    const ahead = Math.sign(step) * (isHorizontal ? cols : rows);
    if (ahead <= 0) return Infinity;
    return haulage(ahead - 1, Math.abs(isHorizontal ? rows : cols));
  }
}
