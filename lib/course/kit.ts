/**
 * All that a learner's file may import. Saved answers rely on these names and on this path.
 *
 * @module
 */
export { type Cell, DEAD_END, EMPTY, MARKED, type Maze, PATH, WALL } from "../maze/maze.ts";
export type { BuildTools, PartTools, Region } from "../maze/sheet/build.ts";
export type { Move, Problem, Route } from "../maze/sheet/cheapest.ts";
export type { CloseTools } from "../maze/sheet/close.ts";
export type { HeapEntry } from "../queue/heap.ts";
export type { GuardedQueue, QueueCell } from "../queue/links.ts";
export { PriorityQueue } from "../queue/priority_queue.ts";
export { Queue } from "../queue/queue.ts";
export type { Random } from "../random.ts";
export type { Position } from "../taquin/sheet/position.ts";
export type { Tools } from "../taquin/sheet/tree_search.ts";
export type { QueueMaker, Search } from "./testing/answers.ts";
export { type Todo, todo } from "./todo.ts";
