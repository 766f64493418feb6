/**
 * Which characters may be the walls. Convention names one material, the usual wall: `#` rather than
 * `.`, or 1 rather than 0. Another, its rival, is offered too, with all that speaks against it.
 *
 * @module
 */
import { quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { type Maze, WALL } from "../../maze/maze.ts";
import { solveMaze } from "../../maze/solve.ts";
import type { Doubt } from "../decide.ts";
import {
  borderShare,
  type Census,
  countOf,
  countOnBorder,
  fillsMuch,
  isRepeated,
} from "./census.ts";
import { legendsOf, materialOf, SURE_WALLS, WALLS } from "./legend.ts";
import { GATES, hasInnerRing, isJoined, isOnePiece, isWalledIn } from "./shape.ts";

/** The maze that one choice of walls gives, with its ends; undefined if it has none. */
export type Trial = (wall: string) => Maze | undefined;

/** Characters that may be the walls, and what speaks against them. */
export interface WallChoice {
  readonly wall: string;
  readonly doubts: readonly Doubt[];
}

/** A material's rank: how much convention speaks for its being the wall. */
const SURE_FLOOR = 0;
const USUAL_FLOOR = 1;
const UNHEARD_OF = 2;
const USUAL_WALL = 3;
/** The digit 1: surer than `X` or `*`, though some write the path with it. */
const BIT = 4;
const SURE_WALL = 5;

const SURE_FLOORS = new Set(" ._·\t");
/** On a dark screen, the light squares are the ones that show. */
const USUAL_FLOORS = new Set("0oO?-░□⬜");

/** Corridors fill about half of a maze's inside. The obstacles of an open field fill less. */
const CORRIDOR_SHARE = 0.45;
/** Walls that fill more of a field than this leave no way across it. */
const CHOKING_SHARE = 0.55;
/** An outer wall may have one gap in so many cells. */
const CELLS_PER_GAP = 20;
/** Fewer cells than this are obstacles in a field, and too few for corridors. */
const LEAST_CORRIDOR = 5;
/** A material lines the border if it has this share of it. */
const LINING_SHARE = 0.75;

function rankOf(material: string): number {
  if (SURE_FLOORS.has(material)) return SURE_FLOOR;
  if (USUAL_FLOORS.has(material)) return USUAL_FLOOR;
  const family = WALLS.findIndex((walls) => walls.includes(material[0]));
  if (family < 0) return UNHEARD_OF;
  if (material === "1") return BIT;
  return family < SURE_WALLS.length ? SURE_WALL : USUAL_WALL;
}

/** The usual wall, and its rival if it has one. */
export function wallChoices(census: Census, trial: Trial): WallChoice[] {
  const used = new Set([...census.counts.keys()].map((one) => materialOf(census, one)));
  const materials = [...used].sort((a, b) => countOf(census, b) - countOf(census, a));
  const usual = usualWall(census, materials);
  const others = materials.filter((one) => one !== usual && rankOf(one) > SURE_FLOOR);
  const [rival] = others
    .filter((one) => isRepeated(census, one))
    .sort((a, b) => countOnBorder(census, b) - countOnBorder(census, a));
  const alone = [{ wall: usual, doubts: [] }];
  if (usual === "") return alone;
  if (rival === undefined) {
    // What chokes a field may be its floor, with only an obstacle or two.
    if (!isChoked(census, usual, trial) || !trial(usual)) return alone;
    const { start, goal } = legendsOf(census, usual)[0];
    const wall = others.find((one) => one !== start && one !== goal) ?? WALL;
    if (wall === WALL && rankOf(usual) > UNHEARD_OF) return alone;
    return [...alone, { wall, doubts: layoutDoubts(census, wall, trial(wall)) }];
  }

  const isTie = rankOf(usual) === rankOf(rival) && materials.slice(0, 2).includes(rival);
  const isOuterWall = encloses(census, rival) && countOf(census, usual) >= LEAST_CORRIDOR;
  // With no outer wall and no letters, 1 is often the path from corner to corner.
  const mayBePath = census.counts.size === 2 && rankOf(usual) < SURE_WALL &&
    borderShare(census, usual) < LINING_SHARE && !encloses(census, rival);
  if (!isTie && !isOuterWall && !mayBePath && !isChoked(census, usual, trial)) return alone;

  const againstRival = layoutDoubts(census, rival, trial(rival));
  const againstUsual = isTie ? layoutDoubts(census, usual, trial(usual)) : [];
  if (againstRival.length === 0) againstUsual.push(ignoredMaze(rival));
  else if (isTie && againstUsual.length === 0) againstRival.push(ignoredMaze(usual));
  return [{ wall: usual, doubts: againstUsual }, { wall: rival, doubts: againstRival }];
}

/** Squares and bits are written either way round, and obstacles seldom fill most of a field. */
function isChoked(census: Census, wall: string, trial: Trial): boolean {
  const walls = countOf(census, wall);
  if (wall === "#" || walls <= CHOKING_SHARE * census.area) return false;
  const isMaze = census.area - walls >= LEAST_CORRIDOR && encloses(census, wall) &&
    hasCorridors(census, wall);
  return !isMaze && !isJoined(trial(wall));
}

/** The material that convention takes for the wall, leaving aside what is rare enough to be an item. */
function usualWall(census: Census, materials: readonly string[]): string {
  for (const family of SURE_WALLS) {
    const sure = materials.find((one) => family.includes(one[0]));
    if (sure) return sure;
  }
  const isPlentiful = (one: string, place: number): boolean => {
    const isRare = rankOf(one) === UNHEARD_OF ? !isRepeated(census, one) : countOf(census, one) < 2;
    const isAmongCommonestTwo = place < 2;
    return !isRare && (isAmongCommonestTwo || fillsMuch(census, one));
  };
  const plentiful = materials.filter(isPlentiful);
  const [best] = plentiful.toSorted((a, b) => rankOf(b) - rankOf(a));
  const hasSureFloor = plentiful.some((one) => rankOf(one) === SURE_FLOOR);
  if (best && rankOf(best) >= (hasSureFloor ? USUAL_FLOOR : UNHEARD_OF)) return best;

  const outer = plentiful.find((one) => one !== " " && borderShare(census, one) >= LINING_SHARE);
  if (outer && plentiful.length > 1) return outer;
  return materials.find((one) => rankOf(one) >= USUAL_WALL) ?? "";
}

/** What a `wall` lacks to draw a maze: to go round the grid, with corridors between the ends. */
function layoutDoubts(census: Census, wall: string, maze?: Maze): Doubt[] {
  const noWay = say("no way joins the ends", "aucun chemin ne relie le départ à l’arrivée");
  if (!maze) return [{ weight: "grave", what: noWay }];
  const isEnclosed = encloses(census, wall);
  const isMaze = isEnclosed && hasCorridors(census, wall);
  if (isWalledIn(maze) || !isJoined(maze)) {
    return [{ weight: isMaze ? "slight" : "grave", what: noWay }];
  }

  // A single corridor of 1 or # may as well be a barrier across a field.
  const floors = [...census.counts.keys()].filter((one) => !wall.includes(one));
  const floorCount = census.area - countOf(census, wall);
  const isBarrier = census.counts.size === 2 && floors.some((one) => rankOf(one) >= BIT) &&
    solveMaze(maze).length! + 1 === floorCount;
  if (isMaze && isOnePiece(maze) && !isBarrier && !hasInnerRing(maze)) return [];
  const what = isEnclosed
    ? say("its floor looks like walls", "son sol ressemble à des murs")
    : say("it has no outer wall", "il n’a pas de mur d’enceinte");
  return [{ weight: "slight", what }];
}

function ignoredMaze(wall: string): Doubt {
  const what = say(`${quote(wall)} draws a maze`, `${quote(wall)} dessine un labyrinthe`);
  return { weight: "grave", what };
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
