/**
 * A small solver of the taquin, for the hints of a page that has no library. A move is the direction
 * in which the blank goes.
 *
 * @module
 */
import { cellBeside, compass, opposite } from "./directions.ts";

/** A board, by its tiles in reading order, and where they should go. */
export interface Sliding {
  readonly tiles: readonly number[];
  readonly goal: readonly number[];
  readonly cols: number;
}

/** The cell that a move leads to from `cell`, or -1 off the board. */
export function stepFrom({ tiles, cols }: Sliding, cell: number, move: number): number {
  return cellBeside(cell, move, cols, tiles.length);
}

/** The Manhattan distance between two cells. */
export function stepsBetween({ cols }: Sliding, a: number, b: number): number {
  const across = Math.abs((a % cols) - (b % cols));
  const down = Math.abs(Math.floor(a / cols) - Math.floor(b / cols));
  return across + down;
}

/** IDA*, with the Manhattan distance times `weight`. It gives up after a moment. */
export function idaStar(board: Sliding, weight: number): number[] | undefined {
  const MAX_EXPANDED = 2_000_000;
  const DIRECTIONS = 4;
  const tiles = [...board.tiles];
  const moves: number[] = [];
  const homes = tiles.map((_, tile) => board.goal.indexOf(tile));
  const stepsHome = (tile: number, cell: number): number =>
    tile === 0 ? 0 : stepsBetween(board, cell, homes[tile]);
  let expanded = 0;
  const search = (blank: number, distance: number, bound: number): boolean => {
    if (distance === 0) return true;
    if (moves.length + weight * distance > bound || expanded > MAX_EXPANDED) return false;
    expanded++;
    for (let move = 0; move < DIRECTIONS; move++) {
      const next = stepFrom(board, blank, move);
      if (next < 0 || opposite(move) === moves.at(-1)) continue;
      const tile = tiles[next];
      const change = stepsHome(tile, blank) - stepsHome(tile, next);
      // The blank's new cell keeps a stale tile, which is never read: `blank` says where it is.
      tiles[blank] = tile;
      moves.push(move);
      if (search(next, distance + change, bound)) return true;
      moves.pop();
      tiles[next] = tile;
    }
    return false;
  };
  const distance = tiles.reduce((sum, tile, cell) => sum + stepsHome(tile, cell), 0);
  // The lengths of all the solutions have the same parity.
  for (let bound = weight * distance; expanded < MAX_EXPANDED; bound += 2) {
    if (search(board.tiles.indexOf(0), distance, bound)) return moves;
  }
  return undefined;
}

/** Moves that bring the tiles of `targets` home, avoiding the `fixed` cells: best-first search. */
export function bringHome(board: Sliding, targets: number[], fixed: ReadonlySet<number>): number[] {
  /** A step of a tile towards its home is worth this many of the blank towards the tile. */
  const TILE_WEIGHT = 6;
  /** `cells` are those of the blank, then of the tiles that are followed. */
  type State = { cells: number[]; move: number; before?: State };
  const followed = targets.map((cell) => board.goal[cell]);
  const first = [0, ...followed].map((tile) => board.tiles.indexOf(tile));
  const seen = new Set([first.join()]);
  /** A priority queue: the states that wait, in a bucket for each score. */
  const byScore: State[][] = [[{ cells: first, move: -1 }]];
  while (true) {
    const lowest = byScore.find((bucket) => bucket?.length > 0)!;
    const state = lowest.pop()!;
    const [blank, ...cells] = state.cells;
    if (cells.every((cell, i) => cell === targets[i])) {
      const moves: number[] = [];
      for (let at = state; at.before; at = at.before) moves.push(at.move);
      return moves.reverse();
    }
    for (const move of Object.values(compass())) {
      const next = stepFrom(board, blank, move);
      const moved = cells.map((cell) => cell === next ? blank : cell);
      const key = [next, ...moved].join();
      if (next < 0 || fixed.has(next) || seen.has(key)) continue;
      seen.add(key);
      const away = moved.reduce((sum, cell, i) => sum + stepsBetween(board, cell, targets[i]), 0);
      const score = TILE_WEIGHT * away + stepsBetween(board, next, moved.at(-1)!);
      byScore[score] ??= [];
      byScore[score].push({ cells: [next, ...moved], move, before: state });
    }
  }
}

/**
 * The cells of a board, in the groups that are filled one after the other. The last two tiles of a
 * row can only go in together; so can those of a column of the last two rows.
 */
export function fillingOrder({ tiles, cols }: Sliding): number[][] {
  const lastTwoRows = tiles.length - 2 * cols;
  const groups: number[][] = [];
  for (let first = 0; first < lastTwoRows; first += cols) {
    const pair = first + cols - 2;
    for (let cell = first; cell < pair; cell++) groups.push([cell]);
    groups.push([pair, pair + 1]);
  }
  const lastSquare = lastTwoRows + cols - 2;
  for (let cell = lastTwoRows; cell < lastSquare; cell++) groups.push([cell, cell + cols]);
  groups.push([lastSquare, lastSquare + 1, lastSquare + cols]);
  return groups;
}

/** A solution that fills the board row by row, as a person would. */
export function* rowByRow({ cols, tiles, goal }: Sliding): Generator<number> {
  const board = { cols, tiles: [...tiles], goal: [...goal] };
  const slide = (cells: number[], move: number): void => {
    const blank = cells.indexOf(0);
    const next = stepFrom(board, blank, move);
    cells[blank] = cells[next];
    cells[next] = 0;
  };
  // The goal's blank is first taken to the last cell; those moves are undone at the end.
  const { down, right } = compass();
  const lastMoves: number[] = [];
  for (const move of [down, right]) {
    while (stepFrom(board, board.goal.indexOf(0), move) >= 0) {
      slide(board.goal, move);
      lastMoves.unshift(opposite(move));
    }
  }
  const fixed = new Set<number>();
  for (const group of fillingOrder(board)) {
    // Its first tile alone is quick to bring, and leaves a short search for the whole group.
    for (const targets of [group.slice(0, 1), group]) {
      for (const move of bringHome(board, targets, fixed)) {
        slide(board.tiles, move);
        yield move;
      }
    }
    for (const cell of group) fixed.add(cell);
  }
  yield* lastMoves;
}

/** A solution of a board that has one: a short one if the board is small, else row by row. */
export function slideHome(board: Sliding): Iterable<number> {
  const MAX_SEARCHED_TILES = 25;
  if (board.tiles.length > MAX_SEARCHED_TILES) return rowByRow(board);
  // A weight of 1 gives a shortest solution. A weight of 2 gives one sooner.
  return idaStar(board, 1) ?? idaStar(board, 2) ?? rowByRow(board);
}
