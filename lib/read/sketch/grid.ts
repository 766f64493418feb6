/**
 * From rows of characters to a maze. Every maze format comes down to this.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { type Cell, checkSize, CODES, EMPTY, Maze } from "../../maze/maze.ts";
import { usualLength } from "../../taquin/board.ts";
import { type Census, censusOf, widthOf } from "./census.ts";
import { chooseEnds } from "./ends.ts";
import { type Header, headerOf } from "./header.ts";
import { GOAL, type Legend, legendOf, START, UNKNOWN } from "./legend.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { checkItems, chooseWalls } from "./walls.ts";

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
  /** The lines round the rows: headers, titles and comments. */
  readonly around?: readonly Line[];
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
    const census = censusOfSketch(sketch);
    const header = headerOf(sketch);
    const legend = sketch.legend ?? inferLegend({ sketch, census, header }, options);
    const grid = fill(sketch, census, legend);
    const { maze } = grid;
    const lineOf = (cell: Cell): number =>
      sketch.rows[Math.floor(maze.index(cell) / maze.width)].number;
    const ends = chooseEnds(grid, options, { lineOf, header });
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
        ...header.notes,
        ...options.walls === undefined && !sketch.legend ? floorNotes(census, legend) : [],
        ...grid.guesses,
      ],
    };
  });
}

/** The cells that `sketch` shows. */
export function gridOf(sketch: Sketch, walls?: string): Grid {
  const census = censusOfSketch(sketch);
  const legend = sketch.legend ??
    inferLegend({ sketch, census, header: headerOf(sketch) }, { walls });
  return fill(sketch, census, legend);
}

function censusOfSketch({ rows, depth = 1, width }: Sketch): Census {
  checkSize({ height: rows.length / depth, width: width ?? widthOf(rows), depth });
  return censusOf(rows, depth);
}

/** All that is known of a maze before its legend. */
interface Evidence {
  readonly sketch: Sketch;
  readonly census: Census;
  readonly header: Header;
}

/** The legend from the options, else from the header, else from the grid itself. */
function inferLegend({ sketch, census, header }: Evidence, options: ReadOptions): Legend {
  const stated = options.walls ?? header.wall;
  if (stated !== undefined) return legendOf(census, stated, header.letters);

  const trial = (wall: string): Maze | undefined => {
    const puzzle = attempt(1, () => {
      const grid = fill(sketch, census, legendOf(census, wall));
      chooseEnds(grid, options, { lineOf: () => 1, header });
      return { kind: "maze", line: 1, maze: grid.maze, notes: [] };
    });
    return puzzle.kind === "maze" ? puzzle.maze : undefined;
  };
  const legend = legendOf(census, chooseWalls(census, trial));
  if (legend.wall.includes("|") && census.counts.has("_")) {
    throw new InputError(
      say(
        "walls drawn with _ lie between the cells: redraw them with +---+ or with #",
        "des murs dessinés avec _ passent entre les cases : redessinez-les avec +---+ ou avec #",
      ),
    );
  }
  checkItems(census, { wall: legend.wall, items: legend.items ?? "", trial });
  return legend;
}

/** The cells of `sketch` according to `legend`. */
function fill(sketch: Sketch, census: Census, legend: Legend): Grid {
  const { rows, depth = 1 } = sketch;
  const width = sketch.width ?? widthOf(rows);
  const maze = new Maze({ height: rows.length / depth, width, depth });
  // Editors cut the spaces at the end of a line, so a row may be short only where a space is floor.
  const mayBeShort = census.counts.has(" ") || !hasWrittenFloor(census, legend);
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
  // Two arrows alike: the way in, then the way out.
  if (legend.start === legend.goal) starts.push(...goals.splice(0, 1));
  const guesses: string[] = [];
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

function hasWrittenFloor({ counts }: Census, legend: Legend): boolean {
  return [...counts].some(([one, count]) =>
    legend.codes[one.charCodeAt(0)] === CODES[EMPTY] && (count > 2 || ".0_·░□⬜".includes(one))
  );
}

/** Names the characters that are taken as floor though they do not look like it. */
function floorNotes({ counts }: Census, { codes }: Legend): string[] {
  const isFloor = (one: string): boolean => {
    const code = codes[one.charCodeAt(0)];
    return code !== 0 && code < START;
  };
  const odd = [...counts.keys()].filter((one) => isFloor(one) && !" .0_-·░□⬜".includes(one));
  if (odd.length === 0) return [];
  const named = quote(odd.join(""));
  return [
    say(
      `${named} is taken as floor: --walls can say otherwise`,
      `${named} est pris pour du sol : --walls permet d’en décider autrement`,
    ),
  ];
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
