/**
 * What the ways to draw a maze with strokes have in common.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import type { Line } from "../text.ts";
import type { FloorPlan } from "./floor_plan.ts";

/** The lines of one maze, and the columns of its posts. */
export interface Drawing {
  readonly rows: readonly Line[];
  /** The column of the first post. */
  readonly left: number;
  /** The distance from a post to the next. */
  readonly pitch: number;
  /** The rooms in a row. */
  readonly width: number;
}

/** A way to draw a maze. */
export interface DrawingStyle {
  /** Its name, for the notes. */
  format(): string;
  /** The mazes that are surely drawn this way. */
  find(lines: readonly Line[]): Drawing[];
  /** Whether a line could be part of such a maze, and so is not a title. */
  looksDrawn(text: string): boolean;
  planOf(drawing: Drawing): FloorPlan;
}

/** The most characters of a drawing that are not strokes: a start and a goal. */
export const MAX_MARKS = 2;

/** From a post to the next, for rooms that are 3, 2 or 1 characters wide. */
const PITCHES = [4, 3, 2];
/** A text is a drawing if this share of its uprights stand on posts. The rest are typing slips. */
const SHARE_IN_LINE = 0.9;

/** The ways to lay posts under the characters that match `upright`, widest rooms first. */
export function layouts(rows: readonly Line[], upright: RegExp): Drawing[] {
  // How many uprights there are in each column of the text.
  const counts: number[] = [];
  let total = 0;
  for (const { text } of rows) {
    for (const { index } of text.matchAll(upright)) {
      counts[index] = (counts[index] ?? 0) + 1;
      total++;
    }
  }
  const left = counts.findIndex((count) => count > 0);
  const fitting = (share: number): Drawing[] => {
    const drawings: Drawing[] = [];
    for (const pitch of PITCHES) {
      const width = Math.floor((counts.length - 1 - left) / pitch);
      let inLine = 0;
      for (let post = 0; post <= width; post++) inLine += counts[left + post * pitch] ?? 0;
      if (width > 1 && inLine >= share * total) drawings.push({ rows, left, pitch, width });
    }
    return drawings;
  };
  const exact = fitting(1);
  return exact.length > 0 ? exact : fitting(SHARE_IN_LINE);
}

/** How many characters of the rows match `mark`. */
export function countMarks(rows: readonly Line[], mark: RegExp): number {
  return rows.reduce((sum, { text }) => sum + (text.match(mark)?.length ?? 0), 0);
}

/** The character of a line at a post. */
export function atPost({ left, pitch }: Drawing, { text }: Line, post: number): string {
  return text[left + post * pitch] ?? " ";
}

/** The characters of a line from a post to the next, both left out. */
export function afterPost({ left, pitch }: Drawing, { text }: Line, post: number): string {
  const first = left + post * pitch + 1;
  return text.slice(first, first + pitch - 1).padEnd(pitch - 1);
}

/** Throws if a line has something to the left of the first post, or to the right of the last. */
export function checkMargins({ rows, left, pitch, width }: Drawing): void {
  for (const line of rows) {
    const first = line.text.search(/\S/);
    if (first < left) throw outOfLine(line, first);
    if (line.text.length > left + width * pitch + 1) throw outOfLine(line, line.text.length - 1);
  }
}

/** What a line has in a column, in words. */
export function characterAt({ text }: Line, col: number): string {
  return text[col]?.trim() ? quote(text[col]) : say("the gap", "le vide");
}

/** The way out for a text that only looks like a drawing. */
export function cellsAdvice(): string {
  const option = optionName("walls");
  return say(
    `give ${option} if each character is a cell`,
    `donnez ${option} si chaque caractère est une case`,
  );
}

/** The error for a character that is neither at a post nor a whole wall. */
export function outOfLine(line: Line, col: number): InputError {
  const found = characterAt(line, col);
  return new InputError(
    say(
      `${found} in column ${col} (from 0) is out of line with the other walls: align it, ` +
        `or ${cellsAdvice()}`,
      `${found} en colonne ${col} (dès 0) est décalé par rapport aux autres murs : alignez-le, ` +
        `ou ${cellsAdvice()}`,
    ),
    line.number,
  );
}
