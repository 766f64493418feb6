// What a program needs besides the solvers. It imports mod.ts alone, as a program does.
import {
  Board,
  closeWalls,
  currentLanguage,
  DEAD_END,
  distanceMap,
  draw,
  EMPTY,
  generateBoard,
  generateMaze,
  InputError,
  type Language,
  LANGUAGES,
  longestPath,
  MARKED,
  Maze,
  MAZE_ALGORITHMS,
  MAZE_GENERATORS,
  PATH,
  playByHand,
  PreparedMaze,
  Queue,
  readBoard,
  readMask,
  readMaze,
  readPuzzles,
  readPuzzlesAsync,
  revive,
  solveMaze,
  solveTaquin,
  solveTaquinAsync,
  TAQUIN_ALGORITHMS,
  TaquinTables,
  useLanguage,
  WALL,
  watchGeneration,
  watchSearch,
} from "../../mod.ts";
import { range } from "../support/oracles.ts";
import {
  assert,
  assertEquals,
  assertRejects,
  assertStringIncludes,
  assertThrows,
} from "../support/assert.ts";

Deno.test("the marks are what a maze holds, and what its text shows", () => {
  const maze = new Maze({ height: 1, width: 5 });
  const marks = [WALL, EMPTY, MARKED, DEAD_END, PATH] as const;
  marks.forEach((mark, col) => maze.set([0, col], mark));
  assertEquals(`${maze}`, "# ?@O");
});

Deno.test("every listed name is one that the library takes, and the lists cannot be changed", () => {
  for (const algorithm of MAZE_GENERATORS) {
    const maze = generateMaze({ rows: 12, cols: 12, seed: 1, algorithm });
    assertEquals(solveMaze(maze).status, "solved", algorithm);
  }
  for (const algorithm of MAZE_ALGORITHMS) {
    const diagonal = algorithm === "jps";
    const { status, moves } = solveMaze(readMaze("S.#\n#.E"), { algorithm, diagonal });
    // The sheet's own search is there to be wrong.
    if (algorithm === "sheet") assertEquals(status, "gave-up");
    else assertEquals(moves, "dbd", algorithm);
  }
  for (const algorithm of TAQUIN_ALGORITHMS) {
    const { board, moves } = solveTaquin(readBoard("1 2/0 3"), { algorithm });
    assertEquals(`${board.play(moves!)}`, "1 2/3 0", algorithm);
  }
  for (const list of [MAZE_GENERATORS, MAZE_ALGORITHMS, TAQUIN_ALGORITHMS, LANGUAGES]) {
    assert(list.length > 1 && Object.isFrozen(list), `${list}`);
  }
});

Deno.test("a program chooses the language", () => {
  const before = currentLanguage();
  const complaint = () => assertThrows(() => readBoard("1 1/2 0"), InputError).message;
  try {
    useLanguage("fr-CA" as Language);
    assertEquals(currentLanguage(), "fr");
    assertStringIncludes(complaint(), "deux fois");
    useLanguage("en");
    assertStringIncludes(complaint(), "twice");
    assertThrows(() => useLanguage("de" as Language), RangeError, '"de"');
    assertEquals(currentLanguage(), "en");
  } finally {
    useLanguage(before);
  }
});

function mazesOf(seed: number) {
  const priced = readMaze(`1 ${seed + 1}.5 1\n9 # 2\n1 1 1`, { weights: true });
  const marked = generateMaze({ rows: 3 + seed, cols: 4, seed, braid: 0.5 });
  marked.set([1, 1], MARKED);
  return [
    priced,
    marked,
    generateMaze({ rows: 3, cols: 3, levels: 2, seed }),
    readMaze("S#E\nE#."),
  ];
}

Deno.test("a revived clone is the value that was cloned, and draws the same", async () => {
  for (const seed of range(4)) {
    const boards = [generateBoard({ rows: 2, cols: 3, seed }), readBoard("2 1/3 0")];
    const mazes = mazesOf(seed);
    const values = [
      ...boards,
      ...mazes,
      ...boards.map((board) => solveTaquin(board)),
      ...mazes.map((maze) => solveMaze(maze)),
      solveMaze(readMaze("S.#E\n..#."), { nearest: true, diagonal: true }),
    ];
    for (const value of values) {
      const revived = revive(structuredClone(value));
      assertEquals(revived.constructor, value.constructor);
      assertEquals(revived, value);
      assertEquals(await draw(revived).toSvg(), await draw(value).toSvg());
    }
  }
});

Deno.test("revived results have their methods, and so has what they hold", () => {
  const result = revive(structuredClone(solveMaze(readMaze("S.#\n#.E"))));
  assertEquals([...result.path()], [[0, 0], [0, 1], [1, 1], [1, 2]]);
  assertEquals(result.maze.at([0, 2]), WALL);
  const { board, goal, moves } = revive(structuredClone(solveTaquin(readBoard("123/046/758"))));
  assert(board instanceof Board && board.play(moves!).equals(goal));
});

Deno.test("revive refuses what is not a whole clone", () => {
  const maze = readMaze("S.#\n#.E");
  const emptied = maze.clone();
  structuredClone(emptied, { transfer: [emptied.cells.buffer as ArrayBuffer] });
  const strangers = [
    undefined,
    null,
    "S.E",
    {},
    [maze],
    emptied,
    JSON.parse(JSON.stringify(maze)),
    JSON.parse(JSON.stringify(solveMaze(maze))),
    structuredClone(new Queue()),
    structuredClone(readPuzzles("1 2/3 0")[0]),
    { tiles: [1, 2, 3, 0] },
    { status: "solved" },
  ];
  for (const stranger of strangers) {
    assertThrows(() => revive(stranger as Maze), InputError, "structuredClone");
  }
});

Deno.test("a clone that was not revived is refused, with that advice", () => {
  const maze = structuredClone(generateMaze({ rows: 2, cols: 2, seed: 1 }));
  const board = structuredClone(readBoard("1 2/0 3"));
  const result = structuredClone(solveTaquin(revive(board)));
  const uses = [
    () => solveMaze(maze),
    () => distanceMap(maze),
    () => longestPath(maze),
    () => closeWalls(maze),
    () => new PreparedMaze(maze),
    () => watchSearch(maze),
    () => playByHand(maze),
    () => playByHand(board),
    () => solveTaquin(board),
    () => solveTaquin(revive(board), { goal: board }),
  ];
  for (const use of uses) assertThrows(use, InputError, "revive(clone)");
  for (const clone of [maze, board, result]) assertThrows(() => draw(clone), TypeError, "revive");
});

Deno.test("a text in the place of a value is called a text", () => {
  const board = readBoard("1 2/0 3");
  const maze = readMaze("S.#\n#.E");
  assertThrows(() => generateMaze({ rows: "5" as never, cols: 5 }), InputError, 'not "5"');
  assertThrows(() => solveMaze(maze, { from: "0,1" as never }), InputError, 'not "0,1"');
  assertThrows(() => solveTaquin(board, { goal: "1 2/3 0" as never }), InputError, "readBoard");
  assertThrows(() => readMask({} as never), InputError, "no mask");
});

Deno.test("an unknown option is refused, by every function that takes options", async () => {
  const board = readBoard("1 2/0 3");
  const maze = generateMaze({ rows: 2, cols: 2, seed: 1 });
  const uses: ((options: never) => unknown)[] = [
    generateMaze,
    generateBoard,
    watchGeneration,
    (options) => TaquinTables.build(options),
    (options) => solveTaquin(board, options),
    (options) => solveTaquinAsync(board, options),
    (options) => solveMaze(maze, options),
    (options) => watchSearch(maze, options),
    (options) => closeWalls(maze, options),
    (options) => new PreparedMaze(maze, options),
    (options) => new PreparedMaze(maze).distance([1, 1], [1, 1], options),
    (options) => draw(maze, options),
    (options) => playByHand(board, options),
    (options) => readBoard("1 2/0 3", options),
    (options) => readMaze("S.E", options),
    (options) => readPuzzles("S.E", options),
    (options) => readPuzzlesAsync("S.E", options),
  ];
  for (const use of uses) {
    const refuses = (options: unknown, words: string) =>
      assertRejects(async () => await use(options as never), InputError, words);
    await refuses({ colour: "red" }, 'unknown option "colour"');
    await refuses("bfs", "must be an object");
  }
  assertThrows(() => solveMaze(maze, { diagonal: "false" } as never), InputError, "true or false");
  assertThrows(() => solveMaze(maze, { from: { row: 1 } } as never), InputError, 'not {"row":1}');
  assertThrows(() => generateMaze({ shape: "hex" } as never), InputError, '"shape"');
  assertThrows(() => solveMaze(maze, { diagonals: true } as never), InputError, "mean diagonal?");
  assertThrows(() => draw(maze, { walls: "thick" as never }), InputError, "thin");
  assertThrows(() => readPuzzles("S.E", { kind: "board" as never }), InputError, "taquin");
  assertEquals(generateBoard(board).rows, 2);
});
