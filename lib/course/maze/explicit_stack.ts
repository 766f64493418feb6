import * as sheet from "../../maze/sheet/find_path.ts";
import { nameOf, type Node } from "../../typescript/tree.ts";
import { type Exercise, exercise, Mistake, type Rule, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { RECURSIVE_DEPTH } from "../rules.ts";
import { floodMistakes, floodStarts, judgeFlood } from "./shared/flood.ts";
import { MAZE_HELP } from "./shared/help.ts";
import { casesFrom, drawnCases, growthOf, type Searching } from "./shared/trial.ts";
import { marksBehaviour } from "./shared/wrong_searches.ts";

const SEARCHING: Searching<Pick<typeof sheet, "markWithStack">> = {
  call: (start) => `markWithStack(maze, ${start})`,
  search: ({ markWithStack }, maze, start) => markWithStack(maze, start),
  judge: judgeFlood,
};

function isRecursiveCall(node: Node): boolean {
  const isCalled = (outer: Node): boolean => nameOf(outer) === node.get("callee").text;
  return node.is("Call") && node.ancestors().some((outer) => outer.isFunction && isCalled(outer));
}

const NOT_RECURSIVE: Rule = {
  name: ["without recursion", "sans récursion"],
  brokenBy(code, recursion) {
    if (recursion < RECURSIVE_DEPTH) return undefined;
    return new Mistake("still-recursive", [
      "The marks are right, but a function still calls itself, which would crash in a large maze. Keep the cells that are still to be seen in an array.",
      "Les marques sont justes, mais une fonction s’appelle encore elle-même, ce qui planterait dans un grand labyrinthe. Gardez dans un tableau les cases qui restent à voir.",
    ]).at(code.code().find(isRecursiveCall));
  },
};

export const explicitStack: Exercise = exercise({
  name: "explicit-stack",
  question: "extra",
  filmedCase: 24,
  legend: MAZE_LEGEND,
  title: ["A stack of your own", "Une pile à soi"],
  statement: withHelp(MAZE_HELP, [
    "Only a few thousand calls can be under way at once, so the recursive `markLinked` crashes in a large maze. Write `markWithStack`, which does the same without recursion: it writes `MARKED` in `start`, and in every `EMPTY` cell that you can walk to from there. Keep the cells that are still to be seen in an array, used as a stack: `push` adds a cell at its end, and `pop` takes the last one out.",
    "Seuls quelques milliers d’appels peuvent être en cours à la fois : `markLinked`, qui est récursive, plante donc dans un grand labyrinthe. Écrivez `markWithStack`, qui fait la même chose sans récursion : elle écrit `MARKED` dans `start`, et dans toute case `EMPTY` où l’on peut aller depuis celle-ci. Gardez les cases qui restent à voir dans un tableau, utilisé comme une pile : `push` ajoute une case à la fin, et `pop` retire la dernière.",
  ]),
  hints: [
    [
      "Each call of `markLinked` stands for one cell to be seen. An array can hold those cells in place of the calls.",
      "Chaque appel de `markLinked` correspond à une case à voir. Un tableau peut garder ces cases à la place des appels.",
    ],
    [
      "Put the body of `markLinked` in a loop. Where it called itself on a cell, `push` that cell. Where it returned, go to the next turn with `continue`.",
      "Mettez le corps de `markLinked` dans une boucle. Là où elle s’appelait sur une case, empilez cette case avec `push`. Là où elle faisait `return`, passez au tour suivant avec `continue`.",
    ],
    [
      "Start with the array `[start]`. As long as the array holds a cell, take one out with `pop`. If that cell is not `EMPTY`, go to the next turn. Otherwise mark it, and `push` each of its neighbours.",
      "Partez du tableau `[start]`. Tant que le tableau contient une case, retirez-en une avec `pop`. Si cette case n’est pas `EMPTY`, passez au tour suivant. Sinon, marquez-la, et empilez chacune de ses voisines avec `push`.",
    ],
  ],
  source: "maze/sheet/find_path.ts",
  reference: { markWithStack: sheet.markWithStack },
  rules: [NOT_RECURSIVE],
  cases: () => casesFrom(SEARCHING, floodStarts()),
  drawn: (random) => drawnCases(SEARCHING, random),
  growth: () => growthOf(SEARCHING),
  behaviour: marksBehaviour,
  mistakes: floodMistakes("markWithStack"),
});
