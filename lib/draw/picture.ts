/**
 * A figure: the parts of a picture, and the forms in which they are written.
 *
 * @module
 */
import { say } from "../language.ts";
import { compose } from "./compose.ts";
import { EMBEDDED_COPY, sealOf } from "./embedded_copy.ts";
import type { Meaning } from "./legend.ts";
import { type InPage, type Player, playerHtml, type Surroundings } from "./player.ts";
import { encodePng } from "./raster/png.ts";
import { filePixels, previewPixels } from "./raster/resolution.ts";
import { MAX_OUTPUT, showable } from "./shown.ts";
import { stillHtml, withinSizeLimit } from "./still.ts";
import { type Drawing, escape, type Panel, svgFile, tag } from "./svg.ts";
import { unbroken } from "./text.ts";

/**
 * A picture or a player. Left as the last value of a notebook's cell, it shows itself.
 *
 * Each call writes it anew. For n cells, tiles or steps, and p pixels:
 *
 * | Method     | Time     | Memory   |
 * | ---------- | -------- | -------- |
 * | toString() | O(n)     | O(n)     |
 * | toSvg()    | O(n)     | O(n)     |
 * | toHtml()   | O(n)     | O(n)     |
 * | toPng()    | O(n + p) | O(n + p) |
 */
export interface Picture {
  /** What it shows, in a sentence. */
  readonly alt: string;
  /** Its form in plain text. */
  toString(): string;
  /** An SVG file, which prints on one page. For a player, a static image. */
  toSvg(): Promise<string>;
  /** A PNG file, in the light theme. */
  toPng(): Promise<Uint8Array>;
  /** A piece of HTML that needs nothing else. Where scripts do not run, it shows the image. */
  toHtml(): Promise<string>;
}

/** Where a static image will be seen: in a page, in a file that may be printed, or in a bitmap. */
export type Medium = "screen" | "svg" | "png";

/** What a picture is made of. */
export interface Parts {
  readonly alt: string;
  readonly text?: string;
  /** What it is, on a line above it. */
  readonly heading?: string;
  /** Lines under it. */
  readonly captions?: readonly string[];
  readonly legend?: readonly Meaning[];
  panels(medium: Medium): readonly Panel[];
  /** What its files must hold to be read back, if their shapes are not enough. */
  embeddedCopy?(): string | undefined;
  readonly player?: Player;
  /** The same puzzle to play by hand, which its page offers too. */
  game?(): Figure;
  /** Why it is a static image, if a player was asked for. */
  readonly notice?: string;
}

/** The note on a static image when its player would be too large. */
export function tooLargeToPlay(): string {
  return say(
    "Too large to play: this is a still picture.",
    "Trop grand pour être animé : voici une image fixe.",
  );
}

/** A player's data may take this much of an output; its image and its PNG share the rest. */
const MAX_PLAYER = 0.6 * MAX_OUTPUT;

function stillLegend(legend: readonly Meaning[]): Meaning[] {
  return legend.filter(({ isLive }) => !isLive);
}

function webPage(title: string, body: string): string {
  return `<!doctype html>
<html lang="${say("en", "fr")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(title)}</title>
<body style="margin:0">
${body}
</body>
</html>
`;
}

/** The library's pictures. */
export class Figure implements Picture {
  readonly alt: string;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    const { player } = parts;
    const size = player ? JSON.stringify([player.panels, player.data]).length : 0;
    const fits = size <= MAX_PLAYER;
    this.#parts = fits ? parts : { ...parts, player: undefined, notice: tooLargeToPlay() };
    this.alt = parts.alt;
    showable(this, () => this.preview());
  }

  /** Why it is a static image, if a player was asked for. */
  get notice(): string | undefined {
    return this.#parts.notice;
  }

  /** All that it shows on a screen, as one drawing. */
  get screenDrawing(): Drawing {
    return this.#composed("screen");
  }

  toString(): string {
    return [this.#parts.text ?? this.alt, ...this.#captions()].join("\n");
  }

  async toSvg(): Promise<string> {
    const file = await svgFile(this.#composed("svg"), this.alt);
    const copy = this.#parts.embeddedCopy?.();
    if (!copy) return file;
    const metadata = tag("metadata", { id: EMBEDDED_COPY }, `${copy} ${sealOf(file)}`);
    const end = file.lastIndexOf("</");
    return file.slice(0, end) + metadata + file.slice(end);
  }

  toPng(): Promise<Uint8Array> {
    const bitmap = filePixels(this.#composed("png"));
    const copy = this.#parts.embeddedCopy?.();
    if (!copy) return encodePng(bitmap);
    return encodePng(bitmap, (rows) => ({ [EMBEDDED_COPY]: `${copy} ${sealOf(rows)}` }));
  }

  async toHtml(): Promise<string> {
    const { player } = this.#parts;
    const still = await this.#still();
    if (!player) return tag("div", {}, still);
    return await playerHtml(player, { ...this.#surroundings(), still, title: undefined });
  }

  /** A whole web page, which the picture fills. A button swaps it for its game, if it has one. */
  async toPage(title: string): Promise<string> {
    const still = tag("noscript", {}, await this.#still());
    const game = this.#parts.game?.();
    if (!game || game.notice) return webPage(title, await this.#filling({ title, still }));
    const shown = { title, still, swap: say("Play by hand", "Jouer à la main") };
    const behind = { title, still: "", swap: say("Back", "Retour"), isHidden: true };
    return webPage(title, await this.#filling(shown) + await game.#filling(behind));
  }

  /** A PNG of a modest size, for whatever shows no HTML, such as a notebook exported through LaTeX. */
  preview(): Promise<Uint8Array> {
    return encodePng(previewPixels(this.screenDrawing));
  }

  /** The player that fills a page. */
  #filling(page: InPage): Promise<string> {
    const { player, panels } = this.#parts;
    const shown = player ?? { panels: withinSizeLimit(panels("screen")), steps: 0, data: null };
    return playerHtml(shown, { ...this.#surroundings(), ...page });
  }

  #captions(): readonly string[] {
    const { captions = [], notice } = this.#parts;
    return notice ? [...captions, notice] : captions;
  }

  #surroundings(): Omit<Surroundings, keyof InPage> {
    const { alt, heading, legend = [] } = this.#parts;
    return { alt, heading, legend, captions: this.#captions().map(unbroken) };
  }

  #composed(medium: Medium): Drawing {
    const { heading, legend, captions } = this.#surroundings();
    const lines = heading ? [heading, ...captions] : captions;
    return compose(this.#parts.panels(medium), stillLegend(legend), lines);
  }

  #still(): Promise<string> {
    const around = this.#surroundings();
    const legend = stillLegend(around.legend);
    return stillHtml(this.#parts.panels("screen"), { ...around, legend });
  }
}

/** The picture of one drawing. */
export function figureOf(drawing: Drawing, parts: Omit<Parts, "panels">): Figure {
  return new Figure({ ...parts, panels: () => [{ drawing }] });
}
