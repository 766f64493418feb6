import { InputError } from "../errors.ts";
import { type Cell, checkEnd, type Maze } from "../maze/maze.ts";
import type { Grid } from "./grid.ts";
import type { ReadOptions } from "./puzzle.ts";

/**
 * Sets the ends of a maze, from the options, else its letters, else the openings in its border.
 * Returns a note of what was chosen.
 */
export function chooseEnds(
  grid: Grid,
  options: ReadOptions,
  lineOf: (cell: Cell) => number,
): string {
  const { maze, legend, starts, goals } = grid;
  if (options.from) checkEnd(maze, options.from, "start");
  if (options.to) checkEnd(maze, options.to, "goal");
  if (!options.from && starts.length > 1) {
    throw new InputError(
      `there are ${starts.length} starts "${legend.start}", at ${starts[0]} and ${starts[1]}: ` +
        "keep one, or choose with --from",
      lineOf(starts[1]),
    );
  }
  let from: Cell | undefined = options.from ?? starts[0];
  let exits = options.to ? [options.to] : goals;
  const source = (given: unknown, letters: readonly Cell[], letter: string): string =>
    given ? "as given" : letters.length > 0 ? `"${letter}"` : "a border opening";

  if (from === undefined || exits.length === 0) {
    const openings = openingsOf(maze), known = from ?? exits.at(0);
    const others = openings.filter((opening) => `${opening}` !== `${known}`);
    // One other opening settles the missing end. Of two, the border's own order holds.
    const pair = known && others.length === 1
      ? [others[0], others[0]]
      : starts.length + goals.length > 0
      ? []
      : openings;
    if (pair.length !== 2) throw noEnds(maze, openings.length, { from, to: exits[0] });
    from ??= pair[0];
    if (exits.length === 0) exits = [pair[1]];
  }
  maze.entrance = [...from];
  maze.exits = exits.map((exit) => [...exit]);
  const to = exits.length > 1 ? `the nearest of ${exits.length} goals` : exits[0];
  return `from ${from} (${source(options.from, starts, legend.start)}) ` +
    `to ${to} (${source(options.to, goals, legend.goal)})`;
}

/** The first cell of each gap in the outer wall; those in the top and left sides come first. */
function openingsOf(maze: Maze): Cell[] {
  const { height, width, cells } = maze;
  const near: number[] = [], far: number[] = [];
  const isGap = (index: number): boolean => {
    const row = Math.floor(index / width) % height, col = index % width;
    return cells[index] !== 0 &&
      (row === 0 || col === 0 || row === height - 1 || col === width - 1);
  };
  for (let first = 0; first < cells.length; first += width) {
    const row = first / width % height;
    const step = row === 0 || row === height - 1 ? 1 : Math.max(width - 1, 1);
    for (let col = 0, index = first; col < width; col += step, index += step) {
      const goesOn = (col > 0 && isGap(index - 1)) || (row > 0 && isGap(index - width));
      if (isGap(index) && !goesOn) (row === 0 || col === 0 ? near : far).push(index);
    }
  }
  return [...near, ...far].slice(0, 1000).map((index) => maze.cellAt(index));
}

function noEnds(maze: Maze, openings: number, { from, to }: ReadOptions): InputError {
  const form = maze.depth > 1 ? "L,R,C" : "R,C";
  const [ends, letters, flags] = from
    ? ["no goal is", "it with E", `--to ${form}`]
    : to
    ? ["no start is", "it with S", `--from ${form}`]
    : ["no start or goal is", "them with S and E", `--from ${form} and --to ${form}`];
  const count = openings === 1 ? "1 opening" : `${openings === 1000 ? "many" : openings} openings`;
  return new InputError(
    `${ends} marked and the border has ${count}: mark ${letters}, or give ${flags}`,
  );
}
