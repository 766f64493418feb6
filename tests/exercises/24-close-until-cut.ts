// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// CLOSING DOORS UNTIL THE WAY IS CUT
//
// Write `closeUntilCut`. For as long as there is a path and doors are left, close the next door.
// The door that cuts the path stays closed. Return the number of doors that you closed.
//
// `tools.doors` lists the open cells between two rooms, already shuffled; close one with
// `maze.set(door, WALL)`. `tools.isOpen()` tells whether a path joins the entrance to the exit
// just now.
//
// Check: deno task exercises close-until-cut
// Stuck: deno task exercises hint close-until-cut

// FERMER DES PORTES JUSQU’À LA COUPURE
//
// Écrivez `closeUntilCut`. Tant qu’il existe un chemin et qu’il reste des portes, fermez la
// suivante. La porte qui coupe le chemin reste fermée. Renvoyez le nombre de portes fermées.
//
// `tools.doors` énumère les cases ouvertes entre deux salles, déjà mélangées ; on en ferme une par
// `maze.set(door, WALL)`. `tools.isOpen()` dit si un chemin relie en ce moment l’entrée à la
// sortie.

import {
  type CloseTools,
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  PATH,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function closeUntilCut(maze: Maze, tools: CloseTools): number {
  return todo(maze, tools);
}
