/**
 * From the lines of one board to its rows of tiles: brackets, separators, runs of digits, blanks.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { usualLength } from "../../taquin/board.ts";
import { dedent, type Line } from "../text.ts";

/** A row of tiles as they were written. An empty cell is an empty word. */
export interface Row extends Line {
  readonly words: string[];
}

const BLANK = /^(?:|0+|[_.]+|[x*·-]|none|null|nil|nan)$/i;
const NUMBER = /^\d{1,9}(?:\.0+)?$/;
const RUN = /^(?=.*\d)[\da-f_.x]+$/i;
const DELIMITER = /[,;\t|│┃║]/;

/** Whether `word` could be a tile or a run of tiles. */
function isTile(word: string): boolean {
  return BLANK.test(word) || NUMBER.test(word) || /^[a-f]$/i.test(word) || RUN.test(word);
}

/** Whether a line holds tiles, as opposed to a title, a comment or part of a frame. */
export function holdsTiles(text: string): boolean {
  const words = text.slice(0, 200).match(/[\p{L}\d_.]+/gu) ?? [];
  const opensWithWord = /^\s*"?\p{L}{2}/u.test(text) && !isTile(words[0]!);
  return !/^\s*(#|\/\/)/.test(text) && !opensWithWord &&
    words.some((word) => /^[\da-f]/i.test(word)) &&
    2 * words.filter(isTile).length > words.length;
}

/** The number that `word` stands for. */
export function tileOf(word: string, line: number): number {
  if (BLANK.test(word)) return 0;
  if (NUMBER.test(word)) return Number(word);
  if (/^[a-f]$/i.test(word)) return parseInt(word, 16);
  throw new InputError(
    say(
      `${quote(word)} is not a tile: write a number, or 0 for the blank`,
      `${quote(word)} n’est pas un jeton : écrivez un nombre, ou 0 pour la case vide`,
    ),
    line,
  );
}

/** The rows that `lines` spell. */
export function rowsOf(lines: readonly Line[]): Row[] {
  let rows = splitRows(dedent(lines)).map((line) => ({ ...line, words: splitWords(line.text) }));
  // One lone dash is the blank; several are separators.
  if (rows.flatMap(({ words }) => words).filter((word) => word === "-").length > 1) {
    rows = rows.map((row) => ({ ...row, words: row.words.filter((word) => word !== "-") }));
  }
  // Columns that are empty in every row are a frame, or the margin of a spreadsheet.
  const margin = rows.length < 2 ? 0 : rows.reduce(
    (least, { words }) => Math.min(least, words.findIndex((word) => word !== "")),
    Infinity,
  );
  return rows.map((row) => ({ ...row, words: row.words.slice(Math.max(margin, 0)) }));
}

function splitRows(lines: readonly Line[]): Line[] {
  if (/^\s*[[{(]/.test(lines[0].text)) return innermostLists(lines);
  if (lines.length > 1) {
    return lines.map((line) => ({ ...line, text: line.text.replace(/\/$/, "") }));
  }
  const [{ text, number }] = lines;
  const parts = text.replace(/[;/]$/, "").split(text.includes("/") ? "/" : /[;|]/);
  // `1;2;3;0` is a list of tiles, where `12;30` is a list of rows.
  const isOneTile = (part: string): boolean =>
    NUMBER.test(part) ? Number(part) < parts.length : /^\S{0,2}$/.test(part);
  if (parts.every((part) => isOneTile(part.trim()))) return [{ text: parts.join(","), number }];
  // `123 406 758` is three rows.
  const words = text.split(/[\s,]+/),
    isRuns = parts.length === 1 && words.length > 2 &&
      words.every(({ length }) => length === words.length);
  return (isRuns ? words : parts).map((text) => ({ text, number }));
}

function innermostLists(lines: readonly Line[]): Line[] {
  const lists: Line[] = [];
  let open: Line | undefined;
  for (const { text, number } of lines) {
    for (const piece of text.split(/([[\]{}()])/)) {
      const isOpening = /^[[{(]$/.test(piece);
      if (/\w/.test(isOpening ? open?.text ?? "" : open ? "" : piece)) {
        throw new InputError(
          say(
            "some tiles are outside the rows' brackets: check that they pair up",
            "des jetons sont hors des crochets des lignes : vérifiez qu’ils vont par paires",
          ),
          number,
        );
      }
      if (isOpening) open = { text: "", number };
      else if (open && /^[\]})]$/.test(piece)) {
        lists.push(open);
        open = undefined;
      } else if (open) open = { ...open, text: `${open.text} ${piece.trim()}` };
    }
  }
  if (open) {
    throw new InputError(
      say("this bracket is never closed: close it", "ce crochet n’est jamais fermé : fermez-le"),
      open.number,
    );
  }
  return lists;
}

function splitWords(text: string): string[] {
  const cells = text.replace(/["']/g, "").split(DELIMITER).map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  return cells.flatMap((cell) => cell.split(/ +|(?<=[\w.])-(?=[\w.])/));
}

/** Cuts runs such as `046` into tiles, if that is how most of the rows are written. */
export function splitRuns(rows: Row[]): Row[] {
  const isRun = ({ words }: Row): boolean => words.length === 1 && words[0].length > 1;
  if (2 * rows.filter(isRun).length <= rows.length) return rows;
  return rows.map((row) => {
    const words = [...isRun(row) ? row.words[0] : row.text.trim()].map((word) => word.trim());
    return { ...row, text: [...row.text].join(" "), words };
  });
}

/** If no blank is written and one row is a tile short, puts the blank where that row has a gap. */
export function restoreBlank(rows: Row[]): Row[] {
  if (rows.some(({ words }) => words.some((word) => BLANK.test(word)))) return rows;
  const cols = rows.length > 1
    ? usualLength(rows.map(({ words }) => words))
    : Math.ceil(Math.sqrt(rows[0].words.length)) ** 2;
  const short = rows.find(({ words }) => words.length === cols - 1);
  if (short === undefined) return rows;
  const full = rows.find(({ words }) => words.length === cols);
  // A separator with nothing after it leaves the last cell empty; a tab there has been cut.
  const endsEmpty = /[,;|│]\s*$/.test(short.text) ||
    (full !== undefined && short.text.includes("\t"));
  const isAligned = full !== undefined && !DELIMITER.test(short.text);
  const at = endsEmpty ? cols - 1 : isAligned ? gapIn(short, full) : -1;
  if (at < 0) return rows;
  return rows.map((row) => row === short ? { ...row, words: row.words.toSpliced(at, 0, "") } : row);
}

/** The one tile of `full` that has nothing above or below it in `short`, or -1. */
function gapIn(short: Line, full: Line): number {
  const isGap = [...full.text.matchAll(/\S+/g)]
    .map(({ index, 0: word }) => short.text.slice(index, index + word.length).trim() === "");
  return isGap.indexOf(true) === isGap.lastIndexOf(true) ? isGap.indexOf(true) : -1;
}

/** How many words a line has, between spaces or a spreadsheet's separators. */
export function wordsIn({ text }: Line): number {
  return text.trim().split(/[\s,;]+/).length;
}
