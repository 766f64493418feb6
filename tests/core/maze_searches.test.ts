import { searchByRooms } from "../../lib/maze/searches/by_rooms/bidirectional_bfs.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import { SeededRandom } from "../../lib/random.ts";
import {
  type Cell,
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
import { freeCells } from "../support/priced_grids.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

const FREE_MARKS = [" ", "?", "@", "O"] as const;
const MAY_MISS = ["wall-follower", "sheet"];
const FLAT_ONLY = [...MAY_MISS, "jps"];
const MAY_DETOUR = [...MAY_MISS, "dfs", "greedy"];

/** A grid with walls and old marks strewn at random, no border, and up to three exits. */
function strewn(seed: number) {
  const random = new SeededRandom(seed);
  const maze = new Maze({
    height: 1 + random.int(9),
    width: 1 + random.int(9),
    depth: seed % 4 === 0 ? 3 : 1,
  });
  const percentOfWalls = seed % 50;
  for (const cell of maze.allCells()) {
    if (random.int(100) < percentOfWalls) continue;
    maze.set(cell, FREE_MARKS[random.int(FREE_MARKS.length)]);
  }
  const anyCell = () => maze.cellAt(random.int(maze.cells.length));
  const exitCount = 1 + random.int(3);
  maze.entrance = anyCell();
  maze.exits = range(exitCount).map(anyCell);
  for (const end of [maze.entrance, ...maze.exits]) maze.set(end, " ");
  const graph = graphOf(`${maze}`);
  return { maze, graph, distances: cellDistances(graph, maze.entrance) };
}

for (const algorithm of MAZE_ALGORITHMS) {
  Deno.test(`${algorithm} agrees with brute force, and says truly whether its path is shortest`, () => {
    for (const { maze, graph, distances } of range(400).map(strewn)) {
      if (maze.depth > 1 && FLAT_ONLY.includes(algorithm)) continue;
      const before = `${maze}`;
      const result = solveMaze(maze, { algorithm });
      const shortest = Math.min(...maze.exits.map((exit) => distances.get(`${exit}`) ?? Infinity));
      assertEquals(`${maze}`, before);
      assertEquals(result.status === "unsolvable", shortest === Infinity, before);
      assertEquals(result.optimal, result.length === shortest, before);
      if (shortest === Infinity) continue;
      if (result.status === "gave-up" && MAY_MISS.includes(algorithm)) continue;
      assert(result.optimal || MAY_DETOUR.includes(algorithm), before);
      assert(maze.isExit(result.to), before);
      const path = [...result.path()].map(String);
      assertEquals(path[0], `${maze.entrance}`);
      assertEquals(path.at(-1), `${result.to}`);
      assertEquals(path.length, result.length! + 1);
      for (let i = 1; i < path.length; i++) {
        assert(graph.get(path[i - 1])!.includes(path[i]), before);
      }
    }
  });
}

/** A small maze of rooms, in which up to two cells have turned from wall to free, or the reverse. */
function damaged(seed: number, random: SeededRandom) {
  const maze = generateMaze({ rows: 1 + seed % 5, cols: 1 + seed % 7, seed, braid: seed % 3 / 2 });
  for (const _ of range(seed % 3)) {
    const cell = maze.cellAt(random.int(maze.cells.length));
    maze.set(cell, maze.at(cell) === "#" ? " " : "#");
  }
  return maze;
}

Deno.test("the search by rooms agrees with brute force, and declines any other grid", () => {
  const offsets = [[-1, 0], [1, 0], [0, -1], [0, 1]];
  let taken = 0;
  for (const seed of range(1500)) {
    const random = new SeededRandom(seed);
    const maze = damaged(seed, random);
    const graph = graphOf(`${maze}`);
    const free = freeCells(maze);
    const anyFree = () => free[random.int(free.length)];
    const from = seed % 2 === 0 ? anyFree() : free[0];
    const to = seed % 2 === 0 ? anyFree() : free.at(-1)!;
    const found = searchByRooms(maze, from, to);
    if (found === undefined) continue;
    taken++;
    assertEquals(found.path?.length, cellDistances(graph, from).get(`${to}`), `${maze}`);
    if (found.path === null) continue;
    let cell = from;
    for (const direction of found.path) {
      const [down, right] = offsets[direction];
      cell = [cell[0] + down, cell[1] + right];
      assert(graph.has(`${cell}`));
    }
    assertEquals(cell, to);
  }
  assert(taken > 300 && taken < 1500, `${taken}`);
});

Deno.test("the wall follower leaves any maze from its border, and gives up round an island", () => {
  for (const seed of range(40)) {
    const maze = generateMaze({ rows: 6, cols: 6, seed, braid: seed % 2 });
    assertEquals(solveMaze(maze, { algorithm: "wall-follower" }).status, "solved");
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
    const cells = [...maze.allCells()];
    const free = freeCells(maze);
    const prepared = new PreparedMaze(maze);
    assertEquals([...distanceMap(maze)], cells.map((cell) => distances.get(`${cell}`) ?? -1));
    assertEquals(
      free.map((cell) => prepared.distance(cell, maze.entrance).length),
      free.map((cell) => distances.get(`${cell}`) ?? null),
    );
  }
});

Deno.test("the longest path of a perfect maze is its diameter", () => {
  for (const seed of range(15)) {
    const maze = generateMaze({ rows: 4, cols: 5, seed });
    const graph = graphOf(`${maze}`);
    const farthestFrom = (cell: Cell) => Math.max(...cellDistances(graph, cell).values());
    const farthest = freeCells(maze).map(farthestFrom);
    assertEquals(longestPath(maze).length, Math.max(...farthest));
  }
});

Deno.test("no search needs the call stack", () => {
  const maze = generateMaze({ rows: 250, cols: 250, algorithm: "backtracker", seed: 1 });
  const algorithms = MAZE_ALGORITHMS.filter((name) => name !== "sheet");
  const lengths = algorithms.map((algorithm) => solveMaze(maze, { algorithm }).length!);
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
