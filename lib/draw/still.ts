/**
 * A figure as HTML with no script. An untrusted notebook drops scripts and inline SVG, but keeps an
 * image with a data address.
 *
 * @module
 */
import { compose } from "./compose.ts";
import { type Meaning, SWATCH, swatch } from "./legend.ts";
import type { Surroundings } from "./player.ts";
import { previewPixels } from "./raster/resolution.ts";
import { MAX_OUTPUT } from "./shown.ts";
import { dataAddress, type Drawing, escape, type Panel, READABLE, svgFile, tag } from "./svg.ts";

/** The drawings of a static image may take this many characters of an output. */
const MAX_STILL = 0.2 * MAX_OUTPUT;
/** About how many characters an image takes before its first shape. */
const IMAGE_OVERHEAD = 2000;
/** Base 64 writes three bytes as four characters, and some characters take several bytes. */
const BASE64_GROWTH = 1.4;

const CARD = {
  style: "display:inline-block;max-width:100%;overflow:auto;vertical-align:top;margin:0 12px 4px 0",
};
const LINE = { style: "overflow-wrap:anywhere" };
const MEANING = { style: "margin-right:12px;white-space:nowrap" };

/** The panels as they are; or, if their shapes would weigh too much, all of them as one bitmap. */
export function withinSizeLimit(panels: readonly Panel[]): readonly Panel[] {
  let characters = 0;
  for (const { drawing } of panels) {
    characters += IMAGE_OVERHEAD + BASE64_GROWTH * drawing.body.length;
  }
  if (characters <= MAX_STILL) return panels;
  const bitmap = previewPixels(compose(panels));
  const { width, height } = bitmap;
  return [{ drawing: { width, height, body: "", bitmaps: [{ x: 0, y: 0, bitmap }] } }];
}

async function addressOf(drawing: Drawing, alt: string): Promise<string> {
  return dataAddress("image/svg+xml", await svgFile(drawing, alt));
}

async function panelCard({ title, drawing }: Panel, alt: string): Promise<string> {
  const source = await addressOf(drawing, alt);
  const width = Math.round(drawing.width);
  const narrowest = drawing.smallestText ? drawing.width * READABLE / drawing.smallestText : 0;
  const style = `max-width:100%;min-width:${Math.ceil(narrowest)}px;vertical-align:middle`;
  const image = `<img alt="${escape(alt)}" width="${width}" style="${style}" src="${source}">`;
  const caption = title ? tag("div", {}, escape(title)) : "";
  return tag("div", CARD, caption + image);
}

async function legendItem(meaning: Meaning): Promise<string> {
  const source = await addressOf(swatch(meaning), "");
  const style = "vertical-align:middle;margin:0";
  const icon = `<img alt="" width="${SWATCH}" style="${style}" src="${source}">`;
  return tag("span", MEANING, `${icon} ${escape(meaning.text)}`);
}

/** Panels as images, between their heading and their legend and captions. */
export async function stillHtml(
  panels: readonly Panel[],
  { alt, heading, legend, captions }: Omit<Surroundings, "title" | "still">,
): Promise<string> {
  const cards = await Promise.all(withinSizeLimit(panels).map((panel) => panelCard(panel, alt)));
  const meanings = await Promise.all(legend.map(legendItem));
  const lines = [
    heading ? tag("b", {}, escape(heading)) : "",
    cards.join(""),
    meanings.join(" "),
    ...captions.map(escape),
  ];
  return lines.filter((line) => line !== "").map((line) => tag("div", LINE, line)).join("");
}
