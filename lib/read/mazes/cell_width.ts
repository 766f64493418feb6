/**
 * How many characters make a cell. Many mazes use two, so that their cells look square: `##`, `[]`,
 * `# `, or an emoji beside two spaces.
 *
 * @module
 */
import { wholeNumber } from "../../errors.ts";
import { optionName } from "../../option_names.ts";
import { EMOJI } from "../sketch/legend.ts";
import { type Line, widthOf } from "../text.ts";

/** The rows of a maze with one character a cell, if its cells are `width` characters wide. */
export interface Cut {
  readonly width: number;
  readonly rows: readonly Line[];
}

/** What takes two columns of a screen: emoji, and the characters of East Asia. */
const WIDE = new RegExp(`[${EMOJI}\\u3000-\\u9fff\\uff01-\\uff60]`, "gu");
/** What fills the other half of a cell that holds one sign. */
const BLANKS = " .0_·";
/** Two cells, whatever the other pairs are. */
const WALL_BESIDE_FLOOR = /[#1][.0]|[.0][#1]/;
/** `# . #`. */
const THREE_SPACED = /(\S ){2}\S/;
/** Characters may pair up by chance, but less so each time that a cell differs from the next. */
const CHANGES = { possible: 3, sure: 7 } as const;

/** The widths beyond two, as in `###`, or in columns that are aligned with spaces. */
const BROAD_WIDTHS = [4, 3];
/** Any short row would pass for one or two such cells. */
const FEWEST_COLUMNS = 3;

/** The ways to cut `rows` into cells. There is one if the width is `given`. */
export function cutsOf(rows: readonly Line[], given?: number): Cut[] {
  const narrow = { width: 1, rows };
  if (given !== undefined) wholeNumber(optionName("cellWidth"), given, [1, BROAD_WIDTHS[0]]);
  if (given === 1) return [narrow];
  for (const width of BROAD_WIDTHS.filter((width) => width === (given ?? width))) {
    const broad = { width, rows: broadCells(rows, width, given !== undefined) };
    if (given !== undefined) return [broad];
    const changes = changesIn(broad.rows);
    const isTooFew = changes < CHANGES.possible || widthOf(broad.rows) < FEWEST_COLUMNS;
    if (isTooFew || isEnlarged(rows, width)) continue;
    return changes >= CHANGES.sure ? [broad] : [broad, narrow];
  }
  const isSpaced = areSpaced(rows);
  if (!isSpaced && given !== 2 && !pairUp(rows)) return [narrow];

  const wide = { width: 2, rows: rows.map(isSpaced ? halved : (row) => halved(onScreen(row))) };
  if (given === 2 || isSpaced) return [wide];
  const isSame = wide.rows.every(({ text }, i) => text === rows[i].text);
  if (isEnlarged(rows, 2) || isSame) return [narrow];
  const hasWideSign = rows.some((row) =>
    onScreen(row).text !== row.text || row.text.includes("[]")
  );
  const changes = changesIn(wide.rows);
  if (hasWideSign || changes >= CHANGES.sure) return [wide];
  const hasBlocks = rows.some(({ text }) => text.includes("██"));
  return hasBlocks || changes >= CHANGES.possible ? [wide, narrow] : [narrow];
}

/** A drawing that is enlarged both ways has square cells as it stands. */
function isEnlarged(rows: readonly Line[], times: number): boolean {
  const repeats = ({ text }: Line, i: number): boolean => text === rows[i - i % times].text;
  return rows.length % times === 0 && rows.every(repeats);
}

/**
 * The rows, if cells are `width` characters wide, as `###` and `#  ` are. There are none if a sign
 * is not always written the same way, unless that width `isSure`.
 */
function broadCells(rows: readonly Line[], width: number, isSure: boolean): Line[] {
  const written = new Map<string, string>();
  const cut: Line[] = [];
  for (const row of rows) {
    let text = "";
    for (let at = 0; at < row.text.length; at += width) {
      const cell = row.text.slice(at, at + width).padEnd(width);
      const signs = new Set([...cell].filter((one) => !BLANKS.includes(one)));
      const [firstSign] = signs;
      const sign = firstSign ?? cell.trim()[0] ?? " ";
      const isRegular = signs.size <= 1 && (written.get(sign) ?? cell) === cell;
      if (!isRegular && !isSure) return [];
      written.set(sign, cell);
      text += sign;
    }
    cut.push({ ...row, text, cut: row.cut?.slice(0, row.cut.length / width) });
  }
  return cut;
}

/** A row with one character for each column that it takes on a screen. */
export function onScreen(row: Line): Line {
  return { ...row, text: row.text.replace(WIDE, "$&$&") };
}

/** Whether every other column is empty: `# S . #` is four cells. */
export function areSpaced(rows: readonly Line[]): boolean {
  const isSpaced = ({ text }: Line): boolean =>
    text.length < 2 || (text[1] === " " && !/\S\S/.test(text) && text.length % 2 === 1);
  return rows.length > 1 && rows.every(isSpaced) &&
    rows.some(({ text }) => THREE_SPACED.test(text));
}

function pairsOf({ text }: Line): string[] {
  return `${text} `.match(/../gs) ?? [];
}

/** The character that stands for a cell: `#` for `##`, and `S` for `.S`. */
function signOf([left, right]: string): string {
  return BLANKS.includes(left) && right !== " " ? right : left;
}

function halved(row: Line): Line {
  const cut = row.cut?.slice(0, row.cut.length / 2);
  return { ...row, text: pairsOf(row).map(signOf).join(""), cut };
}

/** Whether `one` only fills the cell of another sign. In `0.`, neither does: 0 may be the wall. */
function isPadding(one: string, pair: string): boolean {
  const other = pair.replace(one, "");
  return one === " " ? other !== " " : BLANKS.includes(one) && !BLANKS.includes(other);
}

/** Whether each sign always comes in the same pair, and some pair is full, as `##` and `[]` are. */
function pairUp(rows: readonly Line[]): boolean {
  const pairWith = new Map<string, string>();
  for (const row of rows) {
    for (const pair of new Set(pairsOf(onScreen(row)))) {
      if (WALL_BESIDE_FLOOR.test(pair)) return false;
      for (const one of pair) {
        if (isPadding(one, pair)) continue;
        if ((pairWith.get(one) ?? pair) !== pair) return false;
        pairWith.set(one, pair);
      }
    }
  }
  const isFull = (pair: string): boolean =>
    pair[0] === pair[1] ? !" .".includes(pair[0]) : ![...pair].some((one) => BLANKS.includes(one));
  return [...pairWith.values()].some(isFull);
}

/** How often a cell differs from the one on its right, in rows that are not alike. */
function changesIn(rows: readonly Line[]): number {
  let changes = 0;
  for (const text of new Set(rows.map(({ text }) => text))) {
    for (let col = 1; col < text.length; col++) {
      if (text[col] !== text[col - 1]) changes++;
    }
  }
  return changes;
}
