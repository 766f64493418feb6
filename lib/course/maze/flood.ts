import * as sheet from "../../maze/sheet/find_path.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { cleanCases, explicitStackCases, markLinkedCases } from "./flood_cases.ts";
import { MAZE_HELP } from "./shared/help.ts";

const source = "maze/sheet/find_path.ts";

export const markLinked: Exercise = exercise({
  name: "mark-linked",
  question: "maze.7",
  filmedCase: 27,
  legend: MAZE_LEGEND,
  title: ["Every cell linked to the exit", "Toutes les cases reliées à la sortie"],
  statement: withHelp(MAZE_HELP, [
    "Write the recursive function `markLinked`, which turns `cell`, and every `EMPTY` cell that can be reached from it, into `MARKED`. It is first called on the exit.",
    "Écrivez la fonction récursive `markLinked`, qui passe à `MARKED` la case `cell` et toute case `EMPTY` accessible depuis elle. On l’appelle d’abord sur la sortie.",
  ]),
  hints: [
    [
      "It is the search for a path, with nothing to find.",
      "C’est la recherche de chemin, sans rien à trouver.",
    ],
    [
      "One test stops it at walls and at cells already seen alike.",
      "Un seul test l’arrête aux murs comme aux cases déjà vues.",
    ],
    [
      "If the cell is not empty, return. Mark it. Call yourself on each neighbour.",
      "Si la case n’est pas vide, arrêtez. Marquez-la. Rappelez-vous sur chaque voisine.",
    ],
  ],
  source,
  reference: { markLinked: sheet.markLinked },
  cases: markLinkedCases,
});

export const clean: Exercise = exercise({
  name: "clean",
  question: "maze.7",
  filmedCase: 87,
  legend: MAZE_LEGEND,
  title: ["Rubbing the marks out", "Effacer les marques"],
  statement: withHelp(MAZE_HELP, [
    "A search that started at `cell` has left its marks: `MARKED`, `DEAD_END` and `PATH`. Write `clean`, which makes all those cells `EMPTY` again and spares every `WALL`. The marks all touch one another, so a recursion can follow them.",
    "Une recherche partie de `cell` a laissé ses marques : `MARKED`, `DEAD_END` et `PATH`. Écrivez `clean`, qui remet toutes ces cases à `EMPTY` sans toucher à aucun `WALL`. Les marques se touchent toutes : une récursion peut donc les suivre.",
  ]),
  hints: [
    ["This is marking, with the roles exchanged.", "C’est le marquage, avec les rôles échangés."],
    [
      "An empty cell now means: already done. There are three kinds of mark.",
      "Une case vide signifie maintenant : déjà fait. Il y a trois sortes de marques.",
    ],
    [
      "If the cell is a wall or empty, return. Empty it. Call yourself on each neighbour.",
      "Si la case est un mur ou est vide, arrêtez. Videz-la. Rappelez-vous sur chaque voisine.",
    ],
  ],
  source,
  reference: { clean: sheet.clean },
  cases: cleanCases,
});

export const explicitStack: Exercise = exercise({
  name: "explicit-stack",
  question: "extra",
  filmedCase: 24,
  legend: MAZE_LEGEND,
  title: ["A stack of your own", "Une pile à soi"],
  statement: withHelp(MAZE_HELP, [
    "The call stack holds only some thousands of calls, so `markLinked` crashes in a large maze. Write `markWithStack`, which marks the same cells, those linked to `start`, without recursion. Keep the cells that are still to be seen in an array, with `push` and `pop`.",
    "La pile d’appels ne contient que quelques milliers d’appels : `markLinked` plante donc dans un grand labyrinthe. Écrivez `markWithStack`, qui marque les mêmes cases, celles reliées à `start`, sans récursion. Gardez les cases à voir dans un tableau, avec `push` et `pop`.",
  ]),
  hints: [
    [
      "What does each waiting call remember? Only a cell.",
      "Que retient chaque appel en attente ? Une case, rien de plus.",
    ],
    [
      "A recursive call becomes a `push`, and a `return` becomes a `continue`.",
      "Un appel récursif devient un `push`, et un `return` devient un `continue`.",
    ],
    [
      "Start with `[start]`. While it is not empty: pop a cell; skip it unless it is empty; mark it; push its neighbours.",
      "Partez de `[start]`. Tant qu’il n’est pas vide : dépilez une case ; passez-la si elle n’est pas vide ; marquez-la ; empilez ses voisines.",
    ],
  ],
  source,
  reference: { markWithStack: sheet.markWithStack },
  cases: explicitStackCases,
});
