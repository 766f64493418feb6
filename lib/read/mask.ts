/**
 * From a picture or a text drawing to a mask.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { checkMask, drawnMask, type Mask } from "../maze/mask.ts";
import { INSIDE } from "../maze/pieces.ts";
import { sidesOf } from "../maze/rescale.ts";
import { checkInputSize, linesOf } from "./text.ts";
import { pixelsOf } from "./unpack/picture.ts";
import { CHANNELS, COLOUR_CHANNELS, FULL, OPACITY, type Pixels } from "./unpack/pixels.ts";

/** With this share of its pixels see-through, a picture is a cut-out, whatever its colours. */
const CUT_OUT_SHARE = 0.05;
/** With this share of its border dark, a picture is light on dark. */
const DARK_GROUND_SHARE = 0.9;
/** Colours that differ by less than this, out of 255, are one colour. */
const LEAST_CONTRAST = 24;
const SVG_TAG = /<svg[\s>]|<svg$/;

/**
 * Reads a shape for {@link generateMaze}: the opaque or dark part of a picture (PNG, GIF, BMP,
 * Netpbm), or all but the spaces and dots of a text. Time O(n log n) at worst, memory O(n), for n
 * pixels or characters.
 *
 * ```ts
 * import { generateMaze, readMask } from "@dedale/dedale";
 *
 * const ring = generateMaze({ mask: readMask("###\n#.#\n###"), seed: 1 });
 * if (ring.at([3, 3]) !== "#") throw new Error("the hole has no room");
 * ```
 */
export function readMask(input: string | Uint8Array): Mask {
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new InputError(
      say(
        "there is no mask in this value: pass a string, or a file's bytes",
        "cette valeur ne contient aucun masque : passez un texte, ou les octets d’un fichier",
      ),
    );
  }
  checkInputSize(input.length);
  const pixels = typeof input === "string" ? undefined : pixelsOf(input);
  const mask = pixels ? pictureMask(pixels) : drawnMask(drawingIn(input));
  checkMask(mask);
  return mask;
}

function drawingIn(input: string | Uint8Array): string[] {
  try {
    const lines = linesOf(input).map(({ text }) => text);
    if (!lines.some((line) => SVG_TAG.test(line))) return lines;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError(
    say(
      "this cannot be read as a mask: give a PNG, GIF, BMP or Netpbm picture, or a text drawing",
      "ceci ne se lit pas comme un masque : donnez une image PNG, GIF, BMP ou Netpbm, ou un dessin en texte",
    ),
  );
}

/** The shape that a picture shows. */
export function pictureMask(pixels: Pixels): Mask {
  const opacities = measured(pixels, (pixel) => pixels.rgba[CHANNELS * pixel + OPACITY]);
  const opaque = aboveHalf(opacities);
  const clearCount = opaque.filter((square) => square !== INSIDE).length;
  const isCutOut = clearCount >= CUT_OUT_SHARE * opaque.length;
  const inside = isCutOut ? opaque : inkOf(pixels);
  return { rows: pixels.height, cols: pixels.width, inside, isPicture: true };
}

/** The pixels that stand out from the ground. A picture of one colour is all ink if it is dark. */
function inkOf(pixels: Pixels): Uint8Array {
  const light = measured(pixels, (pixel) => lightOf(pixels, pixel));
  const ground = groundOf(pixels, light);
  const contrasts = measured(pixels, (pixel) => contrast(pixels, pixel, ground));
  if (greatest(contrasts) >= LEAST_CONTRAST) return aboveHalf(contrasts);
  return new Uint8Array(light.length).fill(light[ground] < FULL / 2 ? INSIDE : 0);
}

/** A pixel of the ground: the lightest, unless nearly all the border is dark. */
function groundOf({ width, height }: Pixels, light: Uint8Array): number {
  const lightest = greatest(light);
  const darkest = light.reduce((least, value) => Math.min(least, value));
  const border = sidesOf({ rows: height, cols: width }).flat();
  const dark = border.filter((pixel) => light[pixel] < (lightest + darkest) / 2);
  if (dark.length < DARK_GROUND_SHARE * border.length) return light.indexOf(lightest);
  dark.sort((a, b) => light[a] - light[b]);
  return dark[Math.floor(dark.length / 2)];
}

/** The red, green or blue of a pixel that is laid on white paper. */
function onWhite({ rgba }: Pixels, pixel: number, channel: number): number {
  const opacity = rgba[CHANNELS * pixel + OPACITY] / FULL;
  return FULL - opacity * (FULL - rgba[CHANNELS * pixel + channel]);
}

function lightOf(pixels: Pixels, pixel: number): number {
  let sum = 0;
  for (let channel = 0; channel < COLOUR_CHANNELS; channel++) {
    sum += onWhite(pixels, pixel, channel);
  }
  return sum / COLOUR_CHANNELS;
}

/** The most that two pixels differ in one channel, so that yellow stands out on white as black does. */
function contrast(pixels: Pixels, one: number, other: number): number {
  let most = 0;
  for (let channel = 0; channel < COLOUR_CHANNELS; channel++) {
    const difference = onWhite(pixels, one, channel) - onWhite(pixels, other, channel);
    most = Math.max(most, Math.abs(difference));
  }
  return most;
}

function measured({ width, height }: Pixels, measure: (pixel: number) => number): Uint8Array {
  return new Uint8Array(width * height).map((_, pixel) => measure(pixel));
}

function greatest(values: Uint8Array): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

/** The pixels whose value is over half the greatest, which cuts a soft edge in its middle. */
function aboveHalf(values: Uint8Array): Uint8Array {
  const half = greatest(values) / 2;
  return values.map((value) => value > half ? INSIDE : 0);
}
