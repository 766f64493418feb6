import { draw, playByHand, watchGeneration } from "../../lib/draw/draw.ts";
import { gridText } from "../../lib/draw/text.ts";
import { InputError, oneOf } from "../../lib/errors.ts";
import { generateMaze, GENERATORS, type MazeGenerator } from "../../lib/maze/generate.ts";
import { generateBoard } from "../../lib/taquin/goal.ts";
import { noMoreWords, numberOption, parseArgs } from "../support/args.ts";
import { goalOption } from "../support/goal_option.ts";
import { PictureFile } from "../support/out.ts";
import { print, warn } from "../support/terminal.ts";

const HELP = `Makes a maze or a solvable taquin, and prints it as solve reads it.

Usage: deno task generate maze|taquin [options]

  --rows R --cols C   the size, in rooms for a maze; by default 14×14, or 3×3 for a taquin
  --seed S            a number or a text: the same seed always gives the same puzzle
  --out FILE          also write a picture (.svg, .png) or a player (.html)
For a maze:
  --algorithm A       ${GENERATORS.join(", ")}
  --levels L          storeys, for three dimensions
  --braid P           the share of dead ends to open into loops, from 0 to 1
For a taquin:
  --goal G            blank-last (default), blank-first, snail, or a board

Examples:
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task generate maze --algorithm wilson --out wilson.html
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`;

/** The options that suit only the other kind. */
const FOREIGN = { maze: ["goal"], taquin: ["algorithm", "levels", "braid"] } as const;

/** `generate`: returns the exit status. */
export async function generateCommand(args: readonly string[]): Promise<number> {
  const { words, values, flags } = parseArgs(args, {
    values: ["rows", "cols", "levels", "seed", "algorithm", "braid", "goal", "out"],
  });
  if (flags.has("help")) return print(HELP), 0;
  if (words.length === 0) throw new InputError("say what to generate: maze or taquin");
  const kind = oneOf("kind of puzzle", words[0], ["maze", "taquin"]);
  noMoreWords(words.slice(1));
  const foreign = FOREIGN[kind].find((name) => name in values);
  if (foreign) throw new InputError(`--${foreign} does not apply to a ${kind}: leave it out`);

  const out = values.out === undefined ? undefined : new PictureFile(values.out);
  const goal = goalOption(values.goal);
  const usual = typeof goal === "object"
    ? goal
    : kind === "maze"
    ? { rows: 14, cols: 14 }
    : { rows: 3, cols: 3 };
  const [rows, cols] = [numberOption(values, "rows"), numberOption(values, "cols")];
  const seed = values.seed ?? `${Math.floor(Math.random() * 1e9)}`;
  const common = { rows: rows ?? cols ?? usual.rows, cols: cols ?? rows ?? usual.cols, seed };
  const title = `${kind} ${common.rows}×${common.cols}, seed ${seed}`;

  if (kind === "taquin") {
    const board = generateBoard({ ...common, goal });
    print(gridText(board.grid, (text) => text.replace("·", "0")));
    await out?.save(playByHand(board, { goal }), title);
  } else {
    const options = {
      ...common,
      levels: numberOption(values, "levels"),
      braid: numberOption(values, "braid"),
      algorithm: values.algorithm as MazeGenerator | undefined,
    };
    const maze = generateMaze(options);
    print(`${maze}`);
    await out?.save(out.isPage ? watchGeneration(options) : draw(maze), title);
  }
  if (values.seed === undefined) warn(`To get this ${kind} again: --seed ${seed}`);
  return 0;
}
