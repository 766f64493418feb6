/**
 * Fills one side of the unsolved rectangle. Its tiles are fetched in order, and locked. The last
 * cannot get in without disturbing the one before, so the two are brought near and a small
 * breadth-first search puts them in together. That needs two free lines behind the one being
 * filled.
 *
 * @module
 */
import { stepsOf } from "../../moves.ts";
import type { TileMover } from "./tile_mover.ts";
import type { WorkBoard } from "./work_board.ts";

/** A side of the unsolved rectangle, and the end to start from. */
export interface Line {
  readonly first: number;
  readonly length: number;
  /** The step from a cell of the line to the next. */
  readonly along: number;
  /** The step from the line into the rectangle. */
  readonly inwards: number;
}

/** The size of a block of cells: along a line, and from the line inwards. */
interface Block {
  readonly width: number;
  readonly depth: number;
}

/** The last two tiles and the blank are brought into the one, and then move within the other. */
const NEAR_BLOCK: Block = { width: 2, depth: 3 };
const SEARCHED_BLOCK: Block = { width: 3, depth: 4 };

/** Puts the right tiles in `line`, and locks them. */
export function fillLine(board: WorkBoard, mover: TileMover, line: Line): void {
  const last = line.first + (line.length - 1) * line.along;
  const lastButOne = last - line.along;
  // A tile is named after its home, so `cell` is both the tile to fetch and where it goes.
  for (let cell = line.first; cell !== lastButOne; cell += line.along) {
    mover.fetch(board, cell, cell, [cell]);
    board.lock(cell);
  }
  const pair = [lastButOne, last];
  if (pair.some((tile) => board.cellOf(tile) !== tile)) {
    // The first of the pair waits in the corner, from where it will lead the other in.
    mover.fetch(board, lastButOne, last, [last]);
    board.lock(last);
    const behind = last + line.inwards;
    const near = corner(line, NEAR_BLOCK);
    if (!near.includes(board.blank)) mover.walk(board, behind);
    mover.fetch(board, last, behind, near);
    board.unlock(last);
    arrange(board, pair, corner(line, SEARCHED_BLOCK));
  }
  for (const cell of pair) board.lock(cell);
}

/** The cells of a block in the corner where `line` ends. */
function corner(line: Line, { width, depth }: Block): number[] {
  const cells: number[] = [];
  for (let place = line.length - width; place < line.length; place++) {
    for (let layer = 0; layer < depth; layer++) {
      cells.push(line.first + place * line.along + layer * line.inwards);
    }
  }
  return cells;
}

/** A position of the search: the cells of the blank and of the tiles that matter. */
interface Position {
  readonly blank: number;
  readonly cells: readonly number[];
  /** The position one move earlier. */
  readonly previous?: Position;
}

/** Takes `tiles` home in the fewest moves within `window`, which must hold them and the blank. */
export function arrange(
  board: WorkBoard,
  tiles: readonly number[],
  window: readonly number[],
): void {
  const steps = stepsOf(board.stride);
  const start = { blank: board.blank, cells: tiles.map((tile) => board.cellOf(tile)) };
  const queue: Position[] = [start];
  const seen = new Set<number>();
  for (const position of queue) {
    const { blank, cells } = position;
    if (cells.every((cell, i) => cell === tiles[i])) return replay(board, position);
    // A number whose digits, in base `window.length`, are the blank and the places of the tiles.
    const key = cells.reduce((sum, cell) => sum * window.length + window.indexOf(cell), blank);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const step of steps) {
      const next = blank + step;
      if (next === position.previous?.blank) continue;
      if (!window.includes(next) || !board.isFree(next)) continue;
      const moved = cells.map((cell) => cell === next ? blank : cell);
      queue.push({ blank: next, cells: moved, previous: position });
    }
  }
  throw new Error("Cannot construct a solution: the board is unsolvable");
}

/** Makes the moves that led to `position`. */
function replay(board: WorkBoard, position: Position): void {
  if (position.previous === undefined) return;
  replay(board, position.previous);
  board.slide(position.blank);
}
