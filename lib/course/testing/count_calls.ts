import { sheetTools, solve, solveWithVisited } from "../../taquin/sheet/tree_search.ts";
import type { Node } from "../../typescript/tree.ts";
import { contrast, expectValue, shown } from "../evidence.ts";
import { type Case, type Exercise, exercise, Mistake } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { mustCall } from "../rules.ts";
import { nearGoal } from "../taquin/shared/boards.ts";
import { onGrid } from "../taquin/shared/grid_case.ts";
import { runningLine } from "../trade.ts";
import { pick } from "../unseen.ts";
import { countMoves, type Search } from "./answers.ts";

type Functions = { countMoves: typeof countMoves };

const SEARCHES = [solve, solveWithVisited];
/** How many moves from the goal the boards are. 0 is not first, so that `return 0` fails at once. */
const SMALL_DISTANCES = [1, 2, 0, 4];
const DRAWN_DISTANCES = [2, 3, 3, 4, 4];
const DRAWN_SHAPES = [[2, 4], [4, 2], [3, 4], [4, 3]];

/** For a wrong count, when the search began with no spy on `nextPosition`. */
function unspied(otherSpy: Node | undefined, evidence: string): Mistake {
  if (otherSpy) {
    return new Mistake("wrong-method-spied", [
      "This spy watches another method. The calls to count are those of `nextPosition`.",
      "Cet espion surveille une autre méthode. Les appels à compter sont ceux de `nextPosition`.",
    ], evidence).at(otherSpy);
  }
  return new Mistake("spy-not-in-place", [
    "When the search starts, `tools.nextPosition` has no spy on it, so no call is seen. `spy` needs the object and the name of its method, and must stay in place from before the search until after it.",
    "Quand la recherche commence, `tools.nextPosition` n’a pas d’espion : aucun appel n’est vu. `spy` a besoin de l’objet et du nom de sa méthode, et doit rester en place du début à la fin de la recherche.",
  ], evidence);
}

function countingCase(reference: Search, grid: number[][]): Case<Functions> {
  return onGrid(`countMoves(${reference.name}, start, tools)`, grid, (answer, start, meter) => {
    const tools = sheetTools();
    const { nextPosition } = tools;
    let calls = 0;
    const counting: typeof nextPosition = (position, move) => {
      calls++;
      return nextPosition(position, move);
    };
    tools.nextPosition = counting;

    let otherSpy: Node | undefined;
    const watched = new Proxy(tools, {
      defineProperty(_, name, descriptor): boolean {
        if (name !== "nextPosition") otherSpy ??= runningLine(meter);
        return Reflect.defineProperty(tools, name, descriptor);
      },
    });
    const searches: { isSpied: boolean; line: Node | undefined }[] = [];
    const search: Search = (first, own) => {
      searches.push({ isSpied: own?.nextPosition !== counting, line: runningLine(meter) });
      return reference(first, own);
    };

    const got = answer.countMoves(search, start, watched);
    if (searches.length !== 1) {
      throw new Mistake("search-not-run-once", [
        `\`search\` must be called once, with the spy already in place. It was called ${searches.length} times.`,
        `\`search\` doit être appelée une fois, l’espion étant déjà en place. Elle l’a été ${searches.length} fois.`,
      ]).at(searches[1]?.line);
    }
    if (got === calls || searches[0].isSpied) return expectValue(got, calls);
    throw unspied(otherSpy, contrast(shown(calls), shown(got)));
  });
}

export const countCalls: Exercise = exercise({
  name: "count-calls",
  question: "extra",
  title: ["A spy in the search", "Un espion dans la recherche"],
  statement: [
    'Write `countMoves`: run `search(start, tools)` once, and return how many times it called `tools.nextPosition`. You cannot change the search, so use a spy, from Deno\'s `@std/testing/mock`.\n\n`const watcher = spy(object, "name")` replaces the method `object.name` by one that does the same, and also notes each call in the array `watcher.calls`. `watcher.restore()` puts the old method back.',
    'Écrivez `countMoves` : lancez une fois `search(start, tools)`, et renvoyez le nombre de ses appels à `tools.nextPosition`. Vous ne pouvez pas modifier la recherche : placez donc un espion, tiré de `@std/testing/mock`, de Deno.\n\n`const espion = spy(objet, "nom")` remplace la méthode `objet.nom` par une autre qui fait de même, et qui note en plus chaque appel dans le tableau `espion.calls`. `espion.restore()` remet l’ancienne méthode en place.',
  ],
  hints: [
    [
      "A spy sees only the calls that come after it.",
      "Un espion ne voit que les appels qui viennent après lui.",
    ],
    [
      "The method's name is a string, in quotes. Each call adds one item to `calls`.",
      "Le nom de la méthode est une chaîne, entre guillemets. Chaque appel ajoute un élément à `calls`.",
    ],
    [
      "First put a spy on the method `nextPosition` of `tools`, and keep it in a variable. Then run the search. Last, restore the method, and return the length of the spy's `calls`.",
      "Placez d’abord un espion sur la méthode `nextPosition` de `tools`, et gardez-le dans une variable. Lancez ensuite la recherche. Enfin, rétablissez la méthode, et renvoyez la longueur du tableau `calls` de l’espion.",
    ],
  ],
  source: "course/testing/answers.ts",
  reference: { countMoves },
  rules: [mustCall(/\bspy$/, "spy")],
  legend: BOARD_LEGEND,
  filmedCase: 2,
  cases: () =>
    SEARCHES.flatMap((search) =>
      SMALL_DISTANCES.map((moves) => countingCase(search, nearGoal([3, 3], moves).grid))
    ),
  drawn: (random) =>
    DRAWN_DISTANCES.flatMap((moves) =>
      SEARCHES.map((search) =>
        countingCase(search, nearGoal(pick(DRAWN_SHAPES, random), moves, random).grid)
      )
    ),
  behaviour: (result) => Array.isArray(result) ? `${result.length} items` : shown(result),
  mistakes: [{
    diagnosis: "calls-not-counted",
    explanation: [
      "The result is an array, with one item for each call. Return how many there are: its `length`.",
      "Le résultat est un tableau, d’un élément par appel. Renvoyez leur nombre : sa longueur, `length`.",
    ],
    programs: [{ countMoves: (...given) => new Array(countMoves(...given)) as never }],
  }, {
    diagnosis: "solution-measured",
    explanation: [
      "That is the length of the solution. The search tries many more moves than it keeps: count the calls that the spy has noted.",
      "C’est la longueur de la solution. La recherche essaie bien plus de coups qu’elle n’en garde : comptez les appels que l’espion a notés.",
    ],
    programs: [{ countMoves: (search, start, tools) => search(start, tools)!.length }],
  }],
});
