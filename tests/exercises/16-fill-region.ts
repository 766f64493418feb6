// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A MAZE IN A RECTANGLE
//
// Rooms are the cells `[row, col]` with an odd row and an odd column. They all start `MARKED`,
// with walls between them. `region` gives the rows `top` and `bottom` and the columns `left` and
// `right` of its corner rooms.
//
// Write `fillRegion`, which makes a perfect maze of the region and touches nothing else: its rooms
// become `EMPTY`, and walls between them too, so that exactly one way joins any two rooms. Use
// `maze.at(cell)`, `maze.set(cell, EMPTY)`, and `random.int(n)`, which draws from 0 to n − 1.
//
// Check: deno task exercises fill-region
// Stuck: deno task exercises hint fill-region

// UN LABYRINTHE DANS UN RECTANGLE
//
// Les salles sont les cases `[ligne, colonne]` de ligne et de colonne impaires. Au départ, toutes
// sont `MARKED` et séparées par des murs. `region` donne les lignes `top` et `bottom` et les
// colonnes `left` et `right` de ses salles d’angle.
//
// Écrivez `fillRegion`, qui fait de la région un labyrinthe parfait sans toucher au reste : ses
// salles deviennent `EMPTY`, ainsi que certains murs entre elles, de sorte qu’un seul chemin relie
// deux salles quelconques. Utilisez `maze.at(cell)`, `maze.set(cell, EMPTY)` et `random.int(n)`,
// qui tire entre 0 et n − 1.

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
