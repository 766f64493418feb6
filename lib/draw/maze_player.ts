/**
 * The players of mazes: the film of a recording, a race between several, and a maze to walk by hand.
 *
 * @module
 */
import { say } from "../language.ts";
import type { Maze } from "../maze/maze.ts";
import { TiledMaze } from "../maze/tiled/maze.ts";
import type { Meaning } from "./legend.ts";
import { codesIn, mazeLegend, mazeParts, mazePicture, type MazeStyle, scaleFor } from "./maze.ts";
import { levelPanels } from "./maze_drawing.ts";
import { gridOf } from "./maze_grid.ts";
import type { MazeRecording } from "./maze_recording.ts";
import { marginOf } from "./maze_signs.ts";
import { withBlankOutside } from "./outside.ts";
import * as cellsPage from "./page/cell_shapes.ts";
import * as changesPage from "./page/changes.ts";
import { changedCode } from "./page/changes.ts";
import * as directionsPage from "./page/directions.ts";
import * as mazesPage from "./page/mazes.ts";
import type { MazeData } from "./page/mazes.ts";
import type { PageModule } from "./page/view.ts";
import * as walkPage from "./page/walk.ts";
import type { WalkData } from "./page/walk.ts";
import { Figure, type Parts, tooLargeToPlay } from "./picture.ts";
import type { Player } from "./player.ts";
import type { Panel } from "./svg.ts";
import { withoutMarks } from "./text.ts";
import { withDoors } from "./maze_outlines.ts";
import { directionNames } from "./words.ts";

/** What draws a maze's cells in a page. */
export const MAZE_MODULES: readonly PageModule[] = [mazesPage, cellsPage, changesPage];

/** The runners of a race share this width, in pixels. */
const RACE_WIDTH = 860;

/** A player redraws every cell at every step: past this many, a page would stall. */
const MAX_PLAYED_CELLS = 100_000;
/** A page holds the outline of each room of a tiled maze. */
const MAX_PLAYED_TILES = 10_000;

/** Whether `maze` is small enough for a player. */
export function isPlayable(maze: Maze): boolean {
  return maze.cells.length <= (maze.grid ? MAX_PLAYED_TILES : MAX_PLAYED_CELLS);
}

/** A recording as a page holds it, and the empty drawings that it is played in. */
export function forPlayer(
  recording: MazeRecording,
  style: MazeStyle,
  { number = 0, grid = gridOf(recording.after, style.walls ?? "slim") } = {},
): { data: MazeData; panels: Panel[] } {
  const { before, after, changes, route, nearest } = recording;
  const painted = { maze: after, values: after.cells, grid, route, nearest };
  const scale = scaleFor(grid, style.width, after);
  const panels = levelPanels(painted, { as: "live", number, scale });
  const values = before instanceof TiledMaze
    ? withDoors(before, before.cells)
    : withBlankOutside(after, before.cells);
  const cells = values.join("");
  return { data: { grid, cells, changes, route }, panels };
}

/** The legend of all that recordings show, at any step. */
export function recordingsLegend(
  recordings: readonly MazeRecording[],
  style: MazeStyle,
): Meaning[] {
  const codes = new Set(recordings.flatMap(({ before }) => [...codesIn(before.cells)]));
  for (const { changes } of recordings) {
    for (const change of changes) codes.add(changedCode(change));
  }
  const route = recordings.find((recording) => recording.route)?.route;
  const nearestCell = recordings.find((recording) => recording.nearest)?.nearest;
  return mazeLegend(recordings[0].after, codes, { ...style, route, nearestCell });
}

function latestChange(): Meaning {
  return {
    colour: "ink",
    shape: "disc",
    text: say("latest change", "dernier changement"),
    isLive: true,
  };
}

/** The film of some mazes, which lasts as long as the longest. */
function filmOfMazes(panels: readonly Panel[], data: readonly MazeData[]): Player {
  const steps = Math.max(...data.map(({ changes }) => changes.length));
  return { panels, steps, view: mazesPage.mazesFilm, data, modules: MAZE_MODULES };
}

/** Plays a recording. Its static image shows how it ends. */
export function recordingPlayer(recording: MazeRecording, style: MazeStyle = {}): Figure {
  const { data, panels } = forPlayer(recording, style);
  return new Figure({
    ...mazeParts(recording.after, { ...style, route: recording.route }),
    legend: [...recordingsLegend([recording], style), latestChange()],
    player: filmOfMazes(panels, [data]),
  });
}

/** The panels of one runner, with its title before their own. */
function titledWith(title: string, panels: readonly Panel[]): Panel[] {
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
  readonly recording?: MazeRecording;
}

/**
 * Plays recordings side by side, each titledWith its title, one change a step in each.
 * `marked` is what the legend calls a marked cell.
 */
export function racePlayer(runners: readonly Runner[], marked: string): Figure {
  const titles = runners.map(({ title }) => title);
  const style = { width: Math.floor(RACE_WIDTH / runners.length), marked };
  const [first] = runners;
  const parts: Parts = {
    alt: say(`A race: ${titles.join(" against ")}`, `Une course : ${titles.join(" contre ")}`),
    legend: mazeLegend(first.after, codesIn(first.after.cells), { ...style, route: first.route }),
    panels: (medium) =>
      runners.flatMap(({ title, after, route }) =>
        titledWith(title, mazeParts(after, { ...style, route }).panels(medium))
      ),
  };
  const recordings = runners.flatMap(({ recording }) => recording ?? []);
  if (recordings.length < runners.length) return new Figure({ ...parts, notice: tooLargeToPlay() });
  const mazes = recordings.map((recording, number) => forPlayer(recording, style, { number }));
  const panels = mazes.flatMap((maze, i) => titledWith(titles[i], maze.panels));
  const player = filmOfMazes(panels, mazes.map(({ data }) => data));
  return new Figure({
    ...parts,
    legend: [...recordingsLegend(recordings, style), latestChange()],
    player,
  });
}

function walkWords({ grid, depth }: Maze): WalkData["words"] {
  const invitation = [say(
    "Click where to go, drag the dot, or use the arrow keys.",
    "Cliquez où aller, faites glisser le point, ou utilisez les flèches.",
  )];
  if (grid === "hex" || grid === "polar") {
    invitation.push(say(
      "If two doors lie that way, Shift and the arrow take the other.",
      "Si deux portes sont de ce côté, Maj et la flèche prennent l’autre.",
    ));
  }
  if (depth > 1) {
    invitation.push(
      say(
        "To take a stair, click where it leads, or press + or -.",
        "Pour prendre un escalier, cliquez là où il mène, ou tapez + ou -.",
      ),
    );
  }
  return {
    invite: invitation.join(" "),
    steps: say("Steps:", "Pas :"),
    won: say("You are out!", "Voilà la sortie !"),
    finished: say("Finished for you.", "Terminé pour vous."),
    hint: say("Hint:", "Indice :"),
    impossible: say("No path leads out from here.", "Aucun chemin ne mène d’ici à la sortie."),
  };
}

/** For each cell of a tiled maze, the indices of those that its doors lead to. */
function linksOf(maze: Maze): number[][] {
  return [...maze.allCells()].map((cell) => maze.neighbours(cell).map((next) => maze.index(next)));
}

/** A maze to walk through by hand. */
export function mazeGame(given: Maze): Figure {
  const maze = withoutMarks(given);
  if (!isPlayable(maze)) return mazePicture(maze, { notice: tooLargeToPlay() });
  const { data: mazeData, panels } = forPlayer({ before: maze, after: maze, changes: [] }, {});
  const stairs = say("the stairs", "l’escalier");
  const data: WalkData = {
    ...mazeData,
    start: maze.index(maze.entrance),
    exits: maze.exits.map((exit) => maze.index(exit)),
    margin: marginOf(mazeData.grid),
    links: maze.grid ? linksOf(maze) : undefined,
    ways: [...directionNames(), `${stairs} (-)`, `${stairs} (+)`],
    words: walkWords(maze),
  };
  const parts = mazeParts(maze);
  const legend: Meaning[] = [
    ...parts.legend!,
    { colour: "ink", shape: "disc", text: say("you", "vous") },
    { colour: "path", shape: "square", text: say("your thread", "votre fil") },
    { colour: "fault", shape: "disc", text: say("hint", "indice"), isLive: true },
  ];
  const modules = [walkPage, directionsPage, ...MAZE_MODULES];
  const player = { panels, steps: null, view: walkPage.walkGame, data, modules };
  return new Figure({ ...parts, legend, player });
}
