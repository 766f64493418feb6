/**
 * Reads the stamp that Dédale leaves in the pictures whose shapes do not show the whole maze.
 *
 * @module
 */
import { STAMP } from "../../draw/stamp.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkSize } from "../../maze/maze.ts";
import { readSketch } from "../sketch/grid.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { FLOOR, WALL } from "./colours.ts";
import { checkMazeIsWanted, rowsOf } from "./picture.ts";

const PNG_SIGNATURE_BYTES = 8;
/** A chunk has a length and a type before its data, and a checksum after it. */
const CHUNK_HEAD = 8;
const CHUNK_TAIL = 4;

/** The stamp of a PNG file, if it has one. */
export function stampInPng(bytes: Uint8Array): string | undefined {
  const text = (from: number, length: number): string =>
    new TextDecoder().decode(bytes.subarray(from, from + length));
  if (text(1, 3) !== "PNG") return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = `tEXt${STAMP}\0`;
  let at = PNG_SIGNATURE_BYTES;
  while (at + CHUNK_HEAD < bytes.length && text(at + 4, 4) !== "IDAT") {
    const length = view.getUint32(at);
    if (text(at + 4, head.length) === head) {
      return text(at + CHUNK_HEAD, length).slice(STAMP.length + 1);
    }
    at += CHUNK_HEAD + length + CHUNK_TAIL;
  }
  return undefined;
}

/** The stamp of an SVG file, if it has one. */
export function stampInSvg(text: string): string | undefined {
  return text.match(new RegExp(`<metadata id="${STAMP}">([^<]*)<`))?.[1];
}

function damaged(): InputError {
  return new InputError(say(
    "the copy of the maze that this picture holds is damaged: write the picture again",
    "la copie du labyrinthe que contient cette image est abîmée : écrivez l’image à nouveau",
  ));
}

/** The maze that a stamp holds. */
export function readStamp(stamp: string, options: ReadOptions): Puzzle[] {
  checkMazeIsWanted(options);
  const fields = stamp.match(/^(\d+)x(\d+)x(\d+) (\d+) ([\d,]+) ([A-Za-z\d+/]+)$/);
  if (!fields) throw damaged();
  const [depth, height, width, start] = fields.slice(1, 5).map(Number);
  const goals = fields[5].split(",").map(Number);
  checkSize({ depth, height, width });
  const count = depth * height * width;
  const isWhole = fields[6].length === Math.ceil(Math.ceil(count / 8) * 4 / 3);
  if (!isWhole || [start, ...goals].some((index) => index >= count)) throw damaged();
  const bits = Uint8Array.fromBase64(fields[6]);
  const values = new Uint8Array(count);
  for (let i = 0; i < count; i++) values[i] = bits[i >> 3] & (1 << i % 8) ? FLOOR : WALL;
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
