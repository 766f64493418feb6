import { SeededRandom, shuffle } from "../../lib/random.ts";
import { searchAnytime } from "../../lib/taquin/engine/anytime.ts";
import { construct } from "../../lib/taquin/engine/construct.ts";
import { searchLines } from "../../lib/taquin/engine/redraft.ts";
import { goalBoard, type TaquinGoal } from "../../lib/taquin/goal.ts";
import { inRows, MOVES, neighbour } from "../../lib/taquin/board.ts";
import { type Findings, scrambleOf } from "../../lib/taquin/scramble.ts";
import { finish } from "../../lib/work.ts";
import { Board, generateBoard, solveTaquin } from "../../mod.ts";
import { range } from "../support/oracles.ts";
import { assert, assertEquals } from "../support/std.ts";

const random = new SeededRandom("big boards");

/** The named goals, and one with its tiles anywhere. */
function goalsOf(rows: number, cols: number): TaquinGoal[] {
  const tiles = range(rows * cols);
  shuffle(tiles, random);
  return ["blank-last", "blank-first", "snail", new Board(inRows(tiles, cols))];
}

/** The length of the first solution, once it has been played to the goal. */
function constructed(board: Board, goal: Board): number {
  const moves = construct(scrambleOf(board, goal));
  assert(board.play(moves).equals(goal), `${board} to ${goal}`);
  return moves.length;
}

/** The length of the solution that a beam of lines gives, once it has been played to the goal. */
function redrafted(board: Board, goal: Board, width: number): number {
  const findings: Findings = { moves: null, lowerBound: 0, expanded: 0, generated: 0 };
  finish(searchLines(scrambleOf(board, goal), findings, width));
  assert(board.play(findings.moves!).equals(goal), `${board} to ${goal}`);
  return findings.moves!.length;
}

/** The board that `steps` random moves make of `goal`. */
function mixed(goal: Board, steps: number): Board {
  let blank = goal.tiles.indexOf(0);
  let moves = "";
  while (moves.length < steps) {
    const move = (random.bits() >>> 1) % MOVES.length;
    const next = neighbour(goal, blank, move);
    if (next < 0) continue;
    blank = next;
    moves += MOVES[move];
  }
  return goal.play(moves);
}

Deno.test("lines are filled from every side and end, on every small shape and goal", () => {
  for (const rows of range(6, 2)) {
    for (const cols of range(6, 2)) {
      for (const goal of goalsOf(rows, cols)) {
        const board = generateBoard({ rows, cols, goal, seed: random.bits() >>> 1 });
        redrafted(board, goalBoard(board, goal), 4);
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
    assert(redrafted(board, goal, 9) < constructed(board, goal), `seed ${seed}`);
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
        for (const steps of [0, 1, 5, 12, 30]) redrafted(mixed(goal, steps), goal, 2);
      }
    }
  }
});

Deno.test("a lightly mixed large board gets the beam of lines too", () => {
  const goal = goalBoard({ rows: 20, cols: 20 }, "snail");
  const board = mixed(goal, 3000);
  const findings: Findings = { moves: null, lowerBound: 0, expanded: 0, generated: 0 };
  const byLines = redrafted(board, goal, 1);
  assert(byLines < constructed(board, goal));
  for (const _ of searchAnytime(scrambleOf(board, goal), findings)) {
    if (findings.generated > 2_000_000) break;
  }
  assert(board.play(findings.moves!).equals(goal));
  assert(findings.moves!.length <= byLines, `${findings.moves!.length} against ${byLines}`);
});
