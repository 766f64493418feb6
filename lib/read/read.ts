import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import type { Maze } from "../maze/maze.ts";
import type { Board } from "../taquin/board.ts";
import { readBoards } from "./boards/boards.ts";
import { readCharacters } from "./mazes/characters.ts";
import { readDrawing } from "./rooms/drawing.ts";
import { contentOf, type PuzzleInput } from "./input.ts";
import { readLetterBoards } from "./boards/letter_boards.ts";
import { readLevels } from "./mazes/levels.ts";
import { readLineDrawing } from "./rooms/line_drawing.ts";
import { readLiteral } from "./mazes/literal.ts";
import { readMap, readScenario } from "./moving_ai.ts";
import { readPicture } from "./pictures/picture.ts";
import { readStampedPng } from "./pictures/stamp.ts";
import { readSvg } from "./pictures/svg.ts";
import { readPrices } from "./prices/prices.ts";
import { isRead, type Puzzle, type Reader, type ReadOptions } from "./puzzle.ts";
import { readStartAndGoal } from "./boards/start_and_goal.ts";
import { readTable } from "./mazes/table.ts";
import { checkInputSize, type Line, linesOf } from "./text.ts";
import { pixelsOf } from "./unpack/picture.ts";
import { workbookText } from "./unpack/xlsx.ts";
import { readMicromouse, readWallBits } from "./rooms/wall_bits.ts";

/** The first reader to recognise a text reads it. The formats that announce themselves come first. */
const READERS: readonly (readonly ["taquin" | "maze", Reader])[] = [
  ["maze", readSvg],
  ["taquin", readLetterBoards],
  ["taquin", readStartAndGoal],
  ["maze", readScenario],
  ["maze", readMap],
  ["maze", readWallBits],
  ["maze", readLineDrawing],
  ["maze", readLevels],
  ["maze", readDrawing],
  ["maze", readLiteral],
  ["maze", readTable],
  ["maze", readCharacters],
  ["taquin", readBoards],
];

const EXAMPLES = {
  taquin: ["a board, such as 123/046/758", "un taquin, comme 123/046/758"],
  maze: [
    "a maze, such as rows of # and spaces",
    "un labyrinthe, comme des lignes de # et d’espaces",
  ],
} as const;

/**
 * Reads every puzzle in a text, a file's bytes or an array of rows, and detects the format. An item
 * that cannot be read becomes an `"error"` item; a text with nothing to read throws an `InputError`.
 *
 * ```ts
 * import { readPuzzles } from "@dedale/dedale";
 *
 * const kinds = readPuzzles("123456780\n123455780\n023145786").map((item) => item.kind);
 * if (kinds.join() !== "taquin,error,taquin") throw new Error("one bad line hid the others");
 * ```
 */
export function readPuzzles(given: PuzzleInput, options: ReadOptions = {}): Puzzle[] {
  const input = contentOf(given);
  if (typeof input === "string") return readText(input, options);
  checkInputSize(input.length);
  if (options.weights && pixelsOf(input)) throw pricelessPicture();
  if (options.weights) return readText(workbookText(input) ?? input, options);
  const stamped = readStampedPng(input, options);
  if (stamped) return stamped;
  const pixels = pixelsOf(input);
  if (pixels) return readPicture(pixels, options);
  return readMicromouse(input, options) ?? readText(workbookText(input) ?? input, options);
}

function pricelessPicture(): InputError {
  return new InputError(
    say(
      "a picture has no prices: leave the `weights` option out",
      "une image n’a pas de prix : retirez l’option `weights`",
    ),
  );
}

/** A 2×2 board under its size, `2 2`, would make a maze of this many cells. */
const TINY_MAZE = 6;

function isSureMaze(puzzle: Puzzle): boolean {
  return puzzle.kind === "maze" && puzzle.maze.cells.length > TINY_MAZE;
}

/** Boards with their size, their labels, or in a list, repeat numbers as a maze's table does. */
function faultlessBoards(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const boards = options.kind === "maze" ? undefined : readBoards(lines, options);
  return boards?.every(isRead) ? boards : undefined;
}

function readText(text: string | Uint8Array, options: ReadOptions): Puzzle[] {
  const lines = linesOf(text);
  if (options.weights) return readPrices(lines, options);
  for (const [kind, read] of READERS) {
    const puzzles = (options.kind ?? kind) === kind ? read(lines, options) : undefined;
    if (!puzzles?.length) continue;
    const isDoubtful = (read === readTable || read === readLiteral) && !puzzles.some(isSureMaze);
    return isDoubtful ? faultlessBoards(lines, options) ?? puzzles : puzzles;
  }
  const first = lines.find((line) => line.text !== "");
  const wanted = (options.kind ? [EXAMPLES[options.kind]] : Object.values(EXAMPLES)).map((
    [en, fr],
  ) => say(en, fr)).join(say(", or ", ", ou "));
  const fault = first
    ? say("no puzzle recognised", "aucun taquin ni labyrinthe reconnu")
    : say("there is nothing to read", "il n’y a rien à lire");
  throw new InputError(
    say(`${fault}: give ${wanted}`, `${fault} : donnez ${wanted}`),
    first?.number,
  );
}

/** The one board in a text. Throws an `InputError` if there is not exactly one. */
export function readBoard(
  input: PuzzleInput,
  options: Pick<ReadOptions, "shape"> = {},
): Board {
  return onlyOne(readPuzzles(input, { ...options, kind: "taquin" }), "taquin").board;
}

/** The one maze in a text. Throws an `InputError` if there is not exactly one. */
export function readMaze(
  input: PuzzleInput,
  options: Pick<ReadOptions, "from" | "to" | "walls" | "weights" | "nearest"> = {},
): Maze {
  return onlyOne(readPuzzles(input, { ...options, kind: "maze" }), "maze").maze;
}

function onlyOne<K extends Puzzle["kind"]>(puzzles: Puzzle[], kind: K): Puzzle & { kind: K } {
  for (const puzzle of puzzles) if (puzzle.kind === "error") throw puzzle.error;
  if (puzzles.length === 1 && puzzles[0].kind === kind) return puzzles[0] as Puzzle & { kind: K };
  throw new InputError(
    say(
      `one ${kind} was expected, not a list of puzzles`,
      `il faut un seul ${kind === "maze" ? "labyrinthe" : kind}, et non une liste`,
    ),
    puzzles.at(-1)!.line,
  );
}
