/**
 * Lays a picture's panels, legend and captions out as one drawing, for a file or for paper.
 *
 * @module
 */
import { type Meaning, SWATCH, swatch } from "./legend.ts";
import { LETTER_WIDTH } from "./raster/font.ts";
import { type Drawing, FONT_SIZE, label, type Panel, tag } from "./svg.ts";

const GAP = 12;
/** The proportions of a page on its side. */
const PAGE = 1.4;
/** A wider sheet is shrunk to be seen, so its texts grow with it. */
const USUAL_SIDE = 900;
const NARROWEST = 300;

function moved(body: string, [x, y]: readonly number[], scale = 1): string {
  return tag("g", { transform: `translate(${x} ${y}) scale(${scale})` }, body);
}

function widthOf(text: string): number {
  return Math.ceil([...text].length * LETTER_WIDTH * FONT_SIZE);
}

/** Cuts a text into lines at its spaces, and inside a word that is too long. */
function wrapped(text: string, width: number): string[] {
  const letters = Math.floor(width / LETTER_WIDTH / FONT_SIZE);
  return text.match(new RegExp(`\\S.{0,${letters - 1}}(?= |$)|\\S{${letters}}`, "gu")) ?? [];
}

/** The legend and the captions, in lines of at most `width`. */
function footer(legend: readonly Meaning[], captions: readonly string[], width: number): Drawing {
  const lineHeight = 1.5 * FONT_SIZE;
  const fromLeft = { "text-anchor": "start" };
  let body = "";
  let x = 0;
  let y = 0;
  for (const meaning of legend) {
    const length = SWATCH + 4 + widthOf(meaning.text);
    if (x > 0 && x + length > width) {
      x = 0;
      y += lineHeight;
    }
    body += moved(swatch(meaning).body + label(meaning.text, [SWATCH + 4, SWATCH / 2], fromLeft), [
      x,
      y,
    ]);
    x += length + GAP;
  }
  if (legend.length > 0) y += lineHeight;
  for (const line of captions.flatMap((caption) => wrapped(caption, width))) {
    body += label(line, [0, y + SWATCH / 2], fromLeft);
    y += lineHeight;
  }
  return { width, height: y, body };
}

/** The panels in rows that suit a page, over their legend and their captions. */
export function sheet(
  panels: readonly Panel[],
  legend: readonly Meaning[],
  captions: readonly string[],
): Drawing {
  const most = (measure: (panel: Panel) => number): number =>
    panels.reduce((largest, panel) => Math.max(largest, measure(panel)), 0);
  const [drawnWidth, drawnHeight] = [
    most(({ drawing }) => drawing.width),
    most(({ drawing }) => drawing.height),
  ];
  const across = Math.min(
    panels.length,
    Math.ceil(Math.sqrt(PAGE * panels.length * drawnHeight / drawnWidth)),
  );
  const rows = Math.ceil(panels.length / across);
  const zoom = Math.max(
    1,
    across * drawnWidth / USUAL_SIDE / PAGE,
    rows * drawnHeight / USUAL_SIDE,
  );
  const titleHeight = panels.some(({ title }) => title) ? Math.ceil(1.7 * FONT_SIZE * zoom) : 0;
  const pitchX = Math.ceil(Math.max(drawnWidth, zoom * most(({ title = "" }) => widthOf(title)))) +
    GAP;
  const pitchY = drawnHeight + titleHeight + GAP;
  const hasFooter = legend.length + captions.length > 0;
  const inner = Math.max(across * pitchX - GAP, hasFooter ? NARROWEST * zoom : 0);

  const margin = GAP + Math.floor((inner - across * pitchX + GAP) / 2);
  const placed = panels.map((panel, i) => ({
    ...panel,
    x: margin + i % across * pitchX + Math.floor((pitchX - GAP - panel.drawing.width) / 2),
    y: GAP + Math.floor(i / across) * pitchY + titleHeight,
  }));
  const bodies = placed.map(({ title, drawing, x, y }) => {
    const heading = title
      ? moved(label(title, [0, 0]), [x + drawing.width / 2, y - titleHeight / 2], zoom)
      : "";
    return heading + moved(drawing.body, [x, y]);
  });
  const below = footer(legend, captions, inner / zoom);
  return {
    width: Math.ceil(inner) + 2 * GAP,
    height: Math.ceil(GAP + rows * pitchY + below.height * zoom),
    body: bodies.join("") + moved(below.body, [GAP, GAP + rows * pitchY], zoom),
    bitmaps: placed.flatMap(({ drawing, x, y }) =>
      (drawing.bitmaps ?? []).map((one) => ({ ...one, x: x + one.x, y: y + one.y }))
    ),
  };
}
