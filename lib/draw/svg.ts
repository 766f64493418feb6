import { printable } from "../errors.ts";
import { colourRules } from "./palette.ts";

/** Shapes in a box, measured in pixels. Their colours are classes of the palette. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly body: string;
  /** Rules that animate it as an image, for readers who have not asked for reduced motion. */
  readonly motion?: string;
}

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

const GAP = 16, TITLE = 26;

/** Drawings in a row, each under its title. */
export function beside(panels: readonly { title: string; drawing: Drawing }[]): Drawing {
  let x = 0;
  const body = panels.map(({ title, drawing }) => {
    const inside = tag("g", { transform: `translate(${x} ${TITLE})` }, drawing.body);
    const heading = label(title, [x + drawing.width / 2, TITLE / 2]);
    x += drawing.width + GAP;
    return heading + inside;
  });
  const height = TITLE + Math.max(...panels.map(({ drawing }) => drawing.height));
  return { width: x - GAP, height, body: body.join("") };
}

function svgElement({ width, height, body }: Drawing, alt: string, style: string): string {
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
  };
  const type = { "font-family": "system-ui,sans-serif", "font-size": 14 };
  const paper = tag("rect", { width, height, rx: 6, class: "paper" });
  const head = tag("title", {}, escape(alt)) + tag("style", {}, style);
  return tag("svg", { ...frame, ...type, role: "img" }, head + paper + body);
}

/** An SVG file. It follows the theme of the page that shows it. */
export function svgFile(drawing: Drawing, alt: string): string {
  const rules = (theme: number): string =>
    colourRules(`paper ${drawing.body}`, "", (pair) => pair[theme]);
  const motion = drawing.motion
    ? `@media(prefers-reduced-motion:no-preference){${drawing.motion}}`
    : "";
  return svgElement(
    drawing,
    alt,
    `${rules(0)}@media(prefers-color-scheme:dark){${rules(1)}}${motion}`,
  );
}

/** An SVG element for a player. Its rules reach the whole page, so they are scoped. */
export function svgInline(drawing: Drawing, alt: string): string {
  const rules = colourRules(
    `paper path ${drawing.body}`,
    ".dedale ",
    (pair) => `light-dark(${pair})`,
  );
  return svgElement(drawing, alt, rules);
}
