// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// CLOSING ALL BUT ONE CORRIDOR
//
// The question has a second reading: keep a path. Write `closeToCorridor`, which tries every door
// in turn, and leaves it closed only if a path remains. There is a path at the start. Return the
// number of doors left closed.
//
// `tools.doors` lists the open cells between two rooms, already shuffled; close one with
// `maze.set(door, WALL)`. `tools.isOpen()` tells whether a path joins the entrance to the exit
// just now.
//
// Check: deno task exercises close-to-corridor
// Stuck: deno task exercises hint close-to-corridor

// TOUT FERMER SAUF UN COULOIR
//
// La question se lit aussi autrement : garder un chemin. Écrivez `closeToCorridor`, qui essaie
// chaque porte à son tour et ne la laisse fermée que s’il reste un chemin. Il y en a un au départ.
// Renvoyez le nombre de portes restées fermées.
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

export function closeToCorridor(maze: Maze, tools: CloseTools): number {
  return todo(maze, tools);
}
