import { boardGame, boardPicture } from "../../lib/draw/board.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { generationPlayer } from "../../lib/draw/results.ts";
import { gridText } from "../../lib/draw/text.ts";
import { oneOf } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import { GENERATORS } from "../../lib/maze/generate.ts";
import type { Board } from "../../lib/taquin/board.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { noMoreWords, parseArgs, styleOption } from "../support/args.ts";
import { chooseLanguage } from "../support/language_option.ts";
import { PictureFile } from "../support/out.ts";
import { print, warn } from "../support/terminal.ts";
import { maskFiles } from "./mask_option.ts";
import {
  KINDS,
  makeBoards,
  makeMazes,
  MAKING,
  refuse,
  type Request,
  requestOf,
} from "./request.ts";

const NAMES_A_LINE = 8;
const GENERATOR_LIST = [GENERATORS.slice(0, NAMES_A_LINE), GENERATORS.slice(NAMES_A_LINE)]
  .map((names) => names.join(", "))
  .join(",\n                      ");

const HELP: Text = [
  `Makes a maze or a taquin, and prints it as solve reads it.

Usage: deno task generate maze|taquin [options]

  --rows R --cols C   the size, in rooms for a maze; by default 14×14, or 3×3 for a taquin
  --seed S            a number or a text: the same seed always gives the same puzzle
  --count N           N different puzzles, in one text
  --out FILE          also write a picture (.svg, .png) or a player (.html)
  --lang en|fr        by default, your system's language
For a maze:
  --difficulty D      easy, medium or hard, by the wrong turns along the shortest path
  --algorithm A       ${GENERATOR_LIST}
  --mask FILE         its shape: the dark or opaque part of a picture, or all but the spaces and
                      dots of a text; --rows or --cols rescales it; corridors join its pieces
  --levels L          storeys, for three dimensions
  --braid P           the share of dead ends to open into loops, from 0 to 1
  --style S           thin or blocks: how its walls are drawn; thin by default in an SVG
For a taquin:
  --moves M           exactly M moves from the goal
  --unsolvable        a board that cannot reach the goal
  --goal G            blank-last (default), blank-first, snail, or a board
  --letters udlr      its player's moves in English; the default is hbgd

Examples:
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task generate maze --algorithm wilson --out wilson.html
  deno task generate maze --mask heart.png --cols 40 --out heart.svg
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`,
  `Crée un labyrinthe ou un taquin, et l’affiche tel que solve le lit.

Usage : deno task generate maze|taquin [options]

  --rows L --cols C   la taille, en salles pour un labyrinthe ; par défaut 14×14, ou 3×3
  --seed G            la graine, nombre ou texte : la même donne toujours le même problème
  --count N           N problèmes différents, en un seul texte
  --out FICHIER       écrire aussi une image (.svg, .png) ou une animation (.html)
  --lang en|fr        par défaut, la langue du système
Pour un labyrinthe (maze) :
  --difficulty D      easy, medium ou hard, selon les fausses pistes le long du plus court chemin
  --algorithm A       ${GENERATOR_LIST}
  --mask FICHIER      sa forme : le sombre ou l’opaque d’une image, ou un texte sans ses espaces ni
                      ses points ; --rows ou --cols en règle la taille ; ses morceaux sont reliés
  --levels N          des étages, pour trois dimensions
  --braid P           la part des impasses à ouvrir en boucles, de 0 à 1
  --style S           thin ou blocks : murs fins ou épais ; fins par défaut dans un SVG
Pour un taquin :
  --moves M           à M coups du but, exactement
  --unsolvable        un taquin qui ne peut pas atteindre le but
  --goal G            le but : blank-last (par défaut), blank-first, snail, ou un taquin
  --letters udlr      les coups en anglais dans la page ; par défaut hbgd

Exemples :
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`,
];

/** `generate`: returns the exit status. */
export async function generateCommand(args: readonly string[]): Promise<number> {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: [...MAKING, "goal", "out", "style", "letters", "lang"],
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
  const out = values.out === undefined
    ? undefined
    : new PictureFile(values.out, maskFiles(values.mask));
  if (kind === "taquin") await printBoards(request, out);
  else await printMazes(request, out);
  if (values.seed === undefined) tellSeed(kind, request);
  return 0;
}

function boardText(board: Board): string {
  return gridText(board.grid, (text) => text.replace("·", "0"));
}

async function printBoards(request: Request, out: PictureFile | undefined): Promise<void> {
  const { values, flags, seed, count } = request;
  const letters = oneOf("letters", values.letters ?? "hbgd", ["hbgd", "udlr"] as const);
  const { boards, goal } = makeBoards(request);
  print(boards.map(boardText).join("\n\n"));
  // A lone shuffled board is printed without its goal: stored files rely on that.
  const isLoneShuffle = count === 1 && values.moves === undefined && !flags.has("unsolvable");
  if (!isLoneShuffle && !goal.equals(goalBoard(goal))) print(`\ngoal: ${goal}`);

  const style = { goal, letters };
  const title = `taquin ${goal.rows}×${goal.cols}, ${say("seed", "graine")} ${seed}`;
  await out?.save(out.isPage ? boardGame(boards[0], style) : boardPicture(boards[0], style), title);
  const solved = boards.findIndex((board) => board.equals(goal));
  if (solved < 0) return;
  const which = count === 1
    ? say("This board", "Ce taquin")
    : say(`Board ${solved + 1}`, `Le taquin ${solved + 1}`);
  warn(say(`${which} starts solved.`, `${which} est résolu dès le départ.`));
}

async function printMazes(request: Request, out: PictureFile | undefined): Promise<void> {
  const walls = styleOption(request.values.style);
  const { mazes, batch } = makeMazes(request);
  print(mazes.map(({ maze }) => `${maze}`).join("\n\n"));

  const { rows, cols, levels = 1 } = batch;
  const storeys = levels > 1 ? say(` on ${levels} levels`, ` sur ${levels} niveaux`) : "";
  const name = `${say("maze", "labyrinthe")} ${rows}×${cols}${storeys}`;
  const [{ maze, seed }] = mazes;
  await out?.save(
    out.isPage ? generationPlayer({ ...batch, seed }, { walls }) : mazePicture(maze, { walls }),
    `${name}, ${say("seed", "graine")} ${request.seed}`,
  );
}

function tellSeed(kind: string, { seed, count }: Request): void {
  const single = kind === "maze" ? say("maze", "labyrinthe") : kind;
  const name = count > 1 ? say("batch", "lot") : single;
  warn(
    say(`To get this ${name} again: --seed ${seed}`, `Pour retrouver ce ${name} : --seed ${seed}`),
  );
}
