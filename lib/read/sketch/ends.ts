import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { type Cell, checkEnd, checkGoal, type Maze } from "../../maze/maze.ts";
import type { Grid } from "./grid.ts";
import { type Header, statedEnds } from "./header.ts";
import type { ReadOptions } from "../puzzle.ts";

/** Openings are counted up to this. */
const MANY = 1000;

/**
 * Sets the ends of a maze, from the options, else its letters, else its header, else the openings in
 * its border, else opposite corners. Returns a note of what was chosen.
 */
export function chooseEnds(
  grid: Grid,
  options: ReadOptions,
  { lineOf, header }: { lineOf: (cell: Cell) => number; header: Header },
): string {
  const { maze, legend, starts, goals } = grid;
  if (options.from) checkEnd(maze, options.from, "start");
  if (options.to) checkGoal(maze, options.to, options);
  if (!options.from && starts.length > 1) {
    throw new InputError(
      say(
        `there are ${starts.length} starts "${legend.start}", at ${starts[0]} and ${starts[1]}: ` +
          "keep one, or choose with --from",
        `il y a ${starts.length} départs "${legend.start}", en ${starts[0]} et ${
          starts[1]
        } : gardez-en un, ou choisissez avec --from`,
      ),
      lineOf(starts[1]),
    );
  }
  let from: Cell | undefined = options.from ?? starts[0];
  let exits = options.to ? [options.to] : goals;
  let fromSource = options.from ? say("as given", "comme demandé") : `"${legend.start}"`;
  let toSource = options.to ? say("as given", "comme demandé") : `"${legend.goal}"`;

  if (from === undefined || exits.length === 0) {
    const guess = unmarkedEnds(grid, header, { from, to: exits.at(0) });
    if (from === undefined) {
      from = guess.from;
      fromSource = guess.source;
    }
    if (exits.length === 0) {
      exits = [guess.to];
      toSource = guess.source;
    }
  }
  maze.entrance = [...from];
  maze.exits = exits.map((exit) => [...exit]);
  const to = exits.length > 1
    ? say(`the nearest of ${exits.length} goals`, `la plus proche des ${exits.length} arrivées`)
    : exits[0];
  return say(
    `from ${from} (${fromSource}) to ${to} (${toSource})`,
    `de ${from} (${fromSource}) à ${to} (${toSource})`,
  );
}

interface Guess {
  readonly from: Cell;
  readonly to: Cell;
  readonly source: string;
}

/** The ends that no letter marks. `known` holds the one that is settled, if any. */
function unmarkedEnds(grid: Grid, header: Header, known: ReadOptions): Guess {
  const { maze, starts, goals, legend } = grid;
  const stated = statedEnds(header, maze);
  if (stated) return { from: stated[0], to: stated[1], source: say("the header", "l’en-tête") };

  const openings = openingsOf(maze);
  const end = known.from ?? known.to;
  const hasLetter = starts.length + goals.length > 0;
  // Letters that have no role may be the ends, so corners would be a wild guess.
  const mayTakeCorners = maze.height > 1 && !end && !hasLetter &&
    !/[\p{L}\d]/u.test(legend.items ?? "");
  if (mayTakeCorners) {
    const corners = cornersOf(maze, 0) ?? (openings.length === 0 ? cornersOf(maze, 1) : undefined);
    if (corners) return corners;
    // With no outer wall, a stretch of free border is no opening.
    const isOpenField = maze.height > 2 && maze.width > 2 && freeShareOfBorder(maze) > 0.5;
    if (isOpenField) throw noEnds(maze, MANY, known);
  }

  // One other opening settles the missing end. Of two, the border's own order holds.
  const source = say("a border opening", "une ouverture du bord");
  const others = openings.filter((opening) => `${opening}` !== `${end}`);
  if (end && others.length === 1) return { from: others[0], to: others[0], source };
  if (!hasLetter && openings.length === 2) return { from: openings[0], to: openings[1], source };
  throw noEnds(maze, openings.length, known);
}

/** The first and last corners, `inset` cells in from the border, if both are free. */
function cornersOf(maze: Maze, inset: number): Guess | undefined {
  const step = inset * (maze.width + 1);
  const first = step;
  const last = maze.cells.length - 1 - step;
  if (first >= last || maze.cells[first] === 0 || maze.cells[last] === 0) return undefined;
  const source = say("a corner, as no end is marked", "un coin, faute de marque");
  return { from: maze.cellAt(first), to: maze.cellAt(last), source };
}

/** The part of the first level's border, from 0 to 1, that is free. */
function freeShareOfBorder({ height, width, cells }: Maze): number {
  let free = 0;
  let all = 0;
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : Math.max(width - 1, 1);
    for (let col = 0; col < width; col += step) {
      if (cells[row * width + col] !== 0) free++;
      all++;
    }
  }
  return free / all;
}

/** The first cell of each gap in the outer wall; those in the top and left sides come first. */
function openingsOf(maze: Maze): Cell[] {
  const { height, width, cells } = maze;
  const near: number[] = [], far: number[] = [];
  const isGap = (index: number): boolean => {
    const row = Math.floor(index / width) % height, col = index % width;
    return cells[index] !== 0 &&
      (row === 0 || col === 0 || row === height - 1 || col === width - 1);
  };
  for (let first = 0; first < cells.length; first += width) {
    const row = first / width % height;
    const step = row === 0 || row === height - 1 ? 1 : Math.max(width - 1, 1);
    for (let col = 0, index = first; col < width; col += step, index += step) {
      const goesOn = (col > 0 && isGap(index - 1)) || (row > 0 && isGap(index - width));
      if (isGap(index) && !goesOn) (row === 0 || col === 0 ? near : far).push(index);
    }
  }
  return [...near, ...far].slice(0, MANY).map((index) => maze.cellAt(index));
}

function noEnds(maze: Maze, openings: number, { from, to }: ReadOptions): InputError {
  const form = maze.depth > 1 ? "L,R,C" : "R,C";
  const [ends, letters, flags] = from
    ? [
      say("no goal is", "aucune arrivée n’est marquée"),
      say("it with E", "-la d’un E"),
      `--to ${form}`,
    ]
    : to
    ? [
      say("no start is", "aucun départ n’est marqué"),
      say("it with S", "-le d’un S"),
      `--from ${form}`,
    ]
    : [
      say("no start or goal is", "ni départ ni arrivée ne sont marqués"),
      say("them with S and E", "-les d’un S et d’un E"),
      say(`--from ${form} and --to ${form}`, `--from ${form} et --to ${form}`),
    ];
  const count = openings === 1 ? "1 opening" : `${openings === MANY ? "many" : openings} openings`;
  return new InputError(
    say(
      `${ends} marked and the border has ${count}: mark ${letters}, or give ${flags}`,
      `${ends} et le bord a ${
        openings === MANY ? "de nombreuses" : openings
      } ouverture(s) : marquez${letters}, ou donnez ${flags}`,
    ),
  );
}
