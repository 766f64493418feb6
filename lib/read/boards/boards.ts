/**
 * Boards: one to a text, one to a paragraph, or one to a line.
 *
 * @module
 */
import type { Shape } from "../../taquin/board.ts";
import { areBoards, counted, innerLists, unparted } from "./batches.ts";
import { isGameId } from "./board_forms.ts";
import { readOneBoard } from "./one_board.ts";
import { isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { checkTableSize, type Line, runsOf, titleNotes } from "../text.ts";
import { holdsTiles, wordsIn } from "./tiles.ts";

/** A line of a drawn box, or the rule under a title. */
const FRAME = /^[\s+=:|\u2500-\u257f-]+$/;
/** A line of an indented list that has no number in it. */
const LIST_PIECE = /^[\s,;]*[[\]{}()][\s,;[\]{}()]*$|^\s*(null|None),?$/;
/** What may stand before a board: `start:`, `int g[3][3] =`, `12.` or `12)`. */
const LABEL = /^(?:[^=:]{1,80}[=:]|\s*\d+[.)](?= ))\s*/;
/** How a board starts: a bracket, nine digits, four tiles, or a row and a slash. */
const BOARD_START = /^([[{(]|[\w.]{9}$|([\w.]{1,4}[ ,;/]+){3}|\w+\/\w)/;

/** The first line of the files of 42's n-puzzle, whose goal is the snail. */
const SNAIL_HEADER = /^\s*"?#\s*This puzzle is (un)?solvable\b/i;

const hasText = ({ text }: Line): boolean => text !== "";
const isContent = ({ text }: Line): boolean =>
  holdsTiles(text) || LIST_PIECE.test(text) || isGameId(text);

/** Whether a line that holds no tiles may be one like `model`, in hex or mistyped. It is then never a title. */
function resembles(line: Line | undefined, model: Line): boolean {
  if (line === undefined || wordsIn(line) !== wordsIn(model)) return false;
  const digits = line.text.replace(/\D/g, "").length;
  const letters = line.text.replace(/\P{L}/gu, "").length;
  const isHex = /^\s*[a-f_.x]+$/i.test(line.text) && line.text.length === model.text.length;
  return digits > letters || isHex;
}

/** Reads the boards in a text. */
export function readBoards(all: readonly Line[], { shape }: ReadOptions): Puzzle[] | undefined {
  checkTableSize(all);
  const puzzles = inNumbers(all, shape);
  if (!SNAIL_HEADER.test(all.find(hasText)?.text ?? "")) return puzzles;
  return puzzles?.map((puzzle) => puzzle.kind === "taquin" ? { ...puzzle, goal: "snail" } : puzzle);
}

function inNumbers(all: readonly Line[], shape: Shape | undefined): Puzzle[] | undefined {
  const lines = all.filter(({ text }) => !FRAME.test(text)).map(withoutRemarks);
  let first = lines.findIndex(isContent);
  let last = lines.findLastIndex(isContent);
  if (first < 0) return undefined;
  while (resembles(lines[first - 1], lines[first])) first--;
  while (resembles(lines[last + 1], lines[last])) last++;
  const read = (lines: Line[]): Puzzle => readOneBoard(lines, shape);
  /** Notes, on the first board, the lines that were not used. */
  const noted = (puzzles: Puzzle[], used: Line[]): Puzzle[] => {
    const kept = new Set(used), titles = lines.filter((line) => hasText(line) && !kept.has(line));
    puzzles.find((puzzle) => puzzle.kind === "taquin")?.notes.push(...titleNotes(titles));
    return puzzles;
  };

  const body = lines.slice(first, last + 1).filter(hasText), whole = read(body);
  if (isRead(whole)) return noted([whole], body);
  const listed = innerLists(body).map(read);
  if (areBoards(listed)) return noted(listed, body);
  if (body.length === 1) return noted([whole], body);
  // A spreadsheet's heading A,B,C looks like hex digits.
  const underHeading = /\d/.test(body[0].text) ? whole : read(body.slice(1));
  if (isRead(underHeading)) return noted([underHeading], body.slice(1));

  const together = unparted(body, shape);
  if (together) return noted(together, body);

  const paragraphs = runsOf(lines, isContent), byParagraph = paragraphs.map(read);
  if (byParagraph.some((puzzle, i) => isRead(puzzle) && paragraphs[i].length > 1)) {
    return noted(byParagraph, paragraphs.flat());
  }

  const entries = lines.slice(first).filter(hasText);
  const head = Number(entries[0].text) === entries.length - 1 ? entries[0] : undefined;
  const byLine = entries.slice(head ? 1 : 0).map((line) => read([line]));
  const isBatch = areBoards(byLine) ||
    byLine.some((puzzle) => isRead(puzzle) && all[puzzle.line - 1].text.includes("/"));
  if (isBatch) return noted(head ? counted(head, byLine) : byLine, entries);

  // A first or last row with a word in it was taken for a title: blame that word.
  const isRow = (line?: Line): boolean =>
    !!line && /\d/.test(line.text) && wordsIn(line) === wordsIn(body[0]);
  return [
    read(
      lines.slice(first - +isRow(lines[first - 1]), last + 1 + +isRow(lines[last + 1])).filter(
        hasText,
      ),
    ),
  ];
}

/** The line without its comment, and without a label before a board. */
function withoutRemarks({ text, number }: Line): Line {
  if (isGameId(text)) return { text, number };
  const bare = text.split(/#|\/\//, 1)[0].trimEnd();
  const rest = { text: bare.replace(LABEL, ""), number };
  return BOARD_START.test(rest.text) && isContent(rest) ? rest : { text: bare, number };
}
