/**
 * A board as a drawing: at rest, or replaying its solution. Lengths are in pixels.
 *
 * @module
 */
import { type Board, MOVES, neighbour } from "../taquin/board.ts";
import { cornerOf } from "./page/tiles.ts";
import { type Colour, COLOURS, DARK, LIGHT } from "./palette.ts";
import { type Attributes, type Drawing, label, rounded, tag } from "./svg.ts";

/** The margin around a board's tiles. */
export const MARGIN = 6;
/** A cell has at most this side, and less if that of the board would pass `USUAL_BOARD`. */
const LARGEST_CELL = 56;
const USUAL_BOARD = 800;
/** What a tile's number needs: for each digit, and around them all. */
const DIGIT_WIDTH = 10;
const NUMBER_PADDING = 4;
/** The gap around a tile goes this many times into its cell. */
const GAPS_PER_CELL = 18;
/** The size of a number's text, and the most that all its digits may add up to, in cells. */
const FONT_SIZE = 0.46;
const FONT_SIZE_IN_ALL = 1.25;

/** The digits of a board's largest tile. */
function digitsOf({ tiles }: Board): number {
  return `${tiles.length - 1}`.length;
}

/** The side of a cell: enough for its number to be read. */
export function sideOf(board: Board): number {
  const readable = DIGIT_WIDTH * digitsOf(board) + NUMBER_PADDING;
  const fitting = Math.floor(USUAL_BOARD / Math.max(board.rows, board.cols));
  return Math.max(readable, Math.min(LARGEST_CELL, fitting));
}

function colourOf(goal: Board, tile: number, cell: number): Colour {
  return goal.tiles[cell] === tile ? "marked" : "tile";
}

/** The frame of a drawing, just inside its edges. */
function frameOf(width: number, height: number, pen: Attributes = {}): string {
  const box = { x: 1, y: 1, width: width - 2, height: height - 2, rx: 8 };
  return tag("rect", { ...box, ...pen, class: "paper stroke-wall" });
}

/** A board. Tiles that are where `goal` has them are coloured. */
export function boardDrawing(board: Board, goal: Board, side = sideOf(board)): Drawing {
  const { rows, cols } = board;
  const gap = side / GAPS_PER_CELL;
  const fontSize = side * Math.min(FONT_SIZE, FONT_SIZE_IN_ALL / digitsOf(board));
  const square = { x: gap, y: gap, width: side - 2 * gap, height: side - 2 * gap, rx: 2 * gap };
  const tiles = board.tiles.map((tile, cell) => {
    if (tile === 0) return "";
    const [x, y] = cornerOf({ cols, side }, cell);
    const face = tag("rect", { ...square, class: colourOf(goal, tile, cell) });
    const number = label(`${tile}`, [side / 2, side / 2]);
    return tag("g", { "data-tile": tile, "transform": `translate(${x} ${y})` }, face + number);
  });
  const hint = { "data-hint": "", "fill": "none", "stroke-width": 4, "class": "stroke-fault" };
  const group = {
    "transform": `translate(${MARGIN} ${MARGIN})`,
    "font-size": fontSize,
    "font-weight": 600,
  };
  const width = cols * side + 2 * MARGIN;
  const height = rows * side + 2 * MARGIN;
  const frame = frameOf(width, height, { "stroke-width": 2 });
  const body = frame + tag("g", group, tiles.join("") + tag("path", hint));
  return { width, height, body, smallestText: fontSize };
}

/** A loop plays a move a beat, and rests for this many beats at each end. */
const REST_BEATS = 3;
const SECONDS_PER_BEAT = 0.4;
/** The share of its beat that a tile takes to slide. */
const SLIDE_SHARE = 0.8;

/** Where a tile is at some time of a loop. */
interface Keyframe {
  readonly beat: number;
  readonly cell: number;
}

/** For each tile that `moves` slide, the start and the end of each of its slides. */
function slidesOf(board: Board, moves: string): Map<number, Keyframe[]> {
  const tiles = [...board.tiles];
  const slides = new Map<number, Keyframe[]>();
  let blank = tiles.indexOf(0);
  for (const [i, move] of [...moves].entries()) {
    const from = neighbour(board, blank, MOVES.indexOf(move));
    const tile = tiles[from];
    const beat = REST_BEATS + i;
    const own = slides.get(tile) ?? [];
    own.push({ beat, cell: from }, { beat: beat + SLIDE_SHARE, cell: blank });
    slides.set(tile, own);
    tiles[blank] = tile;
    blank = from;
  }
  return slides;
}

/** A CSS animation through `frames`, the last of which is at the end of the loop. */
function keyframesRule(
  name: string,
  frames: readonly Keyframe[],
  styleAt: (cell: number) => string,
): string {
  const beats = frames.at(-1)!.beat;
  const steps = frames.map(({ beat, cell }) => `${rounded(100 * beat / beats)}%{${styleAt(cell)}}`);
  return `@keyframes ${name}{${steps.join("")}}`;
}

/** A board that replays `moves` for ever. Each tile has two animations: its place and its colour. */
export function loopedDrawing(board: Board, goal: Board, moves: string): Drawing {
  const size = { cols: board.cols, side: sideOf(board) };
  const beats = moves.length + 2 * REST_BEATS;
  const timing = `${(beats * SECONDS_PER_BEAT).toFixed(1)}s infinite`;
  const position = (cell: number): string => {
    const [x, y] = cornerOf(size, cell);
    return `transform:translate(${x}px,${y}px)`;
  };
  const rules = [...slidesOf(board, moves)].flatMap(([tile, slides]) => {
    const frames = [...slides, { beat: beats, cell: slides.at(-1)!.cell }];
    const moving = `m${tile}`;
    const colouring = `c${tile}`;
    const fillAt = (cell: number, theme: number): string =>
      `fill:${COLOURS[colourOf(goal, tile, cell)][theme]}`;
    const inDark = keyframesRule(colouring, frames, (cell) => fillAt(cell, DARK));
    return [
      keyframesRule(moving, frames, position),
      keyframesRule(colouring, frames, (cell) => fillAt(cell, LIGHT)),
      `@media(prefers-color-scheme:dark){${inDark}}`,
      `[data-tile="${tile}"]{animation:${moving} ${timing}}`,
      `[data-tile="${tile}"] rect{animation:${colouring} ${timing}}`,
    ];
  });
  return { ...boardDrawing(board, goal), motion: rules.join("") };
}

/** A cell of a grid that may not be a board. */
const GRID_CELL = { side: 40, gap: 2, fontSize: 17 };

function gridTile(value: unknown, row: number, col: number): string {
  if (value === 0) return "";
  const { side, gap, fontSize } = GRID_CELL;
  const x = col * side;
  const y = row * side;
  const inner = side - 2 * gap;
  const face = { x: x + gap, y: y + gap, width: inner, height: inner, rx: 2 * gap, class: "tile" };
  const text = typeof value === "number" ? `${value}` : "?";
  return tag("rect", face) + label(text, [x + side / 2, y + side / 2], { "font-size": fontSize });
}

/** Any grid of values, right or wrong, drawn as a board. */
export function gridDrawing(grid: readonly (readonly unknown[])[]): Drawing {
  const tiles = grid.flatMap((row, r) => Array.from(row, (value, c) => gridTile(value, r, c)));
  const cols = Math.max(...grid.map(({ length }) => length));
  const width = cols * GRID_CELL.side + 2 * MARGIN;
  const height = grid.length * GRID_CELL.side + 2 * MARGIN;
  const group = tag("g", { transform: `translate(${MARGIN} ${MARGIN})` }, tiles.join(""));
  return { width, height, body: frameOf(width, height) + group };
}
