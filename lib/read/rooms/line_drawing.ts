/**
 * Drawings that spend one line of text on a row of rooms, walls included.
 *
 * @module
 */
import { COMPACT_BOX } from "./compact_box.ts";
import { leftOutNotes, linesLeft, strayRow } from "../left_out.ts";
import type { Pen } from "./strokes.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { UNDERSCORES } from "./underscores.ts";

/** Reads a maze drawn with `_` and `|`, or with compact box drawing. */
export function readLineDrawing(
  lines: readonly Line[],
  options: ReadOptions,
): Puzzle[] | undefined {
  // To name the characters of the walls is to say that each character is a cell.
  if (options.walls !== undefined) return undefined;
  return readWith(UNDERSCORES, lines, options) ?? readWith(COMPACT_BOX, lines, options);
}

function readWith(pen: Pen, lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const drawings = pen.find(lines);
  if (drawings.length === 0) return undefined;
  const left = linesLeft(lines, drawings.flatMap(({ rows }) => rows));
  const stray = left.find(({ text }) => pen.looksDrawn(text));
  if (stray) throw strayRow(stray);
  const notes = leftOutNotes(left, drawings[0].rows[0].number);
  return drawings.map((drawing) =>
    attempt(drawing.rows[0].number, () => {
      const plan = pen.planOf(drawing);
      plan.notes.push(...notes);
      return plan.read(pen.format(), drawing.rows, options);
    })
  );
}
