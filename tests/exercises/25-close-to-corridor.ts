// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// CLOSING ALL BUT ONE CORRIDOR
//
// This time, close as many doors as you can without cutting the path. Write `closeToCorridor`,
// which tries every door in turn, and leaves it closed only if a path remains. There is a path at
// the start. Return the number of doors left closed.
//
// A door is an open cell between two rooms. `tools.doors` lists the doors, already shuffled: take
// them in that order. Close one with `maze.set(door, WALL)`. `tools.isOpen()` is true if, at the
// moment you call it, a path joins the entrance to the exit.
//
// Check: deno task exercises close-to-corridor
// Stuck: deno task exercises hint close-to-corridor

// TOUT FERMER SAUF UN COULOIR
//
// Cette fois, fermez le plus de portes possible sans couper le chemin. Écrivez `closeToCorridor`,
// qui essaie chaque porte à son tour et ne la laisse fermée que s’il reste un chemin. Il y en a un
// au départ. Renvoyez le nombre de portes restées fermées.
//
// Une porte est une case ouverte entre deux salles. `tools.doors` est la liste des portes, déjà
// mélangées : prenez-les dans cet ordre. On en ferme une par `maze.set(door, WALL)`.
// `tools.isOpen()` est vrai si, au moment de l’appel, un chemin relie l’entrée à la sortie.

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
