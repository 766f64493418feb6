// Each kind of film on a small screen: it fits, and what it points at is in view at every step.
import type { Figure } from "../../lib/draw/picture.ts";
import * as kit from "../../notebooks/kit.ts";
import { assert, assertEquals } from "../support/assert.ts";
import { openBrowser } from "../support/browser.ts";
import { badControls } from "../support/looks.ts";
import { scratch } from "../support/run.ts";

// A cell finds the kit's names among its globals.
Object.assign(globalThis, { PriorityQueue: kit.PriorityQueue, EMPTY: kit.EMPTY });

/** A learner's function, as a cell would declare it. */
const written = (code: string) => kit.mine(new Function(`return ${code}`)());

const hasPath = written(`function hasPath(maze, cell, seen = new Set()) {
  if (maze.at(cell) !== EMPTY || seen.has(cell.join())) return false;
  seen.add(cell.join());
  console.log(cell);${"\n".repeat(30)}
  return maze.isExit(cell) || maze.neighbours(cell).some((next) => hasPath(maze, next, seen));
}`);
const solve = written(`function solve(start, { queue, isWon, possibleMoves, nextPosition }) {
  queue.add(start);
  while (!isWon(queue.peek())) {
    const position = queue.remove();
    for (const move of possibleMoves(position)) queue.add(nextPosition(position, move));
  }
  return queue.peek().solution;
}`);
const remove = written(`function remove(queue) {
  let cell = queue.tail;
  while (cell.next !== queue.head) cell = cell.next;
  cell.next = null;
  queue.head = cell;
}`);
const heapAdd = written(`${kit.reference.heapAdd}`);
const dijkstra = written(`${kit.reference.dijkstra}`);

/** A script that goes through a film, and gives how many shapes were drawn, and cut off. */
const SEEN = `
  const slider = document.querySelector("input");
  const counts = { drawn: 0, cut: 0 };
  for (let step = 0; step <= slider.max; step += Math.ceil(slider.max / 12)) {
    slider.value = step;
    for (const pane of document.querySelectorAll("[data-pane=stack]")) pane.scrollTop = 99;
    slider.dispatchEvent(new Event("input"));
    for (const shape of document.querySelectorAll(arguments[0])) {
      const box = shape.getBoundingClientRect();
      if (box.height === 0) continue;
      const frame = shape.closest(".stage, [data-pane]").getBoundingClientRect();
      const bottom = shape.matches("div") ? box.top + 12 : box.bottom;
      const out = [frame.left - box.left, box.right - frame.right, frame.top - box.top, bottom - frame.bottom];
      if (Math.max(...out) > 1) counts.cut++;
      if (shape.closest(".stage")) counts.drawn++;
    }
  }
  return counts;`;
const PANES = "[data-pane=code] .current, [data-pane=stack] :first-child";

/** Each film, and the shapes that it must keep in view. */
function films() {
  const long = kit.generateMaze({ rows: 2, cols: 50, seed: 1 });
  const square = kit.generateMaze({ rows: 14, cols: 14, seed: 1 });
  const heap = kit.heapOf(2, 4, 3, 7, 5, 8, 6, 9, 10, 11, 12, 13, 14);
  const prices = kit.readMaze("23456\n".repeat(12), { weights: true, from: [0, 0], to: [11, 4] });
  const marsh = kit.readMaze("234567892\n".repeat(5), { weights: true, from: [0, 0], to: [4, 8] });
  const add = kit.mine(kit.reference.add);
  return {
    maze: [kit.film(long, (maze) => hasPath(maze, maze.entrance)), ".pin circle"],
    queue: [kit.filmQueue("abcdefghij-", { add, remove }), ".stroke-fault"],
    heap: [kit.filmHeap(heap, (it) => heapAdd(it, { item: "a", priority: 1 })), "circle.marked"],
    tree: [kit.filmTree(kit.readBoard("123/046/758"), solve), "[data-face].marked"],
    route: [kit.filmRoute(kit.mazeProblem(prices), dijkstra), "[data-overlay] rect.ink"],
    routes: [kit.raceRoutes(kit.mazeProblem(marsh), { a: dijkstra, b: dijkstra }), "figure"],
    race: [kit.race(square, "dfs", "bfs"), "figure"],
  } as const;
}

Deno.test("films fit a laptop, and follow the action", async (t) => {
  using folder = scratch();
  await using browser = await openBrowser();
  await browser.emulate({ width: 1366, height: 650 });
  for (const [name, [film, action]] of Object.entries(films())) {
    const output = `<!doctype html><meta charset="utf-8"><body style="margin:0;width:900px">`;
    const places = [
      { place: "in a notebook", height: 480, page: output + await film.toHtml() },
      { place: "alone", height: 650, page: await (film as Figure).toPage(name) },
    ];
    for (const { place, height, page } of places) {
      await t.step(`${name}, ${place}`, async () => {
        folder.write(`${name}${height}.html`, page);
        await browser.visit(`file://${folder.path}/${name}${height}.html`);
        const { drawn, cut } = await browser.run(SEEN, `.stage ${action}, ${PANES}`);
        assert(drawn > 0);
        assertEquals(cut, 0);
        assertEquals(await badControls(browser), []);
        assert(
          await browser.run('return document.querySelector(".dedale").scrollHeight') <= height,
        );
      });
    }
  }
});
