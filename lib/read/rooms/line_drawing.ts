/**
 * Drawings that spend one line of text on a row of rooms, walls included.
 *
 * @module
 */
import { linesLeft, strayRow, titleNotes } from "../left_out.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { COMPACT_BOX } from "./compact_box.ts";
import type { DrawingStyle } from "./strokes.ts";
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

function readWith(
  style: DrawingStyle,
  lines: readonly Line[],
  options: ReadOptions,
): Puzzle[] | undefined {
  const drawings = style.find(lines);
  if (drawings.length === 0) return undefined;
  const left = linesLeft(lines, drawings.flatMap(({ rows }) => rows));
  const stray = left.find(({ text }) => style.looksDrawn(text));
  if (stray) throw strayRow(stray);
  const notes = titleNotes(left, drawings[0].rows[0].number);
  return drawings.map((drawing) =>
    attempt(drawing.rows[0].number, () => {
      const plan = style.planOf(drawing);
      plan.notes.push(...notes);
      return plan.read(style.format(), drawing.rows, options);
    })
  );
}
