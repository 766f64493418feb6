import { EMPTY, type Maze, WALL } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/close.ts";
import type { CloseTools } from "../../maze/sheet/close.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { closingCases } from "./shared/closing.ts";
import { DOORS_HELP } from "./shared/help.ts";

type Closer = typeof sheet.closeToCorridor;

function neverReopen(maze: Maze, { doors, isOpen }: CloseTools): number {
  let closed = 0;
  for (const door of doors) {
    maze.set(door, WALL);
    if (isOpen()) closed++;
  }
  return closed;
}

function stopAtFirstNeeded(maze: Maze, tools: CloseTools): number {
  const closed = sheet.closeUntilCut(maze, tools);
  if (tools.isOpen()) return closed;
  maze.set(tools.doors[closed - 1], EMPTY);
  return closed - 1;
}

/** The same as `close`, with another result, worked out from its own and the number of doors. */
function counting(close: Closer, result: (closed: number, all: number) => number): Closer {
  return (maze, tools) => result(close(maze, tools), tools.doors.length);
}

export const closeToCorridor: Exercise = exercise({
  name: "close-to-corridor",
  question: "maze.8",
  filmedCase: 12,
  legend: MAZE_LEGEND,
  title: ["Closing all but one corridor", "Tout fermer sauf un couloir"],
  statement: withHelp(DOORS_HELP, [
    "This time, close as many doors as you can without cutting the path. Write `closeToCorridor`, which tries every door in turn, and leaves it closed only if a path remains. There is a path at the start. Return the number of doors left closed.",
    "Cette fois, fermez le plus de portes possible sans couper le chemin. Écrivez `closeToCorridor`, qui essaie chaque porte à son tour et ne la laisse fermée que s’il reste un chemin. Il y en a un au départ. Renvoyez le nombre de portes restées fermées.",
  ]),
  hints: [
    [
      "The simplest way to know whether the path needs a door is to close that door, then ask.",
      "Pour savoir si le chemin a besoin d’une porte, le plus simple est de la fermer, puis de poser la question.",
    ],
    [
      "You can open a door again with `maze.set(door, EMPTY)`. The loop then goes on to the next door.",
      "Vous pouvez rouvrir une porte avec `maze.set(door, EMPTY)`. La boucle passe ensuite à la porte suivante.",
    ],
    [
      "Go through all the doors. Close each one, then call `tools.isOpen()`. If there is still a path, count the door. Otherwise, open it again. At the end, return the count.",
      "Parcourez toutes les portes. Fermez chacune, puis appelez `tools.isOpen()`. S’il reste un chemin, comptez cette porte. Sinon, rouvrez-la. À la fin, renvoyez le compte.",
    ],
  ],
  source: "maze/sheet/close.ts",
  reference: { closeToCorridor: sheet.closeToCorridor },
  ...closingCases("closeToCorridor", ["perfect", "hall"]),
  mistakes: [
    {
      diagnosis: "path-cut",
      explanation: [
        "A door that cuts the path stays closed. Close each door first, ask `tools.isOpen()` afterwards, and open the door again with EMPTY if there is no path.",
        "Une porte qui coupe le chemin reste fermée. Fermez d’abord chaque porte, appelez `tools.isOpen()` ensuite, et rouvrez la porte avec EMPTY s’il n’y a plus de chemin.",
      ],
      programs: [
        { closeToCorridor: neverReopen },
        { closeToCorridor: counting(neverReopen, (_, all) => all) },
        { closeToCorridor: sheet.closeUntilCut },
      ],
    },
    {
      diagnosis: "stops-too-soon",
      explanation: [
        "The loop stops at the first door that the path needs. The doors after it must be tried too.",
        "La boucle s’arrête à la première porte dont le chemin a besoin. Il faut aussi essayer les suivantes.",
      ],
      programs: [{ closeToCorridor: stopAtFirstNeeded }],
    },
    {
      diagnosis: "wrong-count",
      explanation: [
        "The doors that you open again are counted. Count only those that stay closed.",
        "Les portes que vous rouvrez sont comptées. Ne comptez que celles qui restent fermées.",
      ],
      programs: [
        { closeToCorridor: counting(sheet.closeToCorridor, (_, all) => all) },
        { closeToCorridor: counting(sheet.closeToCorridor, (closed, all) => all - closed) },
      ],
    },
  ],
});
