/**
 * Whether a search has marked all the cells linked to its start, or has rubbed all the marks out.
 *
 * @module
 */
import { withoutMarks } from "../../draw/text.ts";
import { distanceMap } from "../../maze/distances.ts";
import {
  type Cell,
  DEAD_END,
  EMPTY,
  type Mark,
  MARKED,
  type Maze,
  PATH,
  WALL,
} from "../../maze/maze.ts";
import { contrast } from "../evidence.ts";
import { Mistake, type Reason } from "../exercise.ts";
import { cutsCorners, directionMissed } from "./experiments.ts";
import type { Trial } from "./shared/trial.ts";

const MARK_NAMES: Partial<Record<Mark, string>> = {
  [MARKED]: "MARKED",
  [DEAD_END]: "DEAD_END",
  [PATH]: "PATH",
};

/** The free cells that are linked to `start`. */
function linkedTo(maze: Maze, start: Cell): Cell[] {
  const distances = distanceMap(maze, start);
  return [...maze.allCells()].filter((cell) => distances[maze.index(cell)] >= 0);
}

/** The cells that hold a mark. */
function markedIn(maze: Maze): Cell[] {
  return [...maze.allCells()].filter((cell) => maze.at(cell) !== EMPTY && maze.at(cell) !== WALL);
}

/** A copy of `maze` with every cell linked to `start` marked. */
function flooded(maze: Maze, start: Cell): Maze {
  const copy = maze.clone();
  for (const cell of linkedTo(maze, start)) copy.set(cell, MARKED);
  return copy;
}

function floodMistake(trial: Trial, expected: Maze): Mistake {
  const { before, after } = trial;
  const evidence = contrast(`${expected}`, `${after}`);
  const marked = markedIn(after);
  const strays = marked.filter((cell) => expected.at(cell) !== MARKED);
  const other = marked.find((cell) => after.at(cell) !== MARKED);
  if (other) {
    const name = MARK_NAMES[after.at(other)];
    return new Mistake("wrong-mark", [
      `The cells must become MARKED, not ${name}.`,
      `Les cases doivent devenir MARKED, et non ${name}.`,
    ], evidence);
  }
  if (strays.length === 0) {
    return directionMissed(trial, evidence) ?? new Mistake(null, [
      "Some cells that are linked to the first are not MARKED.",
      "Certaines cases reliées à la première ne sont pas MARKED.",
    ], evidence);
  }
  const corners = cutsCorners(trial, evidence);
  if (corners) return corners;
  const spreadsFrom = (cell: Cell): boolean => `${flooded(before, cell)}` === `${after}`;
  if (spreadsFrom(before.entrance) || spreadsFrom(before.exit)) {
    return new Mistake("start-ignored", [
      "The marks spread from one of the maze's ends, not from the cell that you were given. It may be any cell.",
      "Les marques partent d’un bout du labyrinthe, et non de la case reçue. Celle-ci peut être n’importe laquelle.",
    ], evidence);
  }
  return new Mistake("walls-crossed", [
    "Cells are marked that walls cut off from the first. Go only from a free cell to its free neighbours.",
    "Des cases sont marquées alors que des murs les séparent de la première. N’allez que d’une case libre à ses voisines libres.",
  ], evidence);
}

/** Throws unless the cells linked to the start, and they alone, are `MARKED`. */
export function judgeFlood(trial: Trial): void {
  const { before, after, start } = trial;
  const expected = flooded(before, start);
  const wrong = [...after.allCells()].filter((cell) => after.at(cell) !== expected.at(cell));
  if (wrong.length > 0) throw floodMistake(trial, expected).in(wrong);
}

function isOnBorder({ height, width }: Maze, [row, col]: Cell): boolean {
  return row === 0 || row === height - 1 || col === 0 || col === width - 1;
}

/** A kind of mark that is rubbed out nowhere, where the marks `left` have not been touched. */
function forgottenMark({ before, after }: Trial, left: Cell[]): Mark | undefined {
  if (left.some((cell) => after.at(cell) !== before.at(cell))) return undefined;
  const erasedCells = markedIn(before).filter((cell) => after.at(cell) === EMPTY);
  const erased = new Set(erasedCells.map((cell) => before.at(cell)));
  // The mazes with only MARKED come first, and have been cleaned.
  return left.map((cell) => after.at(cell)).find((mark) => mark !== MARKED && !erased.has(mark));
}

function whyLeft(trial: Trial, left: Cell[]): Reason {
  if (left.every((cell) => isOnBorder(trial.after, cell))) {
    return ["border-missed", [
      "Marks are left in the maze's border. The entrance and the exit are there, and they are cells too.",
      "Il reste des marques sur le bord du labyrinthe. L’entrée et la sortie s’y trouvent, et ce sont aussi des cases.",
    ]];
  }
  const forgotten = forgottenMark(trial, left);
  if (forgotten === undefined) return [null, ["Some marks are left.", "Il reste des marques."]];
  const name = MARK_NAMES[forgotten];
  return ["mark-forgotten", [
    `No ${name} is rubbed out. There are three kinds of mark: MARKED, DEAD_END and PATH.`,
    `Aucun ${name} n’est effacé. Il y a trois sortes de marques : MARKED, DEAD_END et PATH.`,
  ]];
}

/** Throws if any mark is left. */
export function judgeCleaning(trial: Trial): void {
  const { before, after } = trial;
  const left = markedIn(after);
  if (left.length === 0) return;
  const evidence = contrast(`${withoutMarks(before)}`, `${after}`);
  throw new Mistake(...whyLeft(trial, left), evidence).in(left);
}
