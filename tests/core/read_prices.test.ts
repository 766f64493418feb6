import { InputError, type PuzzleInput, readMaze, readPuzzles } from "../../mod.ts";
import { assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";
import { workbookParts, zipFile } from "../support/workbook_files.ts";

const WALL = Infinity;

function pricesIn(input: PuzzleInput, walls?: string): number[][] {
  const maze = readMaze(input, { weights: true, walls });
  const prices = [...maze.allCells()].map((cell) => maze.price(cell));
  const rowAt = (row: number): number[] => prices.slice(row * maze.width, (row + 1) * maze.width);
  return Array.from({ length: maze.height }, (_, row) => rowAt(row));
}

Deno.test("a table of prices is the same however it is written", async () => {
  const expected = [[1, 2, 3], [0, WALL, 9]];
  const cell = (text: string): string => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = ["123", "0#9"].map((row) => `<row>${[...row].map(cell).join("")}</row>`).join("");
  const forms: PuzzleInput[] = [
    "123\n0#9",
    "123/0#9",
    "```csv\n1,2,3\n0,#,9\n```",
    "\ufeff123\r\n0#9\r\n",
    "2 3\n123\n0#9",
    "  1  2  3\n  0  #  9",
    "1,2,3\n\n0,#,9",
    "Sample terrain\n;;;\n;1;2;3;\n;0;#;9;",
    'west,middle,east\n"1","2","3"\n"0","#","9"',
    "1.0\t2.0\t3e0\n0\t#\t9",
    ",0,1,2\n0,1,2,3\n1,0,#,9",
    '{"grid": [\n[1, 2, 3],\n[0, "#", 9]\n]}',
    '["123", "0#9"]',
    "[1 2 3; 0 # 9]",
    "| 1 | 2 | 3 |\n|---|---|---|\n| 0 | # | 9 |",
    [[1, 2, 3], [0, "#", 9]],
    ["123", "0#9"],
    await zipFile(workbookParts({ sheets: [sheet] })),
  ];
  for (const form of forms) assertEquals(pricesIn(form), expected, `${form}`);
  assertEquals(pricesIn("1 2 3\n0 -1 9", "-1"), expected);
  assertEquals(pricesIn("123\n0X9", "X"), expected);
});

Deno.test("decimals and large prices are kept, and small whole ones take a byte", () => {
  for (const text of ["1.5 2\n300 4", "1,5;2\n300;4", '"1,5",2\n300,4']) {
    assertEquals(pricesIn(text), [[1.5, 2], [300, 4]]);
  }
  assertEquals(pricesIn([[10], [20]]), [[10], [20]]);
  assertEquals(readMaze("1 255", { weights: true }).prices, Uint8Array.of(1, 255));
  assertEquals(readMaze("1 256", { weights: true }).prices, Float64Array.of(1, 256));
});

Deno.test("empty lines part tables of prices", () => {
  const puzzles = readPuzzles("12\n34\n\n1 2 3\n4 5 6", { weights: true });
  assertEquals(puzzles.map(({ kind, line }) => `${kind} ${line}`), ["maze 1", "maze 4"]);
});

Deno.test("a bad price is named, with its line and its place", () => {
  const faults = [
    ["1 2\n3 -4", 2, 'cell 1,1 (row,column, from 0) has a negative price, "-4"'],
    ["NaN 2\n3 4\n5 6", 1, 'cell 0,0 (row,column, from 0) holds "NaN"'],
    ["abc,1,2\n3,4,5", 1, 'holds "abc"'],
    ["123\n1x3\n123", 2, 'cell 1,1 (row,column, from 0) holds "x"'],
    ["1,,3\n1,2,3", 1, "cell 0,1 (row,column, from 0) is empty"],
    ["123\n12\n123", 2, "has 2 cell(s) and the first has 3"],
    ["[[1,2],\n[3,null]]", 2, 'holds "null"'],
    ["1;2\n1,234;4", 2, "write 1234 or 1,2340"],
    ["1;1.200\n2,5;4", 1, "write 1200 or 1.2000"],
    ["1 1e300", 1, "past the highest price"],
    ["12\n3#", 1, "the goal 1,1 is in a wall"],
  ] as const;
  for (const [text, line, message] of faults) {
    const error = assertThrows(() => pricesIn(text), InputError) as InputError;
    assertStringIncludes(error.message, message);
    assertEquals(error.line, line, text);
  }
  assertThrows(() => pricesIn("\n"), InputError, "no price");
});
