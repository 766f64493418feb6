import { type Cell, CODES, copyInto, type Mark, Maze } from "../../../maze/maze.ts";
import type { Meter } from "../../../runner/meter.ts";
import type { Node } from "../../../typescript/tree.ts";
import { shown } from "../../evidence.ts";
import { BadArgument, Mistake } from "../../exercise.ts";

/** What each use of the maze is charged, in steps, since its methods count none themselves. */
const STEPS_PER_LOOK = 1;
/** About what a list of four cells takes. A clone is charged as much, besides its cells. */
const BYTES_OF_NEIGHBOURS = 160;

/** A copy of a flat maze that notes what an answer does to it, and refuses what is not a cell. */
export class WatchedMaze extends Maze {
  /** How many times each cell was written to. */
  readonly writes: Uint32Array;
  /** The cells that were written to, in the order of their first change. */
  readonly order: number[] = [];
  readonly #writers = new Map<number, Node | undefined>();
  readonly #meter: Meter;

  constructor(source: Maze, meter: Meter) {
    super(source);
    copyInto(this, source);
    this.writes = new Uint32Array(this.cells.length);
    this.#meter = meter;
    // The check judges what `plain` gives, so the answer must not put its own in its place.
    Object.defineProperty(this, "plain", { value: this.plain });
  }

  override at(cell: Cell): Mark {
    return super.at(this.#checked(cell));
  }

  override isExit(cell: Cell): boolean {
    return super.isExit(this.#checked(cell));
  }

  override set(cell: Cell, mark: Mark): void {
    const isInside = this.index(this.#checked(cell)) >= 0;
    if (!isInside) throw writtenOutside(cell);
    if (!Object.hasOwn(CODES, mark)) throw notAMark(mark);
    super.set(cell, mark);
  }

  override neighbours(cell: Cell): Cell[] {
    this.#meter.allocate(BYTES_OF_NEIGHBOURS);
    return super.neighbours(this.#checked(cell));
  }

  override clone(): Maze {
    this.#meter.allocate(this.cells.length + BYTES_OF_NEIGHBOURS);
    return super.clone();
  }

  override put(index: number, code: number): void {
    if (this.writes[index] === 0) {
      this.order.push(index);
      this.#writers.set(index, this.#meter.frame?.at.node);
    }
    this.writes[index]++;
    super.put(index, code);
  }

  /** The statement that first wrote to `cell`. */
  writerOf(cell: Cell): Node | undefined {
    return this.#writers.get(this.index(cell));
  }

  /** The maze as it now stands, which notes nothing. */
  plain(): Maze {
    return copyInto(new Maze(this), this);
  }

  /** Charges for one use of the maze, and throws if given no cell. */
  #checked(cell: Cell): Cell {
    this.#meter.spend(STEPS_PER_LOOK);
    const isCell = Array.isArray(cell) && cell.length === 2 &&
      Number.isInteger(cell[0]) && Number.isInteger(cell[1]);
    if (!isCell) throw notACell(cell);
    return cell;
  }
}

function writtenOutside(cell: Cell): Mistake {
  const place = shown(cell);
  return new Mistake("writes-outside", [
    `${place} is outside the maze, and cannot be written to. Look at a cell before you write in it.`,
    `${place} est hors du labyrinthe : on ne peut pas y écrire. Regardez une case avant d’y écrire.`,
  ]);
}

function notAMark(value: unknown): Mistake {
  const given = shown(value);
  return new BadArgument(value, [
    `\`maze.set\` takes a cell, then a mark such as MARKED, without quotes. It was given ${given}.`,
    `\`maze.set\` attend une case, puis une marque comme MARKED, sans guillemets. Elle a reçu ${given}.`,
  ]);
}

function notACell(given: unknown): Mistake {
  const en = `The maze was given ${shown(given)} for a cell.`;
  const fr = `Le labyrinthe a reçu ${shown(given)} en guise de case.`;
  if (typeof given === "number") {
    return new Mistake("number-for-cell", [
      `${en} A cell is one array, \`[row, col]\`, not a number or two.`,
      `${fr} Une case est un seul tableau, \`[ligne, colonne]\`, et non un nombre ou deux.`,
    ]);
  }
  if (Array.isArray(given) && given.length > 0 && given.every(Array.isArray)) {
    return new Mistake("list-for-cell", [
      `${en} That is a list of cells: take them one at a time.`,
      `${fr} C’est une liste de cases : prenez-les une à une.`,
    ]);
  }
  return new BadArgument(given, [
    `${en} A cell is an array of two whole numbers, \`[row, col]\`.`,
    `${fr} Une case est un tableau de deux entiers, \`[ligne, colonne]\`.`,
  ]);
}
