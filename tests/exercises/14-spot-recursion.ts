// SPOT THE RECURSION
//
// Read the short program that digs a maze, prints it, and looks for a way out. A function is
// recursive if it calls itself, directly or through another function. Which of the program's
// functions is recursive? (The names in brackets are those of the original, in C++; you do not
// need it.)
//
// - a. `ghostWalk` (initLayrinthe1), which comes back to the same rooms.
// - b. `diagonalSearch` (chercheChemin0), which repeats one step.
// - c. `display` (dispLayrinthe), which is called twice.
// - d. None of them.
//
// Return the letter of your choice, such as `return "a";`.
//
// The program is in `lib/maze/sheet/program.ts`.
//
// Check: deno task exercises spot-recursion
// Stuck: deno task exercises hint spot-recursion

// CHERCHER LA RÉCURSION
//
// Lisez le court programme qui creuse un labyrinthe, l’affiche et y cherche une issue. Une
// fonction est récursive si elle s’appelle elle-même, directement ou par l’intermédiaire d’une
// autre. Laquelle des fonctions du programme est récursive ? (Les noms entre parenthèses sont ceux
// de l’original, en C++ ; vous n’en avez pas besoin.)
//
// - a. `ghostWalk` (initLayrinthe1), qui repasse par les mêmes salles.
// - b. `diagonalSearch` (chercheChemin0), qui répète le même pas.
// - c. `display` (dispLayrinthe), qui est appelée deux fois.
// - d. Aucune.
//
// Renvoyez la lettre de votre choix, par exemple `return "a";`.
//
// Le programme est dans `lib/maze/sheet/program.ts`.

import { todo } from "../../lib/course/kit.ts";

export function whichIsRecursive(): string {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo();
}
