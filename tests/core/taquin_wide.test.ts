import { SeededRandom, shuffle } from "../../lib/random.ts";
import { MOVES, neighbour } from "../../lib/taquin/board.ts";
import { type Frame, turn } from "../../lib/taquin/engine/frame.ts";
import { prove } from "../../lib/taquin/engine/prove.ts";
import { MAX_TILES } from "../../lib/taquin/engine/wide/partitions.ts";
import { planOf } from "../../lib/taquin/engine/wide/plan.ts";
import { scout } from "../../lib/taquin/engine/wide/scout.ts";
import { WideSearch } from "../../lib/taquin/engine/wide/search.ts";
import { buildWide } from "../../lib/taquin/engine/wide/tables.ts";
import { type Findings, scrambleOf } from "../../lib/taquin/scramble.ts";
import { finish } from "../../lib/work.ts";
import { type Board, InputError, solveTaquin, TaquinTables } from "../../mod.ts";
import { boardDistances, boardOf, range } from "../support/oracles.ts";
import { assert, assertEquals, assertThrows } from "../support/std.ts";

const random = new SeededRandom("wide");
const SHAPES = [[5, 5], [4, 6], [8, 3], [2, 12], [11, 2], [3, 7], [5, 4], [2, 10], [6, 3], [2, 9]];

const anyGoal = (rows: number, cols: number) => boardOf(shuffle(range(rows * cols), random), cols);
const noFindings = (): Findings => ({ moves: null, lowerBound: 0, expanded: 0, generated: 0 });

function tablesOf(frame: Frame, size: number) {
  return finish(buildWide(frame, (words) => new Int32Array(words), size));
}

/** The board after a walk of the blank that never turns back. */
function wander(board: Board, length: number) {
  let last = -1;
  for (let i = 0; i < length; i++) {
    const blank = board.tiles.indexOf(0);
    const moves = range(4).filter((move) => neighbour(board, blank, move) >= 0);
    const onward = moves.filter((move) => move !== (last ^ 1));
    last = onward[random.int(onward.length)];
    board = board.play(MOVES[last]);
  }
  return board;
}

function shortest(board: Board, goal: Board) {
  return solveTaquin(board, { goal, algorithm: "idastar", timeLimit: 60 }).length;
}

function searched(search: WideSearch, bound: number, prefix: number[] = []) {
  const counts = { expanded: 0, generated: 0 };
  search.begin(bound, prefix);
  while (search.advance(counts));
  return { expanded: counts.expanded, solution: search.solution };
}

Deno.test("every partition of every wide frame counts each tile once, and the blank never", () => {
  for (const [rows, cols] of SHAPES) {
    for (const home of range(rows * cols)) {
      const frame = turn({ rows, cols, home });
      const counted = new Map<string, number[]>();
      for (const { view, partitions, tiles } of planOf(frame, MAX_TILES).readers) {
        assert(tiles.length <= MAX_TILES);
        for (const key of partitions.map((partition) => `${view} ${partition}`)) {
          counted.set(key, [...counted.get(key) ?? [], ...tiles]);
        }
      }
      assert(counted.size >= 2);
      for (const tiles of counted.values()) {
        assertEquals(tiles.sort((a, b) => a - b), range(rows * cols).toSpliced(frame.home, 1));
      }
    }
  }
});

Deno.test("against a full breadth-first search, the wide tables never overestimate", () => {
  for (const [rows, cols, home, size] of [[4, 2, 0, 3], [4, 2, 2, 6], [3, 3, 0, 4], [3, 3, 4, 6]]) {
    const tables = tablesOf({ rows, cols, home }, size);
    const swap = (tile: number) => [home, 0][[0, home].indexOf(tile)] ?? tile;
    const distances = [...boardDistances(range(rows * cols).map(swap), cols)];
    for (const [key, distance] of range(40).map(() => distances[random.int(distances.length)])) {
      const search = new WideSearch(tables, Uint8Array.from(key.split(",").map(Number), swap));
      assert(search.estimate <= distance, `${key}: ${search.estimate} for ${distance}`);
      assertEquals(searched(search, distance - 1).solution, null);
      assertEquals(searched(search, distance).solution?.length, distance + 1);
    }
  }
});

Deno.test("a wide table that holds every tile is exact", () => {
  const tables = tablesOf({ rows: 3, cols: 2, home: 0 }, MAX_TILES);
  for (const [key, distance] of boardDistances(range(6), 2)) {
    const board = Uint8Array.from(key.split(","), Number);
    assertEquals(new WideSearch(tables, board).estimate, distance);
  }
});

for (const [rows, cols] of SHAPES) {
  Deno.test(`the wide proof agrees with IDA* on ${rows}×${cols}, for any goal`, () => {
    for (const goal of [boardOf(range(rows * cols), cols), anyGoal(rows, cols)]) {
      const tables = tablesOf(turn(scrambleOf(goal, goal)), rows * cols > 20 ? 3 : 4);
      for (const board of range(4).map(() => wander(goal, 34))) {
        const findings = noFindings();
        finish(prove(scrambleOf(board, goal), findings, tables));
        assertEquals(findings.moves!.length, shortest(board, goal));
        assert(board.play(findings.moves!).equals(goal));
      }
    }
  });
}

Deno.test("the prefixes share a wide search, with no node lost or repeated", () => {
  const goal = boardOf(range(20), 4);
  const board = wander(goal, 60);
  const search = new WideSearch(
    tablesOf(turn(scrambleOf(goal, goal)), 4),
    Uint8Array.from(board.tiles),
  );
  const length = shortest(board, goal)!;
  const parts = range(4).map((move) => searched(search, length - 2, [move]).expanded);
  assert(parts.filter((nodes) => nodes > 0).length > 1);
  assertEquals(parts.reduce((a, b) => a + b), searched(search, length - 2).expanded - 1);
  const pairs = range(16).map((code) => searched(search, length, [code >> 2, code & 3]));
  assert(pairs.some(({ solution }) => solution?.length === length + 1));
});

Deno.test("the scout finds a true solution, and leaves the lower bound alone", () => {
  const goal = anyGoal(4, 5);
  const board = wander(goal, 30);
  const scramble = scrambleOf(board, goal);
  const findings = noFindings();
  finish(scout(scramble, findings, tablesOf(turn(scramble), 4)));
  assert(board.play(findings.moves!).equals(goal));
  assertEquals([findings.moves!.length, findings.lowerBound], [shortest(board, goal), 0]);
});

Deno.test("the large tables of 2×9 report progress, survive saving, and prove", async () => {
  const fractions: number[] = [];
  const onProgress = ({ fraction }: { fraction?: number }) => void fractions.push(fraction!);
  const { bytes } = await TaquinTables.build({ rows: 2, cols: 9, onProgress });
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
