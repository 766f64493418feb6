/**
 * All that the notebooks import. Learners' copies of the notebooks rely on these names.
 *
 * @module
 */
export * from "../mod.ts";
export { DEAD_END, EMPTY, MARKED, PATH, PriorityQueue, todo, WALL } from "../lib/course/kit.ts";
export type { HeapEntry, Problem, Route } from "../lib/course/kit.ts";
export { checkedBuildTools as buildTools } from "../lib/course/walls/shared/build_tools.ts";
export { heapOf } from "../lib/course/queue/heap/heaps.ts";
export { mazeProblem, roadProblem, taquinProblem } from "../lib/course/priority/shared/problems.ts";
export { nearGoal } from "../lib/course/taquin/shared/boards.ts";
export { chart } from "../lib/draw/chart.ts";
export { gallery } from "../lib/draw/gallery.ts";
export { heapPicture as drawHeap } from "../lib/draw/heap.ts";
export { queuePicture as drawQueue } from "../lib/draw/queue.ts";
export { race } from "../lib/draw/results.ts";
export { say, useLanguage } from "../lib/language.ts";
export { closedMaze, pillarMaze } from "../lib/maze/rooms.ts";
export { wholeRegion } from "../lib/maze/sheet/build.ts";
export { diagonalSearch, ghostWalk, mendedDiagonalSearch } from "../lib/maze/sheet/program.ts";
export { GlibcRandom, SeededRandom } from "../lib/random.ts";
export { sheetTools } from "../lib/taquin/sheet/tree_search.ts";
export { check } from "./kit/check.ts";
export { closeTools } from "./kit/close_tools.ts";
export { drawPosition, film, filmQueue, safely } from "./kit/films.ts";
export { mine } from "./kit/mine.ts";
export { readBoard, readMaze } from "./kit/readers.ts";
export { compareRoutes, drawRoute, filmHeap, filmRoute, raceRoutes } from "./kit/route_films.ts";
export { filmSolution, filmTree } from "./kit/search_films.ts";
export * as reference from "../lib/course/reference.ts";
