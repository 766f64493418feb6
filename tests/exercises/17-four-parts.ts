// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// FOUR MAZES MAKE ONE
//
// Write `joinFourParts`. `region` is at least two rooms high and two rooms wide. Cut it in four,
// along one even row and one even column. Call `tools.fill(part)` on each of the four parts, which
// are regions `{ top, left, bottom, right }`: it makes a perfect maze there. Then open doors
// between the parts, so that the whole region is one perfect maze. `tools.random.int(n)` draws a
// whole number from 0 to n − 1.
//
// A cell is `[row, col]`. A room is a cell whose row and column are both odd, so the next room is
// 2 cells away, with a wall in between. At first every room is `MARKED` and every wall is closed.
// To open a room or a wall, use `maze.set(cell, EMPTY)`; an opened wall is a door. A region is a
// rectangle of rooms: its rows go from `top` to `bottom` and its columns from `left` to `right`,
// all four included. It is a perfect maze when all its rooms are open, and exactly one path joins
// any two of them.
//
// Check: deno task exercises four-parts
// Stuck: deno task exercises hint four-parts

// QUATRE LABYRINTHES EN UN
//
// Écrivez `joinFourParts`. `region` a au moins deux salles de haut et deux de large. Coupez-la en
// quatre, selon une ligne paire et une colonne paire. Appelez `tools.fill(part)` sur chacune des
// quatre parties, qui sont des régions `{ top, left, bottom, right }` : cet appel y crée un
// labyrinthe parfait. Ouvrez ensuite des portes entre les parties, pour que la région entière soit
// un seul labyrinthe parfait. `tools.random.int(n)` tire un entier entre 0 et n − 1.
//
// Une case s’écrit `[ligne, colonne]`. Une salle est une case dont la ligne et la colonne sont
// impaires : la salle voisine est donc à 2 cases, avec un mur entre les deux. Au départ, toutes
// les salles sont `MARKED` et tous les murs sont fermés. On ouvre une salle ou un mur par
// `maze.set(cell, EMPTY)` ; un mur ouvert est une porte. Une région est un rectangle de salles :
// ses lignes vont de `top` à `bottom` et ses colonnes de `left` à `right`, tous quatre compris.
// C’est un labyrinthe parfait quand toutes ses salles sont ouvertes, et qu’un seul chemin relie
// deux quelconques d’entre elles.

import {
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  type PartTools,
  PATH,
  type Region,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function joinFourParts(maze: Maze, region: Region, tools: PartTools): void {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  todo(maze, region, tools);
}
