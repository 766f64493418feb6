/**
 * Paints a drawing in the light theme. It reads only the SVG that this library writes: rectangles,
 * circles, straight paths and texts, in groups that are moved and scaled.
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
const ANCHORS: Attributes = { start: "0", middle: "0.5", end: "1" };
/** The pen's width, in font sizes. */
const PEN = 0.095;

function numbersIn(text: string): number[] {
  return (text.match(/-?(\d+\.?\d*|\.\d+)(e-?\d+)?/g) ?? []).map(Number);
}

function inherit(outer: State, own: Attributes): State {
  let { place, scale } = outer;
  for (const [, name, values] of (own.transform ?? "").matchAll(/(\w+)\(([^)]*)\)/g)) {
    const [a, b = a] = numbersIn(values);
    const around = place;
    const [cos, sin] = [Math.cos(a * Math.PI / 180), Math.sin(a * Math.PI / 180)];
    if (name === "translate") place = ([x, y]) => around([x + a, y + b]);
    if (name === "rotate") place = ([x, y]) => around([x * cos - y * sin, x * sin + y * cos]);
    if (name === "scale") place = ([x, y]) => around([x * a, y * b]);
    if (name === "scale") scale *= a;
  }
  const isHidden = outer.attributes.display === "none" || own.opacity === "0";
  return {
    attributes: { ...outer.attributes, ...own, ...isHidden && { display: "none" } },
    place,
    scale,
  };
}

function linesOfPath(path: string): Point[][] {
  const lines: Point[][] = [];
  let here: Point = [0, 0];
  for (const [, letter, values] of path.matchAll(/([mlhvz])([^mlhvz]*)/gi)) {
    const [a, b] = numbersIn(values);
    const command = letter.toUpperCase();
    const [x, y] = letter === command ? [0, 0] : here;
    if (command === "H") here = [x + a, here[1]];
    else if (command === "V") here = [here[0], y + a];
    else here = command === "Z" ? lines.at(-1)![0] : [x + a, y + b];
    if (command === "M") lines.push([]);
    lines.at(-1)!.push(here);
  }
  return lines;
}

function linesOf(name: string, own: Attributes): Point[][] {
  const [x, y, width, height, cx, cy, r] = ["x", "y", "width", "height", "cx", "cy", "r"]
    .map((key) => Number(own[key] ?? 0));
  if (name === "rect") return linesOfPath(`M${x} ${y}h${width}v${height}H${x}z`);
  if (name !== "circle") return linesOfPath(own.d ?? "");
  const angles = Array.from(
    { length: CORNERS_OF_A_CIRCLE + 1 },
    (_, i) => 2 * Math.PI * i / CORNERS_OF_A_CIRCLE,
  );
  return [angles.map((angle) => [cx + r * Math.cos(angle), cy + r * Math.sin(angle)])];
}

/** Cuts a line into dashes. `pattern` has the lengths of a dash, a gap, a dash… */
function dashed(line: Point[], pattern: number[]): Point[][] {
  const dashes: Point[][] = [];
  let turn = 0;
  line.slice(1).forEach(([x1, y1], i) => {
    const [x0, y0] = line[i];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const at = (
      distance: number,
    ): Point => [x0 + (x1 - x0) * distance / length, y0 + (y1 - y0) * distance / length];
    for (let done = 0; done < length; turn++) {
      const next = Math.min(length, done + 2 * pattern[turn % pattern.length]);
      if (turn % 2 === 0) dashes.push([at(done), at(next)]);
      done = next;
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
  canvas.stroke(placed(pieces), Number(attributes["stroke-width"] ?? 1) * scale, rgbOf(stroke));
}

function paintText(canvas: Canvas, markup: string, { attributes, place, scale }: State): void {
  const text = markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
  const size = Number(attributes["font-size"] ?? FONT_SIZE);
  const shift = Number(ANCHORS[attributes["text-anchor"]]) * [...text].length * LETTER_WIDTH;
  const [left, middle] = [Number(attributes.x) - shift * size, Number(attributes.y)];
  const strokes = strokesOf(text).map((stroke) =>
    stroke.map(([x, y]) => place([left + x * size, middle + y * size]))
  );
  canvas.stroke(strokes, PEN * size * scale, rgbOf(attributes.class));
}

/** The pixels of a drawing, `scale` of them for each of its own. */
export function paint({ width, height, body, bitmaps = [] }: Drawing, scale: number): Bitmap {
  const canvas = new Canvas(Math.ceil(width * scale), Math.ceil(height * scale));
  for (const { x, y, bitmap } of bitmaps) canvas.paste(bitmap, [x * scale, y * scale], scale);
  const open: State[] = [{ attributes: {}, place: ([x, y]) => [x * scale, y * scale], scale }];
  for (const [, closes, name, written, content] of body.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
    if (closes) {
      open.pop();
      continue;
    }
    const own = Object.fromEntries(
      [...written.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, key, value]) => [key, value]),
    );
    const state = inherit(open.at(-1)!, own);
    open.push(state);
    if (name === "g" || state.attributes.display === "none") continue;
    if (name === "text") paintText(canvas, content, state);
    else paintShape(canvas, linesOf(name, own), state);
  }
  return canvas;
}
