import { InputError, readBoard, readMaze, readPuzzles, solveMaze } from "../../mod.ts";
import { FORMAT_NAMES } from "../../lib/read/formats.ts";
import { BOARD, BOARDS, DUNGEONS, MAP, MAZE, MAZES, SCENARIO } from "../support/samples.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

/** The sample maze as a table, with these words for a wall and for the floor. */
function table(wall: string, floor: string, separator: string) {
  const rows = MAZE.split("\n").map((row) => [...row].map((one) => one === "#" ? wall : floor));
  return rows.map((cells) => cells.join(separator)).join("\n");
}

Deno.test("a wall of several characters needs no option", () => {
  for (const wall of ["-1", "-1.0", "-99", "255", "100"]) {
    for (const separator of [" ", "  ", ",", "; ", "\t"]) {
      const text = table(wall, "0", separator);
      assertEquals(readMaze(text), readMaze(MAZE), text);
      assertEquals(readMaze(text.replaceAll("\n", "/")), readMaze(MAZE), text);
    }
  }
  assertEquals(readMaze(table("0", "255", " ")), readMaze(MAZE));
  assertEquals(readMaze(table("-1", "1", " ")), readMaze(MAZE));
});

Deno.test("ends may be written as 1.0", () => {
  const grid = `[[${table("1.0", "0.0", ",").replaceAll("\n", "],[")}]]`;
  const maze = readMaze(`{"maze": ${grid}, "start": [1.0, 2.0], "end": [3.0, 5.0]}`);
  assertEquals([maze.entrance, maze.exit], [[1, 2], [3, 5]]);
});

Deno.test("a quoted empty cell is the blank, wherever it is", () => {
  assertEquals(`${readBoard('"1","2"\n"3",""')}`, "1 2/3 0");
  assertEquals(`${readBoard('"","2"\n"3","1"')}`, "0 2/3 1");
});

Deno.test("an empty first column is kept if the size counts it", () => {
  const rows = ",#,,\n,#,,#\n,,,E";
  assertEquals(solveMaze(readMaze(`3,4,,\n${rows}`, { from: [0, 0] })).length, 5);
});

Deno.test("prices are not taken for a maze, and the advice works", () => {
  for (const text of ["1111\n9991\n9992", "1 1 1\n9 9 1\n9 9 1", "[[0,5,9],[5,9,0],[9,0,5]]"]) {
    assertThrows(() => readMaze(text), InputError, "add `weights: true` to read");
    assert(readMaze(text, { weights: true }).prices);
  }
  const walled = "1 -1 7\n4 -1 1\n1 4 1";
  assertThrows(() => readMaze(walled), InputError, '`weights: true` `walls: "-1"`');
  assertEquals(solveMaze(readMaze(walled, { weights: true, walls: "-1" })).cost, 10);
  assertEquals(readMaze(table("8", "1", " "), { walls: "8" }), readMaze(MAZE));
});

Deno.test("a first row with a faulty cell is not dropped as a title", () => {
  assertThrows(() => readMaze("about 0,1,0\n0,1,0\n0,0,0"), InputError, '"about 0" is not a cell');
  const prices = "#DIV/0!,2,1\n1,9,1\n2,3,1";
  assertThrows(() => readMaze(prices, { weights: true }), InputError, 'holds "#DIV/0!"');
});

Deno.test("the fault of a maze is not told in tiles", () => {
  const faulty = [
    "0 0 0\n1 0\n0 0 0 1 0",
    "0000\n0000\n0001\n55100",
    "0,\n1,0\n0,",
    "01\n1\n000",
    "0\n00",
  ];
  for (const text of faulty) {
    let said = "";
    try {
      said = readPuzzles(text).map((one) => one.kind === "error" ? one.error.message : "").join();
    } catch (error) {
      said = (error as InputError).message;
    }
    assert(said !== "" && !said.includes("tile"), `${text}: ${said}`);
  }
});

Deno.test("each format has a name that picks it", () => {
  const samples: Record<string, string> = {
    letters: "abc/d.f/geh",
    goal: `${BOARD}\ngoal: 123456780`,
    scenario: SCENARIO,
    map: MAP,
    bits: "D53\n956\nC57\n\n0,0\n2,2",
    lines: "   _ _\n|  _  |\n|_ _  |",
    levels: DUNGEONS,
    posts: MAZES["posts and walls"],
    list: MAZES["a nested list"],
    table: MAZES["a table with commas"],
    characters: MAZE,
    board: BOARDS["a drawn box"],
  };
  assertEquals(Object.keys(samples), FORMAT_NAMES);
  for (const [format, text] of Object.entries(samples)) {
    const puzzles = readPuzzles(text, { format });
    assert(puzzles[0].kind !== "error", format);
    assertEquals(puzzles, readPuzzles(text), format);
  }
  assertThrows(() => readPuzzles(MAZE, { format: "posts" }), InputError, "no puzzle recognised");
  assertThrows(() => readPuzzles(MAZE, { format: "csv" }), InputError, "table");
});

Deno.test("two formats with different answers are refused, and each option picks one", () => {
  const text = "1 2/0 3\ngoal: 0 1/2 3\n\n+--+--+\n|S |E |\n+  +  +\n|     |\n+--+--+";
  const [refusal] = readPuzzles(text);
  assert(refusal.kind === "error");
  const offered = [...refusal.error.message.matchAll(/`format: "(\w+)"`/g)];
  const kinds = offered.map(([, format]) => readPuzzles(text, { format })[0].kind);
  assertEquals(kinds, ["taquin", "maze"]);
});

Deno.test("tiles with leading zeros are a board, and slashes part a maze's rows", () => {
  assertEquals(readPuzzles("01 02 03\n04 00 06\n07 05 08").map(({ kind }) => kind), ["taquin"]);
  assertEquals(readMaze("S.#/..E"), readMaze("S.#\n..E"));
});

Deno.test("a maze among boards is an error at its line", () => {
  for (const goal of ["", "goal: 0 1/2 3"]) {
    const puzzles = readPuzzles(`1 2\n0 3\n${goal}\n#####\n#S E#\n#####`);
    assertEquals(puzzles.map(({ kind, line }) => `${kind} ${line}`), ["taquin 1", "error 4"]);
  }
});

Deno.test("a faulty board of letters, and a short list of numbered boards, are no maze", () => {
  const kindsOf = (text: string) => readPuzzles(text).map(({ kind }) => kind);
  assertEquals(kindsOf("e b h\n. c a\nd  f"), ["error"]);
  assertEquals(kindsOf("1,1,3,0,2\n2,3,1,2,0"), ["taquin", "taquin"]);
});
