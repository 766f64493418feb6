import { say } from "../../lib/language.ts";
import { closedMaze } from "../../lib/maze/rooms.ts";
import { ghostWalk } from "../../lib/maze/sheet/program.ts";
import { GlibcRandom } from "../../lib/random.ts";
import {
  hasNonTileLetter,
  inputPath,
  readInput,
  STANDARD_INPUT,
  statOf,
  userPath,
} from "../support/files.ts";
import type { InputOptions, Kind } from "./options.ts";

/** Other names of standard input. Deno opens them only with every permission. */
const INPUT_DEVICES = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/** As in `maze.txt`. */
const FILE_EXTENSION = /\.[a-z]{2,}$/i;
/** What Python and JSON may put in place of the blank. */
const BLANK_WORDS = /none|null/gi;
/** Three items of a list with a number at each end, as in `1, _, 3`. */
const LIST_OF_TILES = /\d\W+\w+\W+\d/;

const DEMONSTRATION_BOARD = "025/134/786";
const SHEET_ROOMS = { rows: 14, cols: 14 };

/** Somewhere that puzzles come from. */
export interface Source {
  /** What messages call it. */
  readonly name: string;
  /** Its file, if it is one. */
  readonly path?: string;
  read(): string | Uint8Array;
}

/** The files, standard input or typed board that the command line names; else the demonstration. */
export function sourcesOf({ words, demonstrated }: InputOptions): Source[] {
  if (words.length === 0) return demonstrated.map(demonstration);
  const names = words.map((word) => INPUT_DEVICES.includes(word) ? STANDARD_INPUT : word);
  // Among other words, a dash may be the blank.
  const isLoneDash = names.length === 1 && names[0] === STANDARD_INPUT;
  if (isLoneDash || names.some(isFileName)) return names.map(sourceNamed);
  return [{ name: "argument", read: () => names.join(" ") }];
}

/** The file of a source as it was typed, if it is a file. */
export function typedFile({ name, path }: Source): string | undefined {
  return path === undefined ? undefined : name;
}

function sourceNamed(name: string): Source {
  if (name === STANDARD_INPUT) {
    return { name: say("standard input", "entrée standard"), read: () => readInput(name) };
  }
  const path = inputPath(name);
  return { name, path, read: () => readInput(path) };
}

/** Whether a word names a file that exists, or was surely meant to. */
function isFileName(word: string): boolean {
  // A slash parts two rows, though it also names a folder.
  if (word === "" || word === "/" || word.includes("\n")) return false;
  const rest = word.replace(BLANK_WORDS, "");
  const looksLikeName = FILE_EXTENSION.test(rest) || hasNonTileLetter(rest);
  if (looksLikeName && !LIST_OF_TILES.test(word)) return true;
  // A typed board needs no permission to read.
  const { state } = Deno.permissions.querySync({ name: "read", path: userPath(word) });
  return state === "granted" && statOf(inputPath(word)) !== undefined;
}

function demonstration(kind: Kind): Source {
  if (kind === "taquin") {
    return { name: say("a demonstration", "une démonstration"), read: () => DEMONSTRATION_BOARD };
  }
  return { name: say("the sheet's maze", "le labyrinthe du sujet"), read: sheetMaze };
}

function sheetMaze(): string {
  const maze = closedMaze(SHEET_ROOMS);
  ghostWalk(maze, new GlibcRandom());
  return `${maze}`;
}
