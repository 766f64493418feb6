// A learner's code on the real kernel, through the runner and alone.
import { sharedKernel } from "../support/kernel.ts";
import { assertFalse } from "../support/assert.ts";

const concat = (body: string) => `function concat(a, b) {\n  ${body}\n}`;
const CHECK = 'check("concat", { concat });';

const throughRunner = sharedKernel();
const alone = sharedKernel({ plain: true });

for (const test of [throughRunner, alone]) {
  test("runaways leave the kernel as good as new", [
    [concat("const d = []; let r = 0; while (r < 100) { d[r] = new Array(100).fill(-1); }")],
    [CHECK, /^✗ The loop at line \d never ends/],
    ['safely(() => mine(concat)("a", "b"));', /^✗ The loop/],
    [
      'film(generateMaze({ rows: 1, cols: 1 }), () => concat("a", "b"), { depths: true });',
      /^✗ The loop/,
    ],
    [`${concat("Promise.reject(new Error('late')); return a + b;")}\n${CHECK}`, /^✗ .*late/],
    [
      `${concat("(async () => { for (;;) await null; })(); return a + b;")}\n${CHECK}`,
      /^✗ The loop/,
    ],
    [`${concat("Deno.exit(1);")}\n${CHECK}`, /^✗ `Deno.exit`/],
    [`${concat("new Array(1e9).fill(0);")}\n${CHECK}`, /^✗ This line asks for 8,000 MB/],
    [`${concat("for (;;) console.log(a);")}\n${CHECK}`, /^✗ .*printed/],
    [
      `${concat("return reference.concat(a, b);")}\n${CHECK}`,
      /^✗ `concat` is a reference answer/,
    ],
    [`${concat("console.log('here'); return a + b;")}\n${CHECK}`, /^✓[^]*here/],
    ['console.log(new Error("after").stack);', /^Error: after\n +at /],
  ]);

  test("an answer may use other cells", [
    ["const WAYS = [];\nWAYS.push([0, 1], [1, 0], [0, -1], [-1, 0]);"],
    ["const around = (cell) => WAYS.map(([r, c]) => [cell[0] + r, cell[1] + c]);"],
    [`function hasPath(maze: Maze, cell: Cell): boolean {
        if (maze.at(cell) !== EMPTY) return false;
        maze.set(structuredClone(cell), MARKED);
        return maze.isExit(cell) || around(cell).some((next) => hasPath(maze, next));
      }`],
    ['check("has-path", { hasPath });', /^✓/],
    ["function isEmpty(queue) { return todo(queue); }"],
    ["function add(q, c) { if (isEmpty(q)) q.head = c; c.next = q.tail; q.tail = c; }"],
    ['check("queue-add", { add });', /^✗ Your code calls `isEmpty`, which is still blank/],
  ]);
}

const answer = (blank: string) =>
  `type Position = { grid: number[][]; blank: ${blank}; solution: string };
  function startPosition(grid) {
    const row = grid.findIndex((line) => line.includes(0));
    return { grid, blank: [row, grid[row].indexOf(0)], solution: "" };
  }
  check("position", { startPosition });`;

throughRunner("declared types are checked", [[answer("number"), /^✗ Position.blank/], [
  answer("number[]"),
  /^✓[^\n]*$/,
]]);
alone("the verdict says that types were not checked", [[answer("number"), /were not checked/]]);

throughRunner("a search that has no name is credited to nobody", [[
  'filmTree(readBoard("12/30"), () => "");',
  /./,
]], ([{ text }]) => {
  assertFalse(text.includes("Your code"), text);
});
