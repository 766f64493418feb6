/**
 * Ways to cut a text into several boards, where no empty line parts them.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Shape } from "../../taquin/board.ts";
import { readOneBoard } from "./one_board.ts";
import { isRead, type Puzzle } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { wordsIn } from "./tiles.ts";

/** A line that may give the number of boards. */
const COUNT = /^\s*\d{1,6}[,;]*$/;

/** The lines of each list that stands directly inside the outermost one. */
export function innerLists(lines: readonly Line[]): Line[][] {
  const lists: Line[][] = [];
  let depth = 0;
  for (const { text, number } of lines) {
    let start = 0;
    for (const { 0: bracket, index } of text.matchAll(/[[\]{}()]/g)) {
      const opens = "[{(".includes(bracket);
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

/** The lines in runs of `height`, if that leaves none over. */
function stacks(lines: readonly Line[], height: number): Line[][] {
  const count = lines.length / height;
  if (height < 2 || !Number.isInteger(height) || !Number.isInteger(count)) return [];
  return Array.from({ length: count }, (_, i) => lines.slice(i * height, (i + 1) * height));
}

/** Whether a way of cutting gives boards. One row of a faulty board may look like a 2×2 board. */
export function areBoards(puzzles: readonly Puzzle[]): boolean {
  const boards = puzzles.filter((puzzle) => puzzle.kind === "taquin");
  return boards.length > 1 || boards.some(({ board }) => board.tiles.length > 4);
}

/** The boards under a line that gives their number, which must be right. */
export function counted(head: Line, puzzles: Puzzle[]): Puzzle[] {
  const count = Number(head.text.replace(/[",;]/g, ""));
  if (count !== puzzles.length) {
    const message = say(
      `${count} boards are announced but ${puzzles.length} follow: correct the count`,
      `${count} taquins sont annoncés, mais il y en a ${puzzles.length} : corrigez ce nombre`,
    );
    return [
      { kind: "error", line: head.number, error: new InputError(message, head.number) },
      ...puzzles,
    ];
  }
  puzzles.find((puzzle) => puzzle.kind === "taquin")?.notes.push(
    say(
      `line ${head.number} is taken as the number of boards`,
      `la ligne ${head.number} est prise pour le nombre de taquins`,
    ),
  );
  return puzzles;
}

/** Boards that stand one under the other, perhaps after their count. */
export function unparted(body: Line[], shape: Shape | undefined): Puzzle[] | undefined {
  const read = (groups: Line[][]): Puzzle[] => groups.map((lines) => readOneBoard(lines, shape));
  const [head, ...rest] = body;
  const hasCount = COUNT.test(head.text) && head.text.trim().length < rest[0].text.trim().length;
  const rows = hasCount ? rest : body;
  const last = rows.at(-1)!;
  const side = wordsIn(last) > 1 ? wordsIn(last) : last.text.trim().length;
  const heights = [...hasCount ? [rows.length / parseInt(head.text)] : [], shape?.rows ?? side];
  for (const height of heights) {
    const puzzles = read(stacks(rows, height));
    if (puzzles.length < 2 && !(hasCount && parseInt(head.text) === 1)) continue;
    // The first rows of a faulty tall board may make a square one.
    const isSure = hasCount ? areBoards(puzzles) : puzzles.every(isRead);
    if (isSure) return hasCount ? counted(head, puzzles) : puzzles;
  }
  return undefined;
}
