// Right answers in another style than the reference, for every exercise that leaves a choice.
// They are samples of what learners write, golfed on purpose.
// deno-lint-ignore-file plain/no-comma-operator plain/no-hidden-write plain/one-variable
import {
  type BuildTools,
  type Cell,
  type CloseTools,
  EMPTY,
  type GuardedQueue,
  type HeapEntry,
  MARKED,
  type Maze,
  type PartTools,
  PATH,
  type Position,
  PriorityQueue,
  type Problem,
  type QueueCell,
  type Random,
  type Region,
  type Route,
  type Tools,
  WALL,
} from "../../lib/course/kit.ts";

type Line = GuardedQueue<unknown>;
const around = (
  [row, col]: Cell,
) => [[row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]];
const OFFSETS: Record<string, number[]> = { d: [0, 1], g: [0, -1], b: [1, 0], h: [-1, 0] };

/** Whole paths in a list, and a set in place of marks. */
function pathsFrom(maze: Maze, start: Cell, isFree = (mark: string) => mark !== WALL) {
  const paths = new Map([[`${start}`, [start]]]);
  for (const path of paths.values()) {
    for (const next of around(path.at(-1)!)) {
      if (isFree(maze.at(next)) && !paths.has(`${next}`)) paths.set(`${next}`, [...path, next]);
    }
  }
  return paths;
}

function flood(maze: Maze, start: Cell) {
  const found = [start];
  maze.set(start, MARKED);
  for (const cell of found) {
    for (const next of around(cell).filter((next) => maze.at(next) === EMPTY)) {
      maze.set(next, MARKED), found.push(next);
    }
  }
}

/** Level by level, marking a grid as it is expanded, with the moves the other way round. */
function byLevels(start: Position, { isWon, possibleMoves, nextPosition }: Tools) {
  const done = new Set<string>();
  for (let level = [start]; level.length > 0;) {
    const won = level.findLast(isWon);
    if (won) return won.solution;
    level = level.filter(({ grid }) => !done.has(`${grid}`) && done.add(`${grid}`))
      .flatMap((position) =>
        [...possibleMoves(position)].reverse().map((move) => nextPosition(position, move))
      );
  }
  return null;
}

function dig(
  maze: Maze,
  region: Region,
  random: Random,
  [row, col] = [region.bottom, region.right],
) {
  maze.set([row, col], EMPTY);
  for (const [r, c] of around([row, col]).sort(() => random.int(3) - 1)) {
    const next = [2 * r - row, 2 * c - col] as [number, number];
    const isInside = next[0] >= region.top && next[0] <= region.bottom && next[1] >= region.left &&
      next[1] <= region.right;
    if (isInside && maze.at(next) === MARKED) {
      maze.set([r, c], EMPTY), dig(maze, region, random, next);
    }
  }
}

/** A heap as a class, which sifts by recursion and prefers the right child in a tie. */
class Sifter<T> {
  constructor(readonly heap: HeapEntry<T>[]) {}
  swapIfBefore(child: number, parent: number) {
    const { heap } = this;
    if (!(heap[child]?.priority <= heap[parent]?.priority)) return false;
    [heap[child], heap[parent]] = [{ ...heap[parent] }, { ...heap[child] }];
    return true;
  }
  up(i: number) {
    const parent = (i - 1) >> 1;
    if (this.swapIfBefore(i, parent)) this.up(parent);
  }
  down(i: number) {
    const right = 2 * i + 2;
    const child = this.heap[right]?.priority <= this.heap[right - 1]?.priority ? right : right - 1;
    if (this.swapIfBefore(child, i)) this.down(child);
  }
}

/** No queue: it scans for the cheapest open state, and goes on past the goal. */
function scanning<T>(problem: Problem<T>) {
  const open: Route<T>[] = [{ cost: 0, path: [problem.start] }];
  const closed = new Map<string, Route<T>>();
  while (open.length > 0) {
    const lowest = Math.min(...open.map(({ cost }) => cost));
    const [route] = open.splice(open.findLastIndex(({ cost }) => cost === lowest), 1);
    const state = route.path.at(-1)!;
    if (closed.has(problem.key(state))) continue;
    closed.set(problem.key(state), route);
    for (const { to, price } of problem.moves(state)) {
      open.push({ cost: route.cost + price, path: [...route.path, to] });
    }
  }
  return [...closed.values()].find(({ path }) => problem.isGoal(path.at(-1)!)) ?? null;
}

/** A closed set, linked nodes, and ties broken towards the goal. */
function closedSet<T>({ start, isGoal, moves, key, estimate }: Problem<T>) {
  type Link = { state: T; cost: number; from?: Link };
  const pathTo = (link?: Link): T[] => link ? [...pathTo(link.from), link.state] : [];
  const open = new PriorityQueue<Link>();
  const closed = new Set<string>();
  open.add({ state: start, cost: 0 }, 0);
  while (!open.isEmpty()) {
    const from = open.remove();
    if (isGoal(from.state)) return { path: pathTo(from), cost: from.cost };
    if (closed.has(key(from.state))) continue;
    closed.add(key(from.state));
    for (const { to, price } of moves(from.state).reverse()) {
      const cost = from.cost + price;
      open.add({ state: to, cost, from }, cost + estimate(to) - cost / 1e6);
    }
  }
  return null;
}

export const OTHER_ANSWERS = {
  queueOfTwo(first: unknown, second: unknown) {
    const tail = { next: { next: null, state: first }, state: second };
    return { tail, head: tail.next };
  },
  initQueue: (queue: Line) => queue.head = queue.tail = null,
  createCell: (state: unknown) => ({ next: null, state: structuredClone(state) }),
  isEmpty: (queue: Line) => !queue.head && !queue.tail,
  add: (queue: Line, cell: QueueCell<unknown>) =>
    [cell.next, queue.tail, queue.head] = [queue.tail, cell, queue.head ?? cell],
  peek: (queue: Line) => queue.head?.state,
  remove(queue: Line) {
    const without = (cell: QueueCell<unknown>): Line["head"] =>
      cell.next && Object.assign(cell, { next: without(cell.next) });
    queue.head = queue.tail = without(queue.tail!);
    while (queue.head?.next) queue.head = queue.head.next;
  },
  addFast: (queue: Line, cell: QueueCell<unknown>) =>
    queue.tail = queue.tail ? queue.tail.next = cell : queue.head = cell,
  removeFast: (queue: Line) =>
    queue.head === queue.tail ? queue.head = queue.tail = null : queue.head = queue.head!.next,
  startPosition(grid: number[][]) {
    const at = grid.flat().indexOf(0), cols = grid[0].length;
    return { solution: "", blank: [Math.floor(at / cols), at % cols], grid: structuredClone(grid) };
  },
  isWon: ({ grid }: Position) => grid.flat().slice(0, -1).every((tile, i) => tile === i + 1),
  concat: (solution: string, move: string) => [...solution, move].join(""),
  possibleMoves: ({ grid, blank: [row, col] }: Position) =>
    Object.keys(OFFSETS).filter((move) =>
      grid[row + OFFSETS[move][0]]?.[col + OFFSETS[move][1]] !== undefined
    ).join(""),
  nextPosition({ grid, blank, solution }: Position, move: string) {
    const to = blank.map((value, axis) => value + OFFSETS[move][axis]), tile = grid[to[0]][to[1]];
    return {
      blank: to,
      solution: `${solution}${move}`,
      grid: grid.map((row) => row.map((t) => t === tile ? 0 : t || tile)),
    };
  },
  solve: byLevels,
  solveWithVisited: byLevels,
  isSolvable(grid: number[][]) {
    const tiles = grid.flat().filter(Boolean),
      below = grid.length - 1 - grid.findIndex((row) => row.includes(0));
    return (tiles.flatMap((a, i) => tiles.slice(i).filter((b) => b < a)).length +
          below * (grid[0].length - 1)) % 2 === 0;
  },
  fillRegion: dig,
  joinFourParts(maze: Maze, { top, left, bottom, right }: Region, { fill, random }: PartTools) {
    const row = top + 1 + 2 * random.int((bottom - top) / 2),
      col = left + 1 + 2 * random.int((right - left) / 2);
    for (const [t, b] of [[row + 1, bottom], [top, row - 1]]) {
      for (const [l, r] of [[col + 1, right], [left, col - 1]]) {
        fill({ top: t, bottom: b, left: l, right: r });
      }
    }
    for (const door of [[top, col], [bottom, col], [row, left]]) maze.set(door, EMPTY);
  },
  buildRecursively(maze: Maze, region: Region, { join, random }: BuildTools) {
    const build = (part: Region) =>
      Math.min(part.bottom - part.top, part.right - part.left) < 4
        ? dig(maze, part, random)
        : join(part, build);
    build(region);
  },
  hasPath(maze: Maze, cell: Cell) {
    const seen = new Set<string>();
    const enter = (at: Cell): boolean =>
      maze.at(at) !== WALL && !seen.has(`${at}`) && seen.add(`${at}`) && leave(at);
    const leave = (at: Cell) => `${at}` === `${maze.exit}` || around(at).some(enter);
    return enter(cell);
  },
  markLinked: (maze: Maze, cell: Cell) =>
    new class {
      spread(at: Cell) {
        maze.set(at, MARKED);
        for (const next of around(at)) if (maze.at(next) === EMPTY) this.spread(next);
      }
    }().spread(cell),
  clean: (maze: Maze) =>
    [...maze.allCells()].forEach((cell) => maze.at(cell) !== WALL && maze.set(cell, EMPTY)),
  showPath: function show(maze: Maze, cell: Cell): boolean {
    if (maze.at(cell) !== EMPTY) return false;
    maze.set(cell, PATH);
    if (maze.isExit(cell) || around(cell).some((next) => show(maze, next))) return true;
    maze.set(cell, MARKED);
    return false;
  },
  markWithStack: flood,
  closeUntilCut: (maze: Maze, { doors, isOpen }: CloseTools) =>
    doors.filter((door) => isOpen() && (maze.set(door, WALL), true)).length,
  closeToCorridor: (maze: Maze, { doors, isOpen }: CloseTools) =>
    doors.filter((door) => (maze.set(door, WALL), isOpen() || maze.set(door, EMPTY))).length,
  shortestPath: (maze: Maze) => pathsFrom(maze, maze.entrance).get(`${maze.exit}`) ?? null,
  heapAdd: <T>(heap: HeapEntry<T>[], entry: HeapEntry<T>) =>
    new Sifter(heap).up(heap.push(entry) - 1),
  heapRemove<T>(heap: HeapEntry<T>[]) {
    [heap[0], heap[heap.length - 1]] = [heap[heap.length - 1], heap[0]];
    const [root] = heap.splice(-1);
    new Sifter(heap).down(0);
    return root;
  },
  dijkstra: scanning,
  aStar: closedSet,
  neighbours3d: (cell: Cell) =>
    [1, -1].flatMap((step) => cell.map((value, axis) => cell.with(axis, value + step))),
};
