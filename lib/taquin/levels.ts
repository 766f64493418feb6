/**
 * The boards at each distance from a goal, by breadth-first search. A board is held as a text with
 * a character a tile, which a `Set` can compare.
 *
 * @module
 */
import { Board, inRows, MOVES, neighbour, type Shape } from "./board.ts";

const BLANK = "\0";
/** Boards of up to this many cells are few enough to be searched to the end. */
const SMALL_BOARD = 10;
/** For larger boards, the search stops at a level that holds this many tiles. */
const MAX_LEVEL_TILES = 400_000;

/** A board as a text. */
export function packed(board: Board): string {
  return String.fromCharCode(...board.tiles);
}

/** The board that {@link packed} made a text of. */
export function unpacked(text: string, { cols }: Shape): Board {
  const tiles = Array.from(text, (tile) => tile.charCodeAt(0));
  return new Board(inRows(tiles, cols));
}

/** The packed boards that are one move from this one. */
export function oneMoveFrom(text: string, shape: Shape): string[] {
  const blank = text.indexOf(BLANK);
  const boards: string[] = [];
  for (let move = 0; move < MOVES.length; move++) {
    const cell = neighbour(shape, blank, move);
    if (cell >= 0) boards.push(swapped(text, Math.min(cell, blank), Math.max(cell, blank)));
  }
  return boards;
}

/** The text with the characters at `low` and `high` exchanged. */
function swapped(text: string, low: number, high: number): string {
  const between = text.slice(low + 1, high);
  return text.slice(0, low) + text[high] + between + text[low] + text.slice(high + 1);
}

/** All the packed boards at one distance from the goal. */
export interface Level {
  readonly distance: number;
  readonly boards: string[];
}

/** The level at `distance`, or the last one if none is that far. Nothing if they grow too large. */
export function levelAt(goal: Board, distance: number): Level | undefined {
  const cells = goal.tiles.length;
  let previous = new Set<string>();
  let level = new Set([packed(goal)]);
  for (let reached = 0; reached < distance; reached++) {
    if (cells > SMALL_BOARD && level.size * cells > MAX_LEVEL_TILES) return undefined;
    // A move changes the parity of the distance, so it leads to the level before or the one after.
    const following = new Set<string>();
    for (const board of level) {
      for (const next of oneMoveFrom(board, goal)) {
        if (!previous.has(next)) following.add(next);
      }
    }
    if (following.size === 0) return { distance: reached, boards: [...level] };
    previous = level;
    level = following;
  }
  return { distance, boards: [...level] };
}
