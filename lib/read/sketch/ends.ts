/**
 * Where a maze starts and where it leads.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkEnd, checkGoal } from "../../maze/checks.ts";
import type { Cell, Maze } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import type { ReadOptions } from "../puzzle.ts";
import type { Grid } from "./grid.ts";
import { type Header, statedEnds } from "./header.ts";
import { freeShareOfBorder, isWallAt, openingsOf } from "./shape.ts";

/** Openings are counted up to this, which a message calls "many". */
const MANY_OPENINGS = 1000;

/** With more of its border free than this, a maze has no outer wall. */
const OPEN_FIELD_SHARE = 0.5;
const LETTER_OR_DIGIT = /[\p{L}\d]/u;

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
  if (!options.from && starts.length > 1) throw severalStarts(grid, lineOf(starts[1]));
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

function severalStarts({ starts, legend }: Grid, line: number): InputError {
  const [first, second] = starts;
  const option = optionName("from");
  return new InputError(
    say(
      `there are ${starts.length} starts "${legend.start}", at ${first} and ${second}: ` +
        `keep one, or choose with ${option}`,
      `il y a ${starts.length} départs "${legend.start}", en ${first} et ${second} : ` +
        `gardez-en un, ou choisissez avec ${option}`,
    ),
    line,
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

  const openings = openingsOf(maze).slice(0, MANY_OPENINGS).map((index) => maze.cellAt(index));
  const end = known.from ?? known.to;
  const hasLetter = starts.length + goals.length > 0;
  // Letters that have no role may be the ends, so corners would be a wild guess.
  const mayTakeCorners = maze.height > 1 && !end && !hasLetter &&
    !LETTER_OR_DIGIT.test(legend.items ?? "");
  if (mayTakeCorners) {
    let corners = cornersOf(maze, 0);
    if (openings.length === 0) corners ??= cornersOf(maze, 1);
    if (corners) return corners;
    // With no outer wall, a stretch of free border is no opening.
    const isOpenField = maze.height > 2 && maze.width > 2 &&
      freeShareOfBorder(maze) > OPEN_FIELD_SHARE;
    if (isOpenField) throw noEnds(maze, MANY_OPENINGS, known);
  }

  // One other opening settles the missing end. Of two, the border's own order holds.
  const source = say("a border opening", "une ouverture du bord");
  const taken = new Set([end, ...known.from ? [] : goals].map(String));
  const others = openings.filter((opening) => !taken.has(`${opening}`));
  if (end && others.length === 1) return { from: others[0], to: others[0], source };
  if (!hasLetter && openings.length === 2) return { from: openings[0], to: openings[1], source };
  throw noEnds(maze, openings.length, known);
}

/** The first and last corners, `inset` cells in from the border, if both are free. */
function cornersOf(maze: Maze, inset: number): Guess | undefined {
  const step = inset * (maze.width + 1);
  const first = step;
  const last = maze.cells.length - 1 - step;
  if (first >= last || isWallAt(maze, first) || isWallAt(maze, last)) return undefined;
  const source = say("a corner, as no end is marked", "un coin, faute de marque");
  return { from: maze.cellAt(first), to: maze.cellAt(last), source };
}

/** What to say of the ends that are missing: the fault, how to mark them, and their options. */
function wordsForMissing(
  maze: Maze,
  { from, to }: ReadOptions,
): Record<"fault" | "marking" | "options", string> {
  const form = maze.depth > 1 ? "L,R,C" : "R,C";
  const fromOption = optionName("from", form);
  const toOption = optionName("to", form);
  if (from) {
    const fault = say("no goal is marked", "aucune arrivée n’est marquée");
    return { fault, marking: say("mark it with E", "marquez-la d’un E"), options: toOption };
  }
  if (to) {
    const fault = say("no start is marked", "aucun départ n’est marqué");
    return { fault, marking: say("mark it with S", "marquez-le d’un S"), options: fromOption };
  }
  return {
    fault: say("no start or goal is marked", "ni départ ni arrivée ne sont marqués"),
    marking: say("mark them with S and E", "marquez-les d’un S et d’un E"),
    options: say(`${fromOption} and ${toOption}`, `${fromOption} et ${toOption}`),
  };
}

function noEnds(maze: Maze, openings: number, known: ReadOptions): InputError {
  const { fault, marking, options } = wordsForMissing(maze, known);
  const count = openings === MANY_OPENINGS ? say("many", "de nombreuses") : openings;
  const noun = openings === 1 ? "opening" : "openings";
  return new InputError(say(
    `${fault} and the border has ${count} ${noun}: ${marking}, or give ${options}`,
    `${fault} et le bord a ${count} ouverture(s) : ${marking}, ou donnez ${options}`,
  ));
}
