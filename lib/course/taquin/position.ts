import { type Position, startPosition } from "../../taquin/sheet/position.ts";
import { areAlike, leavingUnchanged, shown } from "../evidence.ts";
import { type Case, type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { drawnGrids, type Grid, SHAPES, shuffledGrids } from "./shared/boards.ts";
import { forGrids, onGrid } from "./shared/grid_case.ts";
import { expectPosition } from "./shared/positions.ts";
import { rowsForColumns, sizeMistakes } from "./shared/wrong_ideas.ts";

type Functions = { startPosition(grid: Grid): unknown };

function casesOf(grid: Grid): Case<Functions>[] {
  return [onGrid("startPosition(grid)", grid, (answer, expected, meter) => {
    const got = leavingUnchanged("grid", grid, (copy) => answer.startPosition(copy));
    // A wrong blank may come from the loops that look for it, and not from the `return`.
    const isBlankRight = areAlike(Object(got).blank, expected.blank);
    expectPosition(got as Position, expected, isBlankRight ? meter.firstExit : undefined);
  })];
}

/** A program that gives another `blank` for the one at `[row, col]`. */
function withBlank(blank: (row: number, col: number) => unknown): Functions {
  return {
    startPosition: (grid) => ({ grid, blank: blank(...startPosition(grid).blank), solution: "" }),
  };
}

export const position: Exercise = exercise<Functions>({
  name: "position",
  question: "taquin.1",
  filmedCase: 5,
  legend: BOARD_LEGEND,
  title: ["A position", "Une position"],
  statement: [
    "The taquin is a grid of numbered tiles with one empty cell, the blank. A position is the state of a game, and has three fields.\n\n- `grid`: the tiles, as `grid[row][col]`, where 0 is the blank.\n- `blank`: where the blank is, as `[row, col]`, counted from 0.\n- `solution`: a string, the moves played so far.\n\nDeclare the type `Position`. Then write `startPosition`, which returns the position of `grid` before any move. Grids may be of any size, and need not be square.",
    "Le taquin est une grille de jetons numérotés, avec une case vide. Une position est l’état d’une partie, et a trois champs.\n\n- `grid` : les jetons, sous la forme `grid[ligne][colonne]`, où 0 est la case vide.\n- `blank` : la place de la case vide, `[ligne, colonne]`, à partir de 0.\n- `solution` : une chaîne, les coups déjà joués.\n\nDéclarez le type `Position`. Écrivez ensuite `startPosition`, qui renvoie la position de `grid` avant tout coup. Les grilles sont de taille quelconque, pas forcément carrées.",
  ],
  hints: [
    [
      "The type of a grid is `number[][]`, and that of a pair of numbers is `[number, number]`.",
      "Le type d’une grille est `number[][]`, et celui d’un couple de nombres `[number, number]`.",
    ],
    [
      "There are `grid.length` rows, of `grid[0].length` tiles each. Look for the 0.",
      "Il y a `grid.length` lignes de `grid[0].length` jetons. Cherchez le 0.",
    ],
    [
      "Loop over the rows and, inside that loop, over the columns. When you find the 0, return an object with the grid, that row and column, and an empty string.",
      "Parcourez les lignes et, dans cette boucle, les colonnes. Quand vous trouvez le 0, renvoyez un objet avec la grille, cette ligne et cette colonne, et une chaîne vide.",
    ],
  ],
  source: "taquin/sheet/position.ts",
  types: {
    Position: {
      grid: {
        purpose: ["an array of rows of numbers", "un tableau de lignes de nombres"],
        allows: [[[1, 2], [3, 0]], [[1, 2, 3], [4, 5, 0]]],
        refuses: [3, [1, 2], [["a"]]],
      },
      blank: {
        purpose: ["two numbers, `[row, col]`", "deux nombres, `[ligne, colonne]`"],
        allows: [[1, 3]],
        refuses: [3, "a", ["a", "b"]],
      },
      solution: { purpose: ["a string", "une chaîne"], allows: ["", "hb"], refuses: [3, ["h"]] },
    },
  },
  reference: { startPosition },
  cases: () => forGrids(SHAPES.flatMap((shape) => shuffledGrids(shape)), casesOf),
  drawn: (random) => forGrids(drawnGrids(random), casesOf),
  behaviour(result): string {
    const { blank, solution } = Object(result);
    return shown([blank, solution === "", solution === undefined]);
  },
  mistakes: [
    rowsForColumns([withBlank((row, col) => [col, row])]),
    {
      diagnosis: "counted-from-one",
      explanation: [
        "Your row and column are one too high. They are counted from 0: the top left cell is `[0, 0]`.",
        "Votre ligne et votre colonne sont trop grandes de 1. On les compte à partir de 0 : la case en haut à gauche est `[0, 0]`.",
      ],
      programs: [withBlank((row, col) => [row + 1, col + 1])],
    },
    {
      diagnosis: "blank-not-found",
      explanation: [
        "Your `blank` is the same wherever the 0 is. It must be the row and the column at which the 0 is found in this grid.",
        "Votre `blank` est le même où que soit le 0. Il doit donner la ligne et la colonne où se trouve le 0 dans cette grille.",
      ],
      programs: [-1, 0, 2, 3].map((index) => withBlank(() => [index, index])),
    },
    {
      diagnosis: "solution-not-empty",
      explanation: [
        'No move has been played yet, so `solution` must be the empty string, `""`, with nothing between the quotes.',
        'Aucun coup n’a encore été joué : `solution` doit être la chaîne vide, `""`, sans rien entre les guillemets.',
      ],
      programs: [{ startPosition: (grid) => ({ ...startPosition(grid), solution: " " }) }],
    },
    ...sizeMistakes<Functions>((isKnown) => ({
      startPosition: (grid) => isKnown(grid) ? startPosition(grid) : undefined,
    })),
  ],
});
