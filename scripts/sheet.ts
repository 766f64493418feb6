/**
 * The maze sheet's own program. See `--help`.
 *
 * @module
 */
import { oneOf, wholeNumber } from "../lib/errors.ts";
import { say } from "../lib/language.ts";
import { closedMaze, pillarMaze } from "../lib/maze/rooms.ts";
import { ghostWalk, transcript } from "../lib/maze/sheet/program.ts";
import { GlibcRandom } from "../lib/random.ts";
import { noMoreWords, numberOption, parseArgs } from "./support/args.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { print, run, write } from "./support/terminal.ts";

const HELP = [
  `Prints what the C++ program of the maze sheet prints with glibc, its bug included.

Usage: deno task sheet [ghost|pillars] [--rows R] [--cols C] [--seed N] [--lang en|fr]

Examples:
  deno task sheet                              the program as it stands: ghost, 14×14
  deno task sheet pillars --rows 3 --cols 5    a false "TROUVE !"`,
  `Affiche ce qu’affiche avec glibc le programme C++ du sujet sur les labyrinthes, bogue compris.

Usage : deno task sheet [ghost|pillars] [--rows R] [--cols C] [--seed N] [--lang en|fr]

Exemples :
  deno task sheet                              le programme tel quel : ghost, 14×14
  deno task sheet pillars --rows 3 --cols 5    un « TROUVE ! » à tort`,
] as const;

/** In rooms. */
const USUAL_SIDE = 14;
const MAX_SIDE = 300;
/** glibc's generator works modulo 2³¹ − 1. */
const MAX_SEED = 2 ** 31 - 2;

await run((args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, { values: ["rows", "cols", "seed", "lang"] });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  noMoreWords(words.slice(1));
  const side = (name: "rows" | "cols"): number =>
    wholeNumber(`--${name}`, numberOption(values, name) ?? USUAL_SIDE, [1, MAX_SIDE]);
  const rooms = { rows: side("rows"), cols: side("cols") };
  const seed = wholeNumber("--seed", numberOption(values, "seed") ?? 1, [0, MAX_SEED]);
  const builder = oneOf("builder", words[0] ?? "ghost", ["ghost", "pillars"]);
  const maze = builder === "ghost" ? closedMaze(rooms) : pillarMaze(rooms);
  if (builder === "ghost") ghostWalk(maze, new GlibcRandom(seed));
  write(transcript(maze));
  return 0;
});
