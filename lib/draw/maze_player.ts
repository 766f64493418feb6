import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import type { Maze } from "../maze/maze.ts";
import type { Meaning } from "./legend.ts";
import { codesIn, mazeLegend, mazeParts, mazePicture, type MazeStyle, scaleFor } from "./maze.ts";
import { gridOf, levelPanels, marginOf } from "./maze_drawing.ts";
import { withBlankOutside } from "./outside.ts";
import {
  cellsAfter,
  centre,
  dot,
  drawCells,
  edge,
  followCursor,
  outline,
  reelsFilm,
  stairs,
} from "./page/cells.ts";
import { type RoutedReel, routeLine, routesFilm } from "./page/route.ts";
import { type WalkData, walkGame } from "./page/walk.ts";
import { Figure, type Parts, tooLargeToPlay } from "./picture.ts";
import type { Player } from "./player.ts";
import type { Panel } from "./svg.ts";
import type { Tape } from "./tape.ts";
import { withoutMarks } from "./text.ts";
import { directionNames } from "./words.ts";

/** What draws a maze's cells in a page. */
export const CELL_HELPERS: Player["helpers"] & object = [
  edge,
  centre,
  outline,
  stairs,
  dot,
  drawCells,
  followCursor,
  cellsAfter,
];

/** A player redraws every cell at every step: past this many, a page would stall. */
const MAX_PLAYED_CELLS = 100_000;

/** Whether `maze` is small enough for a player. */
export function isPlayable(maze: Maze): boolean {
  return maze.cells.length <= MAX_PLAYED_CELLS;
}

/** A tape as a page plays it, and the empty drawings that it is played in. */
export function staged(
  tape: Tape,
  style: MazeStyle,
  { number = 0, grid = gridOf(tape.after, style.walls ?? "slim") } = {},
): { reel: RoutedReel; panels: Panel[] } {
  const { before, after, changes, route, nearest } = tape;
  const panels = levelPanels({ maze: after, values: after.cells, grid, route, nearest }, {
    as: number,
    scale: scaleFor(grid, style.width, after),
  });
  const cells = withBlankOutside(after, before.cells).join("");
  return { reel: { grid, cells, changes, ...route && { route } }, panels };
}

/** The legend of all that tapes show, at any step. */
export function tapesLegend(tapes: readonly Tape[], style: MazeStyle): Meaning[] {
  const codes = new Set(tapes.flatMap(({ before }) => [...codesIn(before.cells)]));
  for (const { changes } of tapes) {
    for (const change of changes) codes.add(change & 7);
  }
  const route = tapes.find((tape) => tape.route)?.route;
  const nearestCell = tapes.find((tape) => tape.nearest)?.nearest;
  return mazeLegend(tapes[0].after, codes, { ...style, route, nearestCell });
}

/** The script that plays these tapes. */
function scriptFor(tapes: readonly Tape[]): Pick<Player, "view" | "helpers"> {
  if (!tapes.some((tape) => tape.route)) return { view: reelsFilm, helpers: CELL_HELPERS };
  return { view: routesFilm, helpers: [...CELL_HELPERS, reelsFilm, routeLine] };
}

function latest(): Meaning {
  return {
    colour: "ink",
    shape: "disc",
    text: say("latest change", "dernier changement"),
    isLive: true,
  };
}

/** Plays a tape. The still shows how it ends. */
export function tapePlayer(tape: Tape, style: MazeStyle = {}): Figure {
  const { reel, panels } = staged(tape, style);
  const player = {
    panels,
    steps: tape.changes.length,
    data: [reel],
    ...scriptFor([tape]),
  };
  return new Figure({
    ...mazeParts(tape.after, { ...style, route: tape.route }),
    legend: [...tapesLegend([tape], style), latest()],
    player,
  });
}

function under(title: string, panels: readonly Panel[]): Panel[] {
  return panels.map((panel) => ({
    ...panel,
    title: panel.title ? `${title} · ${panel.title}` : title,
  }));
}

/** A runner of a race: how it leaves the maze, and how it got there if that is small enough to play. */
export interface Runner {
  readonly title: string;
  readonly after: Maze;
  readonly route?: readonly number[];
  readonly tape?: Tape;
}

/** Plays tapes side by side, each under its title, one change a step in each. */
export function racePlayer(
  runners: readonly Runner[],
  marked = say("explored", "case explorée"),
): Figure {
  const titles = runners.map(({ title }) => title);
  const style = {
    width: Math.floor(860 / runners.length),
    marked,
  };
  const parts: Parts = {
    alt: say(`A race: ${titles.join(" against ")}`, `Une course : ${titles.join(" contre ")}`),
    legend: mazeLegend(runners[0].after, codesIn(runners[0].after.cells), {
      ...style,
      route: runners[0].route,
    }),
    panels: (medium) =>
      runners.flatMap(({ title, after, route }) =>
        under(title, mazeParts(after, { ...style, route }).panels(medium))
      ),
  };
  const tapes = runners.flatMap(({ tape }) => tape ?? []);
  if (tapes.length < runners.length) return new Figure({ ...parts, notice: tooLargeToPlay() });
  const stages = tapes.map((tape, i) => staged(tape, style, { number: i }));
  const player = {
    panels: stages.flatMap(({ panels }, i) => under(titles[i], panels)),
    steps: Math.max(...tapes.map(({ changes }) => changes.length)),
    data: stages.map(({ reel }) => reel),
    ...scriptFor(tapes),
  };
  return new Figure({ ...parts, legend: [...tapesLegend(tapes, style), latest()], player });
}

/** A flat maze to walk through by hand. */
export function mazeGame(given: Maze): Figure {
  if (given.depth > 1) {
    throw new InputError(
      say("only a flat maze can be played by hand", "seul un labyrinthe plat se joue à la main"),
    );
  }
  const maze = withoutMarks(given);
  if (!isPlayable(maze)) return mazePicture(maze, { notice: tooLargeToPlay() });
  const { reel, panels } = staged({ before: maze, after: maze, changes: [] }, {});
  const data: WalkData = {
    ...reel,
    start: maze.index(maze.entrance),
    exits: maze.exits.map((exit) => maze.index(exit)),
    margin: marginOf(reel.grid),
    ways: directionNames(),
    words: {
      invite: say(
        "Click where to go, swipe, or use the arrow keys.",
        "Cliquez où aller, glissez le doigt, ou utilisez les flèches.",
      ),
      steps: say("Steps:", "Pas :"),
      won: say("You are out!", "Voilà la sortie !"),
      finished: say("Finished for you.", "Terminé pour vous."),
      hint: say("Hint:", "Indice :"),
      impossible: say("No path leads out from here.", "Aucun chemin ne mène d’ici à la sortie."),
    },
  };
  const parts = mazeParts(maze);
  const legend: Meaning[] = [
    ...parts.legend!,
    { colour: "ink", shape: "disc", text: say("you", "vous") },
    { colour: "path", shape: "square", text: say("your thread", "votre fil") },
    { colour: "fault", shape: "disc", text: say("hint", "indice"), isLive: true },
  ];
  return new Figure({
    ...parts,
    legend,
    player: { panels, steps: null, view: walkGame, data, helpers: CELL_HELPERS },
  });
}
