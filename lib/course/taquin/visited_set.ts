import { solveWithVisited } from "../../taquin/sheet/tree_search.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import {
  drawnSearches,
  searchBehaviour,
  searchCase,
  type Searches,
  searchMistakes,
  smallSearches,
} from "./shared/searches.ts";

const NAME = "solveWithVisited";
const DRAWN_DISTANCES = [5, 6, 6, 7];

/** A search can try all the 12 grids that it reaches from these. */
const UNSOLVABLE = [[[2, 1], [3, 0]], [[0, 1], [2, 3]]]
  .map((grid) => ({ grid, shortest: null }));

/** The second takes 19 or 20 times the work of the first, in whatever order the moves are tried. */
const NEAR = { grid: [[4, 1, 3], [2, 0, 5], [7, 8, 6]], shortest: 6 };
const FAR = { grid: [[1, 2, 6], [3, 0, 5], [4, 7, 8]], shortest: 12 };

export const visitedSet: Exercise = exercise<Searches>({
  name: "visited-set",
  question: "extra",
  filmedCase: 14,
  legend: BOARD_LEGEND,
  title: ["Never twice the same grid", "Jamais deux fois la même grille"],
  statement: [
    "The search of `solve` keeps coming back to grids that it has seen, and never ends when there is no solution. Write `solveWithVisited`: the same search, with the same `tools`, but it plays the moves of each grid only once. It returns a shortest solution, or `null` if there is none.\n\n`new Set<string>()` makes an empty set of strings. `add(key)` puts a string in it, and `has(key)` is true if that string is there.",
    "La recherche de `solve` revient sans cesse sur des grilles déjà vues, et ne s’arrête jamais s’il n’y a pas de solution. Écrivez `solveWithVisited` : la même recherche, avec les mêmes `tools`, mais qui ne joue qu’une fois les coups de chaque grille. Elle renvoie une plus courte solution, ou `null` s’il n’y en a pas.\n\n`new Set<string>()` crée un ensemble de chaînes, vide. `add(clé)` y met une chaîne, et `has(clé)` est vrai si cette chaîne s’y trouve.",
  ],
  hints: [
    [
      "Two positions may have the same grid and different solutions. What should the set remember?",
      "Deux positions peuvent avoir la même grille et des solutions différentes. Que doit retenir l’ensemble ?",
    ],
    [
      'Turn the grid into a string, its key, such as `grid.join("/")`. Since each grid enters the queue only once, the queue can now become empty.',
      'Changez la grille en une chaîne, sa clé, par exemple `grid.join("/")`. Comme chaque grille n’entre qu’une fois dans la file, celle-ci peut désormais se vider.',
    ],
    [
      "Make the set before the loop, and loop while the queue is not empty. Add a position to the queue only if its key is not in the set, and then put that key in the set. After the loop, return `null`.",
      "Créez l’ensemble avant la boucle, et bouclez tant que la file n’est pas vide. N’ajoutez une position à la file que si sa clé n’est pas dans l’ensemble, et mettez-y alors cette clé. Après la boucle, renvoyez `null`.",
    ],
  ],
  source: "taquin/sheet/tree_search.ts",
  reference: { solveWithVisited },
  cases: () => [...smallSearches(NAME), ...UNSOLVABLE.map((puzzle) => searchCase(NAME, puzzle))],
  drawn: (random) => drawnSearches(NAME, DRAWN_DISTANCES, random),
  growth: () => ({
    small: searchCase(NAME, NEAR, 0),
    large: searchCase(NAME, FAR, 0),
    allowedRatio: 26,
    remark: [
      "It slows down as the grids add up. Looking for a grid in a list goes through the whole list, while `has` on a `Set` answers at once.",
      "La recherche ralentit à mesure que les grilles s’accumulent. Chercher une grille dans une liste parcourt toute la liste, alors que `has` sur un `Set` répond aussitôt.",
    ],
  }),
  behaviour: searchBehaviour,
  mistakes: searchMistakes(NAME, solveWithVisited),
});
