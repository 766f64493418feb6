import type { Element, Stage } from "./dom.ts";

/** A board, and either moves to replay or a goal to reach by hand. */
export interface TilesData {
  tiles: readonly number[];
  goal: readonly number[];
  cols: number;
  /** The side of a cell, in pixels. */
  side: number;
  moves: string | null;
  words: { invite: string; moves: string; won: string };
}

/** Slides the tiles of a drawn board. */
export function tilesView(root: Element, data: TilesData): Stage {
  const { cols, side, goal, words } = data;
  const tiles = [...data.tiles], shown: number[] = [];
  const pieces: Element[] = [];
  for (const piece of root.querySelectorAll("[data-tile]")) {
    pieces[Number(piece.dataset.tile)] = piece;
  }
  const offsets = [-cols, cols, -1, 1];
  let blank = tiles.indexOf(0), played = 0, moves = data.moves ?? "";

  const slide = (direction: number): void => {
    tiles[blank] = tiles[blank + offsets[direction]];
    tiles[blank += offsets[direction]] = 0;
  };
  const goTo = (step: number): void => {
    while (played < step) slide("hbgd".indexOf(moves[played++]));
    while (played > step) slide("hbgd".indexOf(moves[--played]) ^ 1);
    tiles.forEach((tile, cell) => {
      if (tile === 0 || shown[tile] === cell) return;
      shown[tile] = cell;
      pieces[tile].style.transform = `translate(${cell % cols * side}px,${
        Math.floor(cell / cols) * side
      }px)`;
      pieces[tile].querySelector("rect").setAttribute(
        "class",
        goal[cell] === tile ? "marked" : "tile",
      );
    });
  };
  const trail = (): string =>
    (played > 24 ? "…" : "") + moves.slice(Math.max(0, played - 24), played);
  const steer = (direction: number): string => {
    const next = blank + offsets[direction];
    const sameRow = Math.floor(next / cols) === Math.floor(blank / cols);
    if (next >= 0 && next < tiles.length && (direction < 2 || sameRow)) {
      moves = moves.slice(0, played) + "hbgd"[direction];
      goTo(played + 1);
    }
    const won = tiles.every((tile, cell) => tile === goal[cell]);
    return `${won ? `${words.won} ` : ""}${words.moves} ${played} ${trail()}`;
  };
  return {
    show(step: number): string {
      goTo(step);
      return data.moves === null ? words.invite : trail();
    },
    steer,
    click: ({ target }) =>
      steer(
        offsets.indexOf(
          tiles.indexOf(Number(target.closest("[data-tile]")?.dataset.tile ?? 0)) - blank,
        ),
      ),
  };
}
