/**
 * A chart of lines, for what a notebook measures. Lengths are in pixels.
 *
 * @module
 */
import type { Colour } from "./palette.ts";
import { figureOf, type Picture } from "./picture.ts";
import { FROM_LEFT, label, READABLE, SMALL_TEXT, tag } from "./svg.ts";
import { thousands } from "./text.ts";

/** The axes of a chart. */
export interface Axes {
  x: string;
  y: string;
  /** Whether each line of the grid is ten times the one below. */
  log?: boolean;
}

type Points = readonly (readonly number[])[];

const WIDTH = 640;
const HEIGHT = 300;
/** The edges of the part where lines are plotted. */
const LEFT = 88;
const RIGHT = 470;
const TOP = 34;
const BOTTOM = 252;
/** How far the numbers of each axis stand from the plot. */
const X_NUMBERS_GAP = 14;
const Y_NUMBERS_GAP = 6;
/** Where the name of each axis is written. */
const X_TITLE = [(LEFT + RIGHT) / 2, HEIGHT - 14];
const Y_TITLE = [10, 15];
/** The legend, to the right of the plot: a sample of each line, then its name. */
const LEGEND = { top: TOP + 8, lineHeight: 22, sampleX: RIGHT + 12, sample: 24, nameX: RIGHT + 42 };
/** An axis is cut in about this many steps. */
const STEPS = 6;
/** A step is a power of ten times one of these. */
const ROUND_FACTORS = [1, 2, 5, 10];
/** Rounding to this many digits turns 0.30000000000000004 into 0.3. */
const TICK_DIGITS = 6;

const PENS: readonly { colour: Colour; dashes: string }[] = [
  { colour: "line", dashes: "none" },
  { colour: "goal", dashes: "7 3" },
  { colour: "start", dashes: "2 3" },
  { colour: "ink", dashes: "9 3 2 3" },
];

/** Round values that span a range. */
function ticks(low: number, high: number): number[] {
  // A range of one value, or one with NaN in it, is given a span of 1.
  const span = (high - low) || 1;
  const roughStep = span / STEPS;
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = ROUND_FACTORS.find((factor) => factor * power >= roughStep)! * power;
  const first = Math.floor(low / step);
  const last = Math.ceil(high / step);
  const length = Math.max(2, last - first + 1);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(TICK_DIGITS)));
}

/** An axis: the values that are written along it, and where any value falls in the drawing. */
interface Axis {
  readonly ticks: readonly number[];
  place(value: number): number;
}

/** An axis through `ticks`, the first of them at the pixel `from` and the last at `to`. */
function linearAxis(ticks: readonly number[], from: number, to: number): Axis {
  const span = ticks.at(-1)! - ticks[0];
  return { ticks, place: (value) => Math.round(from + (to - from) * (value - ticks[0]) / span) };
}

/** An upright axis with the powers of ten, from 1 until `highest` is reached. */
function logAxis(highest: number): Axis {
  const exponentOf = (value: number): number => Math.log10(Math.max(value, 1));
  const length = Math.max(2, Math.ceil(exponentOf(highest)) + 1);
  const exponents = linearAxis(Array.from({ length }, (_, i) => i), BOTTOM, TOP);
  return {
    ticks: exponents.ticks.map((exponent) => 10 ** exponent),
    place: (value) => exponents.place(exponentOf(value)),
  };
}

function gridMarkup(across: Axis, up: Axis): string {
  const rules = up.ticks.map((value) => {
    const y = up.place(value);
    const toRight = { ...SMALL_TEXT, "text-anchor": "end" };
    const number = label(thousands(value), [LEFT - Y_NUMBERS_GAP, y], toRight);
    return tag("path", { d: `M${LEFT} ${y}H${RIGHT}`, class: "stroke-faint" }) + number;
  });
  const numbers = across.ticks.map((value) =>
    label(thousands(value), [across.place(value), BOTTOM + X_NUMBERS_GAP], SMALL_TEXT)
  );
  return [...rules, ...numbers].join("");
}

/** The line of that number through some pixels, and its row of the legend. */
function lineMarkup(name: string, pixels: Points, number: number): string {
  const { colour, dashes } = PENS[number % PENS.length];
  const y = LEGEND.top + number * LEGEND.lineHeight;
  const plotted = pixels.length > 0 ? `M${pixels.join("L")}` : "";
  const d = `${plotted}M${LEGEND.sampleX} ${y}h${LEGEND.sample}`;
  const pen = { "fill": "none", "stroke-width": 2.5, "stroke-dasharray": dashes };
  const line = tag("path", { d, ...pen, class: `stroke-${colour}` });
  const dots = pixels.map(([cx, cy]) => tag("circle", { cx, cy, r: 3, class: colour }));
  return line + dots.join("") + label(name, [LEGEND.nameX, y], { ...SMALL_TEXT, ...FROM_LEFT });
}

function lineText(name: string, points: Points): string {
  const pairs = points.map(([x, y]) => `${x} → ${y}`);
  return `${name}: ${pairs.join(", ")}`;
}

/** Lines through `[x, y]` points, one for each name. They differ by their dashes as well as in colour. */
export function chart(series: Record<string, Points>, axes: Axes): Picture {
  const all = Object.values(series).flat();
  const xs = all.map(([x]) => x);
  const highest = Math.max(...all.map(([, y]) => y));
  const across = linearAxis(ticks(Math.min(...xs), Math.max(...xs)), LEFT, RIGHT);
  const up = axes.log ? logAxis(highest) : linearAxis(ticks(0, highest), BOTTOM, TOP);

  const lines = Object.entries(series).map(([name, points], number) => {
    const pixels = points.map(([x, y]) => [across.place(x), up.place(y)]);
    return lineMarkup(name, pixels, number);
  });
  const titles = label(axes.y, Y_TITLE, FROM_LEFT) + label(axes.x, X_TITLE);
  const body = gridMarkup(across, up) + lines.join("") + titles;
  const text = Object.entries(series).map(([name, points]) => lineText(name, points)).join("\n");
  const alt = `${axes.y} / ${axes.x}. ${text.replaceAll("\n", "; ")}`;
  return figureOf({ width: WIDTH, height: HEIGHT, body, smallestText: READABLE }, { alt, text });
}
