import { say } from "../language.ts";
import { type Meaning, SWATCH, swatch } from "./legend.ts";
import { type Player, playerHtml } from "./player.ts";
import { paint } from "./raster/paint.ts";
import { encodePng } from "./raster/png.ts";
import { sheet } from "./sheet.ts";
import { MAX_OUTPUT, showable } from "./shown.ts";
import { STAMP } from "./stamp.ts";
import { dataAddress, type Drawing, escape, type Panel, READABLE, svgFile, tag } from "./svg.ts";
import { unbroken } from "./text.ts";

/** A picture or a player. Left as the last value of a notebook's cell, it shows itself. */
export interface Picture {
  /** What it shows, in a sentence. */
  readonly alt: string;
  /** Its form in plain text. */
  toString(): string;
  /** An SVG file, which prints on one page. For a player, a still. */
  toSvg(): Promise<string>;
  /** A PNG file, in the light theme. */
  toPng(): Promise<Uint8Array>;
  /** A piece of HTML that needs nothing else. Where scripts do not run, it shows the image. */
  toHtml(): Promise<string>;
}

/** Where a still will be seen: in a page, in a file that may be printed, or in a file of pixels. */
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
  stamp?(): string | undefined;
  readonly player?: Player;
  /** Why it is a still, if a player was asked for. */
  readonly notice?: string;
}

/** What a still says when its player would be too large. */
export function tooLargeToPlay(): string {
  return say(
    "Too large to play: this is a still picture.",
    "Trop grand pour être animé : voici une image fixe.",
  );
}

/** A player's data may take this much of an output; its still and its PNG share the rest. */
const MAX_PLAYER = 0.6 * MAX_OUTPUT;
const MAX_STILL = 0.2 * MAX_OUTPUT;
/** A PNG file is drawn twice as fine as the screen up to this side, and shrunk past the next. */
const FINE_SIDE = 1100;
const LARGEST_SIDE = 9000;
const PREVIEW_SIDE = 1200;

function sideOf({ width, height }: Drawing): number {
  return Math.max(width, height);
}

/** A PNG of a drawing, of a modest size. */
export function previewOf(drawing: Drawing): Promise<Uint8Array> {
  return encodePng(paint(drawing, Math.min(1, PREVIEW_SIDE / sideOf(drawing))));
}

async function image(drawing: Drawing, alt: string): Promise<string> {
  const source = dataAddress("image/svg+xml", await svgFile(drawing, alt));
  const narrowest = drawing.smallestText ? drawing.width * READABLE / drawing.smallestText : 0;
  const style = `max-width:100%;min-width:${Math.ceil(narrowest)}px;vertical-align:middle`;
  return `<img alt="${escape(alt)}" width="${
    Math.round(drawing.width)
  }" style="${style}" src="${source}">`;
}

/** The library's pictures. */
export class Figure implements Picture {
  readonly alt: string;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    const { player } = parts;
    const size = player ? JSON.stringify([player.panels, player.data]).length : 0;
    this.#parts = size > MAX_PLAYER
      ? { ...parts, player: undefined, notice: tooLargeToPlay() }
      : parts;
    this.alt = parts.alt;
    showable(this, () => this.preview());
  }

  /** Why it is a still, if a player was asked for. */
  get notice(): string | undefined {
    return this.#parts.notice;
  }

  get #captions(): string[] {
    const { captions = [], notice } = this.#parts;
    return notice ? [...captions, notice] : [...captions];
  }

  get #stillLegend(): Meaning[] {
    const { legend = [] } = this.#parts;
    return legend.filter(({ isLive }) => !isLive);
  }

  get #drawnCaptions(): string[] {
    return this.#captions.map(unbroken);
  }

  toString(): string {
    return [this.#parts.text ?? this.alt, ...this.#captions].join("\n");
  }

  toSvg(): Promise<string> {
    const drawing = this.#sheet("svg");
    const stamp = this.#parts.stamp?.();
    const metadata = stamp ? tag("metadata", { id: STAMP }, stamp) : "";
    return svgFile({ ...drawing, body: drawing.body + metadata }, this.alt);
  }

  toPng(): Promise<Uint8Array> {
    const drawing = this.#sheet("png");
    const isFine = sideOf(drawing) <= FINE_SIDE && drawing.bitmaps?.length === 0;
    const bitmap = paint(drawing, isFine ? 2 : Math.min(1, LARGEST_SIDE / sideOf(drawing)));
    const stamp = this.#parts.stamp?.();
    return encodePng(bitmap, stamp ? { [STAMP]: stamp } : {});
  }

  async toHtml(): Promise<string> {
    const { player } = this.#parts;
    const still = await this.#still();
    return player ? await this.#live(player, still, false) : tag("div", {}, still);
  }

  /** A whole web page, which the picture fills. */
  async toPage(title: string): Promise<string> {
    const panels = (): readonly Panel[] => this.#fittingPanels() ?? [{ drawing: this.#shrunk() }];
    const player = this.#parts.player ?? { panels: panels(), steps: 0, data: null };
    const still = `<noscript>${await this.#still()}</noscript>`;
    return `<!doctype html>
<html lang="${say("en", "fr")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escape(title)}</title>
<body style="margin:0">
${await this.#live(player, still, title)}
</body>
</html>
`;
  }

  #live(player: Player, still: string, title: string | false): Promise<string> {
    const { heading, legend = [] } = this.#parts;
    return playerHtml(player, {
      alt: this.alt,
      title,
      heading,
      legend,
      captions: this.#drawnCaptions,
      still,
    });
  }

  #sheet(medium: Medium): Drawing {
    const { panels, heading } = this.#parts;
    const captions = this.#drawnCaptions;
    return sheet(panels(medium), this.#stillLegend, heading ? [heading, ...captions] : captions);
  }

  /** The panels for the screen, unless their shapes would weigh too much. */
  #fittingPanels(): readonly Panel[] | undefined {
    const panels = this.#parts.panels("screen");
    const overhead = 2000;
    const weight = panels.reduce(
      (sum, { drawing }) => sum + overhead + 1.4 * drawing.body.length,
      0,
    );
    return weight <= MAX_STILL ? panels : undefined;
  }

  /** All the panels as one bitmap of a modest size. */
  #shrunk(): Drawing {
    const whole = sheet(this.#parts.panels("screen"), [], []);
    const bitmap = paint(whole, Math.min(1, PREVIEW_SIDE / sideOf(whole)));
    return {
      width: bitmap.width,
      height: bitmap.height,
      body: "",
      bitmaps: [{ x: 0, y: 0, bitmap }],
    };
  }

  /** For whatever shows no HTML, such as a notebook exported through LaTeX. */
  preview(): Promise<Uint8Array> {
    return previewOf(this.outline);
  }

  /** All that it shows on a screen, as one drawing. */
  get outline(): Drawing {
    return this.#sheet("screen");
  }

  /** An untrusted notebook drops scripts and inline SVG, but keeps an image with a data address. */
  async #still(): Promise<string> {
    const { heading } = this.#parts;
    const card = {
      style:
        "display:inline-block;max-width:100%;overflow:auto;vertical-align:top;margin:0 12px 4px 0",
    };
    const cards = (this.#fittingPanels() ?? [{ drawing: this.#shrunk() }]).map(async (
      { title, drawing },
    ) =>
      tag(
        "div",
        card,
        (title ? tag("div", {}, escape(title)) : "") + await image(drawing, this.alt),
      )
    );
    const keys = this.#stillLegend.map(async (meaning) => {
      const source = dataAddress("image/svg+xml", await svgFile(swatch(meaning), ""));
      const icon =
        `<img alt="" width="${SWATCH}" style="vertical-align:middle;margin:0" src="${source}">`;
      return tag(
        "span",
        { style: "margin-right:12px;white-space:nowrap" },
        `${icon} ${escape(meaning.text)}`,
      );
    });
    const lines = [
      heading ? tag("b", {}, escape(heading)) : "",
      (await Promise.all(cards)).join(""),
      (await Promise.all(keys)).join(" "),
      ...this.#drawnCaptions.map(escape),
    ];
    const line = { style: "overflow-wrap:anywhere" };
    return lines.filter((one) => one !== "").map((one) => tag("div", line, one)).join("");
  }
}

/** The picture of one drawing. */
export function figureOf(drawing: Drawing, parts: Omit<Parts, "panels">): Figure {
  return new Figure({ ...parts, panels: () => [{ drawing }] });
}
