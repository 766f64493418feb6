/**
 * Compact box drawing: each line is a row of posts, and the rooms lie between the lines.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { BOX_RANGE, type Line, runsOf } from "../text.ts";
import { EAST, FloorPlan, NORTH, Regions, SOUTH, WEST } from "./floor_plan.ts";
import {
  afterPost,
  atPost,
  cellsAdvice,
  checkMargins,
  countMarks,
  type Drawing,
  type DrawingStyle,
  layouts,
  MAX_MARKS,
  outOfLine,
} from "./strokes.ts";

/** The characters with a stroke that goes both up and down, only up, and only down. */
const THROUGH = "│┃║╽╿├┝┞┟┠┡┢┣╞╟╠┤┥┦┧┨┩┪┫╡╢╣┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬";
const UP = "╵╹└┕┖┗╘╙╚╰┘┙┚┛╛╜╝╯┴┵┶┷┸┹┺┻╧╨╩";
const DOWN = "╷╻┌┍┎┏╒╓╔╭┐┑┒┓╕╖╗╮┬┭┮┯┰┱┲┳╤╥╦";

const BOX = new RegExp(`[${BOX_RANGE}]`);
const UPRIGHT = new RegExp(`[${THROUGH}${UP}${DOWN}]`, "g");
const FLAT = /[─━═]/;
const WORD_START = /\p{L}{2}/u;
/** Any box character but a plain upright. A line of rooms has none. */
const JOINT = /[─━\u2504-\u2550\u2552-\u257f]/;
const HALF_STROKE = /[╴-╻]/;
/** Anything but a stroke, a lone post or a space. */
const MARK = new RegExp(`[^${BOX_RANGE}·∙•.\\s]`, "g");

/** The two posts at the ends of a wall that would run north to south. */
interface Span {
  readonly row: number;
  readonly post: number;
  readonly above: string;
  readonly below: string;
}

/** Drawings with a box character for each post. */
export const COMPACT_BOX: DrawingStyle = {
  format: () => say("a compact box drawing", "un dessin compact en filets"),
  find,
  looksDrawn: (text) => BOX.test(text) && !WORD_START.test(text),
  planOf,
};

function find(lines: readonly Line[]): Drawing[] {
  const drawings: Drawing[] = [];
  for (const rows of runsOf(lines, ({ text }) => COMPACT_BOX.looksDrawn(text))) {
    if (rows.length < 3 || hasLinesOfRooms(rows) || countMarks(rows, MARK) > MAX_MARKS) continue;
    const candidates = layouts(rows, UPRIGHT);
    const drawing = candidates.find((candidate) => firstFault(candidate) === undefined);
    if (drawing) drawings.push(drawing);
    else if (candidates.length > 0 && usesHalfStrokes(rows)) drawings.push(candidates[0]);
  }
  return drawings;
}

/** Whether lines of posts alternate with lines of rooms, as they do in a full-size drawing. */
function hasLinesOfRooms(rows: readonly Line[]): boolean {
  if (rows.length % 2 === 0) return false;
  return rows.every(({ text }, row) => row % 2 === 0 || !JOINT.test(text));
}

function usesHalfStrokes(rows: readonly Line[]): boolean {
  return rows.some(({ text }) => HALF_STROKE.test(text));
}

/** The first place that has a letter on a post, or neither a wall nor a gap between two posts. */
function firstFault(drawing: Drawing): [Line, number] | undefined {
  for (const line of drawing.rows) {
    for (let post = 0; post <= drawing.width; post++) {
      const col = drawing.left + post * drawing.pitch;
      if (atPost(drawing, line, post).match(MARK)) return [line, col];
      const between = afterPost(drawing, line, post);
      const isWall = [...between].every((character) => FLAT.test(character));
      if (!isWall && BOX.test(between)) return [line, col + 1 + between.search(BOX)];
    }
  }
  return undefined;
}

function planOf(drawing: Drawing): FloorPlan {
  checkMargins(drawing);
  const fault = firstFault(drawing);
  if (fault) throw outOfLine(...fault);
  const plan = new FloorPlan(drawing.rows.length - 1, drawing.width);
  drawing.rows.forEach((line, row) => {
    for (let col = 0; col < plan.width; col++) {
      const between = afterPost(drawing, line, col);
      if (FLAT.test(between)) continue;
      const letter = between.match(MARK)?.[0];
      if (row === 0) plan.open([0, col], NORTH, letter);
      else plan.open([row - 1, col], SOUTH, letter);
    }
  });
  openUprights(plan, drawing);
  return plan;
}

function* spansOf(drawing: Drawing): Generator<Span> {
  const { rows, width } = drawing;
  for (let row = 0; row + 1 < rows.length; row++) {
    for (let post = 0; post <= width; post++) {
      const above = atPost(drawing, rows[row], post);
      const below = atPost(drawing, rows[row + 1], post);
      yield { row, post, above, below };
    }
  }
}

/** How many of the two posts reach towards the other. */
function strokesOf({ above, below }: Span): number {
  const fromAbove = THROUGH.includes(above) || DOWN.includes(above);
  const fromBelow = THROUGH.includes(below) || UP.includes(below);
  if (fromAbove && fromBelow) return 2;
  return fromAbove || fromBelow ? 1 : 0;
}

/**
 * Opens the walls that would run north to south. One stands where both its posts reach towards each
 * other. Where it stops, its post should be half a stroke, such as `╵`. A drawing with no half
 * strokes may leave that tip blank, so that one stroke is enough for a wall; or it may draw the tip
 * whole, so that one stroke is not.
 */
function openUprights(plan: FloorPlan, drawing: Drawing): void {
  const { rows, left, pitch } = drawing;
  const isExact = usesHalfStrokes(rows);
  let blankTips = 0;
  let wholeTips = 0;
  for (const span of spansOf(drawing)) {
    if (strokesOf(span) !== 1) continue;
    if (isExact) throw outOfLine(rows[span.row + 1], left + span.post * pitch);
    if (span.above === " " || span.below === " ") blankTips++;
    else wholeTips++;
  }
  const strokesInWall = blankTips > 0 && wholeTips === 0 ? 1 : 2;
  for (const span of spansOf(drawing)) {
    if (strokesOf(span) >= strokesInWall) continue;
    if (span.post === 0) plan.open([span.row, 0], WEST);
    else plan.open([span.row, span.post - 1], EAST);
  }
  // Two whole tips that face each other look like a wall, which then shuts rooms off.
  if (!isExact && strokesInWall === 2 && new Regions(plan).count > 1) {
    throw new InputError(
      say(
        "this drawing does not show where its walls stop: end them with ╵ and ╷, " +
          `or ${cellsAdvice()}`,
        "ce dessin ne montre pas où ses murs s’arrêtent : terminez-les par ╵ et ╷, " +
          `ou ${cellsAdvice()}`,
      ),
    );
  }
}
