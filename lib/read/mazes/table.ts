/**
 * Mazes as tables, whose cells are parted by commas, semicolons, tabs or spaces.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import { attempt, isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import { isJoined } from "../sketch/shape.ts";
import type { Sketch } from "../sketch/sketch.ts";
import { checkTableSize, dedent, type Line, runsOf, widthOf } from "../text.ts";
import { type Blocks, hasStartOnLevel, linesAround, mayBeLevels } from "./blocks.ts";
import { filled, fromMarkdown, type Row, SEPARATOR, withoutLabels } from "./table_cells.ts";
import { countsOf, cutIntoCells, rowsIn, SAMPLE_LINES, showsMaze } from "./table_rows.ts";

const START_CELL = /[SAD2]/;
/** A letter that may mark an end. `X` is a wall. */
const END_LETTER = /[^\W\dXx]/;
/** Numbers look like prices if they take this many different values… */
const FEWEST_PRICE_VALUES = 5;
/** …and if the two commonest fill no more than this share of the cells. */
const MOST_COMMONEST_SHARE = 0.75;

/** Reads the tables in a text. */
export function readTable(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const lines = fromMarkdown(all);
  if (!showsMaze(lines)) return undefined;
  checkTableSize(lines);
  const table = cutIntoCells(lines);
  const blocks = runsOf(table).map(rowsIn).filter((block) => block.length > 0);
  if (blocks.length === 0) return undefined;

  const around = linesAround(table, blocks);
  const rows = blocks.flat();
  const first = table.indexOf(rows[0]);
  const last = table.indexOf(rows.at(-1)!);
  const outer = [table[first - 1], table[last + 1]];
  const notes = hasEmptyFloors(rows) ? outer.filter(isEmptyRow).map(emptyRowNote) : [];
  const read = (rows: Row[], depth = 1): Puzzle => {
    const beside = around.get(rows) ?? [...around.values()].flat();
    return attempt(rows[0].number, () => readRows(rows, { depth, notes, around: beside }, options));
  };
  if (blocks.length === 1) return [read(blocks[0])];
  return readBlocks({ lines: table.slice(first, last + 1), blocks, read }, options);
}

/**
 * Reads several blocks. The empty rows between them may be gaps between mazes, gaps between levels,
 * rows of floor, or double spacing.
 */
function readBlocks({ lines, blocks, read }: Blocks<Row>, options: ReadOptions): Puzzle[] {
  const rows = blocks.flat();
  if (mayBeLevels(blocks) && hasStartOnLevel(options)) return [read(rows, blocks.length)];

  const apart = blocks.map((block) => read(block));
  const areTall = blocks.every(({ length }) => length > 1);
  const withStart = blocks.filter((block) => block.some(({ text }) => START_CELL.test(text)));
  const hasOneStart = withStart.length === 1;
  if (areTall && !hasOneStart && apart.some(isRead)) return apart;
  // A line with not even separators on it is no row of a spreadsheet.
  const hasBlankLine = lines.some(({ text, cut }) => text === "" && !cut);
  if (areTall && hasBlankLine && (!hasOneStart || apart.every(isRead))) return apart;

  const kept = new Set(rows);
  const withFloors = hasEmptyFloors(rows)
    ? lines.filter((row) => kept.has(row) || isEmptyRow(row))
    : rows;
  const areLevels = hasBlankLine && mayBeLevels(blocks);
  const together = areLevels ? read(rows, blocks.length) : read(withFloors);
  return isRead(together) || !apart.some(isRead) ? [together] : apart;
}

/** Whether a row is only separators, such as `;;;`. */
function isEmptyRow(row?: Row): boolean {
  return row?.text === "" && SEPARATOR.test(row.cut ?? "");
}

function emptyRowNote({ number }: Row): string {
  return say(
    `the empty row at line ${number} is left out: write . in it to make it a floor`,
    `la ligne vide ${number} est ignorée : écrivez-y un . pour en faire du sol`,
  );
}

function hasCell(rows: readonly Row[], value: string): boolean {
  return rows.some(({ cells }) => cells.includes(value));
}

/** Whether the table is made of 0 and 1, so that its floors are written. */
function hasBits(rows: readonly Row[]): boolean {
  return hasCell(rows, "0") && hasCell(rows, "1");
}

/** Whether floors are empty cells, as opposed to bits or dots. */
function hasEmptyFloors(rows: readonly Row[]): boolean {
  const isDotted = hasCell(rows, ".") && !hasCell(rows, "");
  return !hasBits(rows) && !isDotted;
}

/** One table. Its empty outer columns are a margin, unless the only way goes through them. */
function readRows(table: Row[], context: Partial<Sketch>, options: ReadOptions): Puzzle {
  const { walls = "" } = options;
  if (walls.length > 1 && hasCell(table, walls)) {
    // A wall such as -1 or 255 is one cell, and not a list of characters.
    const shorten = (cell: string): string => cell === walls ? "#" : cell;
    const short = table.map((row) => ({ ...row, cells: row.cells.map(shorten) }));
    return readRows(short, context, { ...options, walls: "#" });
  }
  const { rows, notes } = context.depth === 1 ? withoutLabels(table) : { rows: table, notes: [] };
  if (options.walls === undefined) checkNotPrices(rows);
  const full = rows.map(spell);
  const tight = dedent(full.map((row) => ({ ...row, text: row.text.trimEnd() })));
  const read = (lines: Line[], marginNotes: string[]): Puzzle => {
    const sketch = {
      ...context,
      format: say("a table", "un tableau"),
      rows: paddedWithFloor(lines),
      notes: [...context.notes ?? [], ...notes, ...marginNotes],
    };
    return readSketch(sketch, options);
  };
  const hasWrittenFloor = hasBits(rows);
  if (hasWrittenFloor) checkNoHole(tight);
  if (widthOf(tight) === widthOf(full)) return read(tight, []);

  const narrow = read(tight, [
    say("empty outer columns are left out", "les colonnes vides du pourtour sont ignorées"),
  ]);
  if (hasWrittenFloor || !tight.some(({ text }) => END_LETTER.test(text))) return narrow;
  const wide = read(full, [
    say("empty outer columns are taken as floor", "les colonnes vides du pourtour sont du sol"),
  ]);
  return hasWay(wide) && !hasWay(narrow) && isRead(narrow) ? wide : narrow;
}

/** Gives short rows their empty cells as cut spaces, so that no note calls them short. */
function paddedWithFloor(rows: readonly Line[]): Line[] {
  const width = widthOf(rows);
  return rows.map((row) => ({ ...row, cut: " ".repeat(width - row.text.length) }));
}

function hasWay(puzzle: Puzzle): boolean {
  return puzzle.kind === "maze" && isJoined(puzzle.maze);
}

/** A row with one character a cell, and a space for an empty one. Throws at a longer cell. */
function spell({ cells, number }: Row): Line {
  const long = cells.find((cell) => cell.length > 1);
  if (long === undefined) return { text: cells.map((cell) => cell || " ").join(""), number };
  const option = optionName("walls");
  throw new InputError(
    say(
      `${quote(long)} is not a cell of a maze: write 0, 1, S or E, or name it with ${option}`,
      `${quote(long)} n’est pas une case de labyrinthe : ` +
        `écrivez 0, 1, S ou E, ou nommez-la avec ${option}`,
    ),
    number,
  );
}

function checkNotPrices(rows: readonly Row[]): void {
  const numbers = rows.slice(0, SAMPLE_LINES).flatMap(filled).filter((cell) => /^\d+$/.test(cell));
  const counts = countsOf(numbers);
  if (counts.length < FEWEST_PRICE_VALUES) return;
  if (counts[0] + counts[1] > MOST_COMMONEST_SHARE * numbers.length) return;
  const weights = optionName("weights");
  const walls = optionName("walls");
  throw new InputError(say(
    "these numbers look like weights, and a maze has only walls and floor: " +
      `give ${weights} to read them as prices, or name the walls with ${walls}`,
    "ces nombres ressemblent à des poids, or un labyrinthe n’a que des murs et du sol : " +
      `donnez ${weights} pour y lire des prix, ou nommez les murs avec ${walls}`,
  ));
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
