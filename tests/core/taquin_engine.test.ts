import { SeededRandom, shuffle } from "../../lib/random.ts";
import { construct } from "../../lib/taquin/engine/construct.ts";
import { keptTables } from "../../lib/taquin/engine/patterns.ts";
import { buildPruner } from "../../lib/taquin/engine/pruner.ts";
import { scrambleOf } from "../../lib/taquin/scramble.ts";
import { finish } from "../../lib/work.ts";
import {
  type Board,
  generateBoard,
  InputError,
  type Progress,
  readBoard,
  solveTaquin,
  solveTaquinAsync,
  TaquinTables,
} from "../../mod.ts";
import { boardDistances, boardOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertRejects, assertThrows, spy } from "../support/std.ts";

const random = new SeededRandom("engine");
const anyGoal = (rows: number, cols: number) => boardOf(shuffle(range(rows * cols), random), cols);

function wander(board: Board, moves: number) {
  for (let i = 0; i < moves; i++) {
    const blank = board.tiles.indexOf(0),
      row = Math.floor(blank / board.cols),
      col = blank % board.cols;
    const allowed = [
      row > 0 && "h",
      row < board.rows - 1 && "b",
      col > 0 && "g",
      col < board.cols - 1 && "d",
    ].filter(Boolean);
    board = board.play(`${allowed[random.int(allowed.length)]}`);
  }
  return board;
}

Deno.test("the tables never overestimate, and are exact when one pattern holds every tile", () => {
  const distances = [...boardDistances(range(8), 2)];
  for (const size of [4, 6, 8]) {
    const tables = finish(keptTables({ rows: 4, cols: 2, home: 0 }, size));
    for (const [key, distance] of distances.filter((_, i) => i % 23 === 0)) {
      const board = Uint8Array.from(key.split(","), Number);
      const estimate = tables.layout.patterns
        .reduce(
          (sum, pattern) => sum + tables.distance(pattern, tables.layout.stateOf(pattern, board)),
          0,
        );
      assert(
        size === 8 ? estimate === distance : estimate <= distance,
        `${key}: ${estimate} for ${distance}`,
      );
    }
  }
});

Deno.test("the pruner leaves a shortest way to every board, and only one within its memory", () => {
  const pruner = buildPruner({ rows: 3, cols: 2 }, 12), distances = boardDistances(range(6), 2);
  const found = new Map<string, number[]>();
  const walk = (tiles: number[], entry: number, depth: number) => {
    found.set(`${tiles}`, [...found.get(`${tiles}`) ?? [], depth]);
    for (const next of depth < 21 ? pruner.subarray(4 * (entry >> 4), 4 * (entry >> 4) + 4) : []) {
      if (next >= 0) {
        walk(tiles.with(entry & 15, tiles[next & 15]).with(next & 15, 0), next, depth + 1);
      }
    }
  };
  walk(range(6), 0, 0);
  for (const [key, distance] of distances) {
    assertEquals(Math.min(...found.get(key)!), distance);
    if (distance <= 12) assertEquals(found.get(key)!.filter((depth) => depth <= 12), [distance]);
  }
});

for (
  const [rows, cols] of [[3, 3], [2, 5], [3, 4], [6, 2], [2, 7], [5, 3], [2, 8], [4, 4], [5, 5]]
) {
  Deno.test(`the engine agrees with IDA* on ${rows}×${cols}, for any goal`, () => {
    for (const goal of range(rows * cols <= 12 ? 6 : 1).map(() => anyGoal(rows, cols))) {
      for (const board of range(4).map(() => wander(goal, 70))) {
        const { length, optimal, moves } = solveTaquin(board, { goal, timeLimit: 60 });
        assertEquals([length, optimal], [
          solveTaquin(board, { goal, algorithm: "idastar", timeLimit: 60 }).length,
          true,
        ]);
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
  assert(optimal && moves!.length > 80 && board.play(moves!).equals(goal));
});

Deno.test("the constructive solver solves every shape, for any goal", () => {
  for (
    const [rows, cols] of range(7, 2).flatMap((rows) => range(7, 2).map((cols) => [rows, cols]))
  ) {
    for (const seed of range(12)) {
      const goal = anyGoal(rows, cols), board = generateBoard({ rows, cols, seed, goal });
      assert(board.play(construct(scrambleOf(board, goal))).equals(goal), `${board} to ${goal}`);
    }
  }
});

Deno.test("with no time at all there is still a solution, and a true lower bound", () => {
  for (const side of [4, 5, 30]) {
    const board = generateBoard({ rows: side, cols: side, seed: 2 });
    const { moves, optimal, lowerBound, goal } = solveTaquin(board, { timeLimit: 1e-9 });
    assert(
      board.play(moves!).equals(goal) && !optimal && lowerBound! > 0 && lowerBound! < moves!.length,
    );
    if (side === 4) assert(lowerBound! <= solveTaquin(board, { timeLimit: 60 }).length!);
  }
});

Deno.test("a search reports its progress, and a timer can cancel it", async () => {
  const controller = new AbortController();
  const onProgress = spy((_: Progress) =>
    void setTimeout(() => controller.abort(new RangeError("enough")))
  );
  const solving = () =>
    solveTaquinAsync(generateBoard({ rows: 7, cols: 7, seed: 1 }), {
      onProgress,
      signal: controller.signal,
      timeLimit: 600,
    });
  await assertRejects(solving, RangeError, "enough");
  assertEquals(onProgress.calls[0].args[0].stage, "search");
  await new Promise((resolve) => setTimeout(resolve, 10));
});

Deno.test("large tables survive saving, and damage is always noticed", async () => {
  const { bytes } = await TaquinTables.build({ rows: 3, cols: 3 }),
    board = readBoard("867/254/301");
  assertEquals(solveTaquin(board, { tables: TaquinTables.load(bytes) }).length, 31);
  assertThrows(
    () => solveTaquin(board, { tables: TaquinTables.load(bytes), goal: readBoard("123/405/678") }),
    InputError,
    "another shape or goal",
  );
  for (const at of [...range(32), ...range(40).map(() => random.int(bytes.length))]) {
    assertThrows(
      () => TaquinTables.load(bytes.with(at, bytes[at] ^ 1 << at % 8)),
      InputError,
      "build them again",
    );
    assertThrows(() => TaquinTables.load(bytes.slice(0, at)), InputError, "build them again");
  }
  await assertRejects(
    () => TaquinTables.build({ rows: 2, cols: 13 }),
    InputError,
    "up to 25 cells",
  );
  await assertRejects(
    () => TaquinTables.build({ rows: 3, cols: 3, signal: AbortSignal.abort(new RangeError()) }),
    RangeError,
  );
});
