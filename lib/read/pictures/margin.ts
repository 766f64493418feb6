/**
 * Cuts off a margin of a third colour, which would pass for wall or for floor.
 *
 * @module
 */
import { lightness, type Rgb } from "../unpack/pixels.ts";
import { colourOf, isGreyish, isSameColour, pureColours, type Shades } from "./colours.ts";
import type { Box } from "./locate.ts";

/** A part of a picture, and where it starts in the whole. */
export interface Crop {
  readonly shades: Shades;
  readonly left: number;
  readonly top: number;
}

/** What is left once the outer rows and columns that are all of one shade are gone. */
function boxWithin({ width, height, numbers }: Shades, margin: number): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 };
  const isDrawn = (shade: number): boolean => shade !== margin;
  for (let y = 0; y < height; y++) {
    const row = numbers.subarray(y * width, (y + 1) * width);
    const first = row.findIndex(isDrawn);
    if (first < 0) continue;
    box.left = Math.min(box.left, first);
    box.right = Math.max(box.right, row.findLastIndex(isDrawn) + 1);
    box.top = Math.min(box.top, y);
    box.bottom = y + 1;
  }
  return box;
}

function cropped(shades: Shades, { left, top, right, bottom }: Box): Shades {
  const width = right - left;
  const height = bottom - top;
  const numbers = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    const from = (top + y) * shades.width + left;
    numbers.set(shades.numbers.subarray(from, from + width), y * width);
  }
  return { width, height, numbers };
}

/** Whether a colour covers most of the top row, as an outer wall does. */
function coversTopRow({ width, numbers }: Shades, colour: Rgb): boolean {
  const alike = numbers.subarray(0, width).filter((shade) => isSameColour(colourOf(shade), colour));
  return alike.length > width / 2;
}

/** Whether a drawing has walls and a floor without this colour. Paint counts as neither. */
function isThirdColour(margin: Rgb, drawing: Shades): boolean {
  const colours = pureColours(drawing);
  if (colours.some((colour) => isSameColour(colour, margin))) return false;
  const [first, second = first] = colours.map(lightness);
  const isBetween = (first - lightness(margin)) * (second - lightness(margin)) < 0;
  return isBetween ||
    colours.slice(1).some((colour) => isGreyish(colour) || coversTopRow(drawing, colour));
}

/** A picture without its margin, if that is neither of the walls' colour nor of the floor's. */
export function withoutMargin(shades: Shades): Crop {
  const { numbers } = shades;
  for (const margin of new Set([numbers[0], numbers[numbers.length - 1]])) {
    const box = boxWithin(shades, margin);
    const area = (box.right - box.left) * (box.bottom - box.top);
    if (box.right === 0 || area === numbers.length) continue;
    const drawing = cropped(shades, box);
    if (isThirdColour(colourOf(margin), drawing)) {
      return { shades: drawing, left: box.left, top: box.top };
    }
  }
  return { shades, left: 0, top: 0 };
}
