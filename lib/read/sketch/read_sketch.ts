/**
 * From a sketch to its readings: one for each choice of walls and of ends.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { type Cell, checkSize, type Maze } from "../../maze/maze.ts";
import { solveMaze } from "../../maze/solve.ts";
import { optionName } from "../../option_names.ts";
import { decide, type Doubt, type Reading } from "../decide.ts";
import { attempt, failure, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { UNREADABLE } from "../text.ts";
import { type Census, censusOf, countOnBorder } from "./census.ts";
import { chooseEnds } from "./ends.ts";
import { fill } from "./grid.ts";
import { type Header, headerOf } from "./header.ts";
import { barriersOf, type Legend, legendsOf, oddFloorsOf, TRAIL_MARKS } from "./legend.ts";
import { GATES, isJoined } from "./shape.ts";
import { sizeOf, type Sketch } from "./sketch.ts";
import { type WallChoice, wallChoices } from "./walls.ts";

/** All that is known of a maze before its legend. */
interface Evidence {
  readonly sketch: Sketch;
  readonly census: Census;
  readonly header: Header;
  readonly options: ReadOptions;
}

/** The maze that `sketch` shows, with its ends chosen; or the error. */
export function readSketch(sketch: Sketch, options: ReadOptions): Puzzle {
  return decide(sketchReadings(sketch, options))[0];
}

/** The ways to read `sketch`, at least one. Each has one puzzle: a maze, or an error. */
export function sketchReadings(sketch: Sketch, options: ReadOptions): Reading[] {
  try {
    const evidence = { sketch, census: censusOfSketch(sketch), header: headerOf(sketch), options };
    const choices = choicesOf(evidence);
    return choices.flatMap((choice) => readingsWith(evidence, choice, choices.length > 1));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const puzzles = [failure(new InputError(error.message, error.line ?? sketch.rows[0].number))];
    return [{ description: sketch.format, options: {}, puzzles, unexplained: [] }];
  }
}

/** The cells of a sketch whose format states the legend, with no ends chosen. */
export function cellsOfSketch(sketch: Sketch): Maze {
  return fill(sketch, censusOfSketch(sketch), sketch.legend!).maze;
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

/** The walls that are stated; or else those that the grid allows, with and without its barriers. */
function choicesOf(evidence: Evidence): WallChoice[] {
  const { sketch, census, header, options } = evidence;
  const stated = sketch.legend?.wall ?? options.walls ?? sketch.wall ?? header.wall;
  if (stated !== undefined) return [{ wall: stated, doubts: [] }];

  const trial = (wall: string): Maze | undefined => {
    const puzzle = puzzleOf(evidence, legendsOf(census, wall)[0]);
    return puzzle.kind === "maze" ? puzzle.maze : undefined;
  };
  return wallChoices(census, trial).flatMap(({ wall, doubts }) => {
    if (wall.includes("|") && census.counts.has("_")) throw underscoresBetweenCells();
    const [legend] = legendsOf(census, wall);
    const kept = TRAIL_MARKS + legend.start + legend.goal;
    const offTrail = [...census.counts.keys()].filter((one) => !kept.includes(one)).join("");
    const barriers = barriersOf(census, legend, () => isJoined(trial(wall + offTrail)));
    if (barriers === "") return [{ wall, doubts }];
    const named = quote(barriers);
    const crossed = say(`${named} is walked through`, `${named} se traverse`);
    const blocking = say(`${named} bars the way`, `${named} barre le passage`);
    const also = (what: string): Doubt[] => [...doubts, { weight: "slight", what }];
    const open = { wall, doubts: also(crossed) };
    const barred = { wall: wall + barriers, doubts: also(blocking) };
    // Where both give one answer the first is kept, and its path should not run along a frame.
    return countOnBorder(census, barriers) > GATES ? [barred, open] : [open, barred];
  });
}

/** A reading for each choice of ends. Its options settle whatever has several choices. */
function readingsWith(evidence: Evidence, choice: WallChoice, hasRivals: boolean): Reading[] {
  const { sketch, census, header } = evidence;
  const legends = sketch.legend ? [sketch.legend] : legendsOf(census, choice.wall, header.letters);
  return legends.map((legend) => {
    const puzzle = puzzleOf(evidence, legend);
    const options: Record<string, string> = hasRivals ? { walls: choice.wall } : {};
    let description = formatOf(sketch, legend);
    if (legends.length > 1 && puzzle.kind === "maze") {
      const { from, to } = solveMaze(puzzle.maze);
      options.from = `${from}`;
      options.to = `${to}`;
      const [start, goal] = [legend.start, legend.goal].map(quote);
      description += say(`, from ${start} to ${goal}`, `, de ${start} à ${goal}`);
    }
    return { description, options, puzzles: [puzzle], unexplained: choice.doubts };
  });
}

function puzzleOf({ sketch, census, header, options }: Evidence, legend: Legend): Puzzle {
  const line = sketch.rows[0].number;
  return attempt(line, () => {
    const grid = fill(sketch, census, legend);
    const { maze } = grid;
    const lineOf = (cell: Cell): number =>
      sketch.rows[Math.floor(maze.index(cell) / maze.width)].number;
    const ends = chooseEnds(grid, options, { lineOf, header });
    const format = formatOf(sketch, legend);
    const notes = [say(`read as ${format}`, `lu comme ${format}`), ends];
    notes.push(...sketch.notes ?? [], ...header.notes);
    if (options.walls === undefined && !sketch.legend) notes.push(...floorNotes(census, legend));
    notes.push(...grid.guesses);
    return { kind: "maze", line, maze, notes };
  });
}

function formatOf({ format }: Sketch, { wall }: Legend): string {
  if (wall === "") return say(`${format}, with no wall`, `${format}, avec aucun mur`);
  const named = quote(wall);
  return say(`${format}, with ${named} for walls`, `${format}, avec ${named} pour les murs`);
}

/** Names the characters that are taken as floor though they do not look like it. */
function floorNotes(census: Census, legend: Legend): string[] {
  const odd = oddFloorsOf(census, legend);
  if (odd.length === 0) return [];
  const named = quote(odd.join(""));
  const walls = optionName("walls");
  return [say(
    `${named} is taken as floor: ${walls} can say otherwise`,
    `${named} est pris pour du sol : ${walls} permet d’en décider autrement`,
  )];
}

function underscoresBetweenCells(): InputError {
  return new InputError(say(
    "walls drawn with _ lie between the cells: redraw them with +---+ or with #",
    "des murs dessinés avec _ passent entre les cases : redessinez-les avec +---+ ou avec #",
  ));
}
