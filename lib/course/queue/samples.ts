/**
 * The queues on which answers are tried.
 *
 * @module
 */
import { queueText } from "../../draw/queue.ts";
import { shuffle } from "../../random.ts";
import { type Case, Mistake } from "../exercise.ts";
import { unseen } from "../unseen.ts";
import { type AnyQueue, linked, type Start } from "./links.ts";

/** Each letter is one value. They are all different, then some are equal. */
const DIFFERENT = ["", "a", "ab", "abc", "gcea", "dhbfa", "ebhagc"].map((text) => [...text]);
const EQUAL = ["zz", "aba", "aab", "abaa", "babab"].map((text) => [...text]);
/** Values that an `if` takes for false. */
const FALSY = [[0], [0, 1], [1, 0, ""], [null, "a"]];

function equalStates(): Mistake {
  return new Mistake("compares-states", [
    "Right while all the values differ, but here two cells hold the same one. Tell cells apart by comparing the cells themselves, not their `state`.",
    "Juste tant que les valeurs diffèrent, mais ici deux cellules contiennent la même. Pour distinguer des cellules, comparez-les elles-mêmes, et non leur `state`.",
  ]);
}

function falsyState(): Mistake {
  return new Mistake("falsy-state", [
    'Right on letters, but a cell may also hold 0, "" or null. Test the pointer, not the `state`.',
    'Juste sur des lettres, mais une cellule peut aussi contenir 0, "" ou null. Testez le pointeur, et non le `state`.',
  ]);
}

/** The values of a queue, and the likely mistake of an answer that first goes wrong on them. */
export interface Sample {
  readonly values: unknown[];
  readonly meaning?: () => Mistake;
}

/** The samples that everyone sees, plainest first. */
export const USUAL: readonly Sample[] = [
  ...DIFFERENT.map((values) => ({ values })),
  ...EQUAL.map((values) => ({ values, meaning: equalStates })),
  ...FALSY.map((values) => ({ values, meaning: falsyState })),
];

/** No usual queue holds any of these. */
const UNSEEN_LETTERS = "ijklmnopqrstuvw";
const UNSEEN_LENGTHS = [2, 4, 7];

/** Samples drawn from `seed`. */
export function unseenSamples(seed?: string): Sample[] {
  return unseen(seed, UNSEEN_LENGTHS, (length, random) => ({
    values: shuffle([...UNSEEN_LETTERS], random).slice(0, length),
  }));
}

/** Cases that each call `use` on a fresh queue: one for each sample of `minLength` values or more. */
export function onQueues<Functions>(
  samples: readonly Sample[],
  { call, start, minLength = 0 }: { call: string; start: Start; minLength?: number },
  use: (answer: Functions, queue: AnyQueue, values: readonly unknown[]) => void,
): Case<Functions>[] {
  const longEnough = samples.filter(({ values }) => values.length >= minLength);
  return longEnough.map(({ values, meaning }) => ({
    given: `${call}\n${queueText(linked(values, start))}`,
    run: (answer) => use(answer, linked(values, start), values),
    meaning,
  }));
}
