/**
 * Which lines of a text are rows of a maze. What could be a row is never a title.
 *
 * @module
 */
import { usualLength } from "../../taquin/board.ts";
import { FLOORS, PAIRS, WALLS } from "../sketch/legend.ts";
import { type Line, trimTo } from "../text.ts";

const SCENERY = new Set(WALLS.join("") + FLOORS + PAIRS.join(""));
const RULE = /^\s*(?:-+|=+|~+)$/;
/** Two numbers, as in a header. A row of digits that are all alike is longer. */
const SIZE = /^\s*[1-9]\d{0,2}[ ,;x][1-9]\d{0,2}$/;
/** What parts or wraps cells, and is never one. */
const PUNCTUATION = ",;\t\"'";
/** A line is judged by its first characters. */
const SAMPLE = 200;

function sampleOf({ text }: Line): string {
  return text.trim().slice(0, SAMPLE);
}

/** Whether a line, seen alone, is a row of a maze in the usual characters. */
export function isMazeRow(line: Line): boolean {
  const sample = sampleOf(line);
  if (/^(?=.*[01])(?=.*S)[01SEFG]+$/.test(sample)) return true;
  const hasWord = /\d|\p{L}{3}/u.test(sample.replace(/[OoXxWG]/g, " "));
  return !hasWord && /[^\s\p{L}]|[XxWO]|^\s*S +[EGF]$/u.test(sample) &&
    shareOf(sample, SCENERY) > 0.5;
}

/** A paragraph from its first row to its last. Whatever lies between them must be a row too. */
export function rowsIn(lines: readonly Line[], walls = ""): Line[] {
  const hasSize = SIZE.test(lines[0].text) && lines[0].text.length !== lines[1]?.text.length;
  const paragraph = hasSize ? lines.slice(1) : lines;
  const woven = new Set(wovenLines(paragraph, walls));
  const sure = paragraph.filter((line) =>
    (woven.has(line) || isMazeRow(line)) && !RULE.test(line.text)
  );
  if (sure.length === 0 || areLetterTiles(paragraph)) return [];
  const known = new Set(sure);
  const width = usualLength(sure.map(({ text }) => text));
  const alphabet = new Set(sure.slice(0, SAMPLE).map(sampleOf).join(""));
  const has = (letter: string): boolean => sure.some(({ text }) => text.includes(letter));
  const isMissingEnd = (text: string): boolean =>
    /^(S|E|S *E|E *S)$/.test(text) && !text.match(/[SE]/g)!.some(has);
  // A doubtful line is a row if it is as wide as the others, unless it is plainly words.
  const fits = (line: Line): boolean => {
    if (isMissingEnd(line.text.trim())) return true;
    if (line.text.length !== width) return false;
    if (RULE.test(line.text)) return alphabet.has("-") || !line.text.includes("-");
    const sample = sampleOf(line);
    const isAlike = shareOf(sample, alphabet) >= 0.5 && !/^\W+ \p{L}{3}/u.test(sample);
    const hasWords = /\p{L}{3}|\d[ ,x]+\d/u.test(sample);
    return isAlike || !hasWords || shareOf(sample, SCENERY) === 1;
  };
  return trimTo(paragraph, (line) => known.has(line) || fits(line));
}

/** Whether a paragraph has many letters and no character twice, as only a board does. */
function areLetterTiles(paragraph: readonly Line[]): boolean {
  const ink = paragraph.slice(0, SAMPLE).map(sampleOf).join("").replace(/[\s,;/]/g, "");
  return new Set(ink).size === ink.length && ink.replace(/\P{L}/gu, "").length > 2;
}

/** The lines that are mostly made of the same two characters, as those of a maze are. */
function wovenLines(paragraph: readonly Line[], walls: string): Line[] {
  const inkOf = (line: Line): string => sampleOf(line).replaceAll(" ", "");
  const ink = paragraph.slice(0, SAMPLE).map(inkOf).join("");
  const commonest = [...Map.groupBy(ink, (one) => one).values()]
    .filter((group) => group.length > 2 && !PUNCTUATION.includes(group[0]))
    .sort((a, b) => b.length - a.length)
    .slice(0, 2)
    .map((group) => group[0]);
  const bits = commonest.includes("0") || commonest.includes("1") ? "01" : "";
  const threads = new Set([...commonest, ...walls, ...commonest.length < 2 ? bits : ""]);
  const isWoven = (line: Line): boolean =>
    line.text.length > 2 && shareOf(inkOf(line), threads) >= 0.65;
  const woven = paragraph.filter(isWoven);
  const areAligned = woven.length > 2 &&
    woven.every(({ text }) => text.length === woven[0].text.length);
  const isFabric = woven.length > 1 && woven.length >= paragraph.length / 2 &&
    (areAligned || shareOf(ink, threads) > 0.55);
  return isFabric ? woven : [];
}

function shareOf(text: string, characters: ReadonlySet<string>): number {
  return [...text].filter((one) => characters.has(one)).length / text.length;
}

/** For each block, the other lines before it; the last block also has those after it. */
export function linesAround<T extends Line>(
  lines: readonly T[],
  blocks: readonly (readonly T[])[],
): Map<readonly T[], T[]> {
  const around = new Map(blocks.map((block): [readonly T[], T[]] => [block, []]));
  const rows = new Set(blocks.flat());
  let next = 0;
  for (const line of lines) {
    if (line.text !== "" && !rows.has(line)) around.get(blocks[next])!.push(line);
    if (line === blocks[next].at(-1) && next < blocks.length - 1) next++;
  }
  return around;
}
