/**
 * What the colours and the signs of a picture mean.
 *
 * @module
 */
import { say } from "../language.ts";
import type { Colour } from "./palette.ts";
import { type Drawing, rounded, tag } from "./svg.ts";

/** The shape of a sign. */
export type Shape = "square" | "disc" | "diamond" | "up" | "down" | "ring" | "frame";

/** A line of a legend. */
export interface Meaning {
  readonly colour: Colour | `shade${number}` | `price${number}`;
  readonly shape: Shape;
  readonly text: string;
  /** Whether it only means something while a player runs, and is left out of static images. */
  readonly isLive?: boolean;
}

/** What a sign looks like. */
export type Look = Pick<Meaning, "colour" | "shape">;

/** The signs of the two ends, on a maze as on roads. */
export const START_SIGN: Look = { colour: "start", shape: "disc" };
export const GOAL_SIGN: Look = { colour: "goal", shape: "diamond" };

/** What those two signs mean. */
export function endsLegend(): Meaning[] {
  return [
    { ...START_SIGN, text: say("start", "départ") },
    { ...GOAL_SIGN, text: say("goal", "arrivée") },
  ];
}

/** The size of a ring or a frame, in radii. */
const HOLLOW_SIZE = 0.85;
/** The width of its line goes this many times into the radius. */
const LINES_PER_RADIUS = 3;

/** The corners of each polygon, for a radius of 1. */
const OUTLINES: Readonly<Partial<Record<Shape, readonly (readonly [number, number])[]>>> = {
  square: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  diamond: [[0, -1.15], [1.15, 0], [0, 1.15], [-1.15, 0]],
  up: [[0, -0.9], [0.9, 0.8], [-0.9, 0.8]],
  down: [[0, 0.9], [0.9, -0.8], [-0.9, -0.8]],
};

/** A sign, centred on a point. */
export function sign(
  { colour, shape }: Look,
  [x, y]: readonly number[],
  radius: number,
): string {
  const pen = {
    "fill": "none",
    "stroke-width": radius / LINES_PER_RADIUS,
    "class": `stroke-${colour}`,
  };
  const inner = radius * HOLLOW_SIZE;
  if (shape === "ring") return tag("circle", { cx: x, cy: y, r: inner, ...pen });
  if (shape === "frame") {
    return tag("rect", { x: x - inner, y: y - inner, width: 2 * inner, height: 2 * inner, ...pen });
  }
  const corners = OUTLINES[shape]?.map(([dx, dy]) =>
    `${rounded(x + dx * radius)} ${rounded(y + dy * radius)}`
  );
  if (corners) return tag("path", { d: `M${corners.join("L")}z`, class: colour });
  return tag("circle", { cx: x, cy: y, r: radius, class: colour });
}

/** The side of a legend's signs, in pixels. */
export const SWATCH = 16;
const SIGN_RADIUS = 6.5;

/** A sign alone. */
export function swatch(meaning: Meaning): Drawing {
  const middle = [SWATCH / 2, SWATCH / 2];
  // The shade of the lowest price is nearly that of the paper.
  const isPrice = meaning.colour.startsWith("price");
  const rim = isPrice ? sign({ colour: "wall", shape: "square" }, middle, SIGN_RADIUS + 1) : "";
  return { width: SWATCH, height: SWATCH, body: rim + sign(meaning, middle, SIGN_RADIUS) };
}
