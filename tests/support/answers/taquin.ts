import { body, type WrongAnswer } from "./edits.ts";

export const WRONG: WrongAnswer[] = [
  ["position", "field-missing", [', solution: ""', ""]],
  ["is-won", "fixed-size", body("isWon", 'return `${position.grid}` === "1,2,3,4,5,6,7,8,0";')],
  [
    "is-won",
    "keys-collide",
    body(
      "isWon",
      'const t = position.grid.flat(); const goal = t.map((_, i) => (i + 1) % t.length); return t.join("") === goal.join("");',
    ),
  ],
  ["visited-set", "wrong-result", ["return null", 'return ""']],
  ["concat", "missing-return", ["return ", ""]],
  ["possible-moves", "rows-and-columns-swapped", ["[row, col]", "[col, row]"]],
  ["possible-moves", "wrong-condition", [
    "col < position.grid[0].length - 1",
    "row * position.grid[0].length + col + 1 < position.grid.flat().length",
  ]],
  ["next-position", "shallow-copy", [
    "position.grid.map((line) => line.slice())",
    "[...position.grid]",
  ]],
  ["next-position", "english-letters", ['move === "b"', 'move === "d"'], [
    'move === "d") newCol',
    'move === "b") newCol',
  ]],
  ["solve", "head-never-removed", ["queue.remove()", "queue.peek()"]],
  [
    "solve",
    "depth-first",
    body(
      "solve",
      "const s = [start]; for (;;) { const p = s.pop(); if (tools.isWon(p)) return p.solution; for (const m of tools.possibleMoves(p)) s.push(tools.nextPosition(p, m)); }",
    ),
  ],
  ["solve", "parent-added", ["add(nextPosition(position, move))", "add(position)"]],
  ["solve", "moves-skipped", ["of possibleMoves(position)", "of possibleMoves(position)[0]"]],
  ["visited-set", "search-ends-early", ["!queue.isEmpty()", "visited.size < 3"]],
  ["solve", null, body("solve", 'return "dbd";')],
  ["visited-set", "array-as-key", ['next.grid.join("/")', "next.grid"]],
  ["visited-set", "marked-too-late", ["visited.add(key);", ""], [
    "if (isWon(position))",
    'visited.add(position.grid.join("/")); if (isWon(position))',
  ]],
  ["visited-set", "global-state", ["const visited = new Set([", "visited.add(...["], [
    /^/,
    "const visited = new Set();",
  ]],
  ["concat", "printing-flood", body("concat", "for (;;) console.log(move);")],
  ["concat", "endless-loop", body("concat", "for (const all = [];;) all.push(move);")],
  ["concat", "endless-loop", [/$/, "\nwhile (true);"]],
  ["concat", "endless-recursion", body("concat", "return concat(solution, move) + move;")],
  ["concat", null, body("concat", 'throw "no";')],
  ["concat", "syntax", ["solution + move", "solution +"]],
  ["concat", "syntax", [/}\s*$/, ""]],
  ["concat", "missing-function", ["function concat", "function join"]],
  ["concat", "bad-import", [/^/, 'import { nothing } from "./nowhere.ts"; nothing();\n']],
];
