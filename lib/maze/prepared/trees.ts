/**
 * The dead ends of a maze form trees, which hang from a core of loops. There is one way between two
 * places of a tree, found in logarithmic time by jump pointers (Myers, 1983). No diagonal step fits
 * in a tree, because the four cells around one form a loop.
 *
 * @module
 */
import { fillDeadEnds } from "../searches/dead_ends.ts";
import { type Field, UNSEEN } from "../searches/field.ts";

/** Where two places get to by climbing until they meet, or until each is at its root. */
export interface Climb {
  readonly start: number;
  readonly goal: number;
  /** The steps that both climbed, together. */
  readonly steps: number;
  /** How many places were looked at. */
  readonly expanded: number;
}

/** The dead ends of a field. */
export class Trees {
  /** The state of the field with its dead ends filled. */
  readonly core: Uint8Array;
  /** For each filled place, its neighbour towards the root of its tree; 0 at a root. */
  readonly #parent: Int32Array;
  readonly #depth: Int32Array;
  /** A farther ancestor, chosen so that any is reached in logarithmically many hops. */
  readonly #jump: Int32Array;

  constructor(field: Field) {
    const filled = fillDeadEnds(field, new Set());
    this.core = field.state.slice();
    this.#parent = field.list();
    this.#depth = field.list();
    this.#jump = field.list();
    // Opening the places in reverse order, each has at most one open neighbour: its parent.
    for (let i = filled.length - 1; i >= 0; i--) this.#reopen(field, filled[i]);
  }

  /** Climbs from both places. */
  climb(start: number, goal: number): Climb {
    const parent = this.#parent;
    const depth = this.#depth;
    const jump = this.#jump;
    let deeper = depth[start] < depth[goal] ? goal : start;
    let other = deeper === start ? goal : start;
    let expanded = 1;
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

  #reopen({ state, steps }: Field, place: number): void {
    state[place] = UNSEEN;
    for (let direction = 0; direction < steps.length; direction++) {
      const neighbour = place + steps[direction];
      if (state[neighbour] !== 0) return this.#hang(place, neighbour);
    }
  }

  #hang(place: number, parent: number): void {
    const depth = this.#depth;
    const hop = this.#jump[parent] || parent;
    const twoHops = this.#jump[hop] || hop;
    const hopsAreEqual = depth[parent] - depth[hop] === depth[hop] - depth[twoHops];
    depth[place] = depth[parent] + 1;
    this.#parent[place] = parent;
    this.#jump[place] = hopsAreEqual ? twoHops : parent;
  }
}
