/**
 * The sheet's question 8, closing doors at random, in nearly linear time.
 *
 * Time runs backwards here, as in Newman and Ziff's algorithm for percolation (2000): all doors
 * start closed, and open in reverse order, while a union-find keeps the groups of rooms that they
 * link. The door that first links the two ends is the one that would have cut them apart. And the
 * doors that link two groups form a tree, whose path is the corridor that would have been spared.
 *
 * @module
 */
import { checkOptionNames, InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { type Seed, SeededRandom, shuffle } from "../random.ts";
import { UnionFind } from "./union_find.ts";
import { checkEnd, checkHasWallCells, checkMaze } from "./checks.ts";
import { type Cell, CODES, EMPTY, type Maze, WALL } from "./maze.ts";
import { pathIndices } from "./result.ts";
import { roomsOf } from "./rooms.ts";
import { solveMaze } from "./solve.ts";

/** The options of {@link closeWalls}. */
export interface CloseOptions {
  /**
   * `"cut"`, the default, stops at the closure that cuts the last path. `"corridor"` undoes every
   * such closure and goes on, which leaves a single corridor.
   */
  until?: "cut" | "corridor";
  /**
   * What a path must join: `"ends"`, the default, are the entrance and any exit; `"sides"` are any
   * room of the first column and any of the last, as in percolation. It goes with `"cut"` only.
   */
  between?: "ends" | "sides";
  /** Fixes the order in which the doors close. */
  seed?: Seed;
}

/** What {@link closeWalls} did. */
export interface ClosedWalls {
  /** A copy of the maze with the doors closed. */
  readonly maze: Maze;
  /** How many doors it closed. */
  readonly closed: number;
  /** How many doors there were. */
  readonly doors: number;
}

/** The rooms of a flat maze, grouped by what links them, and a room of each of its two ends. */
interface Links {
  readonly groups: UnionFind;
  readonly start: number;
  readonly goal: number;
}

const OPEN = CODES[EMPTY];
const CLOSED = CODES[WALL];

/** The indices of the open cells between two rooms of a flat maze, in a random order. */
export function shuffledDoors({ height, width, cells }: Maze, seed?: Seed): Int32Array {
  const doors = new Int32Array(Math.floor(cells.length / 2));
  let count = 0;
  for (let row = 1; row < height - 1; row++) {
    // Doors are at even columns in a row of rooms, and at odd ones between two such rows.
    for (let col = 1 + (row % 2); col < width - 1; col += 2) {
      const index = row * width + col;
      if (cells[index] === CLOSED) continue;
      doors[count] = index;
      count++;
    }
  }
  return shuffle(doors.subarray(0, count), new SeededRandom(seed));
}

/**
 * The sheet's question 8: closes doors in a random order while a path joins the entrance to the
 * exit. It takes a flat maze of rooms, as the generators make.
 *
 * Time O(n α(n)), which is nearly linear, and memory O(n), for n cells.
 */
export function closeWalls(maze: Maze, options: CloseOptions = {}): ClosedWalls {
  checkMaze(maze);
  checkHasWallCells(maze, "closeWalls");
  checkOptionNames(options, ["until", "between", "seed"]);
  const until = oneOf("way to close walls", options.until ?? "cut", ["cut", "corridor"]);
  const between = oneOf("pair of ends", options.between ?? "ends", ["ends", "sides"]);
  checkQuestion(maze, { until, between });
  const doors = shuffledDoors(maze, options.seed);
  const result = maze.clone();
  const links = between === "sides" ? linkSides(maze) : linkEnds(maze);
  closeAll(result, doors);
  const reopened = reopen(result, { doors, links, allowsLoops: until === "cut" });
  if (!areLinked(links)) return { maze: maze.clone(), closed: 0, doors: doors.length };

  const stillClosed = doors.length - reopened;
  if (until === "corridor") {
    // The open doors form a forest. Of those, only the doors of the path stay open.
    const corridor = pathIndices(solveMaze(result));
    closeAll(result, doors.subarray(stillClosed));
    const closed = doors.length - restore(result, maze, corridor);
    return { maze: result, closed, doors: doors.length };
  }
  // The door that opened last is the one that cuts. There is none if the ends share a room.
  const cutting = doors.subarray(stillClosed, stillClosed + 1);
  closeAll(result, cutting);
  return { maze: result, closed: stillClosed + cutting.length, doors: doors.length };
}

/**
 * The number of a room, in reading order. A door gives the room above it or on its left, and an
 * opening in the border the room that it leads to.
 */
function roomAt({ width }: Maze, row: number, col: number): number {
  const roomRow = Math.max(row - 1, 0) >> 1;
  const roomCol = Math.max(col - 1, 0) >> 1;
  return roomRow * (width >> 1) + roomCol;
}

/** Each room on its own, but for those of the exits, which count as one. */
function linkEnds(maze: Maze): Links {
  const { rows, cols } = roomsOf(maze);
  const groups = new UnionFind(rows * cols);
  const roomOf = ([row, col]: Cell): number => roomAt(maze, row, col);
  const goal = roomOf(maze.exit);
  for (const exit of maze.exits) groups.join(goal, roomOf(exit));
  return { groups, start: roomOf(maze.entrance), goal };
}

/** Each room on its own, but for the first column and the last, which each count as one. */
function linkSides(maze: Maze): Links {
  const { rows, cols } = roomsOf(maze);
  const groups = new UnionFind(rows * cols);
  const start = 0;
  const goal = cols - 1;
  for (let row = 0; row < rows; row++) {
    groups.join(start, row * cols + start);
    groups.join(goal, row * cols + goal);
  }
  return { groups, start, goal };
}

function areLinked({ groups, start, goal }: Links): boolean {
  return groups.leader(start) === groups.leader(goal);
}

function closeAll({ cells }: Maze, doors: Int32Array): void {
  for (let i = 0; i < doors.length; i++) cells[doors[i]] = CLOSED;
}

/**
 * Opens doors from the last back, until the ends are linked. Unless `allowsLoops`, it leaves closed
 * those whose rooms are linked already. Returns how many doors it went through.
 */
function reopen(
  maze: Maze,
  { doors, links, allowsLoops }: { doors: Int32Array; links: Links; allowsLoops: boolean },
): number {
  const { width, cells } = maze;
  let count = 0;
  while (count < doors.length && !areLinked(links)) {
    count++;
    const door = doors[doors.length - count];
    const row = Math.floor(door / width);
    const col = door - row * width;
    const isInRowOfRooms = row % 2 === 1;
    const before = roomAt(maze, row, col);
    const after = isInRowOfRooms ? roomAt(maze, row, col + 1) : roomAt(maze, row + 1, col);
    const joinsTwoGroups = links.groups.join(before, after);
    if (joinsTwoGroups || allowsLoops) cells[door] = OPEN;
  }
  return count;
}

/** Makes these cells what they are in `original`. Returns how many doors that opens. */
function restore({ cells }: Maze, original: Maze, indices: Int32Array): number {
  let opened = 0;
  for (const index of indices) {
    if (cells[index] === CLOSED) opened++;
    cells[index] = original.cells[index];
  }
  return opened;
}

/** Whether `maze` is flat, with free rooms and solid pillars. */
function hasRooms({ height, width, depth, cells }: Maze): boolean {
  const holdsRooms = (side: number): boolean => side > 1 && side % 2 === 1;
  if (depth > 1 || !holdsRooms(height) || !holdsRooms(width)) return false;
  for (let row = 0; row < height; row++) {
    // These cells are the pillars of an even row, and the rooms of an odd one.
    const mustBeSolid = row % 2 === 0;
    for (let col = row % 2; col < width; col += 2) {
      const isSolid = cells[row * width + col] === CLOSED;
      if (isSolid !== mustBeSolid) return false;
    }
  }
  return true;
}

/** Whether a cell lies between two rooms. */
function isDoor({ height, width }: Maze, [row, col]: Cell): boolean {
  const isInner = row > 0 && row < height - 1 && col > 0 && col < width - 1;
  return isInner && (row + col) % 2 === 1;
}

/** Throws unless the options go together, and suit the maze. */
function checkQuestion(maze: Maze, { until, between }: CloseOptions): void {
  if (between === "sides" && until === "corridor") {
    throw new InputError(
      say(
        "a corridor joins the entrance to the exit, not two sides",
        "un couloir relie l’entrée à la sortie, et non deux côtés",
      ),
    );
  }
  checkRooms(maze);
  if (between === "ends") {
    checkEnd(maze, maze.entrance, "start");
    for (const exit of maze.exits) checkEnd(maze, exit, "goal");
  }
}

/** Throws unless `maze` has rooms, and no end inside a door. */
function checkRooms(maze: Maze): void {
  const ends = [maze.entrance, ...maze.exits];
  if (!hasRooms(maze) || ends.some((end) => isDoor(maze, end))) {
    throw new InputError(
      say(
        "closing walls needs a flat maze with rooms at odd rows and columns, " +
          "and its ends in rooms or in the border",
        "pour fermer des portes, il faut un labyrinthe plat, aux salles sur les lignes et " +
          "colonnes impaires, dont les bouts sont dans des salles ou sur le bord",
      ),
    );
  }
}
