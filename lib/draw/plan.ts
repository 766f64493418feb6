import type { Cell, Maze } from "../maze/maze.ts";

/** The value of a point of the plan that is no cell of the maze. */
const VOID = 1;

/**
 * A maze laid flat, with its levels side by side. Where the odd levels are only floors with stairs in
 * them, they are left out, and the rooms show their stairs.
 */
export class Plan {
  readonly width: number;
  readonly height: number;
  /** The levels shown, with the point of each one's top left corner. */
  readonly levels: { level: number; x: number; y: number }[] = [];
  readonly #maze: Maze;
  readonly #stride: number;
  /** The cells between two levels on the plan. */
  readonly #gap: number;

  constructor(maze: Maze) {
    const { width, height, depth, cells } = this.#maze = maze;
    const isStair = (index: number): boolean =>
      maze.cellAt(index).every((value) => value % 2 === 1);
    const hasFloors = depth > 1 && depth % 2 === 1 &&
      cells.every((code, index) =>
        code === 0 || Math.floor(index / width / height) % 2 === 0 || isStair(index)
      ) &&
      [maze.entrance, ...maze.exits].every(([level]) => level % 2 === 0);
    this.#stride = hasFloors ? 2 : 1;
    const count = Math.ceil(depth / this.#stride), gap = this.#gap = depth > 1 ? 2 : 0;
    const across = count <= 4 ? count : Math.ceil(Math.sqrt(count));
    for (let i = 0; i < count; i++) {
      const x = i % across * (width + gap), y = Math.floor(i / across) * (height + gap) + gap;
      this.levels.push({ level: i * this.#stride, x, y });
    }
    this.width = across * (width + gap) - gap;
    this.height = Math.ceil(count / across) * (height + gap);
  }

  /** The point that shows the cell at `index` of the maze, or -1 if its level is left out. */
  point(index: number): number {
    if (this.#gap === 0) return index;
    const [level, row, col] = this.#maze.cellAt(index);
    const corner = this.levels[level / this.#stride];
    return corner ? (corner.y + row) * this.width + corner.x + col : -1;
  }

  /** The middle of `cell` on the plan, as x and y. */
  centre(cell: Cell): [number, number] {
    const point = this.point(this.#maze.index(cell));
    return [point % this.width + 0.5, Math.floor(point / this.width) + 0.5];
  }

  /** Lays out one value for each cell of the maze. */
  spread(values: Uint8Array): Uint8Array {
    const { width, height } = this.#maze;
    const points = new Uint8Array(this.width * this.height).fill(VOID);
    for (const { level, x, y } of this.levels) {
      for (let row = 0, from = level * height * width; row < height; row++, from += width) {
        points.set(values.subarray(from, from + width), (y + row) * this.width + x);
      }
    }
    return points;
  }

  /** Each free cell under or over a stair, with 1 if it leads to the next level and -1 otherwise. */
  *stairs(): Iterable<[Cell, number]> {
    if (this.#stride === 1) return;
    for (const cell of this.#maze.allCells()) {
      if (cell[0] % 2 === 0 || this.#maze.at(cell) === "#") continue;
      yield [cell.with(0, cell[0] - 1), 1];
      yield [cell.with(0, cell[0] + 1), -1];
    }
  }
}
