/**
 * Reads a stamp: the copy of a maze that `draw/embedded_copy.ts` writes in a picture file whose
 * shapes do not show the whole maze.
 *
 * @module
 */
import { bytesOfBase64 } from "../../bytes.ts";
import { EMBEDDED_COPY, sealOf } from "../../draw/embedded_copy.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkSize, type Maze } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import { decide, type Reading } from "../decide.ts";
import { readPassages } from "../passages.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import { hasMark } from "../unpack/cursor.ts";
import { pixelsOf } from "../unpack/picture.ts";
import type { Pixels } from "../unpack/pixels.ts";
import {
  CHECKSUM_BYTES,
  chunksOf,
  LENGTH_BYTES,
  NAME_BYTES,
  SIGNATURE_BYTES,
} from "../unpack/png_chunks.ts";
import { FLOOR, WALL } from "./colours.ts";
import { checkMazeIsWanted, readingsOf, readPicture, rowsOf } from "./picture.ts";

/** The size, the index of the start, those of the goals, the cells in base 64, and the seal. */
const FIELDS = /^(\d+)x(\d+)x(\d+) (\d+) ([\d,]+) ([A-Za-z\d+/]+)(?: (\d+))?$/;
/** For a tiled maze: its file in base 64, and the seal. */
const TILED_FIELDS = /^tiled ([A-Za-z\d+/]+) (\d+)$/;
const SVG_STAMP = new RegExp(`<metadata\\s+id="${EMBEDDED_COPY}">([^<]*)</metadata>`);
/** The value of the option `grid` that picks the copy. */
const COPY = "copy";
/** The sign of an end may hide walls up to this share of the longer side away. */
const SIGN_REACH = 0.05;
/** A chunk of text has a keyword, then a zero. */
const PNG_KEYWORD = `${EMBEDDED_COPY}\0`;

/** The stamp of a PNG file, if it has one. It stands before the pixels. */
export function stampInPng(bytes: Uint8Array): string | undefined {
  if (!hasMark(bytes, "PNG", 1)) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = SIGNATURE_BYTES;
  while (true) {
    const nameAt = at + LENGTH_BYTES;
    const dataAt = nameAt + NAME_BYTES;
    if (dataAt >= bytes.length || hasMark(bytes, "IDAT", nameAt)) return undefined;
    const end = dataAt + view.getUint32(at);
    if (hasMark(bytes, `tEXt${PNG_KEYWORD}`, nameAt)) {
      return new TextDecoder().decode(bytes.subarray(dataAt, end)).slice(PNG_KEYWORD.length);
    }
    at = end + CHECKSUM_BYTES;
  }
}

/** The stamp of an SVG file, if it has one. */
export function stampInSvg(text: string): string | undefined {
  return text.match(SVG_STAMP)?.[1];
}

function damaged(): InputError {
  return new InputError(say(
    "the copy of the maze that this picture holds is damaged: write the picture again",
    "la copie du labyrinthe que contient cette image est abîmée : écrivez l’image à nouveau",
  ));
}

/** `FLOOR` or `WALL` for each of `count` cells, from a bit each, the lowest of a byte first. */
function cellsIn(base64: string, count: number): Uint8Array {
  const byteCount = Math.ceil(count / 8);
  // Base 64 writes three bytes as four characters.
  if (base64.length !== Math.ceil(byteCount * 4 / 3)) throw damaged();
  const bytes = bytesOfBase64(base64);
  const values = new Uint8Array(count);
  for (let i = 0; i < count; i++) {
    const bit = (bytes[Math.floor(i / 8)] >> (i % 8)) & 1;
    values[i] = bit === 1 ? FLOOR : WALL;
  }
  return values;
}

/** The maze that the fields of a stamp hold. */
function readCopy(fields: readonly string[], options: ReadOptions): Puzzle {
  const [depth, height, width, start] = fields.slice(1, 5).map(Number);
  const [goalList, base64] = fields.slice(5);
  const goals = goalList.split(",").map(Number);
  checkSize({ depth, height, width });
  const count = depth * height * width;
  if ([start, ...goals].some((index) => index >= count)) throw damaged();
  const values = cellsIn(base64, count);
  const sketch = {
    format: say("a picture by Dédale", "une image de Dédale"),
    rows: rowsOf({ width, values, starts: [start], goals }),
    depth,
    notes: [say(
      "the maze is the copy kept in the file",
      "le labyrinthe est la copie gardée dans le fichier",
    )],
  };
  return readSketch(sketch, { ...options, walls: "#" });
}

/** Whether a drawing has the grid of a copy, but other walls away from the signs of its ends. */
function contradicts(drawn: Puzzle, copy: Maze): boolean {
  if (drawn.kind !== "maze") return false;
  const { width, cells } = drawn.maze;
  if (copy.depth > 1 || width !== copy.width || cells.length !== copy.cells.length) return false;
  const reach = SIGN_REACH * Math.max(copy.height, width);
  const isUnderSign = ([row, col]: readonly number[]): boolean =>
    [copy.entrance, ...copy.exits].some((end) => Math.hypot(row - end[0], col - end[1]) <= reach);
  return cells.some((code, i) => code !== copy.cells[i] && !isUnderSign(copy.cellAt(i)));
}

/** A picture file that has a stamp. */
interface Stamped {
  readonly stamp: string;
  /** What the seal was made from. */
  readonly sealed: Uint8Array | string;
  pixels(): Pixels;
}

/** The readings of the drawing alone. Levels that lie side by side, for example, have none. */
function drawnReadings({ pixels }: Stamped, options: ReadOptions): Reading[] {
  try {
    return readingsOf(pixels(), options);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The copy, unless the drawing has been edited: then both are readings of the file. */
function readStamped(file: Stamped, options: ReadOptions): Puzzle[] {
  checkMazeIsWanted(options);
  const tiled = file.stamp.match(TILED_FIELDS);
  if (tiled) {
    if (options.grid !== COPY && tiled[2] !== sealOf(file.sealed)) throw editedPastReading();
    return readPassages(new TextDecoder().decode(bytesOfBase64(tiled[1])), 1, options);
  }
  if ((options.grid ?? COPY) !== COPY) return readPicture(file.pixels(), options);
  const fields = file.stamp.match(FIELDS);
  if (!fields) throw damaged();
  const copy = readCopy(fields, options);
  const seal = fields.at(-1);
  if (options.grid === COPY || copy.kind !== "maze" || seal === sealOf(file.sealed)) return [copy];

  const readings = drawnReadings(file, options);
  // Files from earlier releases have no seal, so only their walls can show an edit.
  const isEdited = seal !== undefined ||
    readings.some(({ puzzles }) => contradicts(puzzles[0], copy.maze));
  if (!isEdited) return [copy];
  const [drawn] = decide(readings);
  const drawing = readings.find(({ puzzles }) => puzzles[0] === drawn);
  if (drawing === undefined || drawn.kind !== "maze") throw editedPastReading();
  const original = {
    description: say("the maze before it was edited", "le labyrinthe avant d’être modifié"),
    options: { grid: COPY },
    puzzles: [copy],
    unexplained: [],
  };
  return [...decide([{ ...drawing, unexplained: [] }, original])];
}

function editedPastReading(): InputError {
  const option = optionName("grid", COPY);
  return new InputError(say(
    "this picture was edited after Dédale wrote it, and its drawing cannot be read: " +
      `edit the maze as text, or give ${option} for the maze as it was`,
    "cette image a été modifiée depuis que Dédale l’a écrite, et son dessin est illisible : " +
      `modifiez le labyrinthe en texte, ou donnez ${option} pour le labyrinthe d’origine`,
  ));
}

/** Reads a PNG file that has a stamp, and returns undefined for any other file. */
export function readStampedPng(bytes: Uint8Array, options: ReadOptions): Puzzle[] | undefined {
  const stamp = stampInPng(bytes);
  if (stamp === undefined) return undefined;
  const sealed = chunksOf(bytes).packed;
  return readStamped({ stamp, sealed, pixels: () => pixelsOf(bytes)! }, options);
}

/** Reads an SVG file that has a stamp, and returns undefined for any other. */
export function readStampedSvg(
  text: string,
  pixels: () => Pixels,
  options: ReadOptions,
): Puzzle[] | undefined {
  const stamp = stampInSvg(text);
  if (stamp === undefined) return undefined;
  return readStamped({ stamp, sealed: text.replace(SVG_STAMP, ""), pixels }, options);
}
