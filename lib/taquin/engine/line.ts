/**
 * Fills one side of the unsolved rectangle. Its tiles are fetched in order, and locked. The last
 * cannot get in without disturbing the one before, so the two are brought near and a small
 * breadth-first search puts them in together. That needs two free lines behind the one being filled.
 *
 * @module
 */
import type { Porter } from "./porter.ts";
import type { Site } from "./site.ts";

/** A side of the unsolved rectangle, and the end to start from. */
export interface Line {
  readonly first: number;
  readonly length: number;
  /** The step from a cell of the line to the next. */
  readonly along: number;
  /** The step from the line into the rectangle. */
  readonly inwards: number;
}

/** Puts the right tiles in `line`, and locks them. */
export function fillLine(site: Site, porter: Porter, line: Line): void {
  const last = line.first + (line.length - 1) * line.along;
  const pair = [last - line.along, last];
  for (let cell = line.first; cell !== pair[0]; cell += line.along) {
    porter.fetch(site, cell, cell, [cell]);
    site.lock(cell);
  }
  if (pair.some((cell) => site.cellOf(cell) !== cell)) {
    // The first of the pair waits in the corner, from where it will lead the other in.
    const behind = last + line.inwards;
    const near = corner(line, { width: 2, depth: 3 });
    porter.fetch(site, pair[0], last, [last]);
    site.lock(last);
    if (!near.includes(site.blank)) porter.walk(site, behind);
    porter.fetch(site, last, behind, near);
    site.unlock(last);
    arrange(site, pair, corner(line, { width: 3, depth: 4 }));
  }
  for (const cell of pair) site.lock(cell);
}

/** The cells of a block in the corner where `line` ends. */
function corner(line: Line, { width, depth }: { width: number; depth: number }): number[] {
  const cells: number[] = [];
  for (let place = line.length - width; place < line.length; place++) {
    for (let layer = 0; layer < depth; layer++) {
      cells.push(line.first + place * line.along + layer * line.inwards);
    }
  }
  return cells;
}

/** A position of the search: where the blank is, where the tiles that matter are, and whence. */
interface Position {
  readonly blank: number;
  readonly cells: readonly number[];
  readonly previous?: Position;
}

/** Takes `tiles` home in the fewest moves within `window`, which must hold them and the blank. */
export function arrange(site: Site, tiles: readonly number[], window: readonly number[]): void {
  const steps = [-site.stride, site.stride, -1, 1];
  const queue: Position[] = [{ blank: site.blank, cells: tiles.map((tile) => site.cellOf(tile)) }];
  const seen = new Set<number>();
  for (const position of queue) {
    const { blank, cells } = position;
    if (cells.every((cell, i) => cell === tiles[i])) return replay(site, position);
    const key = cells.reduce((sum, cell) => sum * window.length + window.indexOf(cell), blank);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const step of steps) {
      const next = blank + step;
      if (next === position.previous?.blank) continue;
      if (!window.includes(next) || !site.isFree(next)) continue;
      const moved = cells.map((cell) => cell === next ? blank : cell);
      queue.push({ blank: next, cells: moved, previous: position });
    }
  }
  throw new Error("Cannot construct a solution: the board is unsolvable");
}

function replay(site: Site, position: Position): void {
  if (position.previous === undefined) return;
  replay(site, position.previous);
  site.slide(position.blank);
}
