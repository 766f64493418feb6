import { say } from "../language.ts";
import { type Board, MOVES, neighbour } from "../taquin/board.ts";
import { goalBoard } from "../taquin/goal.ts";
import { COLOURS } from "./palette.ts";
import { type TilesData, tilesView } from "./page/tiles.ts";
import { type Picture, picture } from "./picture.ts";
import type { Raster } from "./png.ts";
import { type Drawing, label, tag } from "./svg.ts";
import { gridText } from "./text.ts";

/** How to show a board. Tiles that are where `goal` has them are coloured. */
export interface BoardStyle {
  goal?: Board;
  caption?: string;
}

const MARGIN = 6;
/** Past this many moves, an image shows the start and does not move. */
const MAX_LOOPED_MOVES = 120;

function sideOf({ rows, cols }: Board): number {
  return Math.max(12, Math.min(52, Math.floor(800 / Math.max(rows, cols))));
}

function placement({ cols }: Board, side: number, cell: number): string {
  return `translate(${cell % cols * side}px,${Math.floor(cell / cols) * side}px)`;
}

function boardDrawing(board: Board, goal: Board): Drawing {
  const side = sideOf(board), gap = side / 16;
  const size = side * Math.min(0.46, 1.25 / `${board.tiles.length - 1}`.length);
  const tiles = board.tiles.map((tile, cell) => {
    if (tile === 0) return "";
    const colour = goal.tiles[cell] === tile ? "marked" : "tile";
    const face = tag("rect", {
      x: gap,
      y: gap,
      width: side - 2 * gap,
      height: side - 2 * gap,
      rx: 2 * gap,
      class: colour,
    });
    const move = `translate(${cell % board.cols * side} ${Math.floor(cell / board.cols) * side})`;
    return tag(
      "g",
      { "data-tile": tile, transform: move },
      face + label(`${tile}`, [side / 2, side / 2]),
    );
  });
  const width = board.cols * side + 2 * MARGIN, height = board.rows * side + 2 * MARGIN;
  const frame = tag("rect", {
    x: 1,
    y: 1,
    width: width - 2,
    height: height - 2,
    rx: 8,
    "stroke-width": 2,
    class: "paper stroke-wall",
  });
  const type = {
    transform: `translate(${MARGIN} ${MARGIN})`,
    "font-size": size,
    "font-weight": 600,
  };
  return { width, height, body: frame + tag("g", type, tiles.join("")) };
}

/** Style rules that replay `moves` for ever, with a rest at each end. */
function looped(board: Board, goal: Board, moves: string): string {
  const side = sideOf(board), tiles = [...board.tiles], beats = moves.length + 6;
  const frames = new Map<number, { beat: number; cell: number }[]>();
  let blank = tiles.indexOf(0);
  [...moves].forEach((move, i) => {
    const from = neighbour(board, blank, MOVES.indexOf(move)), tile = tiles[blank] = tiles[from];
    frames.set(tile, [...frames.get(tile) ?? [], { beat: i + 2, cell: from }, {
      beat: i + 2.8,
      cell: blank,
    }]);
    blank = from;
  });
  return [...frames].map(([tile, keys]) => {
    const rules = (value: (cell: number) => string): string =>
      [...keys, { beat: beats, cell: keys.at(-1)!.cell }].map(({ beat, cell }) =>
        `${+(100 * beat / beats).toFixed(2)}%{${value(cell)}}`
      ).join("");
    const run = `${beats * 0.4}s infinite`, own = `[data-tile="${tile}"]`;
    return `@keyframes m${tile}{${rules((cell) => `transform:${placement(board, side, cell)}`)}}` +
      `@keyframes c${tile}{${
        rules((cell) => `fill:var(--${goal.tiles[cell] === tile ? "marked" : "tile"})`)
      }}` +
      `${own}{animation:m${tile} ${run}}${own} rect{animation:c${tile} ${run}}`;
  }).join("") +
    `svg{color-scheme:light dark;--marked:light-dark(${COLOURS.marked});--tile:light-dark(${COLOURS.tile})}`;
}

/** The digits, three pixels by five: an octal digit a line. */
const DIGITS = [
  0o75557,
  0o26227,
  0o71747,
  0o71717,
  0o55711,
  0o74717,
  0o74757,
  0o71111,
  0o75757,
  0o75717,
];

function boardRaster(board: Board, goal: Board): Raster {
  const units = 4 * Math.max(2, `${board.tiles.length - 1}`.length) + 5;
  const unit = Math.max(
    1,
    Math.min(6, Math.floor(1600 / units / Math.max(board.rows, board.cols))),
  );
  const width = (board.cols * units + 1) * unit, height = (board.rows * units + 1) * unit;
  const pixels = new Uint8Array(width * height);
  const square = ([x, y]: number[], size: number, colour: number): void => {
    for (let line = y * unit; line < (y + size) * unit; line++) {
      pixels.fill(colour, line * width + x * unit, line * width + (x + size) * unit);
    }
  };
  board.tiles.forEach((tile, cell) => {
    if (tile === 0) return;
    const left = cell % board.cols * units + 1, top = Math.floor(cell / board.cols) * units + 1;
    square([left, top], units - 1, goal.tiles[cell] === tile ? 2 : 1);
    [...`${tile}`].forEach((digit, i, digits) => {
      const x = left + (units - 4 * digits.length >> 1) + 4 * i, y = top + (units - 5 >> 1);
      for (let dot = 0; dot < 15; dot++) {
        if (DIGITS[+digit] >> 14 - dot & 1) square([x + dot % 3, y + Math.floor(dot / 3)], 1, 3);
      }
    });
  });
  const palette = [COLOURS.paper, COLOURS.tile, COLOURS.marked, COLOURS.ink].map(([light]) =>
    light
  );
  return { width, height, palette, pixels };
}

/** A board; with `moves`, their player; with null for `moves`, a game to play by hand. */
export function boardPicture(board: Board, style: BoardStyle = {}, moves?: string | null): Picture {
  const { goal = goalBoard(board), caption } = style;
  const drawing = boardDrawing(board, goal);
  const shape = `${board.rows}×${board.cols}`, tiles = board.tiles.length <= 25 ? `, ${board}` : "";
  const alt = say(`A ${shape} taquin${tiles}`, `Un taquin ${shape}${tiles}`);
  const text = [gridText(board.grid), moves, caption].filter(Boolean).join("\n");
  const still = { alt, text, caption, drawing, raster: () => boardRaster(board, goal) };
  if (moves === undefined) return picture(still);

  board.play(moves ?? ""); // Throws at an impossible move.
  const words = {
    invite: say(
      "Click a tile, or move the blank with the arrow keys.",
      "Cliquez sur un jeton, ou déplacez la case vide avec les flèches.",
    ),
    moves: say("Moves:", "Coups :"),
    won: say("Solved!", "Gagné !"),
  };
  const data: TilesData = {
    tiles: board.tiles,
    goal: goal.tiles,
    cols: board.cols,
    side: sideOf(board),
    moves,
    words,
  };
  const motion = moves && moves.length <= MAX_LOOPED_MOVES ? looped(board, goal, moves) : undefined;
  const player = { drawing, steps: moves?.length ?? null, view: tilesView, data };
  return picture({ ...still, drawing: { ...drawing, motion }, player });
}
