import { fromLetters } from "./board_forms.ts";
import { readOneBoard } from "./one_board.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { type Line, runsOf, titleNotes } from "../text.ts";
import { holdsTiles } from "./tiles.ts";

/** Reads boards of letters. They look like words, so only a whole alphabet tells them. */
export function readLetterBoards(
  all: readonly Line[],
  { shape }: ReadOptions,
): Puzzle[] | undefined {
  const boards = runsOf(all).flatMap((paragraph) => {
    const rows = [paragraph, paragraph.slice(1)].find((lines) => fromLetters(lines));
    return rows ? [rows] : [];
  });
  if (boards.length === 0) return undefined;
  const kept = new Set(boards.flat());
  const others = all.filter((line) => line.text !== "" && !kept.has(line));
  const widths = new Set([...kept].map(({ text }) => text.length));
  const isTitle = (line: Line): boolean => !holdsTiles(line.text) && !widths.has(line.text.length);
  if (!others.every(isTitle)) return undefined;
  const puzzles = boards.map((rows) => readOneBoard(rows, shape));
  if (puzzles[0].kind === "taquin") puzzles[0].notes.push(...titleNotes(others));
  return puzzles;
}
