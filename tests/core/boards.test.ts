// The rarer ways of writing boards, and what a program may hand to the library.
import {
  Board,
  generateBoard,
  InputError,
  readBoard,
  readMaze,
  readPuzzles,
  solveMaze,
  solveTaquin,
} from "../../mod.ts";
import { range } from "../support/oracles.ts";
import { assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";

/** Each board of a text on one line, or else its error. */
function read(text: string) {
  return readPuzzles(text).map((puzzle) => {
    if (puzzle.kind === "error") return `${puzzle.line}: ${puzzle.error.message}`;
    return "board" in puzzle ? `${puzzle.board}` : "not a board";
  });
}

/** A board with a row on each line. */
const inLines = (board: Board, spell: (tile: number) => unknown = String, between = " ") =>
  board.grid.map((row) => row.map(spell).join(between)).join("\n");
const letter = (tile: number) => ".abcdefghijklmnopqrstuvwxyz"[tile];
const labels = (board: Board) => range(board.cols).join(",");

const WAYS_TO_WRITE_A_BOARD: Record<string, (board: Board) => string> = {
  "the highest number as the blank": (board) =>
    inLines(board, (tile) => tile || board.tiles.length),
  "runs of letters": (board) => inLines(board, letter, ""),
  "capital letters under a title": (board) =>
    `The board of the day\n${inLines(board, letter).toUpperCase()}`,
  "a game's identifier": (board) => `${board.cols}x${board.rows}:${board.tiles}`,
  "a size, then a tile a line": (board) => `${board.rows} ${board.cols}\n${board.tiles.join("\n")}`,
  "pandas' header": (board) => `${labels(board)}\n${inLines(board, String, ",")}`,
  "pandas' header and index": (board) =>
    `,${labels(board)}\n${board.grid.map((row, i) => `${i},${row}`).join("\n")}`,
};
const WAYS_TO_WRITE_A_BATCH: Record<string, (boards: Board[]) => string> = {
  "a count, then the boards": (boards) =>
    [boards.length, ...boards.map((one) => inLines(one))].join("\n"),
  "a count, then paragraphs": (boards) =>
    [boards.length, ...boards.map((one) => inLines(one))].join("\n\n"),
  "boards one under the other": (boards) => boards.map((one) => inLines(one)).join("\n"),
  "a list of lists of tiles": (boards) => JSON.stringify(boards.map(({ tiles }) => tiles)),
  "an indented list of grids": (boards) => JSON.stringify(boards.map(({ grid }) => grid), null, 2),
  "identifiers": (boards) => boards.map(WAYS_TO_WRITE_A_BOARD["a game's identifier"]).join("\n"),
};

/** A text as it is, as Windows saves it, and indented. */
function saved(text: string) {
  const onWindows = `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`;
  const indented = text.replace(/^/gm, "  ");
  return [text, onWindows, indented];
}

for (const [name, write] of Object.entries(WAYS_TO_WRITE_A_BOARD)) {
  Deno.test(`random boards read back from ${name}`, () => {
    for (const seed of range(60)) {
      const board = generateBoard({ rows: 2 + seed % 4, cols: 3 + seed % 3, seed });
      for (const text of saved(write(board))) {
        assertEquals([text, ...read(text)], [text, `${board}`]);
      }
    }
  });
}
for (const [name, write] of Object.entries(WAYS_TO_WRITE_A_BATCH)) {
  Deno.test(`random batches read back from ${name}`, () => {
    for (const seed of range(30)) {
      const side = 3 + seed % 2;
      const boards = range(2 + seed % 5).map((i) =>
        generateBoard({ rows: side, cols: side, seed: 9 * seed + i })
      );
      for (const text of saved(write(boards))) {
        assertEquals([text, ...read(text)], [text, ...boards.map(String)]);
      }
    }
  });
}

Deno.test("a tile a line, a row of hex letters, and 42's header", () => {
  assertEquals(read("4\n1\n3\n7\n0\n5\n8\n2\n6"), ["4 1 3/7 0 5/8 2 6"]);
  assertEquals(read("1234\n5670\n89ab\ncdef"), ["1 2 3 4/5 6 7 0/8 9 10 11/12 13 14 15"]);
  assertEquals(read("cdef\n1234\n5670\n89ab"), ["12 13 14 15/1 2 3 4/5 6 7 0/8 9 10 11"]);
  const goals = ["# This puzzle is unsolvable", "# Mine"].map((header) =>
    Reflect.get(readPuzzles(`${header}\n3\n2 8 3\n1 0 4\n7 6 5`)[0], "goal")
  );
  assertEquals(goals, ["snail", undefined]);
});

Deno.test("a mistyped board is never a title, and a header must agree with what follows", () => {
  const cases = [
    ["1234o6758\n867254301\n123046758", "1: "],
    ["2 8\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15", "1: the size says 2×8"],
    ["3x3:1,5,2,4,0,3", "1: the size says 3x3 but 6 tiles follow"],
    ["5\n1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 5 6\n7 0 8", "1: 5 boards are announced but 2 follow"],
  ];
  for (const [text, start] of cases) assertEquals(read(text)[0].slice(0, start.length), start);
});

Deno.test("the library takes rows and buffers, and says what to pass for the rest", () => {
  const { buffer } = new TextEncoder().encode("12/30");
  for (const input of [buffer, [[1, 2], [3, 0]], [[1, 2], [3, null]], ["12", "30"], [1, 2, 3, 0]]) {
    assertEquals(`${readBoard(input)}`, "1 2/3 0");
  }
  const lines = ["#S#", "# #", "#E#"];
  const digits = [[1, 0, 1], [1, 0, 1], [1, 0, 1]];
  for (const input of [lines, digits, lines.map((line) => [...line])]) {
    assertEquals(solveMaze(readMaze(input)).length, 2);
  }
  const sparse = [[1, 2], new Array(2)];
  const refusals: [() => unknown, string][] = [
    [() => readBoard(sparse), "nothing at [1][0]"],
    [() => readBoard({} as never), "pass a string"],
    [() => new Board(sparse), "is missing"],
    [() => new Board([1, 2, 3, 0] as never), "rows of numbers"],
    [() => solveTaquin([[1, 2], [3, 0]] as never), "new Board(rows)"],
    [() => solveMaze(["S E"] as never), "readMaze"],
    [() => solveTaquin(readBoard("12/30"), { tables: "large" as never }), "TaquinTables.build"],
  ];
  for (const [action, text] of refusals) assertThrows(action, InputError, text);
});

Deno.test("on a Moving AI map, water is crossed from water alone", () => {
  const map = "type octile\nheight 3\nwidth 3\nmap\n.W.\n.W.\n.W.";
  const length = (from: number[], to: number[]) => solveMaze(readMaze(map, { from, to })).length;
  assertEquals([length([0, 1], [2, 1]), length([0, 0], [0, 2])], [2, null]);
  assertStringIncludes(`${assertThrows(() => length([0, 0], [2, 1]))}`, "shore");
});

Deno.test("a spreadsheet's row of floors does not part a maze from its ends", () => {
  assertEquals(readMaze(";#;\n#;#;#\n;;\n;#;\n#;S;#\n;E;").height, 6);
});

Deno.test("a tiny board under its size is no maze, and an exit's E is no hex digit", () => {
  assertEquals(read("2 2\n3 0\n2 1"), ["3 0/2 1"]);
  assertEquals(solveMaze(readMaze("S,0,0,0,0,0\n0,0,0,1,0,0\n0,E,0,0,0,1")).length, 3);
});

Deno.test("a second board that is labelled as the goal is the goal", () => {
  const both = { start: [[1, 2], [0, 3]], goal: [[0, 2], [1, 3]] };
  const texts = [
    "Start:\n1 2\n0 3\nGoal:\n0 2\n1 3",
    "start = 12/03\ngoal = 02/13",
    JSON.stringify(both),
    JSON.stringify(both, null, 2),
  ];
  for (const text of texts) {
    const goals = readPuzzles(text).map((puzzle) => `${Reflect.get(puzzle, "goal")}`);
    assertEquals([...read(text), ...goals], ["1 2/0 3", "0 2/1 3"]);
  }
});
