// How the checks of the maze's searches tell slow from wrong, and stop what never ends.
import { exerciseNamed } from "../../lib/course/course.ts";
import { Mistake } from "../../lib/course/exercise.ts";
import { drawnStarts, smallerStarts } from "../../lib/course/maze/shared/mazes.ts";
import { type Cell, EMPTY, type Maze } from "../../lib/maze/maze.ts";
import { SeededRandom } from "../../lib/random.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { assert, assertEquals, assertMatch, assertThrows } from "../support/assert.ts";
import { checkText, filled } from "../support/course.ts";

const shortest = exerciseNamed("shortest-path");

Deno.test("a search that keeps a list of the cells seen passes, with a remark", async () => {
  const code = `export function shortestPath(maze) {
    const paths = [[maze.entrance]];
    const seen = [maze.entrance];
    for (const path of paths) {
      if (maze.isExit(path.at(-1))) return path;
      for (const next of maze.neighbours(path.at(-1))) {
        if (maze.at(next) === WALL || seen.some((old) => old.join() === next.join())) continue;
        seen.push(next);
        paths.push([...path, next]);
      }
    }
    return null;
  }`;
  const { status, message } = await checkText(shortest, filled(shortest, code));
  assertEquals(status, "passed", message);
  assertMatch(message, /It is slow in a large maze/);
});

Deno.test("a search that starts again when it finds a shorter way is not stopped", async () => {
  const code = `export function shortestPath(maze) {
    const best = new Map();
    function go(path) {
      const cell = path.at(-1);
      if (maze.at(cell) !== EMPTY || best.get(maze.index(cell))?.length <= path.length) return;
      best.set(maze.index(cell), path);
      maze.set(cell, MARKED);
      for (const next of maze.neighbours(cell)) go([...path, next]);
      maze.set(cell, EMPTY);
    }
    go([maze.entrance]);
    return best.get(maze.index(maze.exit)) ?? null;
  }`;
  const { status, message } = await checkText(shortest, filled(shortest, code));
  assertEquals(status, "passed", message);
});

Deno.test("a search that marks nothing is stopped within a few hundred looks", () => {
  let looks = 0;
  function hasPath(maze: Maze, cell: Cell): boolean {
    looks++;
    if (maze.at(cell) !== EMPTY) return false;
    return maze.isExit(cell) || maze.neighbours(cell).some((next) => hasPath(maze, next));
  }
  const [first] = exerciseNamed("has-path").smallCases();
  assertThrows(() => first.run({ hasPath }, new Meter()), Mistake, "changed none of them");
  assert(looks < 500, `${looks}`);
});

Deno.test("a maze that is shrunk is smaller, and its ends are still free", () => {
  for (const whole of drawnStarts(new SeededRandom(1)).slice(0, 8)) {
    const smaller = [...smallerStarts(whole)];
    assert(smaller.length > 0);
    for (const { maze, start } of smaller) {
      assert(maze.cells.length < whole.maze.cells.length);
      for (const end of [start, maze.entrance, maze.exit]) assertEquals(maze.at(end), EMPTY);
    }
  }
});
