import { add, addFast } from "../../queue/links.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import { queueBehaviour } from "./shared/links.ts";
import { reversedFrom, STACK } from "./shared/mistakes.ts";
import { adding, drawnSamples, onQueues, SMALL } from "./shared/samples.ts";

const ADDING = adding("add", "tail");

export const queueAdd: Exercise = exercise({
  name: "queue-add",
  question: "queue.2",
  title: ["Joining the queue", "Entrer dans la file"],
  statement: [
    "Write `add`, which puts `cell` at the back of the queue: it becomes the new `tail`. The links run from `tail` to `head`, so the `next` of `cell` is the cell that was the `tail` before. If the queue was empty, `cell` becomes its `head` too.",
    "Écrivez `add` (ajouter), qui place `cell` à l’arrière de la file : elle devient le nouveau `tail`. Les liens vont de `tail` vers `head` : le `next` de `cell` désigne donc l’ancien `tail`. Si la file était vide, `cell` devient aussi son `head`.",
  ],
  hints: [
    [
      "Draw the queue before and after. Which arrows change?",
      "Dessinez la file avant et après. Quelles flèches changent ?",
    ],
    [
      "The order of your lines matters: once you have changed `queue.tail`, it no longer leads to the old tail.",
      "L’ordre des lignes compte : une fois `queue.tail` modifié, il ne mène plus à l’ancienne dernière cellule.",
    ],
    [
      "If the queue is empty, make `head` point at `cell`. Then, empty or not, set the `next` of `cell` to `tail`. Last, make `tail` point at `cell`.",
      "Si la file est vide, faites pointer `head` sur `cell`. Ensuite, qu’elle soit vide ou non, donnez au `next` de `cell` la valeur de `tail`. Enfin, faites pointer `tail` sur `cell`.",
    ],
  ],
  source: "queue/links.ts",
  reference: { add },
  legend: QUEUE_LEGEND,
  filmedCase: 4,
  cases: () => onQueues(SMALL, ADDING),
  drawn: (random) => onQueues(drawnSamples(random), ADDING),
  behaviour: queueBehaviour,
  mistakes: [{
    ...reversedFrom("tail"),
    programs: [{ add: addFast }],
  }, {
    ...STACK,
    programs: [{
      add(queue, cell): void {
        if (queue.head) queue.head.next = cell;
        queue.head = cell;
        queue.tail ??= cell;
      },
    }, {
      add(queue, cell): void {
        cell.next = queue.head;
        queue.head = cell;
        queue.tail ??= cell;
      },
    }],
  }, {
    diagnosis: "queue-unchanged",
    explanation: [
      "When the queue already has cells, `tail` stays where it was, so nothing leads to the new cell. `tail` must move in every case.",
      "Quand la file a déjà des cellules, `tail` reste où il était : rien ne mène donc à la nouvelle. `tail` doit se déplacer dans tous les cas.",
    ],
    programs: [{
      add(queue, cell): void {
        if (queue.head === null) add(queue, cell);
      },
    }],
  }],
});
