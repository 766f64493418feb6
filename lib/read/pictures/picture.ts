/**
 * From a picture to a maze.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import { decide, type Reading } from "../decide.ts";
import { attempt, failure, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import type { Line } from "../text.ts";
import type { Pixels } from "../unpack/pixels.ts";
import { WALL } from "./colours.ts";
import { doubtsOf } from "./doubts.ts";
import { findingsByColour, noMaze, sizeOf } from "./find.ts";
import type { Finding } from "./finding.ts";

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

function described({ cells, walls }: Finding): string {
  const size = `${cells.height}×${cells.width}`;
  return say(
    `a grid of ${size} cells with ${walls} walls`,
    `une grille de ${size} cases aux murs ${walls === "dark" ? "sombres" : "clairs"}`,
  );
}

function notesOf(finding: Finding): string[] {
  const { marks, hasCaption } = finding;
  const notes = [`${say("the picture shows", "l’image montre")} ${described(finding)}`];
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

/** What the option `walls` asks for: `dark` or `light`. As in a PBM file, 1 is black. */
function wantedWalls(walls: string | undefined): string | undefined {
  if (walls === undefined) return undefined;
  if (["dark", "black", "1", "#"].includes(walls)) return "dark";
  if (["light", "white", "0"].includes(walls)) return "light";
  const dark = optionName("walls", "dark");
  const light = optionName("walls", "light");
  throw new InputError(say(
    `a picture has no character ${quote(walls)}: give ${dark} or ${light}`,
    `une image n’a pas de caractère ${quote(walls)} : donnez ${dark} ou ${light}`,
  ));
}

/** Throws if the cells of a finding cannot be trusted. */
function checkLegible({ hasRival, marks, isBlurred }: Finding): void {
  if (hasRival) {
    throw new InputError(say(
      "this picture holds several drawings: crop it to one maze",
      "cette image contient plusieurs dessins : recadrez-la sur un seul labyrinthe",
    ));
  }
  if (marks.hidesWalls) {
    throw new InputError(say(
      "a spot of colour may hide walls in this picture: draw marks no wider than a corridor",
      "une tache de couleur cache peut-être des murs : faites des marques moins larges qu’un couloir",
    ));
  }
  if (isBlurred) {
    throw new InputError(say(
      "this picture seems scaled to too few pixels a cell: give the original, or a larger copy",
      "cette image semble redimensionnée à trop peu de pixels par case : donnez l’original, ou une copie plus grande",
    ));
  }
}

/** Ends that are in a wall, or off the grid, may have been counted on another grid. */
function withGridNamed({ message, line }: InputError, finding: Finding): InputError {
  const walls = optionName("walls");
  const grid = optionName("grid");
  return new InputError(
    say(
      `${message}; if this is not ${described(finding)}, give ${walls} and ${grid}`,
      `${message} ; si ce n’est pas ${described(finding)}, donnez ${walls} et ${grid}`,
    ),
    line,
  );
}

function readingOf(finding: Finding, { format }: Pixels, options: ReadOptions): Reading {
  let puzzle = attempt(1, () => {
    checkLegible(finding);
    const sketch = {
      format: say(`a picture (${format})`, `une image (${format})`),
      rows: rowsOf({ ...finding.cells, ...finding.marks }),
      notes: notesOf(finding),
    };
    return readSketch(sketch, { ...options, walls: "#" });
  });
  const unexplained = doubtsOf(finding);
  if (puzzle.kind === "error" && options.from && options.to) {
    unexplained.push({ weight: "notable", what: puzzle.error.message });
    puzzle = failure(withGridNamed(puzzle.error, finding));
  }
  return {
    description: described(finding),
    options: { walls: finding.walls, grid: sizeOf(finding.cells) },
    puzzles: [puzzle],
    unexplained,
    standsIfUnread: true,
  };
}

/** The ways to read a picture that the options allow. Throws an `InputError` if there is none. */
export function readingsOf(pixels: Pixels, options: ReadOptions): Reading[] {
  checkMazeIsWanted(options);
  const readings: Reading[] = [];
  const { grid } = options;
  for (const findings of findingsByColour(pixels, { walls: wantedWalls(options.walls), grid })) {
    readings.push(...findings.map((finding) => readingOf(finding, pixels, options)));
    // Nothing could rival such a reading, and each colour costs a pass over the pixels.
    if (readings.some(({ unexplained }) => unexplained.length === 0)) break;
  }
  if (readings.length > 0) return readings;
  if (grid === undefined) throw noMaze();
  const example = optionName("grid", "7x9");
  throw new InputError(say(
    `no grid ${
      quote(grid)
    } fits this picture: give its rows and columns, walls included, as in ${example}`,
    `aucune grille ${
      quote(grid)
    } ne convient à cette image : donnez ses lignes et colonnes, murs compris, comme ${example}`,
  ));
}

/** Reads the maze in a picture. */
export function readPicture(pixels: Pixels, options: ReadOptions): Puzzle[] {
  return [...decide(readingsOf(pixels, options))];
}
