import { body, type WrongAnswer } from "./edits.ts";

export const WRONG: WrongAnswer[] = [
  ["has-path", "no-marking", ["maze.set(cell, MARKED);", ""]],
  ["has-path", "returns-too-early", [
    "if (hasPath(maze, next)) return true;",
    "return hasPath(maze, next);",
  ]],
  ["has-path", null, body("hasPath", "return true;")],
  ["mark-linked", "no-marking", ["maze.set(cell, MARKED);", ""]],
  ["mark-linked", "walls-changed", ["!== EMPTY", "=== MARKED"]],
  ["show-path", "dead-ends-kept", ["found ? PATH : DEAD_END", "PATH"]],
  ["show-path", "end-not-marked", ["found ? PATH", "found && !maze.isExit(cell) ? PATH"]],
  [
    "explicit-stack",
    "still-recursive",
    body(
      "markWithStack",
      "if (maze.at(start) !== EMPTY) return; maze.set(start, MARKED); for (const next of maze.neighbours(start)) markWithStack(maze, next);",
    ),
  ],
  ["explicit-stack", "no-marking", ["maze.set(cell, MARKED);", ""]],
  ["shortest-path", "not-shortest", [
    "new Queue([maze.entrance])",
    "{ s: [maze.entrance], isEmpty() { return !this.s.length; }, peek() { return this.s.at(-1); }, remove() { return this.s.pop(); }, add(c) { this.s.push(c); } }",
  ]],
  ["shortest-path", "path-reversed", [".reverse()", ""]],
  ["three-dimensions", "neighbour-missing", ["[level - 1, row, col],", ""]],
  ["hexagons", "shift-reversed", ["row % 2 === 0", "row % 2 === 1"]],
  ["has-path", "array-equality", ["maze.isExit(cell)", "cell === maze.exit"]],
  ["has-path", "for-in", ["next of", "next in"]],
  ["has-path", "not-boolean", ["return true", "return 1"], [
    "next)) return true",
    "next)) return 1",
  ]],
];
