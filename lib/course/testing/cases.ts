/**
 * The cases of `testQueue` and `countMoves`.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { Queue, SheetQueue } from "../../queue/queue.ts";
import { shuffle } from "../../random.ts";
import { isEndless } from "../../runner/fault.ts";
import { sheetTools, solve, solveWithVisited } from "../../taquin/sheet/search.ts";
import type { Node } from "../../typescript/tree.ts";
import { expectValue } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { nearGoal, onGrid } from "../taquin/boards.ts";
import { NotWritten } from "../todo.ts";
import { pick, unseen } from "../unseen.ts";
import type * as answers from "./answers.ts";
import type { QueueMaker, Search } from "./answers.ts";

type Answer<Name extends keyof typeof answers> = Pick<typeof answers, Name>;
type Operations = ReturnType<QueueMaker>;

/** A maker of queues that are right but for what `spoil` replaces. */
function spoilt(
  spoil: (queue: Queue<number>, right: Operations) => Partial<Operations>,
): QueueMaker {
  return () => {
    const queue = new Queue<number>();
    const right: Operations = {
      isEmpty: () => queue.isEmpty(),
      add: (value) => queue.add(value),
      peek: () => queue.peek(),
      remove: () => queue.remove(),
    };
    return { ...right, ...spoil(queue, right) };
  };
}

const WRONG_QUEUES: readonly (readonly [flaw: Text, maker: QueueMaker])[] = [
  [
    [
      "it is a stack: the last in is the first out",
      "c’est une pile : le dernier entré sort le premier",
    ],
    spoilt((queue) => ({
      add(state): void {
        queue.head = { state, next: queue.head };
        queue.tail ??= queue.head;
      },
    })),
  ],
  [[
    "`remove` returns the head, but leaves it in",
    "`remove` renvoie la tête, mais ne la retire pas",
  ], spoilt((queue) => ({ remove: () => queue.peek() }))],
  [
    ["`remove` takes the head out, but returns 0", "`remove` retire la tête, mais renvoie 0"],
    spoilt((queue) => ({ remove: () => queue.remove() * 0 })),
  ],
  [
    ["`peek` takes the head out", "`peek` retire la tête"],
    spoilt((queue) => ({ peek: () => queue.remove() })),
  ],
  [
    ["`peek` gives the newest value", "`peek` donne la valeur la plus récente"],
    spoilt((queue) => ({ peek: () => queue.tail?.state ?? queue.peek() })),
  ],
  [
    ["`isEmpty` is never true", "`isEmpty` ne vaut jamais true"],
    spoilt(() => ({ isEmpty: () => false })),
  ],
  [[
    "`isEmpty` is true when it holds one value",
    "`isEmpty` vaut true quand elle contient une seule valeur",
  ], spoilt((queue) => ({ isEmpty: () => queue.head === queue.tail }))],
  [
    [
      "a value equal to the last one added is dropped",
      "une valeur égale à la dernière ajoutée est perdue",
    ],
    spoilt((queue) => ({
      add(value): void {
        if (queue.tail?.state !== value) queue.add(value);
      },
    })),
  ],
  [
    [
      "once it has been emptied, it loses all that is added",
      "une fois vidée, elle perd tout ce qu’on y ajoute",
    ],
    spoilt((queue) => ({
      remove(): number {
        const state = queue.peek();
        queue.head = queue.head!.next;
        return state;
      },
    })),
  ],
  [[
    "`remove` on an empty queue throws no error",
    "`remove` sur une file vide ne lève pas d’erreur",
  ], spoilt((queue) => ({ remove: () => queue.isEmpty() ? NaN : queue.remove() }))],
];

/** What the tests throw on these queues, if they do. A blank and a runaway are not a test's verdict. */
function objection({ testQueue }: Answer<"testQueue">, maker: QueueMaker): unknown {
  try {
    testQueue(maker);
    return undefined;
  } catch (error) {
    const isVerdict = error instanceof Error &&
      /^(AssertionError|RangeError|Error)$/.test(error.name);
    if (!isVerdict || error instanceof NotWritten || isEndless(error)) throw error;
    return error;
  }
}

/** The right queues, then the wrong ones. */
function queueCases(): Case<Answer<"testQueue">>[] {
  const right = [spoilt(() => ({})), () => new SheetQueue<number>()].map((
    maker,
  ): Case<Answer<"testQueue">> => ({
    get given(): string {
      return say("testQueue, on a right queue", "testQueue, sur une file juste");
    },
    run(answer): void {
      const error = objection(answer, maker) as Error | undefined;
      if (error === undefined) return;
      const mistake = new Mistake("refuses-right-queue", [
        "Your tests fail on a queue that is right: one of them expects something that a queue does not do.",
        "Vos tests échouent sur une file qui est juste : l’un d’eux attend ce qu’une file ne fait pas.",
      ], error.message.replace(/\p{Cc}\[\d+m/gu, "").replace(/\s+/g, " ").slice(0, 200));
      mistake.cause = error;
      throw mistake;
    },
  }));
  const wrong = WRONG_QUEUES.map(([[en, fr], maker]): Case<Answer<"testQueue">> => ({
    get given(): string {
      return say("testQueue, on a wrong queue", "testQueue, sur une file fausse");
    },
    run(answer): void {
      if (objection(answer, maker) !== undefined) return;
      throw new Mistake("misses-wrong-queue", [
        `Your tests accept a wrong queue: ${en}. Add one that it fails.`,
        `Vos tests acceptent une file fausse : ${fr}. Ajoutez-en un qui la prenne en défaut.`,
      ]);
    },
  }));
  return [...right, ...wrong];
}

export function queueTestsCases(seed?: string): Case<Answer<"testQueue">>[] {
  // The statement promises these ten flaws and no other, so only the order of the queues is drawn.
  const rounds = unseen(seed, [queueCases(), queueCases()], shuffle);
  return [...queueCases(), ...rounds.flat()];
}

const UNSEEN_SHAPES = [[2, 4], [4, 2], [3, 4], [4, 3]];

export function countMovesCases(seed?: string): Case<Answer<"countMoves">>[] {
  const searches = [solve, solveWithVisited];
  const usual = searches.flatMap((search) =>
    [1, 2, 0, 4].map((length) => countingCase(search, nearGoal([3, 3], length).grid))
  );
  const drawn = unseen(seed, searches, (search, random) => {
    const { grid } = nearGoal(pick(UNSEEN_SHAPES, random), pick([3, 4], random), random);
    return countingCase(search, grid);
  });
  return [...usual, ...drawn];
}

function countingCase(reference: Search, grid: number[][]): Case<Answer<"countMoves">> {
  return onGrid(
    `countMoves(${reference.name}, start, tools)`,
    grid,
    ({ countMoves }, start) => {
      const tools = sheetTools();
      const { nextPosition } = tools;
      let calls = 0;
      let searches = 0;
      tools.nextPosition = (position, move) => {
        calls++;
        return nextPosition(position, move);
      };
      const search: Search = (first, own) => {
        searches++;
        return reference(first, own);
      };
      const got = countMoves(search, start, tools);
      if (searches !== 1) {
        throw new Mistake("search-not-run-once", [
          `\`search\` must be called once, with the spy already in place. It was called ${searches} times.`,
          `\`search\` doit être appelée une fois, l’espion étant déjà en place. Elle l’a été ${searches} fois.`,
        ]);
      }
      expectValue(got, calls);
    },
  );
}

/** Makes the check that code calls a function whose name matches `pattern`. */
export function mustCall(pattern: RegExp, name: string): (code: Node) => Mistake | undefined {
  return (code) => {
    const isUse = (node: Node): boolean => node.is("Call") && pattern.test(node.get("callee").text);
    if (code.code().some(isUse)) return undefined;
    return new Mistake("tool-not-used", [
      `The result is right, but this exercise is about \`${name}\`: use it.`,
      `Le résultat est juste, mais cet exercice porte sur \`${name}\` : servez-vous-en.`,
    ]);
  };
}
