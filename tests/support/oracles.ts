// Brute force, written without the library, for the library to be held against.
import { Board } from "../../mod.ts";

/** The distance of every board that can reach `goal`, by its tiles joined with commas. */
export function boardDistances(goal: readonly number[], cols: number) {
  const distances = new Map([[goal.join(), 0]]);
  for (const [key, distance] of distances) {
    const tiles = key.split(",");
    const blank = tiles.indexOf("0");
    const around = [blank - cols, blank + cols];
    if (blank % cols > 0) around.push(blank - 1);
    if (blank % cols < cols - 1) around.push(blank + 1);
    for (const other of around) {
      if (tiles[other] === undefined) continue;
      const next = tiles.with(blank, tiles[other]).with(other, "0").join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function permutations(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) =>
    permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest])
  );
}

export function range(length: number, first = 0) {
  return Array.from({ length }, (_, i) => first + i);
}

export function boardOf(tiles: readonly number[], cols: number) {
  return new Board(
    range(tiles.length / cols).map((row) => tiles.slice(row * cols, (row + 1) * cols)),
  );
}

/** The free cells of a maze's text, as "row,col" or "level,row,col", each with its free neighbours. */
export function graphOf(text: string) {
  const is3d = /^\d/.test(text);
  const levels = text.replace(/^\d.*\n/, "").split("\n\n").map((level) => level.split("\n"));
  const free = levels.flatMap((rows, level) =>
    rows.flatMap((row, r) =>
      [...row].flatMap((mark, c) => mark === "#" ? [] : [is3d ? [level, r, c] : [r, c]])
    )
  );
  const names = new Set(free.map(String));
  const around = (cell: number[]) =>
    cell.flatMap((value, axis) => [-1, 1].map((step) => `${cell.with(axis, value + step)}`));
  return new Map(free.map((cell) => [`${cell}`, around(cell).filter((name) => names.has(name))]));
}

export function cellDistances(graph: Map<string, string[]>, from: readonly number[]) {
  const distances = new Map([[`${from}`, 0]]);
  for (const [cell, distance] of distances) {
    for (const next of graph.get(cell)!) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

/** Pearson's statistic for counts that should all be equal. */
export function chiSquare(samples: string[], kinds: number) {
  const counts = [...Map.groupBy(samples, String).values()].map(({ length }) => length);
  const expected = samples.length / kinds;
  return {
    kinds: counts.length,
    statistic: counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0),
  };
}

export async function digest(text: string) {
  return new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)))
    .toHex().slice(0, 12);
}
