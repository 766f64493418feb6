// Hexagonal, triangular, round and woven mazes, held to their files and to plain geometry.
import { judgeOnGrid } from "../../lib/course/other_grids.ts";
import { Parts } from "../../lib/course/whole_program.ts";
import { gridOf } from "../../lib/draw/maze_grid.ts";
import { withDoors } from "../../lib/draw/maze_outlines.ts";
import { recordChanges } from "../../lib/draw/maze_recording.ts";
import { changedCode, changedIndex } from "../../lib/draw/page/changes.ts";
import { keyHeadings } from "../../lib/draw/page/game.ts";
import { stepsTowards, type WalkData } from "../../lib/draw/page/walk.ts";
import { textWithEnds } from "../../lib/draw/text.ts";
import { differentMazes } from "../../lib/maze/batch.ts";
import { DIFFICULTIES, wrongTurns } from "../../lib/maze/difficulty.ts";
import { planMaze } from "../../lib/maze/generate.ts";
import { METHODS } from "../../lib/maze/generators.ts";
import * as sheet from "../../lib/maze/sheet/find_path.ts";
import { NO_ROOM, TiledMaze } from "../../lib/maze/tiled/maze.ts";
import { SeededRandom } from "../../lib/random.ts";
import {
  type Cell,
  closeWalls,
  distanceMap,
  draw,
  EMPTY,
  generateMaze,
  InputError,
  longestPath,
  MARKED,
  type Maze,
  MAZE_GENERATORS,
  PreparedMaze,
  readMaze,
  readPuzzles,
  revive,
  solveMaze,
} from "../../mod.ts";
import { assert, assertEquals, assertRejects, assertThrows } from "../support/assert.ts";
import { effort } from "../support/effort.ts";
import { digest, range } from "../support/oracles.ts";

const GRIDS = ["hex", "triangle", "polar", "weave"] as const;
const GENERAL = MAZE_GENERATORS.filter((name) => METHODS[name].join);

interface File {
  rooms: number;
  passages: number[][];
  start: number;
  goal: number;
}

const fileOf = (maze: Maze): File => JSON.parse(`${maze}`);

/** The steps from the start to each room, by relaxing the passages of a file until none changes. */
function stepsIn({ rooms, passages, start }: File) {
  const steps = range(rooms).map((room) => room === start ? 0 : Infinity);
  const both = passages.flatMap((pair) => [pair, pair.toReversed()]);
  for (;;) {
    const better = both.filter(([a, b]) => steps[a] + 1 < steps[b]);
    if (better.length === 0) return steps;
    for (const [a, b] of better) steps[b] = Math.min(steps[b], steps[a] + 1);
  }
}

/** The pairs of rooms whose outlines share two corners. */
function touching(maze: TiledMaze) {
  const corners = [...maze.rooms()].map((room) => {
    const [row, col] = maze.cellAt(room);
    return maze.tiling.outline(row, col);
  });
  const isShared = ([x, y]: readonly (number | undefined)[], room: number) =>
    corners[room].some(([otherX, otherY]) => Math.hypot(x! - otherX, y! - otherY) < 1e-9);
  return range(corners.length).flatMap((a) =>
    range(a).filter((b) => corners[a].filter((one) => isShared(one, b)).length >= 2)
      .map((b) => [b, a])
  );
}

Deno.test("rooms are neighbours exactly when their outlines share a side", () => {
  for (const grid of ["square", "hex", "triangle", "polar"] as const) {
    const maze = new TiledMaze({ grid, rows: 7, cols: 6 });
    const rooms = [...maze.rooms()];
    const beside = rooms.flatMap((room, a) =>
      range(maze.tiling.sides).map((side) => maze.beside(room, side))
        .filter((other) => other !== NO_ROOM).map((other) => `${[a, rooms.indexOf(other)]}`)
    );
    const shared = touching(maze).flatMap((pair) => [`${pair}`, `${pair.toReversed()}`]);
    assertEquals(beside.sort(), shared.sort(), grid);
  }
});

Deno.test("the exercise's hexagons are those of the grid", () => {
  const { tiling } = new TiledMaze({ grid: "hex", rows: 1, cols: 1 });
  for (const [row, col] of [[0, 0], [1, 3], [4, 5]]) {
    const expected = range(6).map((side) => tiling.beside(row, col, side, (...cell) => `${cell}`));
    assertEquals(sheet.hexNeighbours([row, col]).map(String).sort(), expected.sort());
  }
});

Deno.test("every generator of neighbours makes a tree of each grid, in any shape", () => {
  const random = new SeededRandom(1);
  const square = () => random.int(5) === 0 ? "." : "#";
  for (const grid of GRIDS) {
    for (const algorithm of GENERAL) {
      for (const seed of range(effort(8, 100))) {
        const size = { rows: 1 + random.int(9), cols: 2 + random.int(9) };
        const mask = range(size.rows).map(() => `#${range(size.cols).map(square).join("")}`);
        const shape = grid !== "polar" && seed % 2 === 1 ? { mask } : size;
        const maze = generateMaze({ grid, algorithm, seed, ...shape });
        const file = fileOf(maze);
        assertEquals(file.passages.length, file.rooms - 1);
        assert(stepsIn(file).every(Number.isFinite));
        assertEquals(`${readMaze(`${maze}`)}`, `${maze}`);
      }
    }
  }
});

Deno.test("the other generators, and what needs characters, say so", () => {
  for (const algorithm of MAZE_GENERATORS.filter((name) => !GENERAL.includes(name))) {
    const make = () => generateMaze({ grid: "hex", rows: 4, cols: 4, algorithm });
    assertThrows(make, InputError, "needs the square grid");
  }
  assertThrows(() => generateMaze({ grid: "polar", mask: "##" }), InputError, "has rings");
  assertThrows(
    () => generateMaze({ grid: "triangle", rows: 3, cols: 1 }),
    InputError,
    "two columns",
  );
  assertThrows(() => generateMaze({ grid: "polar", rows: 5000 }), InputError, "limit");
  const maze = generateMaze({ grid: "hex", rows: 5, cols: 5 });
  for (
    const use of [
      () => new PreparedMaze(maze),
      () => closeWalls(maze),
      () => solveMaze(maze, { algorithm: "astar" }),
      () => solveMaze(maze, { diagonal: true }),
      () => solveMaze(maze, { nearest: true }),
    ]
  ) assertThrows(use, InputError, "maze of characters");
});

Deno.test("a search agrees with the distances of the file, with loops and with no path", () => {
  for (const grid of GRIDS) {
    for (const seed of range(effort(20, 300))) {
      const whole = fileOf(generateMaze({ grid, rows: 6, cols: 7, seed, braid: (seed % 3) / 2 }));
      // Taking a passage from a weave could leave a tunnel under no corridor.
      const isKept = (_: unknown, i: number) => grid === "weave" || (i + seed) % 9 !== 0;
      const file = { ...whole, passages: whole.passages.filter(isKept) };
      const maze = readMaze(JSON.stringify(file)) as TiledMaze;
      const rooms = [...maze.rooms()];
      const steps = stepsIn(file).map((count) => Number.isFinite(count) ? count : -1);
      const distances = distanceMap(maze);
      assertEquals(rooms.map((room) => distances[room]), steps);
      for (const algorithm of ["auto", "dfs"] as const) {
        const result = solveMaze(revive(structuredClone(maze)), { algorithm });
        const path = [...result.path()].map((cell) => rooms.indexOf(maze.index(cell)));
        assertEquals(result.status, steps[file.goal] < 0 ? "unsolvable" : "solved");
        if (path.length === 0) continue;
        assertEquals(result.optimal, result.length === steps[file.goal]);
        assert(result.optimal || algorithm === "dfs");
        assertEquals([path[0], path.at(-1), path.length - 1], [
          file.start,
          file.goal,
          result.length,
        ]);
        const isPassage = (a: number, b: number) =>
          file.passages.some((pair) => pair.includes(a) && pair.includes(b));
        assert(path.slice(1).every((room, i) => isPassage(path[i], room)));
      }
      assert(longestPath(maze).length! >= Math.max(...steps));
    }
  }
});

/** How many ways there are to choose passages that make a tree, by trying them all. */
function countTrees(rooms: number, pairs: number[][]) {
  const chosen = range(2 ** pairs.length).map((set) => pairs.filter((_, i) => (set >> i) & 1));
  const trees = chosen.filter((passages) => passages.length === rooms - 1);
  return trees.filter((passages) =>
    stepsIn({ rooms, passages, start: 0, goal: 0 }).every(Number.isFinite)
  )
    .length;
}

Deno.test("Wilson's algorithm and the ghost make each tiny maze as often as another", () => {
  const sizes = { hex: [2, 3], triangle: [2, 5], polar: [2, 1], weave: [3, 3] };
  // A ring of eight rooms, and the two ways across its middle.
  const woven = [...range(8).map((room) => [room, (room + 1) % 8]), [0, 4], [2, 6]];
  for (const grid of GRIDS) {
    const size = { grid, rows: sizes[grid][0], cols: sizes[grid][1] };
    const maze = new TiledMaze(size);
    const trees = grid === "weave"
      ? countTrees(8, woven)
      : countTrees(maze.rooms().length, touching(maze));
    for (const algorithm of effort(["wilson"] as const, ["wilson", "ghost"] as const)) {
      const expected = effort(16, 100);
      const files = range(expected * trees).map((seed) =>
        `${generateMaze({ ...size, algorithm, seed })}`
      );
      const counts = [...Map.groupBy(files, String).values()].map(({ length }) => length);
      assertEquals(counts.length, trees, grid);
      const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
      assert(chiSquare < trees + 4 * Math.sqrt(2 * trees), `${grid}: ${chiSquare} for ${trees}`);
    }
  }
});

Deno.test("a weave has tunnels, each under a straight corridor; braiding leaves no dead end", () => {
  const cols = 12;
  for (const algorithm of GENERAL) {
    const { rooms, passages } = fileOf(
      generateMaze({ grid: "weave", rows: 12, cols, algorithm, seed: 1, braid: 1 }),
    );
    const around = (room: number) => passages.filter((pair) => pair.includes(room));
    const tunnels = passages.filter(([a, b]) => b - a === 2 || b - a === 2 * cols);
    assert(tunnels.length > 0, algorithm);
    for (const [a, b] of tunnels) {
      const over = (a + b) / 2;
      const step = b - a === 2 ? cols : 1;
      assertEquals(around(over), [[over - step, over], [over, over + step]]);
    }
    assert(range(rooms).every((room) => around(room).length > 1));
  }
});

Deno.test("a batch has its difficulty on each grid", () => {
  for (const grid of GRIDS) {
    const batch = { grid, rows: 6, cols: 8, seed: 1, count: 2 };
    const scores = DIFFICULTIES.map((difficulty) =>
      differentMazes({ ...batch, difficulty }).map(({ maze }) => wrongTurns(maze))
    );
    assert(Math.max(...scores[0]) < Math.min(...scores[1]), grid);
    assert(Math.max(...scores[1]) < Math.min(...scores[2]), grid);
  }
});

Deno.test("from and to move the ends, and no other wall", () => {
  for (const grid of GRIDS) {
    const options = { grid, rows: 4, cols: 5, seed: 1 };
    const moved = fileOf(generateMaze({ ...options, from: 6, to: [1, 2] }));
    const goal = grid === "polar" ? 3 : 7;
    assertEquals(moved, { ...fileOf(generateMaze(options)), start: 6, goal });
    assertThrows(() => generateMaze({ ...options, to: 999 }), InputError, "from 0 to");
  }
  const { start, goal } = fileOf(generateMaze({ grid: "polar", rows: 2, from: 0 }));
  assertEquals([start, goal], [0, 1]);
  assertThrows(() => generateMaze({ rows: 3, cols: 3, from: 3, to: [3, 1] }), InputError, "both");
  const squares = { rows: 2, cols: 2, algorithm: "pillars" } as const;
  const maze = generateMaze({ ...squares, from: [3, 0], to: 1 });
  assertEquals(textWithEnds(maze), "#####\n#  E#\n# # #\nS   #\n#####");
  assertThrows(() => generateMaze({ ...squares, from: [0, 0] }), InputError, "not a room");
  const tower = generateMaze({ rows: 3, cols: 3, levels: 2, from: [2, 1, 0], to: 4 });
  const { entrance, exit } = readMaze(textWithEnds(tower));
  assertEquals([entrance, exit], [[2, 1, 0], [0, 3, 3]]);
});

Deno.test("a file is read however it is laid out, and a fault is named with its line", () => {
  const file = { grid: "weave", rows: 3, cols: 3, rooms: 9, passages: [[0, 1]], start: 0, goal: 1 };
  const line = JSON.stringify(file);
  for (
    const text of [
      JSON.stringify(file, null, 2),
      `\ufeff${line}\r\n`,
      `[${line}]`,
      `Seed 1\n\`\`\`json\n${line}\n\`\`\``,
      JSON.stringify({ ...file, by: { name: "}" } }),
    ]
  ) {
    assertEquals(`${readMaze(text)}`, line);
  }
  const faults: [object, string][] = [
    [{ passages: [[0, 4]] }, "[0,4] joins rooms 0 and 4, which are not neighbours"],
    [{ passages: [[2, 3]] }, "not neighbours"],
    [{ passages: [[1, 1]] }, "not neighbours"],
    [{ passages: [[3, 5]] }, "under room 4"],
    [{ passages: [[3, 5], [1, 4], [4, 7], [3, 4]] }, "under room 4"],
    [{ passages: [[0, 9]] }, "from 0 to 8"],
    [{ passages: [0, 1] }, "a pair of rooms"],
    [{ rooms: 8 }, "has 9"],
    [{ goal: 9 }, '"goal" must be a whole number from 0 to 8'],
    [{ start: undefined }, '"start" is missing'],
    [{ grid: "waeve" }, "did you mean weave"],
    [{ passages: undefined, edges: [] }, '"passages" is missing'],
    [{ mask: ["...", "...", "..."] }, "with # for a room"],
    [{ mask: ["#"] }, "3 texts of 3 characters"],
  ];
  for (const [fault, message] of faults) {
    const [first, second] = readPuzzles(`${line}\n\n${JSON.stringify({ ...file, ...fault })}`);
    assert(first.kind === "maze" && second.kind === "error" && second.line === 3);
    assert(second.error.message.includes(message), second.error.message);
  }
  const kinds = (...texts: string[]) => readPuzzles(texts.join("\n")).map(({ kind }) => kind);
  assertEquals(kinds(line, line.slice(1), line.slice(0, -9), line), [
    "maze",
    "error",
    "error",
    "maze",
  ]);
  assertEquals(kinds(line, "123/046/758"), ["maze", "error"]);
  assertThrows(() => readMaze(line, { weights: true }), InputError, "maze of characters");
  const others = ['{"passages":0,"grid":[[0,1],[0,0]]}', "/* passages : 0 */\n{{0,1},\n{0,0}}"];
  for (const text of others) assertEquals(readMaze(text).grid, undefined);
});

Deno.test("a picture holds its maze, and a recording ends on it", async () => {
  for (const grid of GRIDS) {
    const options = { grid, rows: 5, cols: 6, seed: 1, braid: 0.5 };
    const maze = generateMaze(options) as TiledMaze;
    const svg = await draw(solveMaze(maze)).toSvg();
    assertEquals(/ d="[^"]*A/.test(svg), grid === "polar");
    assertEquals(`${readMaze(svg)}`, `${maze}`);
    assertEquals(`${readMaze(await draw(maze, { width: 100 }).toPng())}`, `${maze}`);
    assertThrows(() => readMaze(svg.replace(' d="M', ' d="M1')), InputError, "edited");

    const { maze: start, build } = planMaze(options);
    const played = withDoors(start as TiledMaze, start.cells);
    for (const change of recordChanges(start, build).changes) {
      played[changedIndex(change)] = changedCode(change);
    }
    assertEquals(played, withDoors(maze, maze.cells));
  }
  const huge = generateMaze({ grid: "hex", rows: 400, cols: 400, algorithm: "backtracker" });
  await assertRejects(() => draw(huge).toSvg(), InputError, "at most 100000 rooms");
});

Deno.test("an arrow, with Shift or without, takes any door of a room that has them all", () => {
  for (const grid of GRIDS) {
    const maze = new TiledMaze({ grid, rows: 7, cols: 4 });
    const links = [...maze.cells.keys()].map((room) =>
      range(maze.tiling.sides).map((side) => maze.beside(room, side)).filter((next) => next >= 0)
    );
    const data = { grid: gridOf(maze, "slim"), links } as unknown as WalkData;
    for (const room of maze.rooms()) {
      const taken = Object.values(keyHeadings()).flatMap((heading) =>
        stepsTowards(data, room, heading).slice(0, grid === "hex" || grid === "polar" ? 2 : 1)
      );
      assertEquals(new Set(taken), new Set(links[room]), `${grid} ${room}`);
    }
  }
});

Deno.test("a learner's searches run unchanged, unless they are tied to squares", () => {
  const tally = { expand() {}, make() {} };
  function tied(maze: Maze, [row, col]: Cell): boolean {
    if (maze.at([row, col]) !== EMPTY) return false;
    maze.set([row, col], MARKED);
    const around = [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]];
    return maze.isExit([row, col]) || around.some((next) => tied(maze, next));
  }
  for (const grid of GRIDS) {
    const truth = solveMaze(generateMaze({ grid, rows: 14, cols: 14, seed: 1 }));
    const judged = (written: object) => judgeOnGrid(new Parts(written), truth, tally);
    assertEquals(judged(sheet).moves?.length, truth.length);
    assert(judged({ hasPath: tied }).text.match(/^hasPath: .*ties it to squares/));
    assert(judged({ hasPath: () => false }).text.includes("false, not true"));
    assert(judged({ showPath: sheet.hasPath }).text.includes("do not lead"));
    const leap = (maze: Maze) => [maze.entrance, maze.exit];
    assertEquals(judged({ shortestPath: leap }).status, "wrong");
  }
});

Deno.test("a seed gives the same maze on each grid, in every release", async () => {
  const files = GRIDS.flatMap((grid) =>
    GENERAL.map((algorithm) =>
      generateMaze({ grid, algorithm, rows: 9, cols: 11, seed: "Ariane", braid: 0.3 })
    )
  );
  assertEquals(await digest(files.join("\n")), "218b6e4713fc");
});
