/**
 * The cases of the queue's exercises.
 *
 * @module
 */
import { chain, queueText } from "../../draw/queue.ts";
import * as links from "../../queue/links.ts";
import { contrast, expectReturn, expectValue, gotOnly, shown } from "../evidence.ts";
import { type Case, type Exercise, Mistake, T } from "../exercise.ts";
import { type AnyQueue, expectLinks, linked, type Start } from "./links.ts";
import { onQueues, type Sample, unseenSamples, USUAL } from "./samples.ts";

type Answer<Name extends keyof typeof links> = Pick<typeof links, Name>;

function addCases<Name extends "add" | "addFast">(
  name: Name,
  start: Start,
  samples: readonly Sample[],
): Case<Answer<Name>>[] {
  const call = `${name}(queue, { state: "z", next: null })`;
  return onQueues(samples, { call, start }, (answer, queue, before) => {
    const cell = links.createCell("z");
    answer[name](queue, cell);
    expectLinks(queue, { values: [...before, "z"], start, before, asStack: ["z", ...before] });
    if (queue.tail === cell) return;
    throw new Mistake("copied-cell", [
      "The tail is a copy of `cell`. It must be the very cell that you were given.",
      "tail désigne une copie de `cell`. Il doit désigner la cellule même que vous avez reçue.",
    ]);
  });
}

function removeCases<Name extends "remove" | "removeFast">(
  name: Name,
  start: Start,
  samples: readonly Sample[],
): Case<Answer<Name>>[] {
  const call = `${name}(queue)`;
  return onQueues(samples, { call, start, minLength: 1 }, (answer, queue, before) => {
    answer[name](queue);
    expectLinks(queue, { values: before.slice(1), start, before, asStack: before.slice(0, -1) });
  });
}

/** Throws if a call that should only look at a queue has changed it. */
function expectUntouched(queue: AnyQueue, values: readonly unknown[]): void {
  const before = queueText(linked(values, "tail"));
  if (queueText(queue) === before) return;
  throw new Mistake("input-changed", [
    "This function should only look at the queue, but it has changed it.",
    "Cette fonction devrait seulement consulter la file, mais elle l’a modifiée.",
  ], contrast(before, queueText(queue)));
}

/** A cell that links to another, as a value that a declared type must allow. */
const CELL = { state: T, next: { state: T, next: null } };
const POINTER = {
  purpose: ["a cell or null", "une cellule ou null"],
  allows: [CELL, null],
  refuses: [T, 3, "a", [], { state: "a", next: null }],
} as const;

/** The two types of `queue-types`. */
export const QUEUE_TYPES: Exercise["types"] = {
  QueueCell: {
    state: {
      purpose: ["a value of the type `T`", "une valeur du type `T`"],
      allows: [T],
      refuses: [3, "a"],
    },
    next: POINTER,
  },
  GuardedQueue: { head: POINTER, tail: POINTER },
};

export function queueOfTwoCases(seed?: string): Case<Answer<"queueOfTwo">>[] {
  const drawn = unseenSamples(seed).map(({ values }) => values);
  const usual = [["a", "b"], ["y", "x"], [7, 0], ["a", "a"]];
  return [...usual, ...drawn].map(([first, second]) => ({
    given: `queueOfTwo(${shown(first)}, ${shown(second)})`,
    run({ queueOfTwo }): void {
      const queue = queueOfTwo<unknown>(first, second);
      expectReturn(queue);
      const contents = { values: [first, second], asStack: [second, first] };
      expectLinks({ head: queue?.head, tail: queue?.tail }, { ...contents, start: "tail" });
    },
  }));
}

function createCellCase(state: unknown): Case<Answer<"createCell">> {
  return {
    given: `createCell(${shown(state)})`,
    run({ createCell }): void {
      const cell = createCell(state);
      expectReturn(cell);
      if (cell?.state !== state || cell.next !== null) {
        throw new Mistake("wrong-cell", [
          "A new cell has two fields: `state`, the value given, and `next`, which is null.",
          "Une cellule neuve a deux champs : `state`, la valeur reçue, et `next`, qui vaut null.",
        ], contrast(shown(links.createCell(state)), shown(cell)));
      }
      if (cell !== createCell(state)) return;
      throw new Mistake("shared-cell", [
        "Two calls return the same cell. Each must make a new one.",
        "Deux appels renvoient la même cellule. Chacun doit en créer une neuve.",
      ]);
    },
  };
}

function isEmptyCases(samples: readonly Sample[]): Case<Answer<"isEmpty">>[] {
  const call = "isEmpty(queue)";
  return onQueues(samples, { call, start: "tail" }, ({ isEmpty }, queue, values) => {
    const got = isEmpty(queue);
    expectUntouched(queue, values);
    const isWrongOnOneCell = got === true && values.length === 1;
    if (isWrongOnOneCell && isEmpty(linked(["a", "b"], "tail")) === false) {
      throw new Mistake("one-cell-as-empty", [
        "A queue of one cell is taken for an empty one. Its head and its tail are equal too, and it has no link, but it has a cell.",
        "Une file d’une cellule est prise pour une file vide. head et tail y sont égaux aussi, et elle n’a aucun lien, mais elle a une cellule.",
      ]);
    }
    expectValue(got, values.length === 0);
  });
}

function initQueueCases(samples: readonly Sample[]): Case<Answer<"initQueue">>[] {
  const call = "initQueue(queue)";
  return onQueues(samples, { call, start: "tail" }, ({ initQueue }, queue, before) => {
    initQueue(queue);
    expectLinks(queue, { values: [], start: "tail", before });
  });
}

export function queueCreateCases(
  seed?: string,
): Case<Answer<"initQueue" | "createCell" | "isEmpty">>[] {
  const drawn = unseenSamples(seed);
  return [
    ...initQueueCases(USUAL),
    ...["a", 0, 42].map(createCellCase),
    ...isEmptyCases(USUAL),
    ...initQueueCases(drawn),
    ...drawn.map(({ values }) => createCellCase(values[0])),
    ...isEmptyCases(drawn),
  ];
}

export function queueAddCases(seed?: string): Case<Answer<"add">>[] {
  return addCases("add", "tail", [...USUAL, ...unseenSamples(seed)]);
}

function peekCases(samples: readonly Sample[]): Case<Answer<"peek">>[] {
  const call = "peek(queue)";
  return onQueues(samples, { call, start: "tail", minLength: 1 }, ({ peek }, queue, values) => {
    const { head } = queue;
    const oldest = values[0];
    const got = peek(queue);
    expectUntouched(queue, values);
    if (got === head) {
      throw new Mistake("cell-for-state", [
        "That is the head's cell. Return the value that it holds.",
        "C’est la cellule de tête. Renvoyez la valeur qu’elle contient.",
      ], contrast(shown(oldest), shown(got)));
    }
    if (got !== oldest && got === values.at(-1)) {
      throw new Mistake("stack-not-queue", [
        "That is the newest value, as in a stack. A queue serves the oldest.",
        "C’est la valeur la plus récente, comme dans une pile. Une file sert la plus ancienne.",
      ], contrast(shown(oldest), shown(got)));
    }
    expectValue(got, oldest);
  });
}

export function queueRemoveCases(seed?: string): Case<Answer<"peek" | "remove">>[] {
  const drawn = unseenSamples(seed);
  return [
    ...peekCases(USUAL),
    ...removeCases("remove", "tail", USUAL),
    ...peekCases(drawn),
    ...removeCases("remove", "tail", drawn),
  ];
}

/** A walk along a queue of this many cells follows far more than `FEW_LINKS` links. */
const LONG_QUEUE = 100;
/** How many links an operation with no loop may read, with room for a clumsy one. */
const FEW_LINKS = 10;

/** Makes every cell of a queue call `onRead` when its `next` is read. The links run from the head. */
function watchLinks(queue: AnyQueue, onRead: () => void): void {
  for (const cell of chain(queue.head, LONG_QUEUE)) {
    let next = cell.next;
    Object.defineProperty(cell, "next", {
      get(): typeof next {
        onRead();
        return next;
      },
      set(to: typeof next): void {
        next = to;
      },
    });
  }
}

/** A case that counts how many links an operation follows in a long queue. */
function constantTimeCase<Functions>(
  name: string,
  use: (answer: Functions, queue: AnyQueue) => void,
): Case<Functions> {
  return {
    given: `${name}, ${LONG_QUEUE} × [a]`,
    run(answer): void {
      const queue = linked(new Array(LONG_QUEUE).fill("a"), "head");
      let followed = 0;
      watchLinks(queue, () => {
        followed++;
      });
      use(answer, queue);
      if (followed <= FEW_LINKS) return;
      throw new Mistake("walks-the-queue", [
        "The result is right, but your code walks along the queue. Each end has its own pointer: no loop is needed.",
        "Le résultat est juste, mais votre code parcourt la file. Chaque bout a son pointeur : aucune boucle n’est utile.",
      ], gotOnly(`${followed} × next`));
    },
  };
}

export function queueFastCases(seed?: string): Case<Answer<"addFast" | "removeFast">>[] {
  type Fast = Answer<"addFast" | "removeFast">;
  const drawn = unseenSamples(seed);
  return [
    ...addCases("addFast", "head", USUAL),
    ...removeCases("removeFast", "head", USUAL),
    constantTimeCase<Fast>(
      "addFast",
      ({ addFast }, queue) => addFast(queue, links.createCell("z")),
    ),
    constantTimeCase<Fast>("removeFast", ({ removeFast }, queue) => removeFast(queue)),
    ...addCases("addFast", "head", drawn),
    ...removeCases("removeFast", "head", drawn),
  ];
}
