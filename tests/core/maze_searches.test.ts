import { searchByRooms } from "../../lib/maze/searches/by_rooms.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import { SeededRandom } from "../../lib/random.ts";
import {
  distanceMap,
  generateMaze,
  InputError,
  longestPath,
  Maze,
  PreparedMaze,
  readMaze,
  solveMaze,
} from "../../mod.ts";
import { cellDistances, graphOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertThrows } from "../support/std.ts";

/** A grid with walls and old marks strewn at random, no border, and up to three exits. */
function strewn(seed: number) {
  const random = new SeededRandom(seed);
  const maze = new Maze({
    height: 1 + random.int(9),
    width: 1 + random.int(9),
    depth: seed % 4 ? 1 : 3,
  });
  for (const cell of maze.allCells()) {
    maze.set(
      cell,
      random.int(100) < seed % 50 ? "#" : ([" ", "?", "@", "O"] as const)[random.int(4)],
    );
  }
  [maze.entrance, ...maze.exits] = range(2 + random.int(3)).map(() =>
    maze.cellAt(random.int(maze.cells.length))
  );
  for (const end of [maze.entrance, ...maze.exits]) maze.set(end, " ");
  const graph = graphOf(`${maze}`);
  return { maze, graph, distances: cellDistances(graph, maze.entrance) };
}

for (const algorithm of MAZE_ALGORITHMS) {
  Deno.test(`${algorithm} agrees with brute force, and says truly whether its path is shortest`, () => {
    const mayMiss = ["wall-follower", "sheet"].includes(algorithm);
    for (
      const { maze, graph, distances } of range(400).map(strewn).filter(({ maze }) =>
        !(mayMiss || algorithm === "jps") || maze.depth === 1
      )
    ) {
      const before = `${maze}`, result = solveMaze(maze, { algorithm });
      const shortest = Math.min(...maze.exits.map((exit) => distances.get(`${exit}`) ?? Infinity));
      assertEquals(`${maze}`, before);
      assertEquals(result.status === "unsolvable", shortest === Infinity, before);
      assertEquals(result.optimal, result.length === shortest, before);
      if (shortest === Infinity || (mayMiss && result.status === "gave-up")) continue;
      assert(result.optimal || mayMiss || ["dfs", "greedy"].includes(algorithm), before);
      const path = [...result.path()].map(String);
      assertEquals([path[0], path.at(-1), path.length], [
        `${maze.entrance}`,
        `${result.to}`,
        result.length! + 1,
      ]);
      assert(
        maze.isExit(result.to) &&
          path.slice(1).every((cell, i) => graph.get(path[i])!.includes(cell)),
        before,
      );
    }
  });
}

Deno.test("the search by rooms agrees with brute force, and declines any other grid", () => {
  let taken = 0;
  for (const seed of range(1500)) {
    const random = new SeededRandom(seed);
    const maze = generateMaze({
      rows: 1 + seed % 5,
      cols: 1 + seed % 7,
      seed,
      braid: seed % 3 / 2,
    });
    for (const _ of range(seed % 3)) maze.cells[random.int(maze.cells.length)] ^= 1;
    const graph = graphOf(`${maze}`),
      free = [...maze.allCells()].filter((cell) => maze.at(cell) !== "#");
    const [from, to] = [0, -1].map((end) => free.at(seed % 2 ? end : random.int(free.length))!);
    const found = searchByRooms(maze, from, to);
    if (found === undefined) continue;
    taken++;
    assertEquals(found.way?.length, cellDistances(graph, from).get(`${to}`), `${maze}`);
    let cell = from;
    for (const way of found.way ?? []) {
      cell = cell.with(way >> 1, cell[way >> 1] + (way & 1 ? 1 : -1));
      assert(graph.has(`${cell}`));
    }
    if (found.way) assertEquals(cell, to);
  }
  assert(taken > 300 && taken < 1500, `${taken}`);
});

Deno.test("the wall follower leaves any maze from its border, and gives up round an island", () => {
  for (const seed of range(40)) {
    assertEquals(
      solveMaze(generateMaze({ rows: 6, cols: 6, seed, braid: seed % 2 }), {
        algorithm: "wall-follower",
      }).status,
      "solved",
    );
  }
  const island = readMaze("#######\n#S    #\n#     #\n#  E  #\n#     #\n#     #\n#######");
  assertEquals(solveMaze(island, { algorithm: "wall-follower" }).status, "gave-up");
});

Deno.test("the map of distances and a prepared maze agree with brute force", () => {
  const generated = range(20).map((seed) => {
    const maze = generateMaze({ rows: 12, cols: 12, seed, braid: seed % 3 / 10 });
    maze.entrance = [1 + 2 * (seed % 12), 7];
    return { maze, distances: cellDistances(graphOf(`${maze}`), maze.entrance) };
  });
  for (const { maze, distances } of [...range(300).map(strewn), ...generated]) {
    const cells = [...maze.allCells()],
      free = cells.filter((cell) => maze.at(cell) !== "#"),
      prepared = new PreparedMaze(maze);
    assertEquals([...distanceMap(maze)], cells.map((cell) => distances.get(`${cell}`) ?? -1));
    assertEquals(
      free.map((cell) => prepared.distance(cell, maze.entrance).length),
      free.map((cell) => distances.get(`${cell}`) ?? null),
    );
  }
});

Deno.test("the longest path of a perfect maze is its diameter", () => {
  for (const seed of range(15)) {
    const maze = generateMaze({ rows: 4, cols: 5, seed }), graph = graphOf(`${maze}`);
    const farthest = [...graph.keys()].map((cell) =>
      Math.max(...cellDistances(graph, cell.split(",").map(Number)).values())
    );
    assertEquals(longestPath(maze).length, Math.max(...farthest));
  }
});

Deno.test("no search needs the call stack", () => {
  const maze = generateMaze({ rows: 250, cols: 250, algorithm: "backtracker", seed: 1 });
  const lengths = MAZE_ALGORITHMS.filter((name) => name !== "sheet").map((algorithm) =>
    solveMaze(maze, { algorithm }).length!
  );
  assert(new Set(lengths).size === 1 && lengths[0] > 10_000, `${lengths}`);
});

Deno.test("an end in a wall or off the grid is refused", () => {
  const maze = generateMaze({ rows: 2, cols: 2, seed: 1 });
  assertThrows(() => solveMaze(maze, { from: [0, 0] }), InputError, "the start 0,0 is in a wall");
  assertThrows(
    () => solveMaze(maze, { to: [9, 1] }),
    InputError,
    "the goal 9,1 is off the grid, whose last cell is 4,4",
  );
});
