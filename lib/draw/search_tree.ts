import { isWon } from "../taquin/sheet/position.ts";
import { type Drawing, label, READABLE, tag } from "./svg.ts";

/** A position in the tree of a search. */
export interface Branch {
  readonly grid: number[][];
  readonly solution: string;
  /** The number of the position that it was made from. */
  readonly parent: number | undefined;
  /** The step from which it shows. */
  readonly born: number;
}

const LINE = 13;
const GAP = 30;

/** The tree of a search, laid out. Its last leaves stand on two rows, which halves its width. */
export class Tree {
  readonly #branches: readonly Branch[];
  readonly #card: { width: number; height: number };
  readonly #column: number;
  readonly #corners: { x: number; y: number }[] = [];
  readonly #deepest: number;
  /** Where the next card may start, at each depth. */
  readonly #free: number[] = [];
  #right = 6;
  #leaves = 0;

  constructor(branches: readonly Branch[]) {
    const { grid } = branches[0];
    this.#branches = branches;
    this.#column = grid.flat().length > 10 ? 19 : 11;
    this.#card = { width: grid[0].length * this.#column + 6, height: grid.length * LINE + 4 };
    this.#deepest = Math.max(...branches.map((_, number) => this.#depth(number)));
    this.#place(0);
  }

  /**
   * A note that tells a player which positions are in the queue, and which are held by variables.
   * It is written before the tree is laid out, so it gives them by number.
   */
  static highlight(
    waiting: readonly number[],
    named: readonly (readonly [number, string])[],
  ): string {
    const byBranch = Map.groupBy(named, ([number]) => number);
    const names = [...byBranch].map(([number, own]) =>
      tag("g", { "data-names": number, "data-text": own.map(([, name]) => name).join(" = ") })
    );
    return tag("g", { "data-lit": waiting.join(" ") }, names.join(""));
  }

  #depth(number: number): number {
    const { parent } = this.#branches[number];
    return parent === undefined ? 0 : this.#depth(parent) + 1;
  }

  #place(number: number): number {
    const { width, height } = this.#card;
    const depth = this.#depth(number);
    const children = [...this.#branches.keys()].filter((other) =>
      this.#branches[other].parent === number
    );
    const xs = children.map((child) => this.#place(child));
    const isStaggered = xs.length === 0 && depth === this.#deepest && this.#branches.length > 14;
    const isLow = isStaggered && this.#leaves++ % 2 === 1;
    const wanted = xs.length > 0
      ? (xs[0] + xs.at(-1)!) / 2
      : this.#right + (isStaggered ? 0 : width / 4);
    // A parent is as wide as two staggered leaves, so it may have to stand right of its own.
    const x = isStaggered ? wanted : Math.max(wanted, this.#free[depth] ?? 0);
    this.#free[depth] = x + width + 6;
    if (xs.length === 0) this.#right = x + (isStaggered ? width / 2 + 5 : width + 6);
    else if (x > wanted) this.#right += x - wanted;
    this.#corners[number] = { x, y: 22 + depth * (height + GAP) + (isLow ? height + 18 : 0) };
    return x;
  }

  #branch(number: number, isLit: boolean): string {
    const { grid, solution, parent, born } = this.#branches[number];
    const { x, y } = this.#corners[number];
    const { width, height } = this.#card;
    const from = parent === undefined ? undefined : this.#corners[parent];
    const fork = from && from.y + height + GAP / 2;
    const line = !from ? "" : tag("path", {
      d: `M${from.x + width / 2} ${from.y + height}V${fork! - 8}H${x + width / 2}V${y - 14}`,
      fill: "none",
      class: "stroke-line",
    }) + label(solution.slice(-1), [x + width / 2, y - 8]);
    const card = { x, y, width, height, rx: 3 };
    const ring = isWon({ grid, blank: [0, 0], solution })
      ? tag("rect", { ...card, "fill": "none", "stroke-width": 3, "class": "stroke-path" })
      : "";
    const tiles = grid.flatMap((row, r) =>
      row.map((tile, c) =>
        tile ? label(`${tile}`, [x + 3 + (c + 0.5) * this.#column, y + 2 + (r + 0.5) * LINE]) : ""
      )
    );
    const face = tag("rect", { ...card, "data-face": "", "class": isLit ? "marked" : "faint" });
    return tag(
      "g",
      { "data-branch": number, "data-born": born },
      line + face + ring + tiles.join(""),
    );
  }

  /** The whole tree, with some positions lit. */
  drawing(waiting: readonly number[] = []): Drawing {
    const branches = this.#branches.map((_, number) =>
      this.#branch(number, waiting.includes(number))
    );
    const overlay = tag("g", { "data-overlay": "" });
    return {
      width: Math.max(200, ...this.#corners.map(({ x }) => x + this.#card.width + 8)),
      height: Math.max(...this.#corners.map(({ y }) => y)) + this.#card.height + 22,
      body: tag("g", { "font-size": READABLE }, branches.join("") + overlay),
      smallestText: READABLE,
    };
  }
}
