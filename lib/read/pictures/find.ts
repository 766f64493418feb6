/**
 * Finds the maze in a picture: tries each main colour as the walls, and keeps the best reading.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Pixels } from "../unpack/pixels.ts";
import { borderOf, type Cells, cellsIn } from "./cells.ts";
import { type Inks, inksOf, lightness, type Shades, shadesOf, tonesOf } from "./colours.ts";
import { locate, type Location } from "./locate.ts";
import { type Marks, marksOn } from "./marks.ts";

/** A maze that was found in a picture. */
export interface Finding extends Location {
  readonly cells: Cells;
  readonly marks: Marks;
  readonly hasDarkWalls: boolean;
  /** The share of its outer wall that stands. */
  readonly enclosure: number;
  /** How much it looks like a maze. */
  readonly merit: number;
}

/** With less of an outer wall than this, nothing tells the walls from the floor. */
const LEAST_ENCLOSURE = 0.7;
/** What it is worth to have two gaps in the outer wall, two marks, and dark walls. */
const MERITS = { gaps: 0.5, marks: 0.4, dark: 0.05 } as const;

function isDark({ wall, floor }: Inks): boolean {
  return lightness(wall) < lightness(floor);
}

function enclosureOf(cells: Cells): number {
  return cells.isRuled ? 1 : borderOf(cells).share;
}

function findWith(shades: Shades, inks: Inks): Finding | undefined {
  const tones = tonesOf(shades, inks);
  let location = locate(tones);
  let cells = cellsIn(tones, location.box);
  if (!cells || enclosureOf(cells) < LEAST_ENCLOSURE) {
    // With no outer wall, what looks like a margin is floor, and the maze is the whole picture.
    const box = { left: 0, top: 0, right: tones.width, bottom: tones.height };
    const whole = cellsIn(tones, box);
    if (whole) {
      location = { box, hasCaption: false, hasRival: false };
      cells = whole;
    }
  }
  if (!cells) return undefined;
  const marks = marksOn(tones, cells);
  const { gaps } = borderOf(cells);
  const enclosure = enclosureOf(cells);
  const hasDarkWalls = isDark(inks);
  let merit = enclosure;
  if (gaps === 2) merit += MERITS.gaps;
  if (marks.starts.length > 0 && marks.goals.length > 0) merit += MERITS.marks;
  if (hasDarkWalls) merit += MERITS.dark;
  return { ...location, cells, marks, hasDarkWalls, enclosure, merit };
}

/** Whether `--walls` asks for dark walls. As in a PBM file, 1 is black. */
function wantsDark(walls: string): boolean {
  if (["dark", "black", "1", "#"].includes(walls)) return true;
  if (["light", "white", "0"].includes(walls)) return false;
  throw new InputError(say(
    `a picture has no character ${quote(walls)}: give --walls dark or --walls light`,
    `une image n’a pas de caractère ${quote(walls)} : donnez --walls dark ou --walls light`,
  ));
}

/** The maze in a picture. Throws an `InputError` if it is not sure that there is exactly one. */
export function findMaze(pixels: Pixels, walls?: string): Finding {
  const shades = shadesOf(pixels);
  const findings: Finding[] = [];
  for (const inks of inksOf(shades)) {
    if (walls !== undefined && isDark(inks) !== wantsDark(walls)) continue;
    const finding = findWith(shades, inks);
    if (finding) findings.push(finding);
    if (finding && finding.merit > 0.95 + MERITS.marks) break;
  }
  if (findings.length === 0) throw noMaze();
  const sound = findings.filter(({ enclosure }) => walls || enclosure >= LEAST_ENCLOSURE);
  const best = sound.sort((one, other) => other.merit - one.merit).at(0);
  if (!best) {
    throw new InputError(say(
      "this picture has no outer wall to show which colour the walls are: " +
        "if it is a maze, give --walls dark or --walls light",
      "cette image n’a pas de mur d’enceinte qui montre la couleur des murs : " +
        "si c’est un labyrinthe, donnez --walls dark ou --walls light",
    ));
  }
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
  return best;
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
