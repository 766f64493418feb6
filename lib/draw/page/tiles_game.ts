/**
 * A board to play by hand.
 *
 * @module
 */
import { compass, directionOf, opposite } from "./directions.ts";
import type { Element } from "./dom.ts";
import { slideHome, stepFrom } from "./slide.ts";
import { cornerOf, holdTiles, type TilesData, trail } from "./tiles.ts";
import type { Game, Spot } from "./view.ts";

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

/** The path of a frame just inside a cell. */
export function hintFrame(data: TilesData, cell: number): string {
  const INSET = 3;
  const [x, y] = cornerOf(data, cell);
  const side = data.side - 2 * INSET;
  return `M${x + INSET} ${y + INSET}h${side}v${side}h${-side}z`;
}

/** A remark, with its blanks filled in. */
export function filledRemark(data: TilesGameData, name: Remark, played: readonly number[]): string {
  const plural = played.length > 1 ? "s" : "";
  return data.words[name]
    .replace("{count}", `${played.length}`)
    .replace("{moves}", `${played.length} ${data.words.move}${plural}`)
    .replace("{trail}", trail(played, data.letters));
}

/** Lets the reader slide the tiles. */
export function tilesGame(root: Element, data: TilesGameData): Game {
  const { cols, side, margin, goal, words } = data;
  const board = holdTiles(root, data);
  const { tiles } = board;
  const isWon = (): boolean => tiles.every((tile, cell) => tile === goal[cell]);
  const besideBlank = (move: number): number => stepFrom(data, tiles.indexOf(0), move);
  /** Which of `count` rows or columns lies at this share of the drawing. */
  const lineAt = (share: number, count: number): number => {
    const position = share * (count * side + 2 * margin) - margin;
    return Math.floor(position / side);
  };
  const movesAt = ({ panel, x, y }: Spot): number[] => {
    const col = lineAt(x, cols);
    const row = lineAt(y, tiles.length / cols);
    if (panel > 0 || row < 0 || col < 0 || col >= cols) return [];
    return Object.values(compass()).filter((move) => besideBlank(move) === row * cols + col);
  };
  return {
    move: board.slide,
    undo: (move) => board.slide(opposite(move)),
    aim: ([dx, dy, levels]) => levels === 0 ? [directionOf(dx, dy)] : [],
    isWon,
    impossible: words.impossible,
    movesAt,
    // The tile follows the finger, so the blank goes the other way.
    swipe: ([dx, dy], spot) => movesAt(spot).filter((move) => move === directionOf(-dx, -dy)),
    solution: () => data.isSolvable ? slideHome({ tiles: [...tiles], goal, cols }) : undefined,
    show(played, { hint, isHelped }): string {
      board.draw();
      const hinted = hint === undefined ? -1 : besideBlank(hint);
      const frame = hinted < 0 ? "" : hintFrame(data, hinted);
      root.querySelector("[data-hint]").setAttribute("d", frame);
      if (hinted >= 0) return `${words.hint} ${tiles[hinted]}`;
      if (played.length === 0) return isWon() ? words.already : words.invite;
      if (!isWon()) return filledRemark(data, "playing", played);
      return filledRemark(data, isHelped ? "finished" : "won", played);
    },
  };
}
