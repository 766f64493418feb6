// Wrong answers: the exercise, the diagnosis that it must get, and the edits that spoil the solution.
type Edit = [from: string | RegExp, to: string];

/** The edit that gives the function `name` another body. */
function body(name: string, code: string): Edit {
  const firstLineThenBody = new RegExp(`(function ${name}\\b.*\\n)[^]*?^}`, "m");
  return [firstLineThenBody, `$1${code}\n}`];
}

export const WRONG_ANSWERS: [exercise: string, diagnosis: string | null, ...edits: Edit[]][] = [
  ["queue-types", "stack-not-queue", ["state: first", "state: (second)"], [
    "state: second",
    "state: first",
  ]],
  [
    "queue-types",
    "links-reversed",
    body(
      "queueOfTwo",
      "const tail = { state: second, next: null }; return { head: { state: first, next: tail }, tail };",
    ),
  ],
  ["queue-types", "copied-cell", ["next: head", "next: { ...head }"]],
  ["queue-create", "parameter-assigned", body("initQueue", "queue = { head: null, tail: null };")],
  ["queue-create", "tail-left-set", ["queue.tail = null;", ""]],
  ["queue-create", "wrong-cell", ["state, next: null", "state"]],
  ["queue-create", "wrong-comparison", ["=== null", "!== null"]],
  ["queue-add", "pointer-not-set", ["queue.head = cell;", "{}"]],
  [
    "queue-add",
    "links-reversed",
    body(
      "add",
      "if (queue.tail) queue.tail.next = cell; else queue.head = cell; if (queue.head !== cell) queue.head.next = cell; queue.tail = cell;",
    ),
  ],
  [
    "queue-add",
    "stack-not-queue",
    body(
      "add",
      "if (queue.head) queue.head.next = cell; else queue.tail = cell; queue.head = cell;",
    ),
  ],
  [
    "queue-add",
    "self-link",
    body("add", "queue.head ??= cell; queue.tail = cell; cell.next = queue.tail;"),
  ],
  ["queue-remove", "stack-not-queue", ["queue.head.state", "queue.tail.state"]],
  [
    "queue-remove",
    "stack-not-queue",
    body("remove", "queue.tail = queue.tail.next; if (!queue.tail) queue.head = null;"),
  ],
  ["queue-remove", "tail-left-set", ["queue.tail = null;", ""]],
  ["queue-remove", "dangling-link", ["cell.next = null;", ""]],
  ["queue-remove", "null-pointer", [/if \(queue.tail === queue.head\)/, "if (false)"]],
  ["queue-fast", "tail-left-set", ["queue.tail = null;", "{}"]],
  ["queue-fast", "walks-the-queue", [
    "else queue.tail.next = cell;",
    "else { let c = queue.head; while (c.next) c = c.next; c.next = cell; }",
  ]],
  ["position", "rows-and-columns-swapped", [
    "[row, grid[row].indexOf(0)]",
    "[grid[row].indexOf(0), row]",
  ]],
  ["position", "field-missing", [', solution: ""', ""]],
  ["is-won", "fixed-size", body("isWon", 'return `${position.grid}` === "1,2,3,4,5,6,7,8,0";')],
  ["is-won", "cells-ignored", body("isWon", "return position.grid.at(-1).at(-1) === 0;")],
  ["concat", "swapped-values", ["solution + move", "move + solution"]],
  ["concat", "missing-return", ["return ", ""]],
  [
    "possible-moves",
    "english-letters",
    ['+= "d"', '+= "r"'],
    ['+= "b"', '+= "d"'],
    ['+= "h"', '+= "u"'],
    ['+= "g"', '+= "l"'],
  ],
  ["possible-moves", "rows-and-columns-swapped", ["[row, col]", "[col, row]"]],
  ["possible-moves", null, [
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
  ["next-position", "rows-and-columns-swapped", [
    "const [row, col]",
    'move = "gdhb"["hbgd".indexOf(move)]; const [row, col]',
  ]],
  ["next-position", "blank-not-updated", ["blank: [newRow, newCol]", "blank: [row, col]"]],
  ["next-position", "solution-overwritten", ["position.solution + move", "move"]],
  ["solve", "head-never-removed", ["queue.remove()", "queue.peek()"]],
  [
    "solve",
    "depth-first",
    body(
      "solve",
      "const s = [start]; for (;;) { const p = s.pop(); if (tools.isWon(p)) return p.solution; for (const m of tools.possibleMoves(p)) s.push(tools.nextPosition(p, m)); }",
    ),
  ],
  ["solve", null, body("solve", 'return "dbd";')],
  ["visited-set", "array-as-key", ['next.grid.join("/")', "next.grid"]],
  ["visited-set", null, ["return null", 'return ""']],
  [
    "parity",
    "blank-row-ignored",
    body(
      "isSolvable",
      "const t = grid.flat().filter(Boolean); return t.flatMap((a, i) => t.slice(i).filter((b) => b < a)).length % 2 === 0;",
    ),
  ],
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
  ["fill-region", "doors-missing", ["maze.set([row + down, col + across], EMPTY);", ""]],
  ["four-parts", "too-many-doors", ["doors.splice(random.int(4), 1);", ""]],
  ["four-parts", "too-few-doors", ["random.int(4), 1", "0, 2"]],
  ["four-parts", "even-bound", ["bottom: row - 1", "bottom: row"]],
  ["build-recursively", "missing-base-case", ["top === bottom || left", "top === bottom && left"]],
  ["build-recursively", "missing-base-case", ["top === bottom || left === right", "false"]],
  ["has-path", "no-marking", ["maze.set(cell, MARKED);", ""]],
  ["has-path", "returns-too-early", [
    "if (hasPath(maze, next)) return true;",
    "return hasPath(maze, next);",
  ]],
  ["has-path", null, body("hasPath", "return true;")],
  ["mark-linked", "no-marking", ["maze.set(cell, MARKED);", ""]],
  ["mark-linked", "walls-changed", ["!== EMPTY", "=== MARKED"]],
  ["clean", "mark-forgotten", [
    "maze.at(cell) === WALL || maze.at(cell) === EMPTY",
    "maze.at(cell) !== MARKED",
  ]],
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
  ["close-until-cut", "stale-answer", [" && tools.isOpen()", ""]],
  ["close-to-corridor", "stops-too-soon", [
    "else maze.set(door, EMPTY);",
    "else { maze.set(door, EMPTY); break; }",
  ]],
  ["shortest-path", "not-shortest", [
    "new Queue([maze.entrance])",
    "{ s: [maze.entrance], isEmpty() { return !this.s.length; }, peek() { return this.s.at(-1); }, remove() { return this.s.pop(); }, add(c) { this.s.push(c); } }",
  ]],
  ["shortest-path", "path-reversed", [".reverse()", ""]],
  ["three-dimensions", "neighbour-missing", ["[level - 1, row, col],", ""]],
  ["has-path", "array-equality", ["maze.isExit(cell)", "cell === maze.exit"]],
  ["has-path", "for-in", ["next of", "next in"]],
  ["has-path", "not-boolean", ["return true", "return 1"], [
    "next)) return true",
    "next)) return 1",
  ]],
  ["visited-set", "global-state", ["const visited = new Set([", "visited.add(...["], [
    /^/,
    "const visited = new Set();",
  ]],
  [
    "build-recursively",
    "not-recursive",
    body(
      "buildRecursively",
      "for (let r = region.top; r <= region.bottom; r++) for (let c = region.left; c <= region.right; c++) if (r % 2 || c === region.left) maze.set([r, c], EMPTY);",
    ),
  ],
  ["heap", "one-based-heap", ["(index - 1) / 2", "index / 2"]],
  ["heap", "one-based-heap", [/2 \* index \+ 1/g, "2 * index"]],
  ["heap", "whole-division", ["Math.floor((index - 1) / 2)", "(index - 1) / 2"]],
  ["heap", "parent-index", ["Math.floor((index - 1) / 2)", "index - 1"]],
  ["heap", "child-index", [/2 \* index \+ 1/g, "index + 1"]],
  ["heap", "largest-first", ["<= entry.priority", ">= entry.priority"]],
  ["heap", "one-level-only", ["index = parent;", "return;"]],
  ["heap", "one-level-only", ["index = child;", "break;"]],
  ["heap", "no-sifting", body("heapAdd", "heap.push(entry);")],
  ["heap", "left-child-only", [/if \(right < .*/, ""]],
  ["heap", "larger-child", ["heap[right].priority <", "heap[right].priority >"]],
  ["heap", "first-child", ["heap[right].priority < heap[child]", "last.priority < heap[child]"]],
  ["heap", "last-entry-stays", ["if (heap.length === 0) return root;", ""]],
  ["heap", "off-by-one", ["right < heap.length", "right < heap.length - 1"]],
  ["heap", "heap-shifted", body("heapRemove", "return heap.shift();")],
  [
    "heap",
    "not-logarithmic",
    body("heapAdd", "heap.push(entry); heap.sort((a, b) => a.priority - b.priority);"),
  ],
  ["heap", "not-logarithmic", [
    "const root = heap[0];",
    "const root = heap.reduce((a, b) => b.priority < a.priority ? b : a);",
  ]],
  [
    "heap",
    "borrowed-answer",
    [/^/, 'import { PriorityQueue } from "../../lib/course/kit.ts";\n'],
    body("heapAdd", "new PriorityQueue();"),
  ],
  ...["dijkstra", "astar"].flatMap((name): typeof WRONG_ANSWERS => [
    [name, "goal-too-early", [
      "const known",
      "if (problem.isGoal(to)) return { cost, path: [...route.path, to] };\nconst known",
    ]],
    [name, "first-offer-kept", [" && known.cost <= cost", ""]],
    [name, "path-not-updated", [
      "path: [...route.path, to]",
      "path: known?.path ?? [...route.path, to]",
    ]],
    [name, "start-paid", ["cost: 0", "cost: 1"]],
    [name, "price-for-cost", ["add(to, cost", "add(to, price"]],
    [name, "dearest-first", [/add\(to, .*/, "add(to, -cost);"]],
    [name, "plain-queue", [/^/, 'import { Queue } from "../../lib/course/kit.ts";\n'], [
      "new PriorityQueue",
      "new Queue",
    ]],
    [name, "explored-again", ["known.cost <= cost", "known.cost < cost"]],
    [name, "path-reversed", ["[...route.path, to]", "[to, ...route.path]"]],
    [name, "end-missing", ["path: [problem.start]", "path: []"]],
  ]),
  ["astar", "estimate-ignored", [" + problem.estimate(to)", ""]],
  ["astar", "estimate-alone", ["cost + problem.estimate(to)", "problem.estimate(to)"]],
  ["astar", "estimate-accumulated", [" + problem.estimate(to)", ""], [
    "+ price",
    "+ price + problem.estimate(to)",
  ]],
  ["astar", "estimate-of-current", ["estimate(to)", "estimate(state)"]],
  ["heap", "entries-compared", [
    "heap[parent].priority <= entry.priority",
    "heap[parent] <= entry",
  ]],
  [
    "heap",
    "heap-shifted",
    body(
      "heapRemove",
      `const root = heap.shift();
    for (let i = 0, c = 1; c < heap.length; i = c, c = 2 * i + 1) {
      if (c + 1 < heap.length && heap[c + 1].priority < heap[c].priority) c++;
      if (heap[i].priority <= heap[c].priority) break;
      [heap[i], heap[c]] = [heap[c], heap[i]];
    }
    return root;`,
    ),
  ],
  ["dijkstra", "zero-taken-for-missing", [
    "known !== undefined && known.cost <= cost",
    "(known?.cost || Infinity) <= cost",
  ]],
  ["dijkstra", "compared-with-undefined", [
    "known !== undefined && known.cost <= cost",
    "!(cost < new Map([...best].map(([k, r]) => [k, r.cost])).get(problem.key(to))!)",
  ]],
  // What can go wrong in any file.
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
