import { type Cell, checkEnd, type Maze } from "./maze.ts";
import { bidirectional } from "./searches/breadth_first.ts";
import { fillDeadEnds } from "./searches/dead_ends.ts";
import { Field } from "./searches/field.ts";

/** The answer to one query of a {@link PreparedMaze}. */
export interface MazeDistance {
  /** The steps of a shortest path, or null if there is none. */
  readonly length: number | null;
  /** How many cells the query looked at. */
  readonly expanded: number;
}

/**
 * A maze made ready for many queries. Its dead ends are filled once: they form trees, which hang
 * from a core of loops. Within a tree a query takes logarithmic time, and a perfect maze is a single
 * tree. Between trees it floods the core alone.
 *
 * ```ts
 * import { generateMaze, PreparedMaze, solveMaze } from "@dedale/dedale";
 *
 * const maze = generateMaze({ rows: 20, cols: 20, seed: 1 });
 * const { length } = new PreparedMaze(maze).distance(maze.entrance, maze.exit);
 * if (length !== solveMaze(maze).length) throw new Error("not the shortest");
 * ```
 */
export class PreparedMaze {
  readonly #maze: Maze;
  readonly #field: Field;
  /** The field with its dead ends filled. */
  readonly #core: Uint8Array;
  /** For each filled place, its neighbour towards the root of its tree; 0 at a root. */
  readonly #parent: Int32Array;
  readonly #depth: Int32Array;
  /** A farther ancestor, chosen so that any is reached in logarithmically many hops (Myers). */
  readonly #jump: Int32Array;

  /** Takes time and memory proportional to the maze. Later changes to `maze` are not seen. */
  constructor(maze: Maze) {
    this.#maze = maze.clone();
    const field = this.#field = new Field(maze);
    const filled = fillDeadEnds(field, new Set());
    this.#core = field.state.slice();
    const parents = this.#parent = field.list();
    const depth = this.#depth = field.list();
    const jump = this.#jump = field.list();
    // Opening the places in reverse order, each has at most one open neighbour: its parent.
    for (let i = filled.length - 1; i >= 0; i--) {
      const place = filled[i];
      field.state[place] = 1;
      const step = field.steps.find((step) => field.state[place + step] !== 0);
      if (step === undefined) continue;
      const parent = parents[place] = place + step;
      const hop = jump[parent] || parent, twoHops = jump[hop] || hop;
      depth[place] = depth[parent] + 1;
      jump[place] = depth[parent] - depth[hop] === depth[hop] - depth[twoHops] ? twoHops : parent;
    }
  }

  /** The length of a shortest path between two free cells. */
  distance(from: Cell, to: Cell): MazeDistance {
    checkEnd(this.#maze, from, "start");
    checkEnd(this.#maze, to, "goal");
    const field = this.#field, parent = this.#parent, depth = this.#depth, jump = this.#jump;
    let a = field.place(from), b = field.place(to), expanded = 1;
    if (depth[a] < depth[b]) [a, b] = [b, a];
    const viaRoots = depth[a] + depth[b];
    for (; depth[a] > depth[b]; expanded++) a = depth[jump[a]] >= depth[b] ? jump[a] : parent[a];
    for (; a !== b && depth[a] > 0; expanded += 2) {
      const up = jump[a] !== jump[b] ? jump : parent;
      [a, b] = [up[a], up[b]];
    }
    if (a === b) return { length: viaRoots - 2 * depth[a], expanded };
    if (this.#core[a] === 0 || this.#core[b] === 0) return { length: null, expanded };

    field.state.set(this.#core);
    const { way, explored } = bidirectional(field, a, [b]);
    return { length: way && viaRoots + way.length, expanded: expanded + explored.length };
  }
}
