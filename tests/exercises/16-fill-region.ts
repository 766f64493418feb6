// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A MAZE IN A RECTANGLE
//
// Write `fillRegion`, which makes a perfect maze of `region`, and changes nothing outside it. You
// may adapt `ghostWalk`, which does this for a whole maze. `maze.at(cell)` reads a cell, and
// `random.int(n)` draws a whole number from 0 to n − 1.
//
// A cell is `[row, col]`. A room is a cell whose row and column are both odd, so the next room is
// 2 cells away, with a wall in between. At first every room is `MARKED` and every wall is closed.
// To open a room or a wall, use `maze.set(cell, EMPTY)`; an opened wall is a door. A region is a
// rectangle of rooms: its rows go from `top` to `bottom` and its columns from `left` to `right`,
// all four included. It is a perfect maze when all its rooms are open, and exactly one path joins
// any two of them.
//
// `ghostWalk` is in `lib/maze/sheet/program.ts`.
//
// Check: deno task exercises fill-region
// Stuck: deno task exercises hint fill-region

// UN LABYRINTHE DANS UN RECTANGLE
//
// Écrivez `fillRegion`, qui fait de `region` un labyrinthe parfait, sans rien changer en dehors.
// Vous pouvez adapter `ghostWalk`, qui le fait pour un labyrinthe entier. `maze.at(cell)` lit une
// case, et `random.int(n)` tire un entier entre 0 et n − 1.
//
// Une case s’écrit `[ligne, colonne]`. Une salle est une case dont la ligne et la colonne sont
// impaires : la salle voisine est donc à 2 cases, avec un mur entre les deux. Au départ, toutes
// les salles sont `MARKED` et tous les murs sont fermés. On ouvre une salle ou un mur par
// `maze.set(cell, EMPTY)` ; un mur ouvert est une porte. Une région est un rectangle de salles :
// ses lignes vont de `top` à `bottom` et ses colonnes de `left` à `right`, tous quatre compris.
// C’est un labyrinthe parfait quand toutes ses salles sont ouvertes, et qu’un seul chemin relie
// deux quelconques d’entre elles.
//
// `ghostWalk` est dans `lib/maze/sheet/program.ts`.

import {
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  PATH,
  type Random,
  type Region,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function fillRegion(maze: Maze, region: Region, random: Random): void {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  todo(maze, region, random);
}
