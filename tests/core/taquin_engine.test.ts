import { SeededRandom } from "../../lib/random.ts";
import { MOVES } from "../../lib/taquin/board.ts";
import { construct } from "../../lib/taquin/engine/lines/construct.ts";
import {
  buildMoveAutomaton,
  startTransition,
} from "../../lib/taquin/engine/optimal/move_pruning.ts";
import { prove } from "../../lib/taquin/engine/optimal/prove.ts";
import { canonical } from "../../lib/taquin/engine/symmetry.ts";
import { smallTables } from "../../lib/taquin/engine/up_to_16/tables.ts";
import { problemOf } from "../../lib/taquin/problem.ts";
import { newRecord } from "../../lib/taquin/record.ts";
import { finish } from "../../lib/work.ts";
import {
  generateBoard,
  InputError,
  type Progress,
  readBoard,
  solveTaquin,
  solveTaquinAsync,
  TaquinTables,
} from "../../mod.ts";
import { boardDistances, range } from "../support/oracles.ts";
import { assert, assertEquals, assertRejects, assertThrows, spy } from "../support/assert.ts";
import { randomGoal, randomWalk } from "./taquin_samples.ts";

const random = new SeededRandom("engine");
const SHAPES = [[3, 3], [2, 5], [3, 4], [6, 2], [2, 7], [5, 3], [2, 8], [4, 4], [5, 5]];

// It comes first, while no tables have been built.
Deno.test("a 15-puzzle within 30 moves is proved with no tables", () => {
  const goal = readBoard("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15");
  const swapped = readBoard("1 0 2 3/4 9 6 7/8 5 10 14/12 13 11 15");
  const random = new SeededRandom("easy");
  const walks = range(20).map((steps) => randomWalk(goal, steps + 11, random));
  const onProgress = ({ stage }: Progress) => assertEquals(stage, "search");
  // Together, the copies of `swapped` make more nodes than a proof past 30 moves may.
  const boards = [...range(6).map(() => swapped), ...walks];
  const results = boards.map((board) => solveTaquin(board, { goal, onProgress, timeLimit: 300 }));
  const tables = finish(smallTables(canonical(problemOf(goal, goal)), 5));
  for (const { board, moves, optimal } of results) {
    const record = newRecord();
    finish(prove(problemOf(board, goal), record, tables));
    assertEquals([moves!.length, optimal], [record.moves!.length, true]);
    assert(board.play(moves!).equals(goal));
  }
});

Deno.test("the tables never overestimate, and are exact when one pattern holds every tile", () => {
  const distances = [...boardDistances(range(8), 2)];
  for (const size of [4, 6, 8]) {
    const tables = finish(smallTables({ rows: 4, cols: 2, home: 0 }, size));
    for (const [key, distance] of distances.filter((_, i) => i % 23 === 0)) {
      const board = Uint8Array.from(key.split(","), Number);
      let estimate = 0;
      for (const pattern of tables.layout.patterns) {
        estimate += tables.distance(pattern, tables.layout.stateOf(pattern, board));
      }
      if (size === 8) assertEquals(estimate, distance, key);
      else assert(estimate <= distance, `${key}: ${estimate} for ${distance}`);
    }
  }
});

Deno.test("move pruning leaves a shortest way to every board, and only one within its length", () => {
  const cellBits = 4;
  const automaton = buildMoveAutomaton({ rows: 3, cols: 2 }, 12, cellBits);
  const blankOf = (transition: number) => transition % 2 ** cellBits;
  const distances = boardDistances(range(6), 2);
  const farthest = Math.max(...distances.values());
  /** The length of each way to each board. */
  const found = new Map<string, number[]>();
  function walk(tiles: number[], transition: number, depth: number) {
    const depths = found.get(`${tiles}`) ?? [];
    found.set(`${tiles}`, [...depths, depth]);
    if (depth === farthest) return;
    const first = MOVES.length * (transition >> cellBits);
    for (const next of automaton.subarray(first, first + MOVES.length)) {
      if (next < 0) continue;
      const moved = tiles.with(blankOf(transition), tiles[blankOf(next)]).with(blankOf(next), 0);
      walk(moved, next, depth + 1);
    }
  }
  walk(range(6), startTransition(0, cellBits), 0);
  for (const [key, distance] of distances) {
    assertEquals(Math.min(...found.get(key)!), distance);
    if (distance <= 12) assertEquals(found.get(key)!.filter((depth) => depth <= 12), [distance]);
  }
});

for (const [rows, cols] of SHAPES) {
  Deno.test(`the engine agrees with IDA* on ${rows}×${cols}, for any goal`, () => {
    const count = rows * cols <= 12 ? 6 : 1;
    for (const goal of range(count).map(() => randomGoal({ rows, cols }, random))) {
      for (const board of range(4).map(() => randomWalk(goal, 70, random))) {
        const { length, optimal, moves } = solveTaquin(board, { goal, timeLimit: 60 });
        const reference = solveTaquin(board, { goal, algorithm: "idastar", timeLimit: 60 });
        assertEquals([length, optimal], [reference.length, true]);
        assert(board.play(moves!).equals(goal));
      }
    }
  });
}

Deno.test("Korf's first board takes his 57 moves", () => {
  const board = readBoard("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
  const { length, optimal } = solveTaquin(board, { goal: "blank-first", timeLimit: 60 });
  assertEquals([length, optimal], [57, true]);
});

Deno.test("a shortest solution may be longer than 80 moves", () => {
  const board = generateBoard({ rows: 2, cols: 8, seed: 4 });
  const { moves, optimal, goal } = solveTaquin(board, { timeLimit: 60 });
  assert(optimal && moves!.length > 80);
  assert(board.play(moves!).equals(goal));
});

Deno.test("the constructive solver solves every shape, for any goal", () => {
  for (const rows of range(7, 2)) {
    for (const cols of range(7, 2)) {
      for (const seed of range(12)) {
        const goal = randomGoal({ rows, cols }, random);
        const board = generateBoard({ rows, cols, seed, goal });
        const moves = construct(problemOf(board, goal));
        assert(board.play(moves).equals(goal), `${board} to ${goal}`);
      }
    }
  }
});

Deno.test("with no time at all there is still a solution, and a true lower bound", () => {
  for (const side of [4, 5, 30]) {
    const board = generateBoard({ rows: side, cols: side, seed: 2 });
    const { moves, optimal, lowerBound, goal } = solveTaquin(board, { timeLimit: 1e-9 });
    assert(board.play(moves!).equals(goal));
    assert(!optimal);
    assert(lowerBound! > 0 && lowerBound! < moves!.length);
    if (side === 4) assert(lowerBound! <= solveTaquin(board, { timeLimit: 60 }).length!);
  }
});

Deno.test("a search reports its progress, and a timer can cancel it", async () => {
  const controller = new AbortController();
  const onProgress = spy((_: Progress) => {
    setTimeout(() => controller.abort(new RangeError("enough")));
  });
  const board = generateBoard({ rows: 7, cols: 7, seed: 1 });
  const solving = () =>
    solveTaquinAsync(board, { onProgress, signal: controller.signal, timeLimit: 600 });
  await assertRejects(solving, RangeError, "enough");
  assertEquals(onProgress.calls[0].args[0].stage, "search");
  await new Promise((resolve) => setTimeout(resolve, 10));
});

Deno.test("large tables survive saving, and damage is always noticed", async () => {
  const { bytes } = await TaquinTables.build({ rows: 3, cols: 3 });
  const tables = TaquinTables.load(bytes);
  const board = readBoard("867/254/301");
  assertEquals(solveTaquin(board, { tables }).length, 31);
  const goal = readBoard("123/405/678");
  assertThrows(() => solveTaquin(board, { tables, goal }), InputError, "another shape or goal");

  const inHeader = range(32);
  const anywhere = range(40).map(() => random.int(bytes.length));
  for (const at of [...inHeader, ...anywhere]) {
    const bit = 1 << (at % 8);
    for (const damaged of [bytes.with(at, bytes[at] ^ bit), bytes.slice(0, at)]) {
      assertThrows(() => TaquinTables.load(damaged), InputError, "build them again");
    }
  }
});

Deno.test("large tables refuse more than 25 cells, and their building can be cancelled", async () => {
  await assertRejects(
    () => TaquinTables.build({ rows: 2, cols: 13 }),
    InputError,
    "up to 25 cells",
  );
  const signal = AbortSignal.abort(new RangeError());
  await assertRejects(() => TaquinTables.build({ rows: 3, cols: 3, signal }), RangeError);
});
