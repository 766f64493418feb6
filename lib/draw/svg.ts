import { printable } from "../errors.ts";
import { classesIn, colourRules } from "./palette.ts";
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

/** No text is shown smaller than this, in pixels. */
export const READABLE = 12;
/** The size of a text that does not say. */
export const FONT_SIZE = 14;

/** Makes any text safe inside an element or a quoted attribute. */
export function escape(text: string): string {
  return text.split("\n").map(printable).join("\n").replace(
    /[&<>"']/g,
    (one) => `&#${one.charCodeAt(0)};`,
  );
}

/** An element. Attributes are escaped; `content` is markup. */
export function tag(
  name: string,
  attributes: Record<string, string | number>,
  content = "",
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    ` ${key}="${typeof value === "number" ? +value.toFixed(2) : escape(value)}"`
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

/** A text centred on a point, unless the attributes say otherwise. */
export function label(
  text: string,
  [x, y]: readonly number[],
  attributes: Record<string, string | number> = {},
): string {
  return tag(
    "text",
    { x, y, dy: ".35em", "text-anchor": "middle", class: "ink", ...attributes },
    escape(text),
  );
}

/** The address that holds a file. */
export function dataAddress(type: string, content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  return `data:${type};base64,${bytes.toBase64()}`;
}

/** An SVG element. `head` goes before the shapes. Its colours are left to the page. */
export async function svgElement(drawing: Drawing, alt: string, head = ""): Promise<string> {
  const { width, height, body, bitmaps = [] } = drawing;
  const images = bitmaps.map(async ({ x, y, bitmap }) => {
    const href = dataAddress("image/png", await encodePng(bitmap));
    return tag("image", { x, y, width: bitmap.width, height: bitmap.height, href });
  });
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
  return tag("svg", attributes, head + paper + (await Promise.all(images)).join("") + body);
}

/** An SVG file. It follows the theme of the page that shows it, and prints on one page. */
export function svgFile(drawing: Drawing, alt: string): Promise<string> {
  const classes = classesIn(drawing.body).add("paper");
  const light = colourRules(classes, "", (pair) => pair[0]);
  const dark = colourRules(classes, "", (pair) => pair[1]);
  const inked = colourRules([...classes].filter((name) => /wall|ink/.test(name)), "", () => "#000");
  const orientation = drawing.width > drawing.height ? "landscape" : "portrait";
  const style = [
    light,
    // A bitmap has the light theme's colours, so what is drawn on it keeps them too.
    drawing.bitmaps?.length ? "" : `@media screen and (prefers-color-scheme:dark){${dark}}`,
    `@page{size:${orientation};margin:12mm}`,
    `@media print{svg:root{width:100vw;height:99vh}${inked}}`,
    drawing.motion
      ? `@media screen and (prefers-reduced-motion:no-preference){${drawing.motion}}`
      : "",
  ];
  return svgElement(drawing, alt, tag("title", {}, escape(alt)) + tag("style", {}, style.join("")));
}

/** A text as HTML, with what stands between backticks set as code. */
export function withCode(text: string): string {
  return escape(text).replace(/`([^`]+)`/g, "<code>$1</code>");
}
