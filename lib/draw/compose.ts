/**
 * Lays a picture's panels, legend and captions out as one drawing, for a file or for paper.
 * Lengths are in pixels.
 *
 * @module
 */
import { type Meaning, SWATCH, swatch } from "./legend.ts";
import { LETTER_WIDTH } from "./raster/font.ts";
import { type Drawing, FONT_SIZE, FROM_LEFT, label, type Panel, tag } from "./svg.ts";

/** The space around each panel, and between two signs of the legend. */
const GAP = 12;
/** The space between a sign of the legend and its text. */
const SIGN_GAP = 4;
const LINE_HEIGHT = 1.5 * FONT_SIZE;
const TITLE_HEIGHT = 1.7 * FONT_SIZE;
/** The width of a page on its side, over its height. */
const PAGE_RATIO = 1.4;
/** A larger drawing is shrunk to be seen, so its texts grow with it. */
const USUAL_SIDE = 900;
/** The least width of the legend and the captions. */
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
  const wholeWords = `\\S.{0,${letters - 1}}(?= |$)`;
  const partOfAWord = `\\S{${letters}}`;
  return text.match(new RegExp(`${wholeWords}|${partOfAWord}`, "gu")) ?? [];
}

/** The legend and the captions, in lines of at most `width`. */
function footer(legend: readonly Meaning[], captions: readonly string[], width: number): Drawing {
  const indent = SWATCH + SIGN_GAP;
  let body = "";
  let x = 0;
  let y = 0;
  for (const meaning of legend) {
    const length = indent + widthOf(meaning.text);
    if (x > 0 && x + length > width) {
      x = 0;
      y += LINE_HEIGHT;
    }
    const text = label(meaning.text, [indent, SWATCH / 2], FROM_LEFT);
    body += moved(swatch(meaning).body + text, [x, y]);
    x += length + GAP;
  }
  if (legend.length > 0) y += LINE_HEIGHT;
  for (const line of captions.flatMap((caption) => wrapped(caption, width))) {
    body += label(line, [0, y + SWATCH / 2], FROM_LEFT);
    y += LINE_HEIGHT;
  }
  return { width, height: y, body };
}

/** Panels in rows and columns, where each has a place of the same size. */
interface Table {
  readonly columns: number;
  readonly rows: number;
  /** How much larger than usual its texts are. */
  readonly zoom: number;
  readonly titleHeight: number;
  /** From one place to the next. */
  readonly pitchX: number;
  readonly pitchY: number;
}

/** The table whose shape is nearest to that of a page. */
function tableFor(panels: readonly Panel[]): Table {
  const most = (measure: (panel: Panel) => number): number =>
    panels.reduce((largest, panel) => Math.max(largest, measure(panel)), 0);
  const width = most(({ drawing }) => drawing.width);
  const height = most(({ drawing }) => drawing.height);
  const titleWidth = most(({ title = "" }) => widthOf(title));
  const idealColumns = Math.sqrt(PAGE_RATIO * panels.length * height / width);
  const columns = Math.min(panels.length, Math.ceil(idealColumns));
  const rows = Math.ceil(panels.length / columns);
  const zoom = Math.max(1, columns * width / USUAL_SIDE / PAGE_RATIO, rows * height / USUAL_SIDE);
  const titleHeight = panels.some(({ title }) => title) ? Math.ceil(TITLE_HEIGHT * zoom) : 0;
  const pitchX = Math.ceil(Math.max(width, zoom * titleWidth)) + GAP;
  return { columns, rows, zoom, titleHeight, pitchX, pitchY: height + titleHeight + GAP };
}

/** The panels in rows that suit a page, over their legend and their captions. */
export function compose(
  panels: readonly Panel[],
  legend: readonly Meaning[] = [],
  captions: readonly string[] = [],
): Drawing {
  const { columns, rows, zoom, titleHeight, pitchX, pitchY } = tableFor(panels);
  const tableWidth = columns * pitchX - GAP;
  const hasFooter = legend.length + captions.length > 0;
  const innerWidth = Math.max(tableWidth, hasFooter ? NARROWEST * zoom : 0);
  const margin = GAP + Math.floor((innerWidth - tableWidth) / 2);

  let body = "";
  const bitmaps = [];
  for (const [i, { title, drawing }] of panels.entries()) {
    const centring = Math.floor((pitchX - GAP - drawing.width) / 2);
    const x = margin + (i % columns) * pitchX + centring;
    const y = GAP + Math.floor(i / columns) * pitchY + titleHeight;
    const above = [x + drawing.width / 2, y - titleHeight / 2];
    if (title) body += moved(label(title, [0, 0]), above, zoom);
    body += moved(drawing.body, [x, y]);
    for (const one of drawing.bitmaps ?? []) bitmaps.push({ ...one, x: x + one.x, y: y + one.y });
  }
  const footerTop = GAP + rows * pitchY;
  const below = footer(legend, captions, innerWidth / zoom);
  return {
    width: Math.ceil(innerWidth) + 2 * GAP,
    height: Math.ceil(footerTop + below.height * zoom),
    body: body + moved(below.body, [GAP, footerTop], zoom),
    bitmaps,
  };
}
