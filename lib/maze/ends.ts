/**
 * Puts the entrance and the exit of a maze of rooms where they are asked for.
 *
 * @module
 */
import { InputError, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import { optionName } from "../option_names.ts";
import { type Cell, EMPTY, type Maze, WALL } from "./maze.ts";
import { TiledMaze } from "./tiled/maze.ts";

/** Where the ends of a maze go: each is a cell, or the number of a room, from 0 in reading order. */
export interface Ends {
  /** By default, at the top left; on the rim of a round maze. */
  from?: Cell | number;
  /** By default, at the bottom right; at the centre of a round maze. */
  to?: Cell | number;
}

function isRoom(maze: Maze, cell: Cell): boolean {
  if (maze.at(cell) === WALL) return false;
  if (maze instanceof TiledMaze) return true;
  const [col, row, level = 0] = cell.toReversed();
  return row % 2 === 1 && col % 2 === 1 && level % 2 === 0;
}

/** Whether a cell is a piece of the outer wall that has a room behind it. */
function isGate(maze: Maze, cell: Cell): boolean {
  if (maze instanceof TiledMaze || maze.index(cell) < 0) return false;
  const [col, row] = cell.toReversed();
  const isOuter = row === 0 || col === 0 || row === maze.height - 1 || col === maze.width - 1;
  return isOuter && maze.neighbours(cell).some((next) => isRoom(maze, next));
}

function roomNumbered(maze: Maze, name: string, number: number): Cell {
  const rooms = maze instanceof TiledMaze
    ? maze.rooms()
    : [...maze.cells.keys()].filter((index) => isRoom(maze, maze.cellAt(index)));
  return maze.cellAt(rooms[wholeNumber(optionName(name), number, [0, rooms.length - 1])]);
}

/** The cell that the option `name` gives. A number may come alone, or as a list of one. */
function cellFor(maze: Maze, name: string, given: Cell | number): Cell {
  const cell = [given].flat();
  if (cell.length === 1) return roomNumbered(maze, name, cell[0]);
  if (isRoom(maze, cell) || isGate(maze, cell)) return cell;
  const example = maze.cellAt(maze.cells.findLastIndex((_, i) => isRoom(maze, maze.cellAt(i))));
  const rule = maze instanceof TiledMaze
    ? say("or its row and column", "ou sa ligne et sa colonne")
    : say(
      "or a cell of the outer wall beside one, or an odd row and column",
      "ou une case du mur extérieur à côté d’une salle, ou une ligne et une colonne impaires",
    );
  const option = optionName(name, `${cell}`);
  throw new InputError(say(
    `${option} is not a room: give a room's number, ${rule}, from 0 to ${example}`,
    `${option} n’est pas une salle : donnez le numéro d’une salle, ${rule}, de 0 à ${example}`,
  ));
}

/** Moves the ends that are given. The outer wall closes where one was, and opens where one goes. */
export function placeEnds(maze: Maze, { from, to }: Ends): void {
  const entrance = from === undefined ? maze.entrance : cellFor(maze, "from", from);
  const exit = to === undefined ? maze.exit : cellFor(maze, "to", to);
  for (const end of [maze.entrance, maze.exit]) {
    if (isGate(maze, end)) maze.set(end, WALL);
  }
  for (const end of [entrance, exit]) {
    if (isGate(maze, end)) maze.set(end, EMPTY);
  }
  maze.entrance = entrance;
  maze.exits = [exit];
}
