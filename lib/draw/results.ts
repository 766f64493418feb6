/**
 * The pictures of searches and of generators.
 *
 * @module
 */
import { say } from "../language.ts";
import { planMaze } from "../maze/generate.ts";
import { generatorOf, type MazeRecipe } from "../maze/recipe.ts";
import type { Maze } from "../maze/maze.ts";
import type { MazeResult } from "../maze/result.ts";
import {
  type MazeAlgorithm,
  type MazeOptions,
  solveMaze,
  type TracedResult,
  traceMaze,
} from "../maze/solve.ts";
import type { TaquinResult } from "../taquin/result.ts";
import { boardPicture, solutionPlayer } from "./board.ts";
import { mazePicture, type MazeStyle } from "./maze.ts";
import { isPlayable, mazeGame, racePlayer, recordingPlayer } from "./maze_player.ts";
import { recordChanges, routeOf, searchRecording } from "./maze_recording.ts";
import { type Figure, tooLargeToPlay } from "./picture.ts";
import { withPath } from "./text.ts";
import { algorithmName, counted, type Letters, pathSize, toldCost, verdict } from "./words.ts";

function captionsOf(result: MazeResult | TaquinResult): { heading: string; captions: string[] } {
  return { heading: algorithmName(result), captions: [verdict(result)] };
}

/** What the marks of these searches stand for. */
function exploredName(results: readonly MazeResult[]): string {
  const allJump = results.every(({ algorithm }) => algorithm === "jps");
  return allJump ? say("jump point", "point de saut") : say("explored", "case explorée");
}

/** The maze of a result, to walk between the same ends. */
function gameOf(result: MazeResult): () => Figure {
  return () => mazeGame(withPath(result, 0));
}

/** A maze with its path, or a board with the player of its solution. */
export function resultPicture(
  result: MazeResult | TaquinResult,
  style: MazeStyle & { letters?: Letters },
): Figure {
  if (result.kind === "maze") {
    return mazePicture(withPath(result), {
      ...style,
      ...captionsOf(result),
      game: gameOf(result),
      route: routeOf(result),
      nearestCell: result.nearest?.to,
    });
  }
  const { board, goal, moves } = result;
  const boardStyle = { goal, letters: style.letters, ...captionsOf(result) };
  return moves === null
    ? boardPicture(board, boardStyle)
    : solutionPlayer(board, moves, boardStyle);
}

/** The player of a search; if the maze is too large, the picture of its result. */
export function searchPlayer(maze: Maze, options: MazeOptions, style: MazeStyle = {}): Figure {
  if (!isPlayable(maze)) {
    return resultPicture(solveMaze(maze, options), { ...style, notice: tooLargeToPlay() });
  }
  return tracePlayer(traceMaze(maze, options), style);
}

/** The player of a search that has been made, in a maze that {@link isPlayable}. */
export function tracePlayer(traced: TracedResult, style: MazeStyle = {}): Figure {
  return recordingPlayer(searchRecording(traced), {
    ...style,
    ...captionsOf(traced.result),
    game: gameOf(traced.result),
    marked: exploredName([traced.result]),
    nearestCell: traced.result.nearest?.to,
  });
}

/** The player of a generator; if the maze is too large, its picture. */
export function generationPlayer(options: MazeRecipe, style: MazeStyle = {}): Figure {
  const { maze, build } = planMaze(options);
  const name = generatorOf(options);
  const heading = say(`generator: ${name}`, `générateur : ${name}`);
  const marked = say("not reached yet", "case pas encore atteinte");
  if (isPlayable(maze)) {
    const recording = recordChanges(maze, build);
    const game = (): Figure => mazeGame(recording.after);
    return recordingPlayer(recording, { ...style, heading, marked, game });
  }
  build(maze);
  return mazePicture(maze, { ...style, heading, notice: tooLargeToPlay() });
}

/** Plays searches side by side, a cell a step. Each is a name, or the options of a search. */
export function race(maze: Maze, ...searches: (MazeAlgorithm | MazeOptions)[]): Figure {
  const usual: MazeAlgorithm[] = maze.prices ? ["bfs", "dijkstra"] : ["dfs", "bfs"];
  const chosen = searches.length > 0 ? searches : usual;
  const traces = chosen.map((search) =>
    traceMaze(maze, typeof search === "string" ? { algorithm: search } : search)
  );
  const runners = traces.map((traced) => {
    const recording = searchRecording(traced);
    const { after, route } = recording;
    const title = runnerTitle(traced.result);
    return { title, after, route, recording: isPlayable(maze) ? recording : undefined };
  });
  return racePlayer(runners, exploredName(traces.map(({ result }) => result)));
}

function runnerTitle(result: MazeResult): string {
  const { length, expanded, status } = result;
  const none = status === "gave-up" ? say("gave up", "abandon") : say("no path", "aucun chemin");
  const path = length === null ? none : pathSize(length, toldCost(result));
  const work = counted(expanded, "cell", "case");
  return `${algorithmName(result)}${say(":", " :")} ${path}, ${work}`;
}
