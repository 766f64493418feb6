import { say } from "../../lib/language.ts";
import { closedMaze } from "../../lib/maze/rooms.ts";
import { ghostWalk } from "../../lib/maze/sheet/program.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import { GlibcRandom } from "../../lib/random.ts";
import { TAQUIN_ALGORITHMS } from "../../lib/taquin/solve.ts";
import { inputPath, readInput, statOf, userPath } from "../support/files.ts";
import type { Options } from "./options.ts";

/** Deno opens these only with every permission. */
const STANDARD_INPUT = ["/dev/stdin", "/dev/fd/0", "/proc/self/fd/0"];

/** Somewhere that puzzles come from. */
export interface Source {
  /** What messages call it. */
  readonly name: string;
  /** Its file, if it is one. */
  readonly path?: string;
  read(): string | Uint8Array;
}

/** The files, standard input or typed board that the command line names; else the demonstration. */
export function sourcesOf(options: Options): Source[] {
  const inputs = options.inputs.map((name) => STANDARD_INPUT.includes(name) ? "-" : name);
  if (inputs.length === 0) return demonstration(options);
  // Among other words, a dash may be the blank.
  if (`${inputs}` !== "-" && !inputs.some(isFileName)) {
    return [{
      name: "argument",
      read: () => inputs.join(" "),
    }];
  }
  return inputs.map((name) => {
    if (name === "-") {
      return {
        name: say("standard input", "entrée standard"),
        read: () => readInput("-"),
      };
    }
    const path = inputPath(name);
    return { name, path, read: () => readInput(path) };
  });
}

/** Whether a word names a file that exists, or was surely meant to. */
function isFileName(word: string): boolean {
  if (word.includes("\n")) return false;
  const isWordy = /\.[a-z]{2,}$|[g-wyz]/i.test(word.replace(/none|null/gi, "")) &&
    !/\d\W+\w+\W+\d/.test(word);
  // A typed board needs no permission to read.
  const mayLook =
    Deno.permissions.querySync({ name: "read", path: userPath(word) || "." }).state === "granted";
  return isWordy || (mayLook && word !== "" && statOf(inputPath(word)) !== undefined);
}

function demonstration(options: Options): Source[] {
  const { algorithm = "auto", diagonal, nearest } = options;
  const kind = diagonal || nearest ? "maze" : options.kind;
  const sheetMaze = (): string => {
    const maze = closedMaze({ rows: 14, cols: 14 });
    ghostWalk(maze, new GlibcRandom());
    return `${maze}`;
  };
  const suits = (own: string, algorithms: readonly string[]): boolean =>
    kind ? kind === own : algorithms.includes(algorithm);
  return [
    ...suits("taquin", TAQUIN_ALGORITHMS)
      ? [{ name: say("a demonstration", "une démonstration"), read: () => "025/134/786" }]
      : [],
    ...suits("maze", MAZE_ALGORITHMS)
      ? [{ name: say("the sheet's maze", "le labyrinthe du sujet"), read: sheetMaze }]
      : [],
  ];
}
