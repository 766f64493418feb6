// Batches of puzzles, against brute force.
import { differentMazes } from "../../lib/maze/batch.ts";
import { DIFFICULTIES, wrongTurns } from "../../lib/maze/difficulty.ts";
import { makesOpenSpaces, MAZE_GENERATORS } from "../../lib/maze/generators.ts";
import { boardsAtDistance, shuffledBoards, unsolvableBoards } from "../../lib/taquin/batch.ts";
import { climb } from "../../lib/taquin/climb.ts";
import { GOAL_NAMES, goalBoard } from "../../lib/taquin/goal.ts";
import { SeededRandom } from "../../lib/random.ts";
import {
  type Board,
  generateBoard,
  generateMaze,
  InputError,
  type Maze,
  readPuzzles,
} from "../../mod.ts";
import { boardDistances, cellDistances, digest, graphOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

const sorted = (boards: Board[]) => boards.map(({ tiles }) => tiles.join()).sort();

Deno.test("every 2×3 board is given at its own distance, and no more", () => {
  for (const name of GOAL_NAMES) {
    const goal = goalBoard({ rows: 2, cols: 3 }, name);
    const distances = boardDistances(goal.tiles, 3);
    const rings = Map.groupBy(distances.keys(), (key) => distances.get(key)!);
    const at = (moves: number, count: number) => boardsAtDistance({ goal, count, seed: 1 }, moves);
    for (const [moves, ring] of rings) {
      assertEquals(sorted(at(moves, ring.length)), ring.sort());
      assertThrows(() => at(moves, ring.length + 1), InputError, `only ${ring.length} `);
    }
    assertThrows(() => at(rings.size, 1), InputError, `the farthest is at ${rings.size - 1}`);
  }
});

Deno.test("a climb ends at the distance asked for, up to the farthest board", () => {
  const goal = goalBoard({ rows: 2, cols: 4 }, "snail");
  const distances = boardDistances(goal.tiles, 4);
  for (const moves of range(Math.max(...distances.values()) + 1)) {
    const { board } = climb(goal, moves, new SeededRandom(moves));
    assertEquals(distances.get(board.tiles.join()), moves);
  }
});

Deno.test("shuffled and unsolvable batches share all the boards between them", () => {
  const goal = goalBoard({ rows: 2, cols: 2 });
  const batch = { goal, count: 12, seed: 5 };
  const reachable = [...boardDistances(goal.tiles, 2).keys()].sort();
  assertEquals(sorted(shuffledBoards(batch)), reachable);
  assertEquals(new Set([...reachable, ...sorted(unsolvableBoards(batch))]).size, 24);
  assertEquals(shuffledBoards(batch)[0], generateBoard({ rows: 2, cols: 2, seed: 5 }));
  assertThrows(() => shuffledBoards({ ...batch, count: 13 }), InputError, "only 12 ");
});

Deno.test("a batch of mazes has no twins, and says when they run out", () => {
  const options = { rows: 2, cols: 3, seed: 3 };
  // A grid of 2×3 rooms has 15 spanning trees.
  const mazes = differentMazes({ ...options, count: 15 }).map(({ maze }) => `${maze}`);
  assertEquals(new Set(mazes).size, 15);
  assertEquals(mazes[0], `${generateMaze(options)}`);
  assertThrows(() => differentMazes({ ...options, count: 16 }), InputError, "only 15 ");
  assertThrows(() => differentMazes({ ...options, rows: 1, count: 2 }), InputError, "only 1 ");
});

/** In a perfect maze, a cell of the path has a wrong turn for each neighbour past two. */
function forks(maze: Maze) {
  const graph = graphOf(`${maze}`);
  const fromStart = cellDistances(graph, maze.entrance);
  const fromExit = cellDistances(graph, maze.exit);
  const length = fromStart.get(`${maze.exit}`);
  const path = [...graph].filter(([cell]) => fromStart.get(cell)! + fromExit.get(cell)! === length);
  return path.reduce((sum, [, around]) => sum + Math.max(0, around.length - 2), 0);
}

Deno.test("each difficulty has more wrong turns than the one before", () => {
  const perfect = MAZE_GENERATORS.filter((name) => name !== "pillars" && !makesOpenSpaces(name));
  const kinds = [...perfect.map((algorithm) => ({ algorithm })), { levels: 2 }];
  for (const kind of kinds) {
    const [easy, medium, hard] = DIFFICULTIES.map((difficulty) => {
      const batch = { rows: 6, cols: 7, ...kind, count: 4, seed: difficulty, difficulty };
      const mazes = differentMazes(batch).map(({ maze }) => maze);
      assertEquals(mazes.map(wrongTurns), mazes.map(forks));
      return mazes.map(forks);
    });
    assert(Math.max(...easy) < Math.min(...medium));
    assert(Math.max(...medium) < Math.min(...hard));
  }
  const corridor = { rows: 1, cols: 9, count: 1, seed: 1, difficulty: "hard" } as const;
  assertThrows(() => differentMazes(corridor), InputError, "too alike");
});

Deno.test("a goal on the last line is that of every board", () => {
  const goal = goalBoard({ rows: 3, cols: 4 }, "snail");
  for (const count of [2, 600]) {
    const boards = shuffledBoards({ goal, count, seed: 1 });
    const grids = boards.join("\n\n").replaceAll("/", "\n");
    const puzzles = readPuzzles(`${grids}\n\ngoal: ${goal}\n`);
    const read = puzzles.map((one) =>
      one.kind === "taquin" ? `${one.board} ${one.goal}` : one.kind
    );
    assertEquals(read, boards.map((board) => `${board} ${goal}`));
  }
});

Deno.test("a seed gives the same batch in every release", async () => {
  const batch = { goal: goalBoard({ rows: 4, cols: 4 }), count: 3, seed: "Ariane" };
  const mazes = DIFFICULTIES.flatMap((difficulty) =>
    differentMazes({ rows: 8, cols: 9, count: 2, seed: "Ariane", difficulty })
  );
  const puzzles = [
    ...unsolvableBoards(batch),
    ...boardsAtDistance(batch, 8),
    ...boardsAtDistance(batch, 30),
    ...mazes.map(({ maze }) => maze),
  ];
  assertEquals(await digest(`${puzzles}`), "74fd40dc2c23");
});
