/**
 * The cases of `testQueue` and `countMoves`.
 *
 * @module
 */
import { say } from "../../language.ts";
import { shuffle } from "../../random.ts";
import { isEndless } from "../../runner/fault.ts";
import { sheetTools, solve, solveWithVisited } from "../../taquin/sheet/tree_search.ts";
import { emptyQueue } from "../diagnosis/errors.ts";
import { expectValue } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { nearGoal } from "../taquin/shared/boards.ts";
import { onGrid } from "../taquin/shared/grid_case.ts";
import { NotWritten } from "../todo.ts";
import { pick, unseen } from "../unseen.ts";
import type * as answers from "./answers.ts";
import type { QueueMaker, Search } from "./answers.ts";
import { RIGHT_QUEUES, WRONG_QUEUES, type WrongQueue } from "./queues.ts";

type Answer<Name extends keyof typeof answers> = Pick<typeof answers, Name>;

/** The errors by which a test fails: an assertion's, an empty queue's, or the learner's own. */
const TEST_ERRORS = ["AssertionError", "RangeError", "Error"];

/** What the tests throw on these queues, if they do. A blank and a runaway are not a test's verdict. */
function objection({ testQueue }: Answer<"testQueue">, maker: QueueMaker): Error | undefined {
  try {
    testQueue(maker);
    return undefined;
  } catch (error) {
    const isVerdict = error instanceof Error && TEST_ERRORS.includes(error.name);
    if (!isVerdict || error instanceof NotWritten || isEndless(error)) throw error;
    return error as Error;
  }
}

/** How many characters of a failed assertion's message are quoted. */
const MAX_QUOTED = 200;

function oneLine(message: string): string {
  const empty = emptyQueue(message);
  if (empty) return say(...empty.explanation);
  return message.replace(/\s+/g, " ").slice(0, MAX_QUOTED);
}

function rightQueueCase(maker: QueueMaker): Case<Answer<"testQueue">> {
  return {
    get given(): string {
      return say("testQueue, on a right queue", "testQueue, sur une file juste");
    },
    run(answer): void {
      const error = objection(answer, maker);
      if (error === undefined) return;
      const mistake = new Mistake("refuses-right-queue", [
        "Your tests fail on a queue that is right: one of them expects something that a queue does not do.",
        "Vos tests échouent sur une file qui est juste : l’un d’eux attend ce qu’une file ne fait pas.",
      ], oneLine(error.message));
      mistake.cause = error;
      throw mistake;
    },
  };
}

function wrongQueueCase({ flaw: [en, fr], maker }: WrongQueue): Case<Answer<"testQueue">> {
  return {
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
  };
}

function queueCases(): Case<Answer<"testQueue">>[] {
  return [...RIGHT_QUEUES.map(rightQueueCase), ...WRONG_QUEUES.map(wrongQueueCase)];
}

export function queueTestsCases(seed?: string): Case<Answer<"testQueue">>[] {
  // The statement promises these ten flaws and no other, so only the order of the queues is drawn.
  const rounds = unseen(seed, [queueCases(), queueCases()], shuffle);
  return [...queueCases(), ...rounds.flat()];
}

/** How many moves from the goal the boards are. 0 is not first, so that `return 0` fails at once. */
const USUAL_DISTANCES = [1, 2, 0, 4];
const UNSEEN_DISTANCES = [3, 4];
const UNSEEN_SHAPES = [[2, 4], [4, 2], [3, 4], [4, 3]];

export function countMovesCases(seed?: string): Case<Answer<"countMoves">>[] {
  const searches = [solve, solveWithVisited];
  const usual = searches.flatMap((search) =>
    USUAL_DISTANCES.map((moves) => countingCase(search, nearGoal([3, 3], moves).grid))
  );
  const drawn = unseen(seed, searches, (search, random) => {
    const shape = pick(UNSEEN_SHAPES, random);
    const moves = pick(UNSEEN_DISTANCES, random);
    const { grid } = nearGoal(shape, moves, random);
    return countingCase(search, grid);
  });
  return [...usual, ...drawn];
}

function countingCase(reference: Search, grid: number[][]): Case<Answer<"countMoves">> {
  const call = `countMoves(${reference.name}, start, tools)`;
  return onGrid(call, grid, ({ countMoves }, start) => {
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
  });
}
