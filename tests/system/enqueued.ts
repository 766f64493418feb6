import { nextPosition, type Position, startPosition } from "../../lib/taquin/sheet/position.ts";
import { sheetTools, solve } from "../../lib/taquin/sheet/search.ts";
import { readBoard } from "../../mod.ts";
import { assertEquals } from "../support/std.ts";

Deno.test("with no memory, fifteen moves enqueue 16,986,206 cells", () => {
  // Equal grids share one position, which keeps the queue to megabytes and changes no count.
  const byGrid = new Map<string, Position>(),
    successors = new Map<Position, Record<string, Position>>();
  const tools = sheetTools(), won = new Map<Position, boolean>(), { isWon } = tools;
  const shared = (position: Position) =>
    byGrid.get(`${position.grid}`) ?? (byGrid.set(`${position.grid}`, position), position);
  let cells = 1;
  tools.isWon = (position) =>
    won.get(position) ?? won.set(position, isWon(position)).get(position)!;
  tools.nextPosition = (position, move) => {
    cells++;
    if (!successors.has(position)) successors.set(position, {});
    return successors.get(position)![move] ??= shared(nextPosition(position, move));
  };
  assertEquals([solve(startPosition(readBoard("712840653").grid), tools).length, cells], [
    15,
    16_986_206,
  ]);
});
