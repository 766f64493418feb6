/**
 * The shapes that an SVG file draws, in order. Texts are left out.
 *
 * @module
 */
import type { Point } from "../../draw/raster/canvas.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Rgb } from "../unpack/pixels.ts";
import {
  type Attributes,
  IDENTITY,
  type Matrix,
  moved,
  numbersIn,
  outlineOf,
  transformed,
} from "./svg_geometry.ts";
import { paintOf, styleOf, styleSheetOf } from "./svg_style.ts";

/** Lines through points, in the units of the whole drawing: filled, or stroked with a pen. */
export interface Shape {
  readonly lines: readonly (readonly Point[])[];
  readonly colour: Rgb;
  /** The width of the pen. A filled shape has none. */
  readonly pen?: number;
}

/** What an element hands down to those that it holds. */
interface Context {
  readonly style: Attributes;
  readonly matrix: Matrix;
  readonly isDrawn: boolean;
}

/** What these elements hold is not drawn where it stands. */
const UNDRAWN = ["defs", "clipPath", "mask", "marker", "pattern", "symbol", "metadata"];
/** These may draw walls, in ways that are not followed here. */
const UNREAD = ["use", "image"];

/** The comments of XML and of CSS, even if they are never closed, and the marks round CDATA. */
const IGNORED = /<!--[^]*?(?:-->|$)|\/\*[^]*?(?:\*\/|$)|<!\[CDATA\[|\]\]>/g;
const STYLE_ELEMENT = /<style[^<>]*>([^<]*)/g;
/** `<rect x="1"/>` or `</g>`: the slash of a closing tag, the name, and the rest. */
const TAG = /<(\/?)(?:svg:)?([\w:-]+)([\s/][^<>]*)?>/g;
/** `x="1"` or `x='1'`. */
const ATTRIBUTE = /\s([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;

function attributesIn(text: string): Attributes {
  const pairs = [...text.matchAll(ATTRIBUTE)];
  return new Map(pairs.map(([, key, double, single]) => [key, double ?? single]));
}

/** The width and the height of the drawing, in its own units. */
function pageOf(root: Attributes): Point {
  const [, , width, height] = numbersIn(root.get("viewBox") ?? "");
  const stated = (key: string): number => parseFloat(root.get(key) ?? "") || 0;
  return [width ?? stated("width"), height ?? stated("height")];
}

function painted(outline: Point[][], { style, matrix }: Context): Shape[] {
  const lines = outline.map((line) => line.map((point) => moved(matrix, point)));
  const areas = lines.filter((line) => line.length > 2);
  const fill = paintOf(style, "fill");
  const stroke = paintOf(style, "stroke");
  const scale = Math.hypot(matrix[0], matrix[1]);
  const pen = scale * parseFloat(style.get("stroke-width") ?? "1");
  const shapes: Shape[] = [];
  if (fill && areas.length > 0) shapes.push({ lines: areas, colour: fill });
  if (stroke && pen > 0) shapes.push({ lines, colour: stroke, pen });
  return shapes;
}

function unread(name: string): InputError {
  return new InputError(say(
    `this SVG draws with <${name}>, which is not read: export it as PNG`,
    `ce SVG dessine avec <${name}>, qui n’est pas lu : exportez-le en PNG`,
  ));
}

/** The shapes of an SVG file. */
export function shapesIn(file: string): Shape[] {
  const text = file.replace(IGNORED, "");
  const styles = Array.from(text.matchAll(STYLE_ELEMENT), ([, css]) => css);
  const sheet = styleSheetOf(styles.join(""));
  const outside: Context = { style: new Map(), matrix: IDENTITY, isDrawn: true };
  const open: Context[] = [];
  const shapes: Shape[] = [];
  let page: Point | undefined;
  for (const [, closing, name, rest] of text.matchAll(TAG)) {
    if (closing) {
      open.pop();
      continue;
    }
    const attributes = attributesIn(rest ?? "");
    const parent = open.at(-1) ?? outside;
    const context: Context = {
      style: styleOf({ name, attributes }, parent.style, sheet),
      matrix: transformed(parent.matrix, attributes.get("transform") ?? ""),
      isDrawn: parent.isDrawn && !UNDRAWN.includes(name),
    };
    page ??= pageOf(attributes);
    if (!rest?.endsWith("/")) open.push(context);
    if (!context.isDrawn) continue;
    if (UNREAD.includes(name)) throw unread(name);
    const outline = outlineOf(name, attributes, page).filter((line) => line.length > 1);
    if (outline.length > 0) shapes.push(...painted(outline, context));
  }
  return shapes;
}
