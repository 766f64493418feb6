import * as links from "../../queue/links.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import * as cases from "./cases.ts";

const source = "queue/links.ts";

export const queueTypes: Exercise = exercise({
  name: "queue-types",
  question: "queue.1",
  filmedCase: 1,
  legend: QUEUE_LEGEND,
  title: ["Cells and queues", "Cellules et files"],
  statement: [
    "A cell has two fields: `state`, a value of any type `T`, and `next`, another cell or `null`. A guarded queue has two as well: `head`, its oldest cell, and `tail`, its newest; both are `null` when it is empty. The links run from the tail to the head.\n\nDeclare the two types. Then use them: `queueOfTwo` returns the queue in which `first` arrived before `second`.\n\nA C struct is written `type Box<T> = { item: T | null }`, and its value `{ item: 3 }`; `T` stands for whatever type its user picks.",
    "Une cellule a deux champs : `state`, une valeur d’un type `T` quelconque, et `next`, une autre cellule ou `null`. Une file gardée en a deux aussi : `head`, sa plus ancienne cellule, et `tail`, la plus récente ; tous deux valent `null` quand elle est vide. Les liens vont de `tail` vers `head`.\n\nDéclarez les deux types, puis servez-vous-en : `queueOfTwo` renvoie la file où `first` est arrivé avant `second`.\n\nUne struct du C s’écrit `type Box<T> = { item: T | null }`, et sa valeur `{ item: 3 }` ; `T` représente le type que choisira son utilisateur.",
  ],
  hints: [
    [
      "Draw the two cells. Which of them links to the other?",
      "Dessinez les deux cellules. Laquelle mène à l’autre ?",
    ],
    [
      "A pointer that may be null has the type `QueueCell<T> | null`. Make first the cell that links to nothing.",
      "Un pointeur qui peut être nul a le type `QueueCell<T> | null`. Créez d’abord la cellule qui ne mène à rien.",
    ],
    [
      "Keep the cell of `first` in a variable. Make the cell of `second`, whose `next` is that variable. Return both as `head` and `tail`.",
      "Rangez la cellule de `first` dans une variable. Créez celle de `second`, dont `next` est cette variable. Renvoyez-les comme `head` et `tail`.",
    ],
  ],
  source,
  types: cases.QUEUE_TYPES,
  reference: { queueOfTwo: links.queueOfTwo },
  cases: cases.queueOfTwoCases,
});

export const queueCreate: Exercise = exercise({
  name: "queue-create",
  question: "queue.2",
  filmedCase: 3,
  legend: QUEUE_LEGEND,
  title: ["An empty queue, a new cell", "Une file vide, une cellule neuve"],
  statement: [
    "Write the three small operations. A queue is `{ head, tail }` and a cell is `{ state, next }`.\n\n- `initQueue` makes the queue that it is given empty.\n- `createCell` returns a new cell that holds `state` and links to `null`.\n- `isEmpty` returns whether the queue has no cell.",
    "Écrivez les trois petites opérations. Une file s’écrit `{ head, tail }` et une cellule `{ state, next }`.\n\n- `initQueue` (initfile) vide la file qu’on lui passe.\n- `createCell` (creercellule) renvoie une cellule neuve qui contient `state` et mène à `null`.\n- `isEmpty` (estvide) dit si la file n’a aucune cellule.",
  ],
  hints: [
    [
      "What do `head` and `tail` hold in an empty queue?",
      "Que valent `head` et `tail` dans une file vide ?",
    ],
    [
      "`queue = …` changes only your variable. `queue.head = …` changes the caller's queue, like `file->head` in C.",
      "`queue = …` ne change que votre variable. `queue.head = …` change la file de l’appelant, comme `file->head` en C.",
    ],
    [
      "Two assignments of `null`; one object literal; one comparison with `===`.",
      "Deux affectations de `null` ; un objet littéral ; une comparaison avec `===`.",
    ],
  ],
  source,
  reference: { initQueue: links.initQueue, createCell: links.createCell, isEmpty: links.isEmpty },
  cases: cases.queueCreateCases,
});

export const queueAdd: Exercise = exercise({
  name: "queue-add",
  question: "queue.2",
  filmedCase: 4,
  legend: QUEUE_LEGEND,
  title: ["Joining the queue", "Entrer dans la file"],
  statement: [
    "Write `add`, which makes `cell` the new `tail` of the queue. The links run from the tail to the head, so its `next` is the cell that was the tail before. In an empty queue, it becomes the `head` too.",
    "Écrivez `add` (ajouter), qui fait de `cell` la nouvelle queue (`tail`) de la file. Les liens vont de la queue vers la tête : son champ `next` désigne donc l’ancienne queue. Dans une file vide, elle devient aussi la tête (`head`).",
  ],
  hints: [
    [
      "Draw the queue before and after. Which arrows change?",
      "Dessinez la file avant et après. Quelles flèches changent ?",
    ],
    [
      "Order matters: once `queue.tail` is overwritten, the old tail is lost.",
      "L’ordre compte : une fois `queue.tail` écrasé, l’ancienne queue est perdue.",
    ],
    [
      "If the queue is empty, set `head`. In every case, link `cell` to the old tail, then move `tail`.",
      "Si la file est vide, affectez `head`. Dans tous les cas, liez `cell` à l’ancienne queue, puis déplacez `tail`.",
    ],
  ],
  source,
  reference: { add: links.add },
  cases: cases.queueAddCases,
});

export const queueRemove: Exercise = exercise({
  name: "queue-remove",
  question: "queue.2",
  filmedCase: 19,
  legend: QUEUE_LEGEND,
  title: ["Leaving the queue", "Sortir de la file"],
  statement: [
    "The links still run from `tail` to `head`, and the queue is never empty here.\n\n- `peek` returns the `state` of the head, and changes nothing.\n- `remove` drops the head. The cell that linked to it becomes the head, and links to `null`. If the head was alone, the queue becomes empty.",
    "Les liens vont toujours de `tail` vers `head`, et la file n’est jamais vide ici.\n\n- `peek` (examiner) renvoie le champ `state` de la tête, sans rien changer.\n- `remove` (supprimer) retire la tête. La cellule qui menait à elle devient la tête, et mène à `null`. Si la tête était seule, la file devient vide.",
  ],
  hints: [
    [
      "No link leaves the head. How can you reach the cell that comes just before it?",
      "Aucun lien ne part de la tête. Comment atteindre la cellule qui la précède ?",
    ],
    [
      "Walk from the tail until `next` is the head. A queue of one cell has no such cell: treat it apart. (`queue.head!` tells TypeScript that it is not null.)",
      "Partez de la queue jusqu’à ce que `next` soit la tête. Une file d’une seule cellule est un cas à part. (`queue.head!` assure à TypeScript que ce n’est pas null.)",
    ],
    [
      "If `head === tail`, set both to `null`. Otherwise walk, cut the last link, and move `head`.",
      "Si `head === tail`, mettez les deux à `null`. Sinon parcourez, coupez le dernier lien et déplacez `head`.",
    ],
  ],
  source,
  reference: { peek: links.peek, remove: links.remove },
  cases: cases.queueRemoveCases,
});

export const queueFast: Exercise = exercise({
  name: "queue-fast",
  question: "extra",
  filmedCase: 4,
  legend: QUEUE_LEGEND,
  title: ["Turn the links round", "Retourner les liens"],
  statement: [
    "The sheet's `remove` walks the whole queue. Turn the links round, so that they run from `head` to `tail`, and write `addFast` and `removeFast` without any loop. The queue is never empty when `removeFast` is called.",
    "Le `remove` du sujet parcourt toute la file. Retournez les liens, pour qu’ils aillent de `head` vers `tail`, et écrivez `addFast` et `removeFast` sans aucune boucle. La file n’est jamais vide quand on appelle `removeFast`.",
  ],
  hints: [
    [
      "The head now links to the cell that will replace it.",
      "La tête mène désormais à la cellule qui la remplacera.",
    ],
    [
      "To add, it is the old tail whose `next` changes. Mind the first cell in and the last cell out.",
      "Pour ajouter, c’est le `next` de l’ancienne queue qui change. Attention à la première cellule qui entre et à la dernière qui sort.",
    ],
    [
      "Add: link the old tail (or `head`, if empty) to `cell`, then move `tail`. Remove: advance `head`; if it is now `null`, so is `tail`.",
      "Ajout : liez l’ancienne queue (ou `head`, si la file est vide) à `cell`, puis déplacez `tail`. Retrait : avancez `head` ; s’il vaut `null`, `tail` aussi.",
    ],
  ],
  source,
  reference: { addFast: links.addFast, removeFast: links.removeFast },
  cases: cases.queueFastCases,
});
