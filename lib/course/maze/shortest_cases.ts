/**
 * The cases of `shortestPath` and `neighbours3d`.
 *
 * @module
 */
import { withPath } from "../../draw/text.ts";
import type { Text } from "../../language.ts";
import { generateMaze } from "../../maze/generate.ts";
import { type Cell, type Maze, PATH, WALL } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/search.ts";
import { solveMaze } from "../../maze/solve.ts";
import {
  areAlike,
  contrast,
  expectReturn,
  expectValue,
  leaving,
  outcome,
  shown,
} from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { unseen } from "../unseen.ts";
import { directionMissed } from "./experiments.ts";
import { oddMazes, otherEnds, sampleMazes, unseenMazes } from "./mazes.ts";
import { searchCase, type Searching, type Trial } from "./trial.ts";
import type { WatchedMaze } from "./watched.ts";
import { workCase } from "./work.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

function isFree(maze: Maze, cell: unknown): boolean {
  return Array.isArray(cell) && maze.at(cell) !== WALL;
}

function touch(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

/** Whether `path` goes from the entrance to the exit, a free cell at a time. */
function isWalk(maze: Maze, path: Cell[]): boolean {
  const steps = path.every((cell, i) =>
    isFree(maze, cell) && (i === 0 || touch(cell, path[i - 1]))
  );
  return steps && areAlike(path[0], maze.entrance) && maze.isExit(path.at(-1)!);
}

/** Why a list of free cells is not a walk from the entrance to the exit, if it shows. */
function notAWalk(maze: Maze, path: Cell[]): [diagnosis: string | null, Text] {
  if (isWalk(maze, path.toReversed())) {
    return ["path-reversed", [
      "The path runs backwards, from the exit to the entrance.",
      "Le chemin est à l’envers : il va de la sortie à l’entrée.",
    ]];
  }
  const ends = [[[maze.entrance, ...path], "entrance", "l’entrée"], [
    [...path, maze.exit],
    "exit",
    "la sortie",
  ]] as const;
  const lacking = ends.find(([completed]) => isWalk(maze, [...completed]));
  if (lacking) {
    return ["end-missing", [
      `The ${lacking[1]} is missing from the list. Both ends are part of the path.`,
      `Il manque ${lacking[2]} dans la liste. Les deux bouts font partie du chemin.`,
    ]];
  }
  if (
    path.some((cell, i) =>
      i > 0 && Math.abs(cell[0] - path[i - 1][0]) * Math.abs(cell[1] - path[i - 1][1]) === 1
    ) &&
    path.length <= solveMaze(maze).length!
  ) {
    return ["diagonal-steps", [
      "The path steps diagonally. A cell has four neighbours, not eight.",
      "Le chemin avance en diagonale. Une case a quatre voisines, et non huit.",
    ]];
  }
  const grows = path.every((cell, i) =>
    i === 0 || path.slice(0, i).some((earlier) => touch(cell, earlier))
  );
  if (grows && areAlike(path[0], maze.entrance) && path.some((cell) => maze.isExit(cell))) {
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

function judgeShortest(trial: Trial): void {
  const { got, before: maze, after } = trial;
  const result = solveMaze(maze);
  expectReturn(got);
  if (result.length === null) return expectValue(got, null);
  const lists = contrast(shown([...result.path()]), shown(got));
  if (got === null) {
    const evidence = contrast(`${withPath(result)}`, `${after}`);
    throw directionMissed(trial, evidence) ?? new Mistake(null, [
      "There is a path, but the result is null.",
      "Il existe un chemin, mais le résultat est null.",
    ], evidence);
  }
  if (
    !Array.isArray(got) || got.length === 0 || !Array.from(got).every((cell) => isFree(maze, cell))
  ) {
    throw new Mistake(null, [
      "The result should be a list of free cells, each written `[row, col]`.",
      "Le résultat devrait être une liste de cases libres, chacune de la forme `[ligne, colonne]`.",
    ], lists);
  }
  if (!isWalk(maze, got)) throw new Mistake(...notAWalk(maze, got), lists).in(got);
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
function entranceForgotten(watched: WatchedMaze): Mistake | undefined {
  const entrance = watched.index(watched.entrance);
  if (watched.order.indexOf(entrance) < 1 || watched.writes.some((count) => count > 1)) {
    return undefined;
  }
  return new Mistake("entrance-not-marked", [
    "The entrance is not marked at the start, so the search comes back to it from its neighbour. Each then comes from the other, and following the way back never ends.",
    "L’entrée n’est pas marquée au départ : la recherche y revient donc depuis sa voisine. Chacune vient alors de l’autre, et la remontée du chemin ne finit jamais.",
  ]).in([watched.entrance]);
}

export function shortestPathCases(seed?: string): Case<Answer<"shortestPath">>[] {
  const searching: Searching<Answer<"shortestPath">> = {
    call: () => "shortestPath(maze)",
    search: ({ shortestPath }, maze) => shortestPath(maze),
    judge: judgeShortest,
    endless: entranceForgotten,
  };
  // In these, no fixed order of directions happens on the shortest way every time.
  const looped = Array.from(
    { length: 16 },
    (_, index) => generateMaze({ rows: 4, cols: 5, seed: index, braid: 1 }),
  );
  const mazes = [...sampleMazes(), ...oddMazes(), ...looped, ...otherEnds()];
  return [
    ...mazes.map((maze) => searchCase(searching, maze)),
    workCase(searching),
    ...unseenMazes(seed).map((maze) => searchCase(searching, maze)),
  ];
}

function wrongNeighbours(cell: Cell, got: unknown): [diagnosis: string | null, Text] {
  const isTriple = (one: unknown): boolean => Array.isArray(one) && one.length === 3;
  if (!Array.isArray(got) || !got.every(isTriple)) {
    return [null, [
      "The result should be a list of cells, each written `[level, row, col]`.",
      "Le résultat devrait être une liste de cases, chacune de la forme `[niveau, ligne, colonne]`.",
    ]];
  }
  if (new Set(got).size < got.length) {
    return ["shared-array", [
      "The same array is in the list several times, so changing one neighbour changes them all. Make a new array for each.",
      "Le même tableau figure plusieurs fois dans la liste : modifier une voisine les modifie toutes. Créez un tableau pour chacune.",
    ]];
  }
  const changes = got.map((other: Cell) =>
    other.filter((value, axis) => value !== cell[axis]).length
  );
  const isNear = got.every((other: Cell) =>
    other.every((value, axis) => Math.abs(value - cell[axis]) <= 1)
  );
  if (isNear && changes.some((count) => count > 1)) {
    return ["diagonal-steps", [
      "Some of these cells are diagonal. A step changes one coordinate only: there is one neighbour through each face.",
      "Certaines de ces cases sont en diagonale. Un pas ne change qu’une coordonnée : il y a une voisine par face.",
    ]];
  }
  const absent = sheet.neighbours3d(cell).find((one) => !got.some((other) => areAlike(one, other)));
  if (absent) {
    return ["neighbour-missing", [
      `${shown(absent)} is missing. There is one neighbour through each face, above and below too.`,
      `Il manque ${shown(absent)}. Il y a une voisine par face, y compris dessus et dessous.`,
    ]];
  }
  return ["neighbour-extra", [
    "There are more than six cells: a cell is not its own neighbour, and each comes once.",
    "Il y a plus de six cases : une case n’est pas sa propre voisine, et chacune ne figure qu’une fois.",
  ]];
}

const USUAL_CELLS = [[2, 5, 8], [1, 1, 1], [7, 4, 9]];
/** How far an unseen cell may be from a usual one, along each axis. */
const MAX_SHIFT = 30;

export function neighbours3dCases(seed?: string): Case<Answer<"neighbours3d">>[] {
  const drawn = unseen(
    seed,
    USUAL_CELLS,
    (cell, random) => cell.map((value) => value + 1 + random.int(MAX_SHIFT)),
  );
  return [...USUAL_CELLS, ...drawn].map((cell) => ({
    given: `neighbours3d(${shown(cell)})`,
    run({ neighbours3d }): void {
      const got = leaving("cell", cell, (copy) => neighbours3d(copy));
      expectReturn(got);
      const listed = (cells: Cell[]): string =>
        Array.isArray(cells) ? cells.slice(0, 12).map(shown).sort().join("\n") : shown(cells);
      if (listed(got) === listed(sheet.neighbours3d(cell))) return;
      throw new Mistake(...wrongNeighbours(cell, got), outcome(listed(got)));
    },
  }));
}
