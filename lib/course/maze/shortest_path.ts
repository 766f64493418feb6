import { withPath } from "../../draw/text.ts";
import { type Cell, type Maze, PATH, WALL } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/find_path.ts";
import { solveMaze } from "../../maze/solve.ts";
import { contrast, expectReturn, expectValue, gotOnly, shown } from "../evidence.ts";
import {
  type Exercise,
  exercise,
  type Misconception,
  Mistake,
  type Reason,
  withHelp,
} from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { braidedMazes, fromEntrance, otherEnds, usualMazes } from "./shared/mazes.ts";
import { type SearchedMaze, WALLS_CROSSED } from "./shared/searched.ts";
import { casesFrom, drawnCases, growthOf, type Searching, type Trial } from "./shared/trial.ts";
import { pathMissed } from "./shared/way_out.ts";
import {
  asMistakes,
  reached,
  routeOut,
  searchBehaviour,
  WRONG_WAYS_OUT,
} from "./shared/wrong_searches.ts";

type Answer = Pick<typeof sheet, "shortestPath">;

function isListOfCells(maze: Maze, got: unknown): got is Cell[] {
  if (!Array.isArray(got) || got.length === 0) return false;
  // `Array.from` fills the holes, which `every` would skip.
  return Array.from(got).every((cell) => Array.isArray(cell) && maze.index(cell) >= 0);
}

/** Whether `path` goes from the entrance to the exit, from neighbour to neighbour. */
function isWalk(maze: Maze, path: Cell[]): boolean {
  const indices = path.map((cell) => maze.index(cell));
  const leadsOn = (cell: Cell, i: number): boolean =>
    maze.neighbours(cell).some((next) => maze.index(next) === indices[i + 1]);
  const hasEnds = indices[0] === maze.index(maze.entrance) && maze.isExit(path.at(-1)!);
  return hasEnds && path.slice(0, -1).every(leadsOn);
}

function endMissing(en: string, fr: string): Reason {
  return ["end-missing", [
    `The ${en} is missing from the list. Both ends are part of the path.`,
    `Il manque ${fr} dans la liste. Les deux bouts font partie du chemin.`,
  ]];
}

/** What keeps a list of cells from being a path, if anything does. */
function flawOf(maze: Maze, path: Cell[]): Reason | undefined {
  if (isWalk(maze, path)) return undefined;
  if (isWalk(maze, path.toReversed())) {
    return ["path-reversed", [
      "The path runs backwards, from the exit to the entrance.",
      "Le chemin est à l’envers : il va de la sortie à l’entrée.",
    ]];
  }
  if (isWalk(maze, [maze.entrance, ...path])) return endMissing("entrance", "l’entrée");
  if (isWalk(maze, [...path, maze.exit])) return endMissing("exit", "la sortie");
  return [null, [
    "The list is not a path. It must start at the entrance and end at the exit, with each cell next to the one before.",
    "La liste n’est pas un chemin. Elle doit commencer à l’entrée et finir à la sortie, et chaque case doit toucher la précédente.",
  ]];
}

/** Throws unless the search has returned a shortest path, or null where there is none. */
function judge({ got, before: maze, after }: Trial): void {
  const result = solveMaze(maze);
  expectReturn(got);
  const walls = isListOfCells(maze, got) ? got.filter((cell) => maze.at(cell) === WALL) : [];
  if (walls.length > 0) {
    const { diagnosis, explanation } = WALLS_CROSSED;
    throw new Mistake(diagnosis, explanation, gotOnly(shown(got))).in(walls);
  }
  if (result.length === null) return expectValue(got, null);
  if (got === null) throw pathMissed(result, after, null);
  const lists = (): string => contrast(shown([...result.path()]), shown(got));
  if (!isListOfCells(maze, got)) {
    throw new Mistake(null, [
      "The result should be a list of cells of the maze, each written `[row, col]`.",
      "Le résultat devrait être une liste de cases du labyrinthe, chacune de la forme `[ligne, colonne]`.",
    ], lists());
  }
  const flaw = flawOf(maze, got);
  if (flaw) throw new Mistake(...flaw, lists()).in(got);
  const steps = got.length - 1;
  if (steps === result.length) return;
  const drawn = maze.clone();
  for (const cell of got) drawn.set(cell, PATH);
  throw new Mistake("not-shortest", [
    `This path takes ${steps} steps where ${result.length} are enough. The first path found is the shortest only if the cells are taken in the order in which they were added, as a queue does.`,
    `Ce chemin fait ${steps} pas là où ${result.length} suffisent. Le premier chemin trouvé n’est le plus court que si les cases sont prises dans l’ordre où elles ont été ajoutées, comme dans une file.`,
  ], contrast(`${withPath(result)}`, `${drawn}`)).in(got);
}

/** A search that never ends, and has marked each cell once as it reached it, but not the first. */
function entranceForgotten(watched: SearchedMaze): Mistake | undefined {
  const isMarkedLate = watched.order.indexOf(watched.index(watched.entrance)) > 0;
  if (!isMarkedLate || watched.writes.some((count) => count > 1)) return undefined;
  return new Mistake("entrance-not-marked", [
    "The entrance is not marked at the start, so the search comes back to it from its neighbour. Each is then noted as coming from the other, and following the way back never ends.",
    "L’entrée n’est pas marquée au départ : la recherche y revient donc depuis sa voisine. Chacune est alors notée comme venant de l’autre, et la remontée du chemin ne finit jamais.",
  ]).in([watched.entrance]);
}

const SEARCHING: Searching<Answer> = {
  call: () => "shortestPath(maze)",
  search: ({ shortestPath }, maze) => shortestPath(maze),
  judge,
  endless: entranceForgotten,
};

/** In so many mazes with loops, no fixed order of directions happens on the shortest way every time. */
const LOOPED_COUNT = 16;

function cellsVisited(maze: Maze): Cell[] | null {
  const cells = reached(maze, maze.entrance);
  const last = cells.findIndex((cell) => maze.isExit(cell));
  return last < 0 ? null : cells.slice(0, last + 1);
}

const WRONG_LISTS: Misconception<Answer>[] = [{
  diagnosis: "visited-for-path",
  explanation: [
    "The list holds every cell that the search has visited, and not one path. For each cell, note the cell that you came from. At the exit, follow those notes back to the entrance.",
    "La liste contient toutes les cases visitées, et non un chemin. Pour chaque case, notez celle d’où vous venez. À la sortie, remontez ces notes jusqu’à l’entrée.",
  ],
  programs: [{ shortestPath: cellsVisited }],
}, {
  diagnosis: "way-back-lost",
  explanation: [
    "The list holds the exit alone: the way back from it is not found. Each note must lead from a new cell to the cell that you came from, and be read with the key that it was written with.",
    "La liste ne contient que la sortie : le chemin du retour n’est pas retrouvé. Chaque note doit mener d’une nouvelle case à celle d’où vous venez, et être relue avec la clé qui a servi à l’écrire.",
  ],
  programs: [{ shortestPath: (maze) => sheet.shortestPath(maze) && [maze.exit] }],
}, {
  diagnosis: "empty-for-null",
  explanation: [
    "When there is no path, the result must be `null`, and not an empty list.",
    "Quand il n’y a pas de chemin, le résultat doit être `null`, et non une liste vide.",
  ],
  programs: [{ shortestPath: (maze) => sheet.shortestPath(maze) ?? [] }],
}];

/** Two paths of one length are as good as each other. */
function behaviour(result: unknown, parameters: readonly unknown[]): string {
  const maze = (parameters[0] as SearchedMaze).plain();
  if (!isListOfCells(maze, result)) return searchBehaviour(result, parameters);
  return flawOf(maze, result) ? result.join(" ") : `${result.length}`;
}

export const shortestPath: Exercise = exercise({
  name: "shortest-path",
  question: "maze.10",
  filmedCase: 24,
  legend: MAZE_LEGEND,
  title: ["The shortest way", "Le plus court chemin"],
  statement: withHelp(MAZE_HELP, [
    "Write `shortestPath`. It returns the list of the cells of a shortest path, from `maze.entrance` to the exit, with both included. If there is no path, it returns `null`. You may leave marks in the maze.\n\n`new Queue<Cell>()` makes an empty queue, with the methods `add`, `peek`, `remove` and `isEmpty`. A `Map` or a `Set` takes two arrays to be different even if they hold the same numbers, so do not use a cell as a key: use its number, `maze.index(cell)`.",
    "Écrivez `shortestPath`. Elle renvoie la liste des cases d’un plus court chemin, de `maze.entrance` à la sortie, toutes deux comprises. S’il n’y a pas de chemin, elle renvoie `null`. Vous pouvez laisser des marques dans le labyrinthe.\n\n`new Queue<Cell>()` crée une file vide, avec les méthodes `add`, `peek`, `remove` et `isEmpty`. Pour une `Map` ou un `Set`, deux tableaux sont différents même s’ils contiennent les mêmes nombres. N’utilisez donc pas une case comme clé : prenez son numéro, `maze.index(cell)`.",
  ]),
  hints: [
    [
      "Visit the cells that are one step from the entrance, then those that are two steps away, and so on. The first time that you reach the exit, you have come by a shortest path.",
      "Visitez les cases qui sont à un pas de l’entrée, puis celles qui sont à deux pas, et ainsi de suite. La première fois que vous atteignez la sortie, vous êtes venu par un plus court chemin.",
    ],
    [
      "A queue gives the cells in just that order. To find the path afterwards, keep a `Map` that gives, for each cell, the cell that you came from.",
      "Une file donne les cases exactement dans cet ordre. Pour retrouver ensuite le chemin, gardez une `Map` qui donne, pour chaque case, celle d’où vous venez.",
    ],
    [
      "Mark the entrance and add it to the queue. As long as the queue is not empty, remove a cell. For each `EMPTY` neighbour of that cell, mark the neighbour, note that it comes from that cell, and add it to the queue. When you remove the exit, follow the notes back to the entrance, and return those cells in reverse order. If the queue runs out first, return `null`.",
      "Marquez l’entrée et ajoutez-la à la file. Tant que la file n’est pas vide, retirez une case. Pour chaque voisine `EMPTY` de cette case, marquez la voisine, notez qu’elle vient de cette case, et ajoutez-la à la file. Quand vous retirez la sortie, remontez les notes jusqu’à l’entrée, et renvoyez ces cases dans l’ordre inverse. Si la file se vide avant, renvoyez `null`.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { shortestPath: sheet.shortestPath },
  cases() {
    const looped = braidedMazes(LOOPED_COUNT, { rows: 4, cols: 5 });
    return casesFrom(SEARCHING, [...usualMazes(), ...looped, ...otherEnds()].map(fromEntrance));
  },
  drawn: (random) => drawnCases(SEARCHING, random),
  growth: () => growthOf(SEARCHING),
  behaviour,
  mistakes: [
    ...WRONG_LISTS,
    ...asMistakes<Answer>(WRONG_WAYS_OUT, (habit) => ({
      shortestPath: (maze) => routeOut(maze, maze.entrance, habit),
    })),
  ],
});
