/**
 * What each character of a maze stands for, once its walls are chosen.
 *
 * @module
 */
import { CODES, EMPTY, WALL } from "../../maze/maze.ts";
import {
  type Census,
  CHARACTER_CODES,
  countOf,
  countOnBorder,
  isRepeated,
  usedOf,
} from "./census.ts";

/** Unicode's block of box-drawing characters, from `─` to `╿`. */
const BOX_DRAWING = String.fromCharCode(...Array.from({ length: 128 }, (_, i) => 0x2500 + i));

/** The families of characters that are never anything but walls. */
export const SURE_WALLS = ["#", "█▓▒■⬛", "%"];

/** Families of usual wall characters, the surest first. */
export const WALLS = [...SURE_WALLS, "1", `+|-${BOX_DRAWING}`, "*", "X", "x", "@", "W"];

/** The characters that are written to show a free cell. */
export const WRITTEN_FLOORS = ".0_·░□⬜";

/** Usual free cells, when they are not the wall. The last ones are what searches leave behind. */
export const FLOORS = " .0_-·░□⬜?@Oo*";

/** The usual letters of a start and its goals. */
export const PAIRS = ["SE", "SG", "SF", "AB", "DA", "ST", "SX", "SD", "PE", "PG", "23"]
  .flatMap((pair) => [pair, pair.toLowerCase()]);

/** Unicode's arrows and triangles, such as `→`, `▲`, `➔` and `⬆`. */
const ARROW_RANGES = "\u2190-\u21ff\u25b2-\u25c5\u2794-\u27bf\u2b05-\u2b07";
const ARROW = new RegExp(`[<>^v${ARROW_RANGES}]`);
/** What may mark an end: a letter, a digit or an arrow. */
const END_MARK = new RegExp(`[\\p{L}\\d<>^${ARROW_RANGES}]`, "u");

const START_INITIAL = /s/i;
/** Player, départ, or the hero of a roguelike. */
const WALKER_SIGN = /[pd@]/i;
/** End, goal or finish. */
const GOAL_INITIAL = /[egf]/i;

/** The codes of the halves of a character such as an emoji. */
const SURROGATES = { from: 0xd800, to: 0xe000 } as const;

/** Codes above those of a maze's cells: an end, or a character that cannot be a cell. */
export const START = 253;
export const GOAL = 254;
export const UNKNOWN = 255;

/** A reading of the characters. */
export interface Legend {
  /** The code of each character. */
  readonly codes: Uint8Array;
  /** The characters of the walls, of the start and of the goals. */
  readonly wall: string;
  readonly start: string;
  readonly goal: string;
  /** The characters that have no role, and are taken to lie on the floor. */
  readonly items?: string;
}

/** Gives `code` to each of `characters`, in the codes of a legend. */
export function assign(codes: Uint8Array, characters: string, code: number): void {
  for (const character of characters) codes[character.charCodeAt(0)] = code;
}

/** The legend of a grid with these walls. `ends` are its start and its goal, if they are known. */
export function legendOf(census: Census, wall: string, ends?: readonly string[]): Legend {
  const free = [...census.counts.keys()].filter((one) => !wall.includes(one));
  const floor = floorOf(census, free);
  const others = free.filter((one) => one !== floor);
  const [start = "", goal = ""] = ends ?? endsOf(census, wall, others);
  // Where the goals are Pacman's dots, G is a ghost.
  const ghost = goal === "." ? "G" : "";
  const known = FLOORS + start + goal + ghost;
  const items = others.filter((one) => !known.includes(one)).join("");

  const codes = new Uint8Array(CHARACTER_CODES).fill(CODES[EMPTY]);
  for (const [mark, code] of Object.entries(CODES)) {
    if (mark !== WALL) assign(codes, mark, code);
  }
  // A tab, or half of an emoji, is not one cell wide.
  assign(codes, "\t", UNKNOWN);
  codes.fill(UNKNOWN, SURROGATES.from, SURROGATES.to);
  assign(codes, start, START);
  assign(codes, goal, GOAL);
  assign(codes, wall, CODES[WALL]);
  return { codes, wall, start, goal, items };
}

/** The commonest free character, unless it is rare enough to be an end or is a search's mark. */
function floorOf(census: Census, free: readonly string[]): string | undefined {
  const [commonest] = free.toSorted((a, b) => countOf(census, b) - countOf(census, a));
  if (commonest === undefined || FLOORS.includes(commonest)) return undefined;
  return isRepeated(census, commonest) ? commonest : undefined;
}

/** Whether this is a layout of Pacman, who starts at `P` and goes to the dots. */
function isPacman({ counts }: Census, wall: string): boolean {
  if (!counts.has("P") || !counts.has(".") || counts.has("E")) return false;
  if (counts.has(" ")) return true;
  // Where the dots are the only floor, another sign is the goal.
  return wall === "%" && [...counts.keys()].every((one) => "%P.Go".includes(one));
}

/** The start and the goal among `characters`. The guesses go from the surest to the weakest. */
function endsOf(census: Census, wall: string, characters: readonly string[]): string[] {
  if (isPacman(census, wall)) return ["P", "."];
  const has = (one: string): boolean => characters.includes(one);
  const pair = PAIRS.find(([start, goal]) => has(start) && has(goal));
  if (pair) return [...pair];

  // Any two letters that stand once; or any two signs, if the border offers no other way in or out.
  const singles = characters.filter((one) => countOf(census, one) === 1);
  const letters = singles.filter((one) => END_MARK.test(one) && !FLOORS.includes(one));
  if (letters.length === 2) return startFirst(letters);
  const gaps = census.border.length - countOnBorder(census, wall + singles.join(""));
  const signs = singles.filter((one) => !" .".includes(one));
  if (signs.length === 2 && gaps === 0) return startFirst(signs);
  const arrow = characters.find((one) => ARROW.test(one) && countOf(census, one) === 2);
  if (arrow && letters.length === 0) return [arrow, arrow];

  // One end alone is marked. The other will be an opening in the border.
  const half = PAIRS.find(([start]) => has(start)) ?? PAIRS.find(([, goal]) => has(goal));
  if (half) return [...half].map((one) => has(one) ? one : "");
  return letters.length === 1 && gaps === 1 ? letters : [];
}

/** Two ends in order: by what their letters usually mean, else by number, else as they are met. */
function startFirst(ends: readonly string[]): string[] {
  if (ends.every((one) => /\d/.test(one))) return ends.toSorted();
  return ends.toSorted((a, b) => rankAsEnd(a) - rankAsEnd(b));
}

/** The likelier a letter is to mark the start, the lower its rank. */
function rankAsEnd(letter: string): number {
  if (START_INITIAL.test(letter)) return 0;
  if (WALKER_SIGN.test(letter)) return 1;
  return GOAL_INITIAL.test(letter) ? 3 : 2;
}

/** The characters of the grid that draw one thing with `character`: itself, or its family. */
export function materialOf(census: Census, character: string): string {
  const family = WALLS.find((walls) => walls.includes(character));
  return family ? usedOf(census, family) : character;
}
