import * as sheet from "../../maze/sheet/find_path.ts";
import { type Exercise, exercise, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { neighbours3dCases } from "./neighbours_cases.ts";
import { hasPathCases, showPathCases } from "./path_cases.ts";
import { shortestPathCases } from "./shortest_cases.ts";

const source = "maze/sheet/find_path.ts";

export const hasPath: Exercise = exercise({
  name: "has-path",
  question: "maze.6",
  filmedCase: 38,
  legend: MAZE_LEGEND,
  title: ["Is there a way out?", "Y a-t-il une issue ?"],
  statement: withHelp(MAZE_HELP, [
    "Write the recursive function `hasPath`: whether the exit can be reached from `cell` through `EMPTY` cells. You may leave `MARKED` in the cells that you enter.",
    "Écrivez la fonction récursive `hasPath` : peut-on atteindre la sortie depuis `cell` par des cases `EMPTY` ? Vous pouvez laisser `MARKED` dans les cases où vous passez.",
  ]),
  hints: [
    [
      "There is a path from here if here is the exit, or if there is a path from a neighbour.",
      "Une case mène à la sortie si elle est la sortie, ou si une voisine y mène.",
    ],
    [
      "Each cell is its neighbour's neighbour. A mark is what stops two calls from calling each other for ever.",
      "Chaque case est la voisine de sa voisine. Seule une marque empêche deux appels de se rappeler sans fin.",
    ],
    [
      "Not empty: `false`. Mark the cell. Exit: `true`. If any neighbour has a path: `true`. Only after trying them all: `false`.",
      "Case non vide : `false`. Marquez-la. Sortie : `true`. Si une voisine a un chemin : `true`. Seulement après les avoir toutes essayées : `false`.",
    ],
  ],
  source,
  reference: { hasPath: sheet.hasPath },
  cases: hasPathCases,
});

export const showPath: Exercise = exercise({
  name: "show-path",
  question: "maze.7",
  filmedCase: 38,
  legend: MAZE_LEGEND,
  title: ["Showing the way", "Montrer le chemin"],
  statement: withHelp(MAZE_HELP, [
    "Write `showPath`. Like `hasPath`, it returns whether the exit can be reached from `cell`. If so, it leaves `PATH` in the cells of one path, both ends included, and in no other cell. Cells that were tried in vain may become `DEAD_END`.",
    "Écrivez `showPath`. Comme `hasPath`, elle dit si la sortie est accessible depuis `cell`. Si oui, elle laisse `PATH` dans les cases d’un chemin, extrémités comprises, et nulle part ailleurs. Les cases essayées en vain peuvent devenir `DEAD_END`.",
  ]),
  hints: [
    [
      "When does a call learn that its cell is on the path?",
      "Quand un appel apprend-il que sa case est sur le chemin ?",
    ],
    [
      "Only on the way back, once its neighbours have answered. So each cell is written twice.",
      "Seulement au retour, quand ses voisines ont répondu. Chaque case est donc écrite deux fois.",
    ],
    [
      "As in `hasPath`; but just before returning `true`, write `PATH`, and just before the last `false`, write `DEAD_END`.",
      "Comme dans `hasPath` ; mais juste avant de renvoyer `true`, écrivez `PATH`, et juste avant le dernier `false`, `DEAD_END`.",
    ],
  ],
  source,
  reference: { showPath: sheet.showPath },
  cases: showPathCases,
});

export const shortestPath: Exercise = exercise({
  name: "shortest-path",
  question: "maze.10",
  filmedCase: 24,
  legend: MAZE_LEGEND,
  title: ["The shortest way", "Le plus court chemin"],
  statement: withHelp(MAZE_HELP, [
    "Write `shortestPath`: the list of the cells of a shortest path, from `maze.entrance` to the exit, both included; or `null` if there is none. You may leave marks.\n\n`new Queue<Cell>()` has `add`, `peek`, `remove` and `isEmpty`. Cells are arrays, so they make poor keys for a `Map`: `maze.index(cell)` gives each a number.",
    "Écrivez `shortestPath` : la liste des cases d’un plus court chemin, de `maze.entrance` à la sortie, toutes deux comprises ; ou `null` s’il n’y en a pas. Vous pouvez laisser des marques.\n\n`new Queue<Cell>()` offre `add`, `peek`, `remove` et `isEmpty`. Les cases sont des tableaux, donc de mauvaises clés pour une `Map` : `maze.index(cell)` donne à chacune un numéro.",
  ]),
  hints: [
    [
      "Why was the taquin's solution the shortest?",
      "Pourquoi la solution du taquin était-elle la plus courte ?",
    ],
    [
      "A queue visits cells in order of distance. Remember, for each cell, the one that you came from.",
      "Une file visite les cases par distance croissante. Retenez, pour chaque case, celle d’où vous venez.",
    ],
    [
      "Mark and add the entrance. Remove a cell; mark and add its empty neighbours, noting where they came from. At the exit, follow the notes back and reverse the list.",
      "Marquez et ajoutez l’entrée. Retirez une case ; marquez et ajoutez ses voisines vides, en notant leur provenance. À la sortie, remontez ces notes et retournez la liste.",
    ],
  ],
  source,
  reference: { shortestPath: sheet.shortestPath },
  cases: shortestPathCases,
});

export const threeDimensions: Exercise = exercise({
  name: "three-dimensions",
  question: "maze.11",
  filmedCase: 1,
  title: ["One more dimension", "Une dimension de plus"],
  statement: [
    "The maze gains levels, joined by stairs. Go through the program piece by piece: the grid, a cell, its neighbours, the builder, the display, the marks, your searches. Which must be rewritten, and which can stay?\n\n`Maze`, the builders and the pictures already know about levels, and a cell is then `[level, row, col]`. One piece is left to you. Write `neighbours3d`: the cells one step from `cell`, in any order. Do not mind the edges: what is outside reads as a wall.",
    "Le labyrinthe gagne des étages, reliés par des escaliers. Passez le programme en revue : la grille, une case, ses voisines, le bâtisseur, l’affichage, les marques, vos recherches. Que faut-il réécrire, et que peut-on garder ?\n\n`Maze`, les bâtisseurs et les dessins connaissent déjà les étages, et une case s’écrit alors `[niveau, ligne, colonne]`. Il vous reste une pièce. Écrivez `neighbours3d` : les cases à un pas de `cell`, dans n’importe quel ordre. Ignorez les bords : l’extérieur se lit comme un mur.",
  ],
  hints: [
    [
      "Which pieces count the coordinates of a cell? And how many faces has a cube?",
      "Quelles pièces comptent les coordonnées d’une case ? Et combien de faces a un cube ?",
    ],
    [
      "The grid and the cell gain an axis, the builder opens floors too, and the display shows level after level. Marks and searches stay, if they ask for neighbours. A step still changes exactly one coordinate, by one.",
      "La grille et la case gagnent un axe, le bâtisseur perce aussi des planchers, et l’affichage montre les étages un à un. Marques et recherches restent, si elles demandent les voisines. Un pas change toujours une seule coordonnée, d’une unité.",
    ],
    [
      "Take the three coordinates apart, and return a list of six triples.",
      "Séparez les trois coordonnées, et renvoyez une liste de six triplets.",
    ],
  ],
  source,
  reference: { neighbours3d: sheet.neighbours3d },
  cases: neighbours3dCases,
});
