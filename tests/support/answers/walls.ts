import { body, type WrongAnswer } from "./edits.ts";

export const WRONG: WrongAnswer[] = [
  ["spot-recursion", "choice-a", ['"d"', '"a"']],
  ["two-builders", "not-a-choice", ['"b"', '"yes"']],
  ["is-it-shortest", "choice-d", ['"c"', '"d"']],
  ["fill-region", "rows-and-columns-swapped", [
    /maze\.(set|at)\(\[(.*?), (.*?)\]/g,
    "maze.$1([$3, $2]",
  ]],
  ["fill-region", "loop", [
    "    if (maze.at(",
    "    maze.set([row + down, col + across], EMPTY);\n    if (maze.at(",
  ]],
  ["fill-region", "off-by-one", ["roomsLeft > 0", "roomsLeft > 1"]],
  ["four-parts", "too-many-doors", ["doors.splice(random.int(4), 1);", ""]],
  ["four-parts", "too-few-doors", ["random.int(4), 1", "0, 2"]],
  ["four-parts", "rows-and-columns-swapped", [
    "[oddIn(top, row - 1), col]",
    "[col, oddIn(top, row - 1)]",
  ]],
  ["fill-region", "walk-stuck", [/(roomsLeft--;)\n {4}}([^]*?col = nextCol;)/, "$1$2 }"]],
  ["close-until-cut", "doors-out-of-order", ["doors[closed]", "doors.toReversed()[closed]"]],
  ["four-parts", "even-bound", ["bottom: row - 1", "bottom: row"]],
  ["build-recursively", "missing-base-case", ["top === bottom || left", "top === bottom && left"]],
  ["build-recursively", "missing-base-case", ["top === bottom || left === right", "false"]],
  [
    "build-recursively",
    "not-recursive",
    body(
      "buildRecursively",
      "for (let r = region.top; r <= region.bottom; r++) for (let c = region.left; c <= region.right; c++) if (r % 2 || c === region.left) maze.set([r, c], EMPTY);",
    ),
  ],
];
