// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// MAZES ALL THE WAY DOWN
//
// Write `buildRecursively`, which makes a perfect maze of any `region` by calling itself on
// smaller ones. You are given `tools.join(region, fill)`: it cuts the region in four, calls your
// function `fill(part)` on each part, and opens three doors between them.
//
// Some regions are too small to be cut in four. They are the base cases: work out which they are,
// and build their maze yourself.
//
// A cell is `[row, col]`. A room is a cell whose row and column are both odd, so the next room is
// 2 cells away, with a wall in between. At first every room is `MARKED` and every wall is closed.
// To open a room or a wall, use `maze.set(cell, EMPTY)`; an opened wall is a door. A region is a
// rectangle of rooms: its rows go from `top` to `bottom` and its columns from `left` to `right`,
// all four included. It is a perfect maze when all its rooms are open, and exactly one path joins
// any two of them.
//
// Check: deno task exercises build-recursively
// Stuck: deno task exercises hint build-recursively

// DES LABYRINTHES DANS LE LABYRINTHE
//
// Écrivez `buildRecursively`, qui fait de toute `region` un labyrinthe parfait, en s’appelant
// elle-même sur des régions plus petites. On vous donne `tools.join(region, fill)` : elle coupe la
// région en quatre, appelle votre fonction `fill(part)` sur chaque partie, et ouvre trois portes
// entre elles.
//
// Certaines régions sont trop petites pour être coupées en quatre. Ce sont les cas de base :
// trouvez lesquelles, et construisez leur labyrinthe vous-même.
//
// Une case s’écrit `[ligne, colonne]`. Une salle est une case dont la ligne et la colonne sont
// impaires : la salle voisine est donc à 2 cases, avec un mur entre les deux. Au départ, toutes
// les salles sont `MARKED` et tous les murs sont fermés. On ouvre une salle ou un mur par
// `maze.set(cell, EMPTY)` ; un mur ouvert est une porte. Une région est un rectangle de salles :
// ses lignes vont de `top` à `bottom` et ses colonnes de `left` à `right`, tous quatre compris.
// C’est un labyrinthe parfait quand toutes ses salles sont ouvertes, et qu’un seul chemin relie
// deux quelconques d’entre elles.

import {
  type BuildTools,
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  PATH,
  type Region,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function buildRecursively(maze: Maze, region: Region, tools: BuildTools): void {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  todo(maze, region, tools);
}
