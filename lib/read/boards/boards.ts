/**
 * Boards: one to a text, one to a paragraph, or one to a line.
 *
 * @module
 */
import type { Shape } from "../../taquin/board.ts";
import { linesLeft, titleNotes } from "../left_out.ts";
import { isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { BOX_RANGE, checkTableSize, hasText, type Line, runsOf } from "../text.ts";
import { addNotes, areBoards, checkedAgainstCount, innerLists, stackedBoards } from "./batches.ts";
import { isGameId } from "./board_forms.ts";
import { readOneBoard } from "./one_board.ts";
import { holdsTiles, wordsIn } from "./tiles.ts";

/** A line of a drawn box, or the rule under a title. */
const FRAME = new RegExp(`^[\\s+=:|${BOX_RANGE}-]+$`);
/** A line of an indented list that has no number in it. */
const LIST_PIECE = /^[\s,;]*[[\]{}()][\s,;[\]{}()]*$|^\s*(null|None),?$/;
/** What may stand before a board: `start:`, `int g[3][3] =`, `12.` or `12)`. */
const LABEL = /^(?:[^=:]{1,80}[=:]|\s*\d+[.)](?= ))\s*/;
/** How a board starts: a bracket, nine digits, four tiles, or a row and a slash. */
const BOARD_START = /^([[{(]|[\w.]{9}$|([\w.]{1,4}[ ,;/]+){3}|\w+\/\w)/;

/** The first line of the files of 42's n-puzzle, whose goal is the snail. */
const SNAIL_HEADER = /^\s*"?#\s*This puzzle is (un)?solvable\b/i;

/** Hex digits and blanks, with no decimal digit among them. */
const HEX_LETTERS = /^\s*[a-f_.x]+$/i;
const COMMENT_START = /#|\/\//;

/** The boards that one way of cutting a text gives, and the lines that it uses. */
interface Reading {
  readonly puzzles: Puzzle[];
  readonly used: readonly Line[];
}

function isContent({ text }: Line): boolean {
  return holdsTiles(text) || LIST_PIECE.test(text) || isGameId(text);
}

/** Whether `line` is a row like `model`, though in hex or mistyped. It is then never a title. */
function resembles(line: Line | undefined, model: Line): boolean {
  if (line === undefined || wordsIn(line) !== wordsIn(model)) return false;
  const digits = line.text.replace(/\D/g, "").length;
  const letters = line.text.replace(/\P{L}/gu, "").length;
  const isHex = HEX_LETTERS.test(line.text) && line.text.length === model.text.length;
  return digits > letters || isHex;
}

/** Reads the boards in a text. */
export function readBoards(all: readonly Line[], { shape }: ReadOptions): Puzzle[] | undefined {
  checkTableSize(all);
  const puzzles = readAnyLayout(all, shape);
  if (!SNAIL_HEADER.test(all.find(hasText)?.text ?? "")) return puzzles;
  return puzzles?.map((puzzle) => puzzle.kind === "taquin" ? { ...puzzle, goal: "snail" } : puzzle);
}

/** Tries each way of cutting the text into boards. If none fits, it is one faulty board. */
function readAnyLayout(all: readonly Line[], shape: Shape | undefined): Puzzle[] | undefined {
  const lines = all.filter(({ text }) => !FRAME.test(text)).map(withoutRemarks);
  let first = lines.findIndex(isContent);
  let last = lines.findLastIndex(isContent);
  if (first < 0) return undefined;
  while (resembles(lines[first - 1], lines[first])) first--;
  while (resembles(lines[last + 1], lines[last])) last++;

  const body = lines.slice(first, last + 1).filter(hasText);
  const reading = asOneBlock(body, shape) ??
    byParagraph(lines, shape) ??
    byLine(lines.slice(first).filter(hasText), all, shape);
  if (reading) {
    const titles = linesLeft(lines, reading.used);
    addNotes(reading.puzzles, titleNotes(titles));
    return reading.puzzles;
  }

  // A first or last row with a word in it was taken for a title: blame that word.
  const isRow = (line?: Line): boolean =>
    line !== undefined && /\d/.test(line.text) && wordsIn(line) === wordsIn(body[0]);
  if (isRow(lines[first - 1])) first--;
  if (isRow(lines[last + 1])) last++;
  return [readOneBoard(lines.slice(first, last + 1).filter(hasText), shape)];
}

/** With its empty lines gone, the text may be one board, a list of boards, or a stack of them. */
function asOneBlock(body: Line[], shape: Shape | undefined): Reading | undefined {
  const whole = readOneBoard(body, shape);
  if (isRead(whole)) return { puzzles: [whole], used: body };
  const listed = innerLists(body).map((list) => readOneBoard(list, shape));
  if (areBoards(listed)) return { puzzles: listed, used: body };
  if (body.length === 1) return { puzzles: [whole], used: body };
  // A spreadsheet's heading A,B,C looks like hex digits.
  const [heading, ...rest] = body;
  if (!/\d/.test(heading.text)) {
    const underHeading = readOneBoard(rest, shape);
    if (isRead(underHeading)) return { puzzles: [underHeading], used: rest };
  }
  const stacked = stackedBoards(body, shape);
  return stacked && { puzzles: stacked, used: body };
}

/** A board in each paragraph, provided that some paragraph of several lines is a sound board. */
function byParagraph(lines: readonly Line[], shape: Shape | undefined): Reading | undefined {
  const paragraphs = runsOf(lines, isContent);
  const puzzles = paragraphs.map((paragraph) => readOneBoard(paragraph, shape));
  const isSure = puzzles.some((puzzle, i) => isRead(puzzle) && paragraphs[i].length > 1);
  return isSure ? { puzzles, used: paragraphs.flat() } : undefined;
}

/** A board on each of `entries`, perhaps after their count. `all` are the lines as written. */
function byLine(
  entries: readonly Line[],
  all: readonly Line[],
  shape: Shape | undefined,
): Reading | undefined {
  const [head, ...rest] = entries;
  const hasCount = Number(head.text) === rest.length;
  const boardLines = hasCount ? rest : entries;
  const puzzles = boardLines.map((line) => readOneBoard([line], shape));
  const slashed = new Set(all.filter(({ text }) => text.includes("/")).map(({ number }) => number));
  const hasSlashes = (puzzle: Puzzle): boolean => slashed.has(puzzle.line);
  if (!areBoards(puzzles) && !puzzles.filter(isRead).some(hasSlashes)) return undefined;
  return { puzzles: hasCount ? checkedAgainstCount(head, puzzles) : puzzles, used: entries };
}

/** The line without its comment, and without a label before a board. */
function withoutRemarks({ text, number }: Line): Line {
  if (isGameId(text)) return { text, number };
  const bare = text.split(COMMENT_START, 1)[0].trimEnd();
  const rest = { text: bare.replace(LABEL, ""), number };
  return BOARD_START.test(rest.text) && isContent(rest) ? rest : { text: bare, number };
}
