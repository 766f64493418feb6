import { createCell, initQueue, isEmpty } from "../../queue/links.ts";
import { contrast, expectReturn, expectValue, shown } from "../evidence.ts";
import { type Case, type Exercise, exercise, inPart, Mistake } from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import { expectLinks, expectUntouched, queueBehaviour } from "./shared/links.ts";
import { FALSY_STATE } from "./shared/mistakes.ts";
import { drawnSamples, onQueues, type Operation, type Sample, SMALL } from "./shared/samples.ts";

const reference = { initQueue, createCell, isEmpty };
type Functions = typeof reference;

const EMPTYING: Operation<Functions> = {
  call: "initQueue(queue)",
  start: "tail",
  run(answer, queue): void {
    answer.initQueue(queue);
    expectLinks(queue, { values: [], start: "tail" });
  },
};

const ASKING: Operation<Functions> = {
  call: "isEmpty(queue)",
  start: "tail",
  run(answer, queue, values): void {
    const got = answer.isEmpty(queue);
    expectUntouched(queue, { values, start: "tail" });
    expectValue(got, values.length === 0);
  },
};

function cellCase(state: unknown): Case<Functions> {
  return {
    given: `createCell(${shown(state)})`,
    run(answer, meter): void {
      const cell = answer.createCell(state);
      expectReturn(cell);
      if (cell?.state !== state || cell.next !== null) {
        throw new Mistake("wrong-cell", [
          "A new cell has two fields: `state`, the value given, and `next`, which is null.",
          "Une cellule neuve a deux champs : `state`, la valeur reçue, et `next`, qui vaut null.",
        ], contrast(shown(createCell(state)), shown(cell))).shownAt(meter.firstExit);
      }
      if (cell !== answer.createCell(state)) return;
      throw new Mistake("shared-cell", [
        "Two calls return the same cell. Each must make a new one.",
        "Deux appels renvoient la même cellule. Chacun doit en créer une neuve.",
      ]);
    },
  };
}

function casesOn(samples: readonly Sample[], states: Sample): Case<Functions>[] {
  return [
    ...inPart("initQueue", onQueues(samples, EMPTYING)),
    ...inPart("createCell", states.map(cellCase)),
    ...inPart("isEmpty", onQueues(samples, ASKING)),
  ];
}

export const queueCreate: Exercise = exercise({
  name: "queue-create",
  question: "queue.2",
  title: ["An empty queue, a new cell", "Une file vide, une cellule neuve"],
  statement: [
    "Write three small functions. A queue is an object `{ head, tail }`, and a cell is an object `{ state, next }`. In an empty queue, `head` and `tail` are both `null`.\n\n- `initQueue` makes the queue that it is given empty.\n- `createCell` returns a new cell that holds `state`, and whose `next` is `null`.\n- `isEmpty` returns `true` if the queue has no cell, and `false` otherwise.",
    "Écrivez trois petites fonctions. Une file est un objet `{ head, tail }`, et une cellule un objet `{ state, next }`. Dans une file vide, `head` et `tail` valent tous deux `null`.\n\n- `initQueue` (initfile) vide la file qu’on lui passe.\n- `createCell` (creercellule) renvoie une cellule neuve qui contient `state`, et dont `next` vaut `null`.\n- `isEmpty` (estvide) renvoie `true` si la file n’a aucune cellule, et `false` sinon.",
  ],
  hints: [
    [
      "Draw an empty queue, then a queue of one cell. What do `head` and `tail` hold in each?",
      "Dessinez une file vide, puis une file d’une cellule. Que valent `head` et `tail` dans chacune ?",
    ],
    [
      "`queue = …` changes only your own variable. `queue.head = …` changes the queue that you were given, like `queue->head = …` in C.",
      "`queue = …` ne change que votre variable. `queue.head = …` change la file reçue, comme `queue->head = …` en C.",
    ],
    [
      "In `initQueue`, set each of the queue's two fields to `null`. In `createCell`, return an object written between braces, with its two fields. In `isEmpty`, return whether `head` is `null`, with `===`.",
      "Dans `initQueue`, mettez à `null` chacun des deux champs de la file. Dans `createCell`, renvoyez un objet écrit entre accolades, avec ses deux champs. Dans `isEmpty`, renvoyez la comparaison de `head` à `null`, avec `===`.",
    ],
  ],
  source: "queue/links.ts",
  reference,
  legend: QUEUE_LEGEND,
  filmedCase: 3,
  cases: () => casesOn(SMALL, ["a", 0, 42]),
  drawn(random) {
    const samples = drawnSamples(random);
    return casesOn(samples, samples.flatMap((values) => values.slice(0, 1)));
  },
  behaviour: queueBehaviour,
  mistakes: [{
    diagnosis: "one-cell-as-empty",
    explanation: [
      "A queue of one cell is taken for an empty one. Its `head` and `tail` are equal too, and its `next` is null, but it does have a cell.",
      "Une file d’une cellule est prise pour une file vide. `head` et `tail` y sont égaux aussi, et son `next` vaut null, mais elle a bien une cellule.",
    ],
    programs: [{ isEmpty: ({ head, tail }) => head === tail }],
  }, {
    ...FALSY_STATE,
    programs: [
      { isEmpty: ({ head }) => !head?.state },
      { isEmpty: ({ tail }) => !tail?.state },
      { isEmpty: ({ head }) => (head?.state ?? null) === null },
    ],
  }],
});
