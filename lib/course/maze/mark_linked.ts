import * as sheet from "../../maze/sheet/find_path.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { RECURSIVE } from "../rules.ts";
import { floodMistakes, floodStarts, judgeFlood } from "./shared/flood.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { casesFrom, drawnCases, growthOf, type Searching } from "./shared/trial.ts";
import { marksBehaviour } from "./shared/wrong_searches.ts";

const SEARCHING: Searching<Pick<typeof sheet, "markLinked">> = {
  call: (start) => `markLinked(maze, ${start})`,
  search: ({ markLinked }, maze, start) => markLinked(maze, start),
  judge: judgeFlood,
};

export const markLinked: Exercise = exercise({
  name: "mark-linked",
  question: "maze.7",
  filmedCase: 27,
  legend: MAZE_LEGEND,
  title: ["Every cell linked to the exit", "Toutes les cases reliées à la sortie"],
  statement: withHelp(MAZE_HELP, [
    "Write the recursive function `markLinked`. It writes `MARKED` in `cell`, and in every `EMPTY` cell that you can walk to from there. It returns nothing. Called on the exit, it shows all the cells from which one can get out, but it must work from any free cell.",
    "Écrivez la fonction récursive `markLinked`. Elle écrit `MARKED` dans `cell`, et dans toute case `EMPTY` où l’on peut aller depuis celle-ci. Elle ne renvoie rien. Appelée sur la sortie, elle montre toutes les cases d’où l’on peut sortir, mais elle doit fonctionner depuis n’importe quelle case libre.",
  ]),
  hints: [
    [
      "Start from your `hasPath`. Here there is no exit to find, so the search never stops early.",
      "Partez de votre `hasPath`. Ici, il n’y a pas de sortie à trouver : la recherche ne s’arrête donc jamais en route.",
    ],
    [
      "A call has nothing to do on a wall, nor on a cell that is already marked. One test covers both: neither is `EMPTY`.",
      "Un appel n’a rien à faire sur un mur, ni sur une case déjà marquée. Un seul test suffit pour les deux : ni l’un ni l’autre n’est `EMPTY`.",
    ],
    [
      "If the cell is not `EMPTY`, return at once. Otherwise write `MARKED` in it, then call `markLinked` on each of its neighbours.",
      "Si la case n’est pas `EMPTY`, quittez la fonction. Sinon, écrivez-y `MARKED`, puis appelez `markLinked` sur chacune de ses voisines.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { markLinked: sheet.markLinked },
  rules: [RECURSIVE],
  cases: () => casesFrom(SEARCHING, floodStarts()),
  drawn: (random) => drawnCases(SEARCHING, random),
  growth: () => growthOf(SEARCHING),
  behaviour: marksBehaviour,
  mistakes: floodMistakes("markLinked"),
});
