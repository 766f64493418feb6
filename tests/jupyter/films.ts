// Films of a learner's code: what the real kernel says of it, and what a browser then shows.
import { MAX_OUTPUT } from "../../lib/draw/shown.ts";
import { KEYS, openBrowser } from "../support/browser.ts";
import { sharedKernel } from "../support/kernel.ts";
import { scratch } from "../support/run.ts";
import { assert, assertEquals } from "../support/assert.ts";

const HAS_PATH = `function hasPath(maze, cell, seen = new Set()) {
  if (maze.at(cell) !== EMPTY || seen.has(cell.join())) return false;
  seen.add(cell.join());
  console.log("at", cell.join());
  return maze.isExit(cell) || maze.neighbours(cell).some((next) => hasPath(maze, next, seen));
}`;
const SOLVE = `function solve(start, { isWon, possibleMoves, nextPosition }) {
  const queue = new Queue([start]);
  while (!isWon(queue.peek())) {
    const position = queue.remove();
    for (const move of possibleMoves(position)) queue.add(nextPosition(position, move));
  }
  return queue.peek().solution;
}`;
const VISITED = `function solveWithVisited(start, { queue, isWon, possibleMoves, nextPosition }) {
  const seen = new Set();
  queue.add(start);
  while (!queue.isEmpty()) {
    const position = queue.remove();
    if (isWon(position)) return position.solution;
    if (seen.has(position.grid.join())) continue;
    seen.add(position.grid.join());
    for (const move of possibleMoves(position)) queue.add(nextPosition(position, move));
  }
  return null;
}`;
const builder = (base: string) =>
  `function buildRecursively(maze, region, tools) {
  const { top, left, bottom, right } = region;
  ${base}
  tools.join(region, (part) => buildRecursively(maze, part, tools));
}`;
const BASE_CASE = `if (top === bottom || left === right) {
    for (let r = top; r <= bottom; r++) for (let c = left; c <= right; c++) maze.set([r, c], EMPTY);
    return;
  }`;
const build = (rows: number, cols: number) =>
  `film(closedMaze({ rows: ${rows}, cols: ${cols} }), (maze) => {
    mine(buildRecursively)(maze, wholeRegion(maze), buildTools(maze, new SeededRandom(3)));
  });`;

const test = sharedKernel();

test("right code is never blamed", [
  [SOLVE],
  ['filmTree(readBoard("123/046/758"), mine(solve));', /Won in 3 moves.\nYour code: solve/],
  ['filmSolution(readBoard("712/840/653"), mine(solve));', /15 moves. Without a visited set/],
  ['filmSolution(readBoard("123/456/870"), mine(solve));', /This board has no solution/],
  ["const { nextPosition } = reference;\nconst byHand = (p, move) => nextPosition(p, move);"],
  [SOLVE.replace("queue.add(nextPosition(", "queue.add(byHand(")],
  ['filmTree(readBoard("123/046/758"), mine(solve));', /^"" "h" "b" "d" "hb"/],
  [VISITED],
  ['filmSolution(readBoard("867/254/301"), mine(solveWithVisited));', /Won in 31 moves/],
  [builder(BASE_CASE)],
  [build(88, 104), /Your code: buildRecursively.\nThe film is cut at [\d,]+ steps/],
], (shown) => {
  assertEquals(shown.filter(({ text }) => text.includes("✗")), []);
  assert(shown.every(({ html }) => html.length < MAX_OUTPUT));
});

const add = (line: string) =>
  `function add(q, c) {\n  ${line}\n  if (q.head === null) q.head = c;\n  c.next = q.tail;\n  q.tail = c;\n}`;
const check = 'check("queue-add", { add });';
const film = 'filmQueue("ab", { add: mine(add) });';
const IN_ANOTHER_CELL = /^✗ In another cell, which declares `add`: Syntax error/;

test("no verdict or film is about older code, and errors have no trace", [
  [add("c->next = null;"), /^✗ Syntax error/],
  [film, IN_ANOTHER_CELL],
  [`${add("")}\n${check}`, /^✓/],
  [add("int n = 0;"), /^✗ Syntax error at line 2.*`let n = 0`, not `int n = 0`/],
  [check, IN_ANOTHER_CELL],
  [film, IN_ANOTHER_CELL],
  [add("c->next = null;"), /Write `a.b` where C has `a->b`/],
  [`${add("")}\n${film}`, /^tail → \[b\] → \[a\][^]*Your code: add/],
  [
    "function fill() { const all = []; for (;;) all.push([0]); }\nfill();",
    /^✗ .*filling the memory/,
  ],
  ['readBoard("123/456/788");', /^✗ tile 8 appears twice[^\n]*$/],
  ['useLanguage("fr");\nunknown(3);', /^✗ `unknown` n’existe pas ici/],
  ['useLanguage("en");'],
]);

const IN_RINGS =
  `film(generateMaze({ grid: "polar", rows: 4, seed: 1 }), (m) => mine(hasPath)(m, m.entrance));`;
const OWN_STEPS =
  "[[-1, 0], [1, 0], [0, -1]].concat([[0, 1]]).map(([r, c]) => [cell[0] + r, cell[1] + c])";
const IS_DOOR =
  ".filter((own) => maze.neighbours(cell).some((next) => next.join() === own.join()))";
const stepping = (cells: string) => HAS_PATH.replace("maze.neighbours(cell)", cells);

test("a search is filmed on another grid, and told if it is tied to squares", [
  [`${HAS_PATH}\n${IN_RINGS}`, /Result: true, there is a path.\nYour code: hasPath/],
  [`${stepping(OWN_STEPS)}\n${IN_RINGS}`, /ties it to squares: here it goes through walls/],
  [`${stepping(OWN_STEPS + IS_DOOR)}\n${IN_RINGS}`, /right on squares, but not here/],
  [
    `${stepping("maze.neighbours(cell).slice(9)")}\n${IN_RINGS}`,
    /^(?![^]*squares)[^]*Result: false/,
  ],
]);

test("a film shows the line, the calls, the variables and the failure", [
  [
    `${HAS_PATH}\nfilm(generateMaze({ rows: 3, cols: 3, seed: 1 }), (m) => mine(hasPath)(m, m.entrance));`,
    /Result: true, there is a path.\nYour code: hasPath/,
  ],
  [builder("")],
  [build(5, 5), /^✗ .*That is a base case/],
], async ([search, , failure]) => {
  using folder = scratch({
    "search.html": `<!doctype html><meta charset="utf-8">${search.html}`,
    "failure.html": `<!doctype html><meta charset="utf-8">${failure.html}`,
  });
  await using browser = await openBrowser();
  await browser.visit(`file://${folder.path}/search.html`);
  await browser.type(".dedale", KEYS.right.repeat(4));
  await browser.sees("[data-pane=code] .current", /return maze.isExit/);
  await browser.sees("[data-pane=stack]", /^hasPath\(.*\[0, 1\]/);
  await browser.sees("[data-pane=variables]", /cell = \[0, 1\]/);
  await browser.sees("[data-pane=output]", /^at 0,1$/);
  await browser.sees("[data-overlay]", /cell/);
  await browser.type(".dedale", KEYS.left);
  await browser.sees("[data-pane=code] .current", /console.log/);
  const printed = 'return document.querySelector("[data-pane=output]").textContent';
  assertEquals(await browser.run(printed), "");

  await browser.visit(`file://${folder.path}/failure.html`);
  await browser.sees("[data-pane=code] .current", /tools.join/);
  await browser.sees(".dedale [role=status]", /it fails here/);
  const outlines = 'return document.querySelectorAll("[data-overlay] .stroke-line").length';
  assert(await browser.run(outlines) >= 2, "The regions of the open calls are outlined");
});
