import { say } from "../language.ts";
import { type Player, playerScript } from "./player.ts";
import { encodePng, type Raster } from "./png.ts";
import { type Drawing, escape, svgFile, tag } from "./svg.ts";

/** The method by which Deno's Jupyter kernel asks a value to show itself. */
export const DISPLAY = Symbol.for("Jupyter.display");

/** A picture or a player. Left as the last value of a notebook's cell, it shows itself. */
export interface Picture {
  /** What it shows, in a sentence. */
  readonly alt: string;
  /** Its form in plain text. */
  toString(): string;
  /** An SVG file. For a player, a still or a looping animation. */
  toSvg(): Promise<string>;
  /** A PNG file, in the light theme. Boards, mazes and their results have one. */
  toPng(): Promise<Uint8Array>;
  /** A piece of HTML that needs nothing else. Where scripts do not run, it shows the image. */
  toHtml(): Promise<string>;
}

/** What a picture is made of. It has a drawing, a raster or both. */
export interface Parts {
  readonly alt: string;
  readonly text?: string;
  readonly drawing?: Drawing;
  readonly raster?: () => Raster;
  readonly player?: Player;
  /** A line under the picture. */
  readonly caption?: string;
}

/** The most pixels of width that a raster takes on a page. */
const RASTER_WIDTH = 800;

/** The picture made of `parts`. */
export function picture(parts: Parts): Picture {
  const { alt, text = alt, drawing, raster, player, caption } = parts;

  async function embeddedPng(): Promise<{ width: number; height: number; source: string }> {
    const image = raster!();
    const scale = Math.min(1, RASTER_WIDTH / image.width);
    const source = `data:image/png;base64,${(await encodePng(image)).toBase64()}`;
    return {
      width: Math.round(image.width * scale),
      height: Math.round(image.height * scale),
      source,
    };
  }

  async function toSvg(): Promise<string> {
    if (drawing) return svgFile(drawing, alt);
    const { width, height, source } = await embeddedPng();
    return svgFile({ width, height, body: tag("image", { width, height, href: source }) }, alt);
  }

  async function toHtml(): Promise<string> {
    // An untrusted notebook drops scripts and inline SVG, but keeps an image with a data address.
    const { width, source } = drawing
      ? {
        ...drawing,
        source: `data:image/svg+xml;base64,${new TextEncoder().encode(await toSvg()).toBase64()}`,
      }
      : await embeddedPng();
    const image = `<img alt="${escape(alt)}" width="${
      Math.round(width)
    }" style="max-width:100%" src="${source}">`;
    const below = caption ? tag("div", {}, escape(caption)) : "";
    if (!player) return tag("div", {}, image + below);
    const { id, script } = playerScript(player, alt);
    return tag("div", {}, tag("div", { id }, image) + below) + script;
  }

  const toPng = (): Promise<Uint8Array> =>
    raster
      ? encodePng(raster())
      : Promise.reject(new TypeError("This picture has no PNG: use toSvg"));
  return showable({ alt, toString: () => text, toSvg, toPng, toHtml });
}

/** Teaches `value` to show itself in a notebook. */
export function showable<T extends Pick<Picture, "toHtml" | "toString">>(value: T): T {
  const bundle = async (): Promise<Record<string, string>> => ({
    "text/html": await value.toHtml(),
    "text/plain": value.toString(),
  });
  return Object.assign(value, { [DISPLAY]: bundle });
}

/** Pictures side by side, each under its title. */
export function gallery(pictures: Record<string, Picture>): Pick<Picture, "toHtml" | "toString"> {
  const entries = Object.entries(pictures);
  const style = "display:inline-block;vertical-align:top;margin:0 16px 12px 0";
  return showable({
    toString: () => entries.map(([title, one]) => `${title}\n${one}`).join("\n\n"),
    async toHtml(): Promise<string> {
      const cards = entries.map(async ([title, one]) =>
        tag("div", { style }, tag("b", {}, escape(title)) + await one.toHtml())
      );
      return (await Promise.all(cards)).join("");
    },
  });
}

/** A whole web page that shows `one`. */
export async function webPage(one: Picture, title: string): Promise<string> {
  return `<!doctype html>
<html lang="${say("en", "fr")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${escape(title)}</title>
<body style="font-family:system-ui,sans-serif;margin:2rem">
<h1 style="font-size:1.2rem">${escape(title)}</h1>
${await one.toHtml()}
</body>
</html>
`;
}
