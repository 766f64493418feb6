// How far the sheet's search goes when it does not remember the positions that it has seen.
import { nextPosition, type Position, startPosition } from "../../lib/taquin/sheet/position.ts";
import { sheetTools, solve } from "../../lib/taquin/sheet/tree_search.ts";
import { readBoard } from "../../mod.ts";
import { assertEquals } from "../support/assert.ts";

/** The value under `key`, which `make` gives the first time. */
function cached<K, V>(cache: Map<K, V>, key: K, make: () => V) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key)!;
}

Deno.test("with no memory, fifteen moves enqueue 16,986,206 cells", () => {
  // Equal grids share one position, which keeps the queue to megabytes and changes no count.
  const byGrid = new Map<string, Position>();
  const shared = (position: Position) => cached(byGrid, `${position.grid}`, () => position);
  const successors = new Map<Position, Record<string, Position>>();
  const won = new Map<Position, boolean>();
  const tools = sheetTools();
  const { isWon } = tools;
  tools.isWon = (position) => cached(won, position, () => isWon(position));
  // Counted by hand: a spy would keep each of the 17 million calls.
  let cells = 1;
  tools.nextPosition = (position, move) => {
    cells++;
    const byMove = cached(successors, position, (): Record<string, Position> => ({}));
    byMove[move] ??= shared(nextPosition(position, move));
    return byMove[move];
  };

  const moves = solve(startPosition(readBoard("712840653").grid), tools);
  assertEquals(moves.length, 15);
  assertEquals(cells, 16_986_206);
});
