/**
 * Drawings, and how to write them as SVG.
 *
 * @module
 */
import { base64Of } from "../bytes.ts";
import { printable } from "../errors.ts";
import { classesIn, colourRules, DARK, LIGHT } from "./palette.ts";
import { type Bitmap, encodePng } from "./raster/png.ts";

/** Shapes in a box, measured in pixels. Their colours are classes of the palette. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly body: string;
  /** Images under the shapes, pixel for pixel, each with its top left corner. */
  readonly bitmaps?: readonly { x: number; y: number; bitmap: Bitmap }[];
  /** The size of its smallest text, if it has any. It is never shown smaller than can be read. */
  readonly smallestText?: number;
  /** The scale under which a player scrolls it, and does not shrink it. */
  readonly leastScale?: number;
  /** Rules that animate it as an image, for readers who have not asked for reduced motion. */
  readonly motion?: string;
}

/** A drawing under its title. */
export interface Panel {
  readonly title?: string;
  readonly drawing: Drawing;
}

/** The attributes of an element. They are written in their order. */
export type Attributes = Record<string, string | number>;

/** No text is shown smaller than this, in pixels. */
export const READABLE = 12;
/** The size of a text that does not say. */
export const FONT_SIZE = 14;
/** The attributes of the smallest text, and of a text that starts at its point. */
export const SMALL_TEXT = { "font-size": READABLE } as const;
export const FROM_LEFT = { "text-anchor": "start" } as const;

/** Makes any text safe inside an element or a quoted attribute. */
export function escape(text: string): string {
  const lines = text.split("\n").map(printable);
  return lines.join("\n").replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A number with at most two decimals, which is as fine as a drawing needs. */
export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

/** An element. Attributes are escaped; `content` is markup. */
export function tag(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    const text = typeof value === "number" ? rounded(value) : escape(value);
    return ` ${key}="${text}"`;
  });
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** A text centred on a point, unless the attributes say otherwise. */
export function label(
  text: string,
  [x, y]: readonly number[],
  attributes: Attributes = {},
): string {
  const centred = { x, y, "dy": ".35em", "text-anchor": "middle", "class": "ink" };
  return tag("text", { ...centred, ...attributes }, escape(text));
}

/** A variable's name, as a label with the text and background colours swapped. */
export function namePlate(
  name: string,
  box: Record<"x" | "y" | "width" | "height", number>,
  { plate = {}, text = {} }: { plate?: Attributes; text?: Attributes },
): string {
  const middle = [box.x + box.width / 2, box.y + box.height / 2];
  return tag("rect", { ...box, rx: 4, class: "ink", ...plate }) +
    label(name, middle, { class: "paper", ...text });
}

/** Shapes that lie edge to edge, with no seam between them. */
export function seamless(shapes: readonly string[]): string {
  return tag("g", { "shape-rendering": "crispEdges" }, shapes.join(""));
}

/** The address that holds a file. */
export function dataAddress(type: string, content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return `data:${type};base64,${base64Of(bytes)}`;
}

/** An SVG element. `head` goes before the shapes. Its colours are left to the page. */
export async function svgElement(drawing: Drawing, alt: string, head = ""): Promise<string> {
  const { width, height, body, bitmaps = [] } = drawing;
  const images = await Promise.all(bitmaps.map(async ({ x, y, bitmap }) => {
    const href = dataAddress("image/png", await encodePng(bitmap));
    return tag("image", { x, y, width: bitmap.width, height: bitmap.height, href });
  }));
  const attributes = {
    "xmlns": "http://www.w3.org/2000/svg",
    width,
    height,
    "viewBox": `0 0 ${width} ${height}`,
    "font-family": "system-ui,sans-serif",
    "font-size": FONT_SIZE,
    "role": "img",
    "aria-label": alt,
  };
  const paper = tag("rect", { width, height, class: "paper" });
  return tag("svg", attributes, head + paper + images.join("") + body);
}

/** The style of an SVG file: its colours in each theme and on paper, and its motion. */
function fileStyle({ width, height, body, bitmaps = [], motion }: Drawing): string {
  const classes = classesIn(body).add("paper");
  let style = colourRules(classes, "", (pair) => pair[LIGHT]);
  // A bitmap has the light theme's colours, so what is drawn on it keeps them too.
  if (bitmaps.length === 0) {
    const dark = colourRules(classes, "", (pair) => pair[DARK]);
    style += `@media screen and (prefers-color-scheme:dark){${dark}}`;
  }
  const orientation = width > height ? "landscape" : "portrait";
  const inked = [...classes].filter((name) => name.includes("wall") || name.includes("ink"));
  const black = colourRules(inked, "", () => "#000");
  style += `@page{size:${orientation};margin:12mm}`;
  style += `@media print{svg:root{width:100vw;height:99vh}${black}}`;
  if (motion) style += `@media screen and (prefers-reduced-motion:no-preference){${motion}}`;
  return style;
}

/** An SVG file. It follows the theme of the page that shows it, and prints on one page. */
export function svgFile(drawing: Drawing, alt: string): Promise<string> {
  const head = tag("title", {}, escape(alt)) + tag("style", {}, fileStyle(drawing));
  return svgElement(drawing, alt, head);
}

/** A text as HTML, with what is between backticks formatted as code. */
export function withCode(text: string): string {
  return escape(text).replace(/`([^`]+)`/g, "<code>$1</code>");
}
