// Real workers, held to the search on one thread.
import { prove } from "../../lib/taquin/engine/optimal/prove.ts";
import { canonical } from "../../lib/taquin/engine/symmetry.ts";
import { smallPatternSize, smallTables } from "../../lib/taquin/engine/up_to_16/tables.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { problemOf } from "../../lib/taquin/problem.ts";
import { newRecord } from "../../lib/taquin/record.ts";
import { solveOnThreads, type Threading } from "../../lib/taquin/solve.ts";
import {
  type BoardQueue,
  newBoardQueue,
  readReport,
} from "../../lib/taquin/threads/board_queue.ts";
import { type Iteration, newIteration } from "../../lib/taquin/threads/iteration.ts";
import { Lookahead } from "../../lib/taquin/threads/lookahead.ts";
import { WorkerPool } from "../../lib/taquin/threads/pool.ts";
import { startWorker } from "../../lib/taquin/threads/worker.ts";
import { finish } from "../../lib/work.ts";
import { type Board, generateBoard, TaquinTables } from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { ROOT, run, scratch } from "../support/run.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";

const timeLimit = 300;
const seeded = (rows: number, cols: number, count: number): Board[] =>
  Array.from({ length: count }, (_, seed) => generateBoard({ rows, cols, seed }));
/** The hardest boards of the first 60 seeds: their iterations are long enough to be shared. */
const BOARDS = [...effort([], [36]), 21, 52, 54, 28, 10].map((seed) =>
  generateBoard({ rows: 4, cols: 4, seed })
);

const lengths = new Map<Board, number>();

/** The length that one thread finds, with no iteration cut up. */
function lengthOnOneThread(board: Board): number {
  if (!lengths.has(board)) {
    const problem = problemOf(board, goalBoard(board));
    const record = newRecord();
    const tables = finish(smallTables(canonical(problem), smallPatternSize(board)));
    finish(prove(problem, record, tables));
    lengths.set(board, record.moves!.length);
  }
  return lengths.get(board)!;
}

/** A pool that keeps what it gave out. */
class WatchedPool extends WorkerPool {
  readonly iterations: Iteration[] = [];
  readonly queues: BoardQueue[] = [];

  override shareIteration(iteration: Iteration) {
    this.iterations.push(iteration);
    super.shareIteration(iteration);
  }

  override shareBoards(queue: BoardQueue) {
    this.queues.push(queue);
    super.shareBoards(queue);
  }

  [Symbol.dispose]() {
    this.close();
  }
}

async function until(isTrue: () => boolean) {
  for (let tries = 0; !isTrue(); tries++) {
    assert(tries < 6000, "the workers took over a minute");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** A pool whose workers have all started, and hold the tables of `board`. */
async function poolFor(
  board: Board,
  threads: number,
  { tables, start = startWorker }: { tables?: TaquinTables; start?: () => Worker } = {},
) {
  const pool = new WatchedPool(threads, { delay: 0, start });
  solveOnThreads(board, { timeLimit, tables }, { pool });
  await until(() => {
    pool.grow();
    return pool.threads === threads;
  });
  return pool;
}

/** Checks that the threads prove, for each board, the length that one thread does. */
function assertSameLengths(boards: Board[], threading: Threading, tables?: TaquinTables) {
  for (const board of boards) {
    const result = solveOnThreads(board, { timeLimit, tables }, threading);
    assertEquals([result.length, result.optimal], [lengthOnOneThread(board), true]);
    assertEquals(board.play(result.moves!).tiles, result.goal.tiles);
  }
}

Deno.test("three threads prove the lengths that one does", async () => {
  using pool = await poolFor(BOARDS[0], 3);
  assertSameLengths(BOARDS, { pool });
  assert(pool.iterations.length > 0);
});

Deno.test("a worker alone can cross off a whole iteration", async () => {
  using pool = await poolFor(BOARDS[0], 2);
  assertSameLengths(BOARDS, { pool });
  const { board, bound, prefixes } = pool.iterations.at(-1)!;
  const again = newIteration(board, bound - 2, prefixes);
  pool.shareIteration(again);
  await until(() => !again.crossedOff.includes(0));
});

Deno.test("a batch is taken whole, whatever its shapes and tables", async () => {
  const boards = seeded(2, 5, 60);
  const tables = await TaquinTables.build({ rows: 2, cols: 5 });
  for (const large of [tables, undefined]) {
    const batch = large ? boards : [...boards, ...seeded(3, 3, 30), ...seeded(5, 2, 30)];
    using pool = await poolFor(boards[0], 2, { tables: large });
    const lookahead = new Lookahead(pool, batch.map((board) => ({ board })));
    assertSameLengths(batch, { pool, lookahead }, large);
    assert(pool.queues.length > 0);
    const queue = newBoardQueue(batch.slice(-3).map((board) => problemOf(board, goalBoard(board))));
    pool.shareBoards(queue);
    await until(() => readReport(queue, 2) !== undefined);
    assertEquals(readReport(queue, 2)!.record.moves?.length, lengthOnOneThread(batch.at(-1)!));
  }
});

Deno.test("a worker that is killed in a search changes no length", async () => {
  let killed = 0;
  for (const board of BOARDS.slice(0, 4)) {
    let worker: Worker | undefined;
    const start = () => {
      worker = startWorker();
      return worker;
    };
    using pool = await poolFor(generateBoard({ rows: 4, cols: 4, seed: 0 }), 2, { start });
    pool.iterations.length = 0;
    const onProgress = () => {
      const isUnderWay = pool.iterations.at(-1)?.crossedOff[20] === 1;
      if (!isUnderWay || worker === undefined) return;
      worker.terminate();
      worker = undefined;
      killed++;
    };
    const result = solveOnThreads(board, { timeLimit, onProgress }, { pool });
    assertEquals([result.length, result.optimal], [lengthOnOneThread(board), true]);
  }
  assert(killed > 0);
});

Deno.test("nor does one that throws, hangs, or takes all the work and dies", async () => {
  const greedy = `onmessage = ({ data: { task } }) => {
    if (task.kind !== "iteration") return;
    Atomics.add(task.iteration.signals, 0, 1e6);
    if (task.iteration.bound > 55) throw new Error("a sample failure");
  };`;
  const hanging = "await new Promise((resolve) => setTimeout(resolve, 1e6));";
  for (const code of ["throw new Error('a sample failure');", hanging, greedy]) {
    const address = `data:text/javascript,${encodeURIComponent(code)}`;
    using pool = new WatchedPool(2, {
      delay: 0,
      start: () => new Worker(address, { type: "module" }),
    });
    assertSameLengths(BOARDS.slice(0, 3), { pool });
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
});

Deno.test("with no permission, the library asks for threads and does without", async () => {
  using folder = scratch({
    "main.ts": `import { generateBoard, solveTaquinAsync } from "file://${ROOT}/mod.ts";
      const board = generateBoard({ rows: 2, cols: 8, seed: 1 });
      console.log((await solveTaquinAsync(board, { threads: 2, timeLimit: 3 })).status);`,
  });
  const { code, out } = await run(["deno", "run", "-q", `${folder.path}/main.ts`]);
  assertEquals([code, out], [0, "solved\n"]);
});

Deno.test("solve --threads", async (t) => {
  const boards = seeded(4, 4, effort(12, 30));
  using folder = scratch({ "boards.txt": boards.join("\n") });
  await t.step("keeps the order and the lengths", async () => {
    const args = ["solve", "boards.txt", "--json", "--threads", "3", "--time-limit", "300"];
    const results = (await folder.task(args)).json();
    assertEquals(
      results.map(({ line, length, optimal }) => [line, length, optimal]),
      boards.map((board, i) => [i + 1, lengthOnOneThread(board), true]),
    );
  });
  await t.step("refuses what is not a number of threads", async () => {
    for (const threads of ["0", "1.5", "all", "1000"]) {
      const { code, err } = await folder.task(["solve", "123/046/758", "--threads", threads]);
      assertEquals(code, 2);
      assertStringIncludes(err, "--threads");
    }
  });
  await t.step("says once, and not in the JSON, what could prove a 24-puzzle", async () => {
    folder.write("wide.txt", seeded(5, 5, 2).join("\n"));
    const result = await folder.task(["solve", "wide.txt", "--json", "--time-limit", "0.1"]);
    assertEquals(result.json().map(({ optimal }) => optimal), [false, false]);
    assertEquals(result.err.match(/--tables large could prove/g)?.length, 1);
  });
});
