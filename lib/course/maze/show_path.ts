import { withPath } from "../../draw/text.ts";
import { type Cell, EMPTY, type Maze, PATH } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/find_path.ts";
import { contrast } from "../evidence.ts";
import { type Exercise, exercise, Mistake, type Reason, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { casesFrom, drawnCases, growthOf, type Searching, type Trial } from "./shared/trial.ts";
import { judgeAnswer, smallStarts } from "./shared/way_out.ts";
import {
  asMistakes,
  NEVER_BACKS_UP,
  routeOut,
  searchBehaviour,
  START_IGNORED,
  WRONG_WAYS_OUT,
} from "./shared/wrong_searches.ts";

type Answer = Pick<typeof sheet, "showPath">;

/** The cells that are marked `PATH`. */
export function pathCells(maze: Maze): Cell[] {
  return [...maze.allCells()].filter((cell) => maze.at(cell) === PATH);
}

/** Far more than any true path needs. Without a bound, a wrong one could take for ever to rule out. */
const MAX_TRIES = 100_000;

/** Whether the `count` cells marked `PATH` can be walked, each once, from `start` to the exit. */
function isOnePath(maze: Maze, start: Cell, count: number): boolean {
  const unwalked = maze.clone();
  let tries = 0;
  const walk = (cell: Cell, cellsLeft: number): boolean => {
    if (unwalked.at(cell) !== PATH || tries > MAX_TRIES) return false;
    tries++;
    if (unwalked.isExit(cell)) return cellsLeft === 1;
    unwalked.set(cell, EMPTY);
    const found = unwalked.neighbours(cell).some((next) => walk(next, cellsLeft - 1));
    unwalked.set(cell, PATH);
    return found;
  };
  return walk(start, count);
}

/** What is wrong with the cells marked `PATH`, which are not one path. */
function whatIsWrong({ got, after, start }: Trial): Reason {
  const isJoinedWith = (...added: Cell[]): boolean => {
    const isAdded = (cell: Cell): boolean => added.some((one) => `${one}` === `${cell}`);
    const isOpen = (maze: Maze, cell: Cell): boolean => maze.at(cell) === PATH || isAdded(cell);
    return routeOut(after, start, { isOpen }) !== null;
  };
  if (!got || isJoinedWith()) {
    return ["dead-ends-kept", [
      "PATH is left in cells that are not on the way to the exit. A cell must not keep PATH when none of its neighbours leads there.",
      "Il reste PATH dans des cases qui ne sont pas sur le chemin de la sortie. Une case ne doit pas garder PATH quand aucune de ses voisines n’y mène.",
    ]];
  }
  const ends = [
    { cell: after.exit, en: "exit", fr: "la sortie" },
    { cell: start, en: "first cell", fr: "la première case" },
  ];
  const missing = ends.find(({ cell }) => isJoinedWith(cell));
  if (missing) {
    return ["end-not-marked", [
      `The ${missing.en} is not marked PATH. Both ends are part of the path.`,
      `Il manque PATH dans ${missing.fr}. Les deux bouts font partie du chemin.`,
    ]];
  }
  return [null, [
    "The result is right, but the PATH cells do not lead from the first cell to the exit.",
    "Le résultat est juste, mais les cases PATH ne mènent pas de la première case à la sortie.",
  ]];
}

/** Throws unless the result is right, and `PATH` marks one path if there is any, and nothing else. */
function judge(trial: Trial): void {
  const result = judgeAnswer(trial);
  const { got, after, start } = trial;
  const count = pathCells(after).length;
  if (got ? isOnePath(after, start, count) : count === 0) return;
  const expected = withPath(result);
  const differs = (cell: Cell): boolean =>
    (after.at(cell) === PATH) !== (expected.at(cell) === PATH);
  const mistake = new Mistake(...whatIsWrong(trial), contrast(`${expected}`, `${after}`));
  throw mistake.in([...after.allCells()].filter(differs));
}

/** How `showPath` is called and judged. */
export const SHOWING_PATH: Searching<Answer> = {
  call: (start) => `showPath(maze, ${start})`,
  search: ({ showPath }, maze, start) => showPath(maze, start),
  judge,
};

export const showPath: Exercise = exercise({
  name: "show-path",
  question: "maze.7",
  filmedCase: 38,
  legend: MAZE_LEGEND,
  title: ["Showing the way", "Montrer le chemin"],
  statement: withHelp(MAZE_HELP, [
    "Write `showPath`. Like `hasPath`, it returns `true` if you can walk from `cell` to the exit, and `false` if you cannot. It also draws the way: it leaves `PATH` in the cells of one path, from `cell` to the exit with both included, and in no other cell. You may leave `DEAD_END` in the cells that you tried and that led nowhere.",
    "Écrivez `showPath`. Comme `hasPath`, elle renvoie `true` si l’on peut aller de `cell` à la sortie, et `false` sinon. Elle trace aussi le trajet : elle laisse `PATH` dans les cases d’un chemin, de `cell` à la sortie, toutes deux comprises, et nulle part ailleurs. Vous pouvez laisser `DEAD_END` dans les cases essayées qui ne menaient nulle part.",
  ]),
  hints: [
    [
      "Start from your `hasPath`. At what moment does a call know that its cell is on the path?",
      "Partez de votre `hasPath`. À quel moment un appel sait-il que sa case est sur le chemin ?",
    ],
    [
      "A call knows it only once the calls on its neighbours have returned. So it writes in its cell twice: a mark when it enters, then `PATH` or `DEAD_END` when it leaves.",
      "Un appel ne le sait qu’une fois terminés les appels sur ses voisines. Il écrit donc deux fois dans sa case : une marque en entrant, puis `PATH` ou `DEAD_END` en repartant.",
    ],
    [
      "If the cell is not `EMPTY`, return `false`. Otherwise mark it. If it is the exit, or if `showPath` returns `true` for one of its neighbours, write `PATH` in it and return `true`. If not, write `DEAD_END` in it and return `false`.",
      "Si la case n’est pas `EMPTY`, renvoyez `false`. Sinon, marquez-la. Si c’est la sortie, ou si `showPath` renvoie `true` pour l’une de ses voisines, écrivez-y `PATH` et renvoyez `true`. Dans le cas contraire, écrivez-y `DEAD_END` et renvoyez `false`.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { showPath: sheet.showPath },
  cases: () => casesFrom(SHOWING_PATH, smallStarts()),
  drawn: (random) => drawnCases(SHOWING_PATH, random),
  growth: () => growthOf(SHOWING_PATH),
  behaviour: searchBehaviour,
  mistakes: asMistakes<Answer>([...WRONG_WAYS_OUT, START_IGNORED, NEVER_BACKS_UP], (habit) => ({
    showPath(maze, start): boolean {
      const route = routeOut(maze, start, habit);
      for (const cell of route ?? []) maze.set(cell, PATH);
      return route !== null;
    },
  })),
});
