import { isSolvable } from "../../taquin/sheet/parity.ts";
import * as sheet from "../../taquin/sheet/tree_search.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { parityCases } from "./parity_cases.ts";
import { solveCases, visitedSetCases } from "./search_cases.ts";

const source = "taquin/sheet/tree_search.ts";

export const solve: Exercise = exercise({
  name: "solve",
  question: "taquin.3",
  filmedCase: 9,
  legend: BOARD_LEGEND,
  title: ["Solving the taquin", "Résoudre le taquin"],
  statement: [
    "Write `solve`, which returns a shortest string of moves that wins from `start`. Put `start` in a queue. While the position at the head is not won, add to the queue each position that is one move from it. The boards here are all solvable, in a few moves.\n\n`tools` holds working versions of what you need: `tools.isWon`, `tools.possibleMoves`, `tools.nextPosition`, and an empty `tools.queue` with `add(position)`, `peek()`, `remove()` (which returns the head) and `isEmpty()`.",
    "Écrivez `solve`, qui renvoie une plus courte chaîne de coups gagnante depuis `start`. Mettez `start` dans une file. Tant que la position de tête n’est pas gagnante, ajoutez à la file chaque position située à un coup d’elle. Ici, tous les taquins se résolvent en quelques coups.\n\n`tools` fournit tout le nécessaire : `tools.isWon`, `tools.possibleMoves`, `tools.nextPosition`, et une file vide `tools.queue`, avec `add(position)`, `peek()`, `remove()` (qui renvoie la tête) et `isEmpty()`.",
  ],
  hints: [
    [
      "Follow the steps by hand, twice round. Which position is at the head the second time?",
      "Suivez les étapes à la main, sur deux tours. Quelle position est en tête la seconde fois ?",
    ],
    [
      "The head must leave the queue once it has been dealt with. `for (const move of text)` goes through a string's letters.",
      "La tête doit quitter la file une fois traitée. `for (const move of texte)` parcourt les lettres d’une chaîne.",
    ],
    [
      "Add `start`. Loop: remove a position; if it is won, return its `solution`; otherwise add its `nextPosition` for each of its `possibleMoves`.",
      "Ajoutez `start`. En boucle : retirez une position ; si elle gagne, renvoyez sa `solution` ; sinon ajoutez son `nextPosition` pour chacun de ses `possibleMoves`.",
    ],
  ],
  source,
  reference: { solve: sheet.solve },
  cases: solveCases,
});

export const visitedSet: Exercise = exercise({
  name: "visited-set",
  question: "extra",
  filmedCase: 14,
  legend: BOARD_LEGEND,
  title: ["Never twice the same grid", "Jamais deux fois la même grille"],
  statement: [
    "The sheet's search keeps coming back to grids that it has seen, and never ends when there is no solution. Write `solveWithVisited`: the same search, with the same `tools`, but it explores each grid once. It returns a shortest solution, or `null` if there is none.\n\n`new Set<string>()` makes a set, with `has(key)` and `add(key)`.",
    "La recherche du sujet revient sans cesse sur des grilles déjà vues, et ne s’arrête jamais s’il n’y a pas de solution. Écrivez `solveWithVisited` : la même recherche, avec les mêmes `tools`, mais qui n’explore chaque grille qu’une fois. Elle renvoie une plus courte solution, ou `null` s’il n’y en a pas.\n\n`new Set<string>()` crée un ensemble, muni de `has(clé)` et `add(clé)`.",
  ],
  hints: [
    [
      "Two positions with the same grid have different solutions. What should the set remember?",
      "Deux positions de même grille ont des solutions différentes. Que doit retenir l’ensemble ?",
    ],
    [
      'Turn the grid into a string, such as `grid.join("/")`. The queue can now run empty.',
      'Changez la grille en chaîne, par exemple `grid.join("/")`. La file peut désormais se vider.',
    ],
    [
      "Loop while the queue is not empty. Add a position only if its key is new, and record that key. After the loop, return `null`.",
      "Bouclez tant que la file n’est pas vide. N’ajoutez une position que si sa clé est nouvelle, et retenez cette clé. Après la boucle, renvoyez `null`.",
    ],
  ],
  source,
  reference: { solveWithVisited: sheet.solveWithVisited },
  cases: visitedSetCases,
});

export const parity: Exercise = exercise({
  name: "parity",
  question: "extra",
  filmedCase: 5,
  legend: BOARD_LEGEND,
  title: ["Is there a solution at all?", "Y a-t-il seulement une solution ?"],
  statement: [
    "Half of all grids have no solution, and no search is needed to tell. Read the tiles row by row, leaving out the blank, and count the inversions: the pairs in which the larger tile comes first. The goal has none.\n\nWork out what a sideways move and a vertical move do to the parity of that count, then write `isSolvable`, for grids of any size.",
    "Une grille sur deux n’a pas de solution, et on peut le savoir sans chercher. Lisez les jetons ligne par ligne, sans la case vide, et comptez les inversions : les paires où le plus grand jeton vient d’abord. La position gagnante n’en a aucune.\n\nTrouvez l’effet d’un coup horizontal, puis d’un coup vertical, sur la parité de ce nombre, et écrivez `isSolvable`, pour des grilles de toute taille.",
  ],
  hints: [
    [
      "A sideways move keeps the order. A vertical move takes one tile past how many others?",
      "Un coup horizontal garde l’ordre. Un coup vertical fait passer un jeton devant combien d’autres ?",
    ],
    [
      "Past `cols - 1` others. With an odd width the parity never changes; with an even width it flips whenever the blank changes row.",
      "Devant `cols - 1` autres. En largeur impaire, la parité ne change jamais ; en largeur paire, elle bascule à chaque changement de ligne de la case vide.",
    ],
    [
      "Count the inversions. If the width is even, add the number of rows below the blank. The total must be even.",
      "Comptez les inversions. Si la largeur est paire, ajoutez le nombre de lignes sous la case vide. Le total doit être pair.",
    ],
  ],
  source: "taquin/sheet/parity.ts",
  reference: { isSolvable },
  cases: parityCases,
});
