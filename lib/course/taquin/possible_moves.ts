import { MOVES } from "../../taquin/board.ts";
import * as sheet from "../../taquin/sheet/position.ts";
import { contrast, expectValue, leavingUnchanged, shown } from "../evidence.ts";
import { type Case, type Exercise, exercise, Mistake, type Reason } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { drawnGrids, type Grid, SHAPES, shuffledGrids } from "./shared/boards.ts";
import { forGrids, onGrid } from "./shared/grid_case.ts";
import { letterMistakes, letterOf, sizeMistakes } from "./shared/wrong_ideas.ts";

type Functions = { possibleMoves(position: sheet.Position): unknown };

/** What is wrong with the letters of `got`, if anything is. Their order is free. */
function wrongLetter(got: string, expected: string): Reason | undefined {
  const extra = [...got].find((letter) => !expected.includes(letter));
  if (extra !== undefined) {
    return [MOVES.includes(extra) ? null : "not-a-move", [
      `The result has ${shown(extra)}, which is not a move that the blank can make here.`,
      `Le résultat contient ${
        shown(extra)
      }, qui n’est pas un coup que la case vide peut jouer ici.`,
    ]];
  }
  const absent = [...expected].find((letter) => !got.includes(letter));
  if (absent !== undefined) {
    return [null, [
      `The move ${shown(absent)} is possible here, and is missing.`,
      `Le coup ${shown(absent)} est possible ici, et il manque.`,
    ]];
  }
  if (got.length === expected.length) return undefined;
  return ["move-twice", ["A move is listed twice.", "Un coup figure deux fois."]];
}

function casesOf(grid: Grid): Case<Functions>[] {
  return [onGrid("possibleMoves(position)", grid, ({ possibleMoves }, position) => {
    const expected = sheet.possibleMoves(position);
    const got = leavingUnchanged("position", position, (copy) => possibleMoves(copy));
    if (typeof got !== "string") return expectValue(got, expected);
    const reason = wrongLetter(got, expected);
    if (reason) throw new Mistake(...reason, contrast(shown(expected), shown(got)));
  })];
}

/** A program that finds the right moves, and makes something else of them. */
function giving(result: (moves: string[]) => unknown): Functions {
  return { possibleMoves: (position) => result([...sheet.possibleMoves(position)]) };
}

/** A program that offers the moves of `always` wherever the blank is. */
function offering(always: string): Functions {
  return giving((moves) => [...new Set([...moves, ...always])].join(""));
}

export const possibleMoves: Exercise = exercise<Functions>({
  name: "possible-moves",
  question: "taquin.2",
  filmedCase: 5,
  legend: BOARD_LEGEND,
  title: ["Where can the blank go?", "Où peut aller la case vide ?"],
  statement: [
    'A move takes the blank one cell up, down, left or right. Its letter is French: h is up, b down, g left and d right.\n\nWrite `possibleMoves`, which returns a string with the letter of each move that keeps the blank on the grid, in any order. In the top left corner, that is "bd". `position.blank` is `[row, col]`, and `position.grid` may be of any size.',
    'Un coup déplace la case vide d’une case : h vers le haut, b vers le bas, g vers la gauche, d vers la droite.\n\nÉcrivez `possibleMoves` (« deplacementpossible »), qui renvoie une chaîne avec la lettre de chaque coup qui garde la case vide dans la grille, dans n’importe quel ordre. Dans le coin en haut à gauche, c’est "bd". `position.blank` vaut `[ligne, colonne]`, et `position.grid` est de taille quelconque.',
  ],
  hints: [
    [
      "Take the moves one at a time: when is each one impossible?",
      "Prenez les coups un par un : quand chacun est-il impossible ?",
    ],
    [
      "Each edge of the grid forbids one move. The last row is `grid.length - 1`, and the last column is `grid[0].length - 1`.",
      "Chaque bord de la grille interdit un coup. La dernière ligne est `grid.length - 1`, et la dernière colonne `grid[0].length - 1`.",
    ],
    [
      "Start from an empty string. If the blank is not in the top row, add h to it. Do the same for the three other moves, with no `else`, and return the string.",
      "Partez d’une chaîne vide. Si la case vide n’est pas sur la ligne du haut, ajoutez-y h. Faites de même pour les trois autres coups, sans `else`, puis renvoyez la chaîne.",
    ],
  ],
  source: "taquin/sheet/position.ts",
  reference: { possibleMoves: sheet.possibleMoves },
  cases: () => forGrids(SHAPES.flatMap((shape) => shuffledGrids(shape)), casesOf),
  drawn: (random) => forGrids(drawnGrids(random), casesOf),
  behaviour(result): string {
    if (Array.isArray(result)) return shown(result.toSorted());
    return shown(typeof result === "string" ? [...result].sort().join("") : result);
  },
  mistakes: [
    ...letterMistakes((letters) =>
      giving((moves) => moves.map((move) => letterOf(move, letters)).join(""))
    ),
    {
      diagnosis: "array-for-string",
      explanation: [
        'The result is an array. Return one string, such as "bd": `join("")` makes one of an array.',
        'Le résultat est un tableau. Renvoyez une seule chaîne, comme "bd" : `join("")` en fait une d’un tableau.',
      ],
      programs: [giving((moves) => moves)],
    },
    {
      diagnosis: "edge-not-seen",
      explanation: [
        "A move is offered wherever the blank is: the test that should forbid it at the edge never does. Rows go from 0 to `grid.length - 1`, and columns from 0 to `grid[0].length - 1`.",
        "Un coup est proposé où que soit la case vide : le test qui devrait l’interdire au bord ne le fait jamais. Les lignes vont de 0 à `grid.length - 1`, et les colonnes de 0 à `grid[0].length - 1`.",
      ],
      programs: [...MOVES, "bd", "hg", "hb", "gd"].map(offering),
    },
    ...sizeMistakes<Functions>((isKnown) => ({
      possibleMoves: (position) => isKnown(position.grid) ? sheet.possibleMoves(position) : "",
    })),
  ],
});
