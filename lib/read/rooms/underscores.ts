/**
 * Mazes drawn with `_` under a room and `|` beside it. The top line holds only the north wall.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { cellValue, optionName } from "../../option_names.ts";
import { type Line, runsOf } from "../text.ts";
import {
  beyond,
  cellOf,
  EAST,
  FloorPlan,
  NORTH,
  Regions,
  type Room,
  SOUTH,
  WEST,
} from "./floor_plan.ts";
import {
  afterPost,
  atPost,
  checkMargins,
  countMarks,
  type Drawing,
  type DrawingStyle,
  layouts,
  MAX_MARKS,
  outOfLine,
} from "./strokes.ts";

/** Anything but a stroke, a post or a space. */
const MARK = /[^_|.,\s]/g;

/** The lines that a row of rooms may take, when it takes more than one. */
const TALL_ROOMS = [3, 2];

/** A room whose letter stands where its south wall would be drawn. */
interface Hidden {
  readonly room: Room;
  readonly letter: string;
  readonly line: Line;
}

/** Drawings made of `_` and `|`. */
export const UNDERSCORES: DrawingStyle = {
  format: () => say("a drawing of _ and |", "un dessin de _ et de |"),
  find,
  looksDrawn: (text) => text.includes("|") && countMarks([{ text, number: 0 }], MARK) <= MAX_MARKS,
  planOf,
};

function find(lines: readonly Line[]): Drawing[] {
  const drawings: Drawing[] = [];
  for (const body of runsOf(lines, ({ text }) => text.includes("|"))) {
    const index = body[0].number - 1;
    const top: Line | undefined = lines[index - 1];
    if (!top?.text.includes("_") || body.length < 2) continue;
    if (!body[body.length - 1].text.includes("_")) continue;
    const rows = [top, ...body];
    if (countMarks(rows, MARK) > MAX_MARKS) continue;
    const candidates = layouts(rows, /\|/g);
    const drawing = candidates.find(hasWholeWalls) ?? candidates.at(0);
    if (drawing) drawings.push(drawing);
  }
  return drawings;
}

function isHalfDrawn(floor: string): boolean {
  return floor.includes("_") && floor.includes(" ");
}

function hasWholeWalls(drawing: Drawing): boolean {
  return drawing.rows.every((line) => {
    for (let col = 0; col < drawing.width; col++) {
      if (isHalfDrawn(afterPost(drawing, line, col))) return false;
    }
    return true;
  });
}

/** How many lines a row of rooms takes. All but its last have the same `|` as it, and no `_`. */
function linesPerRow(body: readonly Line[]): number {
  const uprights = ({ text }: Line): string => text.replace(/[^|]/g, " ").trimEnd();
  const repeatsNext = (line: Line, i: number): boolean =>
    !line.text.includes("_") && uprights(line) === uprights(body[i + 1]);
  const fits = (count: number): boolean => {
    if (body.length % count !== 0 || body.length <= count) return false;
    const endsRow = (i: number): boolean => (i + 1) % count === 0;
    return body.every((line, i) => endsRow(i) || repeatsNext(line, i));
  };
  return TALL_ROOMS.find(fits) ?? 1;
}

function planOf(drawing: Drawing): FloorPlan {
  checkMargins(drawing);
  const [top, ...body] = drawing.rows;
  const tall = drawing.pitch > 2 ? linesPerRow(body) : 1;
  const plan = new FloorPlan(body.length / tall, drawing.width);
  if (tall > 1) {
    plan.notes.push(say(`a room is ${tall} lines tall`, `une salle fait ${tall} lignes de haut`));
  }
  openTop(plan, drawing, top);
  const hidden: Hidden[] = [];
  body.forEach((line, i) => {
    const row = Math.floor(i / tall);
    const hasFloors = (i + 1) % tall === 0;
    for (let col = 0; col < plan.width; col++) {
      const room: Room = [row, col];
      openSides(plan, room, [atPost(drawing, line, col), atPost(drawing, line, col + 1)]);
      const floor = floorAt(drawing, line, col);
      const letter = floor.match(MARK)?.[0];
      if (letter) plan.mark(room, letter);
      if (!hasFloors || floor.includes("_")) continue;
      if (floor === letter) hidden.push({ room, letter, line });
      else plan.open(room, SOUTH);
    }
  });
  settleHidden(plan, hidden);
  return plan;
}

/** The characters at the foot of a room. Throws if they are neither a wall nor a gap. */
function floorAt(drawing: Drawing, line: Line, col: number): string {
  const floor = afterPost(drawing, line, col);
  const first = drawing.left + col * drawing.pitch + 1;
  if (floor.includes("|")) throw outOfLine(line, first + floor.indexOf("|"));
  if (isHalfDrawn(floor)) throw outOfLine(line, first + floor.indexOf("_"));
  return floor;
}

function openTop(plan: FloorPlan, drawing: Drawing, top: Line): void {
  let walls = 0;
  for (let col = 0; col < plan.width; col++) {
    const floor = floorAt(drawing, top, col);
    const letter = floor.match(MARK)?.[0];
    if (letter || !floor.includes("_")) plan.open([0, col], NORTH, letter);
    else walls++;
  }
  if (walls === 0) throw outOfLine(top, top.text.indexOf("_"));
}

function openSides(plan: FloorPlan, room: Room, [west, east]: [string, string]): void {
  if (west !== "|") plan.open(room, WEST, west.match(MARK)?.[0]);
  if (east !== "|") plan.open(room, EAST, east.match(MARK)?.[0]);
}

/** Decides the walls that letters hide, so that every room is reached, and by one way only. */
function settleHidden(plan: FloorPlan, hidden: readonly Hidden[]): void {
  const inside = hidden.filter(({ room }) => plan.has(beyond(room, SOUTH)));
  if (inside.length === 0) return;
  const regions = new Regions(plan);
  // A hidden side is a passage if it joins two regions. With more such sides than it takes to join
  // them all, any one of them might be a wall.
  const passagesNeeded = regions.count - 1;
  const joinsRegions = inside.map(({ room }) => new Regions(plan).join(room, beyond(room, SOUTH)));
  const areTooMany = joinsRegions.filter((joins) => joins).length > passagesNeeded;
  inside.forEach((one, i) => {
    const isOpen = joinsRegions[i];
    const isUnclear = isOpen ? areTooMany : regions.hasLoop;
    if (isUnclear) throw unclearWall(one);
    if (isOpen) plan.open(one.room, SOUTH);
    const taken = isOpen
      ? say("a passage, as there is no other way", "un passage, faute d’autre chemin")
      : say("a wall, as the maze has no loop", "un mur, car le labyrinthe est sans boucle");
    plan.notes.push(say(
      `${quote(one.letter)} is taken to hide ${taken}`,
      `${quote(one.letter)} est supposé cacher ${taken}`,
    ));
  });
}

function unclearWall({ room, letter, line }: Hidden): InputError {
  const cell = cellValue(cellOf(room));
  const from = optionName("from");
  const to = optionName("to");
  return new InputError(
    say(
      `${quote(letter)} may hide a wall: put _ or a space there, ` +
        `and give ${cell} to ${from} or ${to}`,
      `${quote(letter)} cache peut-être un mur : mettez-y _ ou une espace, ` +
        `et donnez ${cell} à ${from} ou ${to}`,
    ),
    line.number,
  );
}
