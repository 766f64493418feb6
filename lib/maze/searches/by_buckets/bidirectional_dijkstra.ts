/**
 * Bidirectional Dijkstra (Nicholson, "Finding the shortest route between two points in a network",
 * 1966), for prices that fit in a byte.
 *
 * The two sides share one grid, and a cell belongs to the first that reaches it. Their first
 * contact need not be on a cheapest path. So one side then stands still, and the other goes on
 * until their two costs add up to the best link found: no later link could be cheaper.
 *
 * `../best_first.ts` takes any prices, and lists what it explores. This one stays for its speed: it
 * is about 10 times as fast on a table of 1000×1000 digits.
 *
 * @module
 */
import { FLAT_SIDES, joinPaths, opposite, type Path, reversePath } from "../../directions.ts";
import type { Cell, Maze } from "../../maze.ts";
import { enteredBy, type Frontier, type Frontiers, frontiersOn } from "./frontiers.ts";
import { BACKWARD, FORWARD, TiledGrid } from "./tiled_grid.ts";

/** The first time that one side expands cells next to the other's. */
interface Contact {
  readonly moving: Frontier;
  readonly still: Frontier;
  /** Cells of the moving side, of which some touch the still one. */
  readonly cells: Int32Array;
}

/** A step from a cell of the moving side into the still one, which completes a path. */
interface Link {
  readonly cell: number;
  readonly direction: number;
  /** The prices of all the cells of that path, but for its two ends. */
  readonly cost: number;
}

/** A cheapest four-way path in a flat maze whose `prices` are bytes, and the cells expanded. */
export function searchByBuckets(
  maze: Maze,
  from: Cell,
  to: Cell,
): { path: Path | null; expanded: number } {
  if (maze.index(from) === maze.index(to)) return { path: new Uint8Array(0), expanded: 1 };
  const grid = new TiledGrid(maze);
  const frontiers = frontiersOn(grid);
  const forward = frontiers.startFrom(grid.locate(from), FORWARD);
  const backward = frontiers.startFrom(grid.locate(to), BACKWARD);
  const contact = firstContact(frontiers, forward, backward);
  if (!contact) return { path: null, expanded: forward.expanded + backward.expanded };

  const { cell, direction } = cheapestLink(grid, frontiers, contact);
  const beforeLink = pathBack(grid, cell, contact.moving.source);
  reversePath(beforeLink);
  const afterLink = pathBack(grid, grid.neighbour(cell, direction), contact.still.source);
  const path = joinPaths([beforeLink, [direction], afterLink]);
  if (contact.moving === backward) reversePath(path);
  return { path, expanded: forward.expanded + backward.expanded };
}

/** Moves the smaller frontier until it touches the other side. Undefined if one empties first. */
function firstContact(frontiers: Frontiers, one: Frontier, other: Frontier): Contact | undefined {
  while (one.size > 0 && other.size > 0) {
    const moving = one.size <= other.size ? one : other;
    const still = moving === one ? other : one;
    const cells = frontiers.advance(moving, still.side);
    if (cells) return { moving, still, cells };
  }
  return undefined;
}

/** Goes on from the first contact, until no cheaper link can turn up. */
function cheapestLink(grid: TiledGrid, frontiers: Frontiers, contact: Contact): Link {
  const { moving, still } = contact;
  // A cell that the still side has expanded cannot be touched: it would have made contact first.
  const stillCosts = frontiers.costsIn(still);
  let best: Link = { cell: moving.source, direction: 0, cost: Infinity };

  function noteLinks(cells: Int32Array): void {
    for (const cell of cells) {
      for (let direction = 0; direction < FLAT_SIDES; direction++) {
        const next = grid.neighbour(cell, direction);
        if ((grid.state[next] & still.side) === 0) continue;
        const cost = moving.cost + stillCosts.get(next)!;
        if (cost < best.cost) best = { cell, direction, cost };
      }
    }
  }

  noteLinks(contact.cells);
  while (moving.size > 0 && moving.cost + still.cost < best.cost) {
    const cells = frontiers.advance(moving, still.side);
    if (cells) noteLinks(cells);
  }
  return best;
}

/** The path from a reached cell back to the source of its side. */
function pathBack(grid: TiledGrid, from: number, source: number): Path {
  const path: number[] = [];
  let cell = from;
  while (cell !== source) {
    const direction = opposite(enteredBy(grid.state[cell]));
    path.push(direction);
    cell = grid.neighbour(cell, direction);
  }
  return new Uint8Array(path);
}
