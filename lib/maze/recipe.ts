/**
 * The options that say which maze to make, and which of them go together.
 *
 * @module
 */
import { oneOf, refuse } from "../errors.ts";
import type { Seed } from "../random.ts";
import type { Ends } from "./ends.ts";
import { MAZE_GENERATORS, type MazeGenerator, type Method, METHODS } from "./generators.ts";
import { MAZE_GRIDS, type MazeGrid, TILINGS } from "./grids.ts";
import type { Mask } from "./mask.ts";
import type { Rooms } from "./rooms.ts";

/** The options of `generateMaze`. */
export interface GenerateMazeOptions extends Rooms, Ends {
  /** The shape of its rooms. By default, `"square"`, which alone may have levels. */
  grid?: MazeGrid;
  /**
   * By default, `"ghost"` on squares and `"wilson"` elsewhere.
   * One that cannot do what the other options ask names those that can.
   */
  algorithm?: MazeGenerator;
  /** The same seed gives the same maze in every release. By default, a new maze each time. */
  seed?: Seed;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  braid?: number;
}

/** The options of `generateMaze` for a maze that has a shape. */
export interface ShapedMazeOptions extends Partial<GenerateMazeOptions> {
  /**
   * A text drawing, where all but spaces and dots is a room, or what `readMask` gives. `rows`
   * and `cols` rescale it; one of them alone keeps its proportions. Corridors join separate pieces.
   */
  mask: Mask | string | readonly string[];
}

/** The options of `generateMaze` for a round maze. Its `rows` are rings, the centre included. */
export interface RoundMazeOptions extends Omit<GenerateMazeOptions, "cols"> {
  /** The one grid that chooses its own columns. */
  grid: "polar";
}

/** Which maze to make: a rectangle, a shape, or a disc. */
export type MazeRecipe = GenerateMazeOptions | ShapedMazeOptions | RoundMazeOptions;

/** The generator that is asked for. The two defaults give the same odds, and Wilson's is quicker. */
export function generatorOf(
  { algorithm, grid }: { algorithm?: string; grid?: string },
): MazeGenerator {
  const usual = (grid ?? "square") === "square" ? "ghost" : "wilson";
  return oneOf("maze generator", algorithm ?? usual, MAZE_GENERATORS);
}

/** Whether a maze is to have a shape. */
export function hasMask(options: MazeRecipe): options is ShapedMazeOptions {
  return "mask" in options && options.mask !== undefined;
}

/** The generators that suit, as a message lists them. */
function namesWhere(suits: (method: Method) => unknown): string {
  return MAZE_GENERATORS.filter((name) => suits(METHODS[name])).join(", ");
}

/** Throws unless the generator can do what the options ask. */
export function checkRecipe(name: MazeGenerator, options: MazeRecipe): void {
  const { levels = 1, braid: share = 0 } = options;
  const { isFlatOnly, join, isOpen } = METHODS[name];
  const grid = oneOf("grid", options.grid ?? "square", MAZE_GRIDS);
  if (grid !== "square") checkGrid(grid, name, options);
  if (isFlatOnly && levels > 1) {
    const others = namesWhere((method) => !method.isFlatOnly);
    refuse(
      `${name} makes flat mazes only: in 3D use ${others}`,
      `${name} ne fait que des labyrinthes plats : en 3D, prenez ${others}`,
    );
  }
  if (!(share >= 0 && share <= 1)) {
    refuse(
      `braid must be from 0 to 1, not ${share}`,
      `braid doit aller de 0 à 1, et non valoir ${share}`,
    );
  }
  if (isOpen && share > 0) {
    refuse(
      `${name} makes open spaces, with loops of their own: leave braid out`,
      `${name} fait des espaces ouverts, qui ont déjà des boucles : retirez braid`,
    );
  }
  if (isOpen && (options.from ?? options.to) !== undefined) {
    refuse(
      `${name} digs its own way in and out: leave from and to out`,
      `${name} creuse lui-même l’entrée et la sortie : retirez from et to`,
    );
  }
  if (hasMask(options) && !join) {
    const others = namesWhere((method) => method.join);
    refuse(
      `${name} fills rectangles only: with a mask use ${others}`,
      `${name} ne remplit que des rectangles : avec un masque, prenez ${others}`,
    );
  }
}

/** Throws unless a grid other than the square one can do what the options ask. */
function checkGrid(grid: MazeGrid, name: MazeGenerator, options: MazeRecipe): void {
  if (!METHODS[name].join) {
    const others = namesWhere((method) => method.join);
    refuse(
      `${name} needs the square grid: on a ${grid} grid use ${others}`,
      `${name} demande la grille square : sur une grille ${grid}, prenez ${others}`,
    );
  }
  if ((options.levels ?? 1) !== 1) {
    refuse(
      `a ${grid} maze is flat: leave levels out`,
      `un labyrinthe ${grid} est plat : retirez levels`,
    );
  }
  if (hasMask(options) && TILINGS[grid].lengthOf) {
    refuse(
      `a mask needs rows and columns, and a ${grid} maze has rings: leave one out`,
      `un masque demande des lignes et des colonnes, or un labyrinthe ${grid} a des anneaux : retirez l’un des deux`,
    );
  }
}
