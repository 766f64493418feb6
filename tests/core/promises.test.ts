// What programs and saved files rely on. Add to these lists; never change what is in them.
import { COURSE, fileName } from "../../lib/course/course.ts";
import * as kit from "../../lib/course/kit.ts";
import { MAZE_GENERATORS as GENERATORS } from "../../lib/maze/generators.ts";
import * as dedale from "../../mod.ts";
import modSource from "../../mod.ts" with { type: "text" };
import * as notebookKit from "../../notebooks/kit.ts";
import kitSource from "../../notebooks/kit.ts" with { type: "text" };
import { digest } from "../support/oracles.ts";
import { assertEquals } from "../support/assert.ts";

const words = (text: string) => text.trim().split(/\s+/);
const LATER_GENERATORS = words("hunt-and-kill growing-tree sidewinder binary-tree cave dungeon");

Deno.test("the exports", () => {
  assertEquals(
    Object.keys(dedale),
    words(`
      Board InputError Maze PreparedMaze Queue SheetQueue TaquinTables closeWalls distanceMap draw
      generateBoard generateMaze longestPath playByHand readBoard readMaze readPuzzles solveMaze
      solveTaquin solveTaquinAsync watchGeneration watchSearch
      readMask readPuzzlesAsync
      DEAD_END EMPTY MARKED PATH WALL LANGUAGES currentLanguage useLanguage
      MAZE_ALGORITHMS MAZE_GENERATORS TAQUIN_ALGORITHMS revive MAZE_GRIDS
    `).sort(),
  );
  const named = modSource.replace(/\/\*[^]*?\*\//, "").match(/\b[A-Z]\w+/g)!;
  assertEquals(
    named.filter((name) => !(name in dedale)).sort(),
    words(`
      Cell CloseOptions ClosedWalls DrawOptions GenerateBoardOptions GenerateMazeOptions GridSize
      Mark MazeAlgorithm MazeDistance MazeGenerator MazeOptions MazeResult NearestPath Picture
      Progress Puzzle
      PuzzleInput
      QueueCell ReadOptions Rooms SearchResult Seed Shape Status TaquinAlgorithm TaquinGoal
      TaquinOptions TaquinResult TaquinTablesOptions WorkOptions
      Mask ShapedMazeOptions
      DistanceOptions Language PreparedMazeOptions Ends MazeGrid MazeRecipe RoundMazeOptions
    `).sort(),
  );
});

Deno.test("what the notebooks import, besides those exports", () => {
  assertEquals(
    Object.keys(notebookKit).filter((name) => !(name in dedale)),
    words(`
      GlibcRandom SeededRandom buildTools chart check closeTools closedMaze diagonalSearch
      drawPosition drawQueue film filmQueue filmSolution filmTree gallery ghostWalk
      mendedDiagonalSearch mine nearGoal pillarMaze race raceRoutes reference safely say sheetTools todo
      wholeRegion
      PriorityQueue compareRoutes drawHeap drawRoute filmHeap filmRoute heapOf mazeProblem
      roadProblem taquinProblem
    `).sort(),
  );
  assertEquals(Object.keys(dedale).filter((name) => !(name in notebookKit)), []);
  const types = kitSource.match(/^export type \{(.*)\}/m)![1];
  assertEquals(types.match(/\w+/g), words("HeapEntry Problem Route"));
  assertEquals(
    Object.keys(notebookKit.reference),
    words(`
      add addFast buildRecursively buildTools clean closeToCorridor closeUntilCut concat createCell
      fillRegion hasPath initQueue isEmpty isSolvable isWon joinFourParts markLinked markWithStack
      neighbours3d nextPosition peek possibleMoves queueOfTwo remove removeFast sheetTools
      shortestPath showPath solve solveWithVisited startPosition whatTheyBuild whenIsItShortest
      whichIsRecursive wholeRegion
      aStar countMoves dijkstra heapAdd heapRemove testQueue hexNeighbours
    `).sort(),
  );
});

Deno.test("the names of generators and algorithms", () => {
  const missing = (names: string, list: readonly string[]) =>
    words(names).filter((name) => !list.includes(name));
  const generators = "pillars ghost quadrants backtracker wilson kruskal prim eller division";
  assertEquals(missing(generators, dedale.MAZE_GENERATORS), []);
  assertEquals(
    missing(
      "auto bfs bidirectional dijkstra astar greedy jps dead-end-filling dfs wall-follower sheet",
      dedale.MAZE_ALGORITHMS,
    ),
    [],
  );
  assertEquals(missing("auto sheet bfs dfs astar idastar", dedale.TAQUIN_ALGORITHMS), []);
});

Deno.test("the learners' files, their functions, and what they import", () => {
  assertEquals(Object.keys(kit), words("DEAD_END EMPTY MARKED PATH PriorityQueue Queue WALL todo"));
  assertEquals(
    COURSE.map((exercise) => `${fileName(exercise)}:${Object.keys(exercise.reference)}`),
    words(`
      01-queue-types.ts:queueOfTwo 02-queue-create.ts:initQueue,createCell,isEmpty
      03-queue-add.ts:add 04-queue-remove.ts:peek,remove 05-queue-fast.ts:addFast,removeFast
      06-position.ts:startPosition 07-is-won.ts:isWon 08-concat.ts:concat
      09-possible-moves.ts:possibleMoves 10-next-position.ts:nextPosition 11-solve.ts:solve
      12-visited-set.ts:solveWithVisited 13-parity.ts:isSolvable
      14-spot-recursion.ts:whichIsRecursive 15-two-builders.ts:whatTheyBuild
      16-fill-region.ts:fillRegion 17-four-parts.ts:joinFourParts
      18-build-recursively.ts:buildRecursively 19-has-path.ts:hasPath 20-mark-linked.ts:markLinked
      21-clean.ts:clean 22-show-path.ts:showPath 23-explicit-stack.ts:markWithStack
      24-close-until-cut.ts:closeUntilCut 25-close-to-corridor.ts:closeToCorridor
      26-is-it-shortest.ts:whenIsItShortest 27-shortest-path.ts:shortestPath
      28-three-dimensions.ts:neighbours3d
      29-queue-tests.ts:testQueue 30-count-calls.ts:countMoves
      31-heap.ts:heapAdd,heapRemove 32-dijkstra.ts:dijkstra 33-astar.ts:aStar
      34-hexagons.ts:hexNeighbours
    `),
  );
});

Deno.test("a seed gives the same puzzle in every release", async () => {
  assertEquals(
    `${dedale.generateBoard({ rows: 3, cols: 4, seed: "Ariane" })}`,
    "1 11 3 7/6 2 5 0/10 8 9 4",
  );
  const first = GENERATORS.filter((name) => !LATER_GENERATORS.includes(name));
  const digests = await Promise.all(first.map(async (algorithm) => {
    const levels = ["quadrants", "eller"].includes(algorithm) ? 1 : 3;
    const mazes = [{ seed: 1 }, { seed: "Thésée", braid: 0.5, levels }].map((more) =>
      dedale.generateMaze({ rows: 30, cols: 41, algorithm, ...more })
    );
    return `${algorithm}:${await digest(
      `${mazes}${dedale.closeWalls(mazes[0], { seed: 1 }).maze}`,
    )}`;
  }));
  assertEquals(
    digests,
    words(`
      pillars:2c6fc7041c7a ghost:84e16e7cdac9 quadrants:ec76021394bc backtracker:90290224dde4
      wilson:752202134fdc kruskal:9dc85bd89353 prim:1d8d89bcffef eller:42418c392f43
      division:30e30dbe9a35
    `),
  );
});

Deno.test("so does a seed with the later generators, or with a mask", async () => {
  const later = GENERATORS.filter((name) => LATER_GENERATORS.includes(name));
  const digests = await Promise.all(later.map(async (algorithm) => {
    const maze = dedale.generateMaze({ rows: 30, cols: 41, algorithm, seed: "Thésée" });
    return `${algorithm}:${await digest(`${maze}`)}`;
  }));
  const shaped = dedale.generateMaze({ mask: "###..#\n#.#...\n###..#", cols: 20, seed: 1 });
  assertEquals(
    [...digests, `mask:${await digest(`${shaped}`)}`],
    words(`
      hunt-and-kill:468dd23a50bb growing-tree:9d987c6c520a sidewinder:69645a1840a0
      binary-tree:28da5887da55 cave:fa830411b6a4 dungeon:4db9c94e9d03 mask:91c27428a6f6
    `),
  );
});
