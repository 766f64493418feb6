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
import { fromMarkdown, type Row, SEPARATOR, withoutLabels } from "./table_cells.ts";
import { cutIntoCells, rowsIn, showsMaze } from "./table_rows.ts";

const START_CELL = /[SAD2]/;
/** A letter that may mark an end. `X` is a wall. */
const END_LETTER = /[^\W\dXx]/;
/** A number that takes more than one character, such as -1 or 255. */
const LONG_NUMBER = /^(?:-[1-9]\d*|[1-9]\d+)$/;
/** `5 7`, `5x7` or `5,7,,,`. */
const SIZE = /^[\s"]*(\d+)[\s,;x×"]+(\d+)[\s,;"]*$/;

type Labelled = ReturnType<typeof withoutLabels>;

/** Reads the tables in a text. */
export function readTable(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const lines = fromMarkdown(all);
  if (options.format !== "table" && !showsMaze(lines)) return undefined;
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
  const bare = context.depth === 1 ? withoutLabels(table) : { rows: table, notes: [] };
  const { rows, notes, walls } = withShortWalls(bare, options.walls);
  const full = rows.map(spell);
  const tight = dedent(full.map((row) => ({ ...row, text: row.text.trimEnd() })));
  const read = (lines: Line[], marginNotes: string[]): Puzzle => {
    const sketch = {
      ...context,
      format: say("a table", "un tableau"),
      rows: paddedWithFloor(lines),
      notes: [...context.notes ?? [], ...notes, ...marginNotes],
    };
    return readSketch(sketch, { ...options, walls });
  };
  const hasWrittenFloor = hasBits(rows);
  if (hasWrittenFloor) checkNoHole(tight);
  if (widthOf(tight) === widthOf(full)) return read(tight, []);

  const narrow = read(tight, [
    say("empty outer columns are left out", "les colonnes vides du pourtour sont ignorées"),
  ]);
  if (hasWrittenFloor) return narrow;
  const wide = read(full, [
    say("empty outer columns are taken as floor", "les colonnes vides du pourtour sont du sol"),
  ]);
  if (statesWidth(context.around, widthOf(full))) return isRead(wide) ? wide : narrow;
  const hasLetter = tight.some(({ text }) => END_LETTER.test(text));
  return hasLetter && hasWay(wide) && !hasWay(narrow) && isRead(narrow) ? wide : narrow;
}

/** Whether one of the lines round a table is a size that has this side. */
function statesWidth(around: readonly Line[] = [], width: number): boolean {
  return around.some(({ text }) => text.match(SIZE)?.slice(1).includes(`${width}`));
}

/**
 * A table in which a wall such as -1 or 255 has one character. Unless `walls` names it, it is the
 * only long number. A negative one is surely the wall; 255 is to 0 what 1 is, so it may be the path.
 */
function withShortWalls(table: Labelled, walls?: string): Labelled & { walls?: string } {
  const { rows, notes } = table;
  const isNamed = walls !== undefined && walls.length > 1 && hasCell(rows, walls);
  const long = isNamed ? walls : unnamedWall(rows);
  if (long === undefined) return { ...table, walls };
  const short = isNamed || long.startsWith("-") ? "#" : "1";
  const shorten = (cell: string): string => cell === long ? short : cell;
  return {
    rows: rows.map((row) => ({ ...row, cells: row.cells.map(shorten) })),
    notes: [...notes, say(`"${short}" stands for ${long}`, `"${short}" tient lieu de ${long}`)],
    walls: isNamed ? short : walls,
  };
}

/** The long number that can be the wall. One that stands once may be a slip, as 10 for 1,0. */
function unnamedWall(rows: readonly Row[]): string | undefined {
  if (hasBits(rows) || hasCell(rows, "#")) return undefined;
  const [first, second] = rows.flatMap(({ cells }) => cells.find((cell) => cell.length > 1) ?? []);
  if (first === undefined || !LONG_NUMBER.test(first)) return undefined;
  return first.startsWith("-") || (second === first && !hasCell(rows, "1")) ? first : undefined;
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
