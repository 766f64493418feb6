import type { Text } from "../../language.ts";
import * as sheet from "../../maze/sheet/close.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { closeToCorridorCases, closeUntilCutCases } from "./close_cases.ts";

const source = "maze/sheet/close.ts";

const TOOLS_HELP: Text = [
  "`tools.doors` lists the open cells between two rooms, already shuffled; close one with `maze.set(door, WALL)`. `tools.isOpen()` tells whether a path joins the entrance to the exit just now.",
  "`tools.doors` énumère les cases ouvertes entre deux salles, déjà mélangées ; on en ferme une par `maze.set(door, WALL)`. `tools.isOpen()` dit si un chemin relie en ce moment l’entrée à la sortie.",
];

export const closeUntilCut: Exercise = exercise({
  name: "close-until-cut",
  question: "maze.8",
  filmedCase: 24,
  legend: MAZE_LEGEND,
  title: ["Closing doors until the way is cut", "Fermer des portes jusqu’à la coupure"],
  statement: withHelp(TOOLS_HELP, [
    "Write `closeUntilCut`. For as long as there is a path and doors are left, close the next door. The door that cuts the path stays closed. Return the number of doors that you closed.",
    "Écrivez `closeUntilCut`. Tant qu’il existe un chemin et qu’il reste des portes, fermez la suivante. La porte qui coupe le chemin reste fermée. Renvoyez le nombre de portes fermées.",
  ]),
  hints: [
    ["The statement is already a `while` loop.", "L’énoncé est déjà une boucle `while`."],
    [
      "There may be no path from the start, or no door at all. Test before you close.",
      "Il peut n’y avoir aucun chemin dès le départ, ou aucune porte. Testez avant de fermer.",
    ],
    [
      "One counter serves as the index of the next door and as the result.",
      "Un seul compteur sert d’indice de la prochaine porte et de résultat.",
    ],
  ],
  source,
  reference: { closeUntilCut: sheet.closeUntilCut },
  cases: closeUntilCutCases,
});

export const closeToCorridor: Exercise = exercise({
  name: "close-to-corridor",
  question: "maze.8",
  filmedCase: 13,
  legend: MAZE_LEGEND,
  title: ["Closing all but one corridor", "Tout fermer sauf un couloir"],
  statement: withHelp(TOOLS_HELP, [
    "The question has a second reading: keep a path. Write `closeToCorridor`, which tries every door in turn, and leaves it closed only if a path remains. There is a path at the start. Return the number of doors left closed.",
    "La question se lit aussi autrement : garder un chemin. Écrivez `closeToCorridor`, qui essaie chaque porte à son tour et ne la laisse fermée que s’il reste un chemin. Il y en a un au départ. Renvoyez le nombre de portes restées fermées.",
  ]),
  hints: [
    [
      "The simplest way to know whether a door is needed is to try without it.",
      "Pour savoir si une porte est utile, le plus simple est d’essayer sans elle.",
    ],
    [
      "A closure can be undone, with `EMPTY`. The loop then goes on.",
      "Une fermeture s’annule avec `EMPTY`. La boucle continue ensuite.",
    ],
    [
      "For each door: close it; if there is still a path, count it, and otherwise open it again.",
      "Pour chaque porte : fermez-la ; s’il reste un chemin, comptez-la, sinon rouvrez-la.",
    ],
  ],
  source,
  reference: { closeToCorridor: sheet.closeToCorridor },
  cases: closeToCorridorCases,
});
