/**
 * The lines that lie round a puzzle and are no part of it.
 *
 * @module
 */
import { InputError, quote } from "../errors.ts";
import { say } from "../language.ts";
import type { Line } from "./text.ts";

/** The most lines that the notes name one by one. */
const MAX_NAMED = 3;

/** The lines with some text that are not among those `used`. */
export function linesLeft(lines: readonly Line[], used: readonly Line[]): Line[] {
  const numbers = new Set(used.map(({ number }) => number));
  return lines.filter(({ text, number }) => text !== "" && !numbers.has(number));
}

/** Notes for the lines round a puzzle: titles before line `first`, comments after it. */
export function titleNotes(left: readonly Line[], first = Infinity): string[] {
  const notes = left.slice(0, MAX_NAMED).map(({ text, number }) => {
    const role = number < first ? say("a title", "un titre") : say("a comment", "un commentaire");
    return say(
      `line ${number}, ${quote(text.trim())}, is taken as ${role}`,
      `la ligne ${number}, ${quote(text.trim())}, est prise pour ${role}`,
    );
  });
  const count = left.length - MAX_NAMED;
  if (count <= 0) return notes;
  const last = left.at(-1)!.number;
  const rest = say(
    `${count} more line(s), up to line ${last}, are left out`,
    `${count} autre(s) ligne(s), jusqu’à la ligne ${last}, sont ignorées`,
  );
  return [...notes, rest];
}

/** The error for a line that looks like a row of the maze, and does not fit in it. */
export function strayRow({ text, number }: Line): InputError {
  const row = quote(text.trim());
  return new InputError(
    say(
      `${row} looks like a row of the maze but does not fit in it: mend it, or remove it`,
      `${row} ressemble à une ligne du labyrinthe mais n’y entre pas : corrigez-la, ou retirez-la`,
    ),
    number,
  );
}
