// THE TWO BUILDERS
//
// Two functions can prepare a grid of 14×14 rooms: first `pillarMaze`, and second `ghostWalk`.
// (The original program, in C++, calls them initLayrinthe0 and initLayrinthe1.) What does each one
// build? In the choices, a path goes from the entrance to the exit, and never passes through a
// cell twice.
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
// They are in `lib/maze/rooms.ts` and `lib/maze/sheet/program.ts`. To print their grids: `deno
// task sheet pillars` and `deno task sheet ghost`.
//
// Check: deno task exercises two-builders
// Stuck: deno task exercises hint two-builders

// LES DEUX BÂTISSEURS
//
// Deux fonctions peuvent préparer une grille de 14×14 salles : la première est `pillarMaze`, et la
// seconde `ghostWalk`. (Le programme d’origine, en C++, les nomme initLayrinthe0 et
// initLayrinthe1.) Que construit chacune ? Dans les choix, un chemin va de l’entrée à la sortie,
// sans jamais repasser par une case.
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
// Elles sont dans `lib/maze/rooms.ts` et `lib/maze/sheet/program.ts`. Pour afficher leurs
// grilles : `deno task sheet pillars` et `deno task sheet ghost`.

import { todo } from "../../lib/course/kit.ts";

export function whatTheyBuild(): string {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo();
}
