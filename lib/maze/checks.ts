/**
 * What must hold of a maze and of its ends before a search. Each fault is an `InputError`.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { type Cell, CODES, type Maze, WALL } from "./maze.ts";

/** Throws unless `maze` is one: code that is not type-checked may pass its text, or a clone. */
export function checkMaze(maze: Maze): void {
  const hasCells = maze?.cells instanceof Uint8Array;
  if (hasCells && typeof maze.at === "function") return;
  const advice = hasCells
    ? say(
      "a clone has lost its methods, so pass revive(clone)",
      "un clone a perdu ses méthodes, passez donc revive(clone)",
    )
    : say("pass readMaze(text or rows)", "passez readMaze(texte ou lignes)");
  throw new InputError(say(`this is not a Maze: ${advice}`, `ceci n’est pas un Maze : ${advice}`));
}

/** Throws if `maze` is tiled. `what` names something that needs its walls to be cells. */
export function checkHasWallCells(maze: Maze, what: string): void {
  if (maze.grid === undefined) return;
  throw new InputError(say(
    `${what} needs a maze of characters, not the passages of a ${maze.grid} maze`,
    `${what} demande un labyrinthe de caractères, et non les passages d’un labyrinthe ${maze.grid}`,
  ));
}

/** Throws unless a path could start or end at `cell`. `role` names it in the message. */
export function checkEnd(maze: Maze, cell: Cell, role: "start" | "goal"): void {
  if (maze.at(cell) !== WALL) return;
  const end = role === "start" ? say("the start", "le départ") : say("the goal", "l’arrivée");
  if (!Array.isArray(cell) || cell.some((part) => typeof part !== "number")) {
    throw new InputError(
      say(
        `${end} must be an array of numbers, such as [1, 1], not ${JSON.stringify(cell)}`,
        `${end} doit être un tableau de nombres, comme [1, 1], et non ${JSON.stringify(cell)}`,
      ),
    );
  }
  const last = maze.cellAt(maze.cells.length - 1);
  const inWall = say(
    "is in a wall: choose a free cell",
    "est dans un mur : choisissez une case libre",
  );
  const offGrid = say(
    `is off the grid, whose last cell is ${last}`,
    `est hors de la grille, dont la dernière case est ${last}`,
  );
  const incomplete = say(
    `needs ${last.length} numbers, such as ${last}`,
    `demande ${last.length} nombres, comme ${last}`,
  );
  const outside = cell.length < last.length ? incomplete : offGrid;
  const fault = maze.index(cell) >= 0 ? inWall : outside;
  const level = maze.depth === 1 ? "" : say("level,", "niveau,");
  const axes = say(`${level}row,column, from 0`, `${level}ligne,colonne, dès 0`);
  throw new InputError(`${end} ${cell} ${fault} (${axes})`);
}

/** Throws unless `cell` may be a goal. To get as near as possible, one may aim at a wall. */
export function checkGoal(maze: Maze, cell: Cell, { nearest }: { nearest?: boolean }): void {
  if (nearest && maze.index(cell) >= 0) return;
  checkEnd(maze, cell, "goal");
}

/** The highest price: the costliest path of the largest maze must still have a finite cost. */
export const MAX_PRICE = 1e15;

/** Throws unless the maze has no prices, or one from 0 to {@link MAX_PRICE} for each free cell. */
export function checkPrices(maze: Maze): void {
  const { prices, cells } = maze;
  if (!prices) return;
  if (prices.length !== cells.length) {
    throw new InputError(
      say(
        `the maze has ${cells.length} cells and ${prices.length} prices: give one for each cell`,
        `le labyrinthe a ${cells.length} cases et ${prices.length} prix : il en faut un par case`,
      ),
    );
  }
  if (prices instanceof Uint8Array) return;
  for (let index = 0; index < cells.length; index++) {
    const price = prices[index];
    if (cells[index] === CODES[WALL] || (price >= 0 && price <= MAX_PRICE)) continue;
    const cell = maze.cellAt(index);
    throw new InputError(
      say(
        `the price of cell ${cell} is ${price}: it must be from 0 to 10^15`,
        `le prix de la case ${cell} est ${price} : il doit aller de 0 à 10^15`,
      ),
    );
  }
}
