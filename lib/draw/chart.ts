import type { Colour } from "./palette.ts";
import { figureOf, type Picture } from "./picture.ts";
import { label, tag } from "./svg.ts";
import { thousands } from "./text.ts";

/** The axes of a chart. */
export interface Axes {
  x: string;
  y: string;
  /** Whether each line of the grid is ten times the one below. */
  log?: boolean;
}

const WIDTH = 640, HEIGHT = 300, LEFT = 88, RIGHT = 470, TOP = 34, BOTTOM = 252;
const STYLES: [Colour, string][] = [["line", "none"], ["goal", "7 3"], ["start", "2 3"], [
  "ink",
  "9 3 2 3",
]];

/** Round values that span a range. */
function ticks(low: number, high: number): number[] {
  const rough = (high - low || 1) / 6, power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].find((factor) => factor * power >= rough)! * power;
  const first = Math.floor(low / step), length = Math.max(2, Math.ceil(high / step) - first + 1);
  return Array.from({ length }, (_, i) => +((first + i) * step).toPrecision(6));
}

/** Lines through `[x, y]` points, one for each name. They differ by their dashes as well as in colour. */
export function chart(series: Record<string, readonly (readonly number[])[]>, axes: Axes): Picture {
  const points = Object.values(series).flat();
  const lift = (y: number): number => axes.log ? Math.log10(Math.max(y, 1)) : y;
  const highest = Math.max(...points.map(([, y]) => lift(y)));
  const xs = ticks(Math.min(...points.map(([x]) => x)), Math.max(...points.map(([x]) => x)));
  const ys = axes.log
    ? Array.from({ length: Math.max(2, Math.ceil(highest) + 1) }, (_, i) => i)
    : ticks(0, highest);
  const across = (x: number): number =>
    Math.round(LEFT + (RIGHT - LEFT) * (x - xs[0]) / (xs.at(-1)! - xs[0]));
  const up = (y: number): number => Math.round(BOTTOM - (BOTTOM - TOP) * y / ys.at(-1)!);
  const small = { "font-size": 12 }, fromLeft = { "text-anchor": "start" };

  const grid = ys.map((y) =>
    tag("path", { d: `M${LEFT} ${up(y)}H${RIGHT}`, class: "stroke-faint" }) +
    label(thousands(axes.log ? 10 ** y : y), [LEFT - 6, up(y)], { ...small, "text-anchor": "end" })
  );
  const marks = xs.map((x) => label(thousands(x), [across(x), BOTTOM + 14], small));
  const lines = Object.entries(series).map(([name, values], i) => {
    const [colour, dashes] = STYLES[i % STYLES.length], y = TOP + 8 + 22 * i;
    const through = values.map(([x, y]) => [across(x), up(lift(y))]);
    const d = `M${through.join("L")}M${RIGHT + 12} ${y}h24`;
    return tag("path", {
      d,
      fill: "none",
      "stroke-width": 2.5,
      "stroke-dasharray": dashes,
      class: `stroke-${colour}`,
    }) +
      through.map(([cx, cy]) => tag("circle", { cx, cy, r: 3, class: colour })).join("") +
      label(name, [RIGHT + 42, y], { ...small, ...fromLeft });
  });
  const titles = label(axes.y, [10, 15], fromLeft) +
    label(axes.x, [(LEFT + RIGHT) / 2, HEIGHT - 14]);
  const text = Object.entries(series).map(([name, values]) =>
    `${name}: ${values.map(([x, y]) => `${x} → ${y}`).join(", ")}`
  ).join("\n");
  const drawing = {
    width: WIDTH,
    height: HEIGHT,
    smallestText: 12,
    body: [...grid, ...marks, ...lines, titles].join(""),
  };
  return figureOf(drawing, { alt: `${axes.y} / ${axes.x}. ${text.replaceAll("\n", "; ")}`, text });
}
