// IS YOUR PATH THE SHORTEST?
//
// Go back to your own `showPath`. It finds a way out, but could there be a shorter one?
//
// Now think of any recursive search. It goes as far as it can through one neighbour before it
// tries the next, and it stops as soon as it finds the exit. When is its path sure to be a
// shortest one?
//
// - a. Always, since it never enters a cell twice.
// - b. Whenever it tries right and down first.
// - c. When the maze has no loop.
// - d. Never: the dead ends always make it longer.
//
// Return the letter of your choice, such as `return "a";`.
//
// `deno task exercises is-it-shortest` draws your path beside a shortest one.
//
// Check: deno task exercises is-it-shortest
// Stuck: deno task exercises hint is-it-shortest

// VOTRE CHEMIN EST-IL LE PLUS COURT ?
//
// Reprenez votre propre `showPath`. Elle trouve une issue, mais y en aurait-il une plus courte ?
//
// Pensez maintenant à une recherche récursive quelconque. Elle va aussi loin que possible par une
// case voisine avant d’essayer la suivante, et s’arrête dès qu’elle trouve la sortie. Quand son
// chemin est-il à coup sûr un plus court chemin ?
//
// - a. Toujours, puisqu’elle n’entre jamais deux fois dans une case.
// - b. Dès qu’elle essaie d’abord la droite et le bas.
// - c. Quand le labyrinthe n’a pas de boucle.
// - d. Jamais : les impasses l’allongent toujours.
//
// Renvoyez la lettre de votre choix, par exemple `return "a";`.
//
// `deno task exercises is-it-shortest` dessine votre chemin à côté d’un plus court.

import { todo } from "../../lib/course/kit.ts";

export function whenIsItShortest(): string {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo();
}
