import { say } from "../../lib/language.ts";
import { withPath } from "../../lib/draw/text.ts";
import { type MazeResult, shownMoves } from "../../lib/maze/result.ts";
import type { TaquinResult } from "../../lib/taquin/result.ts";
import type { Colours } from "../support/colours.ts";
import { EXIT, warn, write } from "../support/terminal.ts";
import { fitsTerminal, paintBoard, paintMaze } from "./report.ts";

const HIDE_CURSOR = "\x1b[?25l", SHOW_CURSOR = "\x1b[?25h";
const MAX_FRAMES = 300;

function movesOf(result: TaquinResult | MazeResult): string | null {
  return result.kind === "maze" ? shownMoves(result) : result.moves;
}

function* framesOf(result: TaquinResult | MazeResult, colours: Colours): Generator<string> {
  const moves = movesOf(result)!;
  const stride = Math.ceil(moves.length / MAX_FRAMES) || 1;
  let board = result.kind === "taquin" ? result.board : undefined;
  for (let done = 0; done < moves.length + stride; done += stride) {
    if (result.kind === "maze") {
      yield paintMaze(withPath(result, done + 1), colours);
    } else {
      yield paintBoard(board!, result.goal, colours);
      board = board!.play(moves.slice(done, done + stride));
    }
  }
}

/** Plays a solution in place. False, with the reason on standard error, if it cannot. */
export async function animate(
  result: TaquinResult | MazeResult,
  colours: Colours,
): Promise<boolean> {
  const moves = movesOf(result);
  if (moves === null) return false;
  if (!Deno.stdout.isTerminal()) {
    return warn(
      say(
        "--animate needs a terminal: showing the result instead",
        "--animate demande un terminal : voici seulement le résultat",
      ),
    ),
      false;
  }
  const [first] = fitsTerminal(result) ? framesOf(result, colours) : [];
  const { rows, columns } = Deno.consoleSize();
  // deno-lint-ignore no-control-regex -- colours take no room
  const lines = first?.replace(/\x1b\[\d+m/g, "").split("\n");
  // A terminal that does not know its size says 0.
  if (
    !lines || lines.length >= (rows || Infinity) ||
    lines.some(({ length }) => length > (columns || Infinity))
  ) {
    return warn(
      say(
        "--animate needs a larger window: showing the result instead",
        "--animate demande une fenêtre plus grande : voici seulement le résultat",
      ),
    ),
      false;
  }

  const interrupt = (): void => {
    write(`${SHOW_CURSOR}\n`);
    Deno.exit(EXIT.interrupted);
  };
  const delay = Math.max(30, Math.min(350, 4000 / moves.length));
  Deno.addSignalListener("SIGINT", interrupt);
  try {
    let rewind = HIDE_CURSOR;
    for (const frame of framesOf(result, colours)) {
      write(`${rewind}${frame}\n`);
      rewind = `\x1b[${lines.length}A`;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  } finally {
    write(SHOW_CURSOR);
    Deno.removeSignalListener("SIGINT", interrupt);
  }
  return true;
}
