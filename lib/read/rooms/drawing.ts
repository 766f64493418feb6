/**
 * Mazes drawn with posts and walls, `+---+` or `o---o`. Each room and each wall becomes one cell.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { WALL } from "../../maze/maze.ts";
import { linesLeft, strayRow, titleNotes } from "../left_out.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import { dedent, type Line, runsOf, trimTo } from "../text.ts";
import { characterAt } from "./strokes.ts";

/** Posts, with walls or gaps between them. */
const POSTS = /^\s*[+o][- A-Z]*[+o][-+o A-Z]*$/;
/** Walls, with at most a letter in each room. */
const ROOMS = /^\s*\|[| A-Z]*$/;

/** What may stand in the column of a post: on a line of posts, and on a line of rooms. */
const AT_POST = /[-+o| ]/;
const BESIDE_ROOM = /[| A-Z]/;

function isPosts({ text }: Line): boolean {
  return POSTS.test(text);
}

/** Reads the drawings in a text. */
export function readDrawing(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  if (!lines.some((line) => isPosts(line) && line.text.includes("-"))) return undefined;
  const runs = runsOf(lines, (line) => line.text !== "" || isRowWithoutWalls(line, lines));
  const betweenPosts = runs.map((run) => trimTo(run, isPosts));
  const drawings = betweenPosts.filter((run) => run.length > 2).map(dedent);
  if (drawings.length === 0) return undefined;
  // With numbers in it, the drawing is the box round a board.
  const rows = drawings.flat();
  if (rows.filter(({ text }) => /\d/.test(text)).length > 1) return undefined;

  const left = linesLeft(lines, rows);
  const stray = left.find(({ text }) => ROOMS.test(text));
  if (stray) throw strayRow(stray);
  const notes = titleNotes(left, rows[0].number);
  const format = say("a drawing of posts and walls", "un dessin de poteaux et de murs");
  return drawings.map((drawing) =>
    attempt(
      drawing[0].number,
      () => readSketch({ format, rows: cellsOf(drawing), wall: WALL, notes }, options),
    )
  );
}

/** A row of rooms with no wall is an empty line, once its spaces are cut. Its posts have gaps. */
function isRowWithoutWalls({ number }: Line, lines: readonly Line[]): boolean {
  const index = number - 1;
  if (index === 0 || index === lines.length - 1) return false;
  const hasGap = (line: Line): boolean => isPosts(line) && line.text.trim().includes(" ");
  return hasGap(lines[index - 1]) && hasGap(lines[index + 1]);
}

/** One character for each post, wall and room. The top line says where the posts are. */
function cellsOf(drawing: readonly Line[]): Line[] {
  const top = drawing[0].text;
  const posts = [...top.matchAll(/[+o]/g)].map(({ index }) => index);
  return drawing.map((line, row) => {
    if (line.text.length > top.length) throw offTopRow(line, line.text.length - 1);
    const text = rowOf(line, posts, row % 2 === 0);
    return { text, number: line.number };
  });
}

/** The cells of a line of posts, or of a line of rooms. `posts` are the columns of the posts. */
function rowOf(line: Line, posts: readonly number[], hasPosts: boolean): string {
  const { text } = line;
  const allowed = hasPosts ? AT_POST : BESIDE_ROOM;
  const pairs = posts.map((col, i) => {
    const post = text[col] ?? " ";
    if (!allowed.test(post)) throw offTopRow(line, col);
    const atPost = hasPosts || post === "|" ? WALL : post;
    if (i === posts.length - 1) return atPost;

    const between = text.slice(col + 1, posts[i + 1]).trim();
    const stray = hasPosts ? between.search(/[+|]/) : strayInRoom(between);
    if (stray >= 0) throw offTopRow(line, text.indexOf(between, col + 1) + stray);
    const letter = between[0] ?? " ";
    const afterPost = between.includes("-") ? WALL : letter;
    return atPost + afterPost;
  });
  return pairs.join("");
}

function offTopRow(line: Line, col: number): InputError {
  const found = characterAt(line, col);
  return new InputError(
    say(
      `${found} in column ${col} (from 0) is out of line with the top row: align it`,
      `${found} en colonne ${col} (dès 0) est décalé par rapport à la première ligne : alignez-le`,
    ),
    line.number,
  );
}

/** Where a room has a stroke, or a second letter; -1 if it has neither. `room` is trimmed. */
function strayInRoom(room: string): number {
  if (/^[-+|]/.test(room)) return 0;
  const second = room.slice(1).search(/\S/);
  return second < 0 ? -1 : second + 1;
}
