/**
 * A maze to walk through by hand, on any grid. A move is the index of the cell that it leads to.
 *
 * @module
 */
import { centre, dot, extentOf, type Grid, levelOf } from "./cell_shapes.ts";
import { cellBeside, compass, directionOf } from "./directions.ts";
import type { Element } from "./dom.ts";
import { drawCells } from "./mazes.ts";
import type { Game, Heading, Spot } from "./view.ts";

/** A maze to walk through. */
export interface WalkData {
  readonly grid: Grid;
  /** A digit a cell. */
  readonly cells: string;
  /** In a tiled maze: for each cell, those that its doors lead to. */
  readonly links?: readonly (readonly number[])[];
  readonly start: number;
  readonly exits: readonly number[];
  /** The margin around the maze, in its own units. */
  readonly margin: number;
  readonly words: Record<"invite" | "steps" | "won" | "finished" | "hint" | "impossible", string>;
  /** The names of up, down, left and right, then of the level before and the next. */
  readonly ways: readonly string[];
}

/** The cells that one step leads to. */
export function stepsFrom({ grid, cells, links }: WalkData, cell: number): readonly number[] {
  if (links) return links[cell];
  const area = grid.width * grid.height;
  const first = cell - cell % area;
  const beside = Object.values(compass()).map((way) =>
    cellBeside(cell % area, way, grid.width, area)
  );
  const onLevel = beside.filter((next) => next >= 0).map((next) => first + next);
  // The code of a wall is 0.
  return [...onLevel, cell - area, cell + area].filter((next) => Number(cells[next]) > 0);
}

/** The fewest moves from `start` to an exit; nothing if none can be reached. */
export function wayOut(data: WalkData, start: number): number[] | undefined {
  // A breadth-first search from the exits leaves in each cell the next one towards them. The map is
  // its queue too: a loop over a map also meets the keys that are added on the way.
  const onwards = new Map(data.exits.map((exit) => [exit, exit]));
  for (const cell of onwards.keys()) {
    for (const next of stepsFrom(data, cell)) {
      if (!onwards.has(next)) onwards.set(next, cell);
    }
  }
  if (!onwards.has(start)) return undefined;
  const moves: number[] = [];
  for (let cell = start; onwards.get(cell) !== cell; cell = onwards.get(cell)!) {
    moves.push(onwards.get(cell)!);
  }
  return moves;
}

/** The cells with the walker's thread on them. It is wound back wherever the walker comes across it. */
export function withThread(data: WalkData, played: readonly number[]): Uint8Array {
  /** The codes of these two marks, as in `CODES`. */
  const EMPTY = 1;
  const PATH = 7;
  const cells = Uint8Array.from(data.cells, Number);
  const thread = [data.start];
  cells[data.start] = PATH;
  for (const cell of played) {
    if (cells[cell] !== PATH) thread.push(cell);
    while (thread.at(-1) !== cell) {
      const left = thread.pop()!;
      cells[left] = EMPTY;
    }
    cells[cell] = PATH;
  }
  return cells;
}

/** Where a cell is: its x, its y and its level. */
export function placeOf(grid: Grid, cell: number): number[] {
  return [...centre(grid, cell), levelOf(grid, cell)];
}

/** The way from a cell to a place. */
export function headingTo(grid: Grid, cell: number, place: readonly number[]): Heading {
  return placeOf(grid, cell).map((value, axis) => place[axis] - value);
}

/** The steps from `cell` that go more or less that way, the straightest first. */
export function stepsTowards(data: WalkData, cell: number, heading: Heading): number[] {
  /** A step this much to the side is a turn: it is the cosine of 75 degrees. */
  const SIDEWAYS = 0.26;
  const cosineOf = (next: number): number => {
    const step = headingTo(data.grid, cell, placeOf(data.grid, next));
    const product = step.reduce((sum, value, axis) => sum + value * heading[axis], 0);
    return product / Math.hypot(...step) / Math.hypot(...heading);
  };
  const steps = stepsFrom(data, cell).filter((next) => cosineOf(next) > SIDEWAYS);
  return steps.sort((a, b) => cosineOf(b) - cosineOf(a));
}

/** The moves from `start` towards a place, for as long as a step gets nearer to it. */
export function walkTowards(data: WalkData, start: number, place: readonly number[]): number[] {
  const distance = (cell: number): number => Math.hypot(...headingTo(data.grid, cell, place));
  const moves: number[] = [];
  for (let cell = start;; cell = moves.at(-1)!) {
    const [nearest] = [cell, ...stepsFrom(data, cell)].sort((a, b) => distance(a) - distance(b));
    if (nearest === cell) return moves;
    moves.push(nearest);
  }
}

/** Lets the reader walk a drawn maze: by the keys, by swiping, or by clicking where to go. */
export function walkGame(root: Element, data: WalkData): Game {
  const { grid, exits, margin, words } = data;
  const levels = [...root.querySelectorAll("[data-maze]")];
  const trail = [data.start];
  const here = (): number => trail.at(-1)!;
  /** Where a step ends. A stair is a cell between two levels, where nobody would be seen. */
  const landing = (next: number): number =>
    grid.hasFloors && levelOf(grid, next) % 2 === 1 ? 2 * next - here() : next;
  const aim = (heading: Heading, isOther: boolean): number[] => {
    const steps = stepsTowards(data, here(), heading);
    if (steps.length === 0) return [];
    const next = isOther && steps.length > 1 ? steps[1] : steps[0];
    return landing(next) === next ? [next] : [next, landing(next)];
  };
  const placeAt = ({ panel, x, y }: Spot): number[] => {
    const [width, height] = extentOf(grid).map((side) => side + 2 * margin);
    return [x * width - margin, y * height - margin, Number(levels[panel].dataset.level)];
  };
  const isHeldAt = (spot: Spot): boolean => {
    const [across, down, upstairs] = headingTo(grid, here(), placeAt(spot));
    return upstairs === 0 && Math.hypot(across, down) < (grid.room + 1) / 2;
  };
  const nameOf = (move: number): string => {
    const [across, down, upstairs] = headingTo(grid, here(), placeOf(grid, move));
    if (upstairs === 0) return data.ways[directionOf(across, down)];
    return data.ways.at(upstairs > 0 ? -1 : -2)!;
  };
  return {
    impossible: words.impossible,
    isWon: () => exits.includes(here()),
    aim,
    swipe: (heading) => aim(heading, false),
    solution: () => wayOut(data, here()),
    undo: () => trail.pop(),
    move(next): boolean {
      if (!stepsFrom(data, here()).includes(next)) return false;
      trail.push(next);
      return true;
    },
    isHeldAt,
    movesAt: (spot) => walkTowards(data, here(), placeAt(spot)),
    show(played, { hint, isHelped }): string {
      drawCells(levels, grid, withThread(data, played), here());
      for (const drawn of levels) {
        const hinted = dot(
          grid,
          Number(drawn.dataset.level),
          hint === undefined ? -1 : landing(hint),
        );
        drawn.querySelector("[data-hint]").setAttribute("d", hinted);
      }
      if (hint !== undefined) return `${words.hint} ${nameOf(hint)}`;
      const count = `${words.steps} ${played.length}`;
      const ending = isHelped ? words.finished : words.won;
      if (exits.includes(here())) return `${ending} ${count}`;
      return played.length === 0 ? words.invite : count;
    },
  };
}
