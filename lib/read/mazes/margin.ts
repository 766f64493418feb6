/**
 * The spaces round a maze. They are indentation, unless they could be its floor.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { solveMaze } from "../../maze/solve.ts";
import { failure, type Puzzle } from "../puzzle.ts";
import { borderOf } from "../sketch/census.ts";
import { GATES } from "../sketch/shape.ts";
import { dedent, type Line, runsOf, widthOf } from "../text.ts";
import { areSpaced, onScreen } from "./cell_width.ts";

/** A border with more spaces than this, and than its gates, is no outer wall. */
const OPEN_SHARE = 0.25;

/**
 * `rows` with the spaces round them, if these fill a rectangle to its edges, and the maze has no
 * outer wall to keep them out.
 */
export function withMargin(rows: readonly Line[], lines: readonly Line[]): Line[] | undefined {
  const own = new Set(rows);
  const fits = (line: Line): boolean =>
    (own.has(line) || typed(line).text.trim() === "") && isAsWide(line, rows[0]);
  const bare = dedent(rows);
  if (!isOpen(bare) || areSpaced(bare)) return undefined;
  const box = runsOf(lines, fits).find((run) => run.includes(rows[0]))?.map(typed);
  if (!box || box.at(-1)!.number < rows.at(-1)!.number) return undefined;
  return box.length === rows.length && widthOf(box) === widthOf(bare) ? undefined : box;
}

function typed({ text, cut = "", number }: Line): Line {
  return { text: text + cut, number };
}

/** Whether two lines were typed as wide as each other, in characters or on a screen. */
export function isAsWide(line: Line, model: Line): boolean {
  const [a, b] = [line, model].map(typed);
  return a.text.length === b.text.length || onScreen(a).text.length === onScreen(b).text.length;
}

function isOpen(rows: readonly Line[]): boolean {
  const border = borderOf(rows, widthOf(rows), rows.length);
  const spaces = border.length - border.replaceAll(" ", "").length;
  const isThin = Math.min(rows.length, widthOf(rows)) <= GATES;
  return spaces > (isThin ? 0 : Math.max(GATES, OPEN_SHARE * border.length));
}

/** `bare`, or an error if its margin changes the answer. */
export function unlessMarginMatters(bare: Puzzle, framed: Puzzle): Puzzle {
  if (bare.kind !== "maze" || framed.kind !== "maze") return bare;
  if (solveMaze(bare.maze).length === solveMaze(framed.maze).length) return bare;
  const message = say(
    "the spaces round this maze may be floor, which changes the answer: " +
      "write its floor with dots, or delete those spaces",
    "les espaces autour de ce labyrinthe peuvent être du sol, ce qui change la réponse : " +
      "écrivez son sol avec des points, ou supprimez ces espaces",
  );
  return failure(new InputError(message, bare.line));
}
