import { closeTools } from "../../lib/course/walls/shared/close_tools.ts";
import { closedMaze, pillarMaze } from "../../lib/maze/rooms.ts";
import { closeToCorridor, closeUntilCut } from "../../lib/maze/sheet/close.ts";
import {
  diagonalSearch,
  ghostWalk,
  mendedDiagonalSearch,
  transcript,
} from "../../lib/maze/sheet/program.ts";
import {
  clean,
  hasPath,
  markLinked,
  markWithStack,
  shortestPath,
} from "../../lib/maze/sheet/find_path.ts";
import { GlibcRandom } from "../../lib/random.ts";
import { closeWalls, generateMaze, InputError, readMaze, solveMaze } from "../../mod.ts";
import { cellDistances, graphOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertSpyCalls, assertThrows, spy } from "../support/assert.ts";

const CLOSERS = [["cut", closeUntilCut], ["corridor", closeToCorridor]] as const;

Deno.test("the sheet's 14×14 maze takes 4,108 draws, and 90 steps", () => {
  const maze = closedMaze({ rows: 14, cols: 14 });
  const glibc = new GlibcRandom();
  const int = spy((bound: number) => glibc.int(bound));
  ghostWalk(maze, { int });
  assertSpyCalls(int, 4108);
  assertEquals(solveMaze(maze).length, 90);
});

Deno.test("the program prints the maze with its labels, its verdict, and the maze again", () => {
  const maze = (room: string) => ` E\n n\n t\n r\n e\n e\n# #\n#${room} Sortie\n###\n`;
  assertEquals(
    transcript(pillarMaze({ rows: 1, cols: 1 })),
    `${maze(" ")}\nTROUVE !\n\n${maze("O")}`,
  );
});

Deno.test("the diagonal search lies in halls that are not square, and the mended one does not", () => {
  for (const [rows, cols] of [[3, 5], [5, 3], [4, 1], [4, 4]]) {
    const hall = () => pillarMaze({ rows, cols });
    assertEquals([diagonalSearch(hall()), mendedDiagonalSearch(hall())], [true, rows === cols]);
    assertEquals(
      solveMaze(hall(), { algorithm: "sheet" }).status,
      rows === cols ? "solved" : "gave-up",
    );
  }
});

Deno.test("the reference searches agree with brute force, in 2D and 3D", () => {
  for (const seed of range(60)) {
    const whole = generateMaze({
      rows: 5,
      cols: 4,
      levels: 1 + seed % 2,
      seed,
      braid: seed % 3 / 2,
    });
    const maze = seed % 4 === 0 ? closeWalls(whole, { seed }).maze : whole;
    const distances = cellDistances(graphOf(`${maze}`), maze.entrance);
    const distance = distances.get(`${maze.exit}`);
    assertEquals(hasPath(maze.clone(), maze.entrance), distance !== undefined);
    const cellsOnPath = distance === undefined ? undefined : distance + 1;
    assertEquals(shortestPath(maze.clone())?.length, cellsOnPath);
    for (const markAll of [markLinked, markWithStack]) {
      const copy = maze.clone();
      markAll(copy, copy.entrance);
      const marked = [...copy.allCells()].filter((cell) => copy.at(cell) === "?");
      assertEquals(marked.map(String).sort(), [...distances.keys()].sort());
      clean(copy, copy.entrance);
      assertEquals(`${copy}`, `${maze}`);
    }
  }
});

Deno.test("the fast closing of walls gives the very mazes of the reference answers", () => {
  for (const seed of range(120)) {
    const whole = generateMaze({
      rows: 1 + seed % 6,
      cols: 1 + seed % 7,
      seed,
      algorithm: seed % 2 === 1 ? "pillars" : "ghost",
      braid: 0.5,
    });
    for (const [until, reference] of CLOSERS) {
      const expected = whole.clone();
      const count = reference(expected, closeTools(expected, seed));
      const { maze, closed } = closeWalls(whole, { seed, until });
      assertEquals([`${maze}`, closed], [`${expected}`, count]);
    }
  }
  assertThrows(() => closeWalls(readMaze("S..\n..E")), InputError, "rooms at odd rows");
});

Deno.test("a hall is cut from side to side at one half closed (Kesten's threshold)", () => {
  const shares = range(30).map((seed) => {
    const { closed, doors } = closeWalls(pillarMaze({ rows: 100, cols: 100 }), {
      seed,
      between: "sides",
    });
    return closed / doors;
  });
  const mean = shares.reduce((a, b) => a + b) / shares.length;
  assert(Math.abs(mean - 0.5) < 0.01, `${mean}`);
});

Deno.test("closing walls heeds every exit, and refuses an end that is off the rooms", () => {
  for (const seed of range(40)) {
    const hall = pillarMaze({ rows: 4, cols: 5 });
    hall.exits = [hall.exit, [7, 1], [1, 9]];
    for (const [until, reference] of CLOSERS) {
      const expected = hall.clone();
      reference(expected, closeTools(expected, seed));
      assertEquals(`${closeWalls(hall, { seed, until }).maze}`, `${expected}`);
    }
    hall.entrance = seed % 2 === 1 ? [2, 2] : [99, 1];
    assertThrows(() => closeWalls(hall), InputError, "the start");
  }
});
