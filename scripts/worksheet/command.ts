import { worksheet } from "../../lib/draw/worksheet/worksheet.ts";
import { quote, refuse, wholeNumber } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { maskFile } from "../generate/mask_option.ts";
import { KINDS, MAKING_OPTIONS, requestOf, type TypedOptions } from "../generate/request.ts";
import {
  lettersOption,
  noMoreWords,
  numberOption,
  parseArgs,
  styleOption,
} from "../support/args.ts";
import { inputPath, statOf, userPath, writeAtomically } from "../support/files.ts";
import { goalFile, goalOption } from "../support/goal_option.ts";
import { chooseLanguage } from "../support/language_option.ts";
import { spareInputs } from "../support/out.ts";
import { print, warn } from "../support/terminal.ts";
import { HELP } from "./help.ts";
import { madePuzzles, type Printable, puzzlesIn, solveAll } from "./puzzles.ts";

const USUAL_COUNT = 6;
const MAX_PER_PAGE = 24;
/** Under this many millimetres, a room is too small for a pencil. */
const TIGHT_ROOM = 2;

/** `worksheet`: returns the exit status. */
export function worksheetCommand(args: readonly string[]): number {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: [...MAKING_OPTIONS, "goal", "out", "per-page", "title", "style", "letters", "lang"],
    flags: ["unsolvable"],
  });
  if (flags.has("help") || args.length === 0) {
    print(say(...HELP));
    return 0;
  }
  const perPage = numberOption(values, "per-page");
  if (perPage !== undefined) wholeNumber("--per-page", perPage, [1, MAX_PER_PAGE]);
  const walls = styleOption(values.style) ?? "thin";
  const letters = lettersOption(values.letters);
  const out = values.out ?? freeName();
  spareInputs(out, [...words.map(inputPath), goalFile(values.goal), maskFile(values.mask)]);
  checkIsPage(out);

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

function puzzlesOf(
  words: string[],
  options: TypedOptions,
): { puzzles: Printable[]; seed?: string } {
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
    return { puzzles: madePuzzles(request), seed: request.seed };
  }
  const { values, flags } = options;
  const making = [...MAKING_OPTIONS, "unsolvable"].find((name) =>
    name in values || flags.has(name)
  );
  if (making !== undefined) {
    const file = quote(words[0]);
    refuse(
      `--${making} makes puzzles: say maze or taquin in place of ${file}, or leave it out`,
      `--${making} crée des problèmes : écrivez maze ou taquin au lieu de ${file}, ou retirez-le`,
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

function checkIsPage(out: string): void {
  if (/\.html?$/i.test(out)) return;
  const option = `--out ${quote(out)}`;
  refuse(
    `${option} must end with .html: a browser then prints it, or saves it as a PDF`,
    `${option} doit finir par .html : un navigateur l’imprime ensuite, ou en fait un PDF`,
  );
}
