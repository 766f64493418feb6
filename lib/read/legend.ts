/**
 * What each character of a maze stands for, worked out from the characters that it uses.
 *
 * @module
 */
import { CODES, EMPTY, WALL } from "../maze/maze.ts";

const BOX_DRAWING = String.fromCharCode(...Array.from({ length: 128 }, (_, i) => 0x2500 + i));

/** Families of wall characters. The first that a maze uses is its wall. */
export const WALLS = ["#", "█▓▒■⬛", "%", "1", `+|-${BOX_DRAWING}`, "*", "X", "x", "@", "W"];

/** Free cells, when they are not the wall. The last ones are what searches leave behind. */
export const FLOORS = " .0_-·░□⬜?@Oo*";

/** The usual letters of a start and its goals. */
export const PAIRS = ["SE", "SG", "SF", "AB", "DA", "ST", "SX", "SD", "PE", "PG", "23"]
  .flatMap((pair) => [pair, pair.toLowerCase()]);

/** Codes beside those of the marks. */
export const START = 253, GOAL = 254, UNKNOWN = 255;

/** A reading of the characters. */
export interface Legend {
  /** The code of each character. */
  readonly codes: Uint8Array;
  /** The characters of the walls, of the start and of the goals. */
  readonly wall: string;
  readonly start: string;
  readonly goal: string;
}

/** The legend for a maze that uses the characters in `used`, with these `walls` if they are given. */
export function legendOf(used: ReadonlySet<string>, walls?: string): Legend {
  const usedOf = (family: string): string => [...family].filter((one) => used.has(one)).join("");
  const wall = walls ?? WALLS.map(usedOf).find((family) => family !== "") ?? "";
  const score = (pair: string): number =>
    [...pair].some((one) => wall.includes(one)) ? 0 : 2 * usedOf(pair).length + +used.has(pair[0]);
  const isPacman = used.has("P") && used.has(".") && (wall === "%" || used.has(" ")) &&
    !used.has("E");
  const [start, goal] = isPacman ? "P." : PAIRS.toSorted((a, b) => score(b) - score(a))[0];

  const codes = new Uint8Array(0x10000).fill(UNKNOWN);
  const assign = (characters: string, code: number): void => {
    for (const character of characters) codes[character.charCodeAt(0)] = code;
  };
  assign(FLOORS + (isPacman ? "G" : "") + (walls ? WALLS.join("") : ""), CODES[EMPTY]);
  for (const [mark, code] of Object.entries(CODES)) if (mark !== WALL) assign(mark, code);
  assign(start, START);
  assign(goal, GOAL);
  assign(wall, CODES[WALL]);
  return { codes, wall, start, goal };
}
