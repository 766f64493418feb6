// The pages of a marked class, opened from the disk in a real browser.
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import { classPage } from "../../lib/course/marking/class_page.ts";
import { studentPage } from "../../lib/course/marking/student_page.ts";
import { referenceSource } from "../../scripts/course/workspace.ts";
import { openBrowser, until } from "../support/browser.ts";
import { classOf, mark, missing } from "../support/marked_class.ts";
import { range } from "../support/oracles.ts";
import { scratch } from "../support/run.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";

const MARKUP = `"'></pre></title></script><img src=x onerror=document.title=1>`;
const CODE = `export function hasPath(maze, cell) {
  // ${MARKUP} ${"w".repeat(300)}
  console.log(${JSON.stringify(MARKUP)});
  const free = maze.neighbours(cell).filter((next) => maze.at(next) === maze.at(cell));
  return free.length > 4;
}`;
// A sandbox is closed to the page, so the film itself tells which step it shows.
const TELLER = `<script>setInterval(() => {
  const step = document.querySelector("input[type=range]")?.value;
  const box = document.querySelector("[data-do=first]")?.getBoundingClientRect().toJSON();
  parent.postMessage({ step, box, origin }, "*");
}, 50)</script>`;

async function writeReport(folder: string) {
  const hasPath = exerciseNamed("has-path");
  const { answer, filmPage } = await mark(hasPath, CODE);
  const film = filmPage + TELLER;
  const failed = { ...answer, film, file: MARKUP, passedOver: [MARKUP] };
  const row = COURSE.map((exercise) => exercise === hasPath ? failed : missing(exercise));
  const marked = {
    ...classOf(range(200).map(() => row), [MARKUP, "W".repeat(200)]),
    leftOut: [{ file: MARKUP, reason: MARKUP }],
    seed: MARKUP,
  };
  const [student] = marked.students;
  Deno.mkdirSync(`${folder}/students/s0`, { recursive: true });
  Deno.writeTextFileSync(`${folder}/index.html`, classPage(marked, { sourceOf: referenceSource }));
  Deno.writeTextFileSync(`${folder}/${student.page}`, studentPage(student, marked));
}

Deno.test("the report of a class", async (test) => {
  using folder = scratch();
  await writeReport(folder.path);
  await using browser = await openBrowser();

  async function expectTextAndNoOverflow() {
    assertEquals(await browser.run("return document.images.length"), 0);
    assertStringIncludes(`${await browser.sees(".code", /hasPath/)}`, MARKUP);
    for (const width of [390, 1366]) {
      await browser.emulate({ width });
      assert(await browser.run("return document.documentElement.scrollWidth <= innerWidth"));
    }
  }

  async function expectSteps() {
    await browser.run(`addEventListener("message", ({ data }) => window.told = data);
      document.querySelector("iframe").scrollIntoView({ block: "end" })`);
    const told = () => browser.run("return window.told");
    await until("the film's end", async () => Number((await told()).step) > 0);
    assertEquals((await told()).origin, "null");
    await until("the film's start", async () => {
      const { box, step } = await told();
      const frame = await browser.run(
        "return document.querySelector('iframe').getBoundingClientRect().toJSON()",
      );
      const x = Math.round(frame.x + box.x + box.width / 2);
      const y = Math.round(frame.y + box.y + box.height / 2);
      await browser.point("mouse", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]);
      return step === "0";
    });
  }

  await test.step("the table fits, and its header stays in sight", async () => {
    await browser.emulate({});
    await browser.visit(`file://${folder.path}/index.html`);
    assertEquals(await browser.sees("tbody th", /./), MARKUP);
    const [hidden, shift] = await browser.run(`const grid = document.querySelector(".grid");
      const top = () => document.querySelector("thead th").getBoundingClientRect().top;
      const before = top();
      grid.scrollTop = 2000;
      return [grid.scrollWidth - grid.clientWidth, top() - before]`);
    assertEquals([hidden, shift], [0, 0]);
  });

  await test.step("an example opens", async () => {
    await browser.click("#has-path summary");
    await expectTextAndNoOverflow();
  });

  await test.step("a cell leads to the student's failing case", async () => {
    await browser.click("td.failed a");
    assertStringIncludes(`${await browser.sees("h1", /feedback/)}`, MARKUP);
    assertEquals(await browser.run("return document.querySelector(':target').id"), "has-path");
    await expectTextAndNoOverflow();
    await expectSteps();
  });
});
