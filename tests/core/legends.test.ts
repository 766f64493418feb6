// Random mazes, written in each form with random legends, are read back or refused: never misread.
import { SeededRandom, shuffle } from "../../lib/random.ts";
import { generateMaze, InputError, type Maze, readMaze, readPuzzles } from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";

type Grid = string[][];

const joined = (grid: Grid, separator: string): string[] => grid.map((row) => row.join(separator));
const quoted = (grid: Grid): Grid => grid.map((row) => row.map((cell) => `"${cell}"`));

const FORMS: Record<string, (grid: Grid) => string> = {
  "characters": (grid) => joined(grid, "").join("\n"),
  "a title": (grid) => `My little maze\n${joined(grid, "").join("\n")}\nThe end`,
  "a size": (grid) => `${grid.length} ${grid[0].length}\n${joined(grid, "").join("\n")}`,
  "spaces": (grid) => joined(grid, " ").join("\n"),
  "commas": (grid) => joined(grid, ",").join("\n"),
  "tabs": (grid) => joined(grid, "\t").join("\n"),
  "quoted cells": (grid) => joined(quoted(grid), ";").join("\r\n"),
  "JSON": (grid) => JSON.stringify(grid, null, 2),
  "quoted rows": (grid) => `maze = ${JSON.stringify(joined(grid, ""), null, 2)}`,
  "NumPy": (grid) => `[[${joined(quoted(grid), " ").join("]\n [")}]]`,
  "pandas": (grid) => {
    const rows = joined(grid, ",").map((row, i) => `${i},${row}`);
    return [`,${grid[0].map((_, i) => i)}`, ...rows].join("\n");
  },
};

const WALLS = [..."#%*X01mW█+@"];
const FLOORS = [..." ._01+*co="];
const ENDS = ["SE", "AB", "23", "KZ", "→→", "da", ""];

/** A maze, and its cells in a random legend. Lettered ends are in the border or in rooms. */
function randomCase(seed: number): { maze: Maze; grid: Grid; wall: string } {
  const random = new SeededRandom(seed);
  const pick = (items: string[]): string => items[random.int(items.length)];
  const size = { rows: 2 + random.int(7), cols: 2 + random.int(7) };
  const maze = generateMaze({ ...size, seed, braid: random.int(2) / 2 });
  const wall = pick(WALLS);
  const floor = shuffle([...FLOORS], random).find((one) => one !== wall)!;
  const ends = pick(ENDS);
  if (ends !== "" && random.int(2) === 0) {
    for (const gate of [maze.entrance, maze.exit]) maze.set(gate, "#");
    maze.entrance = [1, 1];
    maze.exits = [[maze.height - 2, maze.width - 2]];
  }
  const rows = String(maze).split("\n");
  const grid = rows.map((row) => [...row].map((cell) => cell === "#" ? wall : floor));
  for (const [i, [row, col]] of [maze.entrance, maze.exit].entries()) {
    grid[row][col] = ends[i] ?? floor;
  }
  return { maze, grid, wall };
}

function outline(maze: Maze): string {
  const unmarked = String(maze).replace(/[?@O]/g, " ");
  return `${unmarked}\n${maze.entrance} ${maze.exits}`;
}

for (const [name, write] of Object.entries(FORMS)) {
  Deno.test(`any legend is read back: ${name}`, () => {
    const rounds = effort(100, 300);
    let right = 0;
    for (let seed = 0; seed < rounds; seed++) {
      const { maze, grid, wall } = randomCase(seed);
      const text = write(grid);
      for (const options of [{}, { walls: wall }]) {
        try {
          assertEquals([text, outline(readMaze(text, options))], [text, outline(maze)]);
          right++;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
    }
    assert(right > 0.98 * 2 * rounds, `only ${right} of ${2 * rounds} were read`);
  });
}

function notesOf(text: string): string {
  return readPuzzles(text).flatMap((puzzle) => "notes" in puzzle ? puzzle.notes : []).join("\n");
}

Deno.test("labels, headers and corners are named in the notes", () => {
  const labelled = notesOf(",0,1,2\n0,1,0,1\n1,1,0,1\n2,1,0,1");
  assertStringIncludes(labelled, "line 1 is taken as the names of the columns");
  assertStringIncludes(labelled, "the first column is taken as the numbers of the rows");
  const sized = notesOf("3 4\n..#.\n#...\n#.#.");
  assertStringIncludes(sized, 'line 1, "3 4", is taken as a header');
  assertStringIncludes(sized, "from 0,0 (a corner, as no end is marked) to 2,3");
});

Deno.test("two tables are two mazes, and a 3D array is one", () => {
  const table = "1,0,1\n1,0,1\n1,0,1";
  assertEquals(readPuzzles(`${table}\n\n${table}`).map(({ kind }) => kind), ["maze", "maze"]);
  const levels = "[[[2,0,1],[1,0,1],[1,1,1]],[[1,1,1],[1,0,3],[1,1,1]]]";
  assertEquals(readMaze(levels).exit, [1, 1, 2]);
});

Deno.test("a table keeps its last row and its last column", () => {
  assertEquals(readMaze("S,#,E\n.,#,.\n.,.,.").height, 3);
  assertEquals(readMaze("#,S,\n#,#,\n#,E,").width, 3);
});

Deno.test("a very wide maze is read", () => {
  const wall = "#".repeat(160_000);
  assertEquals(readMaze(`${wall}\nS${" ".repeat(159_998)}E\n${wall}`).width, 160_000);
});

Deno.test("Markdown, a wall of several characters, dots for floor, and a barrier", () => {
  const plain = `${readMaze("S#E\n...")}`;
  assertEquals(`${readMaze("| | | |\n|---|---|---|\n| S | # | E |\n| . | . | . |")}`, plain);
  assertEquals(`${readMaze("0,-1,0\n0,0,0", { walls: "-1" })}`, plain);
  assertEquals(readMaze("%%%%%%\n%P..@%\n%%%%%%").exits, [[1, 4]]);
  for (const text of ["0 0 0 0 0\n1 1 1 1 1\n0 0 0 0 0", "0 0 1 0\n0 0 1 0\n1 1 1 0\n0 0 0 0"]) {
    assertThrows(() => readMaze(text), InputError, '`walls: "0"`');
  }
});
