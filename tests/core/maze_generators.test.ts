import { MAZE_GENERATORS } from "../../lib/maze/generators.ts";
import { generateMaze, type GenerateMazeOptions, InputError, readMaze } from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { cellDistances, chiSquare, graphOf, range } from "../support/oracles.ts";
import { freeCells } from "../support/priced_grids.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

const FLAT = ["quadrants", "eller", "sidewinder", "cave", "dungeon"];
const WITH_LOOPS = ["pillars", "cave", "dungeon"];

function survey(options: GenerateMazeOptions) {
  const maze = generateMaze(options);
  const graph = graphOf(`${maze}`);
  const links = [...graph.values()].flat().length / 2;
  // The entrance and the exit have one neighbour too.
  const deadEnds = [...graph.values()].filter(({ length }) => length === 1).length - 2;
  return {
    cells: graph.size,
    reached: cellDistances(graph, maze.entrance).size,
    loops: links - graph.size + 1,
    deadEnds,
  };
}

const LONGEST_SIDE = effort(8, 12);

/** Every flat size up to the longest side, and each with levels too if the generator takes them. */
function* sizesFor(algorithm: string) {
  for (const rows of range(LONGEST_SIDE, 1)) {
    for (const cols of range(LONGEST_SIDE, 1)) {
      yield { rows, cols, levels: 1 };
      if (FLAT.includes(algorithm)) continue;
      const isSmall = rows * cols < 30;
      yield { rows, cols, levels: isSmall ? 2 + (rows + cols) % 4 : 2 };
    }
  }
}

for (const algorithm of MAZE_GENERATORS.filter((name) => !WITH_LOOPS.includes(name))) {
  Deno.test(`${algorithm} makes a perfect maze at every small size, in 3D too where it applies`, () => {
    for (const size of sizesFor(algorithm)) {
      const { rows, cols, levels } = size;
      const { cells, reached, loops } = survey({ ...size, algorithm, seed: rows * 13 + cols });
      // Each room, a door for each but one, and the two openings.
      const expected = 2 * rows * cols * levels + 1;
      assertEquals([cells, reached, loops], [expected, expected, 0], `${rows}×${cols}×${levels}`);
    }
  });
}

Deno.test("pillars has every loop, and a full braid leaves no dead end", () => {
  assertEquals(survey({ rows: 4, cols: 6, algorithm: "pillars" }).loops, 15);
  for (const levels of [1, 3]) {
    const [none, half, all] = [0, 0.5, 1].map((braid) =>
      survey({ rows: 9, cols: 9, levels, seed: 1, braid }).deadEnds
    );
    assert(none > half && half > all && all === 0, `${[none, half, all]}`);
  }
});

for (const algorithm of ["ghost", "wilson", "kruskal"] as const) {
  const isUniform = algorithm !== "kruskal";
  Deno.test(`${algorithm} is ${isUniform ? "" : "not "}uniform over the 192 perfect 3×3 mazes`, () => {
    const mazes = range(192 * 100).map((seed) =>
      `${generateMaze({ rows: 3, cols: 3, algorithm, seed }).cells}`
    );
    const { kinds, statistic } = chiSquare(mazes, 192);
    // 257.1 is the 0.1% point for 191 degrees of freedom.
    assertEquals([kinds, statistic < 257.1], [192, isUniform], `χ² = ${statistic}`);
  });
}

Deno.test("what a generator prints is read back unchanged", () => {
  const sizes = [[1, 1, 1], [1, 5, 1], [5, 1, 1], [6, 7, 1], [1, 1, 2], [3, 4, 3]];
  for (const algorithm of MAZE_GENERATORS) {
    for (const [rows, cols, levels] of sizes) {
      if (levels > 1 && FLAT.includes(algorithm)) continue;
      const maze = generateMaze({ rows, cols, levels, algorithm, seed: 1 });
      const read = readMaze(`${maze}`);
      assertEquals([`${read}`, read.entrance, read.exits], [`${maze}`, maze.entrance, maze.exits]);
    }
  }
});

Deno.test("absurd sizes and options are refused", () => {
  const refused = (options: Partial<GenerateMazeOptions>, text: string) =>
    assertThrows(() => generateMaze({ rows: 3, cols: 3, ...options }), InputError, text);
  refused({ rows: 1e9 }, "rows must be a whole number");
  refused({ rows: 2.5 }, "not 2.5");
  refused({ rows: 9000, cols: 9000 }, "past the limit");
  refused({ rows: 1, cols: 400_000 }, "use backtracker");
  refused({ braid: 2 }, "from 0 to 1");
  refused({ levels: 2, algorithm: "eller" }, "flat mazes only");
  refused({ algorithm: "wilsen" as never }, "did you mean wilson?");
});

Deno.test("a cave or a dungeon is in one piece at every size, and a large one has rock and loops", () => {
  for (const algorithm of ["cave", "dungeon"] as const) {
    for (const seed of range(12 * 12)) {
      const size = { rows: 1 + seed % 12, cols: 1 + Math.floor(seed / 12) };
      const { cells, reached } = survey({ ...size, algorithm, seed });
      assertEquals(reached, cells, `${algorithm} ${seed}`);
    }
    const { cells, reached, loops } = survey({ rows: 40, cols: 40, algorithm, seed: 1 });
    const share = cells / 81 ** 2;
    assert(reached === cells && loops > 0 && share > 0.25 && share < 0.7, `${algorithm} ${share}`);
    assertThrows(() => survey({ rows: 3, cols: 3, algorithm, braid: 1 }), InputError, "braid");
  }
});

/** The steps, as `"down,right"`, that lead away from the entrance anywhere in a generator's maze. */
function outwardSteps(algorithm: GenerateMazeOptions["algorithm"]) {
  const maze = generateMaze({ rows: 15, cols: 15, algorithm, seed: 1 });
  const distances = cellDistances(graphOf(`${maze}`), maze.entrance);
  const steps = new Set<string>();
  for (const cell of freeCells(maze)) {
    for (const next of maze.neighbours(cell)) {
      const leadsAway = distances.get(`${next}`) === distances.get(`${cell}`)! + 1;
      if (leadsAway) steps.add(`${next[0] - cell[0]},${next[1] - cell[1]}`);
    }
  }
  return [...steps].sort();
}

Deno.test("from the top left, a binary tree only leads down or right, and a sidewinder never up", () => {
  assertEquals(outwardSteps("binary-tree"), ["0,1", "1,0"]);
  assertEquals(outwardSteps("sidewinder"), ["0,-1", "0,1", "1,0"]);
});

Deno.test("hunt-and-kill has few dead ends, and a growing tree is between the backtracker and Prim", () => {
  const shareOfDeadEnds = (algorithm: GenerateMazeOptions["algorithm"]) =>
    survey({ rows: 50, cols: 50, algorithm, seed: 1 }).deadEnds / 50 ** 2;
  assert(shareOfDeadEnds("hunt-and-kill") < 0.12);
  assert(shareOfDeadEnds("backtracker") < shareOfDeadEnds("growing-tree"));
  assert(shareOfDeadEnds("growing-tree") < shareOfDeadEnds("prim"));
});
