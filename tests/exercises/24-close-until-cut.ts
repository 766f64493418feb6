// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// CLOSING DOORS UNTIL THE WAY IS CUT
//
// Write `closeUntilCut`. For as long as there is a path and doors are left, close the next door.
// The door that cuts the path stays closed. Return the number of doors that you closed.
//
// A door is an open cell between two rooms. `tools.doors` lists the doors, already shuffled: take
// them in that order. Close one with `maze.set(door, WALL)`. `tools.isOpen()` is true if, at the
// moment you call it, a path joins the entrance to the exit.
//
// Once your function is right, `deno task exercises close-until-cut` runs it with a
// `tools.isOpen()` that calls your own `hasPath`.
//
// Check: deno task exercises close-until-cut
// Stuck: deno task exercises hint close-until-cut

// FERMER DES PORTES JUSQU’À LA COUPURE
//
// Écrivez `closeUntilCut`. Tant qu’il existe un chemin et qu’il reste des portes, fermez la
// suivante. La porte qui coupe le chemin reste fermée. Renvoyez le nombre de portes fermées.
//
// Une porte est une case ouverte entre deux salles. `tools.doors` est la liste des portes, déjà
// mélangées : prenez-les dans cet ordre. On en ferme une par `maze.set(door, WALL)`.
// `tools.isOpen()` est vrai si, au moment de l’appel, un chemin relie l’entrée à la sortie.
//
// Quand votre fonction est juste, `deno task exercises close-until-cut` l’exécute avec un
// `tools.isOpen()` qui appelle votre propre `hasPath`.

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
