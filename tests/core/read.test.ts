import { InputError, readBoard, readMaze, readPuzzles, solveMaze } from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { fuzz } from "../support/fuzz.ts";
import {
  BOARD,
  BOARDS,
  DUNGEONS,
  MAP,
  MAZE,
  MAZES,
  MICROMOUSE,
  SCENARIO,
} from "../support/samples.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";

/** Each character as bytes: its code, shifted down by each of `shifts` in turn. */
function encoded(text: string, shifts: number[]) {
  const codes = [...text].map((one) => one.charCodeAt(0));
  return Uint8Array.from(codes.flatMap((code) => shifts.map((shift) => code >> shift)));
}

const BEYOND_ASCII = /[^\n-~\t]/;

/** The ways in which systems and people change a file without meaning to. */
const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  "as it is": (text) => text,
  "a byte-order mark": (text) => new TextEncoder().encode(`\ufeff${text}`),
  "UTF-16": (text) => encoded(`\ufeff${text}`, [0, 8]),
  "UTF-16, big end first": (text) => encoded(`\ufeff${text}`, [8, 0]),
  "a title in Latin-1": (text) =>
    BEYOND_ASCII.test(text) ? text : encoded(`Énoncé\n\n${text}`, [0]),
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "CR": (text) => text.replaceAll("\n", "\r"),
  "indented": (text) => text.replace(/^/gm, "    "),
  "indented by a tab": (text) => text.replace(/^/gm, "\t"),
  "trailing spaces cut": (text) => text.replace(/ +$/gm, ""),
  "trailing spaces added": (text) => text.replace(/$/gm, "  "),
  "empty lines at both ends": (text) => `\n\n${text}\n\n\n`,
  "a spreadsheet's empty rows": (text) => `,,,\n${text}\n;;;\n`,
};

/** Each puzzle as a text to compare: a maze gives its walls, its ends and its shortest length. */
function summary(input: string | Uint8Array, options = {}) {
  return readPuzzles(input, options).map((puzzle) => {
    if (puzzle.kind === "taquin") return `${puzzle.board}`;
    if (puzzle.kind === "query") return `${puzzle.map} ${puzzle.from} ${puzzle.to}`;
    if (puzzle.kind === "error") return `${puzzle.line}: ${puzzle.error.message}`;
    const { from, to, length } = solveMaze(puzzle.maze);
    const unmarked = String(puzzle.maze).replace(/[?@O]/g, " ");
    return `${unmarked}\n${from} ${to} ${length}`;
  });
}

function sameHoweverSaved(name: string, text: string, expected: string[], options = {}) {
  Deno.test(`reads ${name}, however it is saved`, () => {
    for (const [saving, save] of Object.entries(SAVINGS)) {
      assertEquals([saving, ...summary(save(text), options)], [saving, ...expected]);
    }
  });
}

for (const [name, text] of Object.entries(BOARDS)) {
  sameHoweverSaved(`a board: ${name}`, text, [BOARD]);
}
for (const [name, text] of Object.entries(MAZES)) {
  sameHoweverSaved(`a maze: ${name}`, text, [`${MAZE}\n0,1 3,6 8`]);
}
sameHoweverSaved("hex digits", "123456789abc0def", ["1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15"]);
sameHoweverSaved("a first row that could be a size", "2 3\n1 0\n4 5\n6 7", ["2 3/1 0/4 5/6 7"]);
sameHoweverSaved("an empty last cell", "1,2\n3,", ["1 2/3 0"]);
sameHoweverSaved("an empty first cell", "\t2\n3\t1", ["0 2/3 1"]);
sameHoweverSaved("boards in paragraphs", "First\n1 2\n3 0\n\nSecond\n0 1\n3 2", [
  "1 2/3 0",
  "0 1/3 2",
]);
sameHoweverSaved("a batch with an index", "1 1 2 3 0\n2 0 1 3 2\n3: 12/30", [
  "1 2/3 0",
  "0 1/3 2",
  "1 2/3 0",
]);
sameHoweverSaved("a corridor cut to nothing", "###\n   \n###", ["###\n   \n###\n1,0 1,2 2"]);
sameHoweverSaved("a spreadsheet's row of floors", "#,S,#\n,,\n#,E,#", ["# #\n   \n# #\n0,1 2,1 2"]);
sameHoweverSaved("a table with an empty row in it", "0,1,0\n,,\nS,1,F\n0,0,0", [
  " # \n # \n   \n1,0 1,2 4",
]);
sameHoweverSaved("an edge row that could be a rule", "S#E\n-#-\n---", [" # \n # \n   \n0,0 0,2 6"]);
sameHoweverSaved("an edge row that could be a number", "S#E\n0#0\n000", [
  " # \n # \n   \n0,0 0,2 6",
]);
sameHoweverSaved(
  "a table where 1 is the path",
  "1 0 0\n1 1 0\n0 1 1",
  [" ##\n  #\n#  \n0,0 2,2 4"],
  { walls: "0", from: [0, 0], to: [2, 2] },
);
sameHoweverSaved("a batch with its count", "2\n123456780\n023145786", [
  "1 2 3/4 5 6/7 8 0",
  "0 2 3/1 4 5/7 8 6",
]);
sameHoweverSaved("a single row", "S..E", ["    \n0,0 0,3 3"]);
sameHoweverSaved("two mazes", `${MAZE}\n\n${MAZE}`, [`${MAZE}\n0,1 3,6 8`, `${MAZE}\n0,1 3,6 8`]);
sameHoweverSaved("a micromouse maze", MICROMOUSE, [
  "#######\n#     #\n# ### #\n#   # #\n#######\n3,5 1,5 2",
]);
sameHoweverSaved("3D levels", DUNGEONS, [
  "2 2 3\n  #\n# #\n\n###\n#  \n0,0,0 1,1,2 4",
  " # \n0,0 0,2 null",
]);
sameHoweverSaved("levels with no size", "S.#\n#.#\n\n###\n#.E", [
  "2 2 3\n  #\n# #\n\n###\n#  \n0,0,0 1,1,2 4",
]);
sameHoweverSaved("a Moving AI map", MAP, ["  # \n ## \n    \n0,1 0,3 8"], {
  from: [0, 1],
  to: [0, 3],
});
sameHoweverSaved("a scenario", SCENARIO, ["maps/own.map 0,1 0,3", "maps/own.map 1,0 2,1"]);

Deno.test("a mistake gets one line with its place, its cause and the remedy", () => {
  const cases = [
    ["Title\n1 2 3\n4 5 5\n7 8 0", "3: tile 5 appears twice and tile 6 is missing"],
    ["1 2 3\n4 5\n7 8 0", "2: this row has 2 tiles and the others 3: give every row"],
    ["1 2 3\n4 five 6\n7 8 0", '2: "five" is not a tile'],
    ["1 2 3\n4 -5 6\n7 8 0", '2: "-5" is not a tile'],
    ["1 2 3\n4 5 6\n7 8 12", "3: tile 12 is not between 0 and 8 and the blank (0) is missing"],
    ["1 2 3 4 5 6 7 8 9 10 11 0", "1: 12 tiles do not make a square board: separate the rows"],
    ["4\n1 2 3\n4 5 6\n7 8 0", "1: the size says 4×4 but the board is 3×3"],
    ["283164705 123804765", "1: there are two boards on this line"],
    ["seven,2,4\n5,0,6\n8,3,1", '1: "seven" is not a tile'],
    ["1,2,3\n4,6\n7,5,8", "2: this row has 2 tiles"],
    ["[[1, 2], [3, 0", "1: this bracket is never closed"],
    ["#S#\n#S#\n#E#", '2: there are 2 starts "S", at 0,1 and 1,1: keep one'],
    ["###\n# #\n###", "1: no start or goal is marked and the border has 0 openings"],
    ["#S###\n#.\t.#\n###E#", "2: the tab in column 2"],
    ["4 5\n#S###\n#...#\n###E#", "1: the size says 4×5 but the maze is 3×5"],
    ["2 4 1\n1 9 1\n5 1 7", "1: these numbers look like weights, and a maze"],
    ["S~~~E\n.###.\n.....", "1: this can be read in several ways"],
    ["#S###\n#..\n###E#", "2: this row has 3 cells where 5 are expected"],
    ["S,0,1\n1,,0\n1,0,E", "2: this row has an empty cell"],
    ["2 2 2\nS.\n..\n\n.E", "1: 2 levels of 2 rows are announced but 3 rows follow"],
    ["9999 9999 9999\nS.E", "1: a grid of 9999×9999×9999 cells is past the limit"],
    ["+---+---+\n| S  | E|\n+---+---+", '2: "|" in column 5 (from 0) is out of line'],
  ];
  for (const [text, expected] of cases) {
    const said = summary(text).join("\n");
    assertEquals(said.slice(0, expected.length), expected);
  }
  assertThrows(() => readPuzzles(" \n"), InputError, "there is nothing to read");
  assertThrows(() => readPuzzles("Dear teacher"), InputError, "no puzzle recognised");
  const startOfAProgram = Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0);
  assertThrows(() => readPuzzles(startOfAProgram), InputError, "binary file");
  assertThrows(() => readBoard("12/30\n21/30"), InputError, "one taquin was expected");
  assertThrows(() => readMaze(MAZE, { from: [0, 0] }), InputError, "is in a wall");
});

Deno.test("one bad line in a batch spoils only itself", () => {
  const [first, twice, word, last] = summary("123456780\n123455780\noops\n023145786");
  assertEquals([first, last], ["1 2 3/4 5 6/7 8 0", "0 2 3/1 4 5/7 8 6"]);
  assertEquals([twice.slice(0, 9), word.slice(0, 2)], ["2: tile 5", "3:"]);
});

Deno.test("the reader says what it took things to be", () => {
  const notes = (text: string) =>
    readPuzzles(text).flatMap((puzzle) => "notes" in puzzle ? puzzle.notes : []).join("\n");
  assertStringIncludes(
    notes(MAZES["a table with letters"]),
    'read as a table, with "1" for walls\nfrom 0,1 ("S") to 3,6 ("F")',
  );
  assertStringIncludes(
    notes("1 2 3\n4 6\n7 5 8"),
    "no blank is written: it is taken as tile 3 of line 2",
  );
  assertStringIncludes(
    notes("Title\n#####\n#S*E\n#####"),
    'taken as a title\n"*" is taken as floor: `walls` can say otherwise\nline 3 is short',
  );
  assertEquals(notes(MAZE).split("\n").length, 2);
  assertStringIncludes(notes(MAZE), "from 0,1 (a border opening)");
  assertStringIncludes(
    notes(BOARDS["tabs and a title"]),
    'line 1, "Départ du TP 2", is taken as a title',
  );
});

Deno.test("mutated files give puzzles or a clear error, and nothing else", () => {
  const rounds = effort(1000, 3000);
  const { read, refused } = fuzz(rounds);
  assert(Math.min(read, refused) > rounds / 10, `${read} read and ${refused} refused`);
});

Deno.test("Latin-1 does no harm in the words round a maze, and is refused in its cells", () => {
  const maze = "#####\n#   #\n# # #\n#  E#\n#####";
  for (const title of ["Été", "Labyrinthe créé à la main", "# Numéro 3", "Départ : 1,3"]) {
    const text = `${title}\n${title.includes(":") ? maze : maze.replace(" ", "S")}`;
    assertEquals(summary(encoded(text, [0])), summary(text), title);
  }
  const [refusal] = summary(encoded("¤¤¤¤¤\n¤S·E¤\n¤¤¤¤¤", [0]));
  assertEquals(refusal, "1: a character of this row is not UTF-8: save the file as UTF-8");
});
