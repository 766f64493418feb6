/**
 * The scenarios of Nathan Sturtevant's Moving AI benchmarks: queries on a map, one on each line.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { attempt, type Puzzle } from "./puzzle.ts";
import { hasText, type Line } from "./text.ts";

/** The first line of a scenario. */
const SCENARIO_VERSION = /^\s*version\s+1(\.0)?$/;
/** A few titles may stand before that line, or before a map's. */
export const MAX_HEADER_LINES = 20;

/** A query has a bucket and a map, whose name may have spaces, before so many numbers. */
const QUERY_NUMBERS = 7;

/** Reads a scenario: bucket, map, width, height, then x and y of each end, and the octile length. */
export function readScenario(all: readonly Line[]): Puzzle[] | undefined {
  const lines = all.filter(hasText);
  const head = lines.slice(0, MAX_HEADER_LINES);
  const version = head.findIndex(({ text }) => SCENARIO_VERSION.test(text));
  if (version < 0 || !lines[version + 1]?.text.includes(".map")) return undefined;
  return lines.slice(version + 1).map((line) => attempt(line.number, () => queryOf(line)));
}

function queryOf({ text, number: line }: Line): Puzzle {
  const [, ...fields] = text.trim().split(/\s+/);
  // One fraction in the array would make V8 hold them all as floats, and slow every search.
  const numbers = fields.slice(-QUERY_NUMBERS, -1).map(Number);
  const octile = Number(fields.at(-1));
  if (fields.length <= QUERY_NUMBERS || numbers.some(Number.isNaN) || Number.isNaN(octile)) {
    throw new InputError(say(
      "a query needs nine fields: bucket, map, width, height, x, y, x, y, length",
      "une requête a neuf champs : lot, carte, largeur, hauteur, x, y, x, y, longueur",
    ));
  }
  const map = fields.slice(0, -QUERY_NUMBERS).join(" ");
  const [width, height, fromX, fromY, toX, toY] = numbers;
  const size = { height, width };
  return { kind: "query", line, map, size, from: [fromY, fromX], to: [toY, toX], octile };
}
