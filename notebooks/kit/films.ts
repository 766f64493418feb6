/**
 * Players of any code, the learner's included.
 *
 * @module
 */
import { boardPicture, solutionPlayer } from "../../lib/draw/board.ts";
import { tapePlayer } from "../../lib/draw/maze_player.ts";
import type { Picture } from "../../lib/draw/picture.ts";
import { queuePlayer } from "../../lib/draw/queue.ts";
import { searchTreePlayer } from "../../lib/draw/search_tree.ts";
import { tapeOf } from "../../lib/draw/tape.ts";
import { say } from "../../lib/language.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { createCell, type GuardedQueue, type QueueCell } from "../../lib/queue/links.ts";
import { Board } from "../../lib/taquin/board.ts";
import { type Position, startPosition } from "../../lib/taquin/sheet/position.ts";
import { sheetTools, type Tools } from "../../lib/taquin/sheet/search.ts";
import type { Shown } from "./note.ts";
import { safely } from "./mine.ts";

type Search = (start: Position, tools: Tools) => string | null;

interface QueueOperations {
  add(queue: GuardedQueue<string>, cell: QueueCell<string>): void;
  remove?(queue: GuardedQueue<string>): void;
}

/** Plays what `action` does to a copy of `maze`; with `depths`, its recursion too. */
export function film(maze: Maze, action: (maze: Maze) => unknown, _options = {}): Shown {
  return safely(() => {
    let result: unknown;
    const tape = tapeOf(maze, (copy) => result = action(copy));
    const isSimple = typeof result === "boolean" || typeof result === "number";
    return tapePlayer(tape, {
      captions: isSimple ? [`${say("Result:", "Résultat :")} ${result}`] : [],
    });
  }, action);
}

/** Plays a story on an empty queue: a letter is added, and a `-` removes. */
export function filmQueue(story: string, { add, remove }: QueueOperations): Shown {
  return safely(() => {
    const queue = { head: null, tail: null };
    return queuePlayer(queue, (frame) => {
      for (const letter of story) {
        if (letter === "-" && remove) remove(queue);
        else add(queue, createCell(letter));
        frame(letter === "-" && remove ? "remove" : `add ${letter}`);
      }
    });
  });
}

/** A position, with its two other fields under it. */
export function drawPosition({ grid, blank, solution }: Position): Picture {
  return boardPicture(new Board(grid), { captions: [`blank [${blank}] · solution "${solution}"`] });
}

/** Plays the tree that `search` grows from `board`. */
export function filmTree(board: Board, search: Search): Shown {
  return safely(() => searchTreePlayer((tools) => search(startPosition(board.grid), tools)));
}

/** Plays the moves that `search` returns for `board`. */
export function filmSolution(board: Board, search: Search): Shown {
  return safely(() => {
    const moves = search(startPosition(board.grid), sheetTools());
    return solutionPlayer(board, moves ?? "");
  });
}
