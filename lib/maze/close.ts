import { InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { type Seed, SeededRandom, shuffle } from "../random.ts";
import { Groups } from "./groups.ts";
import { checkEnd, CODES, EMPTY, type Maze, WALL } from "./maze.ts";
import { pathIndices } from "./result.ts";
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

/** The indices of the open places between two rooms of a flat maze, in a random order. */
export function shuffledDoors({ height, width, cells }: Maze, seed?: Seed): Int32Array {
  const doors = new Int32Array(cells.length >> 1);
  let count = 0;
  for (let row = 1; row < height - 1; row++) {
    for (let col = 1 + row % 2; col < width - 1; col += 2) {
      if (cells[row * width + col] !== 0) doors[count++] = row * width + col;
    }
  }
  return shuffle(doors.subarray(0, count), new SeededRandom(seed));
}

/**
 * The sheet's question 8: closes doors in a random order while a path joins the entrance to the exit.
 * It takes a flat maze of rooms, as the generators make, and nearly linear time.
 *
 * Time runs backwards here: all doors start closed and open in reverse order, joining groups of
 * rooms. The door that first joins the two ends is the one that would have cut them apart. And the
 * doors that join two groups form a tree, whose path is the corridor that would have been spared.
 */
export function closeWalls(maze: Maze, options: CloseOptions = {}): ClosedWalls {
  const until = oneOf("way to close walls", options.until ?? "cut", ["cut", "corridor"]);
  const between = oneOf("pair of ends", options.between ?? "ends", ["ends", "sides"]);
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
  const doors = shuffledDoors(maze, options.seed);
  const result = maze.clone();
  const { width, height, cells } = result;
  const cols = width >> 1;
  /** The room at a cell, or the one before it along each axis where the cell is on a wall line. */
  const room = (row: number, col: number): number =>
    (Math.max(row - 1, 0) >> 1) * cols + (Math.max(col - 1, 0) >> 1);
  const [entrance, exit] = between === "sides"
    ? [0, cols - 1]
    : [maze.entrance, maze.exit].map(([row, col]) => room(row, col));
  const rooms = cols * (height >> 1), linked = new Groups(rooms);
  for (let first = 0; between === "sides" && first < rooms; first += cols) {
    linked.join(entrance, first);
    linked.join(exit, first + cols - 1);
  }
  for (const [row, col] of between === "ends" ? maze.exits : []) linked.join(exit, room(row, col));
  const isOpen = (): boolean => linked.leader(entrance) === linked.leader(exit);

  for (let i = 0; i < doors.length; i++) cells[doors[i]] = CODES[WALL];
  let closed = doors.length;
  while (closed > 0 && !isOpen()) {
    const door = doors[--closed], row = Math.floor(door / width), col = door - row * width;
    const joins = linked.join(room(row, col), row % 2 ? room(row, col + 1) : room(row + 1, col));
    if (joins || until === "cut") cells[door] = CODES[EMPTY];
  }
  if (!isOpen()) return { maze: maze.clone(), closed: 0, doors: doors.length };
  if (until === "cut") {
    if (closed < doors.length) cells[doors[closed++]] = CODES[WALL];
    return { maze: result, closed, doors: doors.length };
  }
  const corridor = pathIndices(solveMaze(result));
  for (let i = closed; i < doors.length; i++) cells[doors[i]] = CODES[WALL];
  closed = doors.length;
  for (const index of corridor) {
    if (cells[index] === CODES[WALL]) closed--;
    cells[index] = maze.cells[index];
  }
  return { maze: result, closed, doors: doors.length };
}

/** Throws unless `maze` is flat, with free rooms, solid pillars, and no end inside a door. */
function checkRooms(maze: Maze): void {
  const { height, width, depth, cells } = maze;
  let fits = depth === 1 && height % 2 === 1 && width % 2 === 1 && height > 1 && width > 1;
  for (let row = 0; row < height && fits; row++) {
    for (let col = row % 2; col < width; col += 2) {
      if ((cells[row * width + col] & 1) !== row % 2) fits = false;
    }
  }
  const isDoor = ([row, col]: readonly number[]): boolean =>
    (row + col) % 2 === 1 && row % (height - 1) > 0 && col % (width - 1) > 0;
  if (!fits || isDoor(maze.entrance) || maze.exits.some(isDoor)) {
    throw new InputError(
      say(
        "closing walls needs a flat maze with rooms at odd rows and columns, " +
          "and its ends in rooms or in the border",
        "pour fermer des portes, il faut un labyrinthe plat, aux salles sur les lignes et colonnes impaires, dont les bouts sont dans des salles ou sur le bord",
      ),
    );
  }
}
