import { linesLeft, titleNotes } from "../left_out.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { type Line, runsOf } from "../text.ts";
import { fromLetters } from "./board_forms.ts";
import { readOneBoard } from "./one_board.ts";
import { holdsTiles } from "./tiles.ts";

/** Reads boards of letters. They look like words, so a board must have every letter up to its last. */
export function readLetterBoards(
  all: readonly Line[],
  { shape }: ReadOptions,
): Puzzle[] | undefined {
  const boards = runsOf(all).flatMap((paragraph) => {
    // The first line of a paragraph may be its title.
    const rows = [paragraph, paragraph.slice(1)].find((lines) => fromLetters(lines));
    return rows ? [rows] : [];
  });
  if (boards.length === 0) return undefined;
  const used = boards.flat();
  const others = linesLeft(all, used);
  const widths = new Set(used.map(({ text }) => text.length));
  const isTitle = (line: Line): boolean => !holdsTiles(line.text) && !widths.has(line.text.length);
  if (!others.every(isTitle)) return undefined;
  const puzzles = boards.map((rows) => readOneBoard(rows, shape));
  if (puzzles[0].kind === "taquin") puzzles[0].notes.push(...titleNotes(others));
  return puzzles;
}
