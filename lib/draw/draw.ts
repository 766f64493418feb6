/**
 * Pictures of queues, boards, mazes and results. The words of this folder:
 *
 * - A **drawing** is SVG shapes in a box. A **panel** is a drawing under its title.
 * - A **figure** is a whole picture: panels, a legend and captions, which can be written as text,
 *   SVG, PNG or HTML. `Figure` is the class behind the public `Picture`.
 * - A **player** is a figure that a script brings to life in a page. It is either a **film**, which
 *   the reader goes through step by step, or a **game**, which the reader plays by hand.
 * - A **still** is a figure's static image, which is all that shows where no script runs.
 * - The **embedded copy** of a maze is kept in its SVG or PNG file, if the shapes would not be
 *   enough to read it back.
 * - A **scene** is what a learner's code works on, drawn at each step of its film: see
 *   `course/film/`.
 *
 * @module
 */
import { checkOptionNames, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import type { MazeRecipe } from "../maze/recipe.ts";
import { checkMaze } from "../maze/checks.ts";
import { Maze } from "../maze/maze.ts";
import { MazeResult } from "../maze/result.ts";
import type { MazeOptions } from "../maze/solve.ts";
import { Queue } from "../queue/queue.ts";
import { Board, checkBoard } from "../taquin/board.ts";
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
 * Time and memory O(n), for n cells of a maze, or n tiles and moves of a taquin. Writing the picture
 * costs as much again, and O(p) more for a PNG of p pixels. A queue takes O(1): only the cells near
 * its ends are drawn.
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
  checkOptionNames(options, ["distances", "width", "walls", "letters"]);
  if (options.walls !== undefined) oneOf("style of walls", options.walls, ["thin", "blocks"]);
  if (options.letters !== undefined) oneOf("letters", options.letters, ["hbgd", "udlr"]);
  if (value instanceof Queue) return queuePicture(value);
  if (value instanceof Board) return boardPicture(value);
  if (value instanceof Maze) return mazePicture(value, options);
  if (value instanceof MazeResult || value instanceof TaquinResult) {
    return resultPicture(value, options);
  }
  throw new TypeError(say(
    `Cannot draw ${value}: it is not a queue, a board, a maze or a result. A clone needs revive`,
    `Impossible de dessiner ${value} : ce n’est ni une file, ni un taquin, ni un labyrinthe, ni un résultat. Un clone doit passer par revive`,
  ));
}

/**
 * A board or a flat maze to play by hand, with the mouse or the arrow keys.
 *
 * Time and memory O(n), for n cells. Hints are worked out later, in the page.
 */
export function playByHand(puzzle: Board | Maze, options: { goal?: TaquinGoal } = {}): Picture {
  checkOptionNames(options, ["goal"]);
  const hasCells = typeof puzzle === "object" && "cells" in puzzle;
  if (hasCells) {
    checkMaze(puzzle);
    return mazeGame(puzzle);
  }
  checkBoard(puzzle);
  return boardGame(puzzle, { goal: goalBoard(puzzle, options.goal) });
}

/**
 * The player of a search. Past 100,000 cells, the picture of its result.
 *
 * It costs what the search does, and O(n) more in time and memory, for n cells.
 */
export function watchSearch(maze: Maze, options: MazeOptions = {}): Picture {
  checkMaze(maze);
  return searchPlayer(maze, options);
}

/**
 * The player of a generator. Past 100,000 cells, the picture of its maze.
 *
 * It costs what the generator does, and O(n + c) more in time and memory, for n cells that the
 * generator changes c times in all.
 */
export function watchGeneration(options: MazeRecipe): Picture {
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
