import { type Board, MOVES, neighbour } from "../taquin/board.ts";
import { COLOURS } from "./palette.ts";
import { type Drawing, label, tag } from "./svg.ts";

/** The margin around a board's tiles, in pixels. */
export const MARGIN = 6;

/** The side of a cell, in pixels: enough for its number to be read. */
export function sideOf({ rows, cols }: Board): number {
  const digits = `${rows * cols - 1}`.length;
  return Math.max(10 * digits + 4, Math.min(56, Math.floor(800 / Math.max(rows, cols))));
}

function corner({ cols }: Board, side: number, cell: number): [number, number] {
  return [cell % cols * side, Math.floor(cell / cols) * side];
}

/** A board. Tiles that are where `goal` has them are coloured. */
export function boardDrawing(board: Board, goal: Board, side = sideOf(board)): Drawing {
  const gap = side / 18;
  const fontSize = side * Math.min(0.46, 1.25 / `${board.tiles.length - 1}`.length);
  const face = { x: gap, y: gap, width: side - 2 * gap, height: side - 2 * gap, rx: 2 * gap };
  const tiles = board.tiles.map((tile, cell) => {
    if (tile === 0) return "";
    const colour = goal.tiles[cell] === tile ? "marked" : "tile";
    const place = {
      "data-tile": tile,
      "transform": `translate(${corner(board, side, cell).join(" ")})`,
    };
    return tag(
      "g",
      place,
      tag("rect", { ...face, class: colour }) + label(`${tile}`, [side / 2, side / 2]),
    );
  });
  const width = board.cols * side + 2 * MARGIN;
  const height = board.rows * side + 2 * MARGIN;
  const frame = {
    "x": 1,
    "y": 1,
    "width": width - 2,
    "height": height - 2,
    "rx": 8,
    "stroke-width": 2,
  };
  const hint = tag("path", {
    "data-hint": "",
    "fill": "none",
    "stroke-width": 4,
    "class": "stroke-fault",
  });
  const type = {
    "transform": `translate(${MARGIN} ${MARGIN})`,
    "font-size": fontSize,
    "font-weight": 600,
  };
  const body = tag("rect", { ...frame, class: "paper stroke-wall" }) +
    tag("g", type, tiles.join("") + hint);
  return { width, height, body, smallestText: fontSize };
}

/** A loop rests for this many beats at each end. */
const REST = 3;
const SECONDS_A_BEAT = 0.4;

/** A board that replays `moves` for ever. */
export function loopedDrawing(board: Board, goal: Board, moves: string): Drawing {
  const side = sideOf(board);
  const tiles = [...board.tiles];
  const beats = moves.length + 2 * REST;
  const stops = new Map<number, { beat: number; cell: number }[]>();
  let blank = tiles.indexOf(0);
  [...moves].forEach((move, i) => {
    const from = neighbour(board, blank, MOVES.indexOf(move));
    const tile = tiles[from];
    tiles[blank] = tile;
    const slide = [{ beat: i + REST, cell: from }, { beat: i + REST + 0.8, cell: blank }];
    stops.set(tile, [...stops.get(tile) ?? [], ...slide]);
    blank = from;
  });
  const rules = [...stops].map(([tile, own]) => {
    const frames = (value: (cell: number) => string): string =>
      [...own, { beat: beats, cell: own.at(-1)!.cell }]
        .map(({ beat, cell }) => `${+(100 * beat / beats).toFixed(2)}%{${value(cell)}}`).join("");
    const colours = (theme: number): string =>
      `@keyframes c${tile}{${
        frames((cell) => `fill:${COLOURS[goal.tiles[cell] === tile ? "marked" : "tile"][theme]}`)
      }}`;
    const run = `${(beats * SECONDS_A_BEAT).toFixed(1)}s infinite`;
    return `@keyframes m${tile}{${
      frames((cell) => `transform:translate(${corner(board, side, cell).join("px,")}px)`)
    }}` +
      `${colours(0)}@media(prefers-color-scheme:dark){${colours(1)}}` +
      `[data-tile="${tile}"]{animation:m${tile} ${run}}[data-tile="${tile}"] rect{animation:c${tile} ${run}}`;
  });
  return { ...boardDrawing(board, goal), motion: rules.join("") };
}

/** Any grid of values, right or wrong, drawn as a board. */
export function gridDrawing(grid: readonly (readonly unknown[])[]): Drawing {
  const side = 40;
  const tiles = grid.flatMap((row, r) =>
    Array.from(row, (tile, c) => {
      if (tile === 0) return "";
      const face = tag("rect", {
        x: c * side + 2,
        y: r * side + 2,
        width: side - 4,
        height: side - 4,
        rx: 4,
        class: "tile",
      });
      return face +
        label(typeof tile === "number" ? `${tile}` : "?", [(c + 0.5) * side, (r + 0.5) * side], {
          "font-size": 17,
        });
    })
  );
  const width = Math.max(...grid.map(({ length }) => length)) * side + 2 * MARGIN;
  const height = grid.length * side + 2 * MARGIN;
  const frame = tag("rect", {
    x: 1,
    y: 1,
    width: width - 2,
    height: height - 2,
    rx: 8,
    class: "paper stroke-wall",
  });
  return {
    width,
    height,
    body: frame + tag("g", { transform: `translate(${MARGIN} ${MARGIN})` }, tiles.join("")),
  };
}
