import { InputError } from "../errors.ts";
import { say } from "../language.ts";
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
      say(
        `there are ${starts.length} starts "${legend.start}", at ${starts[0]} and ${starts[1]}: ` +
          "keep one, or choose with --from",
        `il y a ${starts.length} départs "${legend.start}", en ${starts[0]} et ${
          starts[1]
        } : gardez-en un, ou choisissez avec --from`,
      ),
      lineOf(starts[1]),
    );
  }
  let from: Cell | undefined = options.from ?? starts[0];
  let exits = options.to ? [options.to] : goals;
  const source = (given: unknown, letters: readonly Cell[], letter: string): string =>
    given
      ? say("as given", "comme demandé")
      : letters.length > 0
      ? `"${letter}"`
      : say("a border opening", "une ouverture du bord");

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
  const to = exits.length > 1
    ? say(`the nearest of ${exits.length} goals`, `la plus proche des ${exits.length} arrivées`)
    : exits[0];
  return say(
    `from ${from} (${source(options.from, starts, legend.start)}) ` +
      `to ${to} (${source(options.to, goals, legend.goal)})`,
    `de ${from} (${source(options.from, starts, legend.start)}) à ${to} (${
      source(options.to, goals, legend.goal)
    })`,
  );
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
    ? [
      say("no goal is", "aucune arrivée n’est marquée"),
      say("it with E", "-la d’un E"),
      `--to ${form}`,
    ]
    : to
    ? [
      say("no start is", "aucun départ n’est marqué"),
      say("it with S", "-le d’un S"),
      `--from ${form}`,
    ]
    : [
      say("no start or goal is", "ni départ ni arrivée ne sont marqués"),
      say("them with S and E", "-les d’un S et d’un E"),
      say(`--from ${form} and --to ${form}`, `--from ${form} et --to ${form}`),
    ];
  const count = openings === 1 ? "1 opening" : `${openings === 1000 ? "many" : openings} openings`;
  return new InputError(
    say(
      `${ends} marked and the border has ${count}: mark ${letters}, or give ${flags}`,
      `${ends} et le bord a ${
        openings === 1000 ? "de nombreuses" : openings
      } ouverture(s) : marquez${letters}, ou donnez ${flags}`,
    ),
  );
}
