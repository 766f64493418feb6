import { type Maze, WALL } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/close.ts";
import type { CloseTools } from "../../maze/sheet/close.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { closingCases } from "./shared/closing.ts";
import { DOORS_HELP } from "./shared/help.ts";

function closeAll(maze: Maze, { doors }: CloseTools): number {
  for (const door of doors) maze.set(door, WALL);
  return doors.length;
}

function closeThenAsk(maze: Maze, { doors, isOpen }: CloseTools): number {
  for (const [index, door] of doors.entries()) {
    maze.set(door, WALL);
    if (!isOpen()) return index + 1;
  }
  return doors.length;
}

/** The same as `close`, except that the door that cuts the path is left out of the count. */
function withoutLast(close: typeof closeAll): typeof closeAll {
  return (maze, tools) => {
    const count = close(maze, tools);
    return count === 0 || tools.isOpen() ? count : count - 1;
  };
}

export const closeUntilCut: Exercise = exercise({
  name: "close-until-cut",
  question: "maze.8",
  filmedCase: 17,
  legend: MAZE_LEGEND,
  title: ["Closing doors until the way is cut", "Fermer des portes jusqu’à la coupure"],
  statement: withHelp(DOORS_HELP, [
    "Write `closeUntilCut`. For as long as there is a path and doors are left, close the next door. The door that cuts the path stays closed. Return the number of doors that you closed.",
    "Écrivez `closeUntilCut`. Tant qu’il existe un chemin et qu’il reste des portes, fermez la suivante. La porte qui coupe le chemin reste fermée. Renvoyez le nombre de portes fermées.",
  ]),
  inEditor: [
    "Once your function is right, `deno task exercises close-until-cut` runs it with a `tools.isOpen()` that calls your own `hasPath`.",
    "Quand votre fonction est juste, `deno task exercises close-until-cut` l’exécute avec un `tools.isOpen()` qui appelle votre propre `hasPath`.",
  ],
  hints: [
    [
      "“For as long as” is a `while` loop. The statement gives it two conditions.",
      "« Tant que », c’est une boucle `while`. L’énoncé lui donne deux conditions.",
    ],
    [
      "There may be no path from the start, or no door at all. Check both before you close each door.",
      "Il peut n’y avoir aucun chemin dès le départ, ou aucune porte. Vérifiez les deux avant de fermer chaque porte.",
    ],
    [
      "Start a counter at 0. While it is less than the number of doors and `tools.isOpen()` is true, close the door at that index and add 1 to the counter. Then return the counter.",
      "Mettez un compteur à 0. Tant qu’il est inférieur au nombre de portes et que `tools.isOpen()` est vrai, fermez la porte qui a cet indice et ajoutez 1 au compteur. Renvoyez ensuite le compteur.",
    ],
  ],
  source: "maze/sheet/close.ts",
  reference: { closeUntilCut: sheet.closeUntilCut },
  ...closingCases("closeUntilCut", ["perfect", "hall", "cut"]),
  mistakes: [
    {
      diagnosis: "stale-answer",
      explanation: [
        "Doors go on being closed after the path is cut. Call `tools.isOpen()` again before each door: its answer holds only for the maze as it was then.",
        "Des portes continuent d’être fermées alors que le chemin est coupé. Rappelez `tools.isOpen()` avant chaque porte : sa réponse ne vaut que pour le labyrinthe de cet instant.",
      ],
      programs: [
        { closeUntilCut: closeAll },
        { closeUntilCut: (maze, tools) => tools.isOpen() ? closeAll(maze, tools) : 0 },
      ],
    },
    {
      diagnosis: "closes-before-asking",
      explanation: [
        "When there is no path to begin with, a door is still closed. Ask `tools.isOpen()` before you close a door, not after.",
        "Quand il n’y a aucun chemin dès le départ, une porte est tout de même fermée. Appelez `tools.isOpen()` avant de fermer une porte, et non après.",
      ],
      programs: [{ closeUntilCut: closeThenAsk }],
    },
    {
      diagnosis: "wrong-count",
      explanation: [
        "The door that cuts the path is closed, but it is not counted. It counts like the others.",
        "La porte qui coupe le chemin est fermée, mais elle n’est pas comptée. Elle compte comme les autres.",
      ],
      programs: [
        { closeUntilCut: withoutLast(sheet.closeUntilCut) },
        { closeUntilCut: withoutLast(closeThenAsk) },
      ],
    },
  ],
});
