/**
 * `structuredClone`, and so `postMessage`, keeps an object's fields but loses its class. This gives
 * the class back.
 *
 * @module
 */
import { InputError } from "./errors.ts";
import { say } from "./language.ts";
import { copyInto, Maze } from "./maze/maze.ts";
import { MazeResult } from "./maze/result.ts";
import { copyOfTiled, type TiledMaze } from "./maze/tiled/maze.ts";
import { Board, inRows } from "./taquin/board.ts";
import { TaquinResult } from "./taquin/result.ts";

/**
 * A board, a maze or a result that came from a worker, or through `structuredClone`, with its
 * methods again. Throws an `InputError` for anything else.
 *
 * Time O(n), memory O(n), for n cells: they are copied.
 *
 * ```ts
 * import { readMaze, revive, solveMaze } from "@dedale/dedale";
 *
 * const message = structuredClone(solveMaze(readMaze("S.#\n#.E")));
 * const result = revive(message);
 * if ([...result.path()].length !== 4) throw new Error("three steps go through four cells");
 * ```
 */
export function revive<T extends Board | Maze | TaquinResult | MazeResult>(clone: T): T {
  return reviveAny(clone) as T;
}

function reviveAny(
  clone: Board | Maze | TaquinResult | MazeResult,
): Board | Maze | TaquinResult | MazeResult {
  if (typeof clone !== "object" || clone === null) throw notAClone();
  if ("tiles" in clone) return reviveBoard(clone);
  if ("cells" in clone) return reviveMaze(clone);
  // What `readPuzzles` gives has a `kind` too, but no `status`.
  if (!("status" in clone)) throw notAClone();
  if (clone.kind === "maze") return new MazeResult({ ...clone, maze: reviveMaze(clone.maze) });
  const board = reviveBoard(clone.board);
  const goal = reviveBoard(clone.goal);
  return new TaquinResult({ ...clone, board, goal });
}

function reviveBoard(clone: Board | undefined): Board {
  if (!Array.isArray(clone?.tiles)) throw notAClone();
  if (clone.tiles.length !== clone.rows * clone.cols) throw notAClone();
  return new Board(inRows(clone.tiles, clone.cols));
}

function reviveMaze(clone: Maze | undefined): Maze {
  if (!(clone?.cells instanceof Uint8Array)) throw notAClone();
  if (!Array.isArray(clone.entrance) || !Array.isArray(clone.exits)) throw notAClone();
  const maze = clone.grid ? copyOfTiled(clone as TiledMaze) : new Maze(clone);
  // Cells whose buffer was transferred elsewhere are left empty.
  if (clone.cells.length !== maze.cells.length) throw notAClone();
  return copyInto(maze, clone);
}

function notAClone(): InputError {
  return new InputError(
    say(
      "revive takes one whole board, maze or result, as structuredClone or postMessage gives it: " +
        "JSON loses a maze's cells, and a list is revived item by item",
      "revive prend un taquin, un labyrinthe ou un résultat entier, tel que le donne " +
        "structuredClone ou postMessage : JSON perd les cases d’un labyrinthe, " +
        "et une liste se traite élément par élément",
    ),
  );
}
