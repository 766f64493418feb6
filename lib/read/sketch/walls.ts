/**
 * Which characters are the walls. Convention names one material, the usual wall: `#` rather than
 * `.`, or 1 rather than 0. If another, its rival, could be the wall too, each is tried, and the
 * mazes that they give decide: a wall goes round the grid, and leaves a way between the ends. Where
 * both mazes are sound, nothing is guessed, and the user is asked.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Maze } from "../../maze/maze.ts";
import { solveMaze } from "../../maze/solve.ts";
import { optionName } from "../../option_names.ts";
import { borderShare, type Census, countOf, countOnBorder, isRepeated } from "./census.ts";
import { materialOf, SURE_WALLS, WALLS } from "./legend.ts";
import {
  breaksInRing,
  isInSideOfRing,
  isJoined,
  isOnePiece,
  isRoomOrGate,
  isWalledIn,
} from "./shape.ts";

/** The maze that one choice of walls gives, with its ends; undefined if it has none. */
export type Trial = (wall: string) => Maze | undefined;

/** A material's rank: how much convention speaks for its being the wall. */
const SURE_FLOOR = 0;
const USUAL_FLOOR = 1;
const UNHEARD_OF = 2;
const USUAL_WALL = 3;
/** The digit 1: surer than `X` or `*`, though some write the path with it. */
const BIT = 4;
const SURE_WALL = 5;

const SURE_FLOORS = new Set(" ._·░□⬜\t");
const USUAL_FLOORS = new Set("0oO?-");

/** Corridors fill about half of a maze's inside. The obstacles of an open field fill less. */
const CORRIDOR_SHARE = 0.45;
/** A material fills much of a grid with more than one cell in so many. */
const PLENTIFUL_ONE_IN = 10;
/** An outer wall may have an entrance and an exit, or one gap in so many cells. */
const GATES = 2;
const CELLS_PER_GAP = 20;
/** Fewer cells than this are obstacles in a field, and too few for corridors. */
const LEAST_CORRIDOR = 5;
/** A material lines the border if it has more than this share of it. */
const LINING_SHARE = 0.7;
/** The usual wall is an outer wall if it has this share of the border. */
const OUTER_WALL_SHARE = 0.75;
/** With less than this share, it is plainly not one. */
const NO_OUTER_WALL_SHARE = 0.5;

function rankOf(material: string): number {
  if (SURE_FLOORS.has(material)) return SURE_FLOOR;
  if (USUAL_FLOORS.has(material)) return USUAL_FLOOR;
  const family = WALLS.findIndex((walls) => walls.includes(material[0]));
  if (family < 0) return UNHEARD_OF;
  if (material === "1") return BIT;
  return family < SURE_WALLS.length ? SURE_WALL : USUAL_WALL;
}

/** The characters of the walls. Throws if two choices are as sound as each other. */
export function chooseWalls(census: Census, trial: Trial): string {
  const materials = materialsOf(census);
  const usual = usualWall(census, materials);
  const [rival] = materials
    .filter((one) => one !== usual && rankOf(one) > SURE_FLOOR && isRepeated(census, one))
    .sort((a, b) => countOnBorder(census, b) - countOnBorder(census, a));
  if (usual === "" || rival === undefined) return usual;

  // With a third material for the floor, what goes round the grid is a wall. Is it the only one?
  const floor = materials.find((one) => one !== usual && one !== rival) ?? "";
  const fillsMuch = (one: string): boolean =>
    isRepeated(census, one) && countOf(census, one) > census.area / PLENTIFUL_ONE_IN;
  if (fillsMuch(floor) && encloses(census, rival)) {
    const isUsualSure = rankOf(usual) >= BIT;
    if (isUsualSure && rankOf(rival) === USUAL_FLOOR) return usual;
    if (isUsualSure || fillsMuch(usual)) throw twoReadings(rival, rival + usual);
    return rival;
  }
  const isTie = rankOf(usual) === rankOf(rival) && materials.slice(0, 2).includes(rival);
  const contest = { census, trial, usual, rival };
  const wall = isTie ? betweenEquals(contest) : againstConvention(contest);
  if (wall !== undefined) return wall;
  throw twoReadings(usual, rival);
}

/** What the grid is made of, the commonest first. */
function materialsOf(census: Census): string[] {
  const materials = new Set([...census.counts.keys()].map((one) => materialOf(census, one)));
  return [...materials].sort((a, b) => countOf(census, b) - countOf(census, a));
}

/** The material that convention takes for the wall, leaving aside what is rare enough to be an item. */
function usualWall(census: Census, materials: readonly string[]): string {
  for (const family of SURE_WALLS) {
    const sure = materials.find((one) => family.includes(one[0]));
    if (sure) return sure;
  }
  const isPlentiful = (one: string, place: number): boolean => {
    const count = countOf(census, one);
    const isRare = rankOf(one) === UNHEARD_OF ? !isRepeated(census, one) : count < 2;
    const isAmongCommonestTwo = place < 2;
    return !isRare && (isAmongCommonestTwo || count > census.area / PLENTIFUL_ONE_IN);
  };
  const plentiful = materials.filter(isPlentiful);
  const [best] = plentiful.toSorted((a, b) => rankOf(b) - rankOf(a));
  if (best && rankOf(best) >= UNHEARD_OF) return best;

  const outer = plentiful.find((one) =>
    rankOf(one) > SURE_FLOOR && borderShare(census, one) > LINING_SHARE
  );
  const hasFloor = plentiful.some((one) => one !== outer);
  if (outer && hasFloor) return outer;
  return materials.find((one) => rankOf(one) >= USUAL_WALL) ?? "";
}

/** Two materials, either of which may be the wall. */
interface Contest {
  readonly census: Census;
  readonly trial: Trial;
  readonly usual: string;
  readonly rival: string;
}

/** Convention holds unless the grid speaks against it. Undefined if it speaks for both. */
function againstConvention(contest: Contest): string | undefined {
  const { census, trial, usual, rival } = contest;
  if (encloses(census, rival)) return againstOuterWall(contest);
  // With no outer wall and no letters, 1 is often the path from corner to corner.
  const isBare = census.counts.size === 2 && borderShare(census, usual) < OUTER_WALL_SHARE;
  if (!isBare || rankOf(usual) === SURE_WALL || !isJoined(trial(rival))) return usual;
  const maze = trial(usual);
  if (!maze) return rival;
  const isOpenField = borderShare(census, usual) < NO_OUTER_WALL_SHARE;
  return isOpenField && isJoined(maze) ? usual : undefined;
}

/** The rival goes round the grid: it is the outer wall, or else the floor of an open field. */
function againstOuterWall({ census, trial, usual, rival }: Contest): string | undefined {
  if (countOf(census, usual) < LEAST_CORRIDOR) return usual;
  const maze = trial(rival);
  if (!maze || isWalledIn(maze)) return usual;
  if (!hasCorridors(census, rival)) return isJoined(maze) ? undefined : usual;
  if (!isJoined(maze) || !isOnePiece(maze)) return undefined;
  // A single corridor from side to side may as well be a barrier across a field.
  const isUnbranched = solveMaze(maze).length! + 1 === countOf(census, usual);
  if (isUnbranched && census.counts.size === 2 && rankOf(usual) >= BIT) return undefined;
  // The rival may be floor round a maze, whose outer wall then shows as a ring of corridor.
  const breaks = breaksInRing(maze);
  const ends = [maze.entrance, maze.exit];
  if (breaks > GATES || ends.every((end) => isRoomOrGate(maze, end))) return rival;
  const isRingAnOuterWall = breaks === 0 && ends.every((end) => isInSideOfRing(maze, end));
  return isRingAnOuterWall ? usual : undefined;
}

/** Convention has nothing to say: the wall is the material that leaves a way between the ends. */
function betweenEquals({ census, trial, usual, rival }: Contest): string | undefined {
  const mazes = new Map([usual, rival].map((wall) => [wall, trial(wall)]));
  const possible = [usual, rival].filter((wall) => {
    const maze = mazes.get(wall);
    return maze !== undefined && !isWalledIn(maze);
  });
  const joined = possible.filter((wall) => isJoined(mazes.get(wall)));
  const outer = [usual, rival].find((wall) => encloses(census, wall) && hasCorridors(census, wall));
  if (outer && joined.includes(outer)) return outer;
  // An outer wall round ends that it parts may be a maze with no solution.
  if (outer && possible.includes(outer) && census.counts.size > 2) return undefined;
  return joined.length === 1 ? joined[0] : undefined;
}

/** Whether `wall` goes round the grid, but for a few gaps. */
function encloses(census: Census, wall: string): boolean {
  const { border, area } = census;
  const gaps = border.length - countOnBorder(census, wall);
  return area > border.length && gaps <= Math.max(GATES, border.length / CELLS_PER_GAP);
}

/** Whether, with this wall, enough of the inside is free to be the corridors of a maze. */
function hasCorridors(census: Census, wall: string): boolean {
  const inside = census.area - census.border.length;
  const innerWalls = countOf(census, wall) - countOnBorder(census, wall);
  return (inside - innerWalls) / inside >= CORRIDOR_SHARE;
}

/** Throws if the items could as well be walls: they line the border, or they bar the best way. */
export function checkItems(census: Census, { wall, items, trial }: ItemCheck): void {
  if (items === "") return;
  const linesBorder = [...items].some((one) => countOnBorder(census, one) > GATES);
  if (linesBorder) throw twoReadings(wall, wall + items);
  // What stands once is an item, wherever it lies.
  const repeated = [...items].filter((one) => isRepeated(census, one)).join("");
  if (repeated === "") return;
  const overItems = trial(wall);
  const roundItems = trial(wall + repeated);
  const detour = roundItems ? solveMaze(roundItems).length : null;
  if (overItems && detour !== null && detour !== solveMaze(overItems).length) {
    throw twoReadings(wall, wall + repeated);
  }
}

interface ItemCheck {
  readonly wall: string;
  readonly items: string;
  readonly trial: Trial;
}

function twoReadings(one: string, other: string): InputError {
  const option = optionName("walls");
  const first = quote(one);
  const second = quote(other);
  return new InputError(say(
    `the maze's walls could be ${first} or ${second}: say which with ${option}`,
    `les murs du labyrinthe peuvent être ${first} ou ${second} : précisez-le avec ${option}`,
  ));
}
