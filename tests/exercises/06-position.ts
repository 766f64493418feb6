// A POSITION
//
// The taquin is a grid of numbered tiles with one empty cell, the blank. A position is the state
// of a game, and has three fields.
//
// - `grid`: the tiles, as `grid[row][col]`, where 0 is the blank.
// - `blank`: where the blank is, as `[row, col]`, counted from 0.
// - `solution`: a string, the moves played so far.
//
// Declare the type `Position`. Then write `startPosition`, which returns the position of `grid`
// before any move. Grids may be of any size, and need not be square.
//
// Check: deno task exercises position
// Stuck: deno task exercises hint position

// UNE POSITION
//
// Le taquin est une grille de jetons numérotés, avec une case vide. Une position est l’état d’une
// partie, et a trois champs.
//
// - `grid` : les jetons, sous la forme `grid[ligne][colonne]`, où 0 est la case vide.
// - `blank` : la place de la case vide, `[ligne, colonne]`, à partir de 0.
// - `solution` : une chaîne, les coups déjà joués.
//
// Déclarez le type `Position`. Écrivez ensuite `startPosition`, qui renvoie la position de `grid`
// avant tout coup. Les grilles sont de taille quelconque, pas forcément carrées.

import { type Todo, todo } from "../../lib/course/kit.ts";

export type Position = Todo;

export function startPosition(grid: number[][]): Position {
  return todo(grid);
}
