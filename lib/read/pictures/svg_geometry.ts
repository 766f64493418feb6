/**
 * The outlines of SVG elements, and the transforms that move them.
 *
 * @module
 */
import type { Point } from "../../draw/raster/canvas.ts";

/** The attributes of an element, or the properties of a style. */
export type Attributes = ReadonlyMap<string, string>;

/** A transform, as in SVG's `matrix(a b c d e f)`. */
export type Matrix = readonly number[];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

/** `12`, `-.5` or `1e-3`. */
const NUMBER = /[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?/gi;
/** `translate(3, 4)`: a name and its numbers. */
const TRANSFORM = /\b(\w+)\s*\(([^()]*)\)/g;
/** `h 10`: the letter of a command of a path, and its numbers. */
const PATH_COMMAND = /([mlthvsqcaz])([^mlthvsqcaz]*)/gi;

/** The numbers in a text. */
export function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map(Number);
}

/** Where a transform takes a point. */
export function moved([a, b, c, d, e, f]: Matrix, [x, y]: Point): Point {
  return [a * x + c * y + e, b * x + d * y + f];
}

/** The transform that applies the second, then `outer`. */
function product(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  // The two axes are directions, which a shift does not move.
  const linear = [...outer.slice(0, 4), 0, 0];
  return [...moved(linear, [a, b]), ...moved(linear, [c, d]), ...moved(outer, [e, f])];
}

function matrixOf(name: string, values: readonly number[]): Matrix {
  const [first = 0, second] = values;
  if (name === "matrix" && values.length === 6) return values;
  if (name === "translate") return [1, 0, 0, 1, first, second ?? 0];
  if (name === "scale") return [first, 0, 0, second ?? first, 0, 0];
  if (name !== "rotate") return IDENTITY;
  // A rotation may be about a point, which is first brought to the origin.
  const [, x = 0, y = 0] = values;
  const cos = Math.cos(first * Math.PI / 180);
  const sin = Math.sin(first * Math.PI / 180);
  return product([cos, sin, -sin, cos, x, y], [1, 0, 0, 1, -x, -y]);
}

/** The transform of an element, from that of its parent and its own attribute. */
export function transformed(parent: Matrix, attribute: string): Matrix {
  let matrix = parent;
  for (const [, name, values] of attribute.matchAll(TRANSFORM)) {
    matrix = product(matrix, matrixOf(name, numbersIn(values)));
  }
  return matrix;
}

function pointsIn(values: readonly number[]): Point[] {
  const points: Point[] = [];
  for (let at = 0; at + 1 < values.length; at += 2) points.push([values[at], values[at + 1]]);
  return points;
}

/** How many numbers each command of a path takes. */
const ARITIES: Readonly<Record<string, number>> = {
  m: 2,
  l: 2,
  t: 2,
  h: 1,
  v: 1,
  s: 4,
  q: 4,
  c: 6,
  a: 7,
};

/** The points that one command goes through. A curve is replaced by its control points. */
function pointsOfCommand(letter: string, values: readonly number[], pen: Point): Point[] {
  const command = letter.toLowerCase();
  const isRelative = letter === command;
  const [x, y] = isRelative ? pen : [0, 0];
  if (command === "h") return [[x + values[0], pen[1]]];
  if (command === "v") return [[pen[0], y + values[0]]];
  const points = pointsIn(command === "a" ? values.slice(-2) : values);
  return points.map(([dx, dy]) => [x + dx, y + dy]);
}

function linesOfPath(data: string): Point[][] {
  const lines: Point[][] = [];
  let pen: Point = [0, 0];
  for (const [, letter, rest] of data.matchAll(PATH_COMMAND)) {
    const command = letter.toLowerCase();
    if (command === "m" || lines.length === 0) lines.push([]);
    const line = lines[lines.length - 1];
    if (command === "z") {
      pen = line[0] ?? pen;
      line.push(pen);
      continue;
    }
    const values = numbersIn(rest);
    const arity = ARITIES[command];
    for (let at = 0; at + arity <= values.length; at += arity) {
      line.push(...pointsOfCommand(letter, values.slice(at, at + arity), pen));
      pen = line[line.length - 1];
    }
  }
  return lines;
}

/** An ellipse is drawn as a polygon with so many sides. */
const SIDES = 24;

/** The lines of points that an element draws; none if it is not a shape. `page` is what 100% is. */
export function outlineOf(name: string, attributes: Attributes, page: Point): Point[][] {
  const value = (key: string): number => {
    const text = attributes.get(key) ?? "";
    const number = parseFloat(text) || 0;
    if (!text.endsWith("%")) return number;
    const [pageWidth, pageHeight] = page;
    const isVertical = key.includes("y") || key === "height";
    const onePercent = (isVertical ? pageHeight : pageWidth) / 100;
    return number * onePercent;
  };
  if (name === "path") return linesOfPath(attributes.get("d") ?? "");
  if (name === "line") return [[[value("x1"), value("y1")], [value("x2"), value("y2")]]];
  if (name === "polyline" || name === "polygon") {
    const points = pointsIn(numbersIn(attributes.get("points") ?? ""));
    return [name === "polygon" ? [...points, ...points.slice(0, 1)] : points];
  }
  if (name === "rect") {
    const left = value("x");
    const top = value("y");
    const right = left + value("width");
    const bottom = top + value("height");
    return [[[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]];
  }
  const centre: Point = [value("cx"), value("cy")];
  if (name === "circle") return [ellipse(centre, value("r"), value("r"))];
  if (name === "ellipse") return [ellipse(centre, value("rx"), value("ry"))];
  return [];
}

function ellipse([x, y]: Point, xRadius: number, yRadius: number): Point[] {
  const angles = Array.from({ length: SIDES + 1 }, (_, i) => 2 * Math.PI * i / SIDES);
  return angles.map((angle) => [x + xRadius * Math.cos(angle), y + yRadius * Math.sin(angle)]);
}
