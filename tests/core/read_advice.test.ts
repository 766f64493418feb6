// The readers' errors and notes name options as a program writes them, and their advice works.
import { useLanguage } from "../../lib/language.ts";
import {
  InputError,
  type PuzzleInput,
  readBoard,
  readMaze,
  type ReadOptions,
  readPuzzles,
  solveTaquin,
} from "../../mod.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";

const FLAG = /--[a-z]/;

/** An input, what the readers must say of it, and options that follow their advice. */
interface Case {
  input: PuzzleInput;
  given?: ReadOptions;
  advice: string;
  remedy?: ReadOptions;
}

const ENDS = { from: [1, 1], to: [1, 3] };
const CLOSED = "#####\n#   #\n# # #\n#####";
const UNWALLED_PICTURE = new TextEncoder().encode("P1\n4 3\n0 1 0 0\n0 1 0 1\n0 0 0 0\n");

/** A micromouse maze with no wall but the outer one: a byte a room, column after column. */
function emptyMicromouse() {
  const side = 16;
  return Uint8Array.from({ length: side * side }, (_, room) => {
    const x = Math.floor(room / side);
    const y = room % side;
    const clockwiseFromNorth = [y === side - 1, x === side - 1, y === 0, x === 0];
    return clockwiseFromNorth.reduce((sum, isWall, bit) => isWall ? sum + 2 ** bit : sum, 0);
  });
}

const CASES: Case[] = [
  { input: "S~~~E\n.###.\n.....", advice: '`walls: "#~"`', remedy: { walls: "#~" } },
  { input: "#####\n#S*E#\n#####", advice: "`walls` can say otherwise", remedy: { walls: "#*" } },
  { input: "0,-1,0\n0,1,0", advice: "name it with `walls`", remedy: { walls: "-1" } },
  { input: "2 4 1\n1 9 1\n5 1 7", advice: "`weights: true`", remedy: { weights: true } },
  { input: "#S#\n#S#\n#E#", advice: "choose with `from`", remedy: { from: [0, 1] } },
  { input: CLOSED, given: { from: [1, 1] }, advice: "`to: [row, column]`", remedy: ENDS },
  { input: CLOSED, given: { to: [1, 3] }, advice: "`from: [row, column]`", remedy: ENDS },
  {
    input: "2 3 3\n###\n#S#\n###\n###\n#.#\n###",
    advice: "`to: [level, row, column]`",
    remedy: { to: [1, 1, 1] },
  },
  {
    input: "start: 0 1\nend: 2 2\n...\n.#.\n...",
    advice: "give them with `from` and `to`",
    remedy: { from: [0, 1], to: [2, 2] },
  },
  { input: " _ _ _\n|S    |\n|     |\n|_ _ E|", advice: "give `[1, 1]` to `from` or `to`" },
  { input: "  _ _ _\n |S _  |\n_|_|E _|", advice: "`walls` if each character is a cell" },
  {
    input: 'cell,E,W,N,S\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0',
    advice: "`from` or `to`",
    remedy: ENDS,
  },
  { input: emptyMicromouse(), advice: "unless `from` or `to` is given", remedy: ENDS },
  { input: UNWALLED_PICTURE, advice: '`walls: "dark"`', remedy: { walls: "dark" } },
  { input: UNWALLED_PICTURE, given: { walls: "x" }, advice: '`walls: "light"`' },
  { input: "283164705 123804765", advice: "give it with `goal`" },
  { input: "283164705\ngoal: 123804765", advice: "unless `goal` does" },
];

/** Every error and note that the readers have for an input. */
function wordsAbout({ input, given }: Case) {
  try {
    const words = readPuzzles(input, given).flatMap((puzzle) => {
      if (puzzle.kind === "error") return [puzzle.error.message];
      return "notes" in puzzle ? puzzle.notes : [];
    });
    return words.join("\n");
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

Deno.test("the readers name options as code does", () => {
  for (const one of CASES) assertStringIncludes(wordsAbout(one), one.advice);
});

Deno.test("no error or note holds a flag, in either language", () => {
  try {
    for (const language of ["en", "fr"] as const) {
      useLanguage(language);
      for (const words of CASES.map(wordsAbout)) assert(!FLAG.test(words), words);
    }
  } finally {
    useLanguage("en");
  }
});

Deno.test("a maze is read once the advice is followed", () => {
  for (const { input, remedy } of CASES) {
    if (remedy) readMaze(input, remedy);
  }
});

Deno.test("`goal` is an option of the solver", () => {
  const goal = readBoard("123804765");
  assertEquals(solveTaquin(readBoard("283164705"), { goal }).length, 5);
});
