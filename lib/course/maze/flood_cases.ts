/**
 * The cases of `markLinked`, `clean` and `markWithStack`.
 *
 * @module
 */
import { type Cell, EMPTY, type Mark, MARKED, type Maze } from "../../maze/maze.ts";
import { pillarMaze } from "../../maze/rooms.ts";
import * as sheet from "../../maze/sheet/search.ts";
import { withoutMarks } from "../../draw/text.ts";
import { contrast } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { cutsCorners, directionMissed } from "./experiments.ts";
import { oddMazes, otherStarts, sampleMazes, unseenStarts } from "./mazes.ts";
import {
  linkedTo,
  markedIn,
  recursionCase,
  RECURSIVE,
  searchCase,
  type Searching,
  type Trial,
} from "./trial.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

const MARK_NAMES: Partial<Record<Mark, string>> = { "?": "MARKED", "@": "DEAD_END", "O": "PATH" };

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
    return new Mistake("wrong-mark", [
      `The cells must become MARKED, not ${MARK_NAMES[after.at(other)]}.`,
      `Les cases doivent devenir MARKED, et non ${MARK_NAMES[after.at(other)]}.`,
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
  if ([before.entrance, before.exit].some((end) => `${flooded(before, end)}` === `${after}`)) {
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

function judgeFlood(trial: Trial): void {
  const { before, after, start } = trial;
  const expected = flooded(before, start);
  const wrong = [...after.allCells()].filter((cell) => after.at(cell) !== expected.at(cell));
  if (wrong.length > 0) throw floodMistake(trial, expected).in(wrong);
}

function floodCases<Functions>(searching: Searching<Functions>): Case<Functions>[] {
  return [
    ...[...sampleMazes(), ...oddMazes()].map((maze) => searchCase(searching, maze, maze.exit)),
    ...otherStarts().map(({ maze, start }) => searchCase(searching, maze, start)),
  ];
}

function unseenCases<Functions>(searching: Searching<Functions>, seed?: string): Case<Functions>[] {
  return unseenStarts(seed).map(({ maze, start }) => searchCase(searching, maze, start));
}

export function markLinkedCases(seed?: string): Case<Answer<"markLinked">>[] {
  const searching: Searching<Answer<"markLinked">> = {
    call: (start) => `markLinked(maze, ${start})`,
    search: ({ markLinked }, maze, start) => markLinked(maze, start),
    judge: judgeFlood,
  };
  return [...floodCases(searching), recursionCase(searching), ...unseenCases(searching, seed)];
}

export function explicitStackCases(seed?: string): Case<Answer<"markWithStack">>[] {
  const searching: Searching<Answer<"markWithStack">> = {
    call: (start) => `markWithStack(maze, ${start})`,
    search: ({ markWithStack }, maze, start) => markWithStack(maze, start),
    judge(trial): void {
      if (trial.watched.recursion < RECURSIVE) return judgeFlood(trial);
      throw new Mistake("still-recursive", [
        "There is still a recursion here, which would overflow the call stack in a large maze. Keep the cells still to be seen in an array.",
        "Il reste une récursion, qui ferait déborder la pile d’appels dans un grand labyrinthe. Gardez les cases à voir dans un tableau.",
      ]).at(trial.watched.deepest);
    },
  };
  return [
    ...floodCases(searching),
    searchCase(searching, pillarMaze({ rows: 18, cols: 18 })),
    ...unseenCases(searching, seed),
  ];
}

function leftMarks({ before, after }: Trial, left: Cell[]): Mistake {
  const evidence = contrast(`${withoutMarks(before)}`, `${after}`);
  const isOnBorder = ([row, col]: Cell): boolean =>
    row % (after.height - 1) === 0 || col % (after.width - 1) === 0;
  if (left.every(isOnBorder)) {
    return new Mistake("border-missed", [
      "Marks are left in the maze's border. The entrance and the exit are there, and they are cells too.",
      "Il reste des marques sur le bord du labyrinthe. L’entrée et la sortie s’y trouvent, et ce sont aussi des cases.",
    ], evidence);
  }
  // The mazes with only MARKED come first, and have been cleaned.
  const kinds = new Set(left.map((cell) => after.at(cell)));
  const erased = new Set(
    markedIn(before).filter((cell) => after.at(cell) === EMPTY).map((cell) => before.at(cell)),
  );
  const spared = [...kinds].find((mark) => mark !== MARKED && !erased.has(mark));
  if (spared && left.every((cell) => after.at(cell) === before.at(cell))) {
    return new Mistake("mark-forgotten", [
      `No ${
        MARK_NAMES[spared]
      } is rubbed out. There are three kinds of mark: MARKED, DEAD_END and PATH.`,
      `Aucun ${
        MARK_NAMES[spared]
      } n’est effacé. Il y a trois sortes de marques : MARKED, DEAD_END et PATH.`,
    ], evidence);
  }
  return new Mistake(null, ["Some marks are left.", "Il reste des marques."], evidence);
}

export function cleanCases(seed?: string): Case<Answer<"clean">>[] {
  const searching: Searching<Answer<"clean">> = {
    call: (start) => `clean(maze, ${start})`,
    search: ({ clean }, maze, start) => clean(maze, start),
    judge(trial): void {
      const left = markedIn(trial.after);
      if (left.length > 0) throw leftMarks(trial, left).in(left);
    },
  };
  const usual = [...sampleMazes(), ...oddMazes()].map((maze) => ({ maze, start: maze.entrance }));
  const casesOn = (starts: { maze: Maze; start: Cell }[]): Case<Answer<"clean">>[] =>
    [sheet.markLinked, sheet.showPath].flatMap((search) =>
      starts.map(({ maze, start }) => {
        const marked = maze.clone();
        search(marked, start);
        return searchCase(searching, marked, start);
      })
    );
  return [...casesOn([...usual, ...otherStarts()]), ...casesOn(unseenStarts(seed))];
}
