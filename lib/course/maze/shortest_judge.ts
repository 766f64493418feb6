/**
 * Whether a list of cells is a shortest path, and why not.
 *
 * @module
 */
import { withPath } from "../../draw/text.ts";
import { type Cell, type Maze, PATH, WALL } from "../../maze/maze.ts";
import { solveMaze } from "../../maze/solve.ts";
import { areAlike, contrast, expectReturn, expectValue, shown } from "../evidence.ts";
import { Mistake, type Reason } from "../exercise.ts";
import { missedPath } from "./shared/drawn.ts";
import { directionMissed } from "./experiments.ts";
import type { Trial } from "./shared/trial.ts";
import type { WatchedMaze } from "./shared/watched.ts";

function isFree(maze: Maze, cell: unknown): boolean {
  return Array.isArray(cell) && maze.at(cell) !== WALL;
}

function isListOfFreeCells(maze: Maze, got: unknown): got is Cell[] {
  if (!Array.isArray(got) || got.length === 0) return false;
  // `Array.from` fills the holes, which `every` would skip.
  return Array.from(got).every((cell) => isFree(maze, cell));
}

function areAdjacent(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

function areDiagonal(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) === 1 && Math.abs(a[1] - b[1]) === 1;
}

/** Whether `path` goes from the entrance to the exit, a free cell at a time. */
function isWalk(maze: Maze, path: Cell[]): boolean {
  if (!path.every((cell) => isFree(maze, cell))) return false;
  if (!path.slice(1).every((cell, i) => areAdjacent(path[i], cell))) return false;
  return areAlike(path[0], maze.entrance) && maze.isExit(path.at(-1)!);
}

/** Whether `cells` spread from the entrance to the exit, each next to some earlier one. */
function isVisitOrder(maze: Maze, cells: Cell[]): boolean {
  const touchesEarlier = (cell: Cell, i: number): boolean =>
    cells.slice(0, i).some((earlier) => areAdjacent(cell, earlier));
  const spreads = cells.every((cell, i) => i === 0 || touchesEarlier(cell, i));
  return spreads && areAlike(cells[0], maze.entrance) && cells.some((cell) => maze.isExit(cell));
}

function endMissing(en: string, fr: string): Reason {
  return ["end-missing", [
    `The ${en} is missing from the list. Both ends are part of the path.`,
    `Il manque ${fr} dans la liste. Les deux bouts font partie du chemin.`,
  ]];
}

/** Why a list of free cells is not a walk from the entrance to the exit, if it shows. */
function notAWalk(maze: Maze, path: Cell[], shortest: number): Reason {
  if (isWalk(maze, path.toReversed())) {
    return ["path-reversed", [
      "The path runs backwards, from the exit to the entrance.",
      "Le chemin est à l’envers : il va de la sortie à l’entrée.",
    ]];
  }
  if (isWalk(maze, [maze.entrance, ...path])) return endMissing("entrance", "l’entrée");
  if (isWalk(maze, [...path, maze.exit])) return endMissing("exit", "la sortie");
  const hasDiagonal = path.slice(1).some((cell, i) => areDiagonal(path[i], cell));
  if (hasDiagonal && path.length <= shortest) {
    return ["diagonal-steps", [
      "The path steps diagonally. A cell has four neighbours, not eight.",
      "Le chemin avance en diagonale. Une case a quatre voisines, et non huit.",
    ]];
  }
  if (isVisitOrder(maze, path)) {
    return ["visited-for-path", [
      "This lists every cell that the search has visited, in turn, and not one path. Note where each cell was reached from, and follow that back from the exit.",
      "Cette liste contient toutes les cases visitées, dans l’ordre, et non un chemin. Notez d’où chaque case a été atteinte, et remontez de case en case depuis la sortie.",
    ]];
  }
  return [null, [
    "This is not a list of neighbouring cells that starts at the entrance and ends at the exit.",
    "Ce n’est pas une liste de cases voisines qui commence à l’entrée et finit à la sortie.",
  ]];
}

/** Throws unless the search has returned a shortest path, or null where there is none. */
export function judgeShortest(trial: Trial): void {
  const { got, before: maze, after } = trial;
  const result = solveMaze(maze);
  expectReturn(got);
  if (result.length === null) return expectValue(got, null);
  const lists = contrast(shown([...result.path()]), shown(got));
  if (got === null) {
    const evidence = missedPath(result, after, null);
    throw directionMissed(trial, evidence) ?? new Mistake(null, [
      "There is a path, but the result is null.",
      "Il existe un chemin, mais le résultat est null.",
    ], evidence);
  }
  if (!isListOfFreeCells(maze, got)) {
    throw new Mistake(null, [
      "The result should be a list of free cells, each written `[row, col]`.",
      "Le résultat devrait être une liste de cases libres, chacune de la forme `[ligne, colonne]`.",
    ], lists);
  }
  if (!isWalk(maze, got)) throw new Mistake(...notAWalk(maze, got, result.length), lists).in(got);
  const steps = got.length - 1;
  if (steps === result.length) return;
  const drawn = maze.clone();
  for (const cell of got) drawn.set(cell, PATH);
  throw new Mistake("not-shortest", [
    `This path takes ${steps} steps where ${result.length} are enough. The first path found is the shortest only if near cells are tried first: which structure does that?`,
    `Ce chemin fait ${steps} pas là où ${result.length} suffisent. Le premier chemin trouvé n’est le plus court que si les cases proches sont essayées d’abord : quelle structure le fait ?`,
  ], contrast(`${withPath(result)}`, `${drawn}`)).in(got);
}

/** A search that marks cells as it reaches them, but not the one where it starts. */
export function entranceForgotten(watched: WatchedMaze): Mistake | undefined {
  const entrance = watched.index(watched.entrance);
  const isMarkedLate = watched.order.indexOf(entrance) > 0;
  const marksOnce = watched.writes.every((count) => count <= 1);
  if (!isMarkedLate || !marksOnce) return undefined;
  return new Mistake("entrance-not-marked", [
    "The entrance is not marked at the start, so the search comes back to it from its neighbour. Each then comes from the other, and following the way back never ends.",
    "L’entrée n’est pas marquée au départ : la recherche y revient donc depuis sa voisine. Chacune vient alors de l’autre, et la remontée du chemin ne finit jamais.",
  ]).in([watched.entrance]);
}
