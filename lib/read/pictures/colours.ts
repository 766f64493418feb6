/**
 * From the colours of a picture to what each pixel is: floor, wall, or paint of some hue.
 *
 * @module
 */
import { lightness, type Pixels, type Rgb, vividness } from "../unpack/pixels.ts";
import * as layout from "../unpack/pixels.ts";

// V8 folds a module's own constants into the loops over pixels, and not those that it imports.
const { CHANNELS, FULL, OPACITY } = layout;

/** What a pixel is. The tones from `RED` on are paint, which lies on the floor. */
export const FLOOR = 0;
export const WALL = 1;
export const RED = 2;
const YELLOW = 3;
export const GREEN = 4;
const BLUE = 5;
const PURPLE = 6;

/** A byte for each pixel, in reading order. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** A picture with no transparency, in 32 levels a channel: each pixel is the number of a shade. */
export interface Shades {
  readonly width: number;
  readonly height: number;
  readonly numbers: Uint16Array;
}

/** A guess at the two colours that a maze is drawn in. */
export interface Inks {
  readonly wall: Rgb;
  readonly floor: Rgb;
}

/** A shade keeps the highest 5 of the 8 bits of each channel. */
const DROPPED_BITS = 3;
const LEVELS = 32;
const SHADE_COUNT = LEVELS ** 3;
/** Colours that are nearer than this are taken as one. */
const SAME_COLOUR = 60;
/** A pixel is wall from this share of wall in it. It is under a half, as smoothing fades lines. */
const WALL_SHARE = 0.4;
/** A main colour covers at least this share of the picture. */
const MAIN_SHARE = 0.002;
const MAX_MAIN_COLOURS = 4;
/** A blend of two colours is nearer than this to the line between them. */
const BLEND_GAP = SAME_COLOUR / 3;
/** A pixel is drawn from this opacity, and dark under this mean level. */
const DRAWN_OPACITY = 240;
const DARK_LEVEL = 180;
/** With a smaller share of dark pixels than this, a drawing is meant for a dark ground. */
const LIGHT_DRAWING_SHARE = 0.02;

/** Each hue, and the angle on the colour wheel at which it ends, in degrees. */
const HUES = [
  { hue: RED, until: 20 },
  { hue: YELLOW, until: 72 },
  { hue: GREEN, until: 172 },
  { hue: BLUE, until: 265 },
  { hue: PURPLE, until: 335 },
];

/** The number of the shade of a colour: its three levels, as digits in base 32. */
function shadeOf(red: number, green: number, blue: number): number {
  const redLevel = red >> DROPPED_BITS;
  const greenLevel = green >> DROPPED_BITS;
  const blueLevel = blue >> DROPPED_BITS;
  return (redLevel * LEVELS + greenLevel) * LEVELS + blueLevel;
}

/** The colour that a shade stands for. */
export function colourOf(shade: number): Rgb {
  const channel = (place: number): number => {
    const level = Math.floor(shade / place) % LEVELS;
    return level * FULL / (LEVELS - 1);
  };
  return [channel(LEVELS ** 2), channel(LEVELS), channel(1)];
}

function distance(one: Rgb, other: Rgb): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/** Whether two colours are near enough to be taken as one. */
export function isSameColour(one: Rgb, other: Rgb): boolean {
  return distance(one, other) <= SAME_COLOUR;
}

/** Whether a colour is nearly a grey, as paint is not. */
export function isGreyish(colour: Rgb): boolean {
  return vividness(colour) < SAME_COLOUR;
}

/** The grey to put behind a picture: white, unless all that is drawn is light. */
export function backdropOf({ rgba }: Pixels): number {
  let drawn = 0;
  let dark = 0;
  for (let at = 0; at < rgba.length; at += CHANNELS) {
    if (rgba[at + OPACITY] < DRAWN_OPACITY) continue;
    drawn++;
    if (rgba[at] + rgba[at + 1] + rgba[at + 2] < 3 * DARK_LEVEL) dark++;
  }
  return dark < LIGHT_DRAWING_SHARE * drawn ? 0 : FULL;
}

/** The shades of a picture laid on its backdrop. */
export function shadesOf(pixels: Pixels): Shades {
  const { width, height, rgba } = pixels;
  const backdrop = backdropOf(pixels);
  const numbers = new Uint16Array(width * height);
  for (let pixel = 0; pixel < numbers.length; pixel++) {
    const at = CHANNELS * pixel;
    const opacity = rgba[at + OPACITY] / FULL;
    const behind = backdrop * (1 - opacity);
    const red = rgba[at] * opacity + behind;
    const green = rgba[at + 1] * opacity + behind;
    const blue = rgba[at + 2] * opacity + behind;
    numbers[pixel] = shadeOf(red, green, blue);
  }
  return { width, height, numbers };
}

/** The share of wall in the mix of two inks that is nearest to a colour, and how far that mix is. */
function mixOf(colour: Rgb, { wall, floor }: Inks): { share: number; gap: number } {
  // Projects the colour on the line from the floor's ink to the wall's.
  const step = wall.map((value, i) => value - floor[i]);
  const along = step.reduce((sum, value, i) => sum + value * (colour[i] - floor[i]), 0);
  const share = along / distance(wall, floor) ** 2;
  const [red, green, blue] = floor.map((value, i) => value + share * step[i]);
  return { share, gap: distance(colour, [red, green, blue]) };
}

/** How many pixels have each shade. */
function histogramOf(numbers: Uint16Array): Uint32Array {
  const counts = new Uint32Array(SHADE_COUNT);
  for (let pixel = 0; pixel < numbers.length; pixel++) counts[numbers[pixel]]++;
  return counts;
}

/** The distinct colours that cover the most, commonest first. */
function mainColours({ numbers }: Shades): Rgb[] {
  const counts = histogramOf(numbers);
  const common = [...counts.keys()].filter((shade) => counts[shade] >= MAIN_SHARE * numbers.length);
  common.sort((one, other) => counts[other] - counts[one]);
  const colours: Rgb[] = [];
  for (const colour of common.map(colourOf)) {
    if (colours.every((known) => distance(known, colour) > SAME_COLOUR)) colours.push(colour);
  }
  return colours.slice(0, MAX_MAIN_COLOURS);
}

/** Whether a colour is what smoothing makes of two others. */
function isBlend(colour: Rgb, colours: readonly Rgb[]): boolean {
  const others = colours.filter((other) => other !== colour);
  return others.some((wall, i) =>
    others.slice(0, i).some((floor) => {
      const { share, gap } = mixOf(colour, { wall, floor });
      return share > 0 && share < 1 && gap < BLEND_GAP;
    })
  );
}

/** The main colours that are not blends of the others, commonest first. */
export function pureColours(shades: Shades): Rgb[] {
  const main = mainColours(shades);
  return main.filter((colour, rank) => rank === 0 || !isBlend(colour, main));
}

/**
 * The ways to take a picture's main colours as wall and floor, darkest walls first. Walls are rare
 * if two other colours cover more.
 */
export function inksOf(shades: Shades): (Inks & { isRare: boolean })[] {
  const colours = pureColours(shades);
  if (colours.length < 2) return [];
  const guesses = colours.map((wall, rank) => {
    const others = colours.filter((colour) => colour !== wall);
    // Paint may cover more than the bare floor does, but it is more vivid.
    return { wall, floor: others.find(isGreyish) ?? others[0], isRare: rank >= 2 };
  });
  return guesses.sort((one, other) => lightness(one.wall) - lightness(other.wall));
}

/** A smoothed picture has at least this share of blended pixels, in so many shades. */
const SMOOTHING = { share: 0.1, shades: 3 } as const;
/** The shares of wall in a mix that is plainly neither of its two colours. */
const CLEAR_MIX = { from: 0.15, to: 0.85 } as const;

/** Whether many pixels are blends of the darkest and the lightest, and not one flat colour. */
export function isSmoothed({ numbers }: Shades): boolean {
  const counts = histogramOf(numbers);
  const colours = [...counts.keys()].filter((shade) => counts[shade] > 0).map(colourOf);
  colours.sort((one, other) => lightness(one) - lightness(other));
  const inks = { wall: colours[0], floor: colours[colours.length - 1] };
  const blends = counts.filter((count, shade) => {
    if (count === 0) return false;
    const { share, gap } = mixOf(colourOf(shade), inks);
    return share > CLEAR_MIX.from && share < CLEAR_MIX.to && gap < BLEND_GAP;
  });
  const blended = blends.reduce((sum, count) => sum + count, 0);
  return blends.length >= SMOOTHING.shades && blended >= SMOOTHING.share * numbers.length;
}

function hueOf([red, green, blue]: Rgb): number {
  // Red, green and blue pull at 0, 120 and 240 degrees: the hue is the direction of their sum.
  const radians = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = (radians * 180 / Math.PI + 360) % 360;
  // Past purple, the wheel comes back to red.
  return HUES.find(({ until }) => degrees < until)?.hue ?? RED;
}

function toneOf(colour: Rgb, inks: Inks): number {
  const { share, gap } = mixOf(colour, inks);
  if (gap > SAME_COLOUR) return hueOf(colour);
  return share >= WALL_SHARE ? WALL : FLOOR;
}

/** The tone of each pixel, if the maze is drawn in these inks. */
export function tonesOf({ width, height, numbers }: Shades, inks: Inks): Plane {
  const known = new Int8Array(SHADE_COUNT).fill(-1);
  const values = new Uint8Array(numbers.length);
  for (let pixel = 0; pixel < values.length; pixel++) {
    const shade = numbers[pixel];
    if (known[shade] < 0) known[shade] = toneOf(colourOf(shade), inks);
    values[pixel] = known[shade];
  }
  return { width, height, values };
}
