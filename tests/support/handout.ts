// Writes handouts, and looks for solutions in texts.
import { COURSE } from "../../lib/course/course.ts";
import { blank, solution } from "./course.ts";
import { commandsIn, scratch } from "./run.ts";

const squeezed = (text: string) => text.replace(/\s+/g, "");
/** A line with fewer characters, spaces aside, could be anybody's. */
const SHORTEST_TELLING = 24;

/** The lines of the solutions, comments included, that their blanks do not have. */
export const SOLUTION_LINES = COURSE.flatMap((exercise) => {
  const lines = solution(exercise).split("\n").filter((line) => !line.startsWith("export "));
  const given = squeezed(blank(exercise));
  return lines.map(squeezed).filter((line) =>
    line.length >= SHORTEST_TELLING && !given.includes(line)
  );
});

/** The lines of the solutions that a text has, whatever its layout. */
export function solutionLinesIn(text: string) {
  const flat = squeezed(text);
  return [...new Set(SOLUTION_LINES.filter((line) => flat.includes(line)))];
}

/** A handout that goes away, and its commands, which throw if they fail. */
export async function handout(...options: string[]) {
  const folder = scratch();
  await folder.succeeds(["handout", ".", ...options]);
  const { path, read, write, names } = folder;
  return {
    path,
    read,
    write,
    names,
    ...commandsIn(path),
    [Symbol.dispose]: folder[Symbol.dispose],
  };
}
