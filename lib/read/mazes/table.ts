/**
 * Mazes as tables, whose cells are parted by commas, semicolons, tabs or spaces.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { solveMaze } from "../../maze/solve.ts";
import { usualLength } from "../../taquin/board.ts";
import {
  cellsOf,
  filled,
  fromMarkdown,
  isTitle,
  type Row,
  SEPARATOR,
  withoutLabels,
} from "./cells.ts";
import { widthOf } from "../sketch/census.ts";
import { readSketch, type Sketch } from "../sketch/grid.ts";
import { attempt, isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { linesAround } from "./rows.ts";
import { checkTableSize, dedent, type Line, runsOf, trimTo } from "../text.ts";

/** Reads the tables in a text. */
export function readTable(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const lines = fromMarkdown(all);
  const head = lines.filter(({ text }) => text !== "").slice(0, 50);
  const sample = cut(head.map((line) => ({ ...line, text: line.text.slice(0, 400) })));
  if (!showsMaze(sample.filter((row) => !isTitle(row)))) return undefined;
  checkTableSize(lines);
  const table = cut(lines);
  const blocks = runsOf(table).map(rowsIn).filter((block) => block.length > 0);
  if (blocks.length === 0) return undefined;

  const around = linesAround(table, blocks);
  const rows = blocks.flat();
  const isDotted = rows.some(({ cells }) => cells.includes(".")) &&
    !rows.some(({ cells }) => cells.includes(""));
  const hasEmptyFloors = !writesFloor(rows) && !isDotted;
  const isEmptyRow = (row?: Row): boolean =>
    hasEmptyFloors && row?.text === "" && SEPARATOR.test(row.cut ?? "");
  const first = table.indexOf(rows[0]);
  const last = table.indexOf(rows.at(-1)!);
  const notes = [table[first - 1], table[last + 1]].filter(isEmptyRow).map(({ number }) =>
    say(
      `the empty row at line ${number} is left out: write . in it to make it a floor`,
      `la ligne vide ${number} est ignorée : écrivez-y un . pour en faire du sol`,
    )
  );
  const read = (rows: Row[], depth = 1): Puzzle => {
    const beside = around.get(rows) ?? [...around.values()].flat();
    return attempt(rows[0].number, () => readRows(rows, { depth, notes, around: beside }, options));
  };
  if (blocks.length === 1) return [read(blocks[0])];

  // Empty rows are floor; or part mazes; or part levels; or are double spacing.
  const kept = new Set(rows);
  const inside = table.slice(first, last + 1).filter((row) => kept.has(row) || isEmptyRow(row));
  const apart = blocks.map((block) => read(block));
  const areTall = blocks.every(({ length }) => length > 1);
  const isStack = areTall && blocks.every(({ length }) => length === blocks[0].length);
  if (isStack && options.from?.length === 3) return [read(rows, blocks.length)];
  const marked = blocks.filter((block) => block.some(({ text }) => /[SAD2]/.test(text)));
  if (areTall && marked.length !== 1 && apart.some(isRead)) return apart;
  const isTrulyParted = table.slice(first, last).some((row) => row.text === "" && !row.cut);
  if (isTrulyParted && areTall && (marked.length !== 1 || apart.every(isRead))) return apart;
  const together = isStack && isTrulyParted ? read(rows, blocks.length) : read(inside);
  return isRead(together) || !apart.some(isRead) ? [together] : apart;
}

/** The rows of `lines`. A whole table may stand on one line, with slashes. */
function cut(lines: readonly Line[]): Row[] {
  return dedent(lines).flatMap((line) => {
    const texts = line.text.includes("/") ? line.text.split(/(?<=\w ?)\/(?= ?\w)/) : [line.text];
    const isRun = (text: string): boolean => texts.length > 1 && /^[01SEFG]+$/.test(text);
    return texts.map((text) => ({ ...line, text, cells: isRun(text) ? [...text] : cellsOf(text) }));
  });
}

/** Whether rows are those of a table in which, unlike on a board, the same cells come again. */
function showsMaze(all: readonly Row[]): boolean {
  const width = usualLength(all.map(({ cells }) => cells));
  const isSeparated = (row: Row): boolean => SEPARATOR.test(row.text.trim());
  // Spaces part cells only among digits: elsewhere they are floor.
  const isSpaced = ({ cells }: Row): boolean =>
    cells.length === width && cells.every((cell) => /^(?:-?[1-9]\d|\w)$/.test(cell));
  const separated = all.filter(isSeparated);
  const rows = 2 * separated.length >= all.length ? separated : all.filter(isSpaced);
  if (width < 2 || 2 * rows.length < all.length) return false;
  const cells = rows.flatMap(filled);
  // The first line may be a size.
  const body = rows.length > 2 ? rows.slice(1) : rows;
  const digits = new Set(body.flatMap(filled).join("").match(/\d/g));
  if (rows !== separated && (digits.size < 2 || !cells.some((cell) => /^[02-9]$/.test(cell)))) {
    return cells.includes("S") && cells.includes("0") && rows.length === all.length;
  }
  if (cells.filter(({ length }) => length > 3).length > cells.length / 4) return false;
  if (cells.includes("#") || (cells.includes("S") && new Set(cells).size < 6)) return true;

  if (rows.some(listsTiles)) return false;

  const counts = countsOf(cells);
  const repeating = rows.filter((row) => new Set(filled(row)).size < filled(row).length);
  return counts[0] > 2 && 3 * repeating.length >= rows.length && counts.length < 0.7 * cells.length;
}

/** Whether a row is a whole board, after its index if it has one. */
function listsTiles(row: Row): boolean {
  const tiles = filled(row).slice(1);
  const isTile = (cell: string): boolean => Number(cell) < tiles.length;
  const isSquare = Number.isInteger(Math.sqrt(tiles.length));
  return tiles.length > 3 && isSquare && new Set(tiles).size === tiles.length &&
    tiles.every(isTile);
}

/** How often each value comes, the commonest first. */
function countsOf(cells: readonly string[]): number[] {
  const groups = Map.groupBy(cells, (cell) => cell);
  return [...groups.values()].map(({ length }) => length).sort((a, b) => b - a);
}

/** A paragraph without its titles, and without the short lines of numbers that are headers. */
function rowsIn(paragraph: readonly Row[]): Row[] {
  const rows = trimTo(paragraph, (row) => !isTitle(row) && /[^\s=~_*-]|[,;\t]/.test(row.text));
  const width = usualLength(rows.map(({ cells }) => cells));
  const mayBeHeader = (row: Row): boolean => {
    const cells = filled(row);
    const isShaped = cells.length !== width && [1, 2, 4, 6].includes(cells.length);
    return isShaped && /^[\d\s,;x×"]+$/.test(row.text) && row.cells[0] !== "" &&
      !/^\s*0\s+1\s+2\b/.test(row.text);
  };
  // A line of nothing but 0 and 1 is a row that is too short, unless it follows a size.
  const hasHeader = rows.length > 0 && mayBeHeader(rows[0]) && /[2-9]|\d\d/.test(rows[0].text);
  const isPair = (row: Row): boolean => row.cells.length === 2 && width > 2;
  const from = hasHeader ? rows.findIndex((row) => !mayBeHeader(row)) : 0;
  const to = rows.findLastIndex((row) => !(hasHeader && isPair(row) && mayBeHeader(row)));
  const body = rows.slice(Math.max(from, 0), to + 1);
  const isLoneHeader = body.length === 1 && /^[\d\s,;x]{1,12}$/.test(body[0].text) &&
    body[0].cells.length < 3 && /[2-9]|\d\d/.test(body[0].text);
  return isLoneHeader ? [] : body;
}

/** Whether floors are written, as opposed to being empty cells. */
function writesFloor(rows: readonly Row[]): boolean {
  const has = (value: string): boolean => rows.some(({ cells }) => cells.includes(value));
  return has("0") && has("1");
}

/** One table. Its empty outer columns are a margin, unless the only way goes through them. */
function readRows(table: Row[], context: Partial<Sketch>, options: ReadOptions): Puzzle {
  const { walls = "" } = options;
  if (walls.length > 1 && table.some(({ cells }) => cells.includes(walls))) {
    // A wall such as -1 or 255 is one cell, and not a list of characters.
    const shorten = (cell: string): string => cell === walls ? "#" : cell;
    const short = table.map((row) => ({ ...row, cells: row.cells.map(shorten) }));
    return readRows(short, context, { ...options, walls: "#" });
  }
  const { rows, notes } = context.depth === 1 ? withoutLabels(table) : { rows: table, notes: [] };
  if (options.walls === undefined) checkNoWeights(rows);
  const full = rows.map(spell);
  const tight = dedent(full.map((row) => ({ ...row, text: row.text.trimEnd() })));
  const read = (lines: Line[], more: string[]): Puzzle => {
    const width = widthOf(lines);
    const padded = lines.map((line) => ({ ...line, cut: " ".repeat(width - line.text.length) }));
    const all = [...context.notes ?? [], ...notes, ...more];
    const format = say("a table", "un tableau");
    return readSketch({ ...context, format, rows: padded, notes: all }, options);
  };
  const hasWrittenFloor = writesFloor(rows);
  if (hasWrittenFloor) checkNoHole(tight);
  if (widthOf(tight) === widthOf(full)) return read(tight, []);

  const narrow = read(tight, [
    say("empty outer columns are left out", "les colonnes vides du pourtour sont ignorées"),
  ]);
  if (hasWrittenFloor || !tight.some(({ text }) => /[^\W\dXx]/.test(text))) return narrow;
  const wide = read(full, [
    say("empty outer columns are taken as floor", "les colonnes vides du pourtour sont du sol"),
  ]);
  return hasWay(wide) && !hasWay(narrow) && isRead(narrow) ? wide : narrow;
}

function hasWay(puzzle: Puzzle): boolean {
  return puzzle.kind === "maze" && solveMaze(puzzle.maze).length !== null;
}

/** One character a cell. */
function spell({ cells, number }: Row): Line {
  const long = cells.find((cell) => cell.length > 1);
  if (long === undefined) return { text: cells.map((cell) => cell || " ").join(""), number };
  throw new InputError(
    say(
      `${quote(long)} is not a cell of a maze: write 0, 1, S or E, or name it with --walls`,
      `${
        quote(long)
      } n’est pas une case de labyrinthe : écrivez 0, 1, S ou E, ou nommez-la avec --walls`,
    ),
    number,
  );
}

function checkNoWeights(rows: readonly Row[]): void {
  const numbers = rows.slice(0, 50).flatMap(filled).filter((cell) => /^\d+$/.test(cell));
  const counts = countsOf(numbers);
  if (counts.length < 5 || counts[0] + counts[1] > 0.75 * numbers.length) return;
  throw new InputError(
    say(
      "these numbers look like weights, and a maze has only walls and floor: " +
        "give --weights to read them as prices, or name the walls with --walls",
      "ces nombres ressemblent à des poids, or un labyrinthe n’a que des murs et du sol : " +
        "donnez --weights pour y lire des prix, ou nommez les murs avec --walls",
    ),
  );
}

function checkNoHole(rows: readonly Line[]): void {
  const hole = rows.find(({ text }) => text.includes(" "));
  if (!hole) return;
  throw new InputError(
    say(
      "this row has an empty cell: write 0 for a floor or 1 for a wall",
      "cette ligne a une case vide : écrivez 0 pour le sol ou 1 pour un mur",
    ),
    hole.number,
  );
}
