import { lettersOf } from "../../lib/maze/directions.ts";
import { pathIndices } from "../../lib/maze/result.ts";
import { searchByRooms } from "../../lib/maze/searches/by_rooms/bidirectional_bfs.ts";
import { traceMaze } from "../../lib/maze/solve.ts";
import { SeededRandom } from "../../lib/random.ts";
import { type Cell, generateMaze, Maze, solveMaze } from "../../mod.ts";
import { cellDistances, graphOf } from "../support/oracles.ts";
import { assert, assertEquals } from "../support/assert.ts";

Deno.test("frontiers that take many turns find a shortest path, in marked or cut mazes too", () => {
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
    const distances = cellDistances(graphOf(`${maze}`), from);
    assertEquals(found.path?.length, distances.get(`${to}`));
    if (found.path === null) continue;
    const indices = pathIndices({ maze, from, moves: lettersOf(found.path) });
    assert(indices.every((index) => maze.at(maze.cellAt(index)) !== "#"), "a step is in a wall");
    assertEquals(indices.at(-1), maze.index(to));
  }
});

/** Digs an H about a cell, and a half-size one at each of its four tips. */
function digFractal(maze: Maze, [row, col]: Cell, arm: number): void {
  if (arm < 2) return;
  for (let offset = -arm; offset <= arm; offset++) {
    maze.set([row, col + offset], " ");
    maze.set([row + offset, col - arm], " ");
    maze.set([row + offset, col + arm], " ");
  }
  for (const down of [-arm, arm]) {
    for (const across of [-arm, arm]) digFractal(maze, [row + down, col + across], arm / 2);
  }
}

Deno.test("frontiers too wide for the search by rooms are left to the general search", () => {
  const maze = new Maze({ height: 1025, width: 2049 });
  for (let row = 1; row < maze.height; row += 2) {
    for (let col = 1; col < maze.width; col += 2) maze.set([row, col], " ");
  }
  const from = [511, 511];
  const to = [511, 1535];
  digFractal(maze, from, 256);
  digFractal(maze, to, 256);
  // A gangway from a tip of one fractal to a tip of the other, each 2 × 510 steps from its centre.
  for (let col = 1021; col <= 1025; col++) maze.set([1, col], " ");
  assertEquals(searchByRooms(maze, from, to), undefined);
  assertEquals(solveMaze(maze, { from, to }).length, 4 * 510 + 4);
});

Deno.test("auto goes by rooms in a large maze, and counts cells in a small one", () => {
  const mazeOf = (side: number) =>
    generateMaze({ rows: side, cols: side, algorithm: "wilson", seed: 1 });
  const large = mazeOf(200);
  const byRooms = searchByRooms(large, large.entrance, large.exit)!;
  assertEquals(solveMaze(large).expanded, byRooms.expanded);
  const named = solveMaze(large, { algorithm: "bidirectional" });
  assertEquals(named.expanded, traceMaze(large).exploredCells().length);
  const small = mazeOf(8);
  assertEquals(solveMaze(small).expanded, traceMaze(small).exploredCells().length);
});
