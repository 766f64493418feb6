import * as walls from "../../lib/course/walls/shared/close_tools.ts";
import type { Cell, Maze } from "../../lib/maze/maze.ts";
import type { CloseTools } from "../../lib/maze/sheet/close.ts";
import type { Seed } from "../../lib/random.ts";
import { Session } from "./session.ts";

type Search = (maze: Maze, cell: Cell) => boolean;

/** The same search, kept out of the film under way: that film is of the doors, and of their count. */
function unfilmed(search: Search): Search {
  return (maze, cell) => {
    const session = Session.current;
    session?.recorder.stop();
    try {
      return search(maze, cell);
    } finally {
      session?.results.delete("hasPath");
      session?.recorder.start();
    }
  };
}

/** Tools for closing the doors of `maze`. Their `isOpen` asks `hasPath`, if one is given. */
export function closeTools(maze: Maze, seed: Seed, hasPath?: Search): CloseTools {
  return walls.closeTools(maze, seed, hasPath && unfilmed(hasPath));
}
