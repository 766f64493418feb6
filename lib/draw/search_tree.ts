/**
 * The tree of a search of the taquin, with a small card for each position. Lengths are in pixels.
 *
 * @module
 */
import { isWon } from "../taquin/sheet/position.ts";
import { type Drawing, label, READABLE, SMALL_TEXT, tag } from "./svg.ts";

/** A position in the tree of a search. */
export interface Branch {
  readonly grid: number[][];
  readonly solution: string;
  /** The number of the position that it was made from. */
  readonly parent: number | undefined;
  /** The step from which it shows. */
  readonly born: number;
}

/** On a card: the height of a row, the width of a column by its digits, and the padding. */
const ROW_HEIGHT = 13;
const COLUMN_WIDTHS = { oneDigit: 11, twoDigits: 19 };
const PADDING = { x: 3, y: 2 };
/** The space between two cards side by side, and between two depths. */
const GAP_X = 6;
const GAP_Y = 30;
/** A tree with more cards than this has its last leaves on two rows, staggered. */
const MAX_UNSTAGGERED = 14;
/** The gap between two staggered leaves, beyond half a card across and a whole one down. */
const STAGGER = { x: 5, y: 18 };
/** Lines fork this far under a parent, and stop this far over a child, above the letter of its move. */
const FORK_DROP = 7;
const LINE_RISE = 14;
const LETTER_RISE = 8;
const MARGIN = { left: 6, right: 8, top: 22, bottom: 22 };
const LEAST_WIDTH = 200;

/** The tree of a search, laid out. Its last leaves stand on two rows, which halves its width. */
export class Tree {
  readonly #branches: readonly Branch[];
  readonly #card: { width: number; height: number };
  readonly #columnWidth: number;
  readonly #corners: { x: number; y: number }[] = [];
  readonly #deepest: number;
  /** Where the next card may start, at each depth. */
  readonly #free: number[] = [];
  /** Where the next leaf may start. */
  #nextLeaf = MARGIN.left;
  #staggeredLeaves = 0;

  constructor(branches: readonly Branch[]) {
    const { grid } = branches[0];
    const largestTile = grid.flat().length - 1;
    this.#branches = branches;
    this.#columnWidth = largestTile < 10 ? COLUMN_WIDTHS.oneDigit : COLUMN_WIDTHS.twoDigits;
    this.#card = {
      width: grid[0].length * this.#columnWidth + 2 * PADDING.x,
      height: grid.length * ROW_HEIGHT + 2 * PADDING.y,
    };
    this.#deepest = Math.max(...branches.map((_, number) => this.#depth(number)));
    this.#place(0);
  }

  /**
   * A note that tells a player which positions are in the queue.
   * It is written before the tree is laid out, so it gives them by number.
   */
  static highlight(waiting: readonly number[]): string {
    return tag("g", { "data-lit": waiting.join(" ") });
  }

  /** The same for the names of the variables that hold positions. */
  static names(named: ReadonlyMap<number, readonly string[]>): string {
    const groups = [...named].map(([number, names]) =>
      tag("g", { "data-names": number, "data-text": names.join(" = ") })
    );
    return groups.join("");
  }

  #depth(number: number): number {
    const { parent } = this.#branches[number];
    return parent === undefined ? 0 : this.#depth(parent) + 1;
  }

  /** Places a position after all that lie under it, and returns its x. */
  #place(number: number): number {
    const branches = this.#branches;
    const depth = this.#depth(number);
    const children = [...branches.keys()].filter((other) => branches[other].parent === number);
    const xs = children.map((child) => this.#place(child));
    const isStaggered = depth === this.#deepest && branches.length > MAX_UNSTAGGERED;
    const corner = isStaggered ? this.#staggeredCorner(depth) : this.#alignedCorner(depth, xs);
    this.#corners[number] = corner;
    this.#free[depth] = corner.x + this.#card.width + GAP_X;
    return corner.x;
  }

  #topAt(depth: number): number {
    return MARGIN.top + depth * (this.#card.height + GAP_Y);
  }

  /** Takes the next place for a leaf of the last depth: high and low in turn. */
  #staggeredCorner(depth: number): { x: number; y: number } {
    const x = this.#nextLeaf;
    const isLow = this.#staggeredLeaves % 2 === 1;
    const drop = isLow ? this.#card.height + STAGGER.y : 0;
    this.#staggeredLeaves++;
    this.#nextLeaf = x + this.#card.width / 2 + STAGGER.x;
    return { x, y: this.#topAt(depth) + drop };
  }

  /** Takes a place over the middle of children at `xs`; or, with none, the next place for a leaf. */
  #alignedCorner(depth: number, xs: readonly number[]): { x: number; y: number } {
    const { width } = this.#card;
    const isLeaf = xs.length === 0;
    const wanted = isLeaf ? this.#nextLeaf + width / 4 : (xs[0] + xs.at(-1)!) / 2;
    // A parent is as wide as two staggered leaves, so it may have to stand right of its own.
    const x = Math.max(wanted, this.#free[depth] ?? 0);
    if (isLeaf) this.#nextLeaf = x + width + GAP_X;
    else this.#nextLeaf += x - wanted;
    return { x, y: this.#topAt(depth) };
  }

  /** The line from a position's parent, and the letter of the move. */
  #link(number: number): string {
    const { solution, parent } = this.#branches[number];
    if (parent === undefined) return "";
    const { width, height } = this.#card;
    const from = this.#corners[parent];
    const to = this.#corners[number];
    const bottom = from.y + height;
    const middle = to.x + width / 2;
    const start = `M${from.x + width / 2} ${bottom}`;
    const d = `${start}V${bottom + FORK_DROP}H${middle}V${to.y - LINE_RISE}`;
    const letter = label(solution.slice(-1), [middle, to.y - LETTER_RISE]);
    return tag("path", { d, fill: "none", class: "stroke-line" }) + letter;
  }

  #tiles(number: number): string {
    const { x, y } = this.#corners[number];
    const middleOf = (row: number, col: number): number[] => [
      x + PADDING.x + (col + 0.5) * this.#columnWidth,
      y + PADDING.y + (row + 0.5) * ROW_HEIGHT,
    ];
    const labels = this.#branches[number].grid.flatMap((tiles, row) =>
      tiles.map((tile, col) => tile ? label(`${tile}`, middleOf(row, col)) : "")
    );
    return labels.join("");
  }

  #branch(number: number, isLit: boolean): string {
    const { grid, solution, born } = this.#branches[number];
    const card = { ...this.#corners[number], ...this.#card, rx: 3 };
    const face = tag("rect", { ...card, "data-face": "", "class": isLit ? "marked" : "faint" });
    // `isWon` looks at the grid alone.
    const isGoal = isWon({ grid, blank: [0, 0], solution });
    const pen = { "fill": "none", "stroke-width": 3, "class": "stroke-path" };
    const ring = isGoal ? tag("rect", { ...card, ...pen }) : "";
    const shapes = this.#link(number) + face + ring + this.#tiles(number);
    return tag("g", { "data-branch": number, "data-born": born }, shapes);
  }

  /** The whole tree, with some positions lit. */
  drawing(waiting: readonly number[] = []): Drawing {
    const branches = this.#branches.map((_, number) =>
      this.#branch(number, waiting.includes(number))
    );
    const overlay = tag("g", { "data-overlay": "" });
    const right = Math.max(...this.#corners.map(({ x }) => x)) + this.#card.width;
    const bottom = Math.max(...this.#corners.map(({ y }) => y)) + this.#card.height;
    return {
      width: Math.max(LEAST_WIDTH, right + MARGIN.right),
      height: bottom + MARGIN.bottom,
      body: tag("g", SMALL_TEXT, branches.join("") + overlay),
      smallestText: READABLE,
    };
  }
}
