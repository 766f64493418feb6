/**
 * Union-find: disjoint sets of the numbers below a size. Each set is a tree, whose root is its
 * leader. The smaller tree goes under the larger, and a look-up shortens the path that it climbs,
 * so a call takes nearly constant time (Tarjan and van Leeuwen, "Worst-case analysis of set union
 * algorithms", 1984).
 */
export class UnionFind {
  /**
   * A leader holds 1 minus the size of its set, which is at most 0. Any other member holds its
   * parent plus 1, which is positive. So a new array, all zeros, has each number on its own.
   */
  readonly #links: Int32Array;

  constructor(size: number) {
    this.#links = new Int32Array(size);
  }

  /** The member that stands for the whole set of `member`. */
  leader(member: number): number {
    const links = this.#links;
    while (links[member] > 0) {
      const parent = links[member] - 1;
      // Pointing at the grandparent, if there is one, shortens the next climb.
      if (links[parent] > 0) links[member] = links[parent];
      member = parent;
    }
    return member;
  }

  /** Merges the sets of `a` and `b`. False if they were one set already. */
  join(a: number, b: number): boolean {
    const links = this.#links;
    const first = this.leader(a);
    const second = this.leader(b);
    if (first === second) return false;
    // The larger set has the lower link.
    const large = links[first] <= links[second] ? first : second;
    const small = large === first ? second : first;
    links[large] += links[small] - 1;
    links[small] = large + 1;
    return true;
  }
}
