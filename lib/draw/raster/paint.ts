/**
 * Paints a drawing in the light theme. It reads only the SVG that this library writes: rectangles,
 * circles, paths of lines and arcs, and texts, in groups that are moved and scaled.
 *
 * @module
 */
import { CLASSES, rgbOf } from "../palette.ts";
import { type Drawing, FONT_SIZE } from "../svg.ts";
import { Canvas, type Point } from "./canvas.ts";
import { LETTER_WIDTH, strokesOf } from "./font.ts";
import type { Bitmap } from "./png.ts";

type Attributes = Readonly<Record<string, string>>;

/** What an element inherits. */
interface State {
  readonly attributes: Attributes;
  readonly place: (point: Point) => Point;
  readonly scale: number;
}

const CORNERS_OF_A_CIRCLE = 24;
const PIECES_OF_AN_ARC = 6;
/** The share of a text that lies left of its point. */
const ANCHORS: Readonly<Record<string, number>> = { start: 0, middle: 0.5, end: 1 };
/** The pen's width, in font sizes. */
const PEN = 0.095;
/** Dashes and gaps are drawn this many times as long, since the square ends of a line fill its gaps. */
const DASH_STRETCH = 2;

/** `-1.5`, `.35` or `1e-7`. */
const NUMBER = /-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g;
/** `translate(6 6)`: its name, and its numbers. */
const TRANSFORM = /(\w+)\(([^)]*)\)/g;
/** `M0 4` or `h-2`: its letter, and its numbers. */
const PATH_COMMAND = /([mlhvza])([^mlhvza]*)/gi;
/** `<text x="1">7` or `</g>`: the slash that closes, the name, the attributes, and the text after. */
const TAG = /<(\/?)(\w+)([^>]*)>([^<]*)/g;
/** `stroke-width="2"`: its name, and its value. */
const ATTRIBUTE = /([\w-]+)="([^"]*)"/g;
/** `&#60;`: the code of the character. */
const ESCAPED = /&#(\d+);/g;

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

function attributesIn(written: string): Attributes {
  const pairs = [...written.matchAll(ATTRIBUTE)].map(([, key, value]) => [key, value]);
  return Object.fromEntries(pairs);
}

/** What a transform does to a point. */
function transformation(name: string, [a, b = a]: number[]): State["place"] {
  if (name === "translate") return ([x, y]) => [x + a, y + b];
  if (name === "scale") return ([x, y]) => [x * a, y * b];
  if (name !== "rotate") return (point) => point;
  const radians = a * Math.PI / 180;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return ([x, y]) => [x * cos - y * sin, x * sin + y * cos];
}

function inherit(outer: State, own: Attributes): State {
  let { place, scale } = outer;
  for (const [, name, values] of (own.transform ?? "").matchAll(TRANSFORM)) {
    const numbers = numbersIn(values);
    const inner = transformation(name, numbers);
    const around = place;
    place = (point) => around(inner(point));
    if (name === "scale") scale *= numbers[0];
  }
  const attributes = { ...outer.attributes, ...own };
  if (outer.attributes.display === "none" || own.opacity === "0") attributes.display = "none";
  return { attributes, place, scale };
}

/** The points along the shorter arc of a circle, after its start. */
function arcPoints([x0, y0]: Point, [radius, , , , isClockwise, x1, y1]: number[]): Point[] {
  const chord = Math.hypot(x1 - x0, y1 - y0);
  const halfAngle = Math.asin(Math.min(1, chord / 2 / radius));
  const way = isClockwise ? 1 : -1;
  const start = Math.atan2(y1 - y0, x1 - x0) - way * (Math.PI / 2 + halfAngle);
  return Array.from({ length: PIECES_OF_AN_ARC }, (_, i) => {
    const angle = start + way * 2 * halfAngle * (i + 1) / PIECES_OF_AN_ARC;
    const across = Math.cos(angle) - Math.cos(start);
    const down = Math.sin(angle) - Math.sin(start);
    return [x0 + radius * across, y0 + radius * down];
  });
}

function linesOfPath(path: string): Point[][] {
  const lines: Point[][] = [];
  let here: Point = [0, 0];
  for (const [, letter, values] of path.matchAll(PATH_COMMAND)) {
    if (letter === "A") {
      lines.at(-1)!.push(...arcPoints(here, numbersIn(values)));
      here = lines.at(-1)!.at(-1)!;
      continue;
    }
    const [a, b] = numbersIn(values);
    const command = letter.toUpperCase();
    const isAbsolute = letter === command;
    const [x, y] = isAbsolute ? [0, 0] : here;
    if (command === "H") here = [x + a, here[1]];
    else if (command === "V") here = [here[0], y + a];
    else if (command === "Z") here = lines.at(-1)![0];
    else here = [x + a, y + b];
    if (command === "M") lines.push([]);
    lines.at(-1)!.push(here);
  }
  return lines;
}

function circleLine([cx, cy, r]: number[]): Point[] {
  return Array.from({ length: CORNERS_OF_A_CIRCLE + 1 }, (_, i) => {
    const angle = 2 * Math.PI * i / CORNERS_OF_A_CIRCLE;
    return [cx + r * Math.cos(angle), cy + r * Math.sin(angle)];
  });
}

function linesOf(name: string, own: Attributes): Point[][] {
  const numbers = (...keys: string[]): number[] => keys.map((key) => Number(own[key] ?? 0));
  if (name === "circle") return [circleLine(numbers("cx", "cy", "r"))];
  if (name !== "rect") return linesOfPath(own.d ?? "");
  const [x, y, width, height] = numbers("x", "y", "width", "height");
  return linesOfPath(`M${x} ${y}h${width}v${height}H${x}z`);
}

/** Cuts a line into dashes. `pattern` has the lengths of a dash, a gap, a dash… */
function dashed(line: Point[], pattern: number[]): Point[][] {
  const dashes: Point[][] = [];
  let turn = 0;
  line.slice(1).forEach(([x1, y1], i) => {
    const [x0, y0] = line[i];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const at = (distance: number): Point => [
      x0 + (x1 - x0) * distance / length,
      y0 + (y1 - y0) * distance / length,
    ];
    let done = 0;
    while (done < length) {
      const next = Math.min(length, done + DASH_STRETCH * pattern[turn % pattern.length]);
      const isDash = turn % 2 === 0;
      if (isDash) dashes.push([at(done), at(next)]);
      done = next;
      turn++;
    }
  });
  return dashes;
}

function paintShape(canvas: Canvas, lines: Point[][], { attributes, place, scale }: State): void {
  const placed = (some: Point[][]): Point[][] => some.map((line) => line.map(place));
  const classes = (attributes.class ?? "").split(" ");
  const fill = classes.find((name) => CLASSES.has(name));
  if (fill) canvas.fill(placed(lines), rgbOf(fill));
  const stroke = classes.find((name) => name.startsWith("stroke-"))?.replace("stroke-", "");
  if (!stroke) return;
  const pattern = numbersIn(attributes["stroke-dasharray"] ?? "");
  const pieces = pattern.length > 0 ? lines.flatMap((line) => dashed(line, pattern)) : lines;
  const thickness = Number(attributes["stroke-width"] ?? 1) * scale;
  const isRound = [attributes["stroke-linecap"], attributes["stroke-linejoin"]].includes("round");
  canvas.stroke(placed(pieces), { thickness, isRound }, rgbOf(stroke));
}

function paintText(canvas: Canvas, markup: string, { attributes, place, scale }: State): void {
  const text = markup.replace(ESCAPED, (_, code) => String.fromCharCode(Number(code)));
  const size = Number(attributes["font-size"] ?? FONT_SIZE);
  const shift = ANCHORS[attributes["text-anchor"]] * [...text].length * LETTER_WIDTH;
  const left = Number(attributes.x) - shift * size;
  const middle = Number(attributes.y);
  const strokes = strokesOf(text).map((stroke) =>
    stroke.map(([x, y]) => place([left + x * size, middle + y * size]))
  );
  canvas.stroke(strokes, { thickness: PEN * size * scale }, rgbOf(attributes.class));
}

/** The pixels of a drawing, `scale` of them for each of its own. */
export function paint({ width, height, body, bitmaps = [] }: Drawing, scale: number): Bitmap {
  const canvas = new Canvas(Math.ceil(width * scale), Math.ceil(height * scale));
  for (const { x, y, bitmap } of bitmaps) canvas.paste(bitmap, [x * scale, y * scale], scale);
  const open: State[] = [{ attributes: {}, place: ([x, y]) => [x * scale, y * scale], scale }];
  for (const [, closes, name, written, content] of body.matchAll(TAG)) {
    if (closes) {
      open.pop();
      continue;
    }
    const own = attributesIn(written);
    const state = inherit(open.at(-1)!, own);
    open.push(state);
    if (name === "g" || state.attributes.display === "none") continue;
    if (name === "text") paintText(canvas, content, state);
    else paintShape(canvas, linesOf(name, own), state);
  }
  return canvas;
}
