/**
 * The reference answers, under their exercises' names.
 *
 * @module
 */
export * from "./maze/choices.ts";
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
