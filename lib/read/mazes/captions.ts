/**
 * Lines of words that use a maze's characters, and so might pass for its rows: legends, banners
 * and underlined titles.
 *
 * @module
 */
import { type Line, trimTo } from "../text.ts";

/** One character, perhaps in quotes. */
const SYMBOL = String.raw`(?:\S|['"].['"])`;
/** `=`, `:`, an arrow or a dash. */
const MEANS = String.raw`\s*(?:[=:→]|[-=]>| - )\s*`;
const WORDS = String.raw`\p{L}{3}[\p{L} '’]*`;
/** `# = wall`, which more entries may follow; `wall: #`; and `# wall`. */
const LEGEND_FORMS = [
  `${SYMBOL}?${MEANS}${WORDS}(?:[,;(/].*)?`,
  `${WORDS}${MEANS}${SYMBOL}`,
  `${SYMBOL} +${WORDS}`,
];
const LEGEND = new RegExp(`^(?:${LEGEND_FORMS.join("|")})$`, "u");
/** `=====` or `-----`. */
const UNDERLINE = /^([-=~_*^])\1{2,}$/;
/** The top or the bottom of a banner: `#######` or `+-----+`. */
const FRAME = /^[^\p{L}\d\s]([^\p{L}\d\s.])\1+[^\p{L}\d\s]$/u;
/** A line within a banner: `# My maze #`. */
const FRAMED = /^[^\p{L}\d\s.]+(?:\s[\p{L}\d\s:,.'’!()-]*|[\p{L}\d\s]+\s)[^\p{L}\d\s.]+$/u;
/** Only words, as in `Legend:`. */
const PROSE = /^[\p{L} ]+:?$/u;
/** A letter, perhaps after the hashes of a Markdown heading. */
const TITLE_START = /^(?:#+ )?\p{L}/u;
const LETTERS = /\p{L}{3,}/gu;
const VOWEL = /[aeiouyé]/i;
/** The letters that mazes use for their cells. */
const CELL_LETTERS = /^[oxwsegf]+$/i;
const TRIPLED_LETTER = /(.)\1\1/;
/** A longer line is no caption. */
const MAX_LENGTH = 200;

/** The text of a line that may be a caption, and nothing for any other. */
function captionOf(line?: Line): string {
  return line && line.text.length <= MAX_LENGTH ? line.text.trim() : "";
}

/** Whether a line has a word, as opposed to a run of cells such as `XXSoo`. */
function hasWord(line: Line): boolean {
  const runs = captionOf(line).match(LETTERS) ?? [];
  return runs.some(isWord);
}

function isWord(letters: string): boolean {
  if (CELL_LETTERS.test(letters) || TRIPLED_LETTER.test(letters)) return false;
  return new Set(letters).size > 2 && VOWEL.test(letters);
}

/** A paragraph without the captions at its top and bottom. */
export function withoutCaptions(paragraph: readonly Line[]): Line[] {
  const isLegend = (line: Line): boolean => LEGEND.test(captionOf(line)) && hasWord(line);
  const banner = bannerHeight(paragraph);
  const below = paragraph.slice(banner > 0 ? banner : underlinedHeight(paragraph));
  // A legend may have a heading, such as "Legend:", which goes with it.
  const isProse = (line: Line): boolean => PROSE.test(captionOf(line)) && hasWord(line);
  if (!below.some(isLegend)) return below;
  return trimTo(below, (line) => !isLegend(line) && !isProse(line));
}

/** How many lines at the top are words in a frame. Its lower side must not be the maze's wall. */
function bannerHeight(paragraph: readonly Line[]): number {
  if (!FRAME.test(captionOf(paragraph[0]))) return 0;
  const bottom = paragraph.findIndex((line, i) => i > 0 && !FRAMED.test(captionOf(line)));
  if (bottom < 0 || !FRAME.test(captionOf(paragraph[bottom]))) return 0;
  const next = paragraph[bottom + 1];
  const isClosed = !next || FRAME.test(captionOf(next));
  return isClosed && paragraph.slice(1, bottom).some(hasWord) ? bottom + 1 : 0;
}

/** How many lines at the top are titles and their rules, in a character that the maze lacks. */
function underlinedHeight(paragraph: readonly Line[]): number {
  const isRule = (line: Line): boolean => UNDERLINE.test(captionOf(line));
  const isTitle = (line: Line): boolean => hasWord(line) && TITLE_START.test(captionOf(line));
  const end = paragraph.findIndex((line) => !isRule(line) && !isTitle(line));
  const head = end < 0 ? paragraph : paragraph.slice(0, end);
  const isInMaze = (character: string): boolean =>
    paragraph.slice(head.length).some(({ text }) => text.includes(character));
  const isUnderline = (line: Line, i: number): boolean =>
    i > 0 && isRule(line) && isTitle(head[i - 1]) && !isInMaze(captionOf(line)[0]);
  return head.findLastIndex(isUnderline) + 1;
}
