/**
 * Masks: the shapes that a maze may be given, and how they are brought to a size in rooms.
 *
 * @module
 */
import { InputError, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import { checkSize } from "./maze.ts";
import { type Figure, INSIDE, joinPieces } from "./pieces.ts";
import { rescaled } from "./rescale.ts";
import { MAX_ROOMS_PER_SIDE, type Rooms } from "./rooms.ts";

/** A shape on a grid of squares, as {@link readMask} gives it. */
export interface Mask {
  /** How many rows of squares. */
  readonly rows: number;
  /** How many columns of squares. */
  readonly cols: number;
  /** For each square in reading order, 1 if it is in the shape and 0 if not. */
  readonly inside: Uint8Array;
  /** Whether the squares are pixels, which are too many to be a room each. */
  readonly isPicture?: boolean;
}

/** Unless a size is given, a picture is shrunk to about this many rooms, and this many a side. */
const USUAL_ROOMS = 1000;
const USUAL_SIDE = 150;

/** What is outside the shape in a drawing such as `.##.`, and in one such as `0110`. */
const BLANK = /[\s.·]/;
const BLANK_AMONG_BITS = /[\s0]/;
/** A line such as `0 1 1 0`. */
const LINE_OF_BITS = /^[\s01]*$/;
/** The end of a line on any system. */
const LINE_BREAK = /\r\n?|\n/;

/** The mask of a drawing: all but spaces and dots is inside. Among 0s and 1s, the 1s are. */
export function drawnMask(drawing: string | readonly string[]): Mask {
  const lines = typeof drawing === "string" ? drawing.split(LINE_BREAK) : drawing;
  const tabbed = lines.findIndex((line) => line.trimEnd().includes("\t"));
  if (tabbed >= 0) {
    throw new InputError(
      say(
        "a tab has no set width in a mask: use spaces",
        "une tabulation n’a pas de largeur fixe dans un masque : mettez des espaces",
      ),
      tabbed + 1,
    );
  }
  const isBits = lines.every((line) => LINE_OF_BITS.test(line)) &&
    lines.some((line) => line.includes("1"));
  const blank = isBits ? BLANK_AMONG_BITS : BLANK;
  const rows = Math.max(1, lines.length);
  const cols = lines.reduce((most, line) => Math.max(most, line.length), 1);
  checkSize({ height: rows, width: cols });
  const inside = new Uint8Array(rows * cols);
  lines.forEach((line, row) => {
    [...line].forEach((character, col) => {
      if (!blank.test(character)) inside[row * cols + col] = INSIDE;
    });
  });
  return { rows, cols, inside };
}

/**
 * A mask with a square for each room, in one piece that touches its four sides, and how many pieces
 * were joined to make it. Fitting it again to its own size changes nothing.
 */
export function fitMask(given: Mask, size: Partial<Rooms>): { mask: Mask; pieces: number } {
  const figure = cropped(given);
  for (const side of ["rows", "cols"] as const) {
    if (size[side] !== undefined) wholeNumber(side, size[side], [1, MAX_ROOMS_PER_SIDE]);
  }
  let scale = given.isPicture ? usualScale(figure) : 1;
  if (size.rows !== undefined) scale = size.rows / figure.rows;
  if (size.cols !== undefined) scale = size.cols / figure.cols;
  const rows = size.rows ?? Math.max(1, Math.round(figure.rows * scale));
  const cols = size.cols ?? Math.max(1, Math.round(figure.cols * scale));
  checkSize({ height: 2 * rows + 1, width: 2 * cols + 1 });
  const isSameSize = rows === figure.rows && cols === figure.cols;
  const mask = isSameSize ? figure : rescaled(figure, { rows, cols });
  const pieces = joinPieces(mask);
  return { mask, pieces };
}

/** What brings a picture down to the usual size. */
function usualScale({ rows, cols, inside }: Figure): number {
  const area = inside.reduce((sum, square) => sum + square, 0);
  return Math.min(1, Math.sqrt(USUAL_ROOMS / area), USUAL_SIDE / Math.max(rows, cols));
}

/** A copy of a mask without its blank margins. Throws if nothing is left. */
function cropped(mask: Mask): Figure {
  checkMask(mask);
  const rowOf = (row: number): Uint8Array =>
    mask.inside.subarray(row * mask.cols, (row + 1) * mask.cols);
  const top = Math.floor(mask.inside.indexOf(INSIDE) / mask.cols);
  const bottom = Math.floor(mask.inside.lastIndexOf(INSIDE) / mask.cols);
  let left = mask.cols;
  let right = 0;
  for (let row = top; row <= bottom; row++) {
    const first = rowOf(row).indexOf(INSIDE);
    if (first >= 0) left = Math.min(left, first);
    right = Math.max(right, rowOf(row).lastIndexOf(INSIDE));
  }
  const rows = bottom - top + 1;
  const cols = right - left + 1;
  const inside = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    inside.set(rowOf(top + row).subarray(left, right + 1), row * cols);
  }
  return { rows, cols, inside };
}

/** Throws unless `mask` is a mask, with something in it. */
export function checkMask(mask: Mask): void {
  if (!(mask?.inside instanceof Uint8Array) || mask.inside.length !== mask.rows * mask.cols) {
    throw new InputError(
      say(
        "this is not a mask: give a text drawing, or pass a picture's bytes to readMask",
        "ceci n’est pas un masque : donnez un dessin en texte, ou passez les octets d’une image à readMask",
      ),
    );
  }
  if (mask.inside.includes(INSIDE)) return;
  const advice = mask.isPicture
    ? say("draw a dark shape on a light ground", "dessinez une forme sombre sur un fond clair")
    : say("draw with # on spaces or dots", "dessinez avec des # sur des espaces ou des points");
  throw new InputError(say(`the mask is empty: ${advice}`, `le masque est vide : ${advice}`));
}
