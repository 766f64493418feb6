import type { Random } from "../../random.ts";
import { inRows } from "../../taquin/board.ts";
import * as sheet from "../../taquin/sheet/position.ts";
import { expectValue, experiment, leavingUnchanged } from "../evidence.ts";
import { type Case, type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import {
  drawnShapes,
  goalGrid,
  type Grid,
  type Shape,
  SHAPES,
  shuffledGrids,
  USUAL_SHAPE,
} from "./shared/boards.ts";
import { forGrids, onGrid } from "./shared/grid_case.ts";
import { sizeMistakes } from "./shared/wrong_ideas.ts";

type Functions = { isWon(position: sheet.Position): unknown };

function casesOf(grid: Grid): Case<Functions>[] {
  return [onGrid("isWon(position)", grid, ({ isWon }, position) => {
    const expected = sheet.isWon(position);
    const got = leavingUnchanged("position", position, (copy) => isWon(copy));
    if (expected && got === false) {
      // This call is not judged. It sets code that wants no blank apart from code that is never true.
      const full = grid.map((row) => row.map((tile) => tile || grid.length * row.length));
      experiment(() => isWon({ ...position, grid: full }));
    }
    expectValue(got, expected);
  })];
}

/** The goal, with the tiles of two cells exchanged. */
function exchanged(shape: Shape, i: number, j: number): Grid {
  const goal = goalGrid(shape).flat();
  return inRows(goal.with(i, goal[j]).with(j, goal[i]), shape[1]);
}

/** In a grid of more cells than this, a cell is exchanged with the one before it and no other. */
const MAX_CELLS = 9;

/** The goal, then the goal with two cells exchanged, then the tiles in order around the blank. */
function nearlyWon(shape: Shape): Grid[] {
  const goal = goalGrid(shape);
  const tiles = goal.flat().slice(0, -1);
  const grids = [goal];
  for (let i = 1; i <= tiles.length; i++) {
    const first = tiles.length < MAX_CELLS ? 0 : i - 1;
    for (let j = first; j < i; j++) grids.push(exchanged(shape, i, j));
  }
  for (const cell of tiles.keys()) grids.push(inRows(tiles.toSpliced(cell, 0, 0), shape[1]));
  return grids;
}

/** It has the digits of the goal in the same order: 12 is where 1 and 2 should be. */
const SAME_DIGITS = [[12, 3, 4, 5], [6, 7, 8, 9], [10, 11, 1, 2], [13, 14, 15, 0]];

function drawnGrids(random: Random): Grid[] {
  const larger = drawnShapes(random).flatMap((shape) => {
    const cell = (): number => random.int(shape[0] * shape[1]);
    return [goalGrid(shape), exchanged(shape, cell(), cell())];
  });
  return [...shuffledGrids(USUAL_SHAPE, random), ...larger];
}

/** A program that looks at the tiles as one list. */
function onTiles(isWon: (tiles: number[]) => boolean): Functions {
  return { isWon: ({ grid }) => isWon(grid.flat()) };
}

/** Each of these has a `#` in the cells of a 3×3 that some program compares with the goal. */
const COMPARED = [
  ["###", "###", "..."],
  ["###", "###", "..#"],
  ["##.", "##.", "##."],
  ["##.", "##.", "###"],
  ["##.", "##.", "..."],
  ["##.", "##.", "..#"],
  ["###", "###", "#.."],
  ["###", "...", "..."],
  ["#..", "...", "..."],
  ["...", "...", "..#"],
  [".##", "###", "##."],
  ["...", ".##", ".##"],
];

function comparing(rows: string[]): Functions {
  const isIgnored = (cell: number): boolean => rows.join("")[cell] === ".";
  return onTiles((tiles) =>
    tiles.every((tile, cell) => isIgnored(cell) || tile === (cell + 1) % tiles.length)
  );
}

export const isWon: Exercise = exercise<Functions>({
  name: "is-won",
  question: "taquin.2",
  filmedCase: 56,
  legend: BOARD_LEGEND,
  title: ["Is it won?", "Est-ce gagné ?"],
  statement: [
    "Write `isWon`. It returns `true` if `position.grid`, read row by row, goes 1, 2, 3… and ends with the blank, 0. Otherwise it returns `false`. Grids may be of any size, and need not be square.",
    "Écrivez `isWon` (« gagne »). Elle renvoie `true` si `position.grid`, lue ligne par ligne, donne 1, 2, 3… puis la case vide, 0. Sinon, elle renvoie `false`. Les grilles sont de taille quelconque, pas forcément carrées.",
  ],
  hints: [
    [
      "Compare the tiles one at a time. `===` on two arrays asks whether they are the same array, not whether they look alike.",
      "Comparez les jetons un par un. `===` entre deux tableaux demande si c’est le même tableau, pas s’ils se ressemblent.",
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
  source: "taquin/sheet/position.ts",
  reference: { isWon: sheet.isWon },
  cases: () => forGrids([...SHAPES.flatMap(nearlyWon), SAME_DIGITS], casesOf),
  drawn: (random) => forGrids(drawnGrids(random), casesOf),
  mistakes: [
    {
      diagnosis: "blank-not-expected",
      explanation: [
        "The won grid is refused: your code wants 9 in the last cell. That cell holds the blank, 0.",
        "La grille gagnante est refusée : votre code veut 9 dans la dernière case. Cette case est la case vide, 0.",
      ],
      programs: [onTiles((tiles) => tiles.every((tile, cell) => tile === cell + 1))],
    },
    {
      diagnosis: "blank-first",
      explanation: [
        "Your code wants 0, 1, 2… The won grid starts at 1, and ends with the blank.",
        "Votre code veut 0, 1, 2… La grille gagnante commence à 1, et finit par la case vide.",
      ],
      programs: [onTiles((tiles) => tiles.every((tile, cell) => tile === cell))],
    },
    {
      diagnosis: "blank-anywhere",
      explanation: [
        "Your code accepts tiles that are in order, wherever the blank is. The blank must be in the last cell.",
        "Votre code accepte des jetons dans l’ordre, où que soit la case vide. Elle doit être dans la dernière case.",
      ],
      programs: [onTiles((tiles) => tiles.filter(Boolean).every((tile, i) => tile === i + 1))],
    },
    {
      diagnosis: "cells-ignored",
      explanation: [
        "Some cells have no effect on your result: whatever they hold, the grid counts as won. Every row and every column must be checked, from the first to the last, before you return `true`.",
        "Certaines cases n’influent pas sur votre résultat : quoi qu’elles contiennent, la grille passe pour gagnante. Il faut vérifier chaque ligne et chaque colonne, de la première à la dernière, avant de renvoyer `true`.",
      ],
      programs: COMPARED.map(comparing),
    },
    ...sizeMistakes<Functions>((isKnown) => ({
      isWon: (position) => isKnown(position.grid) ? sheet.isWon(position) : undefined,
    })),
  ],
});
