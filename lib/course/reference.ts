/**
 * The reference answers, under their exercises' names.
 *
 * @module
 */
import { HAS_SOLUTIONS } from "../edition_data.ts";
import * as choices from "./walls/shared/choices.ts";
import { todo } from "./todo.ts";

export * from "../maze/sheet/build.ts";
export * from "../maze/sheet/cheapest.ts";
export * from "../maze/sheet/close.ts";
export * from "../maze/sheet/find_path.ts";
export * from "../queue/heap.ts";
export * from "../queue/links.ts";
export * from "../taquin/sheet/parity.ts";
export * from "../taquin/sheet/position.ts";
export * from "../taquin/sheet/tree_search.ts";
export { countMoves, testQueue } from "./testing/answers.ts";

/** To call a quiz is to read its answer: a copy without solutions has a blank in its place. */
function quiz(answer: () => string): () => string {
  return HAS_SOLUTIONS ? answer : () => todo();
}

export const whatTheyBuild: () => string = quiz(choices.whatTheyBuild);
export const whenIsItShortest: () => string = quiz(choices.whenIsItShortest);
export const whichIsRecursive: () => string = quiz(choices.whichIsRecursive);
