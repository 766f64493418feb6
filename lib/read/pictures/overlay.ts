/**
 * Draws a path on the picture that its maze was read from.
 *
 * @module
 */
import { textOf } from "../../bytes.ts";
import { COLOURS, LIGHT, rgbOf } from "../../draw/palette.ts";
import type { Point } from "../../draw/raster/canvas.ts";
import { type Bitmap, encodePng } from "../../draw/raster/png.ts";
import { dataAddress, tag } from "../../draw/svg.ts";
import { CODES, type Maze, WALL } from "../../maze/maze.ts";
import { type MazeResult, pathIndices, shownMoves } from "../../maze/result.ts";
import { pixelsOf } from "../unpack/picture.ts";
import { CHANNELS, COLOUR_CHANNELS, FULL, OPACITY, type Pixels } from "../unpack/pixels.ts";
import { backdropOf, FLOOR } from "./colours.ts";
import type { Cells } from "./cut_into_cells.ts";
import { findingsByColour, noMaze, sizeOf } from "./find.ts";
import { stampInPng, stampInSvg } from "./stamp.ts";
import { isSvg, type Painting, paintSvg, wrappedPicture } from "./svg.ts";

/** A picture with a path on it. */
export interface Overlay {
  toPng(): Promise<Uint8Array>;
  toSvg(): Promise<string>;
}

/** A line through the middles of cells, and its width, in pixels. */
interface Trail {
  readonly points: readonly Point[];
  readonly pen: number;
}

/** The side of a square pen, in pixels, and its colour. */
interface Brush {
  readonly pen: number;
  readonly colour: Uint8Array;
}

/** The width of the path, as a share of a room's. */
const PEN_SHARE = 0.4;
/** The digits that are kept of a coordinate in an SVG file. */
const SIGNIFICANT_DIGITS = 7;

/** The grid of a picture that has the walls of a maze that was read from it. */
function gridShowing(pixels: Pixels, maze: Maze): Cells {
  const isAlike = (value: number, i: number): boolean =>
    (value === FLOOR) === (maze.cells[i] !== CODES[WALL]);
  for (const findings of findingsByColour(pixels, { grid: sizeOf(maze) })) {
    const found = findings.find(({ cells }) => cells.values.every(isAlike));
    if (found) return found.cells;
  }
  throw noMaze();
}

function trailOf(pixels: Pixels, result: MazeResult): Trail {
  const { xs, ys, width, room } = gridShowing(pixels, result.maze);
  const middleOf = (index: number): Point => [xs[index % width], ys[Math.floor(index / width)]];
  return {
    points: Array.from(pathIndices({ ...result, moves: shownMoves(result) }), middleOf),
    pen: Math.max(1, Math.round(PEN_SHARE * room)),
  };
}

function onBackdrop(picture: Pixels): Bitmap {
  const { width, height, rgba } = picture;
  const backdrop = backdropOf(picture);
  const pixels = new Uint8Array(COLOUR_CHANNELS * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const opacity = rgba[CHANNELS * pixel + OPACITY] / FULL;
    const behind = backdrop * (1 - opacity);
    for (let channel = 0; channel < COLOUR_CHANNELS; channel++) {
      const level = rgba[CHANNELS * pixel + channel];
      pixels[COLOUR_CHANNELS * pixel + channel] = level * opacity + behind;
    }
  }
  return { width, height, pixels };
}

/** Draws an upright or level line with a square pen, by filling the box round its two ends. */
function fillBetween(bitmap: Bitmap, from: Point, to: Point, { pen, colour }: Brush): void {
  const left = Math.max(0, Math.round(Math.min(from[0], to[0]) - pen / 2));
  const top = Math.max(0, Math.round(Math.min(from[1], to[1]) - pen / 2));
  const right = Math.min(bitmap.width, Math.round(Math.max(from[0], to[0]) + pen / 2));
  const bottom = Math.min(bitmap.height, Math.round(Math.max(from[1], to[1]) + pen / 2));
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      bitmap.pixels.set(colour, COLOUR_CHANNELS * (y * bitmap.width + x));
    }
  }
}

function drawDot(bitmap: Bitmap, point: Point, brush: Brush): void {
  fillBetween(bitmap, point, point, brush);
}

/** A box would fill the whole square of a diagonal, so it is drawn as a dot at each pixel. */
function drawDiagonal(bitmap: Bitmap, [x, y]: Point, [endX, endY]: Point, brush: Brush): void {
  const across = endX - x;
  const down = endY - y;
  const dots = Math.ceil(Math.hypot(across, down));
  for (let dot = 0; dot <= dots; dot++) {
    drawDot(bitmap, [x + across * dot / dots, y + down * dot / dots], brush);
  }
}

/** The picture with its trail, which starts in the start's colour and ends in the goal's. */
function withTrail(picture: Pixels, { points, pen }: Trail): Bitmap {
  const bitmap = onBackdrop(picture);
  if (points.length === 0) return bitmap;
  const brush = { pen, colour: rgbOf("path") };
  for (let i = 1; i < points.length; i++) {
    const from = points[i - 1];
    const to = points[i];
    const isStraight = from[0] === to[0] || from[1] === to[1];
    if (isStraight) fillBetween(bitmap, from, to, brush);
    else drawDiagonal(bitmap, from, to, brush);
  }
  drawDot(bitmap, points[0], { pen, colour: rgbOf("start") });
  drawDot(bitmap, points.at(-1)!, { pen, colour: rgbOf("goal") });
  return bitmap;
}

/** An SVG file that holds a bitmap. */
async function svgOfBitmap(bitmap: Bitmap): Promise<string> {
  const { width, height } = bitmap;
  const href = dataAddress("image/png", await encodePng(bitmap));
  const image = tag("image", { width, height, href, style: "image-rendering:pixelated" });
  return tag(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", viewBox: `0 0 ${width} ${height}` },
    image,
  );
}

/** An SVG file with one more line, over all the rest. */
function withLine(text: string, { origin, scale }: Painting, { points, pen }: Trail): string {
  const units = (pixels: number, offset = 0): number =>
    Number((offset + pixels / scale).toPrecision(SIGNIFICANT_DIGITS));
  const colour = COLOURS.path[LIGHT];
  const line = tag("polyline", {
    points: points.map(([x, y]) => `${units(x, origin[0])},${units(y, origin[1])}`).join(" "),
    style: `fill:none;stroke:${colour};stroke-width:${units(pen)};stroke-linecap:square`,
  });
  const end = text.lastIndexOf("</");
  return `${text.slice(0, end)}${line}\n${text.slice(end)}`;
}

/**
 * The file that a maze was read from, with the path of `result` on it. Nothing if that file is not
 * a picture, or if it has an embedded copy.
 */
export function overlay(file: Uint8Array, result: MazeResult): Overlay | undefined {
  if (stampInPng(file) !== undefined) return undefined;
  const text = textOf(file);
  const pixels = pixelsOf(file) ?? wrappedPicture(text);
  if (pixels) {
    const bitmap = withTrail(pixels, trailOf(pixels, result));
    return { toPng: () => encodePng(bitmap), toSvg: () => svgOfBitmap(bitmap) };
  }
  if (!isSvg(text) || stampInSvg(text) !== undefined) return undefined;
  const painting = paintSvg(text);
  const trail = trailOf(painting, result);
  return {
    toPng: () => encodePng(withTrail(painting, trail)),
    toSvg: () => Promise.resolve(withLine(text, painting, trail)),
  };
}
