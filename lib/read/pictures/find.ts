/**
 * Finds the maze in a picture: tries each main colour as the walls, and keeps the best reading.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import { lightness, type Pixels } from "../unpack/pixels.ts";
import { borderOf, type Cells, cellsIn, hasOneFloor, isStretched } from "./cut_into_cells.ts";
import {
  type Inks,
  inksOf,
  isSmoothed,
  type Plane,
  type Shades,
  shadesOf,
  tonesOf,
  WALL,
} from "./colours.ts";
import { drawnBox, locate, type Location } from "./locate.ts";
import { type Crop, withoutMargin } from "./margin.ts";
import { type Marks, marksOn } from "./marks.ts";

/** A maze that was found in a picture. */
export interface Finding extends Location {
  readonly cells: Cells;
  readonly marks: Marks;
  readonly hasDarkWalls: boolean;
  /** Whether its cells are only the pixels of a picture that was scaled. */
  readonly isTooFine: boolean;
  /** The share of its outer wall that stands. */
  readonly enclosure: number;
  /** How much it looks like a maze. */
  readonly score: number;
}

/** With less of an outer wall than this, nothing tells the walls from the floor. */
const LEAST_ENCLOSURE = 0.7;
/** In a scaled picture, cells of fewer pixels than this are not to be trusted. */
const LEAST_SCALED_CELL = 1.5;
/** A reading scores its enclosure, plus these for two gaps in it, two marks, and dark walls. */
const BONUSES = { gaps: 0.5, marks: 0.4, dark: 0.05 } as const;
const NEARLY_WHOLE_ENCLOSURE = 0.95;
/** Past this score, no other reading is tried. */
const SURE_SCORE = NEARLY_WHOLE_ENCLOSURE + BONUSES.marks;

function isDark({ wall, floor }: Inks): boolean {
  return lightness(wall) < lightness(floor);
}

function enclosureOf(cells: Cells): number {
  return cells.isRuled ? 1 : borderOf(cells).share;
}

function hasEnds({ starts, goals }: Marks): boolean {
  return starts.length > 0 && goals.length > 0;
}

/** A maze with no outer wall. What surrounds it is floor, unless it is no whole number of cells. */
function findUnwalled(tones: Plane): Pick<Finding, "box" | "cells"> | undefined {
  const whole = { left: 0, top: 0, right: tones.width, bottom: tones.height };
  const drawn = drawnBox(tones);
  const margins = [drawn.left, drawn.top, whole.right - drawn.right, whole.bottom - drawn.bottom];
  const inner = margins.includes(0) ? undefined : cellsIn(tones, drawn);
  if (inner) {
    const misfit = (margin: number): number =>
      Math.abs(margin - Math.round(margin / inner.room) * inner.room);
    if (margins.some((margin) => misfit(margin) > 1)) return { box: drawn, cells: inner };
  }
  const cells = cellsIn(tones, whole);
  return cells && { box: whole, cells };
}

/** The maze that a picture shows if it is drawn in these inks, with its score. */
function findWith(shades: Shades, inks: Inks): Finding | undefined {
  const tones = tonesOf(shades, inks);
  let location = locate(tones);
  let cells = cellsIn(tones, location.box);
  if (!cells || enclosureOf(cells) < LEAST_ENCLOSURE) {
    const unwalled = findUnwalled(tones);
    if (unwalled) {
      location = { box: unwalled.box, hasCaption: false, hasRival: false };
      cells = unwalled.cells;
    }
  }
  if (!cells) return undefined;
  const marks = marksOn(tones, cells);
  const { gaps } = borderOf(cells);
  const enclosure = enclosureOf(cells);
  const hasDarkWalls = isDark(inks);
  const isTooFine = cells.room < LEAST_SCALED_CELL &&
    (isStretched(cells) || isSmoothed(shades));
  let score = enclosure;
  if (gaps === 2) score += BONUSES.gaps;
  if (hasEnds(marks)) score += BONUSES.marks;
  if (hasDarkWalls) score += BONUSES.dark;
  return { ...location, cells, marks, hasDarkWalls, isTooFine, enclosure, score };
}

/**
 * Whether light walls may be the floor of a maze with no outer wall. Read so, its walls are
 * corridors that do not meet, and its marks are lost or take the place of corners.
 */
function mayBeInverted({ cells, marks, hasDarkWalls }: Finding, all: readonly Finding[]): boolean {
  const { width, values, wall, room, isRuled } = cells;
  if (hasDarkWalls || isRuled || wall < room / 2) return false;
  const corners = [0, width - 1, values.length - width, values.length - 1];
  const lacksCorner = corners.some((corner) => values[corner] !== WALL);
  const losesMarks = !hasEnds(marks) && all.some((other) => hasEnds(other.marks));
  return lacksCorner || losesMarks || !hasOneFloor(cells);
}

/** What was found in a part of a picture, measured from the corner of the whole. */
function uncropped(finding: Finding, { left, top }: Crop): Finding {
  const { box, cells } = finding;
  return {
    ...finding,
    box: {
      left: box.left + left,
      top: box.top + top,
      right: box.right + left,
      bottom: box.bottom + top,
    },
    cells: { ...cells, xs: cells.xs.map((x) => x + left), ys: cells.ys.map((y) => y + top) },
  };
}

function wallsAdvice(): string {
  const dark = optionName("walls", "dark");
  const light = optionName("walls", "light");
  return say(`give ${dark} or ${light}`, `donnez ${dark} ou ${light}`);
}

/** Whether the option `walls` asks for dark walls. As in a PBM file, 1 is black. */
function wantsDark(walls: string): boolean {
  if (["dark", "black", "1", "#"].includes(walls)) return true;
  if (["light", "white", "0"].includes(walls)) return false;
  throw new InputError(say(
    `a picture has no character ${quote(walls)}: ${wallsAdvice()}`,
    `une image n’a pas de caractère ${quote(walls)} : ${wallsAdvice()}`,
  ));
}

/** The maze in a picture. Throws an `InputError` if it is not sure that there is exactly one. */
export function findMaze(pixels: Pixels, walls?: string): Finding {
  const crop = withoutMargin(shadesOf(pixels));
  const findings: Finding[] = [];
  for (const inks of inksOf(crop.shades)) {
    if (walls !== undefined && isDark(inks) !== wantsDark(walls)) continue;
    const finding = findWith(crop.shades, inks);
    if (finding) findings.push(finding);
    if (finding && finding.score > SURE_SCORE) break;
  }
  if (findings.length === 0) throw noMaze();
  const enclosed = findings.filter(({ enclosure }) => walls || enclosure >= LEAST_ENCLOSURE);
  const best = enclosed.sort((one, other) => other.score - one.score).at(0);
  if (!best) throw unsureOfWalls();
  if (walls === undefined && mayBeInverted(best, findings)) throw unsureOfWalls();
  checkTrusted(best);
  return uncropped(best, crop);
}

function unsureOfWalls(): InputError {
  return new InputError(say(
    "this picture does not show for sure which colour the walls are: " +
      `if it is a maze, ${wallsAdvice()}`,
    "cette image ne montre pas avec certitude la couleur des murs : " +
      `si c’est un labyrinthe, ${wallsAdvice()}`,
  ));
}

/** Throws if the picture gives a reason to doubt its best reading. */
function checkTrusted(best: Finding): void {
  if (best.hasRival) {
    throw new InputError(say(
      "this picture holds several drawings: crop it to one maze",
      "cette image contient plusieurs dessins : recadrez-la sur un seul labyrinthe",
    ));
  }
  if (best.marks.hidesWalls) {
    throw new InputError(say(
      "a spot of colour may hide walls in this picture: draw marks no wider than a corridor",
      "une tache de couleur cache peut-être des murs : faites des marques moins larges qu’un couloir",
    ));
  }
  if (best.isTooFine) {
    throw new InputError(say(
      "this picture seems scaled to too few pixels a cell: give the original, or a larger copy",
      "cette image semble redimensionnée à trop peu de pixels par case : donnez l’original, ou une copie plus grande",
    ));
  }
}

/** The error for a picture of something else. */
export function noMaze(): InputError {
  return new InputError(say(
    "no rectangular maze was found in this picture: give a drawing (not a photo) of one maze " +
      "with straight, upright walls on a regular grid, or the puzzle as text",
    "aucun labyrinthe rectangulaire dans cette image : donnez le dessin (pas la photo) d’un seul " +
      "labyrinthe aux murs droits, sur une grille régulière, ou le problème en texte",
  ));
}
