/**
 * Where a maze is in its picture. Blank rows or columns part it from a caption or a legend.
 *
 * @module
 */
import { FLOOR, type Plane, WALL } from "./colours.ts";

/** A rectangle of pixels. Its right and its bottom are just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The largest drawing in a picture, and what lies beside it. */
export interface Location {
  readonly box: Box;
  readonly hasCaption: boolean;
  /** Whether another drawing is nearly as large. */
  readonly hasRival: boolean;
}

/** Rows or columns that follow each other, all with some wall. */
interface Stretch {
  readonly from: number;
  to: number;
  ink: number;
}

/** A drawing rivals the largest if it has more than this share of its length and of its ink. */
const RIVAL_SHARE = 0.5;

/** The stretches of a list of counts, longest first. */
function stretchesOf(counts: Uint32Array): Stretch[] {
  const stretches: Stretch[] = [];
  counts.forEach((count, at) => {
    if (count === 0) return;
    if (stretches.at(-1)?.to !== at) stretches.push({ from: at, to: at, ink: 0 });
    const last = stretches[stretches.length - 1];
    last.to++;
    last.ink += count;
  });
  return stretches.sort((one, other) => lengthOf(other) - lengthOf(one));
}

function lengthOf({ from, to }: Stretch): number {
  return to - from;
}

function isContested([first, second]: readonly Stretch[]): boolean {
  if (second === undefined) return false;
  return lengthOf(second) > RIVAL_SHARE * lengthOf(first) && second.ink > RIVAL_SHARE * first.ink;
}

/** How many pixels of wall each row and each column has, inside a box. */
function countWalls(tones: Plane, box: Box): Record<"rows" | "cols", Uint32Array> {
  const { width, height, values } = tones;
  const rows = new Uint32Array(height);
  const cols = new Uint32Array(width);
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left; x < box.right; x++) {
      const count = values[y * width + x] === WALL ? 1 : 0;
      rows[y] += count;
      cols[x] += count;
    }
  }
  return { rows, cols };
}

/** The smallest box that holds all the walls and all the paint. */
export function drawnBox({ width, height, values }: Plane): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (values[y * width + x] === FLOOR) continue;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x + 1);
      box.bottom = y + 1;
    }
  }
  return box;
}

/** Where the largest drawing is, in a picture that has some wall. */
export function locate(tones: Plane): Location {
  const whole = { left: 0, top: 0, right: tones.width, bottom: tones.height };
  const rows = stretchesOf(countWalls(tones, whole).rows);
  const strip = { ...whole, top: rows[0].from, bottom: rows[0].to };
  const cols = stretchesOf(countWalls(tones, strip).cols);
  return {
    box: { ...strip, left: cols[0].from, right: cols[0].to },
    hasCaption: rows.length > 1 || cols.length > 1,
    hasRival: isContested(rows) || isContested(cols),
  };
}
