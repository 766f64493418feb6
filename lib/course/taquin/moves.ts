import * as sheet from "../../taquin/sheet/position.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { nextPositionCases, possibleMovesCases } from "./move_cases.ts";
import { concatCases, isWonCases, POSITION_TYPE, positionCases } from "./position_cases.ts";

const source = "taquin/sheet/position.ts";

export const position: Exercise = exercise({
  name: "position",
  question: "taquin.1",
  filmedCase: 5,
  legend: BOARD_LEGEND,
  title: ["A position", "Une position"],
  statement: [
    "A position has three fields.\n\n- `grid`: the tiles, as `grid[row][col]`, where 0 is the blank.\n- `blank`: where the blank is, as `[row, col]`, counted from 0.\n- `solution`: a string, the moves played so far.\n\nDeclare the type. Then write `startPosition`, the position of `grid` before any move. Grids may be of any size.",
    "Une position a trois champs.\n\n- `grid` : les jetons, sous la forme `grid[ligne][colonne]`, où 0 est la case vide.\n- `blank` : la place de la case vide, `[ligne, colonne]`, à partir de 0.\n- `solution` : une chaîne, les coups déjà joués.\n\nDéclarez le type, puis écrivez `startPosition`, la position de `grid` avant tout coup. Les grilles sont de taille quelconque.",
  ],
  hints: [
    [
      "A grid is a `number[][]`, and a pair a `[number, number]`.",
      "Une grille est un `number[][]`, un couple un `[number, number]`.",
    ],
    [
      "There are `grid.length` rows, of `grid[0].length` tiles each. Look for the 0.",
      "Il y a `grid.length` lignes de `grid[0].length` jetons. Cherchez le 0.",
    ],
    [
      "Two nested loops; at the 0, return an object with the grid, the two indices and an empty string.",
      "Deux boucles imbriquées ; sur le 0, renvoyez un objet avec la grille, les deux indices et une chaîne vide.",
    ],
  ],
  source,
  types: POSITION_TYPE,
  reference: { startPosition: sheet.startPosition },
  cases: positionCases,
});

export const isWon: Exercise = exercise({
  name: "is-won",
  question: "taquin.2",
  filmedCase: 56,
  legend: BOARD_LEGEND,
  title: ["Is it won?", "Est-ce gagné ?"],
  statement: [
    "Write `isWon`: whether `position.grid`, read row by row, goes 1, 2, 3… and ends with the blank, 0. Grids may be of any size, and need not be square.",
    "Écrivez `isWon` (gagne) : `position.grid`, lue ligne par ligne, donne-t-elle 1, 2, 3… puis la case vide, 0 ? Les grilles sont de taille quelconque, pas forcément carrées.",
  ],
  hints: [
    [
      "`===` on two arrays asks whether they are the same array, not whether they look alike.",
      "`===` entre deux tableaux demande si c’est le même tableau, pas s’ils se ressemblent.",
    ],
    [
      "With `cols` columns, the tile at `[row, col]` should be `row * cols + col + 1`, except in the last cell.",
      "Avec `cols` colonnes, le jeton en `[row, col]` doit être `row * cols + col + 1`, sauf dans la dernière case.",
    ],
    [
      "Go through every cell but the last. Return `false` at the first wrong tile, and `true` after the loops.",
      "Parcourez toutes les cases sauf la dernière. Renvoyez `false` au premier jeton mal placé, et `true` après les boucles.",
    ],
  ],
  source,
  reference: { isWon: sheet.isWon },
  cases: isWonCases,
});

export const concat: Exercise = exercise({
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
      "There is no memory to reserve, and no final zero.",
      "Il n’y a ni mémoire à réserver, ni zéro final.",
    ],
    [
      "A string never changes: joining two makes a third.",
      "Une chaîne ne change jamais : en joindre deux en crée une troisième.",
    ],
    ["One line, with `+`.", "Une ligne, avec `+`."],
  ],
  source,
  reference: { concat: sheet.concat },
  cases: concatCases,
});

export const possibleMoves: Exercise = exercise({
  name: "possible-moves",
  question: "taquin.2",
  filmedCase: 5,
  legend: BOARD_LEGEND,
  title: ["Where can the blank go?", "Où peut aller la case vide ?"],
  statement: [
    "Write `possibleMoves`: a string with the letter of each move that keeps the blank on the grid, in any order. The letters are French: h is up, b down, g left and d right. `position.blank` is `[row, col]`, and `position.grid` may be of any size.",
    "Écrivez `possibleMoves` (deplacementpossible) : une chaîne avec la lettre de chaque coup qui garde la case vide dans la grille, dans n’importe quel ordre : h pour haut, b pour bas, g pour gauche, d pour droite. `position.blank` vaut `[ligne, colonne]`, et `position.grid` est de taille quelconque.",
  ],
  hints: [
    [
      "Take the moves one at a time: when is each one impossible?",
      "Prenez les coups un par un : quand chacun est-il impossible ?",
    ],
    [
      "Each edge forbids one move. The last row is `grid.length - 1`, the last column `grid[0].length - 1`.",
      "Chaque bord interdit un coup. La dernière ligne est `grid.length - 1`, la dernière colonne `grid[0].length - 1`.",
    ],
    [
      "Start from an empty string. Four `if`s, with no `else`, each add a letter.",
      "Partez d’une chaîne vide. Quatre `if`, sans `else`, ajoutent chacun une lettre.",
    ],
  ],
  source,
  reference: { possibleMoves: sheet.possibleMoves },
  cases: possibleMovesCases,
});

export const nextPosition: Exercise = exercise({
  name: "next-position",
  question: "taquin.2",
  filmedCase: 9,
  legend: BOARD_LEGEND,
  title: ["Making a move", "Jouer un coup"],
  statement: [
    "Write `nextPosition`: the position after the blank makes `move` (h up, b down, g left, d right), which is always possible. Bring all three fields up to date: `grid`, `blank` and `solution`. The position that you are given must stay as it was.",
    "Écrivez `nextPosition` (nouvelleposition) : la position une fois que la case vide a joué `move` (h, b, g ou d), qui est toujours possible. Mettez à jour les trois champs : `grid`, `blank` et `solution`. La position reçue doit rester intacte.",
  ],
  hints: [
    [
      "In C a struct is copied when it is passed. Here it is shared.",
      "En C, une struct passée en paramètre est copiée. Ici, elle est partagée.",
    ],
    [
      "`[...grid]` makes a new list of the same rows. Each row needs its own copy.",
      "`[...grid]` crée une nouvelle liste des mêmes lignes. Chaque ligne a besoin de sa propre copie.",
    ],
    [
      "Work out the blank's new row and column; copy the grid row by row; swap two cells of the copy; return a new object.",
      "Calculez la nouvelle ligne et la nouvelle colonne ; copiez la grille ligne par ligne ; échangez deux cases de la copie ; renvoyez un objet neuf.",
    ],
  ],
  source,
  reference: { nextPosition: sheet.nextPosition },
  cases: nextPositionCases,
});
