// THE TWO BUILDERS
//
// The sheet builds its maze with `initLayrinthe0` (our `pillarMaze`) or with `initLayrinthe1` (our
// `ghostWalk`). How many paths, never passing a cell twice, join the entrance to the exit of a
// 14×14 maze? `deno task sheet pillars` and `deno task sheet ghost` print one of each.
//
// - a. None with the first; exactly one with the second.
// - b. Very many with the first; exactly one with the second.
// - c. Very many with the first; one or none with the second, by chance.
// - d. Very many with both.
//
// Return the letter of your choice, such as `return "a";`.
//
// Check: deno task exercises two-builders
// Stuck: deno task exercises hint two-builders

// LES DEUX BÂTISSEURS
//
// Le sujet construit son labyrinthe avec `initLayrinthe0` (notre `pillarMaze`) ou `initLayrinthe1`
// (notre `ghostWalk`). Combien de chemins, sans repasser par une case, relient l’entrée à la
// sortie en 14×14 ? `deno task sheet pillars` et `deno task sheet ghost` en affichent un de chaque
// sorte.
//
// - a. Aucun avec la première ; un seul avec la seconde.
// - b. Énormément avec la première ; un seul avec la seconde.
// - c. Énormément avec la première ; un ou aucun avec la seconde, selon le hasard.
// - d. Énormément avec les deux.
//
// Renvoyez la lettre de votre choix, par exemple `return "a";`.

import { todo } from "../../lib/course/kit.ts";

export function whatTheyBuild(): string {
  return todo();
}
