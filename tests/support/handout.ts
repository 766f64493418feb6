// Writes handouts, and looks for solutions in texts.
import { COURSE } from "../../lib/course/course.ts";
import { blank, solution } from "./course.ts";
import { run, scratch } from "./run.ts";
import { assertEquals } from "./std.ts";

const squeezed = (text: string) => text.replace(/\s+/g, "");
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

/** A handout that goes away, and a way to run Deno in it. */
export async function handout(...options: string[]) {
  const folder = scratch();
  const { code, err } = await folder.task(["handout", ".", ...options]);
  assertEquals(code, 0, err);
  const deno = (...args: string[]) => run(["deno", ...args], { cwd: folder.path });
  return {
    ...folder,
    deno,
    task: (...args: string[]) => deno("task", "-q", ...args),
    write: (name: string, text: string) => Deno.writeTextFileSync(`${folder.path}/${name}`, text),
  };
}
