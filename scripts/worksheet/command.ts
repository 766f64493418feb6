import { worksheet } from "../../lib/draw/worksheet/worksheet.ts";
import { oneOf, quote, wholeNumber } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import { maskFiles } from "../generate/mask_option.ts";
import { KINDS, MAKING, refuse, type Request, requestOf } from "../generate/request.ts";
import { noMoreWords, numberOption, parseArgs, styleOption } from "../support/args.ts";
import { inputPath, isSameFile, statOf, userPath, writeAtomically } from "../support/files.ts";
import { goalFile, goalOption } from "../support/goal_option.ts";
import { chooseLanguage } from "../support/language_option.ts";
import { print, warn } from "../support/terminal.ts";
import { madePuzzles, type Printable, puzzlesIn, solveAll } from "./puzzles.ts";

const HELP: Text = [
  `Lays puzzles out for printing on A4 or Letter, with their key on separate pages.

Usage: deno task worksheet maze|taquin [options of generate] [options]
       deno task worksheet FILE... | - [options]

  --out FILE.html     the page to open and print; by default a new worksheet.html
  --per-page N        from 1 to 24; by default up to 6, as their size allows
  --title TEXT        at the top of each page
  --goal G            the boards' goal: blank-last, blank-first, snail, or a board
  --style S           thin (default) or blocks: how walls are drawn
  --letters udlr      the key's moves in English; the default is hbgd
  --lang en|fr        by default, your system's language
To make puzzles (see deno task generate --help):
  --count N           6 by default
  --rows --cols --seed --difficulty --algorithm --levels --braid --mask --moves --unsolvable

Examples:
  deno task worksheet maze --count 8 --difficulty hard --out mazes.html
  deno task worksheet taquin --moves 8 --title "Eight moves"
  deno task worksheet puzzles.txt --per-page 4`,
  `Met des problèmes en page pour les imprimer en A4 ou Letter, avec leur corrigé à part.

Usage : deno task worksheet maze|taquin [options de generate] [options]
        deno task worksheet FICHIER... | - [options]

  --out FICHIER.html  la page à ouvrir et imprimer ; par défaut un nouveau worksheet.html
  --per-page N        de 1 à 24 par page ; par défaut jusqu’à 6, selon leur taille
  --title TEXTE       en haut de chaque page
  --goal G            le but des taquins : blank-last, blank-first, snail, ou un taquin
  --style S           thin (par défaut) ou blocks : murs fins ou épais
  --letters udlr      les coups du corrigé en anglais ; par défaut hbgd
  --lang en|fr        par défaut, la langue du système
Pour créer les problèmes (voyez deno task generate --help) :
  --count N           6 par défaut
  --rows --cols --seed --difficulty --algorithm --levels --braid --mask --moves --unsolvable

Exemples :
  deno task worksheet maze --count 8 --difficulty hard --out labyrinthes.html
  deno task worksheet taquin --moves 8 --title "En huit coups"
  deno task worksheet problemes.txt --per-page 4`,
];

const USUAL_COUNT = 6;
const MAX_PER_PAGE = 24;
/** Under this many millimetres, a room is too small for a pencil. */
const TIGHT_ROOM = 2;

type Options = Pick<Request, "values" | "flags">;

/** `worksheet`: returns the exit status. */
export function worksheetCommand(args: readonly string[]): number {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: [...MAKING, "goal", "out", "per-page", "title", "style", "letters", "lang"],
    flags: ["unsolvable"],
  });
  if (flags.has("help") || args.length === 0) {
    print(say(...HELP));
    return 0;
  }
  const perPage = numberOption(values, "per-page");
  if (perPage !== undefined) wholeNumber("--per-page", perPage, [1, MAX_PER_PAGE]);
  const walls = styleOption(values.style) ?? "thin";
  const letters = oneOf("letters", values.letters ?? "hbgd", ["hbgd", "udlr"] as const);
  const out = values.out ?? freeName();
  checkOut(out, [...words.map(inputPath), goalFile(values.goal), ...maskFiles(values.mask)]);

  const { puzzles, seed } = puzzlesOf(words, { values, flags });
  const title = values.title ?? usualTitle(puzzles);
  const sheet = worksheet(solveAll(puzzles), { title, seed, perPage, walls, letters });
  writeAtomically(userPath(out), sheet.html);
  if (sheet.smallestRoom < TIGHT_ROOM) {
    warn(
      say(
        "The puzzles come out very small: put fewer on a page, or make them smaller.",
        "Les problèmes sont tout petits : mettez-en moins par page, ou réduisez leur taille.",
      ),
    );
  }
  print(
    say(
      `Wrote ${out}: open it in a browser, and print it.`,
      `${out} est écrit : ouvrez-le dans un navigateur, et imprimez-le.`,
    ),
  );
  return 0;
}

function puzzlesOf(words: string[], options: Options): { puzzles: Printable[]; seed?: string } {
  if (words.length === 0) {
    refuse(
      "say what to print: maze, taquin, a file, or - for standard input",
      "précisez quoi imprimer : maze, taquin, un fichier, ou - pour l’entrée standard",
    );
  }
  const kind = KINDS.find((name) => name === words[0]);
  if (kind !== undefined) {
    noMoreWords(words.slice(1));
    const request = requestOf(kind, options, USUAL_COUNT);
    return { puzzles: madePuzzles(kind, request), seed: request.seed };
  }
  const { values, flags } = options;
  const making = [...MAKING, "unsolvable"].find((name) => name in values || flags.has(name));
  if (making !== undefined) {
    refuse(
      `--${making} makes puzzles: say maze or taquin in place of ${
        quote(words[0])
      }, or leave it out`,
      `--${making} crée des problèmes : écrivez maze ou taquin au lieu de ${
        quote(words[0])
      }, ou retirez-le`,
    );
  }
  const goal = goalOption(values.goal);
  return { puzzles: words.flatMap((name) => puzzlesIn(name, goal)) };
}

function usualTitle(puzzles: readonly Printable[]): string {
  if (puzzles.every((puzzle) => "maze" in puzzle)) return say("Mazes", "Labyrinthes");
  if (puzzles.every((puzzle) => "board" in puzzle)) return "Taquins";
  return say("Mazes and taquins", "Labyrinthes et taquins");
}

/** The first of `worksheet.html`, `worksheet-2.html`… that no file has. */
function freeName(): string {
  let name = "worksheet.html";
  for (let number = 2; statOf(userPath(name)); number++) name = `worksheet-${number}.html`;
  return name;
}

function checkOut(out: string, inputs: readonly (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && isSameFile(input, userPath(out)))) {
    refuse(
      `--out ${quote(out)} is the input: choose another name`,
      `--out ${quote(out)} est le fichier lu : choisissez un autre nom`,
    );
  }
  if (!/\.html?$/i.test(out)) {
    refuse(
      `--out ${quote(out)} must end with .html: a browser then prints it, or saves it as a PDF`,
      `--out ${
        quote(out)
      } doit finir par .html : un navigateur l’imprime ensuite, ou en fait un PDF`,
    );
  }
}
