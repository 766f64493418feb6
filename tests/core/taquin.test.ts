import { SeededRandom, shuffle } from "../../lib/random.ts";
import { GOAL_NAMES, goalBoard } from "../../lib/taquin/goal.ts";
import type { TaquinAlgorithm } from "../../lib/taquin/choices.ts";
import { Board, generateBoard, InputError, readBoard, solveTaquin } from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { boardDistances, boardOf, chiSquare, permutations, range } from "../support/oracles.ts";
import {
  assert,
  assertEquals,
  assertStringIncludes,
  assertThrows,
  stub,
} from "../support/assert.ts";

/** Holds every algorithm against brute force, on each of `boards`. */
function agree(boards: number[][], goal: Board, distances = boardDistances(goal.tiles, goal.cols)) {
  boards.forEach((tiles, i) => {
    const board = boardOf(tiles, goal.cols);
    const distance = distances.get(`${tiles}`) ?? null;
    const algorithms: TaquinAlgorithm[] = ["auto", "astar", "idastar"];
    // The blind searches are slow by design: they get the boards that they can do quickly.
    if (tiles.length <= 6 || i < 2) algorithms.push("bfs");
    if (distance === null || distance <= 8) algorithms.push("sheet");
    for (const algorithm of algorithms) {
      const { status, length, optimal, moves } = solveTaquin(board, { algorithm, goal });
      const expected = distance === null ? ["unsolvable", null, false] : ["solved", distance, true];
      assertEquals<unknown>([status, length, optimal], expected, `${algorithm} on ${board}`);
      if (moves !== null) assertEquals(`${board.play(moves)}`, `${goal}`);
    }
  });
}

for (const [rows, cols] of [[2, 2], [2, 3], [3, 2]]) {
  Deno.test(`every ${rows}×${cols} board agrees with brute force`, () => {
    agree(permutations(range(rows * cols)), goalBoard({ rows, cols }));
  });
}

for (const [rows, cols] of [[2, 4], [4, 2]]) {
  Deno.test(`seeded ${rows}×${cols} boards agree with brute force, wherever the goal's blank is`, () => {
    const random = new SeededRandom(rows);
    const shuffled = () => shuffle(range(8), random);
    agree(range(40).map(shuffled), goalBoard({ rows, cols }));
    for (const blank of [0, 2, 5]) {
      const boards = range(10).map(shuffled);
      const goal = shuffle(range(7, 1), random).toSpliced(blank, 0, 0);
      agree(boards, boardOf(goal, cols));
    }
  });
}

Deno.test("3×3 has the published histogram (OEIS A089473), and seeded boards agree with it", () => {
  const goal = goalBoard({ rows: 3, cols: 3 });
  const distances = boardDistances(goal.tiles, 3);
  const levels = Map.groupBy(distances.values(), (distance) => distance);
  const histogram = [...levels.values()].map((level) => level.length);
  // deno-fmt-ignore
  assertEquals(histogram, [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512,
    4485, 5638, 9529, 10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]);
  const random = new SeededRandom(3);
  const nearestFirst = [...distances.keys()].map((key) => key.split(",").map(Number));
  const near = nearestFirst.slice(300, 340);
  const shuffled = range(effort(30, 100)).map(() => shuffle(range(9), random));
  const farthest = nearestFirst.slice(-2);
  agree([...near, ...shuffled, ...farthest], goal, distances);
});

Deno.test("the sheet's search enqueues the known numbers of cells", () => {
  const cells = (text: string, algorithm: "sheet" | "bfs") =>
    solveTaquin(readBoard(text), { algorithm }).generated;
  assertEquals(cells("203156478", "sheet"), 578);
  assertEquals(cells("025134786", "sheet"), 83_331);
  assertEquals(cells("203156478", "bfs"), 88);
  assertEquals(cells("025134786", "bfs"), 1013);
  assertEquals(cells("712840653", "bfs"), 10_538);
});

Deno.test("a search that runs out of budget or time gives up, which is not unsolvable", () => {
  const board = generateBoard({ rows: 6, cols: 6, seed: 1 });
  for (const algorithm of ["sheet", "bfs", "dfs", "astar"] as const) {
    const { status, reason, moves } = solveTaquin(board, { algorithm, budget: 500 });
    assertEquals([status, moves], ["gave-up", null]);
    assertEquals(reason, `${algorithm} reached its budget of 500 positions`);
  }
  const { reason } = solveTaquin(board, { algorithm: "idastar", timeLimit: 0.01 });
  assertStringIncludes(reason!, "time limit");
});

Deno.test("the time limit is in seconds, and a search stops as soon as it has passed", () => {
  const board = generateBoard({ rows: 6, cols: 6, seed: 1 });
  let now = 0;
  using _clock = stub(performance, "now", () => now);
  const onProgress = () => {
    now += 1000;
  };
  const result = solveTaquin(board, { algorithm: "idastar", timeLimit: 3.5, onProgress });
  assertEquals([result.status, result.milliseconds], ["gave-up", 4000]);
});

Deno.test("depth-first search solves, and claims the shortest only when it is", () => {
  const board = generateBoard({ rows: 2, cols: 3, seed: 1 });
  const { moves, length, optimal, goal } = solveTaquin(board, { algorithm: "dfs" });
  assert(board.play(moves!).equals(goal));
  assert(!optimal || length === solveTaquin(board).length);
});

Deno.test("an unsolvable board names the goals that it could reach", () => {
  assertStringIncludes(
    solveTaquin(readBoard("283/164/705")).reason!,
    'again with `goal: "snail"` (the tiles in a',
  );
});

Deno.test("the usual goals", () => {
  const goals = GOAL_NAMES.map((name) => `${goalBoard({ rows: 3, cols: 3 }, name)}`);
  assertEquals(goals, ["1 2 3/4 5 6/7 8 0", "0 1 2/3 4 5/6 7 8", "1 2 3/8 0 4/7 6 5"]);
  assertEquals(`${goalBoard({ rows: 4, cols: 3 }, "snail")}`, "1 2 3/10 11 4/9 0 5/8 7 6");
});

Deno.test("shuffles are uniform over exactly the solvable boards", () => {
  const solvable = boardDistances([1, 2, 3, 4, 5, 0], 3);
  const boards = range(7200).map((seed) => `${generateBoard({ rows: 2, cols: 3, seed }).tiles}`);
  const { kinds, statistic } = chiSquare(boards, 360);
  assert(boards.every((board) => solvable.has(board)));
  assertEquals(kinds, 360);
  assert(statistic < 447.5, `χ² = ${statistic} is past the 0.1% point for 359 degrees of freedom`);
});

Deno.test("bad boards, moves and options are refused with their cause", () => {
  const board = readBoard("12/30");
  assertThrows(
    () => new Board([[1, 2], [2, 0]]),
    InputError,
    "tile 2 appears twice and tile 3 is missing",
  );
  assertThrows(
    () => new Board([[1, 0]]),
    InputError,
    "number of rows must be a whole number from 2 to 200",
  );
  assertThrows(() => board.play("gg"), InputError, 'move 2, "g", takes the blank off the board');
  assertThrows(() => board.play("u"), InputError, "is not h, b, g or d");
  assertThrows(
    () => solveTaquin(board, { goal: readBoard("123/450") }),
    InputError,
    "the goal is 2×3",
  );
  assertThrows(() => solveTaquin(board, { timeLimit: -1 }), InputError, "time limit");
});
