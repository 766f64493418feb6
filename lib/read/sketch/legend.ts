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
  fillsMuch,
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

/** What looks like a free cell, when it is not the wall. */
const PLAIN_FLOORS = ` -\u3000${WRITTEN_FLOORS}`;

/** What a search leaves behind it. */
export const TRAIL_MARKS = "?@Oo*";

/** Usual free cells. */
export const FLOORS = PLAIN_FLOORS + TRAIL_MARKS;

/** Emoji and their stand-ins, to put in a class of a regular expression. */
export const EMOJI = "\\p{Extended_Pictographic}\\ue000-\\uf8ff";

/** The usual letters of a start and its goals. */
export const PAIRS = ["SE", "SG", "SF", "AB", "DA", "ST", "SX", "SD", "PE", "PG", "IF", "23"]
  .flatMap((pair) => [pair, pair.toLowerCase()]);

/** With one of the first two of these pairs, a letter of any other pair is an item. */
const PLAIN_PAIRS = ["SE", "SG", "SF"];

/** Unicode's arrows and triangles, such as `→`, `▲`, `➔` and `⬆`. */
const ARROW_RANGES = "\u2190-\u21ff\u25b2-\u25c5\u2794-\u27bf\u2b05-\u2b07";
const ARROW = new RegExp(`[<>^v${ARROW_RANGES}]`);
/** What may mark an end: a letter, a digit, an arrow or an emoji. */
const END_MARK = new RegExp(`[\\p{L}\\d<>^${ARROW_RANGES}${EMOJI}]`, "u");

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

/** The legends of a grid with these walls: one for each choice of ends, unless they are `stated`. */
export function legendsOf(census: Census, wall: string, stated?: readonly string[]): Legend[] {
  const free = [...census.counts.keys()].filter((one) => !wall.includes(one));
  const floor = floorOf(census, free);
  const others = free.filter((one) => one !== floor || FLOORS.includes(one));
  const choices = stated ? [stated] : endChoices(census, wall, others);
  return choices.map(([start = "", goal = ""]) => legendOf({ wall, start, goal }, others));
}

function legendOf(roles: Omit<Legend, "codes">, others: readonly string[]): Legend {
  const { wall, start, goal } = roles;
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

/** The commonest free character, plain floors first, unless it is rare enough to be an end. */
function floorOf(census: Census, free: readonly string[]): string | undefined {
  const repeated = free.filter((one) => isRepeated(census, one));
  repeated.sort((a, b) => countOf(census, b) - countOf(census, a));
  const plain = repeated.find((one) => PLAIN_FLOORS.includes(one) && fillsMuch(census, one));
  return plain ?? repeated[0];
}

/** The characters that `legend` takes as floor, though they do not look like it. */
export function oddFloorsOf({ counts }: Census, { wall, start, goal }: Legend): string[] {
  const known = wall + start + goal + PLAIN_FLOORS;
  return [...counts.keys()].filter((one) => !known.includes(one));
}

/**
 * The characters that `legend` takes as floor, and that could as well bar the way: those that draw
 * walls elsewhere, and items that stand more than once. Arrows show a way, and so do marks
 * that join the ends.
 */
export function barriersOf(census: Census, legend: Legend, isTrail: () => boolean): string {
  const floor = floorOf(census, [...census.counts.keys()].filter((c) => !legend.wall.includes(c)));
  const mayBar = (one: string): boolean => {
    const isWallElsewhere = WALLS.some((family) => family.includes(one));
    if (ARROW.test(one) || legend.codes[one.charCodeAt(0)] === UNKNOWN) return false;
    if (TRAIL_MARKS.includes(one)) return isWallElsewhere && !isTrail();
    return isWallElsewhere || (legend.items!.includes(one) && countOf(census, one) > 1);
  };
  return oddFloorsOf(census, legend).filter((one) => one !== floor && mayBar(one)).join("");
}

/** Whether this is a layout of Pacman, who starts at `P` and goes to the dots. */
function isPacman({ counts }: Census, wall: string): boolean {
  if (!counts.has("P") || !counts.has(".") || counts.has("E")) return false;
  if (counts.has(" ")) return true;
  // Where the dots are the only floor, another sign is the goal.
  return wall === "%" && [...counts.keys()].every((one) => "%P.Go".includes(one));
}

/** The pairs among `characters` that may be the start and the goal, the likeliest first. */
function endChoices(census: Census, wall: string, characters: readonly string[]): string[][] {
  if (isPacman(census, wall)) return [["P", "."]];
  const [first, ...others] = PAIRS.filter((pair) =>
    [...pair].every((one) => characters.includes(one))
  );
  if (!first) return [unpairedEnds(census, wall, characters)];
  const isPlain = PLAIN_PAIRS.slice(0, 2).includes(first);
  const rivals = others.filter((pair) =>
    countOf(census, pair) === 2 && (!isPlain || PLAIN_PAIRS.includes(pair))
  );
  return [first, ...rivals].map((pair) => [...pair]);
}

/** The start and the goal, where no usual pair marks them. The surest signs come first. */
function unpairedEnds(census: Census, wall: string, characters: readonly string[]): string[] {
  const has = (one: string): boolean => characters.includes(one);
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
