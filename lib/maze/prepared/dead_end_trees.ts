/**
 * The dead ends of a maze form trees, which hang from a core of loops. There is one path between
 * two cells of a tree, through their lowest common ancestor. Jump pointers find it in logarithmic
 * time (Myers, "An applicative random-access stack", 1983).
 *
 * No diagonal step fits in a tree, because the four cells around one form a loop.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { fillDeadEnds } from "../searches/dead_ends.ts";
import { BLOCKED, UNSEEN } from "../searches/search_grid.ts";

/** The jump pointer of a root. Cell 0 is padding. */
const NO_CELL = 0;

/** Where two cells get to by climbing until they meet, or until each is at its root. */
interface Climb {
  /** The two cells, which are the same if they met. */
  readonly start: number;
  readonly goal: number;
  /** The steps that both climbed, together. */
  readonly steps: number;
  /** How many cells were looked at. */
  readonly expanded: number;
}

/** The dead ends of a grid. */
export class DeadEndTrees {
  /** The grid with its dead ends filled. */
  readonly core: PaddedGrid;
  /** For each filled cell, its neighbour towards the root of its tree. */
  readonly #parent: Int32Array;
  readonly #depth: Int32Array;
  /** A farther ancestor, chosen so that any is reached in logarithmically many hops. */
  readonly #jump: Int32Array;

  /** Writes in `grid`. */
  constructor(grid: PaddedGrid) {
    const filled = fillDeadEnds(grid, new Set());
    this.core = grid.clone();
    this.#parent = grid.newList();
    this.#depth = grid.newList();
    this.#jump = grid.newList();
    // Opening the cells in reverse order, each has at most one open neighbour: its parent.
    for (let i = filled.length - 1; i >= 0; i--) this.#reopen(grid, filled[i]);
  }

  /** The next cell towards the root, from a cell of a tree. */
  parentOf(cell: number): number {
    return this.#parent[cell];
  }

  /** Climbs from both cells. */
  climb(start: number, goal: number): Climb {
    const parent = this.#parent;
    const depth = this.#depth;
    const jump = this.#jump;
    let deeper = depth[start] < depth[goal] ? goal : start;
    let other = deeper === start ? goal : start;
    let expanded = 1;
    // First to the same depth, then side by side. A jump is taken unless it might go too far.
    while (depth[deeper] > depth[other]) {
      deeper = depth[jump[deeper]] >= depth[other] ? jump[deeper] : parent[deeper];
      expanded++;
    }
    while (deeper !== other && depth[deeper] > 0) {
      const up = jump[deeper] !== jump[other] ? jump : parent;
      deeper = up[deeper];
      other = up[other];
      expanded += 2;
    }
    const steps = depth[start] + depth[goal] - 2 * depth[deeper];
    return { start: deeper, goal: other, steps, expanded };
  }

  #reopen({ state, offsets, sides }: PaddedGrid, cell: number): void {
    state[cell] = UNSEEN;
    for (let direction = 0; direction < sides; direction++) {
      const neighbour = cell + offsets[direction];
      if (state[neighbour] === BLOCKED) continue;
      this.#hang(cell, neighbour);
      return;
    }
  }

  /**
   * Makes `cell` a child of `parent`. If the two hops above `parent` are equally long, the jump
   * pointer of `cell` spans both; otherwise it leads to `parent`. Hops are thus 1, 3, 7, 15… steps
   * long, like the weights of a skew binary number.
   */
  #hang(cell: number, parent: number): void {
    const depth = this.#depth;
    const hop = this.#hopFrom(parent);
    const twoHops = this.#hopFrom(hop);
    const hopsAreEqual = depth[parent] - depth[hop] === depth[hop] - depth[twoHops];
    depth[cell] = depth[parent] + 1;
    this.#parent[cell] = parent;
    this.#jump[cell] = hopsAreEqual ? twoHops : parent;
  }

  /** Where the jump pointer of `cell` leads. A root stays where it is. */
  #hopFrom(cell: number): number {
    const target = this.#jump[cell];
    return target === NO_CELL ? cell : target;
  }
}
