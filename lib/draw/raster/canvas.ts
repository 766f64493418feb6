import type { Bitmap } from "./png.ts";

/** An x and a y. */
export type Point = readonly [number, number];

/** The steps of opacity along an edge. Few of them keep an image within a palette. */
const LEVELS = 6;

/** Red, green and blue. */
const CHANNELS = 3;
const WHITE = 255;

/** A bitmap on which to paint shapes with smooth edges. */
export class Canvas implements Bitmap {
  readonly pixels: Uint8Array;

  /** A white one. */
  constructor(readonly width: number, readonly height: number) {
    this.pixels = new Uint8Array(CHANNELS * width * height).fill(WHITE);
  }

  /** Paints a bitmap with its corner at a point, each of its pixels taking `scale` of these. */
  paste({ width, height, pixels }: Bitmap, [left, top]: Point, scale: number): void {
    for (let y = 0; y < Math.floor(height * scale); y++) {
      const row = Math.floor(y / scale) * width;
      const start = (Math.round(top) + y) * this.width + Math.round(left);
      for (let x = 0; x < Math.floor(width * scale); x++) {
        const from = CHANNELS * (row + Math.floor(x / scale));
        const to = CHANNELS * (start + x);
        for (let channel = 0; channel < CHANNELS; channel++) {
          this.pixels[to + channel] = pixels[from + channel];
        }
      }
    }
  }

  /**
   * Fills polygons. Each edge adds, in each row that it crosses, how much of the row it covers; a
   * running sum along the row then gives how much of each pixel is inside.
   */
  fill(polygons: readonly (readonly Point[])[], colour: Uint8Array): void {
    const { left, top, width, height } = this.#boxOf(polygons);
    if (width <= 0 || height <= 0) return;
    // An edge along the right side writes in the two columns past it.
    const stride = width + 2;
    const changes = new Float32Array(stride * height);
    for (const polygon of polygons) {
      polygon.forEach(([x, y], i) => {
        const [nextX, nextY] = polygon[(i + 1) % polygon.length];
        addEdge(changes, stride, [x - left, y - top], [nextX - left, nextY - top]);
      });
    }
    for (let y = 0; y < height; y++) {
      let covered = 0;
      for (let x = 0; x < width; x++) {
        covered += changes[y * stride + x];
        const opacity = Math.round(Math.min(1, Math.abs(covered)) * LEVELS) / LEVELS;
        if (opacity > 0) this.#blend((top + y) * this.width + left + x, colour, opacity);
      }
    }
  }

  /** Draws lines through points. Their ends and their joints are square, or else round. */
  stroke(
    lines: readonly (readonly Point[])[],
    { thickness, isRound = false }: { thickness: number; isRound?: boolean },
    colour: Uint8Array,
  ): void {
    const cap = isRound ? ROUND_CAP : SQUARE_CAP;
    const bars = lines.flatMap((line) =>
      line.slice(1).map((end, i) => bar([line[i], end], thickness / 2, cap))
    );
    this.fill(bars, colour);
  }

  #blend(pixel: number, colour: Uint8Array, opacity: number): void {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const at = CHANNELS * pixel + channel;
      const old = this.pixels[at];
      this.pixels[at] = Math.round(old + (colour[channel] - old) * opacity);
    }
  }

  #boxOf(
    polygons: readonly (readonly Point[])[],
  ): Record<"left" | "top" | "width" | "height", number> {
    let left = Infinity;
    let top = Infinity;
    let right = 0;
    let bottom = 0;
    for (const [x, y] of polygons.flat()) {
      left = Math.min(left, Math.max(0, Math.floor(x)));
      top = Math.min(top, Math.max(0, Math.floor(y)));
      right = Math.max(right, Math.min(this.width, Math.ceil(x)));
      bottom = Math.max(bottom, Math.min(this.height, Math.ceil(y)));
    }
    return { left, top, width: right - left, height: bottom - top };
  }
}

/** The corners of the end of a line: how far ahead of it and how far aside, in half thicknesses. */
const SQUARE_CAP: readonly Point[] = [[1, -1], [1, 1]];
const ROUND_CAP: readonly Point[] = [[0, -1], [0.7, -0.7], [1, 0], [0.7, 0.7], [0, 1]];

/** The polygon around a segment, which always turns the same way. */
function bar([[x0, y0], [x1, y1]]: Point[], radius: number, cap: readonly Point[]): Point[] {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const dx = radius * Math.cos(angle);
  const dy = radius * Math.sin(angle);
  const corners = cap.map(([ahead, aside]) => [ahead * dx - aside * dy, ahead * dy + aside * dx]);
  return [
    ...corners.map(([x, y]): Point => [x1 + x, y1 + y]),
    ...corners.map(([x, y]): Point => [x0 - x, y0 - y]),
  ];
}

/** An edge is followed in slices of at most this height. */
const SLICE = 0.25;

/** Adds the height of each slice of an edge to the two pixels that it lies between, by their shares. */
function addEdge(changes: Float32Array, stride: number, from: Point, to: Point): void {
  const sign = Math.sign(to[1] - from[1]);
  const [upperX, upperY] = sign > 0 ? from : to;
  const [lowerX, lowerY] = sign > 0 ? to : from;
  const slope = (lowerX - upperX) / (lowerY - upperY);
  const end = Math.min(lowerY, changes.length / stride);
  let y = Math.max(0, upperY);
  while (y < end) {
    const next = Math.min(end, (Math.floor(y / SLICE) + 1) * SLICE);
    const middleX = upperX + slope * ((y + next) / 2 - upperY);
    const x = Math.max(0, Math.min(stride - 2, middleX));
    const cell = Math.floor(y) * stride + Math.floor(x);
    const cover = sign * (next - y);
    const fraction = x % 1;
    changes[cell] += cover * (1 - fraction);
    changes[cell + 1] += cover * fraction;
    y = next;
  }
}
