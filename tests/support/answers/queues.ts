import { body, type WrongAnswer } from "./edits.ts";

export const WRONG: WrongAnswer[] = [
  ["queue-types", "copied-cell", ["next: head", "next: { ...head }"]],
  ["queue-create", "parameter-assigned", body("initQueue", "queue = { head: null, tail: null };")],
  ["queue-create", "tail-left-set", ["queue.tail = null;", ""]],
  ["queue-create", "wrong-cell", ["state, next: null", "state"]],
  ["queue-create", "wrong-comparison", ["=== null", "!== null"]],
  ["queue-add", "pointer-not-set", ["queue.head = cell;", "{}"]],
  [
    "queue-add",
    "self-link",
    body("add", "queue.head ??= cell; queue.tail = cell; cell.next = queue.tail;"),
  ],
  ["queue-remove", "tail-left-set", ["queue.tail = null;", ""]],
  ["queue-remove", "dangling-link", ["cell.next = null;", ""]],
  ["queue-remove", "null-pointer", [/if \(queue.tail === queue.head\)/, "if (false)"]],
  ["queue-fast", "tail-left-set", ["queue.tail = null;", "{}"]],
  ["queue-fast", "walks-the-queue", [
    "else queue.tail.next = cell;",
    "else { let c = queue.head; while (c.next) c = c.next; c.next = cell; }",
  ]],
  ["heap", "one-based-heap", ["(index - 1) / 2", "index / 2"]],
  ["heap", "one-based-heap", [/2 \* index \+ 1/g, "2 * index"]],
  ["heap", "whole-division", ["Math.floor((index - 1) / 2)", "(index - 1) / 2"]],
  ["heap", "one-level-only", ["index = parent;", "return;"]],
  ["heap", "one-level-only", ["index = child;", "break;"]],
  ["heap", "first-child", ["heap[right].priority < heap[child]", "last.priority < heap[child]"]],
  ["heap", "last-entry-stays", ["if (heap.length === 0) return root;", ""]],
  ["heap", "off-by-one", ["right < heap.length", "right < heap.length - 1"]],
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
];
