/**
 * Mazes drawn with posts and walls, `+---+` or `o---o`. Each room and each wall becomes one cell.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { readSketch } from "../sketch/grid.ts";
import { leftOutNotes, linesLeft, strayRow } from "../left_out.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { dedent, type Line, runsOf, trimTo } from "../text.ts";

/** Posts, with walls or gaps between them. */
const POSTS = /^\s*[+o][- A-Z]*[+o][-+o A-Z]*$/;
/** Walls, with at most a letter in each room. */
const ROOMS = /^\s*\|[| A-Z]*$/;

/** Reads the drawings in a text. */
export function readDrawing(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const isPosts = ({ text }: Line): boolean => POSTS.test(text);
  if (!lines.some((line) => isPosts(line) && line.text.includes("-"))) return undefined;
  // A row of rooms with no wall is an empty line, once its spaces are cut.
  const isInside = ({ text, number }: Line): boolean =>
    text !== "" ||
    (number > 1 && number < lines.length && isPosts(lines[number - 2]) && isPosts(lines[number]) &&
      lines[number].text.trim().includes(" ") && /\S +\S/.test(lines[number - 2].text));
  const drawings = runsOf(lines, isInside)
    .map((run) => trimTo(run, isPosts))
    .filter((run) => run.length > 2).map(dedent);
  // With numbers in it, the drawing is the box round a board.
  if (drawings.flat().filter(({ text }) => /\d/.test(text)).length > 1) return undefined;
  if (drawings.length === 0) return undefined;
  const left = linesLeft(lines, drawings.flat());
  const stray = left.find(({ text }) => ROOMS.test(text));
  if (stray) throw strayRow(stray);
  const notes = leftOutNotes(left, drawings[0][0].number);
  return drawings.map((drawing) =>
    attempt(
      drawing[0].number,
      () =>
        readSketch({
          format: say("a drawing of posts and walls", "un dessin de poteaux et de murs"),
          rows: cellsOf(drawing),
          notes,
        }, options),
    )
  );
}

function cellsOf(drawing: Line[]): Line[] {
  const top = drawing[0].text;
  const posts = [...top.matchAll(/[+o]/g)].map(({ index }) => index);
  return drawing.map(({ text, number }, row) => {
    const fail = (col: number): never => {
      const found = text[col]?.trim() ? quote(text[col]) : say("the gap", "le vide");
      throw new InputError(
        say(
          `${found} in column ${col} (from 0) is out of line with the top row: align it`,
          `${found} en colonne ${col} (dès 0) est décalé par rapport à la première ligne : alignez-le`,
        ),
        number,
      );
    };
    if (text.length > top.length) fail(text.length - 1);
    const cells = posts.map((col, i) => {
      const post = text[col] ?? " ", between = text.slice(col + 1, posts[i + 1] ?? col).trim();
      if (!(row % 2 === 0 ? /[-+o| ]/ : /[| A-Z]/).test(post)) fail(col);
      const stray = row % 2 === 0 ? between.search(/[+|]/) : strayInRoom(between);
      if (stray >= 0) fail(text.indexOf(between, col + 1) + stray);
      const inside = i + 1 === posts.length ? "" : between.includes("-") ? "#" : between[0] ?? " ";
      return (row % 2 === 0 || post === "|" ? "#" : post) + inside;
    });
    return { text: cells.join(""), number };
  });
}

/** Where a room has a stroke, or a second letter; -1 if it has neither. `room` is trimmed. */
function strayInRoom(room: string): number {
  if (/^[-+|]/.test(room)) return 0;
  const second = room.slice(1).search(/\S/);
  return second < 0 ? -1 : second + 1;
}
