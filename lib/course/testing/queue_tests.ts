import { say } from "../../language.ts";
import { shuffle } from "../../random.ts";
import { isEndless } from "../../runner/fault.ts";
import type { Meter } from "../../runner/meter.ts";
import type { Node } from "../../typescript/tree.ts";
import { emptyQueue } from "../diagnosis/errors.ts";
import { type Case, type Exercise, exercise, inPart, Mistake } from "../exercise.ts";
import { mustCall } from "../rules.ts";
import { NotWritten } from "../todo.ts";
import { noteBreach, runningLine, type TradeRule } from "../trade.ts";
import { type QueueMaker, testQueue } from "./answers.ts";
import { RIGHT_QUEUE, WRONG_QUEUES, type WrongQueue } from "./queues.ts";

type Functions = { testQueue: typeof testQueue };

/** The errors by which a test fails: an assertion's, an empty queue's, or the learner's own. */
const TEST_ERRORS = ["AssertionError", "RangeError", "Error"];
/** How many characters of a failed assertion's message are quoted. */
const MAX_QUOTED = 200;
/** How many times a draw goes through the queues of each part. */
const ROUNDS = 3;

function unbound(name: string): TradeRule {
  return {
    diagnosis: "unbound-method",
    explanation: [
      `Here \`${name}\` is called without its queue: a method that is passed on by itself forgets whose it is, and throws on any queue. Pass a function that calls it: \`() => queue.${name}(…)\`.`,
      `Ici, \`${name}\` est appelée sans sa file : une méthode que l’on passe seule oublie à qui elle appartient, et lève une erreur sur toute file. Passez une fonction qui l’appelle : \`() => queue.${name}(…)\`.`,
    ],
  };
}

function notCalled(name: string): TradeRule {
  return {
    diagnosis: "method-not-called",
    explanation: [
      `This line names the method \`${name}\`, but never calls it, so nothing is done to the queue. A call needs parentheses: \`${name}()\`.`,
      `Cette ligne nomme la méthode \`${name}\`, mais ne l’appelle jamais : rien n’est fait à la file. Un appel demande des parenthèses : \`${name}()\`.`,
    ],
  };
}

/** The methods that have been taken from a queue and not yet called, each with its line. */
type Uncalled = Set<{ name: string; line: Node | undefined }>;

/** The same queue, whose methods need their `this` as those of a class do, and note their use. */
function watched(queue: ReturnType<QueueMaker>, meter: Meter, uncalled: Uncalled): typeof queue {
  for (const [name, method] of Object.entries(queue)) {
    const get = (): unknown => {
      const use = { name, line: runningLine(meter) };
      uncalled.add(use);
      return function (this: unknown, value: number): unknown {
        uncalled.delete(use);
        if (this === queue) return method(value);
        noteBreach(meter, unbound(name), use.line);
        throw new TypeError(say(...unbound(name).explanation));
      };
    };
    Object.defineProperty(queue, name, { get, enumerable: false });
  }
  return queue;
}

/** What the tests throw on these queues, if they do. A blank and a runaway are not a test's verdict. */
function objection(answer: Functions, maker: QueueMaker, meter: Meter): Error | undefined {
  const uncalled: Uncalled = new Set();
  try {
    answer.testQueue(() => watched(maker(), meter, uncalled));
    return undefined;
  } catch (error) {
    const isVerdict = error instanceof Error && TEST_ERRORS.includes(error.name);
    if (!isVerdict || error instanceof NotWritten || isEndless(error)) throw error;
    // To ask whether a method is there is not to forget its call.
    const forgotten = [...uncalled].find(({ line }) => !line?.text.includes("typeof"));
    if (forgotten) noteBreach(meter, notCalled(forgotten.name), forgotten.line);
    return error as Error;
  }
}

function refusal(error: Error): Mistake {
  const empty = emptyQueue(error.message);
  if (empty) {
    const [en, fr] = empty.explanation;
    return new Mistake("refuses-right-queue", [
      `${en} A right queue then throws an error, which makes your tests fail. If you mean to test that, the call must be inside \`assertThrows(() => …)\`.`,
      `${fr} Une file juste lève alors une erreur, qui fait échouer vos tests. Si c’est ce que vous voulez tester, l’appel doit être dans \`assertThrows(() => …)\`.`,
    ]);
  }
  return new Mistake("refuses-right-queue", [
    "One of your tests fails on a queue that is right: it expects something that a queue does not do. Follow your calls on paper. `peek` leaves the oldest value in the queue, and `remove` takes it out.",
    "Un de vos tests échoue sur une file qui est juste : il attend ce qu’une file ne fait pas. Suivez vos appels sur papier. `peek` laisse dans la file la valeur la plus ancienne, et `remove` l’en retire.",
  ], error.message.replace(/\s+/g, " ").slice(0, MAX_QUOTED));
}

const RIGHT_CASE: Case<Functions> = {
  get given(): string {
    return say("testQueue, on a right queue", "testQueue, sur une file juste");
  },
  run(answer, meter): void {
    const error = objection(answer, RIGHT_QUEUE, meter);
    if (error === undefined) return;
    const mistake = refusal(error).at(meter.originOf(error)?.node);
    mistake.cause = error;
    throw mistake;
  },
};

function wrongCase({ flaw: [en, fr], maker }: WrongQueue): Case<Functions> {
  return {
    get given(): string {
      return say("testQueue, on a wrong queue", "testQueue, sur une file fausse");
    },
    run(answer, meter): void {
      if (objection(answer, maker, meter) !== undefined) return;
      const mistake = new Mistake("misses-wrong-queue", [
        `Your tests accept a wrong queue: ${en}. Add a test that fails on such a queue.`,
        `Vos tests acceptent une file fausse : ${fr}. Ajoutez un test qui échoue sur une telle file.`,
      ]);
      mistake.isOmission = true;
      throw mistake;
    },
  };
}

/** The cases of each part. Each has the right queue, or tests that always throw would earn it. */
function casesByPart(): Case<Functions>[][] {
  const parts = new Set(WRONG_QUEUES.map(({ part }) => part));
  return [...parts].map((name) => {
    const wrong = WRONG_QUEUES.filter(({ part }) => part === name);
    return inPart(name, [RIGHT_CASE, ...wrong.map(wrongCase)]);
  });
}

export const queueTests: Exercise = exercise({
  name: "queue-tests",
  question: "extra",
  title: ["Your turn to test", "À vous de tester"],
  statement: [
    "Write `testQueue`, which throws an error if a queue is wrong. `newQueue()` makes an empty queue of numbers, with four methods. `isEmpty()` returns whether it is empty, and `add(value)` adds a value. `peek()` returns the oldest value and leaves it in. `remove()` takes it out and returns it, or throws an error if the queue is empty. Your tests must accept a right queue, and catch each of ten wrong ones.\n\nUse Deno's `@std/assert`. `assertEquals(got, expected)` throws an error if the two differ. `assertThrows(() => …)` runs the code after the arrow, and fails unless that code throws an error.",
    "Écrivez `testQueue`, qui lève une erreur si une file est fausse. `newQueue()` crée une file de nombres vide, munie de quatre méthodes. `isEmpty()` dit si elle est vide, et `add(valeur)` ajoute une valeur. `peek()` renvoie la plus ancienne valeur sans la retirer. `remove()` la retire et la renvoie, ou lève une erreur si la file est vide. Vos tests doivent accepter une file juste, et échouer sur chacune de dix files fausses.\n\nUtilisez `@std/assert`, de Deno. `assertEquals(obtenu, attendu)` lève une erreur si les deux diffèrent. `assertThrows(() => …)` exécute le code placé après la flèche, et échoue si ce code ne lève pas d’erreur.",
  ],
  hints: [
    [
      "Which mistakes did you make in your own queue? Write the test that would have told you.",
      "Quelles erreurs avez-vous faites dans votre propre file ? Écrivez le test qui vous les aurait signalées.",
    ],
    [
      "Mistakes hide in unusual cases. Try a queue with no value, with one value, and with two equal values in a row. Use a queue again after you have emptied it.",
      "Les erreurs se cachent dans les cas particuliers. Essayez une file sans valeur, avec une seule, avec deux valeurs égales à la suite. Réutilisez une file après l’avoir vidée.",
    ],
    [
      "Check that `remove` throws on a new queue. Add a few values, such as 1, 1 and 2. Before each removal, check `isEmpty` and `peek`; then check what `remove` returns. At the end, check that the queue is empty. Fill and empty the same queue a second time.",
      "Vérifiez que `remove` lève une erreur sur une file neuve. Ajoutez quelques valeurs, comme 1, 1 et 2. Avant chaque retrait, vérifiez `isEmpty` et `peek` ; vérifiez ensuite ce que renvoie `remove`. À la fin, vérifiez que la file est vide. Remplissez et videz la même file une seconde fois.",
    ],
  ],
  source: "course/testing/answers.ts",
  reference: { testQueue },
  rules: [mustCall(/assert/i, "@std/assert")],
  filmedCase: 1,
  cases: () => casesByPart().flat(),
  // The statement promises these ten flaws and no other, so only the order of the queues is drawn.
  drawn: (random) =>
    casesByPart().flatMap((cases) => shuffle(new Array(ROUNDS).fill(cases).flat(), random)),
});
