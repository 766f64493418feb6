/**
 * The formats of plain text, and the reading that each offers of a text.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say, type Text } from "../language.ts";
import { FEWEST_TILES } from "./boards/board_forms.ts";
import { readBoards } from "./boards/boards.ts";
import { readLetterBoards } from "./boards/letter_boards.ts";
import { readStartAndGoal } from "./boards/start_and_goal.ts";
import { holdsTiles } from "./boards/tiles.ts";
import type { Doubt, Reading } from "./decide.ts";
import { readCharacters } from "./mazes/characters.ts";
import { readLevels } from "./mazes/levels.ts";
import { readLiteral } from "./mazes/literal.ts";
import { isMazeRow } from "./mazes/rows.ts";
import { readTable } from "./mazes/table.ts";
import { countsOf, sampleOf } from "./mazes/table_rows.ts";
import { readMap } from "./moving_ai.ts";
import { unaskedPrices } from "./prices/unasked.ts";
import { failure, isRead, type Puzzle, type Reader, type ReadOptions } from "./puzzle.ts";
import { readDrawing } from "./rooms/drawing.ts";
import { readLineDrawing } from "./rooms/line_drawing.ts";
import { readWallBits } from "./rooms/wall_bits.ts";
import { readScenario } from "./scenario.ts";
import { type Line, runsOf } from "./text.ts";

/**
 * How much of a text's punctuation a format explains. To one that explains less, the rest is cells:
 * `characters` would take the commas of a table for its floor.
 */
const NO_SYNTAX = 0;
const SEPARATORS = 1;
const BRACKETS = 2;
const ITS_OWN_SIGNS = 3;

/** A way to write puzzles as text: its reader, the syntax that it explains, and its description. */
type Format = readonly [read: Reader, syntax: number, description: Text];

/** Those that explain the most come first. `board` is last, as it takes any numbers. */
const FORMATS: Readonly<Record<string, Format>> = {
  letters: [readLetterBoards, ITS_OWN_SIGNS, ["a board of letters", "un taquin de lettres"]],
  goal: [readStartAndGoal, ITS_OWN_SIGNS, ["a board and its goal", "un taquin et son but"]],
  scenario: [readScenario, ITS_OWN_SIGNS, ["a Moving AI scenario", "un scénario Moving AI"]],
  map: [readMap, ITS_OWN_SIGNS, ["a Moving AI map", "une carte Moving AI"]],
  bits: [readWallBits, ITS_OWN_SIGNS, ["the walls of each room", "les murs de chaque salle"]],
  lines: [readLineDrawing, ITS_OWN_SIGNS, ["a maze drawn with lines", "un labyrinthe en traits"]],
  levels: [readLevels, ITS_OWN_SIGNS, ["a 3D maze", "un labyrinthe en 3D"]],
  posts: [readDrawing, ITS_OWN_SIGNS, ["posts and walls", "des poteaux et des murs"]],
  list: [readLiteral, BRACKETS, ["a maze in a list", "un labyrinthe dans une liste"]],
  table: [readTable, SEPARATORS, ["a maze in a table", "un labyrinthe dans un tableau"]],
  characters: [readCharacters, NO_SYNTAX, ["a maze of characters", "un labyrinthe de caractères"]],
  board: [readBoards, BRACKETS, ["a board", "un taquin"]],
};
const OF_BOARDS = ["letters", "goal", "board"];

/** The values of the option `format`. */
export const FORMAT_NAMES = Object.keys(FORMATS);

/** The two commonest digits of a board make no more than this share of its digits. */
const TWO_DIGITS_SHARE = 0.85;

/** A digit, or the side of a box. */
const SIGN_OF_BOARD = /[\d|│┃║]/;
/** A frame has so many different rows: its top and bottom, and its sides. */
const FRAME_ROWS = 2;

/** The reading of each format that the options allow, and that finds something in the text. */
export function readingsOf(lines: readonly Line[], options: ReadOptions): Reading[] {
  const readings: Reading[] = [];
  let syntaxFound = NO_SYNTAX;
  for (const [name, [read, syntax, description]] of Object.entries(FORMATS)) {
    // A reading that could not be plausible is not made, as it would be slow for a large maze.
    if (!isAllowed(name, options) || syntax < syntaxFound) continue;
    if (name === "board" && !mayBeBoard(lines, readings, options)) continue;

    const puzzles = puzzlesOf(read, lines, options);
    if (puzzles.length === 0) continue;
    syntaxFound = syntax;
    const skipsComments = name === "board" || name === "goal";
    if (skipsComments && puzzles.some(isRead)) puzzles.push(...strayMazes(lines));
    const unexplained = name === "board" ? doubtsOnBoards(puzzles) : doubtsOnMazes(puzzles, lines);
    readings.push({
      description: say(...description),
      options: { format: name },
      puzzles,
      unexplained,
    });
  }
  return syntaxFound === ITS_OWN_SIGNS ? readings : withPrices(readings, lines, options);
}

function isAllowed(name: string, { format = name, kind }: ReadOptions): boolean {
  const itsKind = OF_BOARDS.includes(name) ? "taquin" : "maze";
  return format === name && (kind ?? itsKind) === itsKind;
}

/** Two digits make no board. Nor does the ruler or the header of a maze that is beyond doubt. */
function mayBeBoard(lines: readonly Line[], others: Reading[], options: ReadOptions): boolean {
  if (options.kind || options.format) return true;
  const isSure = ({ puzzles, unexplained }: Reading): boolean =>
    unexplained.length === 0 && puzzles.some(isRead);
  if (others.some(isSure)) return false;
  const sample = sampleOf(lines).map(({ text }) => text).filter(holdsTiles).join(" ");
  const digits = [...sample.replace(/\.0+|\D/g, "")];
  const [first = 0, second = 0] = countsOf(digits);
  const areFewAndDifferent = digits.length < FEWEST_TILES && first < 2;
  return areFewAndDifferent || first + second <= TWO_DIGITS_SHARE * digits.length;
}

/** What a reader finds. One that gives up on the whole text does not silence the others. */
function puzzlesOf(read: Reader, lines: readonly Line[], options: ReadOptions): Puzzle[] {
  try {
    return read(lines, options) ?? [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [failure(new InputError(error.message, error.line ?? 1))];
  }
}

/** An error for each maze among boards, whose readers take its rows for comments. */
function strayMazes(lines: readonly Line[]): Puzzle[] {
  const message = say(
    "a maze starts here, among boards: give it a file of its own",
    "un labyrinthe commence ici, parmi des taquins : mettez-le dans un fichier à part",
  );
  const isMaze = (rows: readonly Line[]): boolean => {
    const different = new Set(rows.map(({ text }) => text));
    const hasStart = rows.some(({ text }) => text.includes("S"));
    return different.size >= (hasStart ? 2 : FRAME_ROWS + 1);
  };
  const drawings = runsOf(lines, (line) => !SIGN_OF_BOARD.test(line.text) && isMazeRow(line));
  return drawings.filter(isMaze).map(([{ number }]) => failure(new InputError(message, number)));
}

/** Any numbers can be taken for a board with mistakes, so each other reading is likelier. */
function doubtsOnBoards(puzzles: readonly Puzzle[]): Doubt[] {
  if (puzzles.every(isRead)) return [];
  const weight = puzzles.some(isRead) ? "slight" : "grave";
  return [{ weight, what: say("some tiles are wrong", "des jetons sont faux") }];
}

/** A board with its size or its labels makes a small maze, with few numbers that come twice. */
function doubtsOnMazes(puzzles: readonly Puzzle[], lines: readonly Line[]): Doubt[] {
  const numbers = new Set(sampleOf(lines).flatMap(({ text }) => text.match(/\d+/g) ?? []));
  const sizes = puzzles.flatMap((one) => one.kind === "maze" ? [one.maze.cells.length] : []);
  if (sizes.length === 0 || sizes.some((size) => size > 2 * numbers.size)) return [];
  return [{ weight: "grave", what: say("few cells are alike", "peu de cases se ressemblent") }];
}

/** Adds the reading as prices, if the numbers look like them. A maze then leaves them unexplained. */
function withPrices(readings: Reading[], lines: readonly Line[], options: ReadOptions): Reading[] {
  const isSettled = options.kind === "taquin" || options.format || options.walls !== undefined;
  const prices = isSettled ? undefined : unaskedPrices(lines);
  if (!prices) return readings;
  const what = say("its numbers have no role", "ses nombres n’ont pas de rôle");
  const doubted = readings.map((reading): Reading => {
    if (reading.options.format === "board") return reading;
    return { ...reading, unexplained: [...reading.unexplained, { weight: "grave", what }] };
  });
  return [prices, ...doubted];
}
