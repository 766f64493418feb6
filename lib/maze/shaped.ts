/**
 * The maze that generators start from when it has a shape. All that is outside the shape is wall.
 *
 * @module
 */
import { CODES, EMPTY, type Maze, WALL } from "./maze.ts";
import { eachBeside, type Figure, INSIDE } from "./pieces.ts";
import { sidesOf } from "./rescale.ts";
import { closedMaze } from "./rooms.ts";

/** A cell of the grid's border where the outline could be opened. */
interface Door {
  readonly room: number;
  readonly row: number;
  readonly col: number;
}

/** From a room to the wall on each of its sides, in the order of `sidesOf`. */
const OUTWARDS = [[-1, 0], [0, -1], [0, 1], [1, 0]];

const UNREACHED = -1;

/**
 * The walled-in rooms of a figure that is in one piece, and the most steps seen between two of
 * them. The ends are far apart, where the outline meets the grid's border: a text then needs no
 * letters.
 */
export function shapedMaze(figure: Figure, levels: number): { maze: Maze; span: number } {
  const { rows, cols, inside } = figure;
  const maze = closedMaze({ rows, cols, levels });
  const indexOf = (level: number, row: number, col: number): number =>
    (level * maze.height + row) * maze.width + col;
  for (let level = 0; level < maze.depth; level += 2) {
    for (let room = 0; room < inside.length; room++) {
      if (inside[room] === INSIDE) continue;
      const row = 2 * Math.floor(room / cols) + 1;
      const col = 2 * (room % cols) + 1;
      maze.put(indexOf(level, row, col), CODES[WALL]);
    }
  }
  maze.set(maze.entrance, WALL);
  maze.set(maze.exit, WALL);
  const { entrance, exit, span } = farDoors(figure);
  maze.entrance = maze.cellAt(indexOf(0, entrance.row, entrance.col));
  maze.exits = [maze.cellAt(indexOf(maze.depth - 1, exit.row, exit.col))];
  maze.set(maze.entrance, EMPTY);
  maze.set(maze.exit, EMPTY);
  return { maze, span };
}

/** The most steps seen between two squares of a figure. */
export function spanOf(figure: Figure): number {
  return farDoors(figure).span;
}

/**
 * An entrance in the left or the top side and an exit in another, as a reader expects them. Each is
 * in turn moved as far as it can be from the other.
 */
function farDoors(figure: Figure): { entrance: Door; exit: Door; span: number } {
  const [top, left, right, bottom] = doorsOf(figure);
  const entrances = [...left, ...top];
  const exits = [...right, ...bottom];
  const farthest = (doors: Door[], steps: Int32Array): Door =>
    doors.reduce((best, door) => steps[door.room] > steps[best.room] ? door : best);
  const firstExit = farthest(exits, stepsFrom(figure, entrances[0].room));
  const entrance = farthest(entrances, stepsFrom(figure, firstExit.room));
  const steps = stepsFrom(figure, entrance.room);
  const span = steps.reduce((most, count) => Math.max(most, count));
  return { entrance, exit: farthest(exits, steps), span };
}

/** The doors of each side, in the order of `sidesOf`. */
function doorsOf(figure: Figure): Door[][] {
  const { cols, inside } = figure;
  return sidesOf(figure).map((rooms, side) => {
    const [down, across] = OUTWARDS[side];
    return rooms.filter((room) => inside[room] === INSIDE).map((room) => ({
      room,
      row: 2 * Math.floor(room / cols) + 1 + down,
      col: 2 * (room % cols) + 1 + across,
    }));
  });
}

/** The steps from `start` to each room, through the figure. */
function stepsFrom(figure: Figure, start: number): Int32Array {
  const steps = new Int32Array(figure.inside.length).fill(UNREACHED);
  steps[start] = 0;
  const queue = [start];
  for (const room of queue) {
    eachBeside(figure, room, (next) => {
      if (figure.inside[next] !== INSIDE || steps[next] !== UNREACHED) return;
      steps[next] = steps[room] + 1;
      queue.push(next);
    });
  }
  return steps;
}
