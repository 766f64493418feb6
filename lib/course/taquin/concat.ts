import type { Random } from "../../random.ts";
import { MOVES } from "../../taquin/board.ts";
import * as sheet from "../../taquin/sheet/position.ts";
import { expectValue } from "../evidence.ts";
import { type Case, type Exercise, exercise } from "../exercise.ts";
import { pick } from "../unseen.ts";

type Functions = Pick<typeof sheet, "concat">;

function joining(solution: string, move: string): Case<Functions> {
  return {
    given: `concat("${solution}", "${move}")`,
    run: ({ concat }) => expectValue(concat(solution, move), solution + move),
  };
}

const DRAWN_LENGTHS = [3, 6, 8, 11, 15, 20, 31, 80];

function drawnCase(length: number, random: Random): Case<Functions> {
  const move = (): string => pick([...MOVES], random);
  const from = (solution: string, last: string): Case<Functions> => ({
    ...joining(solution, last),
    smaller: () => solution === "" ? [] : [from(solution.slice(1), last)],
  });
  return from(Array.from({ length }, move).join(""), move());
}

export const concat: Exercise = exercise<Functions>({
  name: "concat",
  question: "taquin.2",
  filmedCase: 1,
  title: ["One more move", "Un coup de plus"],
  statement: [
    'Write `concat`, which returns `solution` with `move` after it: "gb" and "d" give "gbd".',
    'Écrivez `concat`, qui renvoie `solution` suivie de `move` : "gb" et "d" donnent "gbd".',
  ],
  hints: [
    [
      "Unlike in C, a string needs no memory to be reserved, and no zero at its end.",
      "Contrairement au C, une chaîne ne demande ni mémoire à réserver, ni zéro à la fin.",
    ],
    [
      "A string never changes: joining two makes a third.",
      "Une chaîne ne change jamais : en joindre deux en crée une troisième.",
    ],
    [
      "Join the two strings with `+`, and return the result.",
      "Joignez les deux chaînes avec `+`, et renvoyez le résultat.",
    ],
  ],
  source: "taquin/sheet/position.ts",
  reference: { concat: sheet.concat },
  cases: () =>
    ["gb", "", "b", "hhdbg"].flatMap((moves) => [..."dhbg"].map((move) => joining(moves, move))),
  drawn: (random) => DRAWN_LENGTHS.map((length) => drawnCase(length, random)),
  mistakes: [
    {
      diagnosis: "c-terminator",
      explanation: [
        'A string knows its length, and has no final "\\0": here that is one more character.',
        'Une chaîne connaît sa longueur, et n’a pas de "\\0" final : ici, c’est un caractère de plus.',
      ],
      programs: [{ concat: (solution, move) => `${solution}${move}\0` }],
    },
  ],
});
