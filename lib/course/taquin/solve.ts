import * as sheet from "../../taquin/sheet/tree_search.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import {
  drawnSearches,
  searchBehaviour,
  type Searches,
  searchMistakes,
  smallSearches,
} from "./shared/searches.ts";

/** With no visited set, each further move from the goal nearly triples the work. */
const DRAWN_DISTANCES = [3, 4, 4, 5];

export const solve: Exercise = exercise<Searches>({
  name: "solve",
  question: "taquin.3",
  filmedCase: 9,
  legend: BOARD_LEGEND,
  title: ["Solving the taquin", "Résoudre le taquin"],
  statement: [
    "Write `solve`, which returns a shortest string of moves that wins from `start`. Put `start` in a queue. While the position at the head is not won, remove it, and add to the queue each position that is one move from it. The boards here are all solvable, in a few moves.\n\n`tools` holds working versions of what you need: `tools.isWon(position)`, `tools.possibleMoves(position)` and `tools.nextPosition(position, move)`. It also holds an empty queue, `tools.queue`, with `add(position)`, `isEmpty()`, `peek()`, which returns the head, and `remove()`, which takes the head out and returns it.",
    "Écrivez `solve`, qui renvoie une plus courte chaîne de coups gagnante depuis `start`. Mettez `start` dans une file. Tant que la position de tête n’est pas gagnante, retirez-la, et ajoutez à la file chaque position située à un coup d’elle. Ici, tous les taquins se résolvent en quelques coups.\n\n`tools` fournit tout le nécessaire : `tools.isWon(position)`, `tools.possibleMoves(position)` et `tools.nextPosition(position, move)`. Il contient aussi une file vide, `tools.queue`, avec `add(position)`, `isEmpty()`, `peek()`, qui renvoie la tête, et `remove()`, qui retire la tête et la renvoie.",
  ],
  hints: [
    [
      "Follow the steps by hand for two turns of the loop. Which position is at the head the second time?",
      "Suivez les étapes à la main, sur deux tours de boucle. Quelle position est en tête la seconde fois ?",
    ],
    [
      "Each position carries, in `solution`, the moves that led to it. `for (const move of text)` goes through the letters of a string.",
      "Chaque position garde, dans `solution`, les coups qui y ont mené. `for (const move of texte)` parcourt les lettres d’une chaîne.",
    ],
    [
      "Add `start` to the queue. In a loop, remove a position. If it is won, return its `solution`. Otherwise, for each of its `possibleMoves`, add to the queue what `nextPosition` gives.",
      "Ajoutez `start` à la file. Dans une boucle, retirez une position. Si elle est gagnante, renvoyez sa `solution`. Sinon, pour chacun de ses `possibleMoves`, ajoutez à la file ce que donne `nextPosition`.",
    ],
  ],
  source: "taquin/sheet/tree_search.ts",
  reference: { solve: sheet.solve },
  cases: () => smallSearches("solve"),
  drawn: (random) => drawnSearches("solve", DRAWN_DISTANCES, random),
  behaviour: searchBehaviour,
  mistakes: searchMistakes("solve", sheet.solve),
});
