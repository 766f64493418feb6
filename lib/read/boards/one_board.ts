/**
 * The lines of one board, with or without a size or an index in front.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { Board, inRows, type Shape } from "../../taquin/board.ts";
import { fromGameId, fromLetters, isGameId, type Rewritten, withoutLabels } from "./board_forms.ts";
import { attempt, isRead, type Puzzle } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { restoreBlank, type Row, rowsOf, splitRuns, tileOf } from "./tiles.ts";

const SIZE = /^\s*"?(\d{1,4})(?:[\s,;x×"]+(\d{1,4}))?[\s,;"]*$/;

/** Reads a board. Its first numbers are a size or an index only if it is no board as it stands. */
export function readOneBoard(lines: readonly Line[], shape: Shape | undefined): Puzzle {
  if (lines.length === 1 && isGameId(lines[0].text)) {
    return attempt(lines[0].number, () => asRewritten(fromGameId(lines[0]), shape));
  }
  const plain = asWritten(lines, shape);
  if (isRead(plain)) return plain;
  const rewritten = fromLetters(lines) ?? withoutLabels(lines);
  const other = rewritten && asRewritten(rewritten, shape);
  if (other && isRead(other)) return other;
  return (lines.length > 1 ? afterSize(lines) : afterIndex(lines[0], shape)) ?? plain;
}

function asRewritten({ lines, note }: Rewritten, shape: Shape | undefined): Puzzle {
  const puzzle = asWritten(lines, shape);
  if (puzzle.kind === "taquin") puzzle.notes.unshift(note);
  return puzzle;
}

/** Whether each row is a lone tile, so that they are one list. */
function isColumn(rows: readonly Row[]): boolean {
  const isTile = ({ words }: Row): boolean =>
    words.length === 1 && /^(\d{1,5}|\D)$/.test(words[0]) && !(Number(words[0]) > rows.length);
  return rows.length >= 4 && rows.every(isTile);
}

/** The number that stands for the blank, in rows that have each number from 1 to their count once. */
function highestAsBlank(rows: readonly Row[]): string | undefined {
  const words = rows.flatMap(({ words }) => words);
  const tiles = new Set(words.map(Number).filter((tile) => tile >= 1 && tile <= words.length));
  const isWhole = words.length >= 4 && tiles.size === words.length;
  return isWhole ? words.find((word) => Number(word) === words.length) : undefined;
}

function asWritten(lines: readonly Line[], shape: Shape | undefined): Puzzle {
  const line = lines[0].number;
  return attempt(line, () => {
    const written = rowsOf(lines);
    if (written.length === 0) {
      throw new InputError(
        say(
          "there are no tiles here: write the board's rows",
          "il n’y a aucun jeton ici : écrivez les lignes du taquin",
        ),
      );
    }
    const isList = isColumn(written) || (shape && written.length === shape.rows * shape.cols);
    const spelt = isList ? written : splitRuns(written);
    const rows = isList ? written : restoreBlank(spelt);
    const mended = rows.find((row, i) => row !== spelt[i]);
    const notes = !mended ? [] : [
      say(
        `no blank is written: it is taken as tile ${
          mended.words.indexOf("") + 1
        } of line ${mended.number}`,
        `la case vide n’est pas écrite : elle est placée au rang ${
          mended.words.indexOf("") + 1
        } de la ligne ${mended.number}`,
      ),
    ];
    const highest = highestAsBlank(rows);
    if (highest !== undefined) {
      notes.push(
        say(
          `there is no 0: the highest number, ${highest}, is taken as the blank`,
          `il n’y a pas de 0 : le plus grand nombre, ${highest}, est pris pour la case vide`,
        ),
      );
    }
    const blanked = rows.map((row) => ({
      ...row,
      words: row.words.map((word) => word === highest ? "0" : word),
    }));
    const form = isList || rows.length === 1 ? shape ?? "square" : "rows";
    return { kind: "taquin", line, board: boardOf(blanked, form), notes };
  });
}

function afterSize([head, ...rest]: readonly Line[]): Puzzle | undefined {
  const [, first, second] = head.text.match(SIZE) ?? [];
  if (first === undefined) return undefined;
  const stated = { rows: Number(first), cols: Number(second ?? first) }, line = head.number;
  const puzzle = asWritten(rest, stated);
  if (puzzle.kind !== "taquin") {
    // Two numbers, or a run as long as the next line, are more likely a row of the faulty board.
    return second === undefined && first.length < rest[0].text.trim().length ? puzzle : undefined;
  }
  const { rows, cols } = puzzle.board;
  // Some write the width first.
  const isAsStated = `${[rows, cols].sort()}` === `${[stated.rows, stated.cols].sort()}`;
  const isTileCount = second === undefined && [0, 1].includes(rows * cols - stated.rows);
  if (isAsStated || isTileCount) return { ...puzzle, line };
  const fault = say(
    `the size says ${stated.rows}×${stated.cols} but the board is ${rows}×${cols}`,
    `la taille annoncée est ${stated.rows}×${stated.cols}, mais le taquin mesure ${rows}×${cols}`,
  );
  return {
    kind: "error",
    line,
    error: new InputError(
      say(`${fault}: correct one of them`, `${fault} : corrigez l’une ou l’autre`),
      line,
    ),
  };
}

function afterIndex({ text, number: line }: Line, shape: Shape | undefined): Puzzle | undefined {
  const [, index, rest] = text.match(/^\s*(\d+)[\s,;]+(.*)$/) ?? [];
  if (rest === undefined) return undefined;
  const puzzle = asWritten([{ text: rest, number: line }], shape);
  if (puzzle.kind !== "taquin") {
    // A square list that has the first number again is a faulty board with an index: blame it.
    const words = rest.split(/[\s,;]+/);
    return Number.isInteger(Math.sqrt(words.length)) && words.includes(index) && !rest.includes("/")
      ? puzzle
      : undefined;
  }
  if (index.length < 9) {
    return {
      ...puzzle,
      notes: [
        say(`${index} is taken as its number`, `${index} est pris pour son numéro`),
        ...puzzle.notes,
      ],
    };
  }
  const error = new InputError(
    say(
      "there are two boards on this line: if one is the goal, give it with --goal",
      "il y a deux taquins sur cette ligne : si l’un est le but, donnez-le avec --goal",
    ),
    line,
  );
  return { kind: "error", line, error };
}

/** The board of `rows`: as they are, or as one list to cut into a square or a shape. */
function boardOf(rows: Row[], form: "rows" | "square" | Shape): Board {
  let grid = rows.map(({ words, number }) => words.map((word) => tileOf(word, number)));
  if (form !== "rows") {
    const tiles = grid.flat(), { length } = tiles;
    const cols = form !== "square" && length === form.rows * form.cols
      ? form.cols
      : Math.sqrt(length);
    if (!Number.isInteger(cols) || cols < 2) {
      const fault = say(
        `${length === 1 ? "1 tile does" : `${length} tiles do`} not make a square board`,
        `on ne fait pas un taquin carré avec ${length} jeton(s)`,
      );
      throw new InputError(
        say(
          `${fault}: separate the rows with / or line breaks`,
          `${fault} : séparez les lignes par / ou par des retours à la ligne`,
        ),
        rows[0].number,
      );
    }
    grid = inRows(tiles, cols);
  }
  try {
    return new Board(grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const row = form === "rows" ? rows[(error.line ?? 1) - 1] : rows[0];
    throw new InputError(error.message, row.number);
  }
}
