import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import type { Maze } from "../maze/maze.ts";
import { MAX_PLAYED_CELLS } from "../maze/solve.ts";
import { mazeDrawing, mazeParts, type MazeStyle } from "./maze.ts";
import { dot, outline, type Reel, reelsView, type WalkData, walkView } from "./page/cells.ts";
import { type Picture, picture } from "./picture.ts";
import { Plan } from "./plan.ts";
import type { Player } from "./player.ts";
import { beside, type Drawing, label, tag } from "./svg.ts";
import type { Tape } from "./tape.ts";
import { withoutMarks } from "./text.ts";

/** Whether `maze` is small enough for a player. */
export function isPlayable(maze: Maze): boolean {
  return maze.cells.length <= MAX_PLAYED_CELLS;
}

function reelOf({ before, changes, depths }: Tape): Reel {
  const plan = new Plan(before);
  const onPlan = (change: number): number =>
    Math.max(-1, plan.point(change >> 3) * 8 + (change & 7));
  return {
    cells: plan.spread(before.cells).join(""),
    width: plan.width,
    changes: changes.map(onPlan),
    depths,
  };
}

function reelsPlayer(drawing: Drawing, tapes: Tape[]): Player {
  const steps = Math.max(...tapes.map(({ changes }) => changes.length));
  const data = { reels: tapes.map(reelOf), depth: say("calls under way:", "appels en cours :") };
  return { drawing, steps, view: reelsView, data, helpers: [outline, dot] };
}

/** Adds, under a drawing, the curve of the recursion's depth over time. */
function withDepths(above: Drawing, depths: readonly number[]): Drawing {
  const most = depths.reduce((a, b) => Math.max(a, b), 1), height = 48;
  const width = Math.max(above.width, 260);
  const curve = tag("path", {
    d: `M0 0${depths.map((depth) => `V${depth}h1`).join("")}V0z`,
    class: "marked",
  });
  const needle = tag("path", {
    "data-needle": "",
    d: `M0 0V${most}`,
    class: "stroke-ink",
    "vector-effect": "non-scaling-stroke",
  });
  const scale = `scale(${(width - 12) / Math.max(depths.length, 1)} ${
    -height / Math.max(most, 5)
  })`;
  const chart = tag(
    "g",
    { transform: `translate(6 ${above.height + height + 22}) ${scale}` },
    curve + needle,
  );
  const title = say(
    `depth of recursion, at most ${most}`,
    `profondeur de récursion, au plus ${most}`,
  );
  const body = above.body + label(title, [width / 2, above.height + 10], { "font-size": 12 }) +
    chart;
  return { width, height: above.height + height + 28, body };
}

/** Plays a tape. The still shows how it ends. */
export function tapePlayer(tape: Tape, style: MazeStyle = {}): Picture {
  const parts = mazeParts(tape.after, style);
  const plain = parts.drawing ?? mazeDrawing(tape.after, style);
  const drawing = tape.depths ? withDepths(plain, tape.depths) : plain;
  return picture({
    ...parts,
    drawing: parts.drawing && drawing,
    player: reelsPlayer(drawing, [tape]),
  });
}

/** Plays tapes side by side, each under its title, one change a step in each. */
export function racePlayer(tapes: Record<string, Tape>): Picture {
  const titles = Object.keys(tapes), width = 860 / titles.length;
  const drawing = beside(
    titles.map((title) => ({ title, drawing: mazeDrawing(tapes[title].after, { width }) })),
  );
  const alt = say(`A race: ${titles.join(" against ")}`, `Une course : ${titles.join(" contre ")}`);
  return picture({ alt, drawing, player: reelsPlayer(drawing, Object.values(tapes)) });
}

/** A flat maze to walk through by hand. */
export function mazeGame(given: Maze): Picture {
  if (given.depth > 1 || !isPlayable(given)) {
    throw new InputError(
      `only a flat maze of up to ${MAX_PLAYED_CELLS} cells can be played by hand`,
    );
  }
  const maze = withoutMarks(given);
  const data: WalkData = {
    cells: maze.cells.join(""),
    width: maze.width,
    start: maze.index(maze.entrance),
    exits: maze.exits.map((exit) => maze.index(exit)),
    words: {
      invite: say(
        "Click where to go, or use the arrow keys.",
        "Cliquez où aller, ou utilisez les flèches.",
      ),
      steps: say("Steps:", "Pas :"),
      won: say("You are out!", "Voilà la sortie !"),
    },
  };
  const player = {
    drawing: mazeDrawing(maze),
    steps: null,
    view: walkView,
    data,
    helpers: [outline, dot],
  };
  return picture({ ...mazeParts(maze), player });
}
