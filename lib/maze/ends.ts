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
  const [row, col] = cell.slice(-2);
  const level = cell.length > 2 ? cell[0] : 0;
  return row % 2 === 1 && col % 2 === 1 && level % 2 === 0;
}

/** Whether a cell is a piece of the outer wall that has a room behind it. */
function isGate(maze: Maze, cell: Cell): boolean {
  if (maze instanceof TiledMaze || maze.index(cell) < 0) return false;
  const [row, col] = cell.slice(-2);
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
export function cellFor(maze: Maze, name: string, given: Cell | number): Cell {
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
    `${option} is not a room: give a room's number, ${rule}, such as ${example}`,
    `${option} n’est pas une salle : donnez le numéro d’une salle, ${rule}, comme ${example}`,
  ));
}

function sameEnds(cell: Cell): InputError {
  return new InputError(say(
    `the entrance and the exit would both be ${cell}: choose two different places`,
    `l’entrée et la sortie seraient toutes deux en ${cell} : choisissez deux endroits différents`,
  ));
}

/**
 * Moves the ends that are given; one that takes the place of the other swaps with it. The outer wall
 * closes where an end was, and opens where one goes.
 */
export function placeEnds(maze: Maze, { from, to }: Ends): void {
  let entrance = from === undefined ? maze.entrance : cellFor(maze, "from", from);
  let exit = to === undefined ? maze.exit : cellFor(maze, "to", to);
  if (maze.index(entrance) === maze.index(exit)) {
    if (from === undefined) entrance = maze.exit;
    else if (to === undefined) exit = maze.entrance;
    else throw sameEnds(exit);
  }
  for (const end of [maze.entrance, maze.exit]) {
    if (isGate(maze, end)) maze.set(end, WALL);
  }
  for (const end of [entrance, exit]) {
    if (isGate(maze, end)) maze.set(end, EMPTY);
  }
  maze.entrance = entrance;
  maze.exits = [exit];
}
