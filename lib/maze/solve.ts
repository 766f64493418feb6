import { InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { type Cell, checkEnd, type Maze } from "./maze.ts";
import { MazeResult } from "./result.ts";
import { astar } from "./searches/astar.ts";
import { bidirectional, breadthFirst } from "./searches/breadth_first.ts";
import { searchByRooms } from "./searches/by_rooms.ts";
import { deadEndFilling } from "./searches/dead_ends.ts";
import { depthFirst } from "./searches/depth_first.ts";
import { diagonal } from "./searches/diagonal.ts";
import { Field, GOAL, type Search, spell, type Trace } from "./searches/field.ts";
import { wallFollower } from "./searches/wall_follower.ts";

/** A way to search a maze. `"auto"` is breadth-first search from both ends. */
export type MazeAlgorithm =
  | "auto"
  | "bfs"
  | "bidirectional"
  | "astar"
  | "dead-end-filling"
  | "dfs"
  | "wall-follower"
  | "sheet";

interface Method {
  search: Search;
  /** Whether it always finds a path if there is one, and a shortest one. */
  exact?: boolean;
  /** Whether it has no meaning in 3D. */
  flat?: boolean;
}

const METHODS: Record<MazeAlgorithm, Method> = {
  "auto": { search: bidirectional, exact: true },
  "bfs": { search: breadthFirst, exact: true },
  "bidirectional": { search: bidirectional, exact: true },
  "astar": { search: astar, exact: true },
  "dead-end-filling": { search: deadEndFilling, exact: true },
  "dfs": { search: depthFirst },
  "wall-follower": { search: wallFollower, flat: true },
  "sheet": { search: diagonal, flat: true },
};

/** The names that {@link solveMaze} takes. */
export const MAZE_ALGORITHMS = Object.keys(METHODS) as MazeAlgorithm[];

/**
 * A player redraws every cell at every step: past this many, a page would stall. Up to it, a search
 * goes cell by cell, so that it finds the path that its player shows.
 */
export const MAX_PLAYED_CELLS = 100_000;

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
}

/** A result, with what the search did to get it. */
export interface TracedResult {
  readonly result: MazeResult;
  readonly field: Field;
  readonly trace: Trace;
}

/**
 * Finds a path, in time and memory proportional to the maze. Marks count as free cells, and the
 * maze is left as it was.
 *
 * ```ts
 * import { readMaze, solveMaze } from "@dedale/dedale";
 *
 * if (solveMaze(readMaze("S.#\n#.E")).moves !== "dbd") throw new Error("not the way out");
 * ```
 */
export function solveMaze(maze: Maze, options: MazeOptions = {}): MazeResult {
  const { from, goals } = endsOf(maze, options);
  const isAuto = (options.algorithm ?? "auto") === "auto";
  if (isAuto && goals.length === 1 && maze.cells.length > MAX_PLAYED_CELLS) {
    const started = performance.now(), found = searchByRooms(maze, from, goals[0]);
    if (found) {
      const moves = found.way && spell(found.way), milliseconds = performance.now() - started;
      const { expanded } = found;
      return resultOf({
        algorithm: "auto",
        maze,
        from,
        to: goals[0],
        moves,
        milliseconds,
        expanded,
      });
    }
  }
  return traceMaze(maze, options).result;
}

/** {@link solveMaze}, for those who draw the search. */
export function traceMaze(maze: Maze, options: MazeOptions = {}): TracedResult {
  const name = oneOf("maze algorithm", options.algorithm ?? "auto", MAZE_ALGORITHMS);
  const { search, exact, flat } = METHODS[name];
  if (flat && maze.depth > 1) {
    throw new InputError(
      say(
        `${name} searches flat mazes only: use bfs`,
        `${name} n’explore que les labyrinthes plats : prenez bfs`,
      ),
    );
  }
  const { from, goals } = endsOf(maze, options);

  const started = performance.now();
  const field = new Field(maze);
  const start = field.place(from), places = goals.map((goal) => field.place(goal));
  for (const place of places) field.state[place] |= GOAL;
  const trace = search(field, start, places);
  const moves = trace.way && spell(trace.way);
  const milliseconds = performance.now() - started;

  const end = goals.length > 1 && trace.way?.reduce((at, step) => at + field.steps[step], start);
  const to = end ? maze.cellAt(field.index(end)) : goals[0];
  // A search that promises nothing is judged against one that does, outside its own time.
  const shortest = exact ? undefined : solveMaze(maze, { ...options, algorithm: "auto" }).length;
  const facts = {
    algorithm: name,
    maze,
    from,
    to,
    moves,
    milliseconds,
    expanded: trace.explored.length,
  };
  return { result: resultOf(facts, shortest), field, trace };
}

function endsOf(
  maze: Maze,
  { from = maze.entrance, to }: MazeOptions,
): { from: Cell; goals: readonly Cell[] } {
  if (!(maze?.cells instanceof Uint8Array)) {
    throw new InputError(
      say(
        "this is not a Maze: pass readMaze(text or rows)",
        "ceci n’est pas un Maze : passez readMaze(texte ou lignes)",
      ),
    );
  }
  const goals = to ? [to] : maze.exits;
  checkEnd(maze, from, "start");
  for (const goal of goals) checkEnd(maze, goal, "goal");
  return { from, goals };
}

function resultOf(
  facts: Pick<
    MazeResult,
    "algorithm" | "maze" | "from" | "to" | "moves" | "milliseconds" | "expanded"
  >,
  shortest: number | null = facts.moves?.length ?? null,
): MazeResult {
  const length = facts.moves?.length ?? null;
  const failure = shortest === null ? noPath() : say(
    `this search missed the path: there is one of ${shortest} steps`,
    `cette recherche a manqué le chemin : il en existe un de ${shortest} pas`,
  );
  return new MazeResult({
    ...facts,
    status: length !== null ? "solved" : shortest === null ? "unsolvable" : "gave-up",
    length,
    optimal: length !== null && length === shortest,
    reason: length !== null ? null : failure,
  });
}
