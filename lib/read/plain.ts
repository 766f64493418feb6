/**
 * The formats that are plain text. They stand apart from pictures and workbooks, whose decoders a
 * command then need not load.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say, type Text } from "../language.ts";
import { readBoards } from "./boards/boards.ts";
import { readLetterBoards } from "./boards/letter_boards.ts";
import { readStartAndGoal } from "./boards/start_and_goal.ts";
import { readCharacters } from "./mazes/characters.ts";
import { readLevels } from "./mazes/levels.ts";
import { readLiteral } from "./mazes/literal.ts";
import { readTable } from "./mazes/table.ts";
import { readMap, readScenario } from "./moving_ai.ts";
import { readPrices } from "./prices/prices.ts";
import { isRead, type Puzzle, type Reader, type ReadOptions } from "./puzzle.ts";
import { readDrawing } from "./rooms/drawing.ts";
import { readLineDrawing } from "./rooms/line_drawing.ts";
import { readMicromouse } from "./rooms/micromouse.ts";
import { readWallBits } from "./rooms/wall_bits.ts";
import { checkInputSize, hasText, type Line, linesOf } from "./text.ts";

/** A way to write puzzles of one kind as text. */
interface Format {
  readonly kind: "taquin" | "maze";
  readonly read: Reader;
}

/** The first reader to recognise a text reads it. The formats that announce themselves come first. */
const READERS: readonly Format[] = [
  { kind: "taquin", read: readLetterBoards },
  { kind: "taquin", read: readStartAndGoal },
  { kind: "maze", read: readScenario },
  { kind: "maze", read: readMap },
  { kind: "maze", read: readWallBits },
  { kind: "maze", read: readLineDrawing },
  { kind: "maze", read: readLevels },
  { kind: "maze", read: readDrawing },
  { kind: "maze", read: unlessBoards(readLiteral) },
  { kind: "maze", read: unlessBoards(readTable) },
  { kind: "maze", read: readCharacters },
  { kind: "taquin", read: readBoards },
];

const EXAMPLES: Record<Format["kind"], Text> = {
  taquin: ["a board, such as 123/046/758", "un taquin, comme 123/046/758"],
  maze: [
    "a maze, such as rows of # and spaces",
    "un labyrinthe, comme des lignes de # et d’espaces",
  ],
};

/** No picture and no workbook starts with one of these, and most texts do. */
const PLAIN_START = /^[0-9a-z#+[]/;
/** Every SVG picture holds this. */
const TAG_OPENING = "<";

/** Whether `content` is surely neither a picture nor a workbook. In doubt, it says no. */
export function isPlain(content: string | Uint8Array): boolean {
  if (typeof content === "string") return !content.includes(TAG_OPENING);
  const first = String.fromCharCode(content[0]);
  return PLAIN_START.test(first) && !content.includes(TAG_OPENING.charCodeAt(0));
}

/** `readPuzzles`, for a content that {@link isPlain}. */
export function readPlain(content: string | Uint8Array, options: ReadOptions): Puzzle[] {
  if (typeof content === "string") return readLines(linesOf(content), options);
  checkInputSize(content.length);
  // A micromouse file has no signature, and can start with any byte.
  const micromouse = options.weights ? undefined : readMicromouse(content, options);
  return micromouse ?? readLines(linesOf(content), options);
}

/** A 2×2 board under its size, `2 2`, would make a maze of this many cells. */
const TINY_MAZE = 6;

function isSureMaze(puzzle: Puzzle): boolean {
  return puzzle.kind === "maze" && puzzle.maze.cells.length > TINY_MAZE;
}

/**
 * Boards with their size, their labels, or in a list, repeat numbers as a maze's table does. So
 * where `readMazes` finds only errors or tiny mazes, boards that have no fault are preferred.
 */
function unlessBoards(readMazes: Reader): Reader {
  return (lines, options) => {
    const mazes = readMazes(lines, options);
    if (!mazes?.length || mazes.some(isSureMaze) || options.kind === "maze") return mazes;
    const boards = readBoards(lines, options);
    return boards?.every(isRead) ? boards : mazes;
  };
}

/** Reads lines with the first reader that recognises them. */
export function readLines(lines: readonly Line[], options: ReadOptions): Puzzle[] {
  if (options.weights) return readPrices(lines, options);
  for (const { kind, read } of READERS) {
    if (options.kind && options.kind !== kind) continue;
    const puzzles = read(lines, options);
    if (puzzles?.length) return puzzles;
  }
  throw nothingRecognised(lines, options);
}

function nothingRecognised(lines: readonly Line[], { kind }: ReadOptions): InputError {
  const first = lines.find(hasText);
  const fault = first
    ? say("no puzzle recognised", "aucun taquin ni labyrinthe reconnu")
    : say("there is nothing to read", "il n’y a rien à lire");
  const examples = kind ? [EXAMPLES[kind]] : Object.values(EXAMPLES);
  const wanted = examples.map((example) => say(...example)).join(say(", or ", ", ou "));
  return new InputError(
    say(`${fault}: give ${wanted}`, `${fault} : donnez ${wanted}`),
    first?.number,
  );
}
