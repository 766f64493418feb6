import { gridOf } from "../../lib/draw/maze_grid.ts";
import { withBlankOutside } from "../../lib/draw/outside.ts";
import { MAZE_GENERATORS } from "../../lib/maze/generators.ts";
import { CODES, WALL } from "../../lib/maze/maze.ts";
import { roomsOf } from "../../lib/maze/rooms.ts";
import { SeededRandom } from "../../lib/random.ts";
import { pictureMask } from "../../lib/read/mask.ts";
import { draw, generateMaze, InputError, Maze, readMask, readMaze } from "../../mod.ts";
import { cellDistances, graphOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

const SHAPERS = [
  "ghost",
  "backtracker",
  "wilson",
  "kruskal",
  "prim",
  "hunt-and-kill",
  "growing-tree",
] as const;

const RING = [".####.", "######", "##..##", "##..##", "######", ".####."];

/** The rooms of a maze's first level, drawn as a mask is. */
function shapeOf(maze: Maze): string[] {
  const { rows, cols } = roomsOf(maze);
  const isSolid = (row: number, col: number) =>
    maze.cells[(2 * row + 1) * maze.width + 2 * col + 1] === CODES[WALL];
  const lineOf = (row: number) => range(cols).map((col) => isSolid(row, col) ? "." : "#").join("");
  return range(rows).map(lineOf);
}

function assertPerfect(maze: Maze): void {
  const graph = graphOf(`${maze}`);
  const reached = cellDistances(graph, maze.entrance);
  assertEquals(reached.size, graph.size, `${maze}`);
  assertEquals([...graph.values()].flat().length / 2, graph.size - 1, `${maze}`);
  assert(reached.get(`${maze.exit}`)! > 0);
}

/** Scattered ink, with some in the first and last corners so that there is no margin. */
function scatter(seed: number): string[] {
  const random = new SeededRandom(seed);
  const rows = 1 + random.int(9);
  const cols = 1 + random.int(9);
  const inkInTen = 1 + random.int(9);
  const isCorner = (square: number) => square === 0 || square === rows * cols - 1;
  const inkAt = (square: number) => isCorner(square) || random.int(10) < inkInTen ? "#" : ".";
  return range(rows).map((row) => range(cols, row * cols).map(inkAt).join(""));
}

/** The mask of a picture of a ring with soft edges, in the colours that `paint` gives to each share of ink. */
function ringMask(paint: (ink: number) => number[]) {
  const pixels = range(100 * 100).flatMap((pixel) => {
    const radius = Math.hypot(pixel % 100 - 49.5, Math.floor(pixel / 100) - 49.5);
    // The ring goes from radius 20 to 40, and its edges fade over 3 pixels.
    const depth = 10 - Math.abs(radius - 30);
    const ink = Math.min(1, Math.max(0, 0.5 + depth / 3));
    return paint(Math.round(255 * ink));
  });
  return pictureMask({ format: "PNG", width: 100, height: 100, rgba: Uint8Array.from(pixels) });
}

Deno.test("a generator fills exactly a shape, or names those that can", () => {
  for (const algorithm of MAZE_GENERATORS) {
    if (!SHAPERS.some((name) => name === algorithm)) {
      assertThrows(() => generateMaze({ mask: RING, algorithm }), InputError, SHAPERS.join(", "));
      continue;
    }
    for (const levels of [1, 2]) {
      const maze = generateMaze({ mask: RING, algorithm, levels, seed: 1 });
      assertEquals(shapeOf(maze), RING);
      assertPerfect(maze);
    }
    assertEquals(shapeOf(generateMaze({ mask: RING, algorithm, braid: 1, seed: 1 })), RING);
  }
});

Deno.test("any scattered ink is all kept, in one perfect maze that is read back", () => {
  for (const seed of range(300)) {
    const mask = scatter(seed);
    const maze = generateMaze({ mask, algorithm: SHAPERS[seed % SHAPERS.length], seed });
    assertPerfect(maze);
    const rooms = shapeOf(maze).join("");
    assert([...mask.join("")].every((ink, at) => ink === "." || rooms[at] === "#"));
    const read = readMaze(`${maze}`);
    assertEquals([`${read}`, read.entrance, read.exit], [`${maze}`, maze.entrance, maze.exit]);
  }
});

Deno.test("a mask takes any size asked, and keeps its proportions and its smallest piece", () => {
  for (const seed of range(200)) {
    const size = { rows: 1 + seed % 13, cols: 1 + seed % 11 };
    const maze = generateMaze({ mask: scatter(seed), ...size, seed });
    assertEquals([maze.height, maze.width], [2 * size.rows + 1, 2 * size.cols + 1]);
    assertPerfect(maze);
  }
  const doubled = ["##..", "##..", "####", "####", "####", "####"];
  assertEquals(shapeOf(generateMaze({ mask: "X\nXX\nXX", cols: 4 })), doubled);
  const dotted = range(20).map((row) => {
    if (row < 4 || row >= 16) return "#".repeat(20);
    return row === 10 ? "####......#.....####" : "####............####";
  });
  assertEquals(shapeOf(generateMaze({ mask: dotted, rows: 5 }))[2][2], "#");
});

Deno.test("pieces are joined by a short corridor, and the ends are far apart", () => {
  const maze = generateMaze({ mask: "\n  @@@   ooo\n  @@@   ooo\n", seed: 1 });
  assertEquals(shapeOf(maze), ["###...###", "#########"]);
  assert(maze.exit[1] - maze.entrance[1] >= maze.width - 3);
});

Deno.test("a picture's shape is found in any colours", () => {
  const paints: ((ink: number) => number[])[] = [
    (ink) => [255 - ink, 255 - ink, 255 - ink, 255],
    (ink) => [ink, ink, ink, 255],
    (ink) => [255, 255, 255 - ink, 255],
    (ink) => [255, 255, 255, ink],
    (ink) => [0, 0, 0, ink],
  ];
  for (const paint of paints) {
    const shape = shapeOf(generateMaze({ mask: ringMask(paint), rows: 16, seed: 1 }));
    assertEquals([shape.length, shape[0].length], [16, 16]);
    for (const room of range(16 * 16)) {
      const row = Math.floor(room / 16);
      const col = room % 16;
      const offRing = Math.abs(Math.hypot(row - 7.5, col - 7.5) - 6);
      if (Math.abs(offRing - 2) > 0.2) assertEquals(shape[row][col] === "#", offRing < 2);
    }
  }
  const file = new TextEncoder().encode("P1\n3 2\n1 0 0\n1 1 1\n");
  assertEquals(shapeOf(generateMaze({ mask: readMask(file) })), ["#..", "###"]);
  const usual = shapeOf(generateMaze({ mask: ringMask(paints[0]), seed: 1 }));
  assert(Math.abs(usual.join("").replaceAll(".", "").length - 1000) < 100);
});

Deno.test("an empty or unreadable mask is refused", () => {
  assertThrows(() => generateMaze({ mask: " ..\n" }), InputError, "the mask is empty");
  assertThrows(
    () => generateMaze({ mask: ringMask(() => [255, 255, 255, 255]) }),
    InputError,
    "is empty",
  );
  assertThrows(() => generateMaze({ mask: ringMask(() => [0, 0, 0, 0]) }), InputError, "is empty");
  assertThrows(() => readMask(Uint8Array.of(0, 1, 2)), InputError, "cannot be read as a mask");
  assertThrows(() => readMask("<svg width='9'></svg>"), InputError, "cannot be read as a mask");
  assertThrows(() => readMask("#\t#"), InputError, "use spaces");
  assertThrows(() => generateMaze({ mask: new Uint8Array(9) as never }), InputError, "readMask");
  assertThrows(() => generateMaze({ mask: RING, rows: 0 }), InputError, "rows must be");
  assertThrows(() => generateMaze({ mask: RING, rows: 90_000 }), InputError, "past the limit");
});

Deno.test("a shape is drawn with thin walls on blank paper", () => {
  const maze = generateMaze({ mask: RING, seed: 1 });
  const drawn = withBlankOutside(maze, maze.cells);
  const blanked = drawn.filter((value, index) => value !== maze.cells[index]);
  // Four cells at each corner, and nine in the hole.
  assertEquals(blanked.length, 4 * 4 + 9);
  assert(gridOf(maze, "thin").room > 1);
  const undug = new Maze({ height: 9, width: 9 });
  assertEquals(withBlankOutside(undug, undug.cells), undug.cells);
});

Deno.test("the pictures of shapes, caves and dungeons are read back", async () => {
  const mazes = range(8).flatMap((seed) => [
    generateMaze({ mask: scatter(seed), seed }),
    generateMaze({ rows: 1 + 2 * seed, cols: 14, algorithm: "cave", seed }),
    generateMaze({ rows: 1 + 2 * seed, cols: 14, algorithm: "dungeon", seed }),
  ]);
  for (const maze of mazes) {
    for (const file of [await draw(maze).toSvg(), await draw(maze).toPng()]) {
      const read = readMaze(file);
      assertEquals([`${read}`, read.entrance, read.exit], [`${maze}`, maze.entrance, maze.exit]);
    }
  }
});
