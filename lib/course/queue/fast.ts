import { chain } from "../../draw/queue.ts";
import { add, addFast, createCell, removeFast } from "../../queue/links.ts";
import type { Node } from "../../typescript/tree.ts";
import { type Case, type Exercise, exercise, inPart, Mistake } from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import { runningLine } from "../trade.ts";
import { type AnyQueue, linkedQueue, queueBehaviour } from "./shared/links.ts";
import { reversedFrom, STACK } from "./shared/mistakes.ts";
import { adding, drawnSamples, onQueues, removing, SMALL } from "./shared/samples.ts";
import { watchLink } from "./shared/watched.ts";

const reference = { addFast, removeFast };
type Functions = typeof reference;

const ADDING = adding("addFast", "head");
const REMOVING = removing("removeFast", "head");

/** A walk along a queue of this many cells follows far more than `FEW_LINKS` links. */
const LONG_QUEUE = 100;
/** How many links an operation with no loop may read, with room for a clumsy one. */
const FEW_LINKS = 20;

/** A case that counts how many links an operation follows in a long queue. */
function withoutWalking(
  name: string,
  use: (answer: Functions, queue: AnyQueue) => void,
): Case<Functions> {
  return {
    given: `${name}, ${LONG_QUEUE} × [a]`,
    run(answer, meter): void {
      const queue = linkedQueue(new Array(LONG_QUEUE).fill("a"), "head");
      let followed = 0;
      let walk: Node | undefined;
      const countRead = (): void => {
        followed++;
        if (followed > FEW_LINKS) walk ??= runningLine(meter);
      };
      for (const cell of chain(queue.head, LONG_QUEUE)) watchLink([cell, "next"], meter, countRead);
      use(answer, queue);
      if (walk === undefined) return;
      throw new Mistake("walks-the-queue", [
        "The result is right, but your code walks along the queue. `head` and `tail` lead straight to the two ends: no loop is needed.",
        "Le résultat est juste, mais votre code parcourt la file. `head` et `tail` mènent droit aux deux bouts : aucune boucle n’est utile.",
      ]).at(walk);
    },
  };
}

export const queueFast: Exercise = exercise({
  name: "queue-fast",
  question: "extra",
  title: ["Turn the links round", "Retourner les liens"],
  statement: [
    "The `remove` of the last exercise walks along the whole queue, which is slow. In this one the links run the other way, from `head` to `tail`: the `next` of a cell is the one that arrived just after it. Write these two functions without any loop.\n\n- `addFast` makes `cell` the new `tail`.\n- `removeFast` takes the `head` out. It is never given an empty queue.",
    "Le `remove` de l’exercice précédent parcourt toute la file, ce qui est lent. Ici, les liens vont dans l’autre sens, de `head` vers `tail` : le `next` d’une cellule est celle qui est arrivée juste après elle. Écrivez ces deux fonctions sans aucune boucle.\n\n- `addFast` fait de `cell` le nouveau `tail`.\n- `removeFast` retire la tête (`head`). Elle ne reçoit jamais une file vide.",
  ],
  hints: [
    [
      "The head now links to the cell that will replace it.",
      "La tête mène désormais à la cellule qui la remplacera.",
    ],
    [
      "To add, it is the `next` of the old `tail` that changes. Two cases need care: adding to an empty queue, and removing the only cell.",
      "Pour ajouter, c’est le `next` de l’ancien `tail` qui change. Deux cas demandent de l’attention : ajouter à une file vide, et retirer l’unique cellule.",
    ],
    [
      "In `addFast`, if the queue is empty, make `head` point at `cell`; otherwise make the `next` of `tail` point at it. Then move `tail` to `cell`. In `removeFast`, move `head` to its `next`. If `head` is now `null`, set `tail` to `null` too.",
      "Dans `addFast`, si la file est vide, faites pointer `head` sur `cell` ; sinon, faites pointer sur elle le `next` de `tail`. Placez ensuite `tail` sur `cell`. Dans `removeFast`, avancez `head` à son `next`. Si `head` vaut alors `null`, mettez aussi `tail` à `null`.",
    ],
  ],
  source: "queue/links.ts",
  reference,
  legend: QUEUE_LEGEND,
  filmedCase: 4,
  cases: () => [
    ...inPart<Functions>("addFast", [
      ...onQueues(SMALL, ADDING),
      withoutWalking("addFast", (answer, queue) => answer.addFast(queue, createCell("z"))),
    ]),
    ...inPart<Functions>("removeFast", [
      ...onQueues(SMALL, REMOVING),
      withoutWalking("removeFast", (answer, queue) => answer.removeFast(queue)),
    ]),
  ],
  drawn: (random) => [
    ...inPart("addFast", onQueues(drawnSamples(random), ADDING)),
    ...inPart("removeFast", onQueues(drawnSamples(random), REMOVING)),
  ],
  behaviour: queueBehaviour,
  mistakes: [{
    ...reversedFrom("head"),
    programs: [{ addFast: add }],
  }, {
    ...STACK,
    programs: [{
      addFast(queue, cell): void {
        cell.next = queue.head;
        queue.head = cell;
        queue.tail ??= cell;
      },
    }],
  }],
});
