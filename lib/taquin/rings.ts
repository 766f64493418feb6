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
/** For larger boards, the search stops at a ring that holds this many tiles. */
const MAX_RING_TILES = 400_000;

/** A board as a text. */
export function packed(board: Board): string {
  return String.fromCharCode(...board.tiles);
}

/** The board that {@link packed} made a text of. */
export function unpacked(text: string, { cols }: Shape): Board {
  return new Board(inRows(Array.from(text, (tile) => tile.charCodeAt(0)), cols));
}

/** The packed boards that are one move from this one. */
export function oneMoveFrom(text: string, shape: Shape): string[] {
  const blank = text.indexOf(BLANK);
  const boards: string[] = [];
  for (let move = 0; move < MOVES.length; move++) {
    const cell = neighbour(shape, blank, move);
    if (cell < 0) continue;
    const low = Math.min(cell, blank);
    const high = Math.max(cell, blank);
    const between = text.slice(low + 1, high);
    boards.push(text.slice(0, low) + text[high] + between + text[low] + text.slice(high + 1));
  }
  return boards;
}

/** All the packed boards at one distance from the goal. */
export interface Ring {
  readonly distance: number;
  readonly boards: string[];
}

/** The ring at `distance`, or the last one if none is that far. Nothing if they grow too large. */
export function ringAt(goal: Board, distance: number): Ring | undefined {
  const cells = goal.tiles.length;
  let inner = new Set<string>();
  let ring = new Set([packed(goal)]);
  for (let reached = 0; reached < distance; reached++) {
    if (cells > SMALL_BOARD && ring.size * cells > MAX_RING_TILES) return undefined;
    // A move changes the parity of the distance, so it leads to the ring inside or the one outside.
    const outer = new Set<string>();
    for (const board of ring) {
      for (const next of oneMoveFrom(board, goal)) if (!inner.has(next)) outer.add(next);
    }
    if (outer.size === 0) return { distance: reached, boards: [...ring] };
    inner = ring;
    ring = outer;
  }
  return { distance, boards: [...ring] };
}
