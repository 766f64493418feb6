/**
 * From an SVG file to a maze. Its shapes are painted, and then read as any picture is.
 *
 * @module
 */
import { bytesOfBase64 } from "../../bytes.ts";
import { Canvas, type Point } from "../../draw/raster/canvas.ts";
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { hasText, leastOf, type Line } from "../text.ts";
import { pixelsOf } from "../unpack/picture.ts";
import { CHANNELS, COLOUR_CHANNELS, FULL, lightness, type Pixels } from "../unpack/pixels.ts";
import { noMaze } from "./find.ts";
import type { Box } from "./locate.ts";
import { readPicture } from "./picture.ts";
import { readStampedSvg } from "./stamp.ts";
import { type Shape, shapesIn } from "./svg_shapes.ts";

/** An SVG file as pixels. */
export interface Painting extends Pixels {
  /** The point of the drawing that is at the top left corner, and the pixels for each unit. */
  readonly origin: Point;
  readonly scale: number;
}

/** The finest detail is given so many pixels, unless the longer side would pass `MAX_SIDE`. */
const DETAIL_PIXELS = 4;
const MAX_SIDE = 3000;
const MAX_CHARACTERS = 16_000_000;
/** The most pixels that painting may go over. */
const MAX_WORK = 200_000_000;
/** How many pixels it costs to follow one pixel of an outline. */
const OUTLINE_COST = 8;
/** Shapes that are all lighter than this are painted on black. */
const LIGHT_INK = 200;

const SVG_TAG = /<(svg:)?svg[\s>]/;
const SHAPE_TAG = /<(?:path|line|polyline|polygon|rect|circle|ellipse|use)\b/;
/** `href="data:image/png;base64,…"`, with a group for the data. */
const EMBEDDED_IMAGE = /href="data:image\/\w+;base64,([^"]*)"/g;

function boundsOf(shapes: readonly Shape[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { lines, pen = 0 } of shapes) {
    for (const [x, y] of lines.flat()) {
      box.left = Math.min(box.left, x - pen);
      box.top = Math.min(box.top, y - pen);
      box.right = Math.max(box.right, x + pen);
      box.bottom = Math.max(box.bottom, y + pen);
    }
  }
  return box;
}

/** The length of each segment of a shape. */
function lengthsOf({ lines }: Shape): number[] {
  return lines.flatMap((line) =>
    line.slice(1).map(([x, y], i) => Math.hypot(x - line[i][0], y - line[i][1]))
  );
}

/** The width of a shape's pen, or else its shortest side. */
function detailOf(shape: Shape): number {
  const sides = lengthsOf(shape).filter((length) => length > 0);
  return shape.pen ?? leastOf(sides);
}

/** About how many pixels painting a shape goes over. */
function workOf(shape: Shape, scale: number): number {
  const { left, top, right, bottom } = boundsOf([shape]);
  const outline = lengthsOf(shape).reduce((sum, length) => sum + length + (shape.pen ?? 0), 0);
  return (right - left) * (bottom - top) * scale ** 2 + OUTLINE_COST * outline * scale;
}

function tooIntricate(): InputError {
  return new InputError(say(
    "this SVG has too many shapes to be read: export it as PNG",
    "ce SVG a trop de formes pour être lu : exportez-le en PNG",
  ));
}

function rgbaOf({ pixels }: Canvas): Uint8Array {
  const count = pixels.length / COLOUR_CHANNELS;
  const rgba = new Uint8Array(CHANNELS * count).fill(FULL);
  for (let pixel = 0; pixel < count; pixel++) {
    for (let channel = 0; channel < COLOUR_CHANNELS; channel++) {
      rgba[CHANNELS * pixel + channel] = pixels[COLOUR_CHANNELS * pixel + channel];
    }
  }
  return rgba;
}

/** Paints an SVG file. Corners fall on whole pixels, so that shapes that touch leave no seam. */
export function paintSvg(text: string): Painting {
  if (text.length > MAX_CHARACTERS) throw tooIntricate();
  const shapes = shapesIn(text);
  const { left, top, right, bottom } = boundsOf(shapes);
  const detail = leastOf(shapes.map(detailOf));
  const scale = Math.min(DETAIL_PIXELS / detail, MAX_SIDE / Math.max(right - left, bottom - top));
  const width = Math.round((right - left) * scale);
  const height = Math.round((bottom - top) * scale);
  const hasArea = width > 0 && height > 0 && Number.isFinite(width * height);
  if (!hasArea) throw noMaze();
  const work = shapes.reduce((sum, shape) => sum + workOf(shape, scale), 0);
  if (work > MAX_WORK) throw tooIntricate();

  const canvas = new Canvas(width, height);
  if (shapes.every(({ colour }) => lightness(colour) > LIGHT_INK)) canvas.pixels.fill(0);
  const inPixels = (length: number): number => Math.round(length * scale);
  const toPixel = ([x, y]: Point): Point => [inPixels(x - left), inPixels(y - top)];
  // A pen of an even width covers whole pixels on both sides of its line.
  const evenWidth = (pen: number): number => 2 * Math.max(1, inPixels(pen / 2));
  for (const { lines, colour, pen } of shapes) {
    const placed = lines.map((line) => line.map(toPixel));
    const ink = Uint8Array.from(colour, Math.round);
    if (pen === undefined) canvas.fill(placed, ink);
    else canvas.stroke(placed, { thickness: evenWidth(pen) }, ink);
  }
  return { format: "SVG", width, height, rgba: rgbaOf(canvas), origin: [left, top], scale };
}

/** The picture in an SVG file that holds nothing else. */
export function wrappedPicture(text: string): Pixels | undefined {
  if (SHAPE_TAG.test(text)) return undefined;
  const images = [...text.matchAll(EMBEDDED_IMAGE)];
  if (images.length !== 1) return undefined;
  try {
    return pixelsOf(bytesOfBase64(images[0][1]));
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}

/** Whether a text is an SVG file. */
export function isSvg(text: string): boolean {
  return /^\s*</.test(text) && SVG_TAG.test(text);
}

/** Reads the maze in an SVG file, and returns undefined for any other text. */
export function readSvg(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const first = lines.find(hasText);
  if (!first?.text.trimStart().startsWith("<")) return undefined;
  const text = lines.map((line) => line.text).join("\n");
  if (!isSvg(text)) return undefined;
  const pixels = (): Pixels => wrappedPicture(text) ?? paintSvg(text);
  return readStampedSvg(text, pixels, options) ?? readPicture(pixels(), options);
}
