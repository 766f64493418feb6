import { squaredGaps } from "../../lib/maze/distance_transform.ts";
import { SeededRandom } from "../../lib/random.ts";
import { Maze } from "../../mod.ts";
import { assertEquals } from "../support/assert.ts";
import { range } from "../support/oracles.ts";

Deno.test("the distance transform agrees with trying every goal, flat or with levels", () => {
  for (const seed of range(200)) {
    const random = new SeededRandom(seed);
    const depth = seed % 2 === 0 ? 1 : 2 + random.int(5);
    const maze = new Maze({ depth, height: 1 + random.int(12), width: 1 + random.int(12) });
    const goals = range(1 + random.int(20)).map(() => maze.cellAt(random.int(maze.cells.length)));
    const expected = [...maze.allCells()].map((cell) =>
      Math.min(...goals.map((goal) => goal.reduce((sum, x, i) => sum + (x - cell[i]) ** 2, 0)))
    );
    assertEquals([...squaredGaps(maze, goals)], expected, `seed ${seed}`);
  }
});

Deno.test("it is exact along the longest side that a maze may have", () => {
  const maze = new Maze({ height: 2, width: 1_000_000 });
  const gaps = squaredGaps(maze, [[0, 0], [1, 999_998]]);
  const halfway = [[0, 499_999], [1, 499_999], [0, 500_000]].map((cell) => gaps[maze.index(cell)]);
  assertEquals(halfway, [499_999 ** 2, 499_999 ** 2, 499_998 ** 2 + 1]);
});
