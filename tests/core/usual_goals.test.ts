// The other goals that a user may have meant.
import { boardsAtDistance, shuffledBoards } from "../../lib/taquin/batch.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { nearerGoal, reachableGoals } from "../../lib/taquin/usual_goals.ts";
import { solveTaquin } from "../../mod.ts";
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
