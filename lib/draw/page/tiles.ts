/**
 * Slides the tiles of a drawn board, and replays a solution on them.
 *
 * @module
 */
import { cellBeside, compass, opposite } from "./directions.ts";
import type { Element } from "./dom.ts";
import type { Sliding } from "./slide.ts";
import type { Film } from "./view.ts";

/** A drawn board. */
export interface TilesData extends Sliding {
  /** The side of a cell, and the margin around them all, in pixels. */
  readonly side: number;
  readonly margin: number;
  /** The letters of up, down, left and right. */
  readonly letters: string;
}

/** The tiles of the first drawing of a player. */
export interface Tiles {
  readonly tiles: number[];
  slide(direction: number): boolean;
  draw(): void;
}

/** The top left corner of a cell, in pixels. */
export function cornerOf({ cols, side }: Pick<TilesData, "cols" | "side">, cell: number): number[] {
  return [(cell % cols) * side, Math.floor(cell / cols) * side];
}

/** Takes hold of the tiles of a drawn board. */
export function holdTiles(root: Element, data: TilesData): Tiles {
  const { cols, side, goal } = data;
  const tiles = [...data.tiles];
  const pieces = new Map<number, Element>();
  for (const piece of root.querySelector("figure").querySelectorAll("[data-tile]")) {
    pieces.set(Number(piece.dataset.tile), piece);
  }
  // The cursor is never seen. It lies on the blank, which is thus kept in view.
  const layer = root.querySelector("g:has(> [data-tile])");
  layer.insertAdjacentHTML("beforeend", '<path data-cursor="" fill="none"/>');
  const cursor = layer.querySelector("[data-cursor]");
  const drawn = [...tiles];
  let blank = tiles.indexOf(0);
  const besideBlank = (way: number): number => cellBeside(blank, way, cols, tiles.length);
  return {
    tiles,
    slide(direction): boolean {
      const next = besideBlank(direction);
      if (next < 0) return false;
      tiles[blank] = tiles[next];
      tiles[next] = 0;
      blank = next;
      return true;
    },
    draw(): void {
      cursor.setAttribute("d", `M${cornerOf(data, blank)}l${side} ${side}`);
      const movable = Object.values(compass()).map((way) => tiles[besideBlank(way)]);
      for (const [tile, piece] of pieces) piece.classList.toggle("movable", movable.includes(tile));
      tiles.forEach((tile, cell) => {
        const piece = drawn[cell] === tile ? undefined : pieces.get(tile);
        drawn[cell] = tile;
        if (!piece) return;
        const [x, y] = cornerOf(data, cell);
        piece.style.transform = `translate(${x}px,${y}px)`;
        piece.querySelector("rect").setAttribute("class", goal[cell] === tile ? "marked" : "tile");
      });
    },
  };
}

/** The latest moves, in letters. */
export function trail(moves: readonly number[], letters: string): string {
  const SHOWN = 24;
  const latest = moves.slice(-SHOWN).map((move) => letters[move]).join("");
  return moves.length > SHOWN ? `…${latest}` : latest;
}

/** Replays moves, given as digits. */
export function tilesFilm(root: Element, data: TilesData & { moves: string }): Film {
  const board = holdTiles(root, data);
  const played: number[] = [];
  return {
    show(step): string {
      while (played.length > step) board.slide(opposite(played.pop()!));
      while (played.length < step) {
        const move = Number(data.moves[played.length]);
        board.slide(move);
        played.push(move);
      }
      board.draw();
      return step === 0 ? "" : `· ${trail(played, data.letters)}`;
    },
  };
}
