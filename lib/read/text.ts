import { textOf } from "../bytes.ts";
import { InputError } from "../errors.ts";
import { say } from "../language.ts";

/** The largest input, in bytes or characters. */
const MAX_BYTES = 256_000_000;
/** The most lines that an input may have. */
const MAX_LINES = 2_100_000;
/** The most characters in an input that is read entry by entry: boards and tables. */
const MAX_TABLE_CHARACTERS = 32_000_000;

/** A byte-order mark, a zero-width space, and the sign that asks for an emoji. */
const INVISIBLE = /[\ufeff\u200b\ufe0f]/;
/** A terminal's colour, such as `ESC[31m`, and the Ctrl-Z with which old editors end a file. */
// deno-lint-ignore no-control-regex -- these are control characters
const TERMINAL_CODE = /\x1b\[[\d;]*m|\x1a$/;
const UNPRINTED = new RegExp(`${INVISIBLE.source}|${TERMINAL_CODE.source}`, "g");
/** The no-break and thin spaces of word processors. */
const ODD_SPACE = /[\u00a0\u202f\u2007\u2009]/g;
// deno-lint-ignore no-control-regex -- control characters are what tells a binary file
const BINARY = /[\x00-\x08\x0e-\x1f]/;
/** Each conversion to Windows' line ends may have added a carriage return. */
const LINE_END = /\r{0,3}\n|\r/;
/** A spreadsheet's empty row, such as `;;;`, has no such character. */
const CONTENT = /[^\s,;"]/;
/** NumPy and spreadsheets write 7 as `7.000e+00`. */
const SCIENTIFIC_NUMBER = /\b\d(\.\d+)?e\+0\d\b/gi;
const EXPONENT = /e\+0/i;

/** Stands for a byte that is not UTF-8. It is a letter, so "Énoncé" in Latin-1 is still a word. */
export const UNREADABLE = "\u0294";
/** The range of the box-drawing characters, to put in a class of a regular expression. */
export const BOX_RANGE = "\u2500-\u257f";
/** A long line is judged by so many of its first characters. */
export const SAMPLE_LENGTH = 200;

/** A line of the input, with no space at its end. */
export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** What was cut from its end: spaces, or the separators of an empty row. */
  readonly cut?: string;
}

/** Throws if an input of this size is past the limit. */
export function checkInputSize(size: number): void {
  if (size <= MAX_BYTES) return;
  throw new InputError(
    say(
      `this is larger than the limit of ${MAX_BYTES / 1e6} MB: split it`,
      `ceci dépasse la limite de ${MAX_BYTES / 1e6} Mo : découpez-le`,
    ),
  );
}

/** Throws if `lines` are too long to be read entry by entry. */
export function checkTableSize(lines: readonly Line[]): void {
  const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
  if (characters <= MAX_TABLE_CHARACTERS) return;
  throw new InputError(
    say(
      `boards and tables are limited to ${MAX_TABLE_CHARACTERS / 1e6} MB: split it`,
      `les taquins et les tableaux sont limités à ${MAX_TABLE_CHARACTERS / 1e6} Mo : découpez-le`,
    ),
  );
}

/** The lines of a text or a file, whatever system saved it. A spreadsheet's empty row is empty. */
export function linesOf(input: string | Uint8Array): Line[] {
  checkInputSize(input.length);
  const decoded = typeof input === "string"
    ? input
    : textOf(input).replaceAll("\ufffd", UNREADABLE);
  const text = decoded.replace(UNPRINTED, "").replace(ODD_SPACE, " ");
  if (BINARY.test(text)) {
    throw new InputError(
      say(
        "this is a binary file, not text: save the puzzle as plain text or CSV, in UTF-8",
        "c’est un fichier binaire, et non du texte : enregistrez-le en texte brut ou en CSV, en UTF-8",
      ),
    );
  }
  const lines = text.split(LINE_END, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    throw new InputError(
      say(
        `this has more lines than the limit of ${MAX_LINES}: split it`,
        `ceci dépasse la limite de ${MAX_LINES} lignes : découpez-le`,
      ),
    );
  }
  return lines.map((line, i) => {
    const kept = CONTENT.test(line) ? line.trimEnd() : "";
    return { text: withPlainNumbers(kept), number: i + 1, cut: line.slice(kept.length) };
  });
}

function withPlainNumbers(text: string): string {
  // The quick test spares the rows of a large maze a slow search.
  if (!EXPONENT.test(text)) return text;
  return text.replace(SCIENTIFIC_NUMBER, (number) => String(Number(number)));
}

/** Whether a line is not empty. */
export function hasText({ text }: Line): boolean {
  return text !== "";
}

/** The length of the longest row. */
export function widthOf(rows: readonly Line[]): number {
  return rows.reduce((most, { text }) => Math.max(most, text.length), 0);
}

/** The runs of consecutive lines for which `belongs` holds; by default, of lines with some text. */
export function runsOf<T extends Line>(
  lines: readonly T[],
  belongs: (line: T) => boolean = hasText,
): T[][] {
  const runs: T[][] = [];
  let open = false;
  for (const line of lines) {
    const fits = belongs(line);
    if (fits && open) runs.at(-1)!.push(line);
    else if (fits) runs.push([line]);
    open = fits;
  }
  return runs;
}

/** The lines from the first that `isRow` to the last, with all that lies between them. */
export function trimTo<T extends Line>(lines: readonly T[], isRow: (line: T) => boolean): T[] {
  return lines.slice(Math.max(lines.findIndex(isRow), 0), lines.findLastIndex(isRow) + 1);
}

/** The lines without the indentation that they all share. */
export function dedent(lines: readonly Line[]): Line[] {
  const indents = lines.filter(hasText).map(({ text }) => text.search(/\S/));
  const indent = leastOf(indents);
  return lines.map((line) => ({ ...line, text: line.text.slice(indent) }));
}

/** The least of any number of values, where `Math.min(...values)` would overflow the stack. */
export function leastOf(values: readonly number[]): number {
  return values.reduce((least, value) => Math.min(least, value), Infinity);
}
