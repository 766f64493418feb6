/**
 * The binary tree (Buck, "Mazes for Programmers", 2015): each room opens up or left, or in 3D to
 * the level before.
 *
 * Every room but the first opens one door, to an earlier room, so the doors form a tree.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION } from "../directions.ts";
import type { Maze } from "../maze.ts";
import { DONE } from "./lattice.ts";
import { SquareLattice } from "./square_lattice.ts";

/** Carves a perfect maze in which every path to the first room is a staircase. */
export function binaryTree(maze: Maze, random: SeededRandom): void {
  const lattice = new SquareLattice(maze);
  for (const room of lattice.rooms) {
    // In reading order, the neighbours that are done are just the earlier ones.
    const direction = lattice.pick(room, DONE, random);
    if (direction !== NO_DIRECTION) lattice.open(room, direction);
    lattice.enter(room);
  }
}
