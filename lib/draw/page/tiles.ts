import type { Element, Film, Game } from "./dom.ts";
import { slideHome, type Sliding, stepFrom } from "./slide.ts";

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

/** Takes hold of the tiles of a drawn board. */
export function holdTiles(root: Element, data: TilesData): Tiles {
  const { cols, side, goal } = data;
  const tiles = [...data.tiles];
  const pieces = new Map<number, Element>();
  for (const piece of root.querySelector("figure").querySelectorAll("[data-tile]")) {
    pieces.set(Number(piece.dataset.tile), piece);
  }
  const drawn = [...tiles];
  let blank = tiles.indexOf(0);
  return {
    tiles,
    slide(direction): boolean {
      const next = stepFrom(data, blank, direction);
      if (next < 0) return false;
      tiles[blank] = tiles[next];
      tiles[next] = 0;
      blank = next;
      return true;
    },
    draw(): void {
      tiles.forEach((tile, cell) => {
        const piece = drawn[cell] === tile ? undefined : pieces.get(tile);
        drawn[cell] = tile;
        if (!piece) return;
        piece.style.transform = `translate(${cell % cols * side}px,${
          Math.floor(cell / cols) * side
        }px)`;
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
      while (played.length > step) board.slide(played.pop()! ^ 1);
      while (played.length < step) {
        played.push(Number(data.moves[played.length]));
        board.slide(played.at(-1)!);
      }
      board.draw();
      return step === 0 ? "" : `· ${trail(played, data.letters)}`;
    },
  };
}

/**
 * What a game can say. In a remark, `{count}` stands for the number of moves, `{moves}` for that
 * number with its noun, and `{trail}` for the latest letters.
 */
type Remark =
  | "invite"
  | "move"
  | "playing"
  | "won"
  | "finished"
  | "already"
  | "hint"
  | "impossible";

/** A board to play by hand. */
export interface TilesGameData extends TilesData {
  readonly isSolvable: boolean;
  readonly words: Record<Remark, string>;
}

/** Lets the reader slide the tiles. */
export function tilesGame(root: Element, data: TilesGameData): Game {
  const { cols, side, margin, goal, words } = data;
  const board = holdTiles(root, data);
  const { tiles } = board;
  const isWon = (): boolean => tiles.every((tile, cell) => tile === goal[cell]);
  return {
    move: board.slide,
    isWon,
    impossible: words.impossible,
    // The tile follows the finger, so the blank goes the other way.
    swipe: (direction) => direction ^ 1,
    solution: () => data.isSolvable ? slideHome({ tiles: [...tiles], goal, cols }) : undefined,
    movesAt(x, y): number[] {
      const along = (share: number, count: number): number =>
        Math.floor((share * (count * side + 2 * margin) - margin) / side);
      const col = along(x, cols);
      const cell = col >= 0 && col < cols ? along(y, tiles.length / cols) * cols + col : -1;
      return [0, 1, 2, 3].filter((move) =>
        cell >= 0 && stepFrom(data, tiles.indexOf(0), move) === cell
      );
    },
    show(played, { hint, isHelped }): string {
      board.draw();
      const cell = hint === undefined ? -1 : stepFrom(data, tiles.indexOf(0), hint);
      const ring = `M${cell % cols * side + 3} ${Math.floor(cell / cols) * side + 3}h${side - 6}v${
        side - 6
      }h${6 - side}z`;
      root.querySelector("[data-hint]").setAttribute("d", cell < 0 ? "" : ring);
      if (cell >= 0) return `${words.hint} ${tiles[cell]}`;
      if (played.length === 0) return isWon() ? words.already : words.invite;
      const ending = isHelped ? words.finished : words.won;
      const plural = played.length > 1 ? "s" : "";
      return (isWon() ? ending : words.playing)
        .replace("{count}", `${played.length}`)
        .replace("{moves}", `${played.length} ${words.move}${plural}`)
        .replace("{trail}", trail(played, data.letters));
    },
  };
}
