/**
 * Words that are dressed in a maze's characters: legends, banners and underlined titles.
 *
 * @module
 */
import { type Line, trimTo } from "../text.ts";

const SYMBOL = String.raw`(?:\S|['"].['"])`;
const MEANS = String.raw`\s*(?:[=:→]|[-=]>| - )\s*`;
const WORDS = String.raw`\p{L}{3}[\p{L} '’]*`;
/** `# = wall`, `wall: #` or `# wall`. */
const LEGEND = new RegExp(
  `^(?:${SYMBOL}?${MEANS}${WORDS}(?:[,;(/].*)?|${WORDS}${MEANS}${SYMBOL}|${SYMBOL} +${WORDS})$`,
  "u",
);
const UNDERLINE = /^([-=~_*^])\1{2,}$/;
const FRAME = /^[^\p{L}\d\s]([^\p{L}\d\s.])\1+[^\p{L}\d\s]$/u;
const FRAMED = /^[^\p{L}\d\s.]+(?:\s[\p{L}\d\s:,.'’!()-]*|[\p{L}\d\s]+\s)[^\p{L}\d\s.]+$/u;
/** A longer line is no caption. */
const MAX_LENGTH = 200;

function inkOf(line?: Line): string {
  return line && line.text.length <= MAX_LENGTH ? line.text.trim() : "";
}

/** Whether a line has a word, as opposed to a run of cells such as `XXSoo`. */
function hasWord(line: Line): boolean {
  const words = inkOf(line).match(/\p{L}{3,}/gu) ?? [];
  return words.some((word) =>
    new Set(word).size > 2 && /[aeiouyé]/i.test(word) && !/^[oxwsegf]+$/i.test(word) &&
    !/(.)\1\1/.test(word)
  );
}

/** A paragraph without the captions at its top and bottom. */
export function withoutCaptions(paragraph: readonly Line[]): Line[] {
  const isLegend = (line: Line): boolean => LEGEND.test(inkOf(line)) && hasWord(line);
  const below = paragraph.slice(bannerHeight(paragraph) || underlinedHeight(paragraph));
  // Under a heading such as "Legend:", the entries are not at the edge; they are still above the rows.
  const isProse = (line: Line): boolean => /^[\p{L} ]+:?$/u.test(inkOf(line)) && hasWord(line);
  if (!below.some(isLegend)) return below;
  return trimTo(below, (line) => !isLegend(line) && !isProse(line));
}

/** How many lines at the top are words in a frame. Its lower side must not be the maze's wall. */
function bannerHeight(paragraph: readonly Line[]): number {
  if (!FRAME.test(inkOf(paragraph[0]))) return 0;
  const bottom = paragraph.findIndex((line, i) => i > 0 && !FRAMED.test(inkOf(line)));
  if (bottom < 0 || !FRAME.test(inkOf(paragraph[bottom]))) return 0;
  const next = paragraph[bottom + 1];
  const isClosed = !next || FRAME.test(inkOf(next));
  return isClosed && paragraph.slice(1, bottom).some(hasWord) ? bottom + 1 : 0;
}

/** How many lines at the top are titles and their rules, in a character that the maze lacks. */
function underlinedHeight(paragraph: readonly Line[]): number {
  const isRule = (line: Line): boolean => UNDERLINE.test(inkOf(line));
  const isTitle = (line: Line): boolean => hasWord(line) && /^(?:#+ )?\p{L}/u.test(inkOf(line));
  const end = paragraph.findIndex((line) => !isRule(line) && !isTitle(line));
  const head = end < 0 ? paragraph : paragraph.slice(0, end);
  const isUnderline = (line: Line, i: number): boolean =>
    i > 0 && isRule(line) && isTitle(head[i - 1]) &&
    !paragraph.slice(head.length).some(({ text }) => text.includes(inkOf(line)[0]));
  return head.findLastIndex(isUnderline) + 1;
}
