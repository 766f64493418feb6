import { boardGame, boardPicture } from "../../lib/draw/board.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { generationPlayer } from "../../lib/draw/results.ts";
import { gridText, textWithEnds } from "../../lib/draw/text.ts";
import { mazeName } from "../../lib/draw/words.ts";
import { oneOf, refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Board } from "../../lib/taquin/board.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { lettersOption, noMoreWords, parseArgs, styleOption } from "../support/args.ts";
import { goalFile } from "../support/goal_option.ts";
import { chooseLanguage } from "../support/language_option.ts";
import { PictureFile } from "../support/out.ts";
import { print, warn } from "../support/terminal.ts";
import { HELP } from "./help.ts";
import { maskFile } from "./mask_option.ts";
import {
  KINDS,
  makeBoards,
  makeMazes,
  MAKING_OPTIONS,
  type Request,
  requestOf,
} from "./request.ts";

/** `generate`: returns the exit status. */
export async function generateCommand(args: readonly string[]): Promise<number> {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: [...MAKING_OPTIONS, "goal", "out", "style", "letters", "lang"],
    flags: ["unsolvable"],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  if (words.length === 0) {
    refuse(
      "say what to generate: maze or taquin",
      "précisez quoi créer : maze (labyrinthe) ou taquin",
    );
  }
  const kind = oneOf("kind of puzzle", words[0], KINDS);
  noMoreWords(words.slice(1));
  const request = requestOf(kind, { values, flags });
  if (values.out !== undefined && request.count > 1) {
    refuse(
      "--out draws one puzzle: keep several with > FILE, or draw them with deno task worksheet",
      "--out ne dessine qu’un problème : gardez-en plusieurs avec > FICHIER, ou dessinez-les avec deno task worksheet",
    );
  }
  const inputs = [maskFile(values.mask), goalFile(values.goal)];
  const out = values.out === undefined ? undefined : new PictureFile(values.out, inputs);
  if (kind === "taquin") await printBoards(request, out);
  else await printMazes(request, out);
  if (values.seed === undefined) tellSeed(request);
  return 0;
}

/** A board as `solve` reads it, with 0 for the blank. */
function boardText(board: Board): string {
  return gridText(board.grid, (text) => text.replace("·", "0"));
}

async function printBoards(request: Request, out: PictureFile | undefined): Promise<void> {
  const { values, seed } = request;
  const letters = lettersOption(values.letters);
  const { boards, goal } = makeBoards(request);
  print(boards.map(boardText).join("\n\n"));
  if (!goal.equals(goalBoard(goal))) {
    print(`\n# the last ${boards.length} board(s) have this goal\ngoal: ${goal}`);
  }

  if (out) {
    const draw = out.isPage ? boardGame : boardPicture;
    const title = `Taquin ${goal.rows}×${goal.cols}, ${seedText(seed)}`;
    await out.save(draw(boards[0], { goal, letters }), title);
  }
  warnIfSolved(boards, goal);
}

function seedText(seed: string): string {
  return say(`seed ${seed}`, `graine ${seed}`);
}

function warnIfSolved(boards: readonly Board[], goal: Board): void {
  const solved = boards.findIndex((board) => board.equals(goal));
  if (solved < 0) return;
  const which = boards.length === 1
    ? say("This board", "Ce taquin")
    : say(`Board ${solved + 1}`, `Le taquin ${solved + 1}`);
  warn(say(`${which} starts solved.`, `${which} est résolu dès le départ.`));
}

async function printMazes(request: Request, out: PictureFile | undefined): Promise<void> {
  const walls = styleOption(request.values.style);
  const { mazes, batch } = makeMazes(request);
  const { count: _count, difficulty: _difficulty, ...recipe } = batch;
  const hasLetters = (recipe.from ?? recipe.to) !== undefined && recipe.grid === "square";
  const texts = mazes.map(({ maze }) => hasLetters ? textWithEnds(maze) : `${maze}`);
  print(texts.join(recipe.grid === "square" ? "\n\n" : "\n"));
  if (!out) return;

  const [{ maze, seed }] = mazes;
  const picture = out.isPage
    ? generationPlayer({ ...recipe, seed }, { walls })
    : mazePicture(maze, { walls });
  await out.save(picture, `${mazeName(maze)}, ${seedText(request.seed)}`);
}

function tellSeed({ kind, seed, count }: Request): void {
  const single = kind === "maze" ? say("maze", "labyrinthe") : kind;
  const name = count > 1 ? say("batch", "lot") : single;
  warn(
    say(`To get this ${name} again: --seed ${seed}`, `Pour retrouver ce ${name} : --seed ${seed}`),
  );
}
