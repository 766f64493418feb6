import { GENERATORS } from "../../lib/maze/generate.ts";
import { generateMaze, type GenerateMazeOptions, InputError, readMaze } from "../../mod.ts";
import { cellDistances, chiSquare, graphOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertThrows } from "../support/std.ts";

const FLAT = ["quadrants", "eller", "sidewinder", "cave", "dungeon"];
const WITH_LOOPS = ["pillars", "cave", "dungeon"];

function survey(options: GenerateMazeOptions) {
  const maze = generateMaze(options), graph = graphOf(`${maze}`);
  const links = [...graph.values()].flat().length / 2;
  const deadEnds = [...graph.values()].filter(({ length }) => length === 1).length - 2;
  return {
    cells: graph.size,
    reached: cellDistances(graph, maze.entrance).size,
    loops: links - graph.size + 1,
    deadEnds,
  };
}

for (const algorithm of GENERATORS.filter((name) => !WITH_LOOPS.includes(name))) {
  Deno.test(`${algorithm} makes a perfect maze at every size up to 12×12, in 3D too where it applies`, () => {
    for (
      const [rows, cols] of range(12, 1).flatMap((rows) => range(12, 1).map((cols) => [rows, cols]))
    ) {
      for (
        const levels of FLAT.includes(algorithm)
          ? [1]
          : [1, rows * cols < 30 ? 2 + (rows + cols) % 4 : 2]
      ) {
        const { cells, reached, loops } = survey({
          rows,
          cols,
          levels,
          algorithm,
          seed: rows * 13 + cols,
        });
        // Each room, a door for each but one, and the two openings.
        const expected = 2 * rows * cols * levels + 1;
        assertEquals([cells, reached, loops], [expected, expected, 0], `${rows}×${cols}×${levels}`);
      }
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

for (
  const [algorithm, isUniform] of [["ghost", true], ["wilson", true], ["kruskal", false]] as const
) {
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
  for (const algorithm of GENERATORS) {
    for (
      const [rows, cols, levels] of [[1, 1, 1], [1, 5, 1], [5, 1, 1], [6, 7, 1], [1, 1, 2], [
        3,
        4,
        3,
      ]]
    ) {
      if (levels > 1 && FLAT.includes(algorithm)) continue;
      const maze = generateMaze({ rows, cols, levels, algorithm, seed: 1 }),
        read = readMaze(`${maze}`);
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

Deno.test("from the top left, a binary tree only leads down or right, and a sidewinder never up", () => {
  const waysOn = (algorithm: GenerateMazeOptions["algorithm"]) => {
    const graph = graphOf(`${generateMaze({ rows: 15, cols: 15, algorithm, seed: 1 })}`);
    const distances = cellDistances(graph, [0, 1]);
    const ways = [...graph].flatMap(([cell, neighbours]) => {
      const [row, col] = cell.split(",").map(Number);
      return neighbours.filter((next) => distances.get(next)! > distances.get(cell)!)
        .map((next) => next.split(",").map(Number))
        .map(([nextRow, nextCol]) => `${nextRow - row},${nextCol - col}`);
    });
    return [...new Set(ways)].sort();
  };
  assertEquals(waysOn("binary-tree"), ["0,1", "1,0"]);
  assertEquals(waysOn("sidewinder"), ["0,-1", "0,1", "1,0"]);
});

Deno.test("hunt-and-kill has few dead ends, and a growing tree is between the backtracker and Prim", () => {
  const [hunted, backtracked, grown, prim] =
    (["hunt-and-kill", "backtracker", "growing-tree", "prim"] as const).map((algorithm) =>
      survey({ rows: 50, cols: 50, algorithm, seed: 1 }).deadEnds / 50 ** 2
    );
  assert(hunted < 0.12 && backtracked < grown && grown < prim, `${[hunted, grown, prim]}`);
});
