// Question 8, stopped by the learner's own search.
import { exerciseNamed } from "../../lib/course/course.ts";
import { learnerClosing } from "../../lib/course/walls/learner_closing.ts";
import { closeTools, closeWalls, film, mine, pillarMaze, reference } from "../../notebooks/kit.ts";
import { HOST } from "../../scripts/course/host.ts";
import { assertEquals, assertStringIncludes } from "../support/assert.ts";
import { checkText, filled, solution } from "../support/course.ts";

async function entryOf(name: string, code = solution(exerciseNamed(name))) {
  const exercise = exerciseNamed(name);
  return (await checkText(exercise, filled(exercise, code))).entry!;
}

Deno.test("the learner's hasPath tells their closeUntilCut when to stop", async () => {
  const closer = await entryOf("close-until-cut");
  const closedWith = async (code?: string) =>
    (await learnerClosing(closer, await entryOf("has-path", code), HOST))?.closed;
  const expected = closeWalls(pillarMaze({ rows: 6, cols: 12 }), { seed: 1 }).closed;
  assertEquals(await closedWith(), expected);
  assertEquals(await closedWith("let calls = 0; export const hasPath = () => ++calls <= 3;"), 3);
  assertEquals(await closedWith("export const hasPath = () => null.x;"), undefined);
});

Deno.test("the film of the doors leaves out the searches, and gives the count", async () => {
  const hall = pillarMaze({ rows: 8, cols: 12 });
  const close = mine(reference.closeUntilCut);
  const shown = film(hall, (m) => close(m, closeTools(m, 1, mine(reference.hasPath))));
  const html = await shown.toHtml();
  assertStringIncludes(html, `Result: ${closeWalls(hall, { seed: 1 }).closed}.`);
  assertEquals(html.includes("The film is cut"), false);
});
