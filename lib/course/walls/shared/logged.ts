import type { Cell, Mark, Maze } from "../../../maze/maze.ts";
import type { Meter } from "../../../runner/meter.ts";
import type { Node } from "../../../typescript/tree.ts";
import { WatchedMaze } from "../../maze/shared/watched.ts";
import { runningLine } from "../../trade.ts";

/** A change that an answer has made to a cell. */
export interface Change {
  readonly cell: Cell;
  readonly mark: Mark;
  readonly line: Node | undefined;
}

/** A copy of a maze that lists the changes made by `set`, in order. */
export class LoggedMaze extends WatchedMaze {
  readonly changes: Change[] = [];
  readonly #meter: Meter;

  constructor(source: Maze, meter: Meter) {
    super(source, meter);
    this.#meter = meter;
  }

  override set(cell: Cell, mark: Mark): void {
    const old = this.at(cell);
    super.set(cell, mark);
    if (mark !== old) this.changes.push({ cell: [...cell], mark, line: runningLine(this.#meter) });
  }
}
