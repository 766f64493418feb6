// THE TWO BUILDERS
//
// Before it searches, the sheet's program can call `initLayrinthe0` (our `pillarMaze`) or
// `initLayrinthe1` (our `ghostWalk`). What is each of them for? Read them, and look at what they
// leave in the grid. Below, a path joins the entrance to the exit of 14×14 rooms, and never passes
// a cell twice.
//
// - a. The first prepares closed rooms, with no path; the second digs a maze with exactly one.
// - b. The first lays out an open hall, with very many paths; the second digs a maze with exactly
//   one.
// - c. The first lays out an open hall, with very many paths; the second digs a maze with one or
//   none, by chance.
// - d. Both make a place with very many paths: the first a regular one, the second a random one.
//
// Return the letter of your choice, such as `return "a";`.
//
// To print the grids: `deno task sheet pillars` and `deno task sheet ghost`
//
// Check: deno task exercises two-builders
// Stuck: deno task exercises hint two-builders

// LES DEUX BÂTISSEURS
//
// Avant de chercher, le programme du sujet peut appeler `initLayrinthe0` (notre `pillarMaze`) ou
// `initLayrinthe1` (notre `ghostWalk`). Quel est le rôle de chacune ? Lisez-les, et regardez ce
// qu’elles laissent dans la grille. Ci-dessous, un chemin relie l’entrée à la sortie de 14×14
// salles, sans repasser par une case.
//
// - a. La première prépare des salles closes, sans aucun chemin ; la seconde creuse un labyrinthe
//   qui en a un seul.
// - b. La première dresse une halle ouverte, aux très nombreux chemins ; la seconde creuse un
//   labyrinthe qui en a un seul.
// - c. La première dresse une halle ouverte, aux très nombreux chemins ; la seconde creuse un
//   labyrinthe qui en a un ou aucun, selon le hasard.
// - d. Toutes deux bâtissent un lieu aux très nombreux chemins : régulier pour la première,
//   aléatoire pour la seconde.
//
// Renvoyez la lettre de votre choix, par exemple `return "a";`.
//
// Pour afficher les grilles : `deno task sheet pillars` et `deno task sheet ghost`

import { todo } from "../../lib/course/kit.ts";

export function whatTheyBuild(): string {
  return todo();
}
