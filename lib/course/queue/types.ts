import { queueText } from "../../draw/queue.ts";
import { createCell, queueOfTwo } from "../../queue/links.ts";
import { expectReturn, shown } from "../evidence.ts";
import { type Case, type DeclaredField, type Exercise, exercise, T } from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import { type AnyQueue, expectLinks } from "./shared/links.ts";
import { reversedFrom, STACK } from "./shared/mistakes.ts";

const POINTER: DeclaredField = {
  purpose: ["a cell or null", "une cellule ou null"],
  allows: [{ state: T, next: { state: T, next: null } }, null],
  refuses: [T, 3, "a", [], { state: "a", next: null }],
};

const DRAWN_COUNT = 8;
const DRAWN_BOUND = 1000;

function pairCase([first, second]: unknown[]): Case<{ queueOfTwo: typeof queueOfTwo }> {
  return {
    given: `queueOfTwo(${shown(first)}, ${shown(second)})`,
    run(answer): void {
      const queue = answer.queueOfTwo(first, second);
      expectReturn(queue);
      expectLinks(Object(queue), { values: [first, second], start: "tail" });
    },
  };
}

export const queueTypes: Exercise = exercise({
  name: "queue-types",
  question: "queue.1",
  title: ["Cells and queues", "Cellules et files"],
  statement: [
    [
      "A queue is a waiting line. Each of its values sits in a cell. Go one step at a time.",
      'Step 1: the values. A cell is an object such as `{ state: "a", next: null }`. `state` is its value, and `next` is the cell that arrived just before it, or `null` if there is none. A queue is an object with two fields: `head`, its oldest cell, and `tail`, its newest. Write `queueOfTwo`, which returns the queue where `first` arrived before `second`. Check it before you go on.',
      "Step 2: a type for any value. `type Box<T> = { item: T }` describes an object with one field. `T` stands for a type that is chosen later: a `Box<number>` holds a number. Replace the `Todo<T>` of `QueueCell` in the same way, with only `state` for now.",
      "Step 3: a value that may be missing. The type `Box<T> | null` means a box or `null`. Declare `GuardedQueue`, the type of a queue. Its `head` and `tail` are cells, or `null` when it is empty.",
      "Step 4: a type that names itself. Add `next` to `QueueCell`. It too is a cell or `null`: a type may use its own name.",
    ].join("\n\n"),
    [
      "Dans une file, comme à un guichet, le premier arrivé sort le premier. Chaque valeur de la file occupe une cellule. Avancez étape par étape.",
      'Étape 1 : les valeurs. Une cellule est un objet comme `{ state: "a", next: null }`. `state` est sa valeur, et `next` est la cellule arrivée juste avant elle, ou `null` s’il n’y en a pas. Une file est un objet à deux champs : `head`, sa plus ancienne cellule, et `tail`, la plus récente. Écrivez `queueOfTwo`, qui renvoie la file où `first` est arrivé avant `second`. Vérifiez-la avant de continuer.',
      "Étape 2 : un type pour toute valeur. `type Box<T> = { item: T }` décrit un objet à un champ. `T` représente un type choisi plus tard : une `Box<number>` contient un nombre. Remplacez de la même façon le `Todo<T>` de `QueueCell`, avec seulement `state` pour l’instant.",
      "Étape 3 : une valeur qui peut manquer. Le type `Box<T> | null` veut dire une boîte ou `null`. Déclarez `GuardedQueue`, le type d’une file. Ses champs `head` et `tail` sont des cellules, ou `null` quand elle est vide.",
      "Étape 4 : un type qui se nomme lui-même. Ajoutez `next` à `QueueCell`. C’est aussi une cellule ou `null` : un type peut utiliser son propre nom.",
    ].join("\n\n"),
  ],
  hints: [
    [
      "Draw the two cells. Which of them links to the other?",
      "Dessinez les deux cellules. Laquelle mène à l’autre ?",
    ],
    [
      "Make first the cell that links to nothing. In the types, a field that is a cell or `null` is a `QueueCell<T> | null`.",
      "Créez d’abord la cellule qui ne mène à rien. Dans les types, un champ qui est une cellule ou `null` est un `QueueCell<T> | null`.",
    ],
    [
      "Keep the cell of `first` in a variable. Make the cell of `second`, whose `next` is that variable. Return an object whose `head` is the first cell and whose `tail` is the second. In the types, `next`, `head` and `tail` all have the same type.",
      "Rangez la cellule de `first` dans une variable. Créez celle de `second`, dont `next` est cette variable. Renvoyez un objet dont `head` est la première cellule et `tail` la seconde. Dans les types, `next`, `head` et `tail` ont tous le même type.",
    ],
  ],
  source: "queue/links.ts",
  reference: { queueOfTwo },
  types: {
    QueueCell: {
      state: {
        purpose: ["a value of the type `T`", "une valeur du type `T`"],
        allows: [T],
        refuses: [3, "a"],
      },
      next: POINTER,
    },
    GuardedQueue: { head: POINTER, tail: POINTER },
  },
  order: ["queueOfTwo", "QueueCell", "GuardedQueue"],
  legend: QUEUE_LEGEND,
  filmedCase: 1,
  cases: () => [["a", "b"], ["y", "x"], [7, 0], ["a", "a"]].map(pairCase),
  drawn(random) {
    const pair = (): number[] => [random.int(DRAWN_BOUND), random.int(DRAWN_BOUND)];
    return Array.from({ length: DRAWN_COUNT }, pair).map(pairCase);
  },
  behaviour: (queue) => queueText(Object(queue) as AnyQueue),
  mistakes: [{
    ...STACK,
    programs: [{ queueOfTwo: (first, second) => queueOfTwo(second, first) }],
  }, {
    ...reversedFrom("tail"),
    programs: [{
      queueOfTwo(first, second) {
        const tail = createCell(second);
        return { head: { state: first, next: tail }, tail };
      },
    }],
  }],
});
