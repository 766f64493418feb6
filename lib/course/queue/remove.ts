import { initQueue, peek, type QueueCell, remove, removeFast } from "../../queue/links.ts";
import { expectValue } from "../evidence.ts";
import { type Case, type Exercise, exercise, inPart } from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import { type AnyQueue, expectUntouched, queueBehaviour } from "./shared/links.ts";
import { FALSY_STATE, STACK } from "./shared/mistakes.ts";
import * as samples from "./shared/samples.ts";

const reference = { peek, remove };
type Functions = typeof reference;

const PEEKING: samples.Operation<Functions> = {
  call: "peek(queue)",
  start: "tail",
  needsCell: true,
  run(answer, queue, values): void {
    const got = answer.peek(queue);
    expectUntouched(queue, { values, start: "tail" });
    expectValue(got, values[0]);
  },
};

function casesOn(queues: readonly samples.Sample[]): Case<Functions>[] {
  return [
    ...inPart("peek", samples.onQueues(queues, PEEKING)),
    ...inPart("remove", samples.onQueues(queues, samples.removing("remove", "tail"))),
  ];
}

/** A `peek` that returns what `pick` does, whatever its type. */
function peeking(pick: (queue: AnyQueue) => unknown): Partial<Functions> {
  return { peek: pick as typeof peek };
}

/** A `remove` that is right on a lone cell, and does `change` to any longer queue. */
function onLonger(change: (queue: AnyQueue) => void): Partial<Functions> {
  return { remove: (queue) => queue.head === queue.tail ? initQueue(queue) : change(queue) };
}

type Sameness = (a: QueueCell<unknown>, b: QueueCell<unknown>) => boolean;
const sameCell: Sameness = (a, b) => a === b;
const sameState: Sameness = (a, b) => a.state === b.state;

/** A `remove` that tells a lone cell by `isAlone`, and ends its walk by `isHead`. */
function comparing(isAlone: Sameness, isHead: Sameness): Partial<Functions> {
  return {
    remove(queue): void {
      let cell = queue.tail!;
      if (isAlone(cell, queue.head!)) return initQueue(queue);
      while (!isHead(cell.next!, queue.head!)) cell = cell.next!;
      cell.next = null;
      queue.head = cell;
    },
  };
}

function dropTail(queue: AnyQueue): void {
  queue.tail = queue.tail!.next;
}

function advanceHead(queue: AnyQueue): void {
  queue.head = queue.head!.next;
}

export const queueRemove: Exercise = exercise({
  name: "queue-remove",
  question: "queue.2",
  title: ["Leaving the queue", "Sortir de la file"],
  statement: [
    "The links still run from `tail` to `head`. These two functions are never given an empty queue.\n\n- `peek` returns the `state` of the head, and changes nothing.\n- `remove` takes the head out of the queue. The cell that linked to it becomes the head, and its `next` becomes `null`. If the head was alone, the queue becomes empty.",
    "Ici encore, les liens vont de `tail` vers `head`. Ces deux fonctions ne reçoivent jamais une file vide.\n\n- `peek` (examiner) renvoie le champ `state` de la tête (`head`), sans rien changer.\n- `remove` (supprimer) retire la tête. La cellule qui menait à elle devient la tête, et son `next` passe à `null`. Si la tête était seule, la file devient vide.",
  ],
  hints: [
    [
      "No link leaves the head. How can you reach the cell that links to it?",
      "Aucun lien ne part de la tête. Comment atteindre la cellule qui mène à elle ?",
    ],
    [
      "Start at `tail`, and follow the links until you are on the cell whose `next` is the head. A queue of one cell has no such cell: deal with it first. (If TypeScript objects that `queue.head` may be `null`, write `queue.head!` to tell it that it is not.)",
      "Partez de `tail`, et suivez les liens jusqu’à la cellule dont `next` est la tête. Une file d’une seule cellule n’en a pas : traitez ce cas d’abord. (Si TypeScript objecte que `queue.head` peut valoir `null`, écrivez `queue.head!` pour lui assurer que non.)",
    ],
    [
      "If `head` and `tail` are the same cell, set both to `null`, and return. Otherwise put `tail` in a variable, and move that variable along while its `next` is not `head`. Then set its `next` to `null`, and make it the `head`.",
      "Si `head` et `tail` sont la même cellule, mettez les deux à `null`, et sortez de la fonction. Sinon, rangez `tail` dans une variable, et faites-la avancer tant que son `next` n’est pas `head`. Mettez alors son `next` à `null`, et faites-en le nouveau `head`.",
    ],
  ],
  source: "queue/links.ts",
  reference,
  legend: QUEUE_LEGEND,
  filmedCase: 17,
  cases: () => casesOn(samples.SMALL),
  drawn: (random) => casesOn(samples.drawnSamples(random)),
  behaviour: queueBehaviour,
  mistakes: [{
    diagnosis: "cell-for-state",
    explanation: [
      "`peek` returns the whole cell. Return the value that it holds, its `state`.",
      "`peek` renvoie la cellule entière. Renvoyez la valeur qu’elle contient, son `state`.",
    ],
    programs: [peeking(({ head }) => head)],
  }, {
    ...STACK,
    programs: [peeking(({ tail }) => tail!.state), onLonger(dropTail), { remove: dropTail }],
  }, {
    diagnosis: "links-reversed",
    explanation: [
      "`head` becomes null, though cells remain. The new head cannot be found from the old one, whose `next` is always null: the links run from `tail` to `head`, so start from `tail`.",
      "`head` devient null alors qu’il reste des cellules. On ne trouve pas la nouvelle tête depuis l’ancienne, dont le `next` vaut toujours null : les liens vont de `tail` vers `head`, partez donc de `tail`.",
    ],
    programs: [{ remove: removeFast }, onLonger(advanceHead), { remove: advanceHead }],
  }, {
    ...FALSY_STATE,
    programs: [peeking(({ head }) => head!.state || null)],
  }, {
    diagnosis: "compares-states",
    explanation: [
      "This is right as long as all the values differ, but two cells may hold the same one. Compare the cells themselves, and not their `state`.",
      "C’est juste tant que les valeurs diffèrent, mais deux cellules peuvent contenir la même. Comparez les cellules elles-mêmes, et non leur `state`.",
    ],
    programs: [
      comparing(sameState, sameCell),
      comparing(sameCell, sameState),
      comparing(sameState, sameState),
    ],
  }, {
    diagnosis: "queue-unchanged",
    explanation: [
      "A queue of several cells is left as it was. The new head is the cell that links to the old one: a walk along the links must stop there, one cell before their end.",
      "Une file de plusieurs cellules reste telle quelle. La nouvelle tête est la cellule qui mène à l’ancienne : le parcours des liens doit s’arrêter là, une cellule avant leur fin.",
    ],
    programs: [onLonger(() => {})],
  }],
});
