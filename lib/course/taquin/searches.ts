import { say } from "../../language.ts";
import { Board } from "../../taquin/board.ts";
import { isSolvable } from "../../taquin/sheet/parity.ts";
import { nextPosition, type Position, possibleMoves } from "../../taquin/sheet/position.ts";
import * as sheet from "../../taquin/sheet/search.ts";
import { contrast, expectValue, shown, stepCounter, unlessRunaway } from "../evidence.ts";
import { type Case, type Exercise, exercise, Mistake } from "../exercise.ts";
import { goalGrid, nearGoal, onGrid, SHAPES, shuffledGrids } from "./boards.ts";

const source = "taquin/sheet/search.ts";

/** Tools that count their steps, and notice how the search goes about its work. */
class Watch {
  readonly tools = sheet.sheetTools();
  /** The most times that one move was made from one position, and from one grid. */
  repeats = { position: 0, grid: 0 };
  deepest = 0;

  constructor() {
    const step = stepCounter(20_000), { queue, isWon } = this.tools;
    const counts = new Map<string, number>();
    const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
    const add = queue.add.bind(queue);
    queue.add = (position) => (step(), add(position));
    this.tools.isWon = (position) => (step(), isWon(position));
    this.tools.nextPosition = (position, move) => {
      step();
      if (!possibleMoves(position).includes(move)) {
        throw new RangeError(`the blank cannot make the move ${shown(move)}`);
      }
      // A search that dives makes ever longer solutions: there is no need to follow it far.
      const { solution, grid } = position;
      this.deepest = Math.max(this.deepest, solution.length);
      if (solution.length < 50) {
        this.repeats.position = Math.max(this.repeats.position, count(solution + move));
      }
      this.repeats.grid = Math.max(this.repeats.grid, count(`${grid}${move}`));
      return nextPosition(position, move);
    };
  }

  /** Why the search did not end with a shortest solution, if it shows. */
  diagnose(shortest: number, evidence = ""): Mistake | undefined {
    if (this.repeats.position > 10) {
      return new Mistake("head-never-removed", [
        "The same position is expanded again and again. The sheet forgets a step: when does the head leave the queue?",
        "La même position est développée sans fin. Le sujet oublie une étape : quand la tête quitte-t-elle la file ?",
      ], evidence);
    }
    if (this.deepest <= shortest) return undefined;
    return new Mistake("stack", [
      "The search dives deep before it has tried the short solutions, as with a stack. Take the oldest position first.",
      "La recherche plonge avant d’avoir essayé les solutions courtes, comme avec une pile. Prenez d’abord la plus ancienne position.",
    ], evidence);
  }
}

const NO_MEMORY = new Mistake("no-marking", [
  "The same grid is explored several times. A Set tells arrays and objects apart even when they look alike: give it strings.",
  "La même grille est explorée plusieurs fois. Un Set distingue deux tableaux ou objets même identiques : donnez-lui des chaînes.",
]);

function expectSolution(start: Position, got: unknown, shortest: number, watch: Watch): void {
  const evidence = contrast(
    say(`a solution of length ${shortest}`, `une solution de longueur ${shortest}`),
    typeof got === "string" ? `${shown(got)} (${got.length})` : shown(got),
  );
  const wins = (moves: string): boolean => {
    try {
      const goal = goalGrid([start.grid.length, start.grid[0].length]);
      return new Board(start.grid).play(moves).equals(new Board(goal));
    } catch {
      return false;
    }
  };
  if (typeof got !== "string" || !wins(got)) {
    throw new Mistake("not-a-solution", [
      "This is not a string of moves that wins. Return the `solution` of the position that is won.",
      "Ce n’est pas une chaîne de coups gagnante. Renvoyez le champ `solution` de la position gagnante.",
    ], evidence);
  }
  if (got.length === shortest) return;
  throw watch.diagnose(shortest, evidence) ??
    new Mistake("not-shortest", [
      "These moves win, but fewer would.",
      "Ces coups gagnent, mais il existe plus court.",
    ], evidence);
}

type Search = (start: Position, tools: sheet.Tools) => unknown;

function solving(
  search: Search,
  name: string,
  longest: number,
  after?: (watch: Watch) => void,
): Case[] {
  const lengths = Array.from({ length: longest + 1 }, (_, length) => length);
  return lengths.flatMap((length) => SHAPES.slice(0, 4).map((shape) => nearGoal(shape, length)))
    .map(({ grid, shortest }) =>
      onGrid(`${name}(start, tools)`, grid, (start) => {
        const watch = new Watch();
        const got = unlessRunaway(() => search(structuredClone(start), watch.tools), () =>
          watch.diagnose(shortest));
        expectSolution(start, got, shortest, watch);
        after?.(watch);
      })
    );
}

export const solve: Exercise = exercise({
  name: "solve",
  question: "taquin.3",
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
  cases: ({ solve }) => solving(solve, "solve", 5),
});

export const visitedSet: Exercise = exercise({
  name: "visited-set",
  question: "extra",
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
  cases: ({ solveWithVisited }) => [
    // Forgetting to mark the start costs one repeat, and is no fault.
    ...solving(solveWithVisited, "solveWithVisited", 9, ({ repeats }) => {
      if (repeats.grid > 2) throw NO_MEMORY;
    }),
    ...[[[2, 1], [3, 0]], [[2, 1, 3], [4, 5, 0]]].map((grid) =>
      onGrid(
        "solveWithVisited(start, tools)",
        grid,
        (start) =>
          expectValue(
            unlessRunaway(() => solveWithVisited(start, new Watch().tools), () => NO_MEMORY),
            null,
          ),
      )
    ),
  ],
});

export const parity: Exercise = exercise({
  name: "parity",
  question: "extra",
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
  cases: (answer) =>
    [...SHAPES, [3, 4], [4, 3]].flatMap((shape) => [goalGrid(shape), ...shuffledGrids(shape, 20)])
      .map((grid) =>
        onGrid("isSolvable(grid)", grid, (position) => {
          const expected = isSolvable(grid), got = answer.isSolvable(position.grid);
          if (got !== !expected || grid[0].length % 2 === 1) return expectValue(got, expected);
          throw new Mistake("blank-row", [
            "Right on odd widths so far, but this one is even. What does a vertical move do to the inversions here, and in which row must the blank end?",
            "Juste en largeur impaire jusqu’ici, mais celle-ci est paire. Que fait ici un coup vertical aux inversions, et sur quelle ligne la case vide doit-elle finir ?",
          ], contrast(shown(expected), shown(got)));
        })
      ),
});
