/**
 * Which lines of a text are rows of a maze. What could be a row is never a title.
 *
 * @module
 */
import { groupBy } from "../../group_by.ts";
import { usualLength } from "../../taquin/board.ts";
import { FEWEST_TILES } from "../boards/board_forms.ts";
import { SIZE_AND_LEGEND } from "../sketch/header.ts";
import { EMOJI, FLOORS, PAIRS, WALLS } from "../sketch/legend.ts";
import { hasText, type Line, SAMPLE_LENGTH, trimTo } from "../text.ts";

/** The characters that mazes usually have. */
const USUAL_CHARACTERS = new Set(WALLS.join("") + FLOORS + PAIRS.join(""));
/** Emoji, and perhaps spaces and the letters of the ends. */
const ONLY_EMOJI = new RegExp(`^(?=.*[${EMOJI}])[${EMOJI} .SE]+$`, "u");
/** A line of dashes, as under a title. */
const RULE = /^\s*(?:-+|=+|~+)$/;
/** The size in a header, such as `5 7` or `12x30`. */
const SIZE = /^\s*[1-9]\d{0,2}[ ,;x][1-9]\d{0,2}$/;
/** What parts or wraps cells, and is never one. */
const PUNCTUATION = ",;\t\"'";
/** Bits, with a start among them: `1S001`. */
const BITS_WITH_START = /^(?=.*[01])(?=.*S)[01SEFG]+$/;
/** `01 02 03`. */
const PADDED_NUMBERS = /^\d{2,3}( +\d{2,3})+$/;
/** The letters that mazes repeat, which spell no word. */
const CELL_LETTER = /[OoXxWG]/g;
/** Three letters in a row, of which one is a vowel that no maze repeats. */
const WORD = /\p{L}[aeiuy]\p{L}/u;
const DIGIT_OR_WORD = /\d|\p{L}{3}/u;
/** What a row has and a phrase may not: a sign, a letter used for walls, or two ends far apart. */
const SIGN_OF_ROW = /[^\s\p{L}]|[XxWO]|^\s*S +[EGF]$/u;
/** A row whose floor is spaces, with no wall. */
const ONLY_ENDS = /^(S|E|S *E|E *S)$/;
/** `# a comment`, or `- an item`. */
const SIGN_THEN_WORD = /^\W+ \p{L}{3}/u;
/** Three letters in a row, or numbers such as `5 7`. */
const WORD_OR_NUMBERS = /\p{L}{3}|\d[ ,x]+\d/u;

/** A paragraph is judged by so many of its first lines. */
const SAMPLE_LINES = 200;
/** The share of the two commonest characters in a row, and in a paragraph of ragged rows. */
const COMMONEST_TWO_SHARE = { row: 0.65, paragraph: 0.55 } as const;

function sampleOf({ text }: Line): string {
  return text.trim().slice(0, SAMPLE_LENGTH);
}

/** Whether a line, seen alone, is a row of a maze in the usual characters. */
export function isMazeRow(line: Line): boolean {
  const sample = sampleOf(line);
  if (BITS_WITH_START.test(sample)) return true;
  if (DIGIT_OR_WORD.test(sample.replace(CELL_LETTER, " "))) return false;
  return SIGN_OF_ROW.test(sample) && shareOf(sample, USUAL_CHARACTERS) > 1 / 2;
}

/** A paragraph from its first row to its last. Whatever lies between them must be a row too. */
export function rowsIn(lines: readonly Line[], walls = ""): Line[] {
  const paragraph = lines.slice(headerHeight(lines));
  const emojiRows = rowsOfEmoji(paragraph);
  const alike = new Set(emojiRows.length > 0 ? emojiRows : linesOfTwoCharacters(paragraph, walls));
  const sure = paragraph.filter((line) =>
    (alike.has(line) || isMazeRow(line)) && !RULE.test(line.text)
  );
  if (sure.length === 0 || areTiles(paragraph)) return [];
  const known = new Set(sure);
  const fits = likenessTo(sure);
  return trimTo(paragraph, (line) => known.has(line) || fits(line));
}

/** How many lines at the top go up to the size, which a title may precede. */
function headerHeight(lines: readonly Line[]): number {
  const first = Math.max(0, lines.findIndex(({ text }) => !WORD.test(text)));
  const [one, two, three] = lines.slice(first, first + 3).map(({ text }) => text);
  if (SIZE_AND_LEGEND.test(lines[0].text)) return 1;
  if (lines.slice(0, first).some(isMazeRow)) return 0;
  if (SIZE.test(one) && one.length !== two?.length) return first + 1;
  const isOnTwoLines = three !== undefined && SIZE.test(`${one} ${two.trim()}`) &&
    three.length > Math.max(one.length, two.length) + 1;
  return isOnTwoLines ? first + 2 : 0;
}

/** The lines of emoji, if most lines are. A few are ornaments. */
function rowsOfEmoji(lines: readonly Line[]): Line[] {
  const rows = lines.filter((line) => ONLY_EMOJI.test(sampleOf(line)));
  return rows.length > Math.max(1, lines.length / 2) ? rows : [];
}

/** The rows that need no others in their paragraph: emoji, and an end that no other line has. */
export function loneRows(lines: readonly Line[]): Set<Line> {
  const ends = ["S", "E"].flatMap((end) => {
    const [line, ...others] = lines.filter(({ text }) => text.includes(end));
    return others.length === 0 && line?.text.trim() === end ? [line] : [];
  });
  return new Set([...ends, ...rowsOfEmoji(lines.filter(hasText))]);
}

/** The test of a doubtful line: it is a row if it is as wide as the `sure` ones, and not words. */
function likenessTo(sure: readonly Line[]): (line: Line) => boolean {
  const width = usualLength(sure.map(({ text }) => text));
  const alphabet = new Set(sure.slice(0, SAMPLE_LINES).map(sampleOf).join(""));
  const isInRows = (letter: string): boolean => sure.some(({ text }) => text.includes(letter));
  const isMissingEnd = (text: string): boolean =>
    ONLY_ENDS.test(text) && ![...text.replaceAll(" ", "")].some(isInRows);
  return (line) => {
    if (isMissingEnd(line.text.trim())) return true;
    if (line.text.length !== width) return false;
    if (RULE.test(line.text)) return alphabet.has("-") || !line.text.includes("-");
    const sample = sampleOf(line);
    const isAlike = shareOf(sample, alphabet) >= 1 / 2 && !SIGN_THEN_WORD.test(sample);
    return isAlike || !WORD_OR_NUMBERS.test(sample) || shareOf(sample, USUAL_CHARACTERS) === 1;
  };
}

/** Whether a paragraph has numbers such as `01 02`, or letters with none twice, as a board does. */
function areTiles(paragraph: readonly Line[]): boolean {
  const samples = paragraph.slice(0, SAMPLE_LINES).map(sampleOf);
  const sample = samples.join("");
  const areNumbers = samples.every((text) => PADDED_NUMBERS.test(text));
  if (areNumbers && new Set(sample.match(/\d/g)).size >= FEWEST_TILES) return true;
  const tiles = sample.replace(/[\s,;/]/g, "");
  const letters = tiles.replace(/\P{L}/gu, "");
  return new Set(tiles).size === tiles.length && letters.length > 2;
}

/** The lines that are mostly made of the same two characters, as those of a maze are. */
function linesOfTwoCharacters(paragraph: readonly Line[], walls: string): Line[] {
  const inkOf = (line: Line): string => sampleOf(line).replaceAll(" ", "");
  const ink = paragraph.slice(0, SAMPLE_LINES).map(inkOf).join("");
  const characters = new Set([...mainCharacters(ink), ...walls]);
  const rows = paragraph.filter((line) =>
    line.text.length > 2 && shareOf(inkOf(line), characters) >= COMMONEST_TWO_SHARE.row
  );
  if (rows.length < 2 || rows.length < paragraph.length / 2) return [];
  const width = rows[0].text.length;
  const areAligned = rows.length > 2 && rows.every(({ text }) => text.length === width);
  return areAligned || shareOf(ink, characters) > COMMONEST_TWO_SHARE.paragraph ? rows : [];
}

/** The two commonest characters that repeat. If the only one is a bit, the other bit joins it. */
function mainCharacters(ink: string): string[] {
  const groups = [...groupBy(ink, (one) => one).values()];
  const repeated = groups.filter((group) => group.length > 2 && !PUNCTUATION.includes(group[0]));
  repeated.sort((a, b) => b.length - a.length);
  const commonest = repeated.slice(0, 2).map(([character]) => character);
  const bits = ["0", "1"];
  return commonest.length === 1 && bits.includes(commonest[0]) ? bits : commonest;
}

/** The part of `text`, from 0 to 1, that is made of `characters`. */
function shareOf(text: string, characters: ReadonlySet<string>): number {
  return [...text].filter((one) => characters.has(one)).length / text.length;
}
