import { InputError, Maze, type MazeAlgorithm, readMaze, solveMaze } from "../../mod.ts";
import { CODES, EMPTY } from "../../lib/maze/maze.ts";
import { MAZE_ALGORITHMS, traceMaze } from "../../lib/maze/solve.ts";
import { SeededRandom } from "../../lib/random.ts";
import { plainDijkstra, randomGrid, replay } from "../support/priced_grids.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

const SEEDS = Array.from({ length: 300 }, (_, seed) => seed);
const CHEAPEST = ["auto", "dijkstra", "astar", "jps"];
const STRAIGHT_ONLY = ["bidirectional", "dead-end-filling", "wall-follower", "sheet"];
const MAY_MISS = ["wall-follower", "sheet"];

function isClose(one: number, other: number): boolean {
  return Math.abs(one - other) < 1e-9;
}

function checkSearch(maze: Maze, algorithm: MazeAlgorithm, diagonal: boolean, least: number): void {
  const result = solveMaze(maze, { algorithm, diagonal });
  const context = `${algorithm} from ${maze.entrance} to ${maze.exits.join(" ")} in\n${maze}`;
  assertEquals(result.status === "unsolvable", least === Infinity, context);
  if (result.moves === null) {
    assert(least === Infinity || MAY_MISS.includes(algorithm), context);
    assertEquals([result.cost, result.optimal, result.nearest], [null, false, null]);
    return;
  }
  const { end, cost } = replay(maze, result.moves, diagonal);
  assert(maze.isExit(end) && isClose(cost, result.cost!), context);
  assertEquals([result.to, [...result.path()].at(-1)], [end, end], context);
  assertEquals(result.optimal, isClose(cost, least), context);
  assert(result.optimal || !CHEAPEST.includes(algorithm), context);
}

for (const pricing of ["none", "digits", "decimals"] as const) {
  for (const diagonal of [false, true]) {
    const rules = `prices: ${pricing}, ${diagonal ? "eight" : "four"} ways`;
    const isRefused = (algorithm: string): boolean => {
      if (algorithm === "jps") return pricing !== "none";
      return diagonal && STRAIGHT_ONLY.includes(algorithm);
    };

    Deno.test(`every search agrees with a plain Dijkstra, or is refused (${rules})`, () => {
      for (const seed of SEEDS) {
        const maze = randomGrid(seed, pricing);
        const costs = plainDijkstra(maze, diagonal);
        const least = Math.min(...maze.exits.map((exit) => costs[maze.index(exit)]));
        for (const algorithm of MAZE_ALGORITHMS) {
          if (!isRefused(algorithm)) checkSearch(maze, algorithm, diagonal, least);
          else assertThrows(() => solveMaze(maze, { algorithm, diagonal }), InputError, algorithm);
        }
      }
    });

    Deno.test(`the nearest cell is the nearest, then the cheapest, then the first (${rules})`, () => {
      for (const seed of SEEDS) {
        const maze = randomGrid(seed, pricing);
        if (maze.isExit(maze.entrance)) continue;
        if (seed % 2 === 0) maze.exits.forEach((exit) => maze.set(exit, "#"));
        const costs = plainDijkstra(maze, diagonal);
        const gapOf = (index: number): number => {
          const [row, col] = maze.cellAt(index);
          return Math.min(...maze.exits.map(([r, c]) => (r - row) ** 2 + (c - col) ** 2));
        };
        const byCost = (a: number, b: number): number =>
          isClose(costs[a], costs[b]) ? 0 : costs[a] - costs[b];
        const reached = [...costs.keys()].filter((index) => costs[index] < Infinity);
        const [best] = reached.sort((a, b) => gapOf(a) - gapOf(b) || byCost(a, b));
        const algorithm = MAZE_ALGORITHMS[seed % MAZE_ALGORITHMS.length];
        if (isRefused(algorithm)) continue;
        const { status, moves, nearest } = solveMaze(maze, { algorithm, diagonal, nearest: true });
        assertEquals(nearest === null, gapOf(best) === 0);
        if (nearest === null) continue;
        assertEquals([status, moves, nearest.to], ["unsolvable", null, maze.cellAt(best)]);
        const { end, cost } = replay(maze, nearest.moves, diagonal);
        assertEquals([end, nearest.length], [nearest.to, nearest.moves.length]);
        assert(isClose(cost, costs[best]) && isClose(cost, nearest.cost));
      }
    });
  }
}

Deno.test("a large table costs the same by buckets as by the heap", () => {
  const random = new SeededRandom(1);
  const maze = new Maze({ height: 370, width: 370 });
  maze.cells.fill(CODES[EMPTY]);
  maze.prices = maze.cells.map(() => random.int(256));
  const result = solveMaze(maze);
  const byHeap = traceMaze(maze).result;
  assertEquals(result.cost, byHeap.cost);
  assert(result.expanded < byHeap.expanded);
  assertEquals(replay(maze, result.moves!, false), { end: maze.exit, cost: result.cost });
});

Deno.test("dijkstra explores from the start alone, in a table of ordinary size", () => {
  const maze = new Maze({ height: 50, width: 50 });
  maze.cells.fill(CODES[EMPTY]);
  maze.prices = maze.cells.map(() => 1);
  assertEquals(solveMaze(maze, { algorithm: "dijkstra" }).expanded, maze.cells.length);
});

Deno.test("in the open, jump point search explores only the ends and one turn", () => {
  const maze = new Maze({ height: 20, width: 50 });
  maze.cells.fill(CODES[EMPTY]);
  for (const diagonal of [false, true]) {
    assertEquals(solveMaze(maze, { algorithm: "jps", diagonal }).expanded, 3);
  }
});

Deno.test("levels take prices, but no diagonals", () => {
  const maze = new Maze({ depth: 2, height: 1, width: 3 });
  maze.cells.fill(CODES[EMPTY]);
  maze.prices = Uint8Array.of(1, 9, 9, 2, 3, 4);
  for (const algorithm of ["auto", "astar"] as const) {
    const { moves, cost } = solveMaze(maze, { algorithm });
    assertEquals([moves, cost], ["+dd", 9]);
  }
  assertThrows(() => solveMaze(maze, { diagonal: true }), InputError, "flat mazes only");
});

Deno.test("prices set by hand are checked, and a goal must be on the grid", () => {
  const maze = readMaze("S.E\n###");
  assertThrows(() => solveMaze(maze, { to: [1, 1] }), InputError, "in a wall");
  assertThrows(() => solveMaze(maze, { to: [2, 1], nearest: true }), InputError, "off the grid");
  maze.prices = Float64Array.of(1, -1, 1, 0, 0, 0);
  assertThrows(() => solveMaze(maze), InputError, "cell 0,1 is -1");
  maze.prices = Uint8Array.of(1);
  assertThrows(() => solveMaze(maze), InputError, "6 cells and 1 prices");
});
