import { stripVTControlCharacters } from "node:util";
import { withPath } from "../../lib/draw/text.ts";
import { say } from "../../lib/language.ts";
import type { Colours } from "../support/colours.ts";
import { EXIT, warn, write } from "../support/terminal.ts";
import { fitsTerminal, paintBoard, paintMaze } from "./paint.ts";
import { isTiled, movesOf, type PuzzleResult } from "./results.ts";

const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
/** A longer solution plays several moves a frame. */
const MAX_FRAMES = 300;
/** In milliseconds: how long the whole should last, and the bounds on a frame. */
const USUAL_DURATION = 4000;
const SHORTEST_FRAME = 30;
const LONGEST_FRAME = 350;

/** Plays a solution in place. False if it has no moves, or cannot be played: it then says why. */
export async function animate(result: PuzzleResult, colours: Colours): Promise<boolean> {
  const moves = movesOf(result);
  if (moves === null || isTiled(result)) return false;
  if (!Deno.stdout.isTerminal()) {
    warn(
      say(
        "--animate needs a terminal: showing the result instead",
        "--animate demande un terminal : voici seulement le résultat",
      ),
    );
    return false;
  }
  if (!fitsWindow(result, colours)) {
    warn(
      say(
        "--animate needs a larger window: showing the result instead",
        "--animate demande une fenêtre plus grande : voici seulement le résultat",
      ),
    );
    return false;
  }
  const delay = Math.max(SHORTEST_FRAME, Math.min(LONGEST_FRAME, USUAL_DURATION / moves.length));
  await play(framesOf(result, colours), delay);
  return true;
}

function* framesOf(result: PuzzleResult, colours: Colours): Generator<string> {
  const moves = movesOf(result)!;
  const stride = Math.max(1, Math.ceil(moves.length / MAX_FRAMES));
  const end = moves.length + stride;
  if (result.kind === "maze") {
    for (let done = 0; done < end; done += stride) {
      yield paintMaze(withPath(result, done + 1), colours);
    }
    return;
  }
  let { board } = result;
  for (let done = 0; done < end; done += stride) {
    yield paintBoard(board, result.goal, colours);
    board = board.play(moves.slice(done, done + stride));
  }
}

/** Whether a frame can be written over: no line wraps, and none scrolls out of sight. */
function fitsWindow(result: PuzzleResult, colours: Colours): boolean {
  if (!fitsTerminal(result)) return false;
  const [frame] = framesOf(result, colours);
  const lines = stripVTControlCharacters(frame).split("\n");
  const size = Deno.consoleSize();
  // A terminal that does not know its size says 0.
  const height = size.rows || Infinity;
  const width = size.columns || Infinity;
  return lines.length < height && lines.every((line) => line.length <= width);
}

/** Writes each frame over the last, `delay` milliseconds apart. The cursor comes back, even on Ctrl-C. */
async function play(frames: Iterable<string>, delay: number): Promise<void> {
  const interrupt = (): void => {
    write(`${SHOW_CURSOR}\n`);
    Deno.exit(EXIT.interrupted);
  };
  Deno.addSignalListener("SIGINT", interrupt);
  try {
    let prefix = HIDE_CURSOR;
    for (const frame of frames) {
      write(`${prefix}${frame}\n`);
      prefix = cursorUp(frame.split("\n").length);
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  } finally {
    write(SHOW_CURSOR);
    Deno.removeSignalListener("SIGINT", interrupt);
  }
}

function cursorUp(lines: number): string {
  return `\x1b[${lines}A`;
}
