import { withoutMarks } from "../../draw/text.ts";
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
import * as sheet from "../../maze/sheet/find_path.ts";
import { contrast } from "../evidence.ts";
import { type Exercise, exercise, type Misconception, Mistake, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { fromEntrance, otherStarts, usualMazes } from "./shared/mazes.ts";
import { casesFrom, drawnCases, type Searching, type Trial } from "./shared/trial.ts";
import {
  asMistakes,
  type Habit,
  marksBehaviour,
  reached,
  SHORT_STEPS,
  START_IGNORED,
  STOPS_AT_EXIT,
} from "./shared/wrong_searches.ts";

type Answer = Pick<typeof sheet, "clean">;

function isMarked(maze: Maze, cell: Cell): boolean {
  return maze.at(cell) !== EMPTY && maze.at(cell) !== WALL;
}

function judge({ before, after }: Trial): void {
  const expected = withoutMarks(before);
  const left = [...after.cells.keys()].filter((i) => after.cells[i] !== expected.cells[i]);
  if (left.length === 0) return;
  throw new Mistake(null, [
    "Some marks are left in the maze.",
    "Il reste des marques dans le labyrinthe.",
  ], contrast(`${expected}`, `${after}`)).in(left.map((index) => after.cellAt(index)));
}

/** Cleaning up after `search`. */
function cleaningAfter(search: (maze: Maze, start: Cell) => unknown): Searching<Answer> {
  return {
    call: (start) => `clean(maze, ${start})`,
    search: ({ clean }, maze, start) => clean(maze, start),
    judge,
    prepare({ maze, start }): Maze {
      const marked = maze.clone();
      search(marked, start);
      return marked;
    },
  };
}

const AFTER_FLOOD = cleaningAfter(sheet.markLinked);
const AFTER_PATH = cleaningAfter(sheet.showPath);

/** A `clean` that follows the marks. */
function following(habit: Habit): Answer {
  const clean = (maze: Maze, start: Cell): void => {
    for (const cell of reached(maze, start, { isOpen: isMarked, ...habit })) maze.set(cell, EMPTY);
  };
  return { clean };
}

/** A `clean` that goes through the whole grid. */
function sweeping(isRubbedOut: (maze: Maze, cell: Cell) => boolean): Answer {
  const clean = (maze: Maze): void => {
    for (const cell of maze.allCells()) if (isRubbedOut(maze, cell)) maze.set(cell, EMPTY);
  };
  return { clean };
}

function forgetting(marks: Record<string, Mark>): Misconception<Answer> {
  const names = Object.keys(marks);
  const isOpen = (maze: Maze, cell: Cell): boolean =>
    isMarked(maze, cell) && !Object.values(marks).includes(maze.at(cell));
  return {
    diagnosis: "mark-forgotten",
    explanation: [
      `${
        names.join(" or ")
      } is never rubbed out. There are three kinds of mark: MARKED, DEAD_END and PATH.`,
      `Votre code n’efface jamais ${
        names.join(" ni ")
      }. Il y a trois sortes de marques : MARKED, DEAD_END et PATH.`,
    ],
    programs: [following({ isOpen }), sweeping(isOpen)],
  };
}

function isInside({ height, width }: Maze, [row, col]: Cell): boolean {
  return row > 0 && row < height - 1 && col > 0 && col < width - 1;
}

export const clean: Exercise = exercise({
  name: "clean",
  question: "maze.7",
  filmedCase: 87,
  legend: MAZE_LEGEND,
  title: ["Rubbing the marks out", "Effacer les marques"],
  statement: withHelp(MAZE_HELP, [
    "A search that started at `cell` has left three kinds of mark in the maze: `MARKED`, `DEAD_END` and `PATH`. Write `clean`, which makes all those cells `EMPTY` again and leaves every `WALL` as it is. You can walk from `cell` to any mark through marked cells, so a recursive function can follow them.",
    "Une recherche partie de `cell` a laissé trois sortes de marques dans le labyrinthe : `MARKED`, `DEAD_END` et `PATH`. Écrivez `clean`, qui remet toutes ces cases à `EMPTY` sans toucher à aucun `WALL`. On peut aller de `cell` à n’importe quelle marque par des cases marquées : une fonction récursive peut donc les suivre.",
  ]),
  hints: [
    [
      "`markLinked` goes through empty cells and marks them. `clean` goes through marked cells and empties them.",
      "`markLinked` parcourt des cases vides et les marque. `clean` parcourt des cases marquées et les vide.",
    ],
    [
      "An empty cell needs no cleaning, so the recursion stops there, as it does at a wall. Any other cell holds one of the three marks.",
      "Une case vide n’a pas besoin d’être nettoyée : la récursion s’y arrête, comme à un mur. Toute autre case contient l’une des trois marques.",
    ],
    [
      "If the cell is a `WALL` or is `EMPTY`, return at once. Otherwise write `EMPTY` in it, then call `clean` on each of its neighbours.",
      "Si la case est un `WALL` ou si elle est `EMPTY`, quittez la fonction. Sinon, écrivez-y `EMPTY`, puis appelez `clean` sur chacune de ses voisines.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { clean: sheet.clean },
  cases() {
    const starts = [...usualMazes().map(fromEntrance), ...otherStarts()];
    return [...casesFrom(AFTER_FLOOD, starts), ...casesFrom(AFTER_PATH, starts)];
  },
  drawn: (random) => drawnCases(AFTER_PATH, random),
  behaviour: marksBehaviour,
  mistakes: [
    forgetting({ MARKED }),
    forgetting({ DEAD_END }),
    forgetting({ PATH }),
    forgetting({ DEAD_END, PATH }),
    forgetting({ MARKED, DEAD_END }),
    {
      diagnosis: "border-missed",
      explanation: [
        "Marks are left on the maze's border. The entrance and the exit are there, and they are cells too.",
        "Il reste des marques sur le bord du labyrinthe. L’entrée et la sortie s’y trouvent, et ce sont aussi des cases.",
      ],
      programs: [sweeping((maze, cell) => isInside(maze, cell) && isMarked(maze, cell))],
    },
    ...asMistakes([...SHORT_STEPS, START_IGNORED, STOPS_AT_EXIT], following),
  ],
});
