/**
 * One colour means one thing throughout. The hues are after Okabe and Ito's set for colour-blind
 * readers. In both themes, ink has a contrast of 4.5:1 on all that it is written on, and a wall 3:1
 * with all that may lie beside it.
 *
 * @module
 */
import { bytesOfHex } from "../bytes.ts";
import { CODES, DEAD_END, MARKED, PATH, WALL } from "../maze/maze.ts";

/** The place of each theme in a pair of colours. */
export const LIGHT = 0;
export const DARK = 1;

/** Each colour in the light theme, then in the dark. */
export const COLOURS = {
  paper: ["#ffffff", "#14171c"],
  ink: ["#1b1f27", "#f1f3f7"],
  wall: ["#1f2530", "#c9d0dd"],
  faint: ["#e6e9ee", "#2a303b"],
  tile: ["#ece4d0", "#3d4656"],
  marked: ["#8fcdf2", "#19598c"],
  dead: ["#dcc3d3", "#553450"],
  path: ["#f2a900", "#a35c00"],
  start: ["#119c6b", "#0a7d55"],
  goal: ["#e5503a", "#cb2f3b"],
  line: ["#0066a3", "#6cc0f0"],
  fault: ["#c4148c", "#ff7ad1"],
} as const;

/** The name of a colour. It is also a class that fills; `stroke-NAME` is a class that strokes. */
export type Colour = keyof typeof COLOURS;

/** The colour of each code of a maze's cell. An empty cell has none: it is left as paper. */
export const MARK_COLOURS: ReadonlyMap<number, Colour> = new Map([
  [CODES[MARKED], "marked"],
  [CODES[DEAD_END], "dead"],
  [CODES[PATH], "path"],
  [CODES[WALL], "wall"],
]);

/** Distances are shown in this many shades, whose classes are `shade0` and so on. */
export const SHADES = 32;

/** For each theme, colours from near to far: ever lighter, so that they read in grey too. */
const RAMPS = [
  [[140, 125, 240], [45, 170, 215], [120, 215, 140], [253, 235, 90]],
  [[50, 30, 120], [10, 75, 130], [15, 110, 75], [125, 112, 0]],
];

/** Prices are shown in this many greys, whose classes are `price0` and so on. */
export const PRICE_SHADES = 12;

/** For each theme, colours from the lowest price to the highest, which is closest to a wall. */
const PRICE_RAMPS = [
  [[246, 247, 249], [143, 150, 163]],
  [[27, 31, 38], [93, 101, 114]],
];

/** The colour that lies a share of the way along a ramp. */
function shade(ramp: number[][], share: number): string {
  const position = share * (ramp.length - 1);
  const low = Math.min(Math.floor(position), ramp.length - 2);
  const mixed = ramp[low].map((value, i) => value + (ramp[low + 1][i] - value) * (position - low));
  const digits = mixed.map((level) => Math.round(level).toString(16).padStart(2, "0"));
  return `#${digits.join("")}`;
}

/** `count` classes that go along the ramps, numbered from 0, each with its pair of colours. */
function shadeClasses(prefix: string, ramps: number[][][], count: number): [string, string[]][] {
  return Array.from({ length: count }, (_, i) => {
    const pair = ramps.map((ramp) => shade(ramp, i / (count - 1)));
    return [`${prefix}${i}`, pair];
  });
}

/** Every class that has a colour, with its light and its dark one. */
export const CLASSES: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>([
  ...Object.entries(COLOURS),
  ...shadeClasses("shade", RAMPS, SHADES),
  ...shadeClasses("price", PRICE_RAMPS, PRICE_SHADES),
]);

/** The red, green and blue of a class in the light theme. */
export function rgbOf(name: string): Uint8Array {
  return bytesOfHex(CLASSES.get(name)![LIGHT].slice(1));
}

/** The style rules for some classes, each with the value that `pick` gives it. */
export function colourRules(
  names: Iterable<string>,
  scope: string,
  pick: (pair: readonly string[]) => string,
): string {
  const rules = [...names].map((name) => {
    const property = name.startsWith("stroke-") ? "stroke" : "fill";
    const pair = CLASSES.get(name.replace("stroke-", ""));
    return pair ? `${scope}.${name}{${property}:${pick(pair)}}` : "";
  });
  return rules.join("");
}

/** The classes that `markup` uses. */
export function classesIn(markup: string): Set<string> {
  const lists = [...markup.matchAll(/class="([^"]*)"/g)];
  return new Set(lists.flatMap(([, list]) => list.split(" ")));
}
