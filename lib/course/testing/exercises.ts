import { type Exercise, exercise } from "../exercise.ts";
import { BOARD_LEGEND } from "../legends.ts";
import { mustCall } from "../rules.ts";
import { countMoves, testQueue } from "./answers.ts";
import { countMovesCases, queueTestsCases } from "./cases.ts";

const source = "course/testing/answers.ts";

export const queueTests: Exercise = exercise({
  name: "queue-tests",
  question: "extra",
  filmedCase: 1,
  title: ["Your turn to test", "À vous de tester"],
  statement: [
    "Write `testQueue`, which throws if a queue is wrong. `newQueue()` makes an empty queue of numbers, with `isEmpty()`, `add(value)`, `peek()` and `remove()`, which returns the head. On an empty queue, `remove` throws. Your tests must accept a right queue, and catch each of ten wrong ones.\n\nUse Deno's `@std/assert`: `assertEquals(got, expected)` throws if the two differ, and `assertThrows(() => …)` throws if the function does not.",
    "Écrivez `testQueue`, qui lève une erreur si une file est fausse. `newQueue()` crée une file de nombres vide, munie de `isEmpty()`, `add(valeur)`, `peek()` et `remove()`, qui renvoie la tête. Sur une file vide, `remove` lève une erreur. Vos tests doivent accepter une file juste, et prendre en défaut chacune de dix files fausses.\n\nUtilisez `@std/assert`, de Deno : `assertEquals(obtenu, attendu)` lève une erreur si les deux diffèrent, et `assertThrows(() => …)` si la fonction n’en lève pas.",
  ],
  hints: [
    [
      "Which mistakes did you make in your own queue? Write the test that would have told you.",
      "Quelles erreurs avez-vous faites dans votre propre file ? Écrivez le test qui vous les aurait signalées.",
    ],
    [
      "Mistakes live at the edges: no value, one value, two equal values, a queue used again once it is empty.",
      "Les erreurs se logent aux limites : aucune valeur, une seule, deux égales, une file réutilisée après avoir été vidée.",
    ],
    [
      "Add a few values. Before each removal, assert `isEmpty` and `peek`; assert what `remove` returns, and `isEmpty` at the end. Do it all twice on one queue.",
      "Ajoutez quelques valeurs. Avant chaque retrait, vérifiez `isEmpty` et `peek` ; vérifiez ce que renvoie `remove`, puis `isEmpty` à la fin. Faites le tout deux fois sur la même file.",
    ],
  ],
  source,
  reference: { testQueue },
  rules: [mustCall(/assert/i, "@std/assert")],
  cases: queueTestsCases,
});

export const countCalls: Exercise = exercise({
  name: "count-calls",
  question: "extra",
  filmedCase: 2,
  legend: BOARD_LEGEND,
  title: ["A spy in the search", "Un espion dans la recherche"],
  statement: [
    'Write `countMoves`: run `search(start, tools)` once, and return how many times it called `tools.nextPosition`. You cannot change the search, so plant a spy, from Deno\'s `@std/testing/mock`.\n\n`const watcher = spy(object, "name")` replaces that method by one that does the same, and notes each call in the array `watcher.calls`. `watcher.restore()` puts the method back.',
    'Écrivez `countMoves` : lancez une fois `search(start, tools)`, et renvoyez le nombre de ses appels à `tools.nextPosition`. Vous ne pouvez pas modifier la recherche : placez donc un espion, tiré de `@std/testing/mock`, de Deno.\n\n`const espion = spy(objet, "nom")` remplace cette méthode par une autre qui fait de même, et note chaque appel dans le tableau `espion.calls`. `espion.restore()` remet la méthode en place.',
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
      "Spy on `tools`; run the search; restore the method; return the length of `calls`.",
      "Espionnez `tools` ; lancez la recherche ; rétablissez la méthode ; renvoyez la longueur de `calls`.",
    ],
  ],
  source,
  reference: { countMoves },
  rules: [mustCall(/\bspy$/, "spy")],
  cases: countMovesCases,
});
