import { InputError, quote } from "../errors.ts";
import { say } from "../language.ts";

/** The largest input, in bytes or characters. */
const MAX_BYTES = 256_000_000;
/** The most lines that an input may have. */
const MAX_LINES = 2_100_000;
/** The most characters in an input that is read entry by entry: boards and tables. */
const MAX_TABLE_CHARACTERS = 32_000_000;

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
  if (lines.reduce((sum, { text }) => sum + text.length, 0) <= MAX_TABLE_CHARACTERS) return;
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
  const text = (typeof input === "string" ? input : decode(input))
    // deno-lint-ignore no-control-regex -- terminal colours, and the Ctrl-Z of old editors
    .replace(/[\ufeff\u200b\ufe0f]|\x1b\[[\d;]*m|\x1a$/g, "")
    .replace(/[\u00a0\u202f\u2007\u2009]/g, " ");
  // deno-lint-ignore no-control-regex -- control characters are what tells a binary file
  if (/[\x00-\x08\x0e-\x1f]/.test(text)) {
    throw new InputError(
      say(
        "this is a binary file, not text: save the puzzle as plain text or CSV",
        "c’est un fichier binaire, et non du texte : enregistrez-le en texte brut ou en CSV",
      ),
    );
  }
  const lines = text.split(/\r{0,3}\n|\r/, MAX_LINES + 1);
  if (lines.length > MAX_LINES) {
    throw new InputError(
      say(
        `this has more lines than the limit of ${MAX_LINES}: split it`,
        `ceci dépasse la limite de ${MAX_LINES} lignes : découpez-le`,
      ),
    );
  }
  return lines.map((line, i) => {
    const kept = /[^\s,;"]/.test(line) ? line.trimEnd() : "";
    // NumPy and spreadsheets write 7 as 7.000e+00.
    const text = /e\+0/i.test(kept)
      ? kept.replace(/\b\d(\.\d+)?e\+0\d\b/gi, (number) => `${+number}`)
      : kept;
    return { text, number: i + 1, cut: line.slice(kept.length) };
  });
}

/** Says which lines were left out. The first three are quoted, and the others counted. */
export function titleNotes(titles: readonly Line[]): string[] {
  const others = titles.slice(3);
  const rest = others.length === 0 ? [] : [
    say(
      `so are ${others.length} more, from line ${others[0].number}`,
      `de même pour ${others.length} autre(s), à partir de la ligne ${others[0].number}`,
    ),
  ];
  return titles.slice(0, 3).map(({ text, number }) =>
    say(
      `line ${number}, ${quote(text.trim())}, is taken as a title`,
      `la ligne ${number}, ${quote(text.trim())}, est prise pour un titre`,
    )
  ).concat(rest);
}

function decode(bytes: Uint8Array): string {
  // Without a byte-order mark, UTF-16 shows by the zero half of its first characters.
  const zeros = (at: number): boolean => bytes[at] === 0 && bytes[at + 2] === 0;
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || zeros(1)) return decodeAs("utf-16le", bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || zeros(0)) return decodeAs("utf-16be", bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return decodeAs("windows-1252", bytes);
  }
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** The runs of consecutive lines for which `belongs` holds; by default, of lines with some text. */
export function runsOf<T extends Line>(
  lines: readonly T[],
  belongs: (line: T) => boolean = (line) => line.text !== "",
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
  const indent = lines.reduce(
    (least, { text }) => text === "" ? least : Math.min(least, text.search(/\S/)),
    Infinity,
  );
  return lines.map((line) => ({ ...line, text: line.text.slice(indent) }));
}
