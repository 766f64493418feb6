import { SeededRandom } from "../../lib/random.ts";
import { prove } from "../../lib/taquin/engine/optimal/prove.ts";
import { canonical } from "../../lib/taquin/engine/symmetry.ts";
import { searchByTableBeams } from "../../lib/taquin/engine/up_to_25/beam.ts";
import { MAX_PATTERN_SIZE } from "../../lib/taquin/engine/up_to_25/partitions.ts";
import { planOf } from "../../lib/taquin/engine/up_to_25/plan.ts";
import { Search25 } from "../../lib/taquin/engine/up_to_25/ida_25.ts";
import { buildTables25 } from "../../lib/taquin/engine/up_to_25/tables.ts";
import { type Geometry, problemOf } from "../../lib/taquin/problem.ts";
import { newRecord } from "../../lib/taquin/record.ts";
import { finish } from "../../lib/work.ts";
import { type Board, InputError, type Progress, solveTaquin, TaquinTables } from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { boardDistances, boardOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertThrows, spy } from "../support/assert.ts";
import { randomGoal, randomWalk } from "./taquin_samples.ts";

const random = new SeededRandom("wide");
const SHAPES = [[5, 5], [4, 6], [8, 3], [2, 12], [11, 2], [3, 7], [5, 4], [2, 10], [6, 3], [2, 9]];

function tablesOf(geometry: Geometry, size: number) {
  return finish(buildTables25(geometry, (words) => new Int32Array(words), size));
}

/** The board after a walk of the blank that never turns back. */
function wander(board: Board, length: number) {
  return randomWalk(board, length, random, { turnsBack: false });
}

function shortest(board: Board, goal: Board) {
  return solveTaquin(board, { goal, algorithm: "idastar", timeLimit: 60 }).length;
}

function searched(search: Search25, bound: number, prefix: number[] = []) {
  const counts = { expanded: 0, generated: 0 };
  search.begin(bound, prefix);
  while (search.advance(counts)) continue;
  return { expanded: counts.expanded, solution: search.solution };
}

Deno.test("every partition of every geometry counts each tile once, and the blank never", () => {
  for (const [rows, cols] of SHAPES) {
    for (const home of range(rows * cols)) {
      const geometry = canonical({ rows, cols, home });
      const counted = new Map<string, number[]>();
      for (const { view, partitions, tiles } of planOf(geometry, MAX_PATTERN_SIZE).patterns) {
        assert(tiles.length <= MAX_PATTERN_SIZE);
        for (const key of partitions.map((partition) => `${view} ${partition}`)) {
          const earlier = counted.get(key) ?? [];
          counted.set(key, [...earlier, ...tiles]);
        }
      }
      assert(counted.size >= 2);
      for (const tiles of counted.values()) {
        assertEquals(tiles.sort((a, b) => a - b), range(rows * cols).toSpliced(geometry.home, 1));
      }
    }
  }
});

Deno.test("against a full breadth-first search, the tables never overestimate", () => {
  const geometries = [[4, 2, 0, 3], [4, 2, 2, 6], [3, 3, 4, 6], ...effort([], [[3, 3, 0, 4]])];
  for (const [rows, cols, home, size] of geometries) {
    const tables = tablesOf({ rows, cols, home }, size);
    // The oracle calls the blank 0, and the tables call it `home`.
    const names = range(rows * cols).with(0, home).with(home, 0);
    const swap = (tile: number) => names[tile];
    const distances = [...boardDistances(names, cols)];
    for (const [key, distance] of range(40).map(() => distances[random.int(distances.length)])) {
      const search = new Search25(tables, Uint8Array.from(key.split(",").map(Number), swap));
      assert(search.estimate <= distance, `${key}: ${search.estimate} for ${distance}`);
      assertEquals(searched(search, distance - 1).solution, null);
      assertEquals(searched(search, distance).solution?.length, distance + 1);
    }
  }
});

Deno.test("a database that holds every tile is exact", () => {
  const tables = tablesOf({ rows: 3, cols: 2, home: 0 }, MAX_PATTERN_SIZE);
  for (const [key, distance] of boardDistances(range(6), 2)) {
    const board = Uint8Array.from(key.split(","), Number);
    assertEquals(new Search25(tables, board).estimate, distance);
  }
});

for (const [rows, cols] of SHAPES) {
  Deno.test(`the proof on tables agrees with IDA* on ${rows}×${cols}, for any goal`, () => {
    for (const goal of [boardOf(range(rows * cols), cols), randomGoal({ rows, cols }, random)]) {
      const tables = tablesOf(canonical(problemOf(goal, goal)), rows * cols > 20 ? 3 : 4);
      for (const board of range(4).map(() => wander(goal, effort(28, 34)))) {
        const record = newRecord();
        finish(prove(problemOf(board, goal), record, tables));
        assertEquals(record.moves!.length, shortest(board, goal));
        assert(board.play(record.moves!).equals(goal));
      }
    }
  });
}

Deno.test("the prefixes share a search, with no node lost or repeated", () => {
  const goal = boardOf(range(20), 4);
  const board = wander(goal, 60);
  const tables = tablesOf(canonical(problemOf(goal, goal)), 4);
  const search = new Search25(tables, Uint8Array.from(board.tiles));
  const length = shortest(board, goal)!;
  const parts = range(4).map((move) => searched(search, length - 2, [move]).expanded);
  assert(parts.filter((nodes) => nodes > 0).length > 1);
  assertEquals(parts.reduce((a, b) => a + b), searched(search, length - 2).expanded - 1);
  const pairs = range(4).flatMap((first) => range(4).map((second) => [first, second]));
  assert(pairs.some((pair) => searched(search, length, pair).solution?.length === length + 1));
});

Deno.test("a beam on tables finds a true solution, and leaves the lower bound alone", () => {
  const goal = randomGoal({ rows: 4, cols: 5 }, random);
  const board = wander(goal, 30);
  const problem = problemOf(board, goal);
  const record = newRecord();
  finish(searchByTableBeams(problem, record, tablesOf(canonical(problem), 4)));
  assert(board.play(record.moves!).equals(goal));
  assertEquals([record.moves!.length, record.lowerBound], [shortest(board, goal), 0]);
});

Deno.test("the large tables of 2×9 report progress, survive saving, and prove", async () => {
  const onProgress = spy((_: Progress) => {});
  const { bytes } = await TaquinTables.build({ rows: 2, cols: 9, onProgress });
  const fractions = onProgress.calls.map(({ args }) => args[0].fraction!);
  assertEquals(fractions, fractions.toSorted((a, b) => a - b));
  assertEquals([fractions[0], fractions.at(-1)], [0, 1]);
  const tables = TaquinTables.load(bytes.slice());
  const goal = boardOf([...range(17, 1), 0], 9);
  for (const board of range(5).map(() => wander(goal, 44))) {
    const { length, optimal, moves } = solveTaquin(board, { tables, timeLimit: 60 });
    assertEquals([length, optimal], [shortest(board, goal), true]);
    assert(board.play(moves!).equals(goal));
  }
  assertThrows(() => TaquinTables.load(bytes.slice(0, -4)), InputError, "build them again");
});
