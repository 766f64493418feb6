/**
 * What the colours and the signs of a picture mean.
 *
 * @module
 */
import type { Colour } from "./palette.ts";
import { type Drawing, tag } from "./svg.ts";

/** The shape of a sign. */
export type Shape = "square" | "disc" | "diamond" | "up" | "down" | "ring" | "frame";

/** A line of a legend. */
export interface Meaning {
  readonly colour: Colour | `shade${number}` | `price${number}`;
  readonly shape: Shape;
  readonly text: string;
  /** Whether it only means something while a player runs, and is left off stills and paper. */
  readonly isLive?: boolean;
}

const OUTLINES: Readonly<Partial<Record<Shape, readonly (readonly [number, number])[]>>> = {
  square: [[-1, -1], [1, -1], [1, 1], [-1, 1]],
  diamond: [[0, -1.15], [1.15, 0], [0, 1.15], [-1.15, 0]],
  up: [[0, -0.9], [0.9, 0.8], [-0.9, 0.8]],
  down: [[0, 0.9], [0.9, -0.8], [-0.9, -0.8]],
};

/** A sign, centred on a point. */
export function sign(
  { colour, shape }: Pick<Meaning, "colour" | "shape">,
  [x, y]: readonly number[],
  radius: number,
): string {
  const pen = { "fill": "none", "stroke-width": radius / 3, "class": `stroke-${colour}` };
  const inner = radius * 0.85;
  if (shape === "ring") return tag("circle", { cx: x, cy: y, r: inner, ...pen });
  if (shape === "frame") {
    return tag("rect", { x: x - inner, y: y - inner, width: 2 * inner, height: 2 * inner, ...pen });
  }
  const corners = OUTLINES[shape]?.map(([dx, dy]) =>
    `${+(x + dx * radius).toFixed(2)} ${+(y + dy * radius).toFixed(2)}`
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
