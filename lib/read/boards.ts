/**
 * Boards: one to a text, one to a paragraph, or one to a line.
 *
 * @module
 */
import { readOneBoard } from "./one_board.ts";
import { isRead, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { checkTableSize, type Line, runsOf, titleNotes } from "./text.ts";
import { holdsTiles } from "./tiles.ts";

/** A line of a drawn box, or the rule under a title. */
const FRAME = /^[\s+=:|\u2500-\u257f-]+$/;
/** A line of an indented list that has no number in it. */
const LIST_PIECE = /^[\s,;]*[[\]{}()][\s,;[\]{}()]*$|^\s*(null|None),?$/;
/** What may stand before a board: `start:`, `int g[3][3] =`, `12.` or `12)`. */
const LABEL = /^(?:[^=:]{1,80}[=:]|\s*\d+[.)](?= ))\s*/;
/** How a board starts: a bracket, nine digits, four tiles, or a row and a slash. */
const BOARD_START = /^([[{(]|[\w.]{9}$|([\w.]{1,4}[ ,;/]+){3}|\w+\/\w)/;

const hasText = ({ text }: Line): boolean => text !== "";
const isContent = ({ text }: Line): boolean => holdsTiles(text) || LIST_PIECE.test(text);

/** Reads the boards in a text. */
export function readBoards(all: readonly Line[], { shape }: ReadOptions): Puzzle[] | undefined {
  checkTableSize(all);
  const lines = all.filter(({ text }) => !FRAME.test(text)).map(withoutRemarks);
  const first = lines.findIndex(isContent), last = lines.findLastIndex(isContent);
  if (first < 0) return undefined;
  const read = (lines: Line[]): Puzzle => readOneBoard(lines, shape);
  /** Notes, on the first board, the lines that were not used. */
  const noted = (puzzles: Puzzle[], used: Line[]): Puzzle[] => {
    const kept = new Set(used), titles = lines.filter((line) => hasText(line) && !kept.has(line));
    puzzles.find((puzzle) => puzzle.kind === "taquin")?.notes.push(...titleNotes(titles));
    return puzzles;
  };

  const body = lines.slice(first, last + 1).filter(hasText), whole = read(body);
  if (isRead(whole) || body.length === 1) return noted([whole], body);
  // A spreadsheet's heading A,B,C looks like hex digits.
  const underHeading = /\d/.test(body[0].text) ? whole : read(body.slice(1));
  if (isRead(underHeading)) return noted([underHeading], body.slice(1));

  const paragraphs = runsOf(lines, isContent), byParagraph = paragraphs.map(read);
  if (byParagraph.some((puzzle, i) => isRead(puzzle) && paragraphs[i].length > 1)) {
    return noted(byParagraph, paragraphs.flat());
  }

  const entries = lines.slice(first).filter(hasText);
  if (Number(entries[0].text) === entries.length - 1) entries.shift(); // The number of boards.
  const byLine = entries.map((line) => read([line]));
  // One row of a faulty board may look like a 2×2 board, so it takes more than that to make a batch.
  const boards = byLine.filter((puzzle) => puzzle.kind === "taquin");
  const isBatch = boards.length > 1 ||
    boards.some(({ board, line }) => board.tiles.length > 4 || all[line - 1].text.includes("/"));
  if (isBatch) return noted(byLine, entries);

  // A first or last row with a word in it was taken for a title: blame that word.
  const wordsIn = ({ text }: Line): number => text.trim().split(/[\s,;]+/).length;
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
  const bare = text.split(/#|\/\//, 1)[0].trimEnd();
  const rest = { text: bare.replace(LABEL, ""), number };
  return BOARD_START.test(rest.text) && isContent(rest) ? rest : { text: bare, number };
}
