/**
 * The spaces round a maze. They are indentation, unless they could be its floor.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { solveMaze } from "../../maze/solve.ts";
import { failure, type Puzzle } from "../puzzle.ts";
import { dedent, type Line, runsOf, widthOf } from "../text.ts";
import { areSpaced } from "./cell_width.ts";

/** A first or last row with more spaces than this is no outer wall. */
const OPEN_SHARE = 0.25;

/**
 * `rows` with the spaces round them, if these fill a rectangle to its edges, and the maze has no
 * outer wall to keep them out.
 */
export function withMargin(rows: readonly Line[], lines: readonly Line[]): Line[] | undefined {
  const bare = dedent(rows);
  const width = widthOf(bare);
  const isOpen = ({ text }: Line): boolean =>
    width - text.replaceAll(" ", "").length > Math.max(1, OPEN_SHARE * width);
  if (!isOpen(bare[0]) || !isOpen(bare.at(-1)!) || areSpaced(bare)) return undefined;

  const typed = ({ text, cut = "" }: Line): string => text + cut;
  const { length } = typed(rows[0]);
  const own = new Set(rows);
  const fits = (line: Line): boolean =>
    typed(line).length === length && (own.has(line) || typed(line).trim() === "");
  const box = runsOf(lines, fits).find((run) => run.includes(rows[0]));
  if (!box?.includes(rows.at(-1)!)) return undefined;
  if (box.length === rows.length && length === width) return undefined;
  return box.map((line) => ({ ...line, text: typed(line), cut: "" }));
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
