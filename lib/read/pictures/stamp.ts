/**
 * Reads a stamp: the copy of a maze that `draw/embedded_copy.ts` writes in a picture file whose
 * shapes do not show the whole maze.
 *
 * @module
 */
import { bytesOfBase64 } from "../../bytes.ts";
import { EMBEDDED_COPY } from "../../draw/embedded_copy.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkSize } from "../../maze/maze.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import { hasMark } from "../unpack/cursor.ts";
import { CHECKSUM_BYTES, LENGTH_BYTES, NAME_BYTES, SIGNATURE_BYTES } from "../unpack/png_chunks.ts";
import { FLOOR, WALL } from "./colours.ts";
import { checkMazeIsWanted, rowsOf } from "./picture.ts";

/** The size, the index of the start, those of the goals, and the cells in base 64. */
const FIELDS = /^(\d+)x(\d+)x(\d+) (\d+) ([\d,]+) ([A-Za-z\d+/]+)$/;
const SVG_STAMP = new RegExp(`<metadata id="${EMBEDDED_COPY}">([^<]*)<`);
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

/** The maze that a stamp holds. */
export function readStamp(stamp: string, options: ReadOptions): Puzzle[] {
  checkMazeIsWanted(options);
  const fields = stamp.match(FIELDS);
  if (!fields) throw damaged();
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
      "the maze is the copy kept in the file, whatever was drawn on it since",
      "le labyrinthe est la copie gardée dans le fichier, quoi qu’on y ait dessiné depuis",
    )],
  };
  return [readSketch(sketch, { ...options, walls: "#" })];
}

/** Reads a PNG file that has a stamp, and returns undefined for any other file. */
export function readStampedPng(bytes: Uint8Array, options: ReadOptions): Puzzle[] | undefined {
  const stamp = stampInPng(bytes);
  return stamp === undefined ? undefined : readStamp(stamp, options);
}
