/**
 * The lines that lie round a puzzle and are no part of it.
 *
 * @module
 */
import { InputError, quote } from "../errors.ts";
import { say, type Text } from "../language.ts";
import type { Line } from "./text.ts";

/** The most lines that the notes name one by one. */
const MAX_NAMED = 3;

/** The lines with some text that are not among those `used`. */
export function linesLeft(lines: readonly Line[], used: readonly Line[]): Line[] {
  const numbers = new Set(used.map(({ number }) => number));
  return lines.filter(({ text, number }) => text !== "" && !numbers.has(number));
}

/** A note for each of the first few lines: titles before line `first`, comments after it. */
function quotingNotes(left: readonly Line[], first = Infinity): string[] {
  return left.slice(0, MAX_NAMED).map(({ text, number }) => {
    const role = number < first ? say("a title", "un titre") : say("a comment", "un commentaire");
    return say(
      `line ${number}, ${quote(text.trim())}, is taken as ${role}`,
      `la ligne ${number}, ${quote(text.trim())}, est prise pour ${role}`,
    );
  });
}

/** The lines that are not quoted: how many there are, and the numbers of the first and the last. */
type Rest = Readonly<Record<"count" | "from" | "to", number>>;

/** One note, worded by `sumUp`, for the lines past the first few; none if there are none. */
function restNotes(left: readonly Line[], sumUp: (rest: Rest) => Text): string[] {
  const count = left.length - MAX_NAMED;
  if (count <= 0) return [];
  return [say(...sumUp({ count, from: left[MAX_NAMED].number, to: left.at(-1)!.number }))];
}

/** Notes for the lines round a maze of rooms that starts at line `first`. */
export function leftOutNotes(left: readonly Line[], first: number): string[] {
  const rest = restNotes(left, ({ count, to }) => [
    `${count} more line(s) of text, up to line ${to}, are taken as comments`,
    `${count} autre(s) ligne(s), jusqu’à la ligne ${to}, sont prises pour des commentaires`,
  ]);
  return [...quotingNotes(left, first), ...rest];
}

/** Notes for the lines round a sketch that are not headers. */
export function sketchTitleNotes(titles: readonly Line[]): string[] {
  const rest = restNotes(titles, ({ count, to }) => [
    `${count} more line(s), up to line ${to}, are taken as titles`,
    `${count} autre(s) ligne(s), jusqu’à la ligne ${to}, sont prises pour des titres`,
  ]);
  return [...quotingNotes(titles), ...rest];
}

/** Notes for the lines round boards or prices. */
export function titleNotes(titles: readonly Line[]): string[] {
  const rest = restNotes(titles, ({ count, from }) => [
    `so are ${count} more, from line ${from}`,
    `de même pour ${count} autre(s), à partir de la ligne ${from}`,
  ]);
  return [...quotingNotes(titles), ...rest];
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
