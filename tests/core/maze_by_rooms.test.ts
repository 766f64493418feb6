import { pathIndices } from "../../lib/maze/result.ts";
import { searchByRooms } from "../../lib/maze/searches/by_rooms.ts";
import { spell } from "../../lib/maze/searches/field.ts";
import { SeededRandom } from "../../lib/random.ts";
import { type Cell, generateMaze } from "../../mod.ts";
import { cellDistances, graphOf } from "../support/oracles.ts";
import { assert, assertEquals } from "../support/std.ts";

Deno.test("floods that take many turns find a shortest path, in marked or cut mazes too", () => {
  const random = new SeededRandom(14);
  for (let seed = 0; seed < 90; seed++) {
    const rows = 20 + random.int(30);
    const cols = 20 + random.int(30);
    const algorithm = (["wilson", "backtracker", "pillars"] as const)[seed % 3];
    const maze = generateMaze({ rows, cols, seed, algorithm, braid: random.int(3) / 2 });
    const anyRoom = (): Cell => [2 * random.int(rows) + 1, 2 * random.int(cols) + 1];
    for (let i = 0; i < seed % 10; i++) {
      const [row, col] = anyRoom();
      maze.set([row, col], "O");
      maze.set([row - 1, col], "#");
    }
    const from = anyRoom();
    const to = maze.exit;
    const found = searchByRooms(maze, from, to);
    assert(found, `seed ${seed} was declined`);
    assertEquals(found.way?.length, cellDistances(graphOf(`${maze}`), from).get(`${to}`));
    if (found.way === null) continue;
    const path = pathIndices({ maze, from, moves: spell(found.way) });
    assert(path.every((index) => maze.at(maze.cellAt(index)) !== "#"), "a step is in a wall");
    assertEquals(path.at(-1), maze.index(to));
  }
});
