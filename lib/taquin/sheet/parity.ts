/**
 * Whether moves can bring `grid` to the goal 1, 2, 3… with the blank last.
 *
 * A move swaps two cells and takes the blank one step. So the number of swaps that would sort the
 * grid, and the blank's distance from its corner, are both even or both odd on a solvable board.
 */
export function isSolvable(grid: number[][]): boolean {
  const tiles = grid.flat();
  const row = grid.findIndex((line) => line.includes(0));
  const distance = (grid.length - 1 - row) + (grid[0].length - 1 - grid[row].indexOf(0));
  const home = (tile: number): number => tile === 0 ? tiles.length - 1 : tile - 1;
  let swaps = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    while (home(tiles[cell]) !== cell) {
      const other = home(tiles[cell]);
      [tiles[cell], tiles[other]] = [tiles[other], tiles[cell]];
      swaps++;
    }
  }
  return swaps % 2 === distance % 2;
}
