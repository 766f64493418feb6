/**
 * From rows of characters to a maze. Every maze format comes down to this.
 *
 * @module
 */
import { InputError, quote } from "../errors.ts";
import { say } from "../language.ts";
import { type Cell, CODES, EMPTY, Maze } from "../maze/maze.ts";
import { usualLength } from "../taquin/board.ts";
import { chooseEnds } from "./ends.ts";
import { GOAL, type Legend, legendOf, START, UNKNOWN } from "./legend.ts";
import { attempt, type Puzzle, type ReadOptions } from "./puzzle.ts";
import type { Line } from "./text.ts";

/** A maze as a format hands it over. */
export interface Sketch {
  /** The format, for the notes. */
  readonly format: string;
  /** One character a cell, level after level. */
  readonly rows: readonly Line[];
  /** The size, where the format states it. */
  readonly depth?: number;
  readonly width?: number;
  /** By default, worked out from the characters. */
  readonly legend?: Legend;
  /** What the format has to say of its own reading. */
  readonly notes?: readonly string[];
}

/** The cells of a maze, and where its letters are. */
export interface Grid {
  readonly maze: Maze;
  readonly legend: Legend;
  readonly starts: readonly Cell[];
  readonly goals: readonly Cell[];
  /** The guesses that were made, which a user may want to undo. */
  readonly guesses: readonly string[];
}

/** The most goals that a maze may have. */
const MAX_GOALS = 100_000;

/** The maze that `sketch` shows, with its ends chosen; or the error. */
export function readSketch(sketch: Sketch, options: ReadOptions): Puzzle {
  const line = sketch.rows[0].number;
  return attempt(line, () => {
    const grid = gridOf(sketch, options.walls);
    const { maze, legend } = grid;
    const lineOf = (cell: Cell): number =>
      sketch.rows[Math.floor(maze.index(cell) / maze.width)].number;
    const ends = chooseEnds(grid, options, lineOf);
    const walls = legend.wall === ""
      ? say("no wall", "aucun mur")
      : say(`${quote(legend.wall)} for walls`, `${quote(legend.wall)} pour les murs`);
    return {
      kind: "maze",
      line,
      maze,
      notes: [
        say(`read as ${sketch.format}, with ${walls}`, `lu comme ${sketch.format}, avec ${walls}`),
        ends,
        ...sketch.notes ?? [],
        ...grid.guesses,
      ],
    };
  });
}

/** The cells that `sketch` shows. */
export function gridOf(sketch: Sketch, walls?: string): Grid {
  const { rows, depth = 1 } = sketch;
  const width = sketch.width ?? rows.reduce((most, { text }) => Math.max(most, text.length), 0);
  const maze = new Maze({ height: rows.length / depth, width, depth });
  const used = charactersOf(rows);
  const legend = sketch.legend ?? legendOf(used, walls);
  if (legend.wall.includes("|") && used.has("_") && walls === undefined) {
    throw new InputError(
      say(
        "walls drawn with _ lie between the cells: redraw them with +---+ or with #",
        "des murs dessinés avec _ passent entre les cases : redessinez-les avec +---+ ou avec #",
      ),
    );
  }
  // Editors cut the spaces at the end of a line, so a row may be short only where a space is floor.
  const mayBeShort = used.has(" ") || ![...".0_·░□⬜"].some((floor) => used.has(floor));
  const expected = sketch.width ?? (mayBeShort ? width : usualLength(rows.map(({ text }) => text)));
  const starts: Cell[] = [], goals: Cell[] = [];
  const { cells } = maze, { codes } = legend;
  cells.fill(CODES[EMPTY]);
  rows.forEach(({ text, number }, row) => {
    if (text.length > expected || (text.length < expected && !mayBeShort)) {
      const fault = say(
        `this row has ${text.length} cells where ${expected} are expected`,
        `cette ligne a ${text.length} cases au lieu de ${expected}`,
      );
      throw new InputError(
        say(
          `${fault}: give every row the same length`,
          `${fault} : donnez la même longueur à toutes les lignes`,
        ),
        number,
      );
    }
    for (let col = 0, index = row * width; col < text.length; col++, index++) {
      const code = codes[text.charCodeAt(col)];
      if (code < START) cells[index] = code;
      else if (code === UNKNOWN) throw unknownCharacter({ text, number }, col);
      else if ((code === GOAL ? goals : starts).push(maze.cellAt(index)) > MAX_GOALS) {
        throw new InputError(
          say(
            `there are over ${MAX_GOALS} ${quote(text[col])}: keep fewer`,
            `il y a plus de ${MAX_GOALS} ${quote(text[col])} : gardez-en moins`,
          ),
          number,
        );
      }
    }
  });
  const guesses: string[] = [];
  const odd = [..."*@O?o"].filter((one) =>
    used.has(one) && codes[one.charCodeAt(0)] % 2 === 1 && one !== legend.goal
  ).join("");
  if (odd !== "" && walls === undefined) {
    guesses.push(
      say(
        `${quote(odd)} is taken as floor: --walls can say otherwise`,
        `${quote(odd)} est pris pour du sol : --walls permet d’en décider autrement`,
      ),
    );
  }
  const short = rows.find(({ text, cut = "" }) => text.length + cut.length < width);
  if (short) {
    guesses.push(
      say(
        `line ${short.number} is short: the rest of it is taken as floor`,
        `la ligne ${short.number} est courte : la suite est prise pour du sol`,
      ),
    );
  }
  return { maze, legend, starts, goals, guesses };
}

function charactersOf(rows: readonly Line[]): Set<string> {
  const seen = new Uint8Array(0x10000), used = new Set<string>();
  for (const { text } of rows) {
    for (let col = 0; col < text.length; col++) {
      if (seen[text.charCodeAt(col)]) continue;
      seen[text.charCodeAt(col)] = 1;
      used.add(text[col]);
    }
  }
  return used;
}

function unknownCharacter({ text, number }: Line, col: number): InputError {
  const character = String.fromCodePoint(text.codePointAt(col)!);
  return new InputError(
    say(
      `${
        character === "\t" ? "the tab" : quote(character)
      } in column ${col} (from 0) is not a wall, ` +
        "a floor, a start or a goal here: use #, a space, S or E",
      `${
        character === "\t" ? "la tabulation" : quote(character)
      } en colonne ${col} (dès 0) n’est ici ni un mur, ni du sol, ni un départ, ni une arrivée : utilisez #, une espace, S ou E`,
    ),
    number,
  );
}
