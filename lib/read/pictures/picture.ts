/**
 * From a picture to a maze.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import type { Line } from "../text.ts";
import type { Pixels } from "../unpack/pixels.ts";
import { WALL } from "./colours.ts";
import { type Finding, findMaze } from "./find.ts";

/** Walls, starts and goals, by the index of each cell. */
export interface Layout {
  readonly width: number;
  readonly values: Uint8Array;
  readonly starts: readonly number[];
  readonly goals: readonly number[];
}

/** The rows of `#`, spaces, `S` and `E` that show a layout. */
export function rowsOf({ width, values, starts, goals }: Layout): Line[] {
  const [wall, floor, start, goal] = new TextEncoder().encode("# SE");
  const codes = new Uint8Array(values.length);
  for (let i = 0; i < codes.length; i++) codes[i] = values[i] === WALL ? wall : floor;
  for (const index of goals) codes[index] = goal;
  for (const index of starts) codes[index] = start;
  const text = new TextDecoder().decode(codes);
  return Array.from({ length: values.length / width }, (_, row) => ({
    text: text.slice(row * width, (row + 1) * width),
    number: 1,
  }));
}

function notesOf({ cells, marks, hasDarkWalls, hasCaption }: Finding): string[] {
  const size = `${cells.height}×${cells.width}`;
  const notes = [say(
    `the picture shows a grid of ${size} cells with ${hasDarkWalls ? "dark" : "light"} walls`,
    `l’image montre une grille de ${size} cases aux murs ${hasDarkWalls ? "sombres" : "clairs"}`,
  )];
  if (marks.starts.length + marks.goals.length > 0) {
    notes.push(say("coloured marks stand for S and E", "des marques de couleur valent S et E"));
  }
  if (marks.hasOtherPaint) {
    notes.push(say("other colours are taken as floor", "les autres couleurs valent du sol"));
  }
  if (hasCaption) {
    notes.push(say("what lies outside the maze is left out", "ce qui l’entoure est ignoré"));
  }
  return notes;
}

/** Throws if a board is wanted. */
export function checkMazeIsWanted({ kind }: ReadOptions): void {
  if (kind !== "taquin") return;
  throw new InputError(say(
    "a board cannot be read from a picture: type its tiles, such as 123/046/758",
    "un taquin ne se lit pas dans une image : tapez ses jetons, comme 123/046/758",
  ));
}

/** Reads the maze in a picture. */
export function readPicture(pixels: Pixels, options: ReadOptions): Puzzle[] {
  checkMazeIsWanted(options);
  const finding = findMaze(pixels, options.walls);
  const sketch = {
    format: say(`a picture (${pixels.format})`, `une image (${pixels.format})`),
    rows: rowsOf({ ...finding.cells, ...finding.marks }),
    notes: notesOf(finding),
  };
  return [readSketch(sketch, { ...options, walls: "#" })];
}
