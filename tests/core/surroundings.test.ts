// What is written round a maze is named in the notes, and never becomes a part of it.
import { readMaze, readPuzzles } from "../../mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";

const ROWS = ["#########", "#S..#...#", "###.#.#.#", "#.....#E#", "#########"];
const MAZE = ROWS.join("\n");
const OPEN = "S.#E\n..#.\n....";
const TALL = ["#S#", ...Array(10).fill("#.#"), "#E#"];

function numbered(rows: string[], label: (row: number) => string): string {
  return rows.map((row, i) => label(i) + row).join("\n");
}

const CASES: Record<string, [text: string, bare: string, note: string]> = {
  "a legend": [`# = wall\n. = floor\nS = start\nE = end\n\n${MAZE}`, MAZE, "# = wall"],
  "a legend that touches": [`${MAZE}\n. = floor\nS = start`, MAZE, ". = floor"],
  "a ruler above": [`012345678\n${MAZE}`, MAZE, "columns"],
  "a ruler below": [`${OPEN}\n1234`, OPEN, "columns"],
  "two rulers": [`  0123\n${numbered(OPEN.split("\n"), (i) => `${i} `)}`, OPEN, "rows"],
  "row numbers": [numbered(ROWS, (i) => `${i + 1}: `), MAZE, "lines 1 to 5"],
  "a numbered list": [numbered(ROWS, (i) => `${i + 1}. `), MAZE, "lines 1 to 5"],
  "ragged row numbers": [numbered(TALL, (i) => `${i} `), TALL.join("\n"), "rows"],
  "padded row numbers": [numbered(TALL, (i) => `${i}`.padEnd(3)), TALL.join("\n"), "rows"],
  "named sides": [`rows=5\ncols=9\n${MAZE}`, MAZE, "header"],
  "lone sides": [`5\n9\n${MAZE}`, MAZE, "header"],
  "a banner": [`#########\n# Maze  #\n#########\n\n${MAZE}`, MAZE, "Maze"],
  "an underline": [`Name: Bob\n=========\n${MAZE}`, MAZE, "====="],
};

for (const [name, [text, bare, note]] of Object.entries(CASES)) {
  Deno.test(`a maze is read without ${name}`, () => {
    assertEquals(readMaze(text), readMaze(bare));
    const [puzzle] = readPuzzles(text);
    assert(puzzle.kind === "maze");
    assertStringIncludes(puzzle.notes.join("\n"), note);
  });
}

Deno.test("a size that contradicts the grid is an error, however it is written", () => {
  for (const size of ["rows=8\ncols=9", "height: 5, width: 8", "lignes = 6", "8\n9"]) {
    const [puzzle] = readPuzzles(`${size}\n${MAZE}`);
    assert(puzzle.kind === "error", size);
    assertStringIncludes(puzzle.error.message, "the size says");
  }
});

Deno.test("a board that counts up is no ruler", () => {
  for (const text of ["012345678", "=========\n012345678\n=========", "123\n456\n780"]) {
    assertEquals(readPuzzles(text).map(({ kind }) => kind), ["taquin"]);
  }
});

Deno.test("a row that holds nothing but ends is no title", () => {
  const ends = (text: string) => {
    const maze = readMaze(text);
    return [maze.entrance, maze.exit];
  };
  assertEquals(ends("  S\n## ##\n#   #\n# ###\n E"), [[0, 2], [4, 1]]);
  assertEquals(ends("#####\n#   #\n# # #\n E S"), [[3, 3], [3, 1]]);
});
