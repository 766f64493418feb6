/**
 * From a sketch to a maze: counts its characters, settles their legend, then finds the ends.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { type Cell, checkSize, CODES, type Maze, WALL } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { UNREADABLE } from "../text.ts";
import { type Census, censusOf } from "./census.ts";
import { chooseEnds } from "./ends.ts";
import { fill, type Grid } from "./grid.ts";
import { type Header, headerOf } from "./header.ts";
import { type Legend, legendOf, START, WRITTEN_FLOORS } from "./legend.ts";
import { sizeOf, type Sketch } from "./sketch.ts";
import { checkItems, chooseWalls } from "./walls.ts";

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
    const notes = [formatNote(sketch, legend), ends, ...sketch.notes ?? [], ...header.notes];
    if (options.walls === undefined && !sketch.legend) notes.push(...floorNotes(census, legend));
    notes.push(...grid.guesses);
    return { kind: "maze", line, maze, notes };
  });
}

function formatNote({ format }: Sketch, { wall }: Legend): string {
  const walls = wall === ""
    ? say("no wall", "aucun mur")
    : say(`${quote(wall)} for walls`, `${quote(wall)} pour les murs`);
  return say(`read as ${format}, with ${walls}`, `lu comme ${format}, avec ${walls}`);
}

/** The cells that `sketch` shows. */
export function gridOf(sketch: Sketch, walls?: string): Grid {
  const census = censusOfSketch(sketch);
  const legend = sketch.legend ??
    inferLegend({ sketch, census, header: headerOf(sketch) }, { walls });
  return fill(sketch, census, legend);
}

function censusOfSketch(sketch: Sketch): Census {
  const size = sizeOf(sketch);
  checkSize({ ...size, width: sketch.width ?? size.width });
  // Two characters that cannot be read would look alike, though one may be a wall and one a floor.
  const unreadable = sketch.rows.find(({ text }) => text.includes(UNREADABLE));
  if (unreadable) {
    const message = say(
      "a character of this row is not UTF-8: save the file as UTF-8",
      "un caractère de cette ligne n’est pas en UTF-8 : enregistrez le fichier en UTF-8",
    );
    throw new InputError(message, unreadable.number);
  }
  return censusOf(sketch.rows, size.depth);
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
    try {
      const grid = fill(sketch, census, legendOf(census, wall));
      chooseEnds(grid, options, { lineOf: () => 1, header });
      return grid.maze;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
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

/** Names the characters that are taken as floor though they do not look like it. */
function floorNotes({ counts }: Census, { codes }: Legend): string[] {
  const isFloor = (one: string): boolean => {
    const code = codes[one.charCodeAt(0)];
    return code !== CODES[WALL] && code < START;
  };
  const looksLikeFloor = (one: string): boolean => ` -${WRITTEN_FLOORS}`.includes(one);
  const odd = [...counts.keys()].filter((one) => isFloor(one) && !looksLikeFloor(one));
  if (odd.length === 0) return [];
  const named = quote(odd.join(""));
  const walls = optionName("walls");
  return [say(
    `${named} is taken as floor: ${walls} can say otherwise`,
    `${named} est pris pour du sol : ${walls} permet d’en décider autrement`,
  )];
}
