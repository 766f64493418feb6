// How a search is cut up. The real workers are in tests/system/threads.ts.
import { isSolvedWithin } from "../../lib/taquin/engine/optimal/bounded_search.ts";
import { listPrefixes } from "../../lib/taquin/engine/optimal/prefixes.ts";
import { boundedSearch } from "../../lib/taquin/engine/optimal/search_tables.ts";
import { canonical, moveTiles } from "../../lib/taquin/engine/symmetry.ts";
import { type Errand, runErrand } from "../../lib/taquin/engine/up_to_16/errand.ts";
import {
  buildTables16,
  smallPatternSize,
  smallTables,
} from "../../lib/taquin/engine/up_to_16/tables.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { problemOf } from "../../lib/taquin/problem.ts";
import { sharedWords } from "../../lib/taquin/shared_memory.ts";
import { solveOnThreads } from "../../lib/taquin/solve.ts";
import { help, lead, newIteration } from "../../lib/taquin/threads/iteration.ts";
import { WorkerPool } from "../../lib/taquin/threads/pool.ts";
import { finish, type Progress } from "../../lib/work.ts";
import { generateBoard, InputError, solveTaquin, solveTaquinAsync } from "../../mod.ts";
import {
  assert,
  assertEquals,
  assertRejects,
  assertSpyCalls,
  assertThrows,
  spy,
  stub,
} from "../support/assert.ts";

/** A seeded board, its length by A*, and a way to cut an iteration of it. */
function sample(seed: number) {
  const start = generateBoard({ rows: 3, cols: 3, seed });
  const length = solveTaquin(start, { algorithm: "astar" }).length!;
  const problem = problemOf(start, goalBoard(start));
  const geometry = canonical(problem);
  const board = moveTiles(problem.tiles, geometry.cells);
  const tables = finish(smallTables(geometry, smallPatternSize(geometry)));
  const cut = (bound: number) => {
    const wishes = { wanted: 1 + 7 * seed, maxLength: bound };
    return newIteration(board, bound, listPrefixes(geometry, board.indexOf(geometry.home), wishes));
  };
  return { length, cut, search: () => boundedSearch(tables, board) };
}

Deno.test("an iteration in parts finds a solution exactly when its bound allows one", () => {
  let foundEarly = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { length, cut, search } = sample(seed);
    for (const bound of [length - 2, length]) {
      const iteration = cut(bound);
      const leader = search();
      if (seed % 2 === 0) help(iteration, search());
      Array.from(lead(iteration, leader, { expanded: 0, generated: 0 }));
      assertEquals(isSolvedWithin(leader, bound), bound === length);
      if (leader.solution === null) continue;
      assertEquals(leader.solution.length, length + 1);
      if (bound < length) foundEarly++;
    }
  }
  assert(foundEarly > 0, "no solution was found just over the bound");
});

Deno.test("tables are the same whether a worker fills a pattern in time, late or never", () => {
  const errands: Errand[] = [];
  const send = (errand: Errand) => errands.push(errand);
  const build = () =>
    buildTables16({ rows: 8, cols: 2, home: 0 }, { patternSize: 6, allocate: sharedWords, send });
  const alone = finish(build()).words;
  runErrand(errands[0]);
  for (const share of [0, 0.7]) {
    const onProgress = ({ fraction }: Progress) => {
      const late = errands.at(-1)!;
      if (fraction! < share || late.isDone[0] === 1) return;
      late.words.set(errands[0].words);
      late.isDone.set(errands[0].isDone);
    };
    const { words } = finish(build(), { onProgress });
    assert(words.every((word, i) => word === alone[i]));
  }
});

Deno.test("prefixes that were taken and never finished are searched again", () => {
  for (let seed = 0; seed < 20; seed++) {
    const { length, cut, search } = sample(seed);
    const iteration = cut(length);
    const failing = search();
    using _advance = stub(failing, "advance", () => {
      throw new RangeError("a sample failure");
    });
    for (const _code of iteration.prefixes.codes) {
      assertThrows(() => help(iteration, failing), RangeError);
    }
    const leader = search();
    Array.from(lead(iteration, leader, { expanded: 0, generated: 0 }));
    assertEquals(leader.solution?.length, length + 1);
  }
});

Deno.test("where no worker can start, one thread does it all", () => {
  const start = spy((): Worker => {
    throw new Error("no workers in this sample");
  });
  const board = generateBoard({ rows: 3, cols: 3, seed: 1 });
  const result = solveOnThreads(board, {}, { pool: new WorkerPool(8, { delay: 0, start }) });
  assertEquals([result.length, result.optimal], [sample(1).length, true]);
  assertSpyCalls(start, 1);
});

Deno.test("a number of threads is whole, from 1 to 256", async () => {
  const board = generateBoard({ rows: 3, cols: 3, seed: 1 });
  for (const threads of [0, -1, 1.5, NaN, 257]) {
    assertThrows(() => solveTaquin(board, { threads }), InputError, "number of threads");
    await assertRejects(() => solveTaquinAsync(board, { threads }), InputError);
  }
});
