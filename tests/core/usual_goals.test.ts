// The other goals that a user may have meant.
import { boardsAtDistance, shuffledBoards } from "../../lib/taquin/batch.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { nearerGoal, reachableGoals } from "../../lib/taquin/usual_goals.ts";
import { readPuzzles, solveTaquin } from "../../mod.ts";
import { assertEquals } from "../support/assert.ts";

Deno.test("a goal is much nearer when it takes at most half of the moves", () => {
  const goal = goalBoard({ rows: 3, cols: 3 }, "blank-first");
  const batch = { goal, count: 20, seed: "near" };
  const near = [6, 10, 12].flatMap((moves) => boardsAtDistance(batch, moves));
  for (const board of [...near, ...shuffledBoards(batch)]) {
    const result = solveTaquin(board);
    const isNearer = 2 * solveTaquin(board, { goal }).length! <= result.length!;
    assertEquals(nearerGoal(result), isNearer ? "blank-first" : undefined, `${board}`);
  }
});

Deno.test("the nearest of the goals within reach comes first", () => {
  for (const name of ["blank-first", "snail"] as const) {
    assertEquals(reachableGoals(goalBoard({ rows: 4, cols: 4 }, name))[0], name);
  }
});

Deno.test("generated files that are put end to end keep their goals", () => {
  const files = ["1 0\n2 3\n\ngoal: 0 1/2 3\n", "0 2\n1 3\n\ngoal: 1 2/0 3\n", "1 2\n0 3\n"];
  for (const gap of ["", "\n"]) {
    const goals = readPuzzles(files.join(gap)).map((one) => "board" in one && `${one.goal}`);
    assertEquals(goals, ["0 1/2 3", "1 2/0 3", "undefined"]);
  }
});

Deno.test("a goal serves its own boards, wherever its label is", () => {
  const goalsOf = (text: string) => readPuzzles(text).map((one) => "board" in one && `${one.goal}`);
  const start = "1 2\n0 3";
  const goal = "0 1\n2 3";
  const pair = `Initial state:\n${start}\n\nFinal state:\n${goal}\n`;
  for (const text of [pair, `start\n${start}\ngoal\n${goal}`, `Goal:\n${goal}\nStart:\n${start}`]) {
    assertEquals(goalsOf(text), ["0 1/2 3"], text);
  }
  assertEquals(goalsOf(pair + pair), ["0 1/2 3", "0 1/2 3"]);
  const objects = [[[0, 1], [2, 3]], [[1, 0], [2, 3]]].map((goal) => ({
    start: [[1, 2], [0, 3]],
    goal,
  }));
  assertEquals(goalsOf(JSON.stringify(objects)), ["0 1/2 3", "1 0/2 3"]);
  assertEquals(goalsOf(`Goal: solve these\n${start}\n\n${start}`), ["undefined", "undefined"]);
  const generated = `${start}\n\n# the last 1 board(s) have this goal\ngoal: 0 1/2 3\n`;
  assertEquals(goalsOf(`${start}\n${generated}`), ["undefined", "0 1/2 3"]);
});
