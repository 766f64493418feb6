/**
 * Finds every maze that a picture may show: with each main colour as the walls, with or without
 * what surrounds the drawing, and on each grid that fits.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import type { ReadOptions } from "../puzzle.ts";
import { lightness, type Pixels } from "../unpack/pixels.ts";
import { inksOf, isSmoothed, type Plane, shadesOf, tonesOf } from "./colours.ts";
import { cellsIn, LEAST_SCALED_CELL, withoutRepeats } from "./cut_into_cells.ts";
import { isWalled, isWellWalled } from "./doubts.ts";
import type { Finding, Framing } from "./finding.ts";
import { type Box, drawnBox, locate } from "./locate.ts";
import { withoutMargin } from "./margin.ts";
import { marksOn } from "./marks.ts";

/** Rows and columns, such as `7x9`. */
const SIZE = /^[1-9]\d*x[1-9]\d*$/;

/** With no outer wall, the blank round a drawing may be margin, floor, or some of each. */
function unwalledFramings(tones: Plane): Framing[] {
  const drawn = drawnBox(tones);
  const blanks = [drawn.left, drawn.top, tones.width - drawn.right, tones.height - drawn.bottom];
  const widened = ([left, top, right, bottom]: readonly number[]): Box => ({
    left: drawn.left - left,
    top: drawn.top - top,
    right: drawn.right + right,
    bottom: drawn.bottom + bottom,
  });
  const tight = cellsIn(tones, drawn);
  const side = (tight ?? cellsIn(tones, widened(blanks)))?.room ?? 1;
  const wholeCells = (blank: number): number =>
    Math.min(blank, Math.round(Math.floor((blank + 1) / side) * side));
  const margin = Math.min(...blanks);
  // How much of each blank is floor: what exceeds an even margin, a cell more, all, or none.
  const margins = [margin, Math.max(0, margin - side), 0, Infinity];
  const floors = margins.map((width) => blanks.map((blank) => Math.max(0, blank - width)));
  const framings: Framing[] = [];
  for (const floor of floors.map((widths) => widths.map(wholeCells))) {
    const cells = floor.some((width) => width > 0) ? cellsIn(tones, widened(floor)) : tight;
    if (!cells || framings.some((other) => sizeOf(other.cells) === sizeOf(cells))) continue;
    const rest = blanks.map((blank, i) => blank - floor[i]);
    framings.push({ cells, isOffCentre: Math.max(...rest) - Math.min(...rest) > side / 2 });
  }
  return framings;
}

function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

/** A framing, and the same on a coarser grid if it may have been scaled. */
function withCoarser(framing: Framing): Framing[] {
  const unscaled = withoutRepeats(framing.cells);
  if (!unscaled) return [framing];
  return [{ ...framing, unscaled }, { ...framing, unscaled, cells: unscaled }];
}

/** The grids that a picture may show, once its walls are known; only of one size, if it is given. */
function framingsOf(tones: Plane, size?: string): Framing[] {
  const { box, ...beside } = locate(tones);
  const drawn = drawnBox(tones);
  const isFragment = beside.hasCaption && areaOf(box) < areaOf(drawn) / 2;
  const inBoxes = (counts?: number[]): Framing[] => {
    const largest = cellsIn(tones, box, counts);
    // What seems a caption may be the rest of the maze, past a corridor that runs right through.
    const whole = beside.hasCaption || !largest ? cellsIn(tones, drawn, counts) : undefined;
    return [
      ...largest ? [{ cells: largest, isFragment, ...beside }] : [],
      ...whole ? [{ cells: whole }] : [],
    ];
  };
  const framings = inBoxes().filter(({ cells }) => isWalled(cells));
  const isEnclosed = !isFragment && framings.some(({ cells }) => isWellWalled(cells));
  if (!isEnclosed) framings.push(...unwalledFramings(tones));
  const all = framings.flatMap(withCoarser);
  if (size === undefined) return all;
  const fitting = all.filter(({ cells }) => sizeOf(cells) === size);
  return fitting.length > 0 || !SIZE.test(size) ? fitting : inBoxes(size.split("x").map(Number));
}

/** The rows and columns of a grid, as the option `grid` gives them. */
export function sizeOf({ height, width }: Pick<Plane, "height" | "width">): string {
  return `${height}x${width}`;
}

/** The findings for each colour that the walls may have, the darkest first. */
export function* findingsByColour(
  pixels: Pixels,
  wanted: Pick<ReadOptions, "walls" | "grid"> = {},
): Generator<Finding[]> {
  const { shades, left, top } = withoutMargin(shadesOf(pixels));
  for (const [rank, inks] of inksOf(shades).entries()) {
    const walls = lightness(inks.wall) < lightness(inks.floor) ? "dark" : "light";
    if ((wanted.walls ?? walls) !== walls) continue;
    const tones = tonesOf(shades, inks);
    yield framingsOf(tones, wanted.grid).map(({ cells, ...framing }) => ({
      ...framing,
      cells: { ...cells, xs: cells.xs.map((x) => x + left), ys: cells.ys.map((y) => y + top) },
      marks: marksOn(tones, cells),
      walls,
      hasDarkerColour: rank > 0,
      hasRareColour: inks.isRare,
      isBlurred: cells.room < LEAST_SCALED_CELL && isSmoothed(shades),
    }));
  }
}

/** The error for a picture of something else. */
export function noMaze(): InputError {
  const grid = optionName("grid");
  return new InputError(say(
    "no rectangular maze was found in this picture: give a drawing (not a photo) of one maze " +
      `with straight, upright walls on a regular grid, its rows and columns with ${grid}, ` +
      "or the puzzle as text",
    "aucun labyrinthe rectangulaire dans cette image : donnez le dessin (pas la photo) d’un seul " +
      `labyrinthe aux murs droits, sur une grille régulière, ses lignes et colonnes avec ${grid}, ` +
      "ou le problème en texte",
  ));
}
