import { CODES, EMPTY } from "../../lib/maze/maze.ts";
import { SeededRandom } from "../../lib/random.ts";
import {
  type Cell,
  generateMaze,
  InputError,
  Maze,
  PreparedMaze,
  readMaze,
  solveMaze,
} from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { range } from "../support/oracles.ts";
import { freeCells } from "../support/priced_grids.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

interface Route {
  cost: number;
  length: number;
}

/** Dijkstra as the textbook has it, by the cells' indices. */
function routesFrom(maze: Maze, from: Cell, diagonal: boolean): Map<number, Route> {
  const done = new Map<number, Route>();
  const frontier = new Map([[maze.index(from), { cost: 0, length: 0 }]]);
  while (frontier.size > 0) {
    const [index, route] = [...frontier].reduce((a, b) => b[1].cost < a[1].cost ? b : a);
    frontier.delete(index);
    done.set(index, route);
    const [row, col] = maze.cellAt(index);
    for (const down of [-1, 0, 1]) {
      for (const right of [-1, 0, 1]) {
        const next = [row + down, col + right];
        if (down !== 0 && right !== 0 && !diagonal) continue;
        const brushed = [next, [row + down, col], [row, col + right]];
        if (brushed.some((cell) => maze.at(cell) === "#")) continue;
        const key = maze.index(next);
        const cost = route.cost + maze.price(next) * Math.hypot(down, right);
        if (done.has(key) || cost >= (frontier.get(key)?.cost ?? Infinity)) continue;
        frontier.set(key, { cost, length: route.length + 1 });
      }
    }
  }
  return done;
}

/** Blocks of wall strewn on a grid, from dust to buildings, and from none to too many. */
function strewn(random: SeededRandom, side: number): Maze {
  const maze = new Maze({ height: 1 + random.int(side), width: 1 + random.int(side) });
  for (const cell of maze.allCells()) maze.set(cell, " ");
  const largest = [1, 1, 3, 7][random.int(4)];
  const wallCells = maze.cells.length * random.int(50) / 100;
  const blocks = wallCells / largest ** 1.5;
  for (let block = 0; block < blocks; block++) {
    const [top, left] = maze.cellAt(random.int(maze.cells.length));
    const cols = range(1 + random.int(largest));
    for (const row of range(1 + random.int(largest))) {
      const cells = cols.map((col) => [top + row, left + col]);
      const onGrid = cells.filter((cell) => maze.index(cell) >= 0);
      for (const cell of onGrid) maze.set(cell, "#");
    }
  }
  maze.set([0, 0], " ");
  return maze;
}

/** Asks from a few cells to all others, so that each maze goes through its stages of preparation. */
function assertAgrees(maze: Maze, random: SeededRandom, name: string): void {
  const free = freeCells(maze);
  for (const diagonal of [false, true]) {
    const mazes = [undefined, 1, 280, 1e9].map((queries) =>
      new PreparedMaze(maze, { diagonal, queries })
    );
    for (const from of range(3).map(() => free[random.int(free.length)])) {
      const routes = routesFrom(maze, from, diagonal);
      for (const to of free) {
        const route = routes.get(maze.index(to));
        for (const prepared of mazes) {
          const { cost, length } = prepared.distance(from, to);
          const isRight = route
            ? cost !== null && Math.abs(cost - route.cost) < 1e-9
            : cost === null;
          assert(isRight, `${name}, diagonal ${diagonal}, ${from} to ${to}: ${cost}`);
          if (!maze.prices) assertEquals(length, route?.length ?? null);
        }
      }
    }
  }
}

Deno.test("a prepared map agrees with Dijkstra, however much it has prepared", () => {
  for (const seed of range(effort(40, 160))) {
    const random = new SeededRandom(seed);
    assertAgrees(strewn(random, seed % 8 === 0 ? 60 : 20), random, `seed ${seed}`);
  }
});

Deno.test("so does a maze whose dead ends hang from loops", () => {
  for (const seed of range(12)) {
    const maze = generateMaze({ rows: 9, cols: 12, seed, braid: seed / 11 });
    assertAgrees(maze, new SeededRandom(seed), `seed ${seed}`);
  }
});

Deno.test("so does a maze of wide corridors", () => {
  for (const seed of range(9)) {
    const thin = generateMaze({ rows: 6, cols: 7, seed, braid: seed / 20 });
    const pitch = 3 + seed % 3;
    // A line of walls stays one cell thick, and a line of rooms fills the rest of each pitch.
    const shrink = (x: number): number => 2 * Math.floor(x / pitch) + Math.sign(x % pitch);
    const maze = new Maze({ height: 6 * pitch, width: 7 * pitch });
    for (const cell of maze.allCells()) maze.set(cell, thin.at(cell.map(shrink)));
    assertAgrees(maze, new SeededRandom(seed), `seed ${seed}`);
  }
});

Deno.test("so does a map with prices, some of them 0", () => {
  for (const seed of range(20)) {
    const random = new SeededRandom(seed);
    const maze = strewn(random, 8);
    maze.prices = maze.cells.map(() => random.int(4));
    assertAgrees(maze, random, `seed ${seed}`);
  }
});

const PRICINGS: Record<string, (random: SeededRandom) => number> = {
  "any byte": (random) => [0, 1, 254, 255, random.int(256)][random.int(5)],
  "decimals": (random) => random.int(1000) / 70,
  "tiny beside huge": (random) => [0, 1e-9, 0.1, 0.3, 7, 1e7, 1e15][random.int(7)],
};

for (const [name, price] of Object.entries(PRICINGS)) {
  Deno.test(`prepared queries cost what single searches do, with prices: ${name}`, () => {
    for (const seed of range(effort(12, 600))) {
      const random = new SeededRandom(seed);
      const levels = seed % 3 === 2 ? 3 : 1;
      const maze = seed % 3 === 0
        ? strewn(random, 24)
        : generateMaze({ rows: 6, cols: 5, levels, seed, braid: random.int(3) / 2 });
      const Prices = name === "any byte" ? Uint8Array : Float64Array;
      maze.prices = new Prices(maze.cells.length).map(() => price(random));
      const free = freeCells(maze);
      for (const diagonal of levels === 1 ? [false, true] : [false]) {
        const prepared = new PreparedMaze(maze, { diagonal, queries: 1e6 });
        for (const query of range(60)) {
          const [from, to] = range(2).map(() => free[random.int(free.length)]);
          const { cost } = prepared.distance(from, to);
          const least = solveMaze(maze, { from, to, diagonal }).cost;
          assertEquals(cost === null, least === null);
          assert(
            Math.abs(cost! - least!) <= 1e-12 * least!,
            `seed ${seed}, query ${query}: ${cost}`,
          );
        }
      }
    }
  });
}

Deno.test("with prices, a query counts the steps of its path, and landmarks save work", () => {
  const random = new SeededRandom(1);
  const maze = generateMaze({ rows: 20, cols: 20, seed: 1, braid: 0.7 });
  const free = freeCells(maze);
  const steps = new PreparedMaze(maze);
  for (const Prices of [Uint8Array, Float64Array]) {
    maze.prices = new Prices(maze.cells.length).fill(3);
    const prepared = new PreparedMaze(maze, { queries: 1e6 });
    let saved = 0;
    for (const _ of range(100)) {
      const [from, to] = range(2).map(() => free[random.int(free.length)]);
      const { length, cost, expanded } = prepared.distance(from, to);
      assertEquals([length, cost], [steps.distance(from, to).length, 3 * length!]);
      saved += solveMaze(maze, { from, to }).expanded - 3 * expanded;
    }
    assert(saved > 0, "more than a third of the cells of single searches");
  }
});

Deno.test("a corridor longer than 65,535 cells is measured to its end", () => {
  const width = 70_000;
  const maze = new Maze({ height: 3, width });
  maze.cells.fill(CODES[EMPTY]);
  maze.set([1, width - 2], "#");
  const prepared = new PreparedMaze(maze, { diagonal: true });
  assertEquals(prepared.distance([1, 0], [1, width - 1]).cost, width - 1 + Math.SQRT2);
});

Deno.test("expecting many queries makes each look at less", () => {
  const random = new SeededRandom(1);
  const maze = generateMaze({ rows: 40, cols: 40, seed: 1, braid: 0.5 });
  const free = freeCells(maze);
  const pairs = range(40).map(() => range(2).map(() => free[random.int(free.length)]));
  for (const diagonal of [false, true]) {
    const [few, many] = [1, 1e6].map((queries) => {
      const prepared = new PreparedMaze(maze, { diagonal, queries });
      return pairs.reduce((sum, [from, to]) => sum + prepared.distance(from, to).expanded, 0);
    });
    assert(many < few, `${many} against ${few}`);
  }
});

Deno.test("a goal out of reach gives the nearest cell, if that is asked", () => {
  const maze = readMaze("S..#.\n...#E");
  const prepared = new PreparedMaze(maze, { diagonal: true });
  assertEquals(prepared.distance([0, 0], [1, 4]).nearest, undefined);
  assertEquals(prepared.distance([0, 0], [1, 1], { nearest: true }).nearest, undefined);
  for (const goal of [[1, 4], [1, 3]]) {
    const { length, nearest } = prepared.distance([0, 0], goal, { nearest: true });
    assertEquals([length, nearest?.to, nearest?.cost], [null, [1, 2], 1 + Math.SQRT2]);
  }
  assertThrows(() => prepared.distance([0, 0], [1, 3]), InputError, "wall");
});

Deno.test("levels are searched four-way, and refuse diagonals", () => {
  const maze = generateMaze({ rows: 4, cols: 4, levels: 3, seed: 1, braid: 0.5 });
  const prepared = new PreparedMaze(maze, { queries: 1000 });
  for (const to of freeCells(maze)) {
    assertEquals(prepared.distance(maze.entrance, to).length, solveMaze(maze, { to }).length);
  }
  assertThrows(() => new PreparedMaze(maze, { diagonal: true }), InputError, "flat");
  assertThrows(() => new PreparedMaze(maze, { queries: -1 }), InputError, "queries");
});
