/**
 * The formats that are plain text. They stand apart from pictures and workbooks, whose decoders a
 * command then need not load.
 *
 * @module
 */
import { InputError, oneOf } from "../errors.ts";
import { say, type Text } from "../language.ts";
import { decide } from "./decide.ts";
import { FORMAT_NAMES, readingsOf } from "./formats.ts";
import { StandIns } from "./graphemes.ts";
import { readTiledMazes } from "./passages.ts";
import { readPrices } from "./prices/prices.ts";
import type { Puzzle, ReadOptions } from "./puzzle.ts";
import { readMicromouse } from "./rooms/micromouse.ts";
import { checkInputSize, hasText, type Line, linesOf } from "./text.ts";

const EXAMPLES: Record<"taquin" | "maze", Text> = {
  taquin: ["a board, such as 123/046/758", "un taquin, comme 123/046/758"],
  maze: [
    "a maze, such as rows of # and spaces",
    "un labyrinthe, comme des lignes de # et d’espaces",
  ],
};

/** No picture and no workbook starts with one of these, and most texts do. */
const PLAIN_START = /^[0-9a-z#+[{]/;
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

/** Reads lines in the format that explains them best. */
export function readLines(lines: readonly Line[], options: ReadOptions): Puzzle[] {
  if (options.format !== undefined) oneOf("format", options.format, FORMAT_NAMES);
  const mayBeTiled = options.format === undefined && options.kind !== "taquin";
  const tiled = mayBeTiled ? readTiledMazes(lines, options) : undefined;
  if (tiled) return tiled;
  if (options.weights) return readPrices(lines, options);
  const standIns = new StandIns();
  const hidden = lines.map((line) => ({ ...line, text: standIns.hide(line.text) }));
  const walls = options.walls && standIns.hide(options.walls.replaceAll("\ufe0f", ""));
  const readings = readingsOf(hidden, { ...options, walls });
  if (readings.length === 0) throw nothingRecognised(lines, options);
  return decide(readings).map((puzzle) => standIns.restore(puzzle));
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
