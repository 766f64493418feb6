// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// FOUR MAZES MAKE ONE
//
// Write `joinFourParts`. Cut `region`, which has at least two rooms each way, along one even row
// and one even column. Call `tools.fill(part)` on each of the four parts `{ top, left, bottom,
// right }`: it makes a perfect maze there. Then open walls between the parts, with `maze.set([row,
// col], EMPTY)`, so that the whole region is one perfect maze.
//
// `tools.random.int(n)` draws from 0 to n − 1.
//
// Check: deno task exercises four-parts
// Stuck: deno task exercises hint four-parts

// QUATRE LABYRINTHES EN UN
//
// Écrivez `joinFourParts`. Coupez `region`, qui a au moins deux salles dans chaque sens, selon une
// ligne paire et une colonne paire. Appelez `tools.fill(part)` sur chacune des quatre parties `{
// top, left, bottom, right }` : elle y crée un labyrinthe parfait. Ouvrez ensuite des murs entre
// les parties, avec `maze.set([ligne, colonne], EMPTY)`, pour que la région entière soit un seul
// labyrinthe parfait.
//
// `tools.random.int(n)` tire entre 0 et n − 1.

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
