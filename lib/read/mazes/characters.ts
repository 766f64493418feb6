/**
 * Mazes with one character a cell: the sheet's, Pacman layouts, and the like.
 *
 * @module
 */
import { say } from "../../language.ts";
import { CODES, EMPTY, type Maze, WALL } from "../../maze/maze.ts";
import { holdsTiles } from "../boards/tiles.ts";
import { decide } from "../decide.ts";
import { isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { sketchReadings } from "../sketch/read_sketch.ts";
import { levelsFormat } from "../sketch/sketch.ts";
import { BOX_RANGE, dedent, type Line, runsOf, SAMPLE_LENGTH } from "../text.ts";
import { type Blocks, hasStartOnLevel, linesAround, mayBeLevels } from "./blocks.ts";
import { withoutCaptions } from "./captions.ts";
import { cutsOf } from "./cell_width.ts";
import { isAsWide, unlessMarginMatters, withMargin } from "./margin.ts";
import { loneRows, rowsIn } from "./rows.ts";
import { withoutRulers } from "./rulers.ts";

const START_LETTER = /[SAPD]/;
const END_LETTER = /[SE]/;
const BOX_SIDE = /[|│┃║]/;
/** A character that draws no frame. */
const NOT_FRAME = new RegExp(`[^-+=|${BOX_RANGE}]`);

/** The labels that the sheet's program prints beside its maze. */
const ENTRANCE_LABEL = /^Entr.e$/;
const ENTRANCE_LETTERS = "Entree".length;
const EXIT_LABEL = "Sortie";

/** Reads the mazes in a text. */
export function readCharacters(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const { lines, notes: rulers } = withoutRulers(withoutSheetLabels(all));
  const lone = loneRows(lines);
  const blocks = runsOf(lines)
    .map(withoutCaptions)
    .filter((paragraph) => paragraph.length > 0)
    .map((paragraph) =>
      paragraph.every((line) => lone.has(line)) ? paragraph : rowsIn(paragraph, options.walls)
    )
    .filter((block) => block.length > 0);
  const rows = blocks.flat();
  const kept = new Set(rows);
  const titles = lines.filter((line) => line.text !== "" && !kept.has(line));
  if (rows.length === 0 || framesBoard(rows, titles)) return undefined;

  const around = linesAround(lines, blocks);
  const readAsTyped = (rows: readonly Line[], depth: number, beside: Line[]): Puzzle => {
    const first = rows[0].number;
    const last = rows.at(-1)!.number;
    const blockRulers = rulers.filter(({ beside }) => first <= beside && beside <= last);
    const notes = blockRulers.map(({ text }) => text);
    const context = { depth, notes, around: beside };
    const cuts = cutsOf(rows, options.cellWidth);
    const readings = cuts.flatMap(({ width, rows }) => {
      const sketch = { ...context, format: formatOf(depth, width), rows };
      const picked = cuts.length > 1 ? { cellWidth: `${width}` } : {};
      return sketchReadings(sketch, options).map((reading) => ({
        ...reading,
        options: { ...picked, ...reading.options },
      }));
    });
    return decide(readings)[0];
  };
  const read = (rows: readonly Line[], depth = 1): Puzzle => {
    const beside = around.get(rows) ?? titles;
    const bare = readAsTyped(dedent(rows), depth, beside);
    // Coordinates that are given count from the first character, and so settle the margin.
    const framed = depth > 1 || options.from || options.to ? undefined : withMargin(rows, lines);
    return framed ? unlessMarginMatters(bare, readAsTyped(framed, depth, beside)) : bare;
  };
  if (rows.length === 1 && rows[0].text.includes("/")) return [read(cutAtSlashes(rows))];
  if (blocks.length === 1) return [read(blocks[0])];
  return readBlocks({ lines, blocks, read }, options);
}

/** A maze may be typed on one line, as a board is: `S.#/..E`. */
function cutAtSlashes([line]: readonly Line[]): Line[] {
  return line.text.split("/").map((text) => ({ ...line, text }));
}

function formatOf(depth: number, cellWidth: number): string {
  const grid = depth > 1
    ? levelsFormat(depth)
    : say("a grid of characters", "une grille de caractères");
  if (cellWidth === 1) return grid;
  return say(
    `${grid}, ${cellWidth} columns to a cell`,
    `${grid}, à ${cellWidth} colonnes par case`,
  );
}

/**
 * Reads several blocks. The empty lines between them may be double spacing, gaps between mazes,
 * gaps between levels, or rows of floor whose spaces an editor has cut. They are tried in that order.
 */
function readBlocks({ lines, blocks, read }: Blocks<Line>, options: ReadOptions): Puzzle[] {
  const rows = blocks.flat();
  const kept = new Set(rows);
  const within = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows.at(-1)!) + 1);
  const isUnbroken = within.every((line) => line.text === "" || kept.has(line));
  const isDoubleSpaced = blocks.length > 2 && blocks.every(({ length }) => length === 1);
  if (isUnbroken && isDoubleSpaced) return [read(rows)];

  const apart = blocks.map((block) => read(block));
  const isLettered = (block: Line[]): boolean => block.some(({ text }) => END_LETTER.test(text));
  const hasLetters = blocks.some(isLettered);
  // Beside a block that has letters, one that has only its corners for ends is no maze of its own.
  const hasMarkedEnds = (puzzle: Puzzle, i: number): boolean => {
    if (puzzle.kind !== "maze") return false;
    const startsInCorner = `${puzzle.maze.entrance}` === "0,0";
    return !startsInCorner || isLettered(blocks[i]) || !hasLetters;
  };
  const areTall = blocks.every(({ length }) => length > 2);
  const blocksWith = (end: string): Line[][] =>
    blocks.filter((block) => block.some(({ text }) => text.includes(end)));
  const [starts, goals] = ["S", "E"].map(blocksWith);
  const areEndsApart = starts.length === 1 && goals.length === 1 && starts[0] !== goals[0];
  if (areTall && !areEndsApart && apart.every(hasMarkedEnds)) return withoutRepeats(apart);

  const hasStart = hasStartOnLevel(options) || rows.some(({ text }) => START_LETTER.test(text));
  const hasRowOfSpaces = rows.some(({ text }) => text.includes(" ")) &&
    within.some((line) => line.text === "" && isAsWide(line, rows[0]));
  const areLevels = mayBeLevels(blocks) && hasStart && !hasRowOfSpaces;
  if (!areLevels && !isUnbroken) return apart;
  const together = areLevels ? read(rows, blocks.length) : read(within);
  const isOne = isRead(together) || areEndsApart || hasRowOfSpaces;
  return isOne || !apart.some(hasMarkedEnds) ? [together] : apart;
}

/** Whether `rows` are only the rules and banners round a board: those have no floor. */
function framesBoard(rows: readonly Line[], others: readonly Line[]): boolean {
  const isTiles = ({ text }: Line): boolean => /[1-9]/.test(text) && holdsTiles(text);
  const isBoxed = ({ text }: Line): boolean => BOX_SIDE.test(text.slice(0, SAMPLE_LENGTH));
  const tileLines = [...others, ...rows.filter(isBoxed)].filter(isTiles).length;
  const hasFloor = ({ text }: Line): boolean => {
    const sample = text.trim().slice(0, SAMPLE_LENGTH);
    return new Set(sample).size > 1 && NOT_FRAME.test(sample);
  };
  const withFloor = rows.filter((row) => hasFloor(row) && !(isBoxed(row) && isTiles(row)));
  return tileLines > 0 && withFloor.length <= tileLines;
}

/** Blanks the sheet's "Entree", written downwards above the maze, and drops its "Sortie". */
function withoutSheetLabels(lines: readonly Line[]): Line[] {
  const bare = lines.map((line) => ({
    ...line,
    text: line.text.endsWith(EXIT_LABEL) ? line.text.slice(0, -EXIT_LABEL.length) : line.text,
  }));
  for (let i = 0; i < bare.length; i++) {
    if (bare[i].text.trim() !== "E") continue;
    const label = bare.slice(i, i + ENTRANCE_LETTERS);
    const word = label.map(({ text }) => text.trim()).join("");
    if (!ENTRANCE_LABEL.test(word)) continue;
    for (const line of label) line.text = "";
  }
  return bare;
}

/** The sheet's program prints its maze again after searching it: that is one puzzle. */
function withoutRepeats(puzzles: readonly Puzzle[]): Puzzle[] {
  const kept: Puzzle[] = [];
  for (const [i, puzzle] of puzzles.entries()) {
    const before = puzzles[i - 1];
    if (
      puzzle.kind === "maze" && before?.kind === "maze" && isMarkedCopy(puzzle.maze, before.maze)
    ) {
      before.notes.push(say(
        `line ${puzzle.line} draws the same maze again, with marks`,
        `la ligne ${puzzle.line} redessine le même labyrinthe, avec des marques`,
      ));
    } else {
      kept.push(puzzle);
    }
  }
  return kept;
}

/** Whether `copy` has the size, the ends and the walls of `original`, and the marks of a search. */
function isMarkedCopy(copy: Maze, original: Maze): boolean {
  const outline = ({ height, width, entrance, exits }: Maze): string =>
    [height, width, entrance, exits].join();
  if (outline(copy) !== outline(original)) return false;
  const isWall = (code: number): boolean => code === CODES[WALL];
  const hasMarks = copy.cells.some((code) => !isWall(code) && code !== CODES[EMPTY]);
  return hasMarks && original.cells.every((code, i) => isWall(code) === isWall(copy.cells[i]));
}
