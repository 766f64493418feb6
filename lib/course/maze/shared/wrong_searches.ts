/**
 * The misconceptions that all searches of a maze share. Each is one search with one wrong habit; an
 * exercise says how its function would use what that search has found.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { type Cell, type Maze, WALL } from "../../../maze/maze.ts";
import { shown } from "../../evidence.ts";
import type { Misconception } from "../../exercise.ts";
import type { SearchedMaze } from "./searched.ts";

/** How a search departs from a right one. */
export interface Habit {
  start?(maze: Maze): Cell;
  /** The cells that it tries from the last of `route`. */
  around?(maze: Maze, route: Cell[]): Cell[];
  isOpen?(maze: Maze, cell: Cell): boolean;
  isExit?(maze: Maze, cell: Cell): boolean;
  key?(maze: Maze, cell: Cell): unknown;
}

/** A misconception, as the habits that it leads to. */
export interface WrongSearch extends Omit<Misconception, "programs"> {
  readonly habits: readonly Habit[];
}

const RIGHT: Required<Omit<Habit, "start">> = {
  around: (maze, route) => maze.neighbours(route.at(-1)!),
  isOpen: (maze, cell) => maze.at(cell) !== WALL,
  isExit: (maze, cell) => maze.isExit(cell),
  key: (maze, cell) => maze.index(cell),
};

/** A route to each cell that a search with this habit reaches, the shortest first. */
function routes(maze: Maze, start: Cell, habit: Habit): Cell[][] {
  const { around, isOpen, key } = { ...RIGHT, ...habit };
  const first = habit.start?.(maze) ?? start;
  const found = isOpen(maze, first) ? [[first]] : [];
  const seen = new Set([key(maze, first)]);
  for (const route of found) {
    for (const next of around(maze, route)) {
      if (!isOpen(maze, next) || seen.has(key(maze, next))) continue;
      seen.add(key(maze, next));
      found.push([...route, next]);
    }
  }
  return found;
}

/** The cells that a search with this habit reaches, the nearest first. */
export function reached(maze: Maze, start: Cell, habit: Habit = {}): Cell[] {
  return routes(maze, start, habit).map((route) => route.at(-1)!);
}

/** The route by which a search with this habit gets to the exit, or null. */
export function routeOut(maze: Maze, start: Cell, habit: Habit = {}): Cell[] | null {
  const { isExit } = { ...RIGHT, ...habit };
  return routes(maze, start, habit).find((route) => isExit(maze, route.at(-1)!)) ?? null;
}

/** The misconceptions of an exercise, whose answer is `program` when it has a habit. */
export function asMistakes<Functions>(
  searches: readonly WrongSearch[],
  program: (habit: Habit) => Functions,
): Misconception<Functions>[] {
  return searches.map(({ habits, ...words }) => ({ ...words, programs: habits.map(program) }));
}

/** What a search for the exit did: its result and, if it found nothing, whether it went far. */
export function searchBehaviour(result: unknown, parameters: readonly unknown[]): string {
  if (result) return shown(result);
  const maze = parameters[0] as SearchedMaze;
  const start = (parameters[1] ?? maze.entrance) as Cell;
  const before = maze.plain();
  const near = [start, ...before.neighbours(start)].map((cell) => maze.index(cell));
  const isFarLook = (count: number, index: number): boolean => count > 0 && !near.includes(index);
  const hasLookedAround = near.slice(1).some((index) => maze.looks[index] > 0);
  const hasGoneOn = maze.looks.some((count, index) =>
    isFarLook(count, index) && before.at(maze.cellAt(index)) !== WALL
  );
  return `${result} ${hasLookedAround} ${hasGoneOn}`;
}

/** What a search that writes in the maze did. */
export function marksBehaviour(_: unknown, [maze]: readonly unknown[]): string {
  return (maze as Maze).cells.join("");
}

function stepping(steps: readonly number[][]): Habit {
  const around = (_: Maze, route: Cell[]): Cell[] => {
    const [row, col] = route.at(-1)!;
    return steps.map(([down, right]) => [row + down, col + right]);
  };
  return { around };
}

const UP = [-1, 0];
const DOWN = [1, 0];
const LEFT = [0, -1];
const RIGHTWARDS = [0, 1];
const STRAIGHT = [UP, DOWN, LEFT, RIGHTWARDS];
const SLANTING = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

function neverGoing([en, fr]: Text, ...missed: number[][]): WrongSearch {
  return {
    diagnosis: "direction-missed",
    explanation: [
      `The search never goes ${en}. A path may turn in any direction, so all four neighbours must have their turn.`,
      `La recherche ne va jamais ${fr}. Un chemin peut tourner dans tous les sens : les quatre voisines doivent avoir leur tour.`,
    ],
    habits: [stepping(STRAIGHT.filter((step) => !missed.includes(step)))],
  };
}

/** Every order in which `steps` can be tried. */
function orders(steps: number[][]): number[][][] {
  if (steps.length === 0) return [[]];
  return steps.flatMap((step, i) => orders(steps.toSpliced(i, 1)).map((rest) => [step, ...rest]));
}

/** Takes the first of `steps` that leads to a new free cell, and no other. */
function firstOf(steps: readonly number[][]): Habit {
  const around = (maze: Maze, route: Cell[]): Cell[] => {
    const walked = route.map((cell) => maze.index(cell));
    const isNew = (cell: Cell): boolean =>
      maze.at(cell) !== WALL && !walked.includes(maze.index(cell));
    return stepping(steps).around!(maze, route).filter(isNew).slice(0, 1);
  };
  return { around };
}

export const NEVER_BACKS_UP: WrongSearch = {
  diagnosis: "never-backs-up",
  explanation: [
    "From each cell, the search tries only the first free neighbour, so it ends in the first dead end. When one neighbour leads nowhere, the others must still have their turn.",
    "Depuis chaque case, la recherche n’essaie que la première voisine libre : elle finit donc dans la première impasse. Quand une voisine ne mène nulle part, les autres doivent encore avoir leur tour.",
  ],
  habits: orders(STRAIGHT).map(firstOf),
};

/** Searches that do not get to all the cells that they should. */
export const SHORT_STEPS: readonly WrongSearch[] = [
  neverGoing(["up", "vers le haut"], UP),
  neverGoing(["down", "vers le bas"], DOWN),
  neverGoing(["left", "vers la gauche"], LEFT),
  neverGoing(["right", "vers la droite"], RIGHTWARDS),
  neverGoing(["up or left", "vers le haut ni vers la gauche"], UP, LEFT),
  {
    diagnosis: "one-step-only",
    explanation: [
      "The search gets to the neighbours of its first cell, and no further. Each neighbour must then have its own neighbours tried. If you mark a cell before its turn comes, do not then skip it for being marked.",
      "La recherche atteint les voisines de sa première case, et ne va pas plus loin. Il faut ensuite essayer les voisines de chaque voisine. Si vous marquez une case avant son tour, ne la passez pas ensuite parce qu’elle est marquée.",
    ],
    habits: [{ around: (maze, route) => route.length === 1 ? maze.neighbours(route[0]) : [] }],
  },
];

export const DIAGONALS: WrongSearch = {
  diagnosis: "diagonal-steps",
  explanation: [
    "The search steps diagonally, and so slips between two walls that touch at a corner. A cell has four neighbours, not eight.",
    "La recherche avance en diagonale, et se glisse ainsi entre deux murs qui se touchent par un coin. Une case a quatre voisines, et non huit.",
  ],
  habits: [stepping([...STRAIGHT, ...SLANTING])],
};

export const START_IGNORED: WrongSearch = {
  diagnosis: "start-ignored",
  explanation: [
    "The search always starts from one end of the maze. It must start from the cell that it is given, which may be any cell.",
    "La recherche part toujours d’un bout du labyrinthe. Elle doit partir de la case reçue, qui peut être n’importe laquelle.",
  ],
  habits: [{ start: (maze) => maze.entrance }, { start: (maze) => maze.exit }],
};

export const STOPS_AT_EXIT: WrongSearch = {
  diagnosis: "stops-at-exit",
  explanation: [
    "The search stops at the exit. Here it has nothing to find: the exit is a cell like any other, and its neighbours must be tried too.",
    "La recherche s’arrête à la sortie. Ici, elle n’a rien à trouver : la sortie est une case comme une autre, et il faut aussi essayer ses voisines.",
  ],
  habits: [{
    around: (maze, route) => maze.isExit(route.at(-1)!) ? [] : RIGHT.around(maze, route),
  }],
};

function oneKey(cells: Text, key: Habit["key"]): WrongSearch {
  return {
    diagnosis: "keys-collide",
    explanation: [
      `${
        cells[0]
      }, so the search takes one cell for the other. Give each cell a key of its own, such as \`maze.index(cell)\`.`,
      `${
        cells[1]
      } : la recherche prend donc l’une pour l’autre. Donnez à chaque case sa propre clé, par exemple \`maze.index(cell)\`.`,
    ],
    habits: [{ key }],
  };
}

/** What goes wrong in any search for the exit. */
export const WRONG_WAYS_OUT: readonly WrongSearch[] = [
  ...SHORT_STEPS,
  DIAGONALS,
  {
    diagnosis: "exit-assumed",
    explanation: [
      "The search looks for the exit at the bottom right, but it may be anywhere. Ask `maze.isExit(cell)`.",
      "La recherche attend la sortie en bas à droite, mais elle peut être n’importe où. Demandez `maze.isExit(cell)`.",
    ],
    habits: [{ isExit: (maze, [row, col]) => row === maze.height - 2 && col === maze.width - 1 }],
  },
  oneKey([
    '[1, 11] and [11, 1] have one key, "111", when the row and the column are joined with nothing between them',
    '[1, 11] et [11, 1] ont la même clé, "111", quand la ligne et la colonne sont collées sans rien entre elles',
  ], (_, cell) => cell.join("")),
  oneKey([
    "[1, 2] and [2, 1] have one key when the row and the column are added",
    "[1, 2] et [2, 1] ont la même clé quand on additionne la ligne et la colonne",
  ], (_, [row, col]) => row + col),
  oneKey([
    "In a wide maze, two cells have one key when the row is multiplied by the height and not by the width",
    "Dans un labyrinthe large, deux cases ont la même clé quand la ligne est multipliée par la hauteur et non par la largeur",
  ], (maze, [row, col]) => row * maze.height + col),
];
