/**
 * Mazes with one character a cell: the sheet's, Pacman layouts, and the like.
 *
 * @module
 */
import { readSketch } from "./grid.ts";
import { FLOORS, PAIRS, WALLS } from "./legend.ts";
import { isRead, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { dedent, type Line, runsOf } from "./text.ts";
import { holdsTiles } from "./tiles.ts";

const FORMAT = "a grid of characters";
const SCENERY = new Set(WALLS.join("") + FLOORS + PAIRS.join(""));

/** Whether a line is a row of a maze, as opposed to a title or a comment. */
export function isMazeRow({ text }: Line): boolean {
  const sample = text.trim().slice(0, 200);
  const hasWord = /\d|\p{L}{3}/u.test(sample.replace(/[OoXxWG]/g, " "));
  return !hasWord && /[^\s\p{L}]|[XxWO]|^\s*S +[EGF]$/u.test(sample) &&
    2 * [...sample].filter((character) => SCENERY.has(character)).length > sample.length;
}

/** Reads the mazes in a text. */
export function readCharacters(all: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const lines = withoutLabels(all);
  const blocks = runsOf(lines).map(withoutTitles).filter((block) => block.length > 0);
  const rows = blocks.flat().filter(isMazeRow);
  const tileLines = lines.filter((line) => /\d/.test(line.text) && holdsTiles(line.text)).length;
  // The rules and banners round a board have no floor.
  const withFloor = rows.filter(({ text }) => /\S[ .]+\S/.test(text)).length;
  if (rows.length === 0 || (tileLines > 0 && withFloor <= tileLines)) return undefined;

  const read = (rows: readonly Line[], depth = 1): Puzzle =>
    readSketch(
      { format: depth > 1 ? `${depth} levels` : FORMAT, rows: dedent(rows), depth },
      options,
    );
  if (blocks.length === 1) return [read(blocks[0])];

  // Empty lines part mazes, or levels; or they are corridors whose spaces an editor has cut.
  const span = lines.filter(({ number }) =>
    number >= rows[0].number && number <= rows.at(-1)!.number
  );
  const hasTitles = span.filter(({ text }) => text !== "").length > blocks.flat().length;
  if (!hasTitles && blocks.every((block) => block.length === 1)) {
    return [read(blocks.length > 2 ? rows : span)];
  }
  const apart = blocks.map((block) => read(block));
  if (apart.every(isRead) && blocks.every((block) => block.length > 2)) {
    return withoutRepeats(apart);
  }
  const isStack = blocks.every((block) => block.length === blocks[0].length) &&
    (options.from?.length === 3 || rows.some(({ text }) => /[SAPD]/.test(text)));
  const together = isStack
    ? read(blocks.flat(), blocks.length)
    : hasTitles
    ? undefined
    : read(span);
  return together && (isRead(together) || !apart.some(isRead)) ? [together] : apart;
}

/** Blanks the sheet's "Entree", written downwards above the maze, and drops its "Sortie". */
function withoutLabels(lines: readonly Line[]): Line[] {
  const bare = lines.map(({ text, number }) => ({
    text: text.endsWith("Sortie") ? text.slice(0, -6) : text,
    number,
  }));
  for (let i = 0; i < bare.length; i++) {
    if (bare[i].text.trim() !== "E") continue;
    const label = bare.slice(i, i + 6);
    if (!/^Entr[eé]e$/.test(label.map(({ text }) => text.trim()).join(""))) continue;
    for (const line of label) line.text = "";
  }
  return bare;
}

/** A paragraph from its first row to its last. Whatever lies between them must be a row too. */
function withoutTitles(paragraph: Line[]): Line[] {
  const isRow = (line: Line): boolean => isMazeRow(line) && !/^\s*-+$/.test(line.text);
  return paragraph.slice(
    Math.max(paragraph.findIndex(isRow), 0),
    paragraph.findLastIndex(isRow) + 1,
  );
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
    if (isRepeat) before.notes.push(`line ${puzzle.line} draws the same maze again, with marks`);
    return !isRepeat;
  });
}
