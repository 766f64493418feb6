import type { GenerateMazeOptions, ShapedMazeOptions } from "../maze/generate.ts";
import { Maze } from "../maze/maze.ts";
import { MazeResult } from "../maze/result.ts";
import type { MazeOptions } from "../maze/solve.ts";
import { Queue } from "../queue/queue.ts";
import { Board } from "../taquin/board.ts";
import { goalBoard, type TaquinGoal } from "../taquin/goal.ts";
import { TaquinResult } from "../taquin/result.ts";
import { boardGame, boardPicture } from "./board.ts";
import { mazePicture } from "./maze.ts";
import { mazeGame } from "./maze_player.ts";
import type { Picture } from "./picture.ts";
import { queuePicture } from "./queue.ts";
import { generationPlayer, resultPicture, searchPlayer } from "./results.ts";
import { DISPLAY } from "./shown.ts";

/** The options of {@link draw}. */
export interface DrawOptions {
  /** For a maze: colour each cell by its distance from the entrance. */
  distances?: boolean;
  /** For a maze: about how many pixels wide to make it. */
  width?: number;
  /** For a maze of rooms. By default, `"thin"` in an SVG file, `"blocks"` in a PNG, and between the two in a page. */
  walls?: "thin" | "blocks";
  /** For a solved taquin: the letters of up, down, left and right. By default, `"hbgd"`. */
  letters?: "hbgd" | "udlr";
}

/**
 * The picture of a value. A solved taquin comes with its player.
 *
 * ```ts
 * import { draw, generateMaze } from "@dedale/dedale";
 *
 * const svg = await draw(generateMaze({ rows: 5, cols: 5, seed: 1 })).toSvg();
 * if (!svg.startsWith("<svg")) throw new Error("not a picture");
 * ```
 */
export function draw(
  value: Queue<unknown> | Board | Maze | TaquinResult | MazeResult,
  options: DrawOptions = {},
): Picture {
  if (value instanceof Queue) return queuePicture(value);
  if (value instanceof Board) return boardPicture(value);
  if (value instanceof Maze) return mazePicture(value, options);
  if (value instanceof MazeResult || value instanceof TaquinResult) {
    return resultPicture(value, options);
  }
  throw new TypeError(`Cannot draw ${value}: it is not a queue, a board, a maze or a result`);
}

/** A board or a flat maze to play by hand, with the mouse or the arrow keys. */
export function playByHand(puzzle: Board | Maze, options: { goal?: TaquinGoal } = {}): Picture {
  if (puzzle instanceof Maze) return mazeGame(puzzle);
  return boardGame(puzzle, { goal: goalBoard(puzzle, options.goal) });
}

/** The player of a search. Past 100,000 cells, the picture of its result. */
export function watchSearch(maze: Maze, options: MazeOptions = {}): Picture {
  return searchPlayer(maze, options);
}

/** The player of a generator. Past 100,000 cells, the picture of its maze. */
export function watchGeneration(options: GenerateMazeOptions | ShapedMazeOptions): Picture {
  return generationPlayer(options);
}

// Values draw themselves in a notebook. They learn it here, so that the algorithms need not know.
for (const { prototype } of [Queue, Board, Maze, TaquinResult, MazeResult]) {
  Object.defineProperty(prototype, DISPLAY, {
    value(this: Board): unknown {
      return Reflect.get(draw(this), DISPLAY)();
    },
  });
}
