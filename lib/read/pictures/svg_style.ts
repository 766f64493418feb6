/**
 * The styles and the colours of SVG elements. A selector is a name, a class or an id.
 *
 * @module
 */
import { bytesOfHex } from "../../bytes.ts";
import { FULL, type Rgb } from "../unpack/pixels.ts";
import { type Attributes, numbersIn } from "./svg_geometry.ts";

/** The properties that each selector sets. */
export type StyleSheet = ReadonlyMap<string, Attributes>;

/** The properties that matter here. They all pass from a group to what it holds. */
const PROPERTIES = [
  "fill",
  "stroke",
  "stroke-width",
  "fill-opacity",
  "stroke-opacity",
  "opacity",
  "display",
  "visibility",
];

/** The commoner names of colours. */
const NAMES: ReadonlyMap<string, string> = new Map(Object.entries({
  black: "000",
  white: "fff",
  gray: "808080",
  grey: "808080",
  silver: "c0c0c0",
  red: "f00",
  green: "008000",
  lime: "0f0",
  blue: "00f",
  navy: "000080",
  yellow: "ff0",
  gold: "ffd700",
  orange: "ffa500",
  purple: "800080",
  magenta: "f0f",
  cyan: "0ff",
  teal: "008080",
  brown: "a52a2a",
  pink: "ffc0cb",
  crimson: "dc143c",
  tomato: "ff6347",
  maroon: "800000",
  ivory: "fffff0",
  beige: "f5f5dc",
  whitesmoke: "f5f5f5",
  currentcolor: "000",
}));

/** Some text, and the brace that ends it. */
const UP_TO_BRACE = /([^{}]*)([{}]|$)/g;
const HEX_COLOUR = /^#([\da-f]{3,8})$/;
/** The level for each percent, in `rgb(100%, 0%, 0%)`. */
const LEVEL_PER_PERCENT = 2.55;
/** A name such as `lightgreen` is taken as green with this opacity. */
const LIGHT_OPACITY = 0.4;

function declarationsIn(text: string): [string, string][] {
  const parts = text.split(";").map((declaration) => declaration.split(":"));
  const pairs = parts.filter(({ length }) => length === 2);
  return pairs.map(([key, value]) => [key.trim(), value.trim()]);
}

/** The rules of a style sheet. Those inside another rule, such as `@media`, are left out. */
export function styleSheetOf(css: string): StyleSheet {
  const sheet = new Map<string, Attributes>();
  const open: string[] = [];
  for (const [, text, brace] of css.matchAll(UP_TO_BRACE)) {
    if (brace === "{") {
      open.push(text);
      continue;
    }
    const selectors = open.pop() ?? "";
    if (open.length > 0) continue;
    const declarations = declarationsIn(text).filter(([key]) => PROPERTIES.includes(key));
    for (const selector of selectors.split(",")) {
      const last = selector.trim().split(/\s+/).at(-1)!;
      sheet.set(last, new Map([...sheet.get(last) ?? [], ...declarations]));
    }
  }
  return sheet;
}

/** The style of an element: its parent's, then its attributes, the sheet's rules and its own. */
export function styleOf(
  { name, attributes }: { name: string; attributes: Attributes },
  parent: Attributes,
  sheet: StyleSheet,
): Attributes {
  const classes = (attributes.get("class") ?? "").split(/\s+/);
  const selectors = [
    name,
    ...classes.flatMap((one) => [`.${one}`, `${name}.${one}`]),
    `#${attributes.get("id")}`,
  ];
  const own = [
    ...attributes,
    ...selectors.flatMap((selector) => [...sheet.get(selector) ?? []]),
    ...declarationsIn(attributes.get("style") ?? ""),
  ];
  return new Map([...parent, ...own.filter(([key]) => PROPERTIES.includes(key))]);
}

function rgbOf(text: string): Rgb | undefined {
  if (text.startsWith("rgb")) {
    const [red = 0, green = 0, blue = 0, opacity = 1] = numbersIn(text);
    const unit = text.includes("%") ? LEVEL_PER_PERCENT : 1;
    return opacity === 0 ? undefined : [red * unit, green * unit, blue * unit];
  }
  const digits = text.match(HEX_COLOUR)?.[1] ?? digitsNamed(text);
  // In the short form, `f80` stands for `ff8800`. An opacity may follow either.
  const longForm = digits.length < 6 ? digits.replace(/./g, "$&$&") : digits.slice(0, 6);
  const [red, green, blue] = bytesOfHex(longForm);
  const colour: Rgb = [red, green, blue];
  return text.startsWith("light") ? faded(colour, LIGHT_OPACITY) : colour;
}

/** The hex digits of a named colour. `darkgreen` is near enough to `green`; the unknown is grey. */
function digitsNamed(name: string): string {
  const nearest = [...NAMES.keys()].find((known) => name.endsWith(known)) ?? "gray";
  return NAMES.get(name) ?? NAMES.get(nearest)!;
}

/** A colour as it looks on white. */
function faded([red, green, blue]: Rgb, opacity: number): Rgb {
  const white = FULL * (1 - opacity);
  return [red * opacity + white, green * opacity + white, blue * opacity + white];
}

/** The colour that a style fills or strokes with, if any. */
export function paintOf(style: Attributes, part: "fill" | "stroke"): Rgb | undefined {
  const byDefault = part === "fill" ? "black" : "none";
  const text = (style.get(part) ?? byDefault).toLowerCase();
  const opacity = Number(style.get("opacity") ?? 1) * Number(style.get(`${part}-opacity`) ?? 1);
  const isHidden = style.get("display") === "none" || style.get("visibility") === "hidden";
  if (isHidden || opacity === 0 || text === "none" || text === "transparent") return undefined;
  const colour = rgbOf(text);
  // An opacity that is no number, such as `inherit`, counts as 1.
  const isSeeThrough = opacity < 1;
  return colour && faded(colour, isSeeThrough ? opacity : 1);
}
