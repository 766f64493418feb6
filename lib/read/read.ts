/**
 * Reads puzzles, and works out their format. A maze is read in three stages:
 *
 * 1. `unpack/` decodes a binary file into text or pixels, and `text.ts` cuts text into lines.
 * 2. A reader cuts these into cells: `mazes/` where a character or an entry is a cell, `rooms/`
 *    where walls lie between the rooms, `pictures/` for pixels and SVG.
 * 3. `sketch/` decides what each character means, and where the ends are.
 *
 * Boards (`boards/`) and tables of prices (`prices/`) need no third stage. Each of `formats.ts`
 * offers its reading of a text, and `decide.ts` chooses one or refuses. These words are used throughout:
 *
 * - **reader**: a function that reads one format, and returns `undefined` for any other.
 * - **note**: a sentence that tells the user what the reader took something to be.
 * - **ends**: the start and the goals of a maze.
 * - **sketch**: a maze as rows with one character a cell, before the characters have a meaning.
 * - **census**: how often each character of a sketch is used, in all and on the border.
 * - **legend**: which characters are the walls, the start and the goals, as on a map.
 * - **material**: the characters that draw one thing, such as `+`, `-` and `|` for walls.
 * - **item**: a character with no role in the legend, which is taken to lie on the floor.
 * - **header**: a line beside a sketch that gives its size, its legend or its ends.
 * - **ruler**: the numbers of the rows or of the columns, written along a maze.
 * - **room**, **post**: where walls are lines, a square between them, and a point where they meet.
 * - **floor plan**: rooms in rows and columns, and which of their walls are open.
 * - **tone**: what a pixel is: floor, wall, or paint of some hue.
 * - **ruling**: the lines that cut a picture into cells, along one axis.
 * - **stamp**: the copy of a maze that Dédale embeds in a picture file that it writes.
 *
 * @module
 */
import { checkOptionNames, InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import type { Maze } from "../maze/maze.ts";
import { optionName } from "../option_names.ts";
import type { Board } from "../taquin/board.ts";
import { contentOf, type PuzzleInput } from "./input.ts";
import { readPicture } from "./pictures/picture.ts";
import { readStampedPng } from "./pictures/stamp.ts";
import { readSvg } from "./pictures/svg.ts";
import { isPlain, readLines, readPlain } from "./plain.ts";
import type { Puzzle, ReadOptions } from "./puzzle.ts";
import { readMicromouse } from "./rooms/micromouse.ts";
import { checkInputSize, linesOf } from "./text.ts";
import { pixelsOf } from "./unpack/picture.ts";
import { workbookText } from "./unpack/xlsx.ts";
import { withStreams } from "./unpack/zlib.ts";

const MAZE_OPTIONS = [
  "format",
  "from",
  "to",
  "walls",
  "cellWidth",
  "grid",
  "weights",
  "nearest",
] as const;

/**
 * Reads every puzzle in a text, a file's bytes or an array of rows, and detects the format. An item
 * that cannot be read becomes an `"error"` item; a text with nothing to read throws an `InputError`.
 * Time and memory O(n) for the usual formats, for n characters, cells or pixels. It may solve a
 * maze a few times, to tell its walls from its floor.
 *
 * ```ts
 * import { readPuzzles } from "@dedale/dedale";
 *
 * const kinds = readPuzzles("123456780\n123455780\n023145786").map((item) => item.kind);
 * if (kinds.join() !== "taquin,error,taquin") throw new Error("one bad line hid the others");
 * ```
 */
export function readPuzzles(given: PuzzleInput, options: ReadOptions = {}): Puzzle[] {
  checkOptionNames(options, ["kind", ...MAZE_OPTIONS, "shape"]);
  if (options.kind !== undefined) oneOf("kind of puzzle", options.kind, ["taquin", "maze"]);
  const input = contentOf(given);
  if (isPlain(input)) return readPlain(input, options);
  if (typeof input === "string") return readText(input, options);
  checkInputSize(input.length);
  if (options.weights) {
    if (pixelsOf(input)) throw noPricesInPicture();
    return readText(workbookText(input) ?? input, options);
  }
  const stamped = readStampedPng(input, options);
  if (stamped) return stamped;
  const pixels = pixelsOf(input);
  if (pixels) return readPicture(pixels, options);
  return readMicromouse(input, options) ?? readText(workbookText(input) ?? input, options);
}

/**
 * {@link readPuzzles} for a browser, which can only unpack a PNG or xlsx file asynchronously. Time
 * and memory O(n), as there.
 */
export function readPuzzlesAsync(given: PuzzleInput, options: ReadOptions = {}): Promise<Puzzle[]> {
  return withStreams(() => readPuzzles(given, options));
}

/** Reads a text, which may be an SVG picture. */
function readText(text: string | Uint8Array, options: ReadOptions): Puzzle[] {
  const lines = linesOf(text);
  const mayBePicture = !options.weights && options.kind !== "taquin";
  const pictured = mayBePicture ? readSvg(lines, options) : undefined;
  return pictured ?? readLines(lines, options);
}

function noPricesInPicture(): InputError {
  return new InputError(
    say(
      `a picture has no prices: leave ${optionName("weights")} out`,
      `une image n’a pas de prix : retirez ${optionName("weights")}`,
    ),
  );
}

/**
 * The one board in a text. Throws an `InputError` if there is not exactly one. Time and memory
 * O(n), for n characters.
 */
export function readBoard(
  input: PuzzleInput,
  options: Pick<ReadOptions, "format" | "shape"> = {},
): Board {
  checkOptionNames(options, ["format", "shape"]);
  return onlyOne(readPuzzles(input, { ...options, kind: "taquin" }), "taquin").board;
}

/**
 * The one maze in a text. Throws an `InputError` if there is not exactly one. Time and memory as
 * for {@link readPuzzles}: O(n), for n characters, cells or pixels.
 */
export function readMaze(
  input: PuzzleInput,
  options: Omit<ReadOptions, "kind" | "shape"> = {},
): Maze {
  checkOptionNames(options, MAZE_OPTIONS);
  return onlyOne(readPuzzles(input, { ...options, kind: "maze" }), "maze").maze;
}

function onlyOne<K extends Puzzle["kind"]>(puzzles: Puzzle[], kind: K): Puzzle & { kind: K } {
  const failure = puzzles.find((puzzle) => puzzle.kind === "error");
  if (failure) throw failure.error;
  if (puzzles.length === 1 && puzzles[0].kind === kind) return puzzles[0] as Puzzle & { kind: K };
  throw new InputError(
    say(
      `one ${kind} was expected, not a list of puzzles`,
      `il faut un seul ${kind === "maze" ? "labyrinthe" : kind}, et non une liste`,
    ),
    puzzles.at(-1)!.line,
  );
}
