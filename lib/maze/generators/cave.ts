/**
 * A cave, by a cellular automaton (Johnson, Yannakakis and Togelius, "Cellular automata for
 * real-time generation of infinite cave levels", 2010). From random noise, each cell becomes what
 * most of those around it are, a few times over.
 *
 * The automaton links nothing for sure, so tunnels then join the hollows to each other and to the
 * ends.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { CODES, EMPTY, type Maze, WALL } from "../maze.ts";
import { type Figure, INSIDE, joinPieces, OUTSIDE } from "../pieces.ts";

/** The chance that a cell starts hollow, in hundredths. */
const HOLLOW_PERCENT = 52;
const ROUNDS = 4;
/** Of the nine cells of a square. */
const MAJORITY = 5;

/** Carves a cave in one piece, out of a flat maze that is solid rock. */
export function cave(maze: Maze, random: SeededRandom): void {
  const rows = maze.height - 2;
  const cols = maze.width - 2;
  const randomCell = (): number => random.int(100) < HOLLOW_PERCENT ? INSIDE : OUTSIDE;
  const noise = new Uint8Array(rows * cols).map(randomCell);
  let hollow: Figure = { rows, cols, inside: noise };
  for (let round = 0; round < ROUNDS; round++) {
    // Each round is written in the maze, so that a player can show it.
    carve(maze, hollow);
    hollow = smoothed(hollow);
  }
  carve(maze, hollow);
  // The ends open on the first cell and the last.
  hollow.inside[0] = INSIDE;
  hollow.inside[rows * cols - 1] = INSIDE;
  joinPieces(hollow);
  carve(maze, hollow);
}

/** One round of the automaton. All that is beyond the grid is rock. */
function smoothed({ rows, cols, inside }: Figure): Figure {
  const next = new Uint8Array(inside.length);
  /** How many of a cell and the two above and below it are hollow. */
  const hollowInColumn = (row: number, col: number): number => {
    if (col >= cols) return 0;
    const cell = row * cols + col;
    const above = row > 0 ? inside[cell - cols] : 0;
    const below = row < rows - 1 ? inside[cell + cols] : 0;
    return above + inside[cell] + below;
  };
  for (let row = 0; row < rows; row++) {
    let left = 0;
    let middle = hollowInColumn(row, 0);
    for (let col = 0; col < cols; col++) {
      const right = hollowInColumn(row, col + 1);
      if (left + middle + right >= MAJORITY) next[row * cols + col] = INSIDE;
      left = middle;
      middle = right;
    }
  }
  return { rows, cols, inside: next };
}

/** Makes what is within the maze's border the same as `hollow`, by writing only what differs. */
function carve(maze: Maze, { rows, cols, inside }: Figure): void {
  const floor = CODES[EMPTY];
  const rock = CODES[WALL];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const index = (row + 1) * maze.width + col + 1;
      const code = inside[row * cols + col] === INSIDE ? floor : rock;
      if (maze.cells[index] !== code) maze.put(index, code);
    }
  }
}
