import { SeededRandom } from "../../lib/random.ts";
import { inRows } from "../../lib/taquin/board.ts";
import { searchAnytime } from "../../lib/taquin/engine/anytime.ts";
import { construct } from "../../lib/taquin/engine/lines/construct.ts";
import { searchLines } from "../../lib/taquin/engine/lines/line_beam.ts";
import { GOAL_NAMES, goalBoard, type TaquinGoal } from "../../lib/taquin/goal.ts";
import { problemOf } from "../../lib/taquin/problem.ts";
import { newRecord } from "../../lib/taquin/record.ts";
import { finish } from "../../lib/work.ts";
import { Board, generateBoard, solveTaquin } from "../../mod.ts";
import { range } from "../support/oracles.ts";
import { assert, assertEquals } from "../support/assert.ts";
import { randomGoal, randomWalk } from "./taquin_samples.ts";

const random = new SeededRandom("big boards");

/** The named goals, and one with its tiles anywhere. */
function goalsOf(rows: number, cols: number): TaquinGoal[] {
  return [...GOAL_NAMES, randomGoal({ rows, cols }, random)];
}

/** The length of the first solution, once it has been played to the goal. */
function constructed(board: Board, goal: Board): number {
  const moves = construct(problemOf(board, goal));
  assert(board.play(moves).equals(goal), `${board} to ${goal}`);
  return moves.length;
}

/** The length of the solution that a beam of lines gives, once it has been played to the goal. */
function byLineBeam(board: Board, goal: Board, width: number): number {
  const record = newRecord();
  finish(searchLines(problemOf(board, goal), record, width));
  assert(board.play(record.moves!).equals(goal), `${board} to ${goal}`);
  return record.moves!.length;
}

Deno.test("lines are filled from every side and end, on every small shape and goal", () => {
  for (const rows of range(6, 2)) {
    for (const cols of range(6, 2)) {
      for (const goal of goalsOf(rows, cols)) {
        const board = generateBoard({ rows, cols, goal, seed: random.int(1e9) });
        byLineBeam(board, goalBoard(board, goal), 4);
      }
    }
  }
});

Deno.test("long and narrow boards are solved, for any goal", () => {
  for (const [rows, cols] of [[2, 200], [200, 2], [3, 61], [7, 30], [30, 7], [23, 24]]) {
    for (const goal of goalsOf(rows, cols)) {
      const board = generateBoard({ rows, cols, goal, seed: 1 });
      constructed(board, goalBoard(board, goal));
    }
  }
});

Deno.test("a board at its goal takes no move", () => {
  const board = generateBoard({ rows: 11, cols: 12, seed: 1 });
  assertEquals(constructed(board, board), 0);
});

Deno.test("the first solution of a random board of side n has under 2.2 n³ moves", () => {
  for (const side of [10, 20, 50, 100]) {
    const goals = side < 100 ? goalsOf(side, side) : ["snail" as const];
    for (const goal of goals) {
      const board = generateBoard({ rows: side, cols: side, goal, seed: side });
      const length = constructed(board, goalBoard(board, goal));
      assert(length < 2.2 * side ** 3, `${length} moves at side ${side}`);
    }
  }
});

Deno.test("a beam of lines shortens the first solution", () => {
  for (const seed of range(5)) {
    const board = generateBoard({ rows: 12, cols: 12, seed });
    const goal = goalBoard(board, "blank-last");
    assert(byLineBeam(board, goal, 9) < constructed(board, goal), `seed ${seed}`);
  }
});

Deno.test("a large board near its goal is still proved", () => {
  const goal = goalBoard({ rows: 20, cols: 20 }, "blank-last");
  const { length, optimal } = solveTaquin(goal.play("hhhgggbbdhgg"));
  assertEquals([length, optimal], [12, true]);
});

Deno.test("a board mixed in one place is solved there, whatever lies round it", () => {
  const tiles = inRows(range(900), 30);
  for (const [row, col] of [[0, 0], [0, 27], [13, 14], [27, 0], [27, 27]]) {
    const around = new Board(tiles).play("b".repeat(row) + "d".repeat(col));
    for (const walk of ["d", "b", "dd", "bb", "dbgh", "ddbbghhgbdbghh"]) {
      const length = constructed(around.play(walk), around);
      assert(length < 60, `${length} moves for ${walk} at ${row},${col}`);
    }
  }
});

Deno.test("lightly mixed boards are solved, on every small shape and goal", () => {
  for (const rows of range(6, 2)) {
    for (const cols of range(6, 2)) {
      for (const name of goalsOf(rows, cols)) {
        const goal = goalBoard({ rows, cols }, name);
        for (const steps of [0, 1, 5, 12, 30]) byLineBeam(randomWalk(goal, steps, random), goal, 2);
      }
    }
  }
});

Deno.test("a lightly mixed large board gets the beam of lines too", () => {
  const goal = goalBoard({ rows: 20, cols: 20 }, "snail");
  const board = randomWalk(goal, 3000, random);
  const record = newRecord();
  const byLines = byLineBeam(board, goal, 1);
  assert(byLines < constructed(board, goal));
  for (const _ of searchAnytime(problemOf(board, goal), record)) {
    if (record.generated > 2_000_000) break;
  }
  assert(board.play(record.moves!).equals(goal));
  assert(record.moves!.length <= byLines, `${record.moves!.length} against ${byLines}`);
});
