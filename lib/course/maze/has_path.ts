import * as sheet from "../../maze/sheet/find_path.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { RECURSIVE } from "../rules.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { casesFrom, drawnCases, growthOf, type Searching } from "./shared/trial.ts";
import { judgeAnswer, smallStarts } from "./shared/way_out.ts";
import {
  asMistakes,
  NEVER_BACKS_UP,
  routeOut,
  searchBehaviour,
  START_IGNORED,
  WRONG_WAYS_OUT,
} from "./shared/wrong_searches.ts";

type Answer = Pick<typeof sheet, "hasPath">;

const SEARCHING: Searching<Answer> = {
  call: (start) => `hasPath(maze, ${start})`,
  search: ({ hasPath }, maze, start) => hasPath(maze, start),
  judge: judgeAnswer,
};

/** A search that starts at the exit is always true, which says nothing of where it started. */
const FROM_ENTRANCE = { ...START_IGNORED, habits: START_IGNORED.habits.slice(0, 1) };

export const hasPath: Exercise = exercise({
  name: "has-path",
  question: "maze.6",
  filmedCase: 38,
  legend: MAZE_LEGEND,
  title: ["Is there a way out?", "Y a-t-il une issue ?"],
  statement: withHelp(MAZE_HELP, [
    "Write the recursive function `hasPath`. It returns `true` if you can walk from `cell` to the exit through `EMPTY` cells, and `false` if you cannot. You may write `MARKED` in the cells that you enter, and leave it there.",
    "Écrivez la fonction récursive `hasPath`. Elle renvoie `true` si l’on peut aller de `cell` à la sortie par des cases `EMPTY`, et `false` sinon. Vous pouvez écrire `MARKED` dans les cases où vous passez, et l’y laisser.",
  ]),
  hints: [
    [
      "A cell leads to the exit if it is the exit, or if one of its neighbours leads to the exit.",
      "Une case mène à la sortie si elle est la sortie, ou si l’une de ses voisines y mène.",
    ],
    [
      "A cell asks its neighbour, which asks that cell in turn, and so on for ever. To prevent this, mark each cell as you enter it, and never enter a marked cell.",
      "Une case interroge sa voisine, qui l’interroge à son tour, et ainsi de suite sans fin. Pour l’éviter, marquez chaque case en y entrant, et n’entrez jamais dans une case marquée.",
    ],
    [
      "If the cell is not `EMPTY`, return `false`. Otherwise mark it, and return `true` if it is the exit. Then call `hasPath` on each neighbour, and return `true` as soon as one of those calls does. Return `false` only when all the neighbours have been tried.",
      "Si la case n’est pas `EMPTY`, renvoyez `false`. Sinon, marquez-la, et renvoyez `true` si c’est la sortie. Appelez ensuite `hasPath` sur chaque voisine, et renvoyez `true` dès que l’un de ces appels donne `true`. Ne renvoyez `false` qu’après avoir essayé toutes les voisines.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { hasPath: sheet.hasPath },
  rules: [RECURSIVE],
  cases: () => casesFrom(SEARCHING, smallStarts()),
  drawn: (random) => drawnCases(SEARCHING, random),
  growth: () => growthOf(SEARCHING),
  behaviour: searchBehaviour,
  mistakes: asMistakes<Answer>([...WRONG_WAYS_OUT, FROM_ENTRANCE, NEVER_BACKS_UP], (habit) => ({
    hasPath: (maze, cell) => routeOut(maze, cell, habit) !== null,
  })),
});
