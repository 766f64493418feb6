/**
 * Small mazes that each ask one question of a search that has gone wrong.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import type { Cell } from "../../maze/maze.ts";
import { Mistake } from "../exercise.ts";
import { drawnMaze } from "./shared/mazes.ts";
import type { Trial } from "./shared/trial.ts";
import type { WatchedMaze } from "./shared/watched.ts";

function hasReached(maze: WatchedMaze, cell: Cell): boolean {
  const index = maze.index(cell);
  return maze.looks[index] > 0 || maze.writes[index] > 0;
}

const CROSS = ["#######", "### ###", "### ###", "#  S  #", "### ###", "### #E#", "#######"];
const ARMS: readonly (readonly [end: Cell, name: Text])[] = [
  [[1, 3], ["up", "vers le haut"]],
  [[5, 3], ["down", "vers le bas"]],
  [[3, 1], ["left", "vers la gauche"]],
  [[3, 5], ["right", "vers la droite"]],
];

/** Tries the search at a crossroads, to see whether it leaves a way untried. */
export function directionMissed({ again }: Trial, evidence: string): Mistake | undefined {
  const cross = again(drawnMaze(...CROSS));
  const missed = ARMS.filter(([end]) => !hasReached(cross, end));
  if (missed.length === 0 || missed.length === ARMS.length) return undefined;
  const en = missed.map(([, name]) => name[0]).join(" or ");
  const fr = missed.map(([, name]) => name[1]).join(" ni ");
  return new Mistake("direction-missed", [
    `Tried at a crossroads, the search never goes ${en}. All four neighbours must get their turn.`,
    `Essayée à un carrefour, la recherche ne va jamais ${fr}. Les quatre voisines doivent avoir leur tour.`,
  ], evidence);
}

/** Two mazes whose entrance is walled in, and a cell of each that lies well past the wall. */
const CORNER = ["#######", "#S#####", "##  #E#", "#######"];
const PAST_CORNER: Cell = [2, 3];
const STRAIGHT = ["#######", "#S#  #E", "#######"];
const PAST_STRAIGHT: Cell = [1, 4];

/** Tries the search between walls that meet at a corner, to see whether it slips through. */
export function cutsCorners({ again }: Trial, evidence: string): Mistake | undefined {
  const corner = again(drawnMaze(...CORNER));
  const straight = again(drawnMaze(...STRAIGHT));
  // A search that also crosses a straight wall has another fault.
  if (!hasReached(corner, PAST_CORNER) || hasReached(straight, PAST_STRAIGHT)) return undefined;
  return new Mistake("diagonal-steps", [
    "The search steps diagonally, and so slips between two walls that touch at a corner. A cell has four neighbours, not eight.",
    "La recherche avance en diagonale, et se glisse ainsi entre deux murs qui se touchent par un coin. Une case a quatre voisines, et non huit.",
  ], evidence);
}
