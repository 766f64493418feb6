/**
 * What the two exercises that mark every linked cell share.
 *
 * @module
 */
import { distanceMap } from "../../../maze/distances.ts";
import { type Cell, CODES, MARKED, type Maze } from "../../../maze/maze.ts";
import { contrast } from "../../evidence.ts";
import { type Misconception, Mistake, type Reason } from "../../exercise.ts";
import { otherStarts, type Start, usualMazes } from "./mazes.ts";
import { WALLS_CROSSED } from "./searched.ts";
import type { Trial } from "./trial.ts";
import {
  asMistakes,
  DIAGONALS,
  NEVER_BACKS_UP,
  reached,
  SHORT_STEPS,
  START_IGNORED,
  STOPS_AT_EXIT,
} from "./wrong_searches.ts";

/** Small mazes from their exits, then from other cells. */
export function floodStarts(): Start[] {
  return [...usualMazes().map((maze) => ({ maze, start: maze.exit })), ...otherStarts()];
}

/** What is wrong with the marks of the cells that have the indices `wrong`. */
function whatIsWrong({ before, after, start }: Trial, wrong: number[]): Reason {
  const written = wrong.filter((index) => after.cells[index] !== before.cells[index]);
  if (written.some((index) => after.cells[index] !== CODES[MARKED])) {
    return ["wrong-mark", [
      "Some cells have been given another mark than MARKED.",
      "Certaines cases ont reçu une autre marque que MARKED.",
    ]];
  }
  if (written.length > 0) return [WALLS_CROSSED.diagnosis, WALLS_CROSSED.explanation];
  if (wrong.length === 1 && wrong[0] === before.index(start)) {
    return ["start-forgotten", [
      "The first cell is not MARKED. It needs its mark like any other, even if no neighbour leads back to it.",
      "La première case n’est pas MARKED. Il lui faut sa marque comme aux autres, même si aucune voisine n’y ramène.",
    ]];
  }
  return [null, [
    "Some cells that can be reached from the first one are not MARKED.",
    "Certaines cases accessibles depuis la première ne sont pas MARKED.",
  ]];
}

/** Throws unless the cells linked to the start, and they alone, are `MARKED`. */
export function judgeFlood(trial: Trial): void {
  const { before, after, start } = trial;
  const expected = before.clone();
  distanceMap(before, start).forEach((distance, index) => {
    if (distance >= 0) expected.cells[index] = CODES[MARKED];
  });
  const wrong = [...after.cells.keys()].filter((i) => after.cells[i] !== expected.cells[i]);
  if (wrong.length === 0) return;
  const mistake = new Mistake(...whatIsWrong(trial, wrong), contrast(`${expected}`, `${after}`));
  throw mistake.in(wrong.map((index) => after.cellAt(index)));
}

type Flood = (maze: Maze, start: Cell) => void;

/** The misconceptions of a flood, whose function is called `name`. */
export function floodMistakes<Name extends string>(
  name: Name,
): Misconception<Record<Name, Flood>>[] {
  const searches = [...SHORT_STEPS, DIAGONALS, START_IGNORED, STOPS_AT_EXIT, NEVER_BACKS_UP];
  return asMistakes(searches, (habit) => {
    const flood: Flood = (maze, start) => {
      for (const cell of reached(maze, start, habit)) maze.set(cell, MARKED);
    };
    return { [name]: flood } as Record<Name, Flood>;
  });
}
