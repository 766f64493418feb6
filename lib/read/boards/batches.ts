/**
 * Ways to cut a text into several boards, where no empty line parts them.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Shape } from "../../taquin/board.ts";
import { failure, isRead, type Puzzle } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { FEWEST_TILES } from "./board_forms.ts";
import { readOneBoard } from "./one_board.ts";
import { wordsIn } from "./tiles.ts";

/** A line that may give the number of boards. */
const COUNT = /^\s*\d{1,6}[,;]*$/;
const BRACKETS = /[[\]{}()]/g;

/** The lines of each list that stands directly inside the outermost one. */
export function innerLists(lines: readonly Line[]): Line[][] {
  const lists: Line[][] = [];
  let depth = 0;
  for (const { text, number } of lines) {
    let start = 0;
    for (const { index } of text.matchAll(BRACKETS)) {
      const opens = "[{(".includes(text[index]);
      depth += opens ? 1 : -1;
      if (opens && depth === 2) {
        lists.push([]);
        start = index;
      }
      if (!opens && depth === 1) lists.at(-1)?.push({ text: text.slice(start, index + 1), number });
    }
    if (depth >= 2) lists.at(-1)?.push({ text: text.slice(start), number });
  }
  return depth === 0 ? lists : [];
}

/** A board for each run of `height` lines; none if that leaves some lines over. */
function readInGroups(height: number, lines: readonly Line[], shape: Shape | undefined): Puzzle[] {
  if (height < 2 || !Number.isInteger(height) || lines.length % height !== 0) return [];
  const puzzles: Puzzle[] = [];
  for (let top = 0; top < lines.length; top += height) {
    puzzles.push(readOneBoard(lines.slice(top, top + height), shape));
  }
  return puzzles;
}

/** Whether a way of cutting gives boards. One row of a faulty board may look like a 2×2 board. */
export function areBoards(puzzles: readonly Puzzle[]): boolean {
  const boards = puzzles.filter((puzzle) => puzzle.kind === "taquin");
  return boards.length > 1 || boards.some(({ board }) => board.tiles.length > FEWEST_TILES);
}

/** Gives the first board of a text the notes that concern them all. */
export function addNotes(puzzles: readonly Puzzle[], notes: readonly string[]): void {
  const first = puzzles.find((puzzle) => puzzle.kind === "taquin");
  first?.notes.push(...notes);
}

/** The boards under a line that gives their number, which must be right. */
export function checkedAgainstCount(head: Line, puzzles: Puzzle[]): Puzzle[] {
  const count = Number(head.text.replace(/[",;]/g, ""));
  if (count !== puzzles.length) {
    const message = say(
      `${count} boards are announced but ${puzzles.length} follow: correct the count`,
      `${count} taquins sont annoncés, mais il y en a ${puzzles.length} : corrigez ce nombre`,
    );
    return [failure(new InputError(message, head.number)), ...puzzles];
  }
  const note = say(
    `line ${head.number} is taken as the number of boards`,
    `la ligne ${head.number} est prise pour le nombre de taquins`,
  );
  addNotes(puzzles, [note]);
  return puzzles;
}

/** Boards that stand one under the other, perhaps after their count. */
export function stackedBoards(body: Line[], shape: Shape | undefined): Puzzle[] | undefined {
  const [head, ...rest] = body;
  const height = shape?.rows ?? tilesIn(body.at(-1)!);
  const hasCount = COUNT.test(head.text) && head.text.trim().length < rest[0].text.trim().length;
  if (!hasCount) {
    const puzzles = readInGroups(height, body, shape);
    // The first rows of a faulty tall board may make a square one, so all must be read.
    return puzzles.length > 1 && puzzles.every(isRead) ? puzzles : undefined;
  }
  const count = parseInt(head.text);
  for (const rows of [rest.length / count, height]) {
    const puzzles = readInGroups(rows, rest, shape);
    const areEnough = puzzles.length > 1 || count === 1;
    if (areEnough && areBoards(puzzles)) return checkedAgainstCount(head, puzzles);
  }
  return undefined;
}

/** How many tiles a row has: its words, or the characters of its one word. */
function tilesIn(row: Line): number {
  const words = wordsIn(row);
  return words > 1 ? words : row.text.trim().length;
}
