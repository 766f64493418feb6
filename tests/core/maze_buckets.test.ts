import { lettersOf } from "../../lib/maze/directions.ts";
import { Maze } from "../../lib/maze/maze.ts";
import { pathIndices } from "../../lib/maze/result.ts";
import { searchByBuckets } from "../../lib/maze/searches/by_buckets/bidirectional_dijkstra.ts";
import { SeededRandom } from "../../lib/random.ts";
import type { Cell } from "../../mod.ts";
import { assert, assertEquals } from "../support/assert.ts";

/** The cost of every cell, by lowering costs until none can be lowered. */
function costsFrom(maze: Maze, from: Cell): number[] {
  const costs: number[] = Array(maze.cells.length).fill(Infinity);
  costs[maze.index(from)] = 0;
  const lowered = [from];
  for (const cell of lowered) {
    for (const next of maze.neighbours(cell)) {
      const offer = costs[maze.index(cell)] + maze.price(next);
      if (offer >= costs[maze.index(next)]) continue;
      costs[maze.index(next)] = offer;
      lowered.push(next);
    }
  }
  return costs;
}

function checkSearch(maze: Maze, from: Cell, to: Cell): void {
  const before = maze.clone();
  const { path } = searchByBuckets(maze, from, to);
  const least = costsFrom(maze, from)[maze.index(to)];
  assertEquals(path === null, least === Infinity);
  assertEquals([maze.cells, maze.prices], [before.cells, before.prices]);
  if (path === null) return;
  const indices = pathIndices({ maze, from, moves: lettersOf(path) });
  const cells = Array.from(indices, (index) => maze.cellAt(index));
  assertEquals(cells.at(-1), to);
  let paid = 0;
  for (let i = 1; i < cells.length; i++) {
    const [lastRow, lastCol] = cells[i - 1];
    const [row, col] = cells[i];
    assert(Math.abs(row - lastRow) + Math.abs(col - lastCol) === 1, "a step leaps");
    paid += maze.price(cells[i]);
  }
  assertEquals(paid, least);
}

const PRICES: Record<string, (random: SeededRandom) => number> = {
  "digits": (random) => 1 + random.int(9),
  "ones": () => 1,
  "zeros": () => 0,
  "0 to 2": (random) => random.int(3),
  "any byte": (random) => random.int(256),
  "extremes": (random) => [0, 1, 254, 255][random.int(4)],
};

for (const [name, price] of Object.entries(PRICES)) {
  Deno.test(`buckets find a cheapest path: ${name}`, () => {
    const random = new SeededRandom(14);
    for (let round = 0; round < 300; round++) {
      const side = round % 50 === 0 ? 120 : 14;
      const maze = new Maze({ height: 1 + random.int(side), width: 1 + random.int(side) });
      const wallsInTen = random.int(5);
      maze.prices = maze.cells.map(() => price(random));
      for (const cell of maze.allCells()) {
        if (random.int(10) >= wallsInTen) maze.set(cell, random.int(4) === 0 ? "O" : " ");
      }
      const from = maze.cellAt(random.int(maze.cells.length));
      const to = maze.cellAt(random.int(maze.cells.length));
      maze.set(from, " ");
      maze.set(to, " ");
      checkSearch(maze, from, to);
    }
  });
}
