/**
 * Which characters are the walls. Custom proposes, and the border and what is connected decide.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Cell, Maze } from "../../maze/maze.ts";
import { solveMaze } from "../../maze/solve.ts";
import { borderShare, type Census, countOf, countOnBorder } from "./census.ts";
import { materialOf, WALLS } from "./legend.ts";

/** The maze that one choice of walls gives, with its ends; undefined if it has none. */
export type Trial = (wall: string) => Maze | undefined;

/** How much custom speaks for a material being the wall. */
const SURE_FLOOR = 0;
const USUAL_FLOOR = 1;
const UNHEARD_OF = 2;
const USUAL_WALL = 3;
const BIT = 4;
const SURE_WALL = 5;

/** Corridors fill about half of a maze's inside, and obstacles less of an open field. */
const CORRIDOR_SHARE = 0.45;

function rankOf(material: string): number {
  if (/^[ ._·░□⬜\t]$/.test(material)) return SURE_FLOOR;
  if (/^[0oO?-]$/.test(material)) return USUAL_FLOOR;
  const family = WALLS.findIndex((walls) => walls.includes(material[0]));
  if (family < 0) return UNHEARD_OF;
  if (material === "1") return BIT;
  return family < WALLS.indexOf("1") ? SURE_WALL : USUAL_WALL;
}

/** The characters of the walls. Throws if two choices are as sound as each other. */
export function chooseWalls(census: Census, trial: Trial): string {
  const materials = materialsOf(census);
  const usual = usualWall(census, materials);
  const [rival] = materials
    .filter((one) => one !== usual && rankOf(one) > SURE_FLOOR && countOf(census, one) > 2)
    .sort((a, b) => countOnBorder(census, b) - countOnBorder(census, a));
  if (usual === "" || rival === undefined) return usual;

  // With a third material for the floor, what goes round the grid is a wall. Is it the only one?
  const floor = materials.find((one) => one !== usual && one !== rival) ?? "";
  const fillsMuch = (one: string): boolean => countOf(census, one) > Math.max(2, census.area / 10);
  if (fillsMuch(floor) && encloses(census, rival)) {
    const isUsualSure = rankOf(usual) >= BIT;
    if (isUsualSure && rankOf(rival) === USUAL_FLOOR) return usual;
    if (isUsualSure || fillsMuch(usual)) throw twoReadings(rival, rival + usual);
    return rival;
  }
  const isTie = rankOf(usual) === rankOf(rival) && materials.slice(0, 2).includes(rival);
  const contest = { census, trial, usual, rival };
  const wall = isTie ? betweenEquals(contest) : againstCustom(contest);
  if (wall !== undefined) return wall;
  throw twoReadings(usual, rival);
}

/** What the grid is made of, the commonest first. */
function materialsOf(census: Census): string[] {
  const materials = new Set([...census.counts.keys()].map((one) => materialOf(census, one)));
  return [...materials].sort((a, b) => countOf(census, b) - countOf(census, a));
}

/** The material that custom takes for the wall, leaving aside what is rare enough to be an item. */
function usualWall(census: Census, materials: readonly string[]): string {
  const isPlentiful = (one: string, place: number): boolean => {
    const count = countOf(census, one);
    const least = rankOf(one) === UNHEARD_OF ? 3 : 2;
    return count >= least && (place < 2 || count > census.area / 10);
  };
  const plentiful = materials.filter(isPlentiful);
  const outer = plentiful.find((one) => rankOf(one) > SURE_FLOOR && borderShare(census, one) > 0.7);
  const hasFloor = plentiful.some((one) => one !== outer);
  const sure = WALLS.slice(0, 3).flatMap((walls) => materials.filter((m) => walls.includes(m[0])));
  if (sure.length > 0) return sure[0];

  const [best] = plentiful.toSorted((a, b) => rankOf(b) - rankOf(a));
  if (best && rankOf(best) >= UNHEARD_OF) return best;
  if (outer && hasFloor) return outer;
  return materials.find((one) => rankOf(one) >= USUAL_WALL) ?? "";
}

interface Contest {
  readonly census: Census;
  readonly trial: Trial;
  readonly usual: string;
  readonly rival: string;
}

/** Custom holds unless the grid speaks against it. Undefined if it speaks for both. */
function againstCustom({ census, trial, usual, rival }: Contest): string | undefined {
  if (encloses(census, rival)) {
    // A handful of cells are obstacles in a field, too few for corridors.
    if (countOf(census, usual) < 5) return usual;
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
    if (breaks > 2 || ends.every((end) => isRoomOrGate(maze, end))) return rival;
    return breaks === 0 && ends.every((end) => isInSideOfRing(maze, end)) ? usual : undefined;
  }
  // With no outer wall and no letters, 1 is often the path from corner to corner.
  const isBare = census.counts.size === 2 && borderShare(census, usual) < 0.75;
  if (!isBare || rankOf(usual) === SURE_WALL || !isJoined(trial(rival))) return usual;
  const maze = trial(usual);
  if (!maze) return rival;
  return isJoined(maze) && borderShare(census, usual) < 0.5 ? usual : undefined;
}

/** Custom has nothing to say: the wall is the material that leaves a way between the ends. */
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
  return area > border.length && gaps <= Math.max(2, border.length / 20);
}

function hasCorridors(census: Census, wall: string): boolean {
  const inside = census.area - census.border.length;
  const innerWalls = countOf(census, wall) - countOnBorder(census, wall);
  return (inside - innerWalls) / inside >= CORRIDOR_SHARE;
}

/** How many walls break the ring of cells just inside the border. A small maze has no ring. */
function breaksInRing({ depth, height, width, cells }: Maze): number {
  if (depth > 1 || height < 7 || width < 7) return Infinity;
  let breaks = 0;
  for (let col = 1; col < width - 1; col++) {
    for (const row of [1, height - 2]) if (cells[row * width + col] === 0) breaks++;
  }
  for (let row = 2; row < height - 2; row++) {
    for (const col of [1, width - 2]) if (cells[row * width + col] === 0) breaks++;
  }
  return breaks;
}

function isRoomOrGate({ height, width }: Maze, [row, col]: Cell): boolean {
  const isGate = row % (height - 1) === 0 || col % (width - 1) === 0;
  return isGate || (row % 2 === 1 && col % 2 === 1);
}

/** Whether a cell is in the ring, and not at one of its corners. */
function isInSideOfRing({ height, width }: Maze, [row, col]: Cell): boolean {
  return [1, height - 2].includes(row) !== [1, width - 2].includes(col);
}

function isWalledIn(maze: Maze): boolean {
  return [maze.entrance, maze.exit].some((end) =>
    maze.neighbours(end).every((next) => maze.cells[maze.index(next)] === 0)
  );
}

/** Whether nearly all the floor can be reached, as corridors can and scattered obstacles cannot. */
function isOnePiece(maze: Maze): boolean {
  const { cells, width } = maze;
  const steps = [-1, 1, -width, width];
  const left = cells.slice();
  const stack = [maze.index(maze.entrance)];
  while (stack.length > 0) {
    const index = stack.pop()!;
    left[index] = 0;
    for (const step of steps) if (left[index + step]) stack.push(index + step);
  }
  const countFree = (codes: Uint8Array): number => codes.filter((code) => code !== 0).length;
  return maze.depth > 1 || countFree(left) <= countFree(cells) / 20;
}

function isJoined(maze: Maze | undefined): boolean {
  return maze !== undefined && solveMaze(maze).length !== null;
}

/** Throws if the items could as well be walls: they line the border, or they bar the best way. */
export function checkItems(census: Census, { wall, items, trial }: ItemCheck): void {
  if (items === "") return;
  const linesBorder = [...items].some((one) => countOnBorder(census, one) > 2);
  if (linesBorder) throw twoReadings(wall, wall + items);
  // What stands once is an item, wherever it lies.
  const repeated = [...items].filter((one) => countOf(census, one) > 2).join("");
  if (repeated === "") return;
  const [over, round] = [wall, wall + repeated].map(trial);
  const detour = round ? solveMaze(round).length : null;
  if (over && detour !== null && detour !== solveMaze(over).length) {
    throw twoReadings(wall, wall + repeated);
  }
}

interface ItemCheck {
  readonly wall: string;
  readonly items: string;
  readonly trial: Trial;
}

function twoReadings(one: string, other: string): InputError {
  const [first, second] = [one, other].map(quote);
  return new InputError(
    say(
      `the maze's walls could be ${first} or ${second}: say which with --walls`,
      `les murs du labyrinthe peuvent être ${first} ou ${second} : précisez-le avec --walls`,
    ),
  );
}
