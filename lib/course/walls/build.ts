import * as sheet from "../../maze/sheet/build.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { buildRecursivelyCases, fillRegionCases, fourPartsCases } from "./build_cases.ts";

const source = "maze/sheet/build.ts";

export const fillRegion: Exercise = exercise({
  name: "fill-region",
  question: "maze.3",
  filmedCase: 23,
  legend: MAZE_LEGEND,
  title: ["A maze in a rectangle", "Un labyrinthe dans un rectangle"],
  statement: [
    "Rooms are the cells `[row, col]` with an odd row and an odd column. They all start `MARKED`, with walls between them. `region` gives the rows `top` and `bottom` and the columns `left` and `right` of its corner rooms.\n\nWrite `fillRegion`, which makes a perfect maze of the region and touches nothing else: its rooms become `EMPTY`, and walls between them too, so that exactly one way joins any two rooms. Use `maze.at(cell)`, `maze.set(cell, EMPTY)`, and `random.int(n)`, which draws from 0 to n − 1.",
    "Les salles sont les cases `[ligne, colonne]` de ligne et de colonne impaires. Au départ, toutes sont `MARKED` et séparées par des murs. `region` donne les lignes `top` et `bottom` et les colonnes `left` et `right` de ses salles d’angle.\n\nÉcrivez `fillRegion`, qui fait de la région un labyrinthe parfait sans toucher au reste : ses salles deviennent `EMPTY`, ainsi que certains murs entre elles, de sorte qu’un seul chemin relie deux salles quelconques. Utilisez `maze.at(cell)`, `maze.set(cell, EMPTY)` et `random.int(n)`, qui tire entre 0 et n − 1.",
  ],
  hints: [
    [
      "The sheet's ghost wanders from room to room, and breaks a wall only on its way into a room that is still marked.",
      "Le fantôme du sujet erre de salle en salle, et ne perce un mur que pour entrer dans une salle encore marquée.",
    ],
    [
      "Only three things change: where it starts, the edges that stop it, and the number of rooms to find. There are `(bottom - top) / 2 + 1` rows of them.",
      "Trois choses seulement changent : son départ, les bords qui l’arrêtent et le nombre de salles à trouver. La région compte `(bottom - top) / 2 + 1` lignes de salles.",
    ],
    [
      "Empty a first room. While rooms are left: draw a direction; skip it if two cells that way is outside; if that room is marked, empty it and the wall between; move there in any case.",
      "Videz une première salle. Tant qu’il en reste : tirez une direction ; ignorez-la si deux cases plus loin on sort ; si cette salle est marquée, videz-la, ainsi que le mur ; allez-y dans tous les cas.",
    ],
  ],
  source,
  reference: { fillRegion: sheet.fillRegion },
  cases: fillRegionCases,
});

export const fourParts: Exercise = exercise({
  name: "four-parts",
  question: "maze.4",
  filmedCase: 19,
  legend: MAZE_LEGEND,
  title: ["Four mazes make one", "Quatre labyrinthes en un"],
  statement: [
    "Write `joinFourParts`. Cut `region`, which has at least two rooms each way, along one even row and one even column. Call `tools.fill(part)` on each of the four parts `{ top, left, bottom, right }`: it makes a perfect maze there. Then open walls between the parts, with `maze.set([row, col], EMPTY)`, so that the whole region is one perfect maze.\n\n`tools.random.int(n)` draws from 0 to n − 1.",
    "Écrivez `joinFourParts`. Coupez `region`, qui a au moins deux salles dans chaque sens, selon une ligne paire et une colonne paire. Appelez `tools.fill(part)` sur chacune des quatre parties `{ top, left, bottom, right }` : elle y crée un labyrinthe parfait. Ouvrez ensuite des murs entre les parties, avec `maze.set([ligne, colonne], EMPTY)`, pour que la région entière soit un seul labyrinthe parfait.\n\n`tools.random.int(n)` tire entre 0 et n − 1.",
  ],
  hints: [
    [
      "Think of each part as one big room. How many doors link four rooms without a loop?",
      "Voyez chaque partie comme une grande salle. Combien de portes relient quatre salles sans boucle ?",
    ],
    [
      "The cut is a cross with four arms. A door in the row of the cut is at an odd column, and the other way round.",
      "La coupe est une croix à quatre branches. Une porte dans la ligne de coupe est à une colonne impaire, et inversement.",
    ],
    [
      "Choose an even `row` and `col` inside. The parts stop at `row - 1` and start again at `row + 1`; likewise for columns. Open one door in three of the four arms.",
      "Choisissez `row` et `col` pairs, à l’intérieur. Les parties s’arrêtent à `row - 1` et reprennent à `row + 1` ; de même pour les colonnes. Ouvrez une porte dans trois des quatre branches.",
    ],
  ],
  source,
  reference: { joinFourParts: sheet.joinFourParts },
  cases: fourPartsCases,
});

export const buildRecursively: Exercise = exercise({
  name: "build-recursively",
  question: "maze.5",
  filmedCase: 30,
  legend: MAZE_LEGEND,
  title: ["Mazes all the way down", "Des labyrinthes dans le labyrinthe"],
  statement: [
    "Write `buildRecursively`, which makes a perfect maze of any `region` without a ghost. `tools.join(region, fill)` is the last exercise, done for you: it cuts the region in four, calls your function `fill(part)` on each part, and opens three doors.\n\nDecide which regions are the base cases, and make those yourself with `maze.set([row, col], EMPTY)`.",
    "Écrivez `buildRecursively`, qui fait de toute `region` un labyrinthe parfait, sans fantôme. `tools.join(region, fill)` est l’exercice précédent, tout fait : elle coupe la région en quatre, appelle votre fonction `fill(part)` sur chaque partie et ouvre trois portes.\n\nÀ vous de trouver les cas de base, et de les construire avec `maze.set([ligne, colonne], EMPTY)`.",
  ],
  hints: [
    [
      "Which regions can `tools.join` not cut?",
      "Quelles régions `tools.join` ne peut-elle pas couper ?",
    ],
    [
      "Not only the single room: any single row or column of rooms. Its one perfect maze is a straight corridor.",
      "Pas seulement la salle isolée : toute ligne ou colonne unique de salles. Son seul labyrinthe parfait est un couloir droit.",
    ],
    [
      "If `top === bottom` or `left === right`, empty every cell of the region. Otherwise join, with `(part) => …` calling your own function.",
      "Si `top === bottom` ou `left === right`, videz toutes les cases de la région. Sinon, appelez join, avec `(part) => …` qui rappelle votre fonction.",
    ],
  ],
  source,
  reference: { buildRecursively: sheet.buildRecursively },
  cases: buildRecursivelyCases,
});
