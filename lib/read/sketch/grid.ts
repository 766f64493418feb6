/**
 * From a sketch and its legend to the cells of a maze.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { type Cell, CODES, EMPTY, Maze } from "../../maze/maze.ts";
import { usualLength } from "../../taquin/board.ts";
import type { Line } from "../text.ts";
import { type Census, isRepeated } from "./census.ts";
import { GOAL, type Legend, START, UNKNOWN, WRITTEN_FLOORS } from "./legend.ts";
import { sizeOf, type Sketch } from "./sketch.ts";

/** The cells of a maze, and where its letters are. */
export interface Grid {
  readonly maze: Maze;
  readonly legend: Legend;
  readonly starts: Cell[];
  readonly goals: Cell[];
  /** The guesses that were made, which a user may want to undo. */
  readonly guesses: readonly string[];
}

/** The most goals that a maze may have. */
const MAX_GOALS = 100_000;

/** The cells of `sketch` according to `legend`. */
export function fill(sketch: Sketch, census: Census, legend: Legend): Grid {
  const { rows } = sketch;
  const size = sizeOf(sketch);
  const width = sketch.width ?? size.width;
  const maze = new Maze({ ...size, width });
  maze.cells.fill(CODES[EMPTY]);
  const grid: Grid = { maze, legend, starts: [], goals: [], guesses: shortRowNotes(rows, width) };

  // Editors cut the spaces at the end of a line, so a row may be short only where a space is floor.
  const mayBeShort = census.counts.has(" ") || !hasWrittenFloor(census, legend);
  const expected = sketch.width ?? (mayBeShort ? width : usualLength(rows.map(({ text }) => text)));
  for (const [row, line] of rows.entries()) {
    const { length } = line.text;
    if (length > expected || (length < expected && !mayBeShort)) throw wrongLength(line, expected);
    fillRow(grid, line, row * width);
  }
  // Two arrows alike: the way in, then the way out.
  if (legend.start === legend.goal) grid.starts.push(...grid.goals.splice(0, 1));
  return grid;
}

/** Writes a row in the cells from the index `first`, and records its ends. */
function fillRow({ maze, legend, starts, goals }: Grid, line: Line, first: number): void {
  const { text } = line;
  const { cells } = maze;
  const { codes } = legend;
  for (let col = 0; col < text.length; col++) {
    const code = codes[text.charCodeAt(col)];
    if (code < START) {
      cells[first + col] = code;
      continue;
    }
    if (code === UNKNOWN) throw unknownCharacter(line, col);
    const ends = code === GOAL ? goals : starts;
    ends.push(maze.cellAt(first + col));
    if (ends.length > MAX_GOALS) throw tooManyEnds(line, col);
  }
}

function shortRowNotes(rows: readonly Line[], width: number): string[] {
  const short = rows.find(({ text, cut = "" }) => text.length + cut.length < width);
  if (!short) return [];
  return [say(
    `line ${short.number} is short: the rest of it is taken as floor`,
    `la ligne ${short.number} est courte : la suite est prise pour du sol`,
  )];
}

function hasWrittenFloor(census: Census, { codes }: Legend): boolean {
  const isFloor = (one: string): boolean => codes[one.charCodeAt(0)] === CODES[EMPTY];
  const floors = [...census.counts.keys()].filter(isFloor);
  return floors.some((one) => isRepeated(census, one) || WRITTEN_FLOORS.includes(one));
}

function wrongLength({ text, number }: Line, expected: number): InputError {
  return new InputError(
    say(
      `this row has ${text.length} cells where ${expected} are expected: ` +
        "give every row the same length",
      `cette ligne a ${text.length} cases au lieu de ${expected} : ` +
        "donnez la même longueur à toutes les lignes",
    ),
    number,
  );
}

function tooManyEnds({ text, number }: Line, col: number): InputError {
  return new InputError(
    say(
      `there are over ${MAX_GOALS} ${quote(text[col])}: keep fewer`,
      `il y a plus de ${MAX_GOALS} ${quote(text[col])} : gardez-en moins`,
    ),
    number,
  );
}

function unknownCharacter({ text, number }: Line, col: number): InputError {
  const character = String.fromCodePoint(text.codePointAt(col)!);
  const named = character === "\t" ? say("the tab", "la tabulation") : quote(character);
  return new InputError(
    say(
      `${named} in column ${col} (from 0) is not a wall, a floor, a start or a goal here: ` +
        "use #, a space, S or E",
      `${named} en colonne ${col} (dès 0) n’est ici ni un mur, ni du sol, ni un départ, ` +
        "ni une arrivée : utilisez #, une espace, S ou E",
    ),
    number,
  );
}
