import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { type Cell, checkEnd, checkGoal, checkPrices, type Maze, WALL } from "./maze.ts";
import { type MazeAlgorithm, methodFor } from "./methods.ts";
import { isCheaper, nearestPath } from "./nearest.ts";
import { costOf, MazeResult } from "./result.ts";
import { dijkstra } from "./searches/best_first.ts";
import { searchByBuckets } from "./searches/buckets.ts";
import { searchByRooms } from "./searches/by_rooms.ts";
import { GOAL, spell } from "./searches/field.ts";
import { Ground } from "./searches/ground.ts";

export { MAZE_ALGORITHMS, type MazeAlgorithm } from "./methods.ts";

/** Up to this many cells, a search goes cell by cell. */
const MAX_PLAYED_CELLS = 100_000;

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

/** What a search found. */
type Finding = Pick<MazeResult, "to" | "moves" | "milliseconds" | "expanded">;

/**
 * Finds a shortest path or, in a maze with prices, a cheapest one. Memory is proportional to the
 * maze. Marks count as free cells, and the maze is left as it was.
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
  if (!found) return answer(question).result;
  const moves = found.way && spell(found.way);
  const milliseconds = performance.now() - started;
  const finding = { to: question.goals[0], moves, milliseconds, expanded: found.expanded };
  return resultOf(question, finding);
}

/** {@link solveMaze}, for those who draw the search. */
export function traceMaze(maze: Maze, options: MazeOptions = {}): TracedResult {
  return answer(questionOf(maze, options));
}

/** The tuned searches, which leave no trace to draw. Undefined if none suits the question. */
function searchUntraced(
  { maze, from, goals, algorithm, diagonal }: Question,
): { way: Uint8Array | null; expanded: number } | undefined {
  const [goal] = goals;
  if (maze.cells.length <= MAX_PLAYED_CELLS || diagonal) return undefined;
  if (goals.length !== 1 || maze.at(goal) === WALL) return undefined;
  if (!maze.prices) return algorithm === "auto" ? searchByRooms(maze, from, goal) : undefined;
  const isDijkstra = algorithm === "auto" || algorithm === "dijkstra";
  const suitsBuckets = maze.prices instanceof Uint8Array && maze.depth === 1;
  return isDijkstra && suitsBuckets ? searchByBuckets(maze, from, goal) : undefined;
}

function answer(question: Question): TracedResult {
  const { maze, from, goals, algorithm, diagonal } = question;
  const { search, isExact } = methodFor(maze, algorithm, diagonal);

  const started = performance.now();
  const ground = new Ground(maze, diagonal);
  const { field, offsets } = ground;
  const start = field.place(from);
  const places = goals.map((goal) => field.place(goal)).filter((place) => ground.isFree(place));
  for (const place of places) field.state[place] |= GOAL;
  // With only walls for goals there is nothing to aim at, and any search comes down to a flood.
  const trace = places.length > 0 ? search(ground, start, places) : dijkstra(ground, start);
  const moves = trace.way && spell(trace.way);
  const milliseconds = performance.now() - started;

  const end = goals.length > 1 && trace.way?.reduce((at, step) => at + offsets[step], start);
  const to = end ? maze.cellAt(field.index(end)) : goals[0];
  const finding = { to, moves, milliseconds, expanded: trace.explored.length };
  // A search that promises nothing is judged against one that does, outside its own time.
  const judge = isExact ? undefined : exactResult(question);
  return {
    result: resultOf(question, finding, judge),
    exploredCells: () => trace.explored.map((place) => field.index(place)),
    deadEnds: trace.deadEnds ?? 0,
  };
}

function exactResult({ maze, from, goals, diagonal, nearest }: Question): MazeResult {
  const to = goals.length === 1 ? goals[0] : undefined;
  return solveMaze(maze, { from, to, diagonal, nearest });
}

function questionOf(maze: Maze, options: MazeOptions): Question {
  if (!(maze?.cells instanceof Uint8Array)) {
    throw new InputError(
      say(
        "this is not a Maze: pass readMaze(text or rows)",
        "ceci n’est pas un Maze : passez readMaze(texte ou lignes)",
      ),
    );
  }
  const { from = maze.entrance, algorithm = "auto", diagonal = false, nearest = false } = options;
  const goals = options.to ? [options.to] : maze.exits;
  checkEnd(maze, from, "start");
  for (const goal of goals) checkGoal(maze, goal, options);
  checkPrices(maze);
  return { maze, from, goals, algorithm, diagonal, nearest };
}

/** `judge` is the result of an exact search, if the one that made the finding is not. */
function resultOf(question: Question, finding: Finding, judge?: MazeResult): MazeResult {
  const { maze, from, algorithm, diagonal } = question;
  const { moves } = finding;
  const facts = { ...finding, maze, from, algorithm, diagonal, nearest: null };
  if (moves !== null) {
    const cost = costOf({ maze, from, moves });
    const optimal = !judge || !isCheaper(judge.cost!, cost);
    const { length } = moves;
    return new MazeResult({ ...facts, status: "solved", length, cost, optimal, reason: null });
  }
  const failure = { ...facts, length: null, cost: null, optimal: false };
  if (judge?.status === "solved") {
    const reason = say(
      `this search missed the path: there is one of ${judge.length} steps`,
      `cette recherche a manqué le chemin : il en existe un de ${judge.length} pas`,
    );
    return new MazeResult({ ...failure, status: "gave-up", reason });
  }
  const nearest = question.nearest ? judge?.nearest ?? nearestPath(maze, question) : null;
  return new MazeResult({ ...failure, status: "unsolvable", reason: noPath(), nearest });
}
