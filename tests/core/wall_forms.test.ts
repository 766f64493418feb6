import { SeededRandom, shuffle } from "../../lib/random.ts";
import { readLineDrawing } from "../../lib/read/rooms/line_drawing.ts";
import { readWallBits } from "../../lib/read/rooms/wall_bits.ts";
import { linesOf } from "../../lib/read/text.ts";
import { InputError, readMaze, readPuzzles, solveMaze } from "../../mod.ts";
import { range } from "../support/oracles.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";

/** True for a wall. Rooms are at odd rows and columns. */
type Walls = boolean[][];

const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
/** The bit of each side, clockwise from the north as `STEPS` are. */
const NORTH = 1;
const EAST = 2;
const SOUTH = 4;
const WEST = 8;
const CLOCKWISE = [NORTH, EAST, SOUTH, WEST];
const ALL_SIDES = NORTH + EAST + SOUTH + WEST;
/** The parity of the rows and columns of the posts, and of the rooms. */
const POSTS = 0;
const ROOMS = 1;
const ENDS = { from: [1, 1], to: [3, 3] } as const;
const HEX = "B953\nAC3A\nC56E\n\n0,0\n3,2\n";

function hasBit(value: number, bit: number): boolean {
  return (value & bit) !== 0;
}

function randomWalls(random: SeededRandom, height: number, width: number): Walls {
  const walls = range(2 * height + 1).map(() => range(2 * width + 1).map(() => true));
  const dig = (row: number, col: number): void => {
    walls[row][col] = false;
    const steps = [...STEPS];
    shuffle(steps, random);
    for (const [down, right] of steps) {
      if (!walls[row + 2 * down]?.[col + 2 * right]) continue;
      walls[row + down][col + right] = false;
      dig(row + 2 * down, col + 2 * right);
    }
  };
  dig(1, 1);
  return walls;
}

/** For each post or each room, the sum of the bits of the sides where a wall touches it. */
function sums(walls: Walls, parity: number, bits = CLOCKWISE): number[][] {
  const sumAt = (row: number, col: number): number => {
    const sides = bits.filter((_, side) => {
      const [down, right] = STEPS[side];
      return walls[row + down]?.[col + right];
    });
    return sides.reduce((sum, bit) => sum + bit, 0);
  };
  const kept = (length: number): number[] => range(length).filter((i) => i % 2 === parity);
  return kept(walls.length).map((row) => kept(walls[0].length).map((col) => sumAt(row, col)));
}

function hex(table: number[][]): string {
  return table.map((row) => row.map((value) => value.toString(16)).join("")).join("\n");
}

function pyamaze(walls: Walls, separator: string): string {
  const lines = sums(walls, ROOMS).flatMap((values, row) =>
    values.map((value, col) => {
      const flags = [EAST, WEST, NORTH, SOUTH].map((bit) => hasBit(value, bit) ? 0 : 1);
      return [`"(${row + 1}, ${col + 1})"`, ...flags].join(separator);
    })
  );
  return [["  cell  ", ..."EWNS"].join(separator), ...lines].join("\n");
}

/** A drawing of `_` and `|`, whose rooms are `wide` characters by `tall` lines. */
function underscores(walls: Walls, post: string, wide: number, tall = 1): string {
  const line = (row: number, floor: string): string =>
    walls[row].map((isWall, col) => {
      if (col % 2 === 1) return (isWall ? floor : " ").repeat(wide);
      return walls[row - 1]?.[col] ? "|" : post;
    }).join("");
  const lines = [line(0, "_")];
  for (let row = 2; row < walls.length; row += 2) {
    for (let above = 1; above < tall; above++) lines.push(line(row, " "));
    lines.push(line(row, "_"));
  }
  return lines.join("\n");
}

/** A compact box drawing. `posts` has the character for each sum of sides, from 0 to 15. */
function boxes(walls: Walls, posts: string, wide: number): string {
  const flat = posts[EAST + WEST];
  const postAndWall = (value: number) => {
    const stroke = hasBit(value, EAST) ? flat : " ";
    return posts[value] + stroke.repeat(wide);
  };
  return sums(walls, POSTS).map((values) => values.map(postAndWall).join("")).join("\n");
}

const FORMS: Record<string, (walls: Walls, random: SeededRandom) => string> = {
  "hex digits": (walls) => hex(sums(walls, ROOMS)),
  "42's file": (walls) => `${hex(sums(walls, ROOMS)).toUpperCase()}\n\n0,0\n1,1\nSE`,
  "numbers in any order and sense": (walls, random) => {
    const bits = [...CLOCKWISE];
    shuffle(bits, random);
    const bitsAreWalls = random.int(2) === 0;
    const written = (sum: number) => bitsAreWalls ? sum : ALL_SIDES - sum;
    const separator = [" ", ",", ";", "\t", ", "][random.int(5)];
    return sums(walls, ROOMS, bits).map((row) => row.map(written).join(separator)).join("\n");
  },
  "pyamaze's CSV": (walls, random) => pyamaze(walls, ",;\t"[random.int(3)]),
  "underscores": (walls, random) => underscores(walls, " ._"[random.int(3)], 1 + random.int(3)),
  "tall underscores": (walls) => underscores(walls, " ", 3, 2),
  "light boxes": (walls, random) => boxes(walls, " ╵╶└╷│┌├╴┘─┴┐┤┬┼", 1 + random.int(3)),
  "heavy boxes": (walls, random) => boxes(walls, " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", 1 + random.int(3)),
  "rounded boxes": (walls, random) => boxes(walls, " ╵╶╰╷│╭├╴╯─┴╮┤┬┼", 1 + random.int(3)),
  "double boxes": (walls, random) => boxes(walls, " ╵╶╚╷║╔╠╴╝═╩╗╣╦╬", 1 + random.int(3)),
};

const SAVINGS: ((text: string) => string | Uint8Array)[] = [
  (text) => text,
  (text) => new TextEncoder().encode(`\ufeff${text.replaceAll("\n", "\r\n")}\r\n`),
  (text) => text.replace(/^/gm, "    "),
  (text) => text.replace(/^/gm, "\t"),
  (text) => text.replace(/ +$/gm, ""),
  (text) => `My maze\n${text}\nThat is all`,
];

function wallsRead(input: string | Uint8Array): string {
  const { cells } = readMaze(input, ENDS);
  return [...cells].map((code) => code === 0).join();
}

function notesOf(text: string): string {
  const [puzzle] = readPuzzles(text);
  if (puzzle.kind === "error") throw puzzle.error;
  return puzzle.kind === "maze" ? puzzle.notes.join("; ") : "";
}

for (const [name, write] of Object.entries(FORMS)) {
  Deno.test(`random mazes written as ${name} read back, however they are saved`, () => {
    const random = new SeededRandom(name);
    for (let round = 0; round < 25; round++) {
      const walls = randomWalls(random, 5 + random.int(6), 5 + random.int(6));
      const text = write(walls, random);
      for (const save of SAVINGS) assertEquals(wallsRead(save(text)), walls.join(), text);
    }
  });
}

Deno.test("a micromouse goes from its corner to the centre", () => {
  for (const size of [16, 32]) {
    const walls = randomWalls(new SeededRandom(size), size, size);
    const table = sums(walls, ROOMS);
    const bytes = Uint8Array.from(range(size).flatMap((x) => table.map((row) => row[x]).reverse()));
    assertEquals(wallsRead(bytes), walls.join());
    assertEquals(readMaze(bytes).entrance, [2 * size - 1, 1]);
    assertEquals(readMaze(bytes).exits.length, 4);
  }
});

Deno.test("the ends come from their lines, from gaps or from letters", () => {
  assertEquals(solveMaze(readMaze(HEX)).length, 22);
  assertEquals(solveMaze(readMaze("   _ _\n|_ _  |\n|  _ _|\n|_ _  |")).length, 18);
  assertEquals(solveMaze(readMaze(" _ _ _\n|S _  |\n|_|E _|")).length, 8);
  assertEquals(solveMaze(readMaze(" _ _ _\n|S    |\n|_ _|E|")).length, 6);
});

Deno.test("the notes name the lines that are left out", () => {
  for (const maze of [HEX, " _ _\n|S  |\n|_|E|\n", "+--+--+\n|S  E |\n+--+--+\n"]) {
    const notes = notesOf(`Level one\n${maze}Good luck`);
    assertStringIncludes(notes, '"Level one", is taken as a title');
    assertStringIncludes(notes, '"Good luck", is taken as a comment');
  }
});

Deno.test("a mistake in the walls is named", () => {
  const mistakes = [
    [HEX.replace("AC3A", "AC1A"), "x=2, y=1 and at x=3, y=1 disagree"],
    [HEX.replace("AC3A", "AC3A\nAC3\nAC3A"), '"AC3" looks like a row'],
    [HEX.replace("C56E", "C5GE"), '"C5GE" looks like a row'],
    [HEX.replace("3,2", "4,2"), "outside the maze"],
    [`5 5\n${HEX}`, "not the size"],
    ['cell,E,W,N,S\n"(1, 2)",0,1,0,0', "room (1, 1) is missing"],
    [" _ _ _\n|S    |\n|     |\n|_ _ E|", "may hide a wall"],
    ["|   |\n+-+-+\n|S E|\n+-+-+", "looks like a row"],
  ];
  for (const [text, message] of mistakes) assertThrows(() => readMaze(text), InputError, message);
});

Deno.test("texts of other kinds are left to their readers", () => {
  const texts = [
    "1111\n1001\n1111\n\n1,1\n2,1",
    "1234\n5670\n89ab\ncdef",
    "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0",
    "123456780\n023145786\n867254301",
    " _____\n|1|2|3|\n|4|5|6|\n|7|8|_|",
    "|||||\n|S__|\n|_|E|\n|||||",
    "S___|\n|_|__\n||__E",
    "┌─┬─┐\n│1│2│\n├─┼─┤\n│3│ │\n└─┴─┘",
    "╷ ┌───┐\n│ │   │\n│ ╵ ╷ │\n│   │ │\n└───┘ ╵",
  ];
  for (const text of texts) {
    const lines = linesOf(text);
    assertEquals(readWallBits(lines, {}) ?? readLineDrawing(lines, {}), undefined, text);
  }
});

Deno.test("a drawing of 160,000 columns is read", () => {
  const posts = `${"+---".repeat(40_000)}+`;
  const rooms = `| S ${"    ".repeat(39_998)}  E |`;
  assertEquals(readMaze([posts, rooms, posts].join("\n")).width, 80_001);
});

Deno.test("damaged files give mazes or a clear error, and nothing else", () => {
  const random = new SeededRandom("damage");
  const forms = Object.values(FORMS);
  const characters = "0189afxSE_|.,( \n│─┼╵";
  const rounds = 1000;
  for (let round = 0; round < rounds; round++) {
    const walls = randomWalls(random, 1 + random.int(5), 1 + random.int(5));
    let text = forms[round % forms.length](walls, random);
    for (let edits = random.int(4); edits > 0; edits--) {
      const at = random.int(text.length + 1);
      const added = characters[random.int(characters.length)].repeat(random.int(3));
      text = text.slice(0, at) + added + text.slice(at + random.int(3));
    }
    try {
      readPuzzles(text);
    } catch (error) {
      assert(error instanceof InputError, `${error} on\n${text}`);
    }
  }
});
