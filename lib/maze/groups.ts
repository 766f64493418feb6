/** Disjoint sets of the numbers below a size (union-find), in nearly constant time a call. */
export class Groups {
  /** A member holds its parent plus one; a leader holds 0 or less, lower as its group is larger. */
  readonly #links: Int32Array;

  constructor(size: number) {
    this.#links = new Int32Array(size);
  }

  /** The member that stands for the whole group of `member`. */
  leader(member: number): number {
    const links = this.#links;
    while (links[member] > 0) {
      const parent = links[member] - 1;
      if (links[parent] > 0) links[member] = links[parent];
      member = parent;
    }
    return member;
  }

  /** Merges the groups of `a` and `b`. False if they were one group already. */
  join(a: number, b: number): boolean {
    const links = this.#links;
    const first = this.leader(a), second = this.leader(b);
    if (first === second) return false;
    const large = links[first] <= links[second] ? first : second;
    const small = first + second - large;
    links[large] += links[small] - 1;
    links[small] = large + 1;
    return true;
  }
}
