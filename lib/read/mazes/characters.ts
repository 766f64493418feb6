/**
 * Mazes with one character a cell: the sheet's, Pacman layouts, and the like.
 *
 * @module
 */
import { say } from "../../language.ts";
import { withoutCaptions } from "./captions.ts";
import { readSketch } from "../sketch/grid.ts";
import { isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { linesAround, rowsIn } from "./rows.ts";
import { withoutRulers } from "./rulers.ts";
import { dedent, type Line, runsOf } from "../text.ts";
import { holdsTiles } from "../boards/tiles.ts";

const FORMAT = ["a grid of characters", "une grille de caractères"] as const;

/** Reads the mazes in a text. */
export function readCharacters(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const { lines, notes: rulers } = withoutRulers(withoutLabels(all));
  const blocks = runsOf(lines)
    .map(withoutCaptions)
    .filter((paragraph) => paragraph.length > 0)
    .map((paragraph) => rowsIn(paragraph, options.walls))
    .filter((block) => block.length > 0);
  const rows = blocks.flat();
  const kept = new Set(rows);
  const titles = lines.filter((line) => line.text !== "" && !kept.has(line));
  if (rows.length === 0 || framesBoard(rows, titles)) return undefined;

  const around = linesAround(lines, blocks);
  const read = (rows: readonly Line[], depth = 1): Puzzle => {
    const aligned = dedent(rows), tight = withoutSpacing(aligned);
    const format = depth > 1
      ? say(`${depth} levels`, `${depth} niveaux`)
      : tight
      ? say("characters parted by spaces", "des caractères séparés par des espaces")
      : say(...FORMAT);
    const beside = around.get(rows) ?? titles;
    const notes = rulers
      .filter((ruler) => rows[0].number <= ruler.beside && ruler.beside <= rows.at(-1)!.number)
      .map(({ text }) => text);
    return readSketch({ format, rows: tight ?? aligned, depth, notes, around: beside }, options);
  };
  if (blocks.length === 1) return [read(blocks[0])];

  // Empty lines are double spacing; or part mazes; or part levels; or are corridors cut to nothing.
  const within = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows.at(-1)!) + 1);
  const isUnbroken = within.every((line) => line.text === "" || kept.has(line));
  if (isUnbroken && blocks.length > 2 && blocks.every(({ length }) => length === 1)) {
    return [read(rows)];
  }
  const apart = blocks.map((block) => read(block));
  const isLettered = (block: Line[]): boolean => block.some(({ text }) => /[SE]/.test(text));
  const hasLetters = blocks.some(isLettered);
  // Beside a block that has letters, one that has only its corners for ends is no maze of its own.
  const hasOwnEnds = (puzzle: Puzzle, i: number): boolean =>
    puzzle.kind === "maze" &&
    (`${puzzle.maze.entrance}` !== "0,0" || isLettered(blocks[i]) || !hasLetters);
  const areTall = blocks.every(({ length }) => length > 2);
  if (areTall && apart.every(hasOwnEnds)) return withoutRepeats(apart);
  const isStack = blocks.every(({ length }) => length > 1 && length === blocks[0].length) &&
    (options.from?.length === 3 || rows.some(({ text }) => /[SAPD]/.test(text)));
  if (!isStack && !isUnbroken) return apart;
  const together = isStack ? read(rows, blocks.length) : read(within);
  return isRead(together) || !apart.some(hasOwnEnds) ? [together] : apart;
}

/** Whether `rows` are only the rules and banners round a board: those have no floor. */
function framesBoard(rows: readonly Line[], others: readonly Line[]): boolean {
  const isTiles = ({ text }: Line): boolean => /[1-9]/.test(text) && holdsTiles(text);
  const isBoxed = ({ text }: Line): boolean => /[|│┃║]/.test(text.slice(0, 200));
  const tileLines = [...others, ...rows.filter(isBoxed)].filter(isTiles).length;
  const hasFloor = ({ text }: Line): boolean => {
    const sample = text.trim().slice(0, 200);
    return new Set(sample).size > 1 && /[^-+=|\u2500-\u257f]/.test(sample);
  };
  const withFloor = rows.filter((row) => hasFloor(row) && !(isBoxed(row) && isTiles(row)));
  return tileLines > 0 && withFloor.length <= tileLines;
}

/** The rows without their odd columns, if those are all spaces: `# S . #` is four cells. */
function withoutSpacing(rows: Line[]): Line[] | undefined {
  const isSpaced = rows.every(({ text }) =>
    text.length < 2 || (text[1] === " " && !/\S\S/.test(text) && text.length % 2 === 1)
  );
  if (!isSpaced || rows.length < 2 || !rows.some(({ text }) => /(\S ){2}\S/.test(text))) {
    return undefined;
  }
  return rows.map((row) => ({ ...row, text: row.text.replace(/(.) /g, "$1") }));
}

/** Blanks the sheet's "Entree", written downwards above the maze, and drops its "Sortie". */
function withoutLabels(lines: readonly Line[]): Line[] {
  const bare = lines.map((line) => ({
    ...line,
    text: line.text.endsWith("Sortie") ? line.text.slice(0, -6) : line.text,
  }));
  for (let i = 0; i < bare.length; i++) {
    if (bare[i].text.trim() !== "E") continue;
    const label = bare.slice(i, i + 6);
    if (!/^Entr[eé]e$/.test(label.map(({ text }) => text.trim()).join(""))) continue;
    for (const line of label) line.text = "";
  }
  return bare;
}

/** The sheet's program prints its maze again after searching it: that is one puzzle. */
function withoutRepeats(puzzles: Puzzle[]): Puzzle[] {
  return puzzles.filter((puzzle, i) => {
    const before = puzzles[i - 1];
    if (puzzle.kind !== "maze" || before?.kind !== "maze") return true;
    const [a, b] = [before.maze, puzzle.maze];
    const isRepeat = `${[a.height, a.width, a.entrance, a.exits]}` ===
        `${[b.height, b.width, b.entrance, b.exits]}` &&
      b.cells.some((code) => code > 1) && a.cells.every((code, cell) =>
        (code & 1) === (b.cells[cell] & 1)
      );
    if (isRepeat) {
      before.notes.push(
        say(
          `line ${puzzle.line} draws the same maze again, with marks`,
          `la ligne ${puzzle.line} redessine le même labyrinthe, avec des marques`,
        ),
      );
    }
    return !isRepeat;
  });
}
