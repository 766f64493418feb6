import { boardGame, boardPicture } from "../../lib/draw/board.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { generationPlayer } from "../../lib/draw/results.ts";
import { gridText } from "../../lib/draw/text.ts";
import { InputError, oneOf } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import { generateMaze, GENERATORS, type MazeGenerator } from "../../lib/maze/generate.ts";
import { generateBoard, goalBoard } from "../../lib/taquin/goal.ts";
import { noMoreWords, numberOption, parseArgs, styleOption } from "../support/args.ts";
import { goalOption } from "../support/goal_option.ts";
import { chooseLanguage } from "../support/language_option.ts";
import { PictureFile } from "../support/out.ts";
import { print, warn } from "../support/terminal.ts";

const HELP: Text = [
  `Makes a maze or a solvable taquin, and prints it as solve reads it.

Usage: deno task generate maze|taquin [options]

  --rows R --cols C   the size, in rooms for a maze; by default 14×14, or 3×3 for a taquin
  --seed S            a number or a text: the same seed always gives the same puzzle
  --out FILE          also write a picture (.svg, .png) or a player (.html)
  --lang en|fr        by default, your system's language
For a maze:
  --algorithm A       ${GENERATORS.join(", ")}
  --levels L          storeys, for three dimensions
  --braid P           the share of dead ends to open into loops, from 0 to 1
  --style S           thin or blocks: how its walls are drawn; thin by default in an SVG
For a taquin:
  --goal G            blank-last (default), blank-first, snail, or a board
  --letters udlr      its player's moves in English; the default is hbgd

Examples:
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task generate maze --algorithm wilson --out wilson.html
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`,
  `Crée un labyrinthe ou un taquin soluble, et l’affiche tel que solve le lit.

Usage : deno task generate maze|taquin [options]

  --rows L --cols C   la taille, en salles pour un labyrinthe ; par défaut 14×14, ou 3×3
  --seed G            la graine, nombre ou texte : la même donne toujours le même problème
  --out FICHIER       écrire aussi une image (.svg, .png) ou une animation (.html)
  --lang en|fr        par défaut, la langue du système
Pour un labyrinthe (maze) :
  --algorithm A       ${GENERATORS.join(", ")}
  --levels N          des étages, pour trois dimensions
  --braid P           la part des impasses à ouvrir en boucles, de 0 à 1
  --style S           thin ou blocks : murs fins ou épais ; fins par défaut dans un SVG
Pour un taquin :
  --goal G            le but : blank-last (par défaut), blank-first, snail, ou un taquin
  --letters udlr      les coups en anglais dans la page ; par défaut hbgd

Exemples :
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`,
];

/** The options that suit only the other kind. */
const FOREIGN = {
  maze: ["goal", "letters"],
  taquin: ["algorithm", "levels", "braid", "style"],
} as const;

/** `generate`: returns the exit status. */
export async function generateCommand(args: readonly string[]): Promise<number> {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: [
      "rows",
      "cols",
      "levels",
      "seed",
      "algorithm",
      "braid",
      "goal",
      "out",
      "style",
      "letters",
      "lang",
    ],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  if (words.length === 0) {
    throw new InputError(
      say(
        "say what to generate: maze or taquin",
        "précisez quoi créer : maze (labyrinthe) ou taquin",
      ),
    );
  }
  const kind = oneOf("kind of puzzle", words[0], ["maze", "taquin"]);
  noMoreWords(words.slice(1));
  const foreign = FOREIGN[kind].find((name) => name in values);
  if (foreign) {
    throw new InputError(
      say(
        `--${foreign} does not apply to a ${kind}: leave it out`,
        `--${foreign} ne s’applique pas à ${kind} : retirez-le`,
      ),
    );
  }

  const out = values.out === undefined ? undefined : new PictureFile(values.out);
  const letters = oneOf("letters", values.letters ?? "hbgd", ["hbgd", "udlr"] as const);
  const walls = styleOption(values.style);
  const goal = goalOption(values.goal);
  const usual = typeof goal === "object"
    ? goal
    : kind === "maze"
    ? { rows: 14, cols: 14 }
    : { rows: 3, cols: 3 };
  const [rows, cols] = [numberOption(values, "rows"), numberOption(values, "cols")];
  const seed = values.seed ?? `${Math.floor(Math.random() * 1e9)}`;
  const common = { rows: rows ?? cols ?? usual.rows, cols: cols ?? rows ?? usual.cols, seed };
  const name = kind === "maze" ? say("maze", "labyrinthe") : kind;
  const levels = numberOption(values, "levels");
  const storeys = (levels ?? 1) > 1 ? say(` on ${levels} levels`, ` sur ${levels} niveaux`) : "";
  const title = `${name} ${common.rows}×${common.cols}${storeys}, ${say("seed", "graine")} ${seed}`;

  if (kind === "taquin") {
    const board = generateBoard({ ...common, goal });
    print(gridText(board.grid, (text) => text.replace("·", "0")));
    const style = { goal: goalBoard(board, goal), letters };
    await out?.save(out.isPage ? boardGame(board, style) : boardPicture(board, style), title);
    if (board.equals(style.goal)) {
      warn(say("This board starts solved.", "Ce taquin est résolu dès le départ."));
    }
  } else {
    const options = {
      ...common,
      levels,
      braid: numberOption(values, "braid"),
      algorithm: values.algorithm as MazeGenerator | undefined,
    };
    const maze = generateMaze(options);
    print(`${maze}`);
    await out?.save(
      out.isPage ? generationPlayer(options, { walls }) : mazePicture(maze, { walls }),
      title,
    );
  }
  if (values.seed === undefined) {
    warn(
      say(
        `To get this ${name} again: --seed ${seed}`,
        `Pour retrouver ce ${name} : --seed ${seed}`,
      ),
    );
  }
  return 0;
}
