/**
 * How many pixels a drawing gets, in a file and in a preview.
 *
 * @module
 */
import type { Drawing } from "../svg.ts";
import { paint } from "./paint.ts";
import type { Bitmap } from "./png.ts";

/** Up to this side, a file has two pixels for each of the screen's. */
const FINE_SIDE = 1100;
/** Past these sides, a file and a preview are shrunk. */
const LARGEST_SIDE = 9000;
const PREVIEW_SIDE = 1200;

function sideOf({ width, height }: Drawing): number {
  return Math.max(width, height);
}

/** The pixels of a drawing, shrunk if its side is longer than `side`. */
function paintWithin(drawing: Drawing, side: number): Bitmap {
  return paint(drawing, Math.min(1, side / sideOf(drawing)));
}

/** The pixels of a drawing, for a PNG file. */
export function filePixels(drawing: Drawing): Bitmap {
  const isFine = sideOf(drawing) <= FINE_SIDE && drawing.bitmaps?.length === 0;
  return isFine ? paint(drawing, 2) : paintWithin(drawing, LARGEST_SIDE);
}

/** The pixels of a drawing, at a modest size. */
export function previewPixels(drawing: Drawing): Bitmap {
  return paintWithin(drawing, PREVIEW_SIDE);
}
