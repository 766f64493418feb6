import { InputError, oneOf, quote, wholeNumber } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import type { Cell } from "../../lib/maze/maze.ts";
import { MAZE_ALGORITHMS, type MazeAlgorithm, type MazeOptions } from "../../lib/maze/solve.ts";
import type { TaquinGoal } from "../../lib/taquin/goal.ts";
import { TAQUIN_ALGORITHMS } from "../../lib/taquin/solve.ts";
import { MAX_THREADS } from "../../lib/taquin/threads/crew.ts";
import { numberOption, parseArgs, styleOption } from "../support/args.ts";
import { goalFile, goalOption } from "../support/goal_option.ts";

/** The list is too long for one line of the help. */
const MAZE_ALGORITHM_LINES = MAZE_ALGORITHMS.join(", ").replace("jps, ", `jps,\n${" ".repeat(22)}`);

/** The options that only the engine's maze searches know. */
const MAP_FLAGS = ["diagonal", "weights", "nearest"] as const;

export const HELP: Text = [
  `Solves taquins (sliding puzzles) and mazes. The kind and the format are detected.

Usage: deno task solve [taquin|maze] [FILE... | - | BOARD] [options]

  --json            one JSON object a line for each puzzle
  --algorithm A     taquin: ${TAQUIN_ALGORITHMS.join(", ")}
                    maze: ${MAZE_ALGORITHM_LINES}
  --goal G          blank-last (default), blank-first, snail, a board, or a board's file
  --time-limit S    seconds for each board (default 10); then the best solution found
  --tables large    to prove the hardest boards of up to 25 cells; built once, then cached
  --threads N       how many threads share a long proof or a batch; by default, every core
  --from R,C        a maze's start, on its character grid, from 0 (L,R,C in 3D)
  --to R,C          its goal; by default its letters, else its two border openings
  --walls CHARS     the characters of its walls, if the guess is wrong
  --diagonal        eight ways: a diagonal costs √2 and cuts no corner; written 7 9 1 3 (keypad)
  --weights         the input is numbers or digits, the price of entering each cell; # is a wall
  --nearest         if the goal is out of reach, also give the path to the cell nearest to it
  --letters udlr    moves in English; the default is hbgd (haut, bas, gauche, droite)
  --out FILE        write a picture (.svg, .png) or a player (.html)
  --style S         thin or blocks: how a maze's walls are drawn; thin by default in an SVG
  --mine            solve with your own answers to the exercises, beside the engine
  --animate         play the solution in the terminal
  --lang en|fr      by default, your system's language

Examples:
  deno task solve                       a demonstration
  deno task solve 867/254/301 --animate
  deno task solve "1 2 3/8 4 0/7 6 5" --goal snail --letters udlr
  deno task -q generate maze --rows 8 --cols 20 | deno task solve - --out maze.html

Exit status: 0 all solved, 1 no solution, 2 bad input, 3 gave up, 4 your result is wrong.`,
  `Résout des taquins et des labyrinthes. Le genre et le format sont reconnus d’eux-mêmes.

Usage : deno task solve [taquin|maze] [FICHIER... | - | TAQUIN] [options]

  --json            un objet JSON par ligne et par problème
  --algorithm A     taquin : ${TAQUIN_ALGORITHMS.join(", ")}
                    labyrinthe : ${MAZE_ALGORITHM_LINES}
  --goal G          le but : blank-last (par défaut), blank-first, snail, un taquin ou son fichier
  --time-limit S    secondes par taquin (10 par défaut) ; ensuite, la meilleure solution trouvée
  --tables large    pour les taquins les plus durs, jusqu’à 25 cases ; calculées une seule fois
  --threads N       combien de fils se partagent une longue preuve ou un lot ; un par cœur sinon
  --from L,C        le départ d’un labyrinthe, sur sa grille de caractères, dès 0 (N,L,C en 3D)
  --to L,C          son arrivée ; par défaut ses lettres, sinon les deux ouvertures du bord
  --walls CAR       les caractères de ses murs, s’ils sont mal devinés
  --diagonal        huit directions : une diagonale coûte √2, sans couper de coin ; notée 7 9 1 3
  --weights         l’entrée donne le prix de chaque case, en nombres ou en chiffres ; # est un mur
  --nearest         si l’arrivée est inaccessible, donner aussi le chemin qui s’en approche le plus
  --letters udlr    les coups en anglais ; par défaut hbgd (haut, bas, gauche, droite)
  --out FICHIER     écrire une image (.svg, .png) ou une animation (.html)
  --style S         thin ou blocks : murs fins ou épais ; fins par défaut dans un SVG
  --mine            résoudre avec vos réponses aux exercices, et comparer au moteur
  --animate         jouer la solution dans le terminal
  --lang en|fr      par défaut, la langue du système

Exemples :
  deno task solve                       une démonstration
  deno task solve 867/254/301 --animate
  deno task -q generate maze --rows 8 --cols 20 | deno task solve - --out maze.html

Code de sortie : 0 tout est résolu, 1 pas de solution, 2 entrée incorrecte, 3 abandon,
4 votre résultat est faux.`,
];

/** What the command line asks of `solve`. */
export interface Options {
  readonly help: boolean;
  readonly kind?: "taquin" | "maze";
  /** Files, `-`, or the words of a board. */
  readonly inputs: readonly string[];
  readonly json: boolean;
  readonly animate: boolean;
  readonly mine: boolean;
  readonly diagonal: boolean;
  readonly weights: boolean;
  readonly nearest: boolean;
  readonly largeTables: boolean;
  readonly letters: "hbgd" | "udlr";
  readonly algorithm?: string;
  readonly goal?: TaquinGoal;
  /** Where the goal was read, if that is a file. */
  readonly goalFile?: string;
  readonly timeLimit?: number;
  readonly threads: number;
  readonly from?: Cell;
  readonly to?: Cell;
  readonly walls?: string;
  readonly out?: string;
  readonly style?: "thin" | "blocks";
}

/** Reads the command line, and refuses at once whatever is absurd. */
export function parseOptions(args: readonly string[]): Options {
  const { words, values, flags } = parseArgs(args, {
    values: [
      "algorithm",
      "goal",
      "time-limit",
      "tables",
      "threads",
      "from",
      "to",
      "walls",
      "letters",
      "out",
      "style",
      "lang",
    ],
    flags: ["json", "animate", "mine", ...MAP_FLAGS],
  });
  const kind = (["taquin", "maze"] as const).find((kind) => kind === words[0]);
  const timeLimit = numberOption(values, "time-limit");
  if (timeLimit !== undefined && timeLimit <= 0) {
    throw new InputError(
      say(
        `--time-limit needs a number of seconds above 0, not ${timeLimit}`,
        `--time-limit demande un nombre de secondes supérieur à 0, et non ${timeLimit}`,
      ),
    );
  }
  if (flags.has("json") && flags.has("animate")) {
    throw new InputError(
      say(
        "--json and --animate both write to standard output: choose one",
        "--json et --animate écrivent tous deux sur la sortie standard : choisissez",
      ),
    );
  }
  if (flags.has("mine") && values.algorithm !== undefined) {
    throw new InputError(
      say(
        "--mine runs your own search: leave --algorithm out",
        "--mine lance votre propre recherche : retirez --algorithm",
      ),
    );
  }
  const mapFlag = MAP_FLAGS.find((flag) => flags.has(flag));
  if (mapFlag && flags.has("mine")) {
    throw new InputError(
      say(
        `--mine runs your answers to the sheet, which has no --${mapFlag}: leave one out`,
        `--mine lance vos réponses au sujet, qui ne connaît pas --${mapFlag} : retirez l’un des deux`,
      ),
    );
  }
  if (mapFlag && kind === "taquin") throw notForBoards(mapFlag);
  if (flags.has("weights") && words.length === (kind ? 1 : 0) && !flags.has("help")) {
    throw new InputError(
      say(
        "--weights needs a table of prices: name its file, or - for standard input",
        "--weights demande un tableau de prix : donnez son fichier, ou - pour l’entrée standard",
      ),
    );
  }
  const algorithms = [...new Set([...TAQUIN_ALGORITHMS, ...MAZE_ALGORITHMS])];
  return {
    help: flags.has("help"),
    kind,
    inputs: words.slice(kind ? 1 : 0),
    json: flags.has("json"),
    animate: flags.has("animate"),
    mine: flags.has("mine"),
    diagonal: flags.has("diagonal"),
    weights: flags.has("weights"),
    nearest: flags.has("nearest"),
    largeTables: oneOf("size of tables", values.tables ?? "small", ["small", "large"]) === "large",
    letters: oneOf("letters", values.letters ?? "hbgd", ["hbgd", "udlr"]),
    algorithm: values.algorithm && algorithmNamed(values.algorithm, algorithms),
    goal: goalOption(values.goal),
    goalFile: goalFile(values.goal),
    timeLimit,
    threads: threadsOption(numberOption(values, "threads")),
    from: cellOption("from", values.from),
    to: cellOption("to", values.to),
    walls: values.walls,
    out: values.out,
    style: styleOption(values.style),
  };
}

/** The error for a maze's option that is given with a board. */
export function notForBoards(flag: string): InputError {
  return new InputError(
    say(
      `this is a taquin, and --${flag} is for mazes: leave it out`,
      `ceci est un taquin, et --${flag} sert aux labyrinthes : retirez-le`,
    ),
  );
}

/** What the command line asks of a maze's search. Its ends are the reader's business. */
export function searchOptions({ algorithm, diagonal, nearest }: Options): MazeOptions {
  return { algorithm: algorithm as MazeAlgorithm | undefined, diagonal, nearest };
}

function threadsOption(threads: number | undefined): number {
  if (threads !== undefined) return wholeNumber("--threads", threads, [1, MAX_THREADS]);
  // A worker reads its modules from files: without that right, Deno would ask or complain.
  const mayRead = Deno.permissions.querySync({ name: "read" }).state === "granted";
  return mayRead ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1;
}

function cellOption(name: string, text: string | undefined): Cell | undefined {
  if (text === undefined) return undefined;
  if (/^ *\d+( *, *\d+){1,2} *$/.test(text)) return text.split(",").map(Number);
  throw new InputError(
    say(
      `--${name} needs row,column counted from 0, such as 1,1, not ${quote(text)}`,
      `--${name} demande ligne,colonne à partir de 0, comme 1,1, et non ${quote(text)}`,
    ),
  );
}

/** The algorithm of that name. One written as in a book, such as `A*`, is told its name here. */
function algorithmNamed(name: string, algorithms: readonly string[]): string {
  const spelt = name.toLowerCase().replace("*", "star").replace(/[\s_-]/g, "");
  const meant = algorithms.find((known) => known.replaceAll("-", "") === spelt);
  if (meant === undefined || meant === name) return oneOf("algorithm", name, algorithms);
  throw new InputError(
    say(
      `unknown algorithm ${quote(name)}: did you mean ${meant}?`,
      `${quote(name)} est inconnu : vouliez-vous dire ${meant} ?`,
    ),
  );
}
