// A POSITION
//
// A position has three fields.
//
// - `grid`: the tiles, as `grid[row][col]`, where 0 is the blank.
// - `blank`: where the blank is, as `[row, col]`, counted from 0.
// - `solution`: a string, the moves played so far.
//
// Declare the type. Then write `startPosition`, the position of `grid` before any move. Grids may
// be of any size.
//
// Check: deno task exercises position
// Stuck: deno task exercises hint position

// UNE POSITION
//
// Une position a trois champs.
//
// - `grid` : les jetons, sous la forme `grid[ligne][colonne]`, où 0 est la case vide.
// - `blank` : la place de la case vide, `[ligne, colonne]`, à partir de 0.
// - `solution` : une chaîne, les coups déjà joués.
//
// Déclarez le type, puis écrivez `startPosition`, la position de `grid` avant tout coup. Les
// grilles sont de taille quelconque.

import { type Todo, todo } from "../../lib/course/kit.ts";

export type Position = Todo;

export function startPosition(grid: number[][]): Position {
  return todo(grid);
}
