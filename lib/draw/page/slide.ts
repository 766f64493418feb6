/**
 * A small solver of the taquin, for the hints of a page that has no library. A move is the index of
 * up, down, left or right, for the blank.
 *
 * @module
 */

/** A board, by its tiles in reading order, and where they should go. */
export interface Sliding {
  readonly tiles: readonly number[];
  readonly goal: readonly number[];
  readonly cols: number;
}

/** The cell that a move leads to from `cell`, or -1 off the board. */
export function stepFrom({ tiles, cols }: Sliding, cell: number, move: number): number {
  const next = cell + [-cols, cols, -1, 1][move];
  const staysInRow = move < 2 || Math.floor(next / cols) === Math.floor(cell / cols);
  return next >= 0 && next < tiles.length && staysInRow ? next : -1;
}

/** How many steps part two cells. */
export function stepsBetween({ cols }: Sliding, a: number, b: number): number {
  return Math.abs(a % cols - b % cols) + Math.abs(Math.floor(a / cols) - Math.floor(b / cols));
}

/** IDA*, with the Manhattan distance times `weight`. It gives up after a moment. */
export function deepen(board: Sliding, weight: number): number[] | undefined {
  const tiles = [...board.tiles];
  const moves: number[] = [];
  const homes = tiles.map((_, tile) => board.goal.indexOf(tile));
  let patience = 2_000_000;
  const search = (blank: number, distance: number, bound: number): boolean => {
    if (distance === 0) return true;
    if (moves.length + weight * distance > bound || patience-- < 0) return false;
    for (let move = 0; move < 4; move++) {
      const next = stepFrom(board, blank, move);
      if (next < 0 || (move ^ 1) === moves.at(-1)) continue;
      const tile = tiles[next];
      const change = stepsBetween(board, blank, homes[tile]) -
        stepsBetween(board, next, homes[tile]);
      tiles[blank] = tile;
      moves.push(move);
      if (search(next, distance + change, bound)) return true;
      moves.pop();
      tiles[next] = tile;
    }
    return false;
  };
  const distance = tiles.reduce(
    (sum, tile, cell) => sum + (tile && stepsBetween(board, cell, homes[tile])),
    0,
  );
  for (let bound = weight * distance; patience > 0; bound += 2) {
    if (search(board.tiles.indexOf(0), distance, bound)) return moves;
  }
  return undefined;
}

/** Moves that bring the tiles of `targets` home and spare the `fixed` cells, by best-first search. */
export function bringHome(board: Sliding, targets: number[], fixed: ReadonlySet<number>): number[] {
  type State = { cells: number[]; move: number; before?: State };
  const first = [0, ...targets.map((cell) => board.goal[cell])].map((tile) =>
    board.tiles.indexOf(tile)
  );
  const seen = new Set([first.join()]);
  const byScore: State[][] = [[{ cells: first, move: -1 }]];
  for (;;) {
    const state = byScore.find((bucket) => bucket?.length > 0)!.pop()!;
    const [blank, ...cells] = state.cells;
    if (cells.every((cell, i) => cell === targets[i])) {
      const moves: number[] = [];
      for (let at = state; at.before; at = at.before) moves.push(at.move);
      return moves.reverse();
    }
    for (let move = 0; move < 4; move++) {
      const next = stepFrom(board, blank, move);
      const moved = cells.map((cell) => cell === next ? blank : cell);
      const key = [next, ...moved].join();
      if (next < 0 || fixed.has(next) || seen.has(key)) continue;
      seen.add(key);
      const away = moved.reduce((sum, cell, i) => sum + stepsBetween(board, cell, targets[i]), 0);
      const score = 6 * away + stepsBetween(board, next, moved.at(-1)!);
      byScore[score] ??= [];
      byScore[score].push({ cells: [next, ...moved], move, before: state });
    }
  }
}

/** A solution of a board that has one: a short one if the board is small, else row by row. */
export function* slideHome(given: Sliding): Generator<number> {
  const SMALL = 25;
  const quick = given.tiles.length <= SMALL ? deepen(given, 1) ?? deepen(given, 2) : undefined;
  if (quick) return yield* quick;

  const { cols } = given;
  const board = { cols, tiles: [...given.tiles], goal: [...given.goal] };
  const slide = (tiles: number[], move: number): void => {
    const blank = tiles.indexOf(0);
    const next = stepFrom(board, blank, move);
    [tiles[blank], tiles[next]] = [tiles[next], 0];
  };
  // The goal's blank is first taken to the last cell; those moves are undone at the end.
  const last: number[] = [];
  for (const move of [1, 3]) {
    while (stepFrom(board, board.goal.indexOf(0), move) >= 0) {
      slide(board.goal, move);
      last.unshift(move ^ 1);
    }
  }
  // The last two tiles of a row, or of a column of the last two rows, can only go in together.
  const bottom = board.tiles.length - 2 * cols;
  const groups: number[][] = [];
  for (let cell = 0; cell < bottom; cell++) {
    if (cell % cols < cols - 1) groups.push(cell % cols === cols - 2 ? [cell, cell + 1] : [cell]);
  }
  for (let cell = bottom; cell < bottom + cols - 2; cell++) groups.push([cell, cell + cols]);
  groups.push([bottom + cols - 2, bottom + cols - 1, bottom + 2 * cols - 2]);
  const fixed = new Set<number>();
  for (const group of groups) {
    for (const targets of [group.slice(0, 1), group]) {
      for (const move of bringHome(board, targets, fixed)) {
        slide(board.tiles, move);
        yield move;
      }
    }
    for (const cell of group) fixed.add(cell);
  }
  yield* last;
}
