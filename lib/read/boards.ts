/**
 * Boards: one to a text, one to a paragraph, or one to a line.
 *
 * @module
 */
import { InputError, quote } from "../errors.ts";
import { Board, inRows, type Shape } from "../taquin/board.ts";
import { attempt, isRead, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { checkTableSize, type Line, runsOf } from "./text.ts";
import { holdsTiles, restoreBlank, type Row, rowsOf, splitRuns, tileOf } from "./tiles.ts";

/** A line of a drawn box, or the rule under a title. */
const FRAME = /^[\s+=:|\u2500-\u257f-]+$/;

/** Reads the boards in a text. */
export function readBoards(all: readonly Line[], { shape }: ReadOptions): Puzzle[] | undefined {
  checkTableSize(all);
  const lines = all.filter(({ text }) => !FRAME.test(text)).map(withoutRemarks);
  const isContent = ({ text }: Line): boolean =>
    holdsTiles(text) || /^[\s,;]*[[\]{}()][\s,;[\]{}()]*$|^\s*(null|None),?$/.test(text);
  const first = lines.findIndex(isContent), last = lines.findLastIndex(isContent);
  if (first < 0) return undefined;
  const hasText = ({ text }: Line): boolean => text !== "";
  const body = lines.slice(first, last + 1).filter(hasText);
  const skipped = [...lines.slice(0, first), ...lines.slice(last + 1)].filter(hasText);
  const note = (puzzles: Puzzle[], skipped: Line[]): Puzzle[] => {
    const notes = skipped.slice(0, 3).map(({ text, number }) =>
      `line ${number}, ${quote(text.trim())}, is taken as a title`
    );
    puzzles.find((puzzle) => puzzle.kind === "taquin")?.notes.push(...notes);
    return puzzles;
  };

  const whole = readOne(body, shape);
  if (isRead(whole) || body.length === 1) return note([whole], skipped);

  const paragraphs = runsOf(lines, isContent);
  const byParagraph = paragraphs.map((paragraph) => readOne(paragraph, shape));
  if (byParagraph.some((puzzle, i) => isRead(puzzle) && paragraphs[i].length > 1)) {
    return note(byParagraph, lines.filter((line) => hasText(line) && !isContent(line)));
  }

  // One row of a faulty board may look like a 2×2 board; two rows, or a larger board, make a batch.
  const byLine = lines.slice(first).filter(hasText).map((line) => readOne([line], shape));
  const boards = byLine.filter((puzzle) => puzzle.kind === "taquin");
  const isBatch = boards.length > 1 ||
    boards.some(({ board, line }) => board.tiles.length > 4 || all[line - 1].text.includes("/"));
  return isBatch ? note(byLine, skipped.filter(({ number }) => number < body[0].number)) : [whole];
}

/** The line without its comment, and without a name or a number before a board. */
function withoutRemarks({ text, number }: Line): Line {
  const bare = text.split(/#|\/\//, 1)[0].trimEnd();
  const [, rest] = bare.match(/^(?:[^=:]{1,80}[=:]|\s*\d+[.)](?= ))\s*(.*)$/) ?? [];
  const isBoard = rest !== undefined &&
    (/^[[{(]/.test(rest) || /^[\w.]{9}$|^([\w.]{1,4}[ ,;/]+){3}/.test(rest) ||
      /^\w+\/\w+/.test(rest));
  return { text: isBoard && (holdsTiles(rest) || /^[[{(]+$/.test(rest)) ? rest : bare, number };
}

function readOne(lines: readonly Line[], shape: Shape | undefined): Puzzle {
  const line = lines[0].number;
  const read = (rows: () => Row[], shape: Shape | undefined, notes: string[] = []): Puzzle =>
    attempt(line, () => ({ kind: "taquin", line, board: boardOf(rows(), shape), notes }));
  const plain = read(() => rowsOf(lines), shape);
  if (isRead(plain)) return plain;

  // Only if the lines are no board as they stand may their first numbers be a size or an index.
  const size = lines[0].text.match(/^\s*"?(\d{1,4})(?:[\s,;x×"]+(\d{1,4}))?[\s,;"]*$/);
  if (size !== null && lines.length > 1) {
    const stated = { rows: Number(size[1]), cols: Number(size[2] ?? size[1]) };
    const sized = read(() => rowsOf(lines.slice(1)), stated);
    if (sized.kind === "taquin") {
      const { rows, cols } = sized.board;
      if (rows * cols === stated.rows * stated.cols) return sized;
      const fault = `the size says ${stated.rows}×${stated.cols} but the board is ${rows}×${cols}`;
      return { kind: "error", line, error: new InputError(`${fault}: correct one of them`, line) };
    }
    if (size[2] === undefined && size[1].length < lines[1].text.trim().length) return sized;
  }
  const [, index, text] = lines[0].text.match(/^\s*(\d+)[\s,;]+(.*)$/) ?? [];
  if (text === undefined || lines.length > 1) return plain;
  const indexed = read(() => rowsOf([{ text, number: line }]), shape, [
    `${index} is taken as its number`,
  ]);
  const count = text.split(/[\s,;]+/).length;
  const repeatsIndex = count > 1 && Number.isInteger(Math.sqrt(count)) &&
    ` ${text} `.includes(` ${index} `);
  return isRead(indexed) || (repeatsIndex && !text.includes("/")) ? indexed : plain;
}

function boardOf(written: Row[], shape: Shape | undefined): Board {
  if (written.length === 0) throw new InputError("there are no tiles here: write the board's rows");
  const isColumn = written.length === (shape && shape.rows * shape.cols);
  const rows = isColumn ? written : restoreBlank(splitRuns(written));
  let grid = rows.map(({ words, number }) => words.map((word) => tileOf(word, number)));
  if (rows.length === 1 || isColumn) {
    const tiles = grid.flat();
    const cols = tiles.length === (shape && shape.rows * shape.cols)
      ? shape!.cols
      : Math.sqrt(tiles.length);
    if (!Number.isInteger(cols) || cols < 2) {
      throw new InputError(
        `${tiles.length} tiles do not make a square board: separate the rows with / or line breaks`,
        rows[0].number,
      );
    }
    grid = inRows(tiles, cols);
  }
  try {
    return new Board(grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message, (rows[(error.line ?? 1) - 1] ?? rows[0]).number);
  }
}
