/**
 * From a teacher's lists of arguments to the cases that the checks run.
 *
 * @module
 */
import { sideBySide } from "../../draw/text.ts";
import { InputError } from "../../errors.ts";
import { say, type Text } from "../../language.ts";
import { type Random, SeededRandom } from "../../random.ts";
import { contrast, expectReturn, expectValue, experiment, gotOnly } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { type Attempt, isWording, type OwnFunction, textOf } from "./definition.ts";
import {
  expectJoinedEnds,
  expectNewCells,
  expectSameCells,
  isCell,
  isLinkedQueue,
} from "./queues.ts";
import { areEqual, copyOf, drawn, pictureName } from "./values.ts";

type Callable = (...parameters: unknown[]) => unknown;

/** A function that is asked for, and whether its work is to be done in its arguments. */
export interface Asked extends OwnFunction {
  readonly isInPlace: boolean;
}

/** A case as it is written, in its longer form. */
interface Call {
  readonly given: unknown[];
  readonly expected?: unknown;
}

/** What a call returned, and its arguments afterwards. */
interface Effect {
  readonly result: unknown;
  readonly after: unknown[];
  /** What each cell in its arguments held before it. */
  readonly givenStates: ReadonlyMap<unknown, unknown>;
}

const WRONG_RESULT: Text = ["The result is not right.", "Le résultat n’est pas le bon."];

function smallCalls(asked: Asked): Call[] {
  return callsOf(asked, new SeededRandom("seen"));
}

/** The cases as the teacher wrote them. */
export function smallCasesOf(asked: Asked): Case[] {
  return smallCalls(asked).map((call) => caseOf(asked, call));
}

/** The cases that are new when they are made again, with other random numbers. */
export function drawnCasesOf(asked: Asked, random: Random): Case[] {
  if (typeof asked.cases !== "function") return [];
  const small = smallCalls(asked);
  const isNew = (call: Call): boolean => !small.some(({ given }) => areEqual(given, call.given));
  return callsOf(asked, random).filter(isNew).map((call) => caseOf(asked, call));
}

function callsOf({ cases }: Asked, random: Random): Call[] {
  const written: unknown = typeof cases === "function" ? cases(random) : cases;
  if (!Array.isArray(written) || written.length === 0) {
    throw new InputError(say(
      "there is no case: cases must give a list of at least one",
      "il n’y a aucun cas : cases doit en donner une liste d’au moins un",
    ));
  }
  return written.map(callOf);
}

function callOf(written: unknown, index: number): Call {
  if (Array.isArray(written)) return { given: written };
  const call = written as Call | undefined;
  if (Array.isArray(call?.given) && "expected" in call) return call;
  throw new InputError(say(
    `case ${index + 1} must be [arguments] or { given: [arguments], expected: result }`,
    `le cas ${index + 1} doit être [arguments] ou { given: [arguments], expected: résultat }`,
  ));
}

function caseOf(asked: Asked, call: Call): Case {
  const { name } = asked.reference;
  let model: Effect | undefined;
  return {
    given: callText(name, call.given),
    get buildsQueue(): boolean {
      return isLinkedQueue(experiment(() => effectOf(asked.reference as Callable, call).result));
    },
    run(answer): void {
      // The answer goes first. When it is the reference itself, a loop is thus met under the meter.
      const answered = effectOf(answer[name] as Callable, call);
      model ??= effectOf(asked.reference as Callable, call);
      const expected = "expected" in call ? call.expected : model.result;
      if (expected !== undefined) expectReturn(answered.result);
      if (asked.isInPlace) expectSameObject(answered, model);
      if (asked.judge) {
        const untouched = copyOf({ given: call.given, expected });
        expectApproval(asked, { ...untouched, got: answered.result, after: answered.after });
        return;
      }
      expectResult(answered.result, expected);
      expectArguments(answered, model, asked.isInPlace || expected === undefined);
      expectCells(answered, model);
    },
  };
}

function effectOf(action: Callable, { given }: Call): Effect {
  const copies = new Map<unknown, unknown>();
  const after = copyOf(given, copies);
  const cells = [...copies.values()].filter(isCell);
  const givenStates = new Map(cells.map((cell) => [cell, cell.state]));
  return { result: action(...after), after, givenStates };
}

/** The call on one line, then its mazes, boards and queues. */
function callText(name: string, given: readonly unknown[]): string {
  const written = given.map((value) => pictureName(value) ?? drawn(value));
  const line = `${name}(${written.join(", ")})`;
  const pictures = given.filter(pictureName).map((value) => ["", drawn(value)] as const);
  return pictures.length === 0 ? line : line + sideBySide(pictures);
}

function expectEqual(got: unknown, expected: unknown, explanation: Text): void {
  if (areEqual(expected, got)) return;
  if (isLinkedQueue(got) && isLinkedQueue(expected)) expectJoinedEnds(got, expected);
  throw new Mistake(null, explanation, contrast(drawn(expected), drawn(got)));
}

function expectResult(got: unknown, expected: unknown): void {
  const isSimple = typeof expected !== "object" && typeof got !== "object";
  if (isSimple && !areEqual(expected, got)) expectValue(got, expected);
  expectEqual(got, expected, WRONG_RESULT);
}

/** Compares the arguments after the call: all of them if `holdTheWork`, and else the queues. */
function expectArguments(got: Effect, model: Effect, holdTheWork: boolean): void {
  // A queue that is returned may be made of the arguments' cells, and leave them in any state.
  if (!holdTheWork && isLinkedQueue(model.result)) return;
  for (const [i, expected] of model.after.entries()) {
    if (!holdTheWork && !isLinkedQueue(expected)) continue;
    expectEqual(got.after[i], expected, [
      `After the call, argument ${i + 1} is not as it should be.`,
      `Après l’appel, l’argument ${i + 1} n’est pas tel qu’il devrait être.`,
    ]);
  }
}

/** Compares the cells of the queue that is returned; if there is none, those of the arguments. */
function expectCells(got: Effect, model: Effect): void {
  const isReturned = isLinkedQueue(model.result);
  const [queues, models] = isReturned ? [[got.result], [model.result]] : [got.after, model.after];
  for (const [i, queue] of queues.entries()) {
    const modelQueue = models[i];
    if (!isLinkedQueue(queue) || !isLinkedQueue(modelQueue)) continue;
    const pair = [{ ...got, queue }, { ...model, queue: modelQueue }] as const;
    if (isReturned) expectNewCells(...pair);
    expectSameCells(...pair);
  }
}

/** Throws if the reference returns one of its arguments, and the answer something else. */
function expectSameObject(got: Effect, { result, after }: Effect): void {
  const index = typeof result === "object" && result !== null ? after.indexOf(result) : -1;
  if (index < 0 || got.result === got.after[index]) return;
  throw new Mistake("not-in-place", [
    `Work in place: change argument ${index + 1} itself and return it, not a new one.`,
    `Travaillez en place : modifiez l’argument ${
      index + 1
    } lui-même et renvoyez-le, sans en créer un autre.`,
  ], gotOnly(drawn(got.result)));
}

function expectApproval(asked: Asked, attempt: Attempt<Callable>): void {
  const judging = asked as OwnFunction as OwnFunction<Callable>;
  // A judge is written for results of the right type. One that makes it throw is wrong.
  const verdict = experiment(() => judging.judge?.(attempt));
  if (verdict === true) return;
  const made = drawn(attempt.got === undefined ? attempt.after[0] : attempt.got);
  if (!isWording(verdict)) throw new Mistake(null, WRONG_RESULT, gotOnly(made));
  const [en, fr] = textOf(verdict);
  if (made.includes("\n")) throw new Mistake(null, [en, fr], gotOnly(made));
  // With no figure, the judge's sentence is kept under any deeper diagnosis.
  throw new Mistake(null, [`${en} (got ${made})`, `${fr} (obtenu : ${made})`]);
}
