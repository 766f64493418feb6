// SPOT THE RECURSION
//
// Read the sheet's program. Which of its functions is recursive?
//
// - a. `ghostWalk` (initLayrinthe1), which comes back to the same rooms.
// - b. `diagonalSearch` (chercheChemin0), which repeats one step.
// - c. `display` (dispLayrinthe), which is called twice.
// - d. None of them.
//
// Return the letter of your choice, such as `return "a";`.
//
// The program is in lib/maze/sheet/program.ts
//
// Check: deno task exercises spot-recursion
// Stuck: deno task exercises hint spot-recursion

// CHERCHER LA RÉCURSION
//
// Lisez le programme du sujet. Laquelle de ses fonctions est récursive ?
//
// - a. `ghostWalk` (initLayrinthe1), qui repasse par les mêmes salles.
// - b. `diagonalSearch` (chercheChemin0), qui répète le même pas.
// - c. `display` (dispLayrinthe), qui est appelée deux fois.
// - d. Aucune.
//
// Renvoyez la lettre de votre choix, par exemple `return "a";`.
//
// Le programme est dans lib/maze/sheet/program.ts

import { todo } from "../../lib/course/kit.ts";

export function whichIsRecursive(): string {
  return todo();
}
