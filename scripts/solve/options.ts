import { InputError, oneOf, quote } from "../../lib/errors.ts";
import type { Cell } from "../../lib/maze/maze.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import type { TaquinGoal } from "../../lib/taquin/goal.ts";
import { TAQUIN_ALGORITHMS } from "../../lib/taquin/solve.ts";
import { numberOption, parseArgs } from "../support/args.ts";
import { goalOption } from "../support/goal_option.ts";

export const HELP =
  `Solves taquins (sliding puzzles) and mazes. The kind and the format are detected.

Usage: deno task solve [taquin|maze] [FILE... | - | BOARD] [options]

  --json            one JSON object a line for each puzzle
  --algorithm A     taquin: ${TAQUIN_ALGORITHMS.join(", ")}
                    maze: ${MAZE_ALGORITHMS.join(", ")}
  --goal G          blank-last (default), blank-first, snail, a board, or a board's file
  --time-limit S    seconds for each board (default 10); then the best solution found
  --tables large    for the hardest boards of up to 16 cells; built once, then cached
  --from R,C        a maze's start, on its character grid, from 0 (L,R,C in 3D)
  --to R,C          its goal; by default its letters, else its two border openings
  --walls CHARS     the characters of its walls, if the guess is wrong
  --letters udlr    moves in English; the default is hbgd (haut, bas, gauche, droite)
  --out FILE        write a picture (.svg, .png) or a player (.html)
  --animate         play the solution in the terminal

Examples:
  deno task solve                       a demonstration
  deno task solve 867/254/301 --animate
  deno task solve "1 2 3/8 4 0/7 6 5" --goal snail --letters udlr
  deno task -q generate maze --rows 8 --cols 20 | deno task solve - --out maze.html

Exit status: 0 all solved, 1 no solution, 2 bad input, 3 gave up.`;

/** What the command line asks of `solve`. */
export interface Options {
  readonly help: boolean;
  readonly kind?: "taquin" | "maze";
  /** Files, `-`, or the words of a board. */
  readonly inputs: readonly string[];
  readonly json: boolean;
  readonly animate: boolean;
  readonly largeTables: boolean;
  readonly letters: "hbgd" | "udlr";
  readonly algorithm?: string;
  readonly goal?: TaquinGoal;
  readonly timeLimit?: number;
  readonly from?: Cell;
  readonly to?: Cell;
  readonly walls?: string;
  readonly out?: string;
}

/** Reads the command line, and refuses at once whatever is absurd. */
export function parseOptions(args: readonly string[]): Options {
  const { words, values, flags } = parseArgs(args, {
    values: ["algorithm", "goal", "time-limit", "tables", "from", "to", "walls", "letters", "out"],
    flags: ["json", "animate"],
  });
  const kind = (["taquin", "maze"] as const).find((kind) => kind === words[0]);
  const timeLimit = numberOption(values, "time-limit");
  if (timeLimit !== undefined && timeLimit <= 0) {
    throw new InputError(`--time-limit needs a number of seconds above 0, not ${timeLimit}`);
  }
  if (flags.has("json") && flags.has("animate")) {
    throw new InputError("--json and --animate both write to standard output: choose one");
  }
  const algorithms = [...new Set([...TAQUIN_ALGORITHMS, ...MAZE_ALGORITHMS])];
  return {
    help: flags.has("help"),
    kind,
    inputs: words.slice(kind ? 1 : 0),
    json: flags.has("json"),
    animate: flags.has("animate"),
    largeTables: oneOf("size of tables", values.tables ?? "small", ["small", "large"]) === "large",
    letters: oneOf("letters", values.letters ?? "hbgd", ["hbgd", "udlr"]),
    algorithm: values.algorithm && oneOf("algorithm", values.algorithm, algorithms),
    goal: goalOption(values.goal),
    timeLimit,
    from: cellOption("from", values.from),
    to: cellOption("to", values.to),
    walls: values.walls,
    out: values.out,
  };
}

function cellOption(name: string, text: string | undefined): Cell | undefined {
  if (text === undefined) return undefined;
  if (/^ *\d+( *, *\d+){1,2} *$/.test(text)) return text.split(",").map(Number);
  throw new InputError(
    `--${name} needs row,column counted from 0, such as 1,1, not ${quote(text)}`,
  );
}
