import { checkOptionNames, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { optionName } from "../option_names.ts";
import { lettersOf, type Path } from "./directions.ts";
import { checkEnd, checkGoal, checkHasWallCells, checkMaze, checkPrices } from "./checks.ts";
import { type Cell, type Maze, WALL } from "./maze.ts";
import { MAZE_ALGORITHMS, type MazeAlgorithm, methodFor } from "./methods.ts";
import { isCheaper, nearestPath } from "./nearest.ts";
import { costOf, MazeResult } from "./result.ts";
import { dijkstra } from "./searches/best_first.ts";
import { searchByBuckets } from "./searches/by_buckets/bidirectional_dijkstra.ts";
import { searchByRooms } from "./searches/by_rooms/bidirectional_bfs.ts";
import { GOAL, SearchGrid } from "./searches/search_grid.ts";
import { NO_ROOM, TiledMaze } from "./tiled/maze.ts";
import { tiledSearchFor, Visit } from "./tiled/search.ts";

export { MAZE_ALGORITHMS, type MazeAlgorithm } from "./methods.ts";

/**
 * The size, in cells, from which a specialised engine may answer. Below it, the general ones take a
 * few hundredths of a second at worst, and they count cells as a learner's search does.
 */
const SPECIALISED_FROM = 2 ** 17;

/** The reason that a result gives when there is no path. */
export function noPath(): string {
  return say("walls part the start from the goal", "des murs séparent le départ de l’arrivée");
}

/** The options of {@link solveMaze}. */
export interface MazeOptions {
  /** By default, the maze's entrance. */
  from?: Cell;
  /** By default, the maze's exits. */
  to?: Cell;
  /** By default, `"auto"`. */
  algorithm?: MazeAlgorithm;
  /** Also step diagonally, at √2 times the price, but never past the corner of a wall. */
  diagonal?: boolean;
  /** If no goal can be reached, give the result a `nearest` path. A goal may then be a wall. */
  nearest?: boolean;
}

/** A result, with what the search did to get it. */
export interface TracedResult {
  readonly result: MazeResult;
  /** The index of each cell that it explored, in order. */
  exploredCells(): Int32Array;
  /** How many of the first of those it ruled out as dead ends. */
  readonly deadEnds: number;
}

/** A maze and its options, checked, with every default filled in. */
interface Question extends Required<Omit<MazeOptions, "to">> {
  readonly maze: Maze;
  readonly goals: readonly Cell[];
}

/** The part of a result that the search itself gives. */
type Outcome = Pick<MazeResult, "to" | "moves" | "milliseconds" | "expanded">;

/**
 * Finds a shortest path or, in a maze with prices, a cheapest one. Marks count as free cells, and
 * the maze is left as it was.
 *
 * Time O(n), memory O(n), for n cells. With prices or diagonals, and for `"dijkstra"`, `"greedy"`
 * and `"jps"`, a heap makes the time O(n log n); `"jps"` may also scan a cell many times. Finding
 * a `nearest` path takes O(n log n) too, however many goals there are.
 *
 * ```ts
 * import { readMaze, solveMaze } from "@dedale/dedale";
 *
 * if (solveMaze(readMaze("S.#\n#.E")).moves !== "dbd") throw new Error("not the way out");
 *
 * const { cost } = solveMaze(readMaze("S.#\n..E"), { diagonal: true });
 * if (cost !== Math.SQRT2 + 1) throw new Error("one diagonal, then one step to the right");
 * ```
 */
export function solveMaze(maze: Maze, options: MazeOptions = {}): MazeResult {
  const question = questionOf(maze, options);
  const started = performance.now();
  const found = searchUntraced(question);
  if (!found) return searchTraced(question).result;
  const { path, expanded } = found;
  const moves = path && lettersOf(path);
  const milliseconds = performance.now() - started;
  return resultOf(question, { to: question.goals[0], moves, milliseconds, expanded });
}

/**
 * {@link solveMaze}, for those who draw the search. It always goes cell by cell, so in a large maze
 * its `expanded` may differ, and its path may be another of the same cost.
 */
export function traceMaze(maze: Maze, options: MazeOptions = {}): TracedResult {
  return searchTraced(questionOf(maze, options));
}

/**
 * Runs one of the two specialised engines, which leave no trace to draw. Undefined if neither suits
 * the question.
 */
function searchUntraced(
  { maze, from, goals, algorithm, diagonal }: Question,
): { path: Path | null; expanded: number } | undefined {
  const [goal] = goals;
  const hasOneFreeGoal = goals.length === 1 && maze.at(goal) !== WALL;
  if (maze.cells.length < SPECIALISED_FROM || maze.grid) return undefined;
  if (diagonal || maze.depth > 1 || !hasOneFreeGoal) return undefined;
  if (!maze.prices) return algorithm === "auto" ? searchByRooms(maze, from, goal) : undefined;
  const isDijkstra = algorithm === "auto" || algorithm === "dijkstra";
  if (!isDijkstra || !suitsBucketSearch(maze, diagonal)) return undefined;
  return searchByBuckets(maze, from, goal);
}

/** Whether the specialised engine for prices can search this maze. */
export function suitsBucketSearch({ cells, depth, prices }: Maze, diagonal: boolean): boolean {
  const isLarge = cells.length >= SPECIALISED_FROM;
  return isLarge && depth === 1 && !diagonal && prices instanceof Uint8Array;
}

/** Runs the algorithm cell by cell, on a padded grid. */
function searchTraced(question: Question): TracedResult {
  const { maze, algorithm, diagonal } = question;
  if (maze instanceof TiledMaze) return searchTiled(maze, question);
  const { search, isExact } = methodFor(maze, algorithm, diagonal);

  const started = performance.now();
  const grid = new SearchGrid(maze, { diagonal });
  const start = grid.locate(question.from);
  const goals = question.goals.map((goal) => grid.locate(goal)).filter((goal) => grid.isFree(goal));
  for (const goal of goals) grid.state[goal] |= GOAL;
  // With only walls for goals there is nothing to aim at: any search explores all that it can reach.
  const trace = goals.length > 0 ? search(grid, start, goals) : dijkstra(grid, start);
  const { path, explored, deadEnds = 0 } = trace;
  const moves = path && lettersOf(path);
  const milliseconds = performance.now() - started;

  const hadChoice = path !== null && question.goals.length > 1;
  const to = hadChoice ? endOf(grid, start, path) : question.goals[0];
  const outcome = { to, moves, milliseconds, expanded: explored.length };
  // A search that promises nothing is compared with one that does, outside its own time.
  const exact = isExact ? undefined : exactResult(question);
  return {
    result: resultOf(question, outcome, exact),
    exploredCells: () => explored.map((cell) => grid.indexOf(cell)),
    deadEnds,
  };
}

/** Runs the algorithm room by room. */
function searchTiled(maze: TiledMaze, question: Question): TracedResult {
  const { from, goals, algorithm } = question;
  const search = tiledSearchFor(maze, oneOf("maze algorithm", algorithm, MAZE_ALGORITHMS));
  if (question.diagonal) checkHasWallCells(maze, optionName("diagonal"));
  if (question.nearest) checkHasWallCells(maze, optionName("nearest"));
  if (maze.prices) checkHasWallCells(maze, "prices");

  const started = performance.now();
  const visit = new Visit(maze, maze.index(from));
  const end = search(visit, goals.map((goal) => maze.index(goal)));
  const moves = end === NO_ROOM ? null : visit.movesTo(end);
  const milliseconds = performance.now() - started;

  const to = end === NO_ROOM ? goals[0] : maze.cellAt(end);
  const exact = algorithm === "dfs" ? exactResult(question) : undefined;
  const result = resultOf(question, { to, moves, milliseconds, expanded: visit.count }, exact);
  return { result, exploredCells: () => visit.explored, deadEnds: 0 };
}

/** The cell that `path` leads to. */
function endOf(grid: SearchGrid, start: number, path: Path): Cell {
  const end = path.reduce((cell, direction) => cell + grid.offsets[direction], start);
  return grid.coordinatesOf(end);
}

function exactResult({ maze, from, goals, diagonal, nearest }: Question): MazeResult {
  // Several goals can only be the maze's exits, which are the default.
  const to = goals.length === 1 ? goals[0] : undefined;
  return solveMaze(maze, { from, to, diagonal, nearest });
}

function questionOf(maze: Maze, options: MazeOptions): Question {
  checkMaze(maze);
  checkOptionNames(options, ["from", "to", "algorithm", "diagonal", "nearest"]);
  const { from = maze.entrance, algorithm = "auto", diagonal = false, nearest = false } = options;
  const goals = options.to ? [options.to] : maze.exits;
  checkEnd(maze, from, "start");
  for (const goal of goals) checkGoal(maze, goal, options);
  checkPrices(maze);
  return { maze, from, goals, algorithm, diagonal, nearest };
}

/** `exact` is the result of an exact search, if the one that gave the outcome is not. */
function resultOf(question: Question, outcome: Outcome, exact?: MazeResult): MazeResult {
  const { maze, from, algorithm, diagonal } = question;
  const { moves } = outcome;
  const facts = { ...outcome, maze, from, algorithm, diagonal, nearest: null };
  if (moves !== null) {
    const cost = costOf({ maze, from, moves });
    const optimal = !exact || !isCheaper(exact.cost!, cost);
    const { length } = moves;
    return new MazeResult({ ...facts, status: "solved", length, cost, optimal, reason: null });
  }
  const failure = { ...facts, length: null, cost: null, optimal: false };
  if (exact?.status === "solved") {
    const reason = say(
      `this search missed the path: there is one of ${exact.length} steps`,
      `cette recherche a manqué le chemin : il en existe un de ${exact.length} pas`,
    );
    return new MazeResult({ ...failure, status: "gave-up", reason });
  }
  let nearest = null;
  if (question.nearest) nearest = exact?.nearest ?? nearestPath(maze, question);
  return new MazeResult({ ...failure, status: "unsolvable", reason: noPath(), nearest });
}
