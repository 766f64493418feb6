/**
 * The prices of a maze, as shades, as numbers in its cells, and as text.
 *
 * @module
 */
import { say } from "../language.ts";
import { CODES, type Maze, WALL } from "../maze/maze.ts";
import type { Meaning } from "./legend.ts";
import { onLevel } from "./maze_grid.ts";
import { centre, type Grid, outline } from "./page/cell_shapes.ts";
import { PRICE_SHADES } from "./palette.ts";
import { longest, priceText } from "./price_text.ts";
import { label, seamless, tag } from "./svg.ts";

/** The shade of a wall, which has none. */
const NO_SHADE = 255;
/** The size of a price's text, and the most that all its characters may add up to, in cells. */
const FONT_SIZE = 0.56;
const FONT_SIZE_IN_ALL = 1.5;
/** Prices that would be smaller than this, in pixels, are left to their shades. */
const SMALLEST_FONT = 9;

function priceRange({ cells, prices }: Maze): { lowest: number; highest: number } {
  let lowest = Infinity;
  let highest = 0;
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === CODES[WALL]) continue;
    lowest = Math.min(lowest, prices![index]);
    highest = Math.max(highest, prices![index]);
  }
  return { lowest, highest };
}

/** The shade of each cell, on a log scale so that one high price does not leave the rest pale. */
export function priceShades(maze: Maze): Uint8Array {
  const { lowest, highest } = priceRange(maze);
  const span = lowest === highest ? 1 : Math.log1p(highest) - Math.log1p(lowest);
  return maze.cells.map((code, index) => {
    if (code === CODES[WALL]) return NO_SHADE;
    const share = (Math.log1p(maze.prices![index]) - Math.log1p(lowest)) / span;
    return Math.round(share * (PRICE_SHADES - 1));
  });
}

/** The shades of a level, to lie under its marks. */
export function priceLayers(grid: Grid, shades: Uint8Array, level: number): string {
  const used = [...new Set(onLevel(grid, shades, level))].filter((shade) => shade !== NO_SHADE);
  const layers = used.map((shade) =>
    tag("path", { d: outline(grid, shades, level, shade), class: `price${shade}` })
  );
  return seamless(layers);
}

/** The price in each cell of a level, if cells of `scale` pixels have room for them all. */
export function priceLabels(maze: Maze, grid: Grid, level: number, scale: number): string {
  if (FONT_SIZE * scale < SMALLEST_FONT) return "";
  const area = grid.width * grid.height;
  const free = Array.from({ length: area }, (_, i) => level * area + i)
    .filter((index) => maze.cells[index] !== CODES[WALL]);
  const texts = free.map((index) => priceText(maze.prices![index]));
  const size = Math.min(FONT_SIZE, FONT_SIZE_IN_ALL / longest(texts));
  if (size * scale < SMALLEST_FONT) return "";
  const labels = free.map((index, i) => label(texts[i], centre(grid, index)));
  return tag("g", { "font-size": size }, labels.join(""));
}

/** What the lightest and the darkest shade stand for. */
export function priceLegend(maze: Maze): Meaning[] {
  const { lowest, highest } = priceRange(maze);
  const text = (price: number): string => `${say("price", "prix")} ${priceText(price)}`;
  const cheapest: Meaning = { colour: "price0", shape: "square", text: text(lowest) };
  if (lowest >= highest) return [cheapest];
  return [
    cheapest,
    { colour: `price${PRICE_SHADES - 1}`, shape: "square", text: text(highest) },
  ];
}
