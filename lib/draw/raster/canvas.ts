import type { Bitmap } from "./png.ts";

/** An x and a y. */
export type Point = readonly [number, number];

/** The steps of opacity along an edge. Few of them keep an image within a palette. */
const LEVELS = 6;

/** A bitmap on which to paint shapes with smooth edges. */
export class Canvas implements Bitmap {
  readonly pixels: Uint8Array;

  /** A white one. */
  constructor(readonly width: number, readonly height: number) {
    this.pixels = new Uint8Array(3 * width * height).fill(255);
  }

  /** Paints a bitmap with its corner at a point, each of its pixels taking `scale` of these. */
  paste({ width, height, pixels }: Bitmap, [left, top]: Point, scale: number): void {
    for (let y = 0; y < Math.floor(height * scale); y++) {
      const row = Math.floor(y / scale) * width;
      let to = 3 * ((Math.round(top) + y) * this.width + Math.round(left));
      for (let x = 0; x < Math.floor(width * scale); x++) {
        const from = 3 * (row + Math.floor(x / scale));
        for (let channel = 0; channel < 3; channel++) this.pixels[to++] = pixels[from + channel];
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

  /** Draws lines through points. */
  stroke(lines: readonly (readonly Point[])[], thickness: number, colour: Uint8Array): void {
    const bars = lines.flatMap((line) =>
      line.slice(1).map((end, i) => bar(line[i], end, thickness / 2))
    );
    this.fill(bars, colour);
  }

  #blend(pixel: number, colour: Uint8Array, opacity: number): void {
    for (let channel = 0; channel < 3; channel++) {
      const old = this.pixels[3 * pixel + channel];
      this.pixels[3 * pixel + channel] = Math.round(old + (colour[channel] - old) * opacity);
    }
  }

  #boxOf(
    polygons: readonly (readonly Point[])[],
  ): Record<"left" | "top" | "width" | "height", number> {
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (const [x, y] of polygons.flat()) {
      left = Math.min(left, Math.max(0, Math.floor(x)));
      top = Math.min(top, Math.max(0, Math.floor(y)));
      right = Math.max(right, Math.min(this.width, Math.ceil(x)));
      bottom = Math.max(bottom, Math.min(this.height, Math.ceil(y)));
    }
    return { left, top, width: right - left, height: bottom - top };
  }
}

/** A rectangle around a segment, which always turns the same way. */
function bar([x0, y0]: Point, [x1, y1]: Point, radius: number): Point[] {
  const angle = Math.atan2(y1 - y0, x1 - x0);
  const [dx, dy] = [radius * Math.cos(angle), radius * Math.sin(angle)];
  return [
    [x0 - dx + dy, y0 - dy - dx],
    [x1 + dx + dy, y1 + dy - dx],
    [x1 + dx - dy, y1 + dy + dx],
    [x0 - dx - dy, y0 - dy + dx],
  ];
}

/** An edge is followed in slices of at most this height. */
const SLICE = 0.25;

function addEdge(changes: Float32Array, stride: number, from: Point, to: Point): void {
  const sign = Math.sign(to[1] - from[1]);
  const [upper, lower] = sign > 0 ? [from, to] : [to, from];
  const slope = (lower[0] - upper[0]) / (lower[1] - upper[1]);
  const end = Math.min(lower[1], changes.length / stride);
  for (let y = Math.max(0, upper[1]); y < end;) {
    const next = Math.min(end, (Math.floor(y / SLICE) + 1) * SLICE);
    const x = Math.max(0, Math.min(stride - 2, upper[0] + slope * ((y + next) / 2 - upper[1])));
    const cell = Math.floor(y) * stride + Math.floor(x);
    changes[cell] += sign * (next - y) * (1 - x % 1);
    changes[cell + 1] += sign * (next - y) * (x % 1);
    y = next;
  }
}
