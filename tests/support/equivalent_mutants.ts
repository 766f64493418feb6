// The mutants of the reference answers that are right answers too: by exercise, then by reason.
const NEVER_EMPTY = "the question says that the queue is never empty";
const ANY_ORDER = ["two items of a list exchanged"];

export const EQUIVALENT: Record<string, Record<string, string[]>> = {
  "queue-remove": {
    [NEVER_EMPTY]: [
      'if (queue.head === null) throw new RangeError("Cannot peek:  → ;',
      'if (queue.tail === null) throw new RangeError("Cannot remove → ;',
    ],
  },
  "queue-fast": {
    [NEVER_EMPTY]: ['if (queue.head === null) throw new RangeError("Cannot remove → ;'],
  },
  "possible-moves": {
    "the string is still empty there": ['moves += "h" → (moves = "h")'],
    "all rows are as long": ["position.grid[0]: 0 → (1)"],
  },
  "parity": {
    "once all the other cells are right, so is the one that is skipped": [
      "cell < tiles.length → cell < (tiles.length) - 1",
      "cell = 0: 0 → (1)",
    ],
    "only the parity counts, and a + b has that of a - b": [
      "grid.length - 1 - row → (grid.length - 1 + row)",
      "grid.length - 1 → (grid.length + 1)",
      "grid[0].length - 1 - grid[row].indexOf(0) → (grid[0].length - 1 + grid[row].indexOf(0))",
      "grid[0].length - 1 → (grid[0].length + 1)",
    ],
    "all rows are as long": ["grid[0]: 0 → (1)"],
  },
  "fill-region": {
    "the same four directions are drawn": [...ANY_ORDER, "[down, across] → [across, down]"],
    "rooms are two cells apart, so a bound may move by one": [
      "nextCol < left → nextCol < (left) - 1",
      "nextCol > right → nextCol > (right) + 1",
      "nextRow < top → nextRow < (top) - 1",
      "nextRow > bottom → nextRow > (bottom) + 1",
    ],
  },
  "four-parts": {
    "the cut may be anywhere inside the region": [
      "(bottom - top) / 4: 4 → (3)",
      "(bottom - top) / 4: 4 → (5)",
      "(right - left) / 4: 4 → (3)",
      "(right - left) / 4: 4 → (5)",
    ],
    "any one of the four doors may stay shut": [...ANY_ORDER, "random.int(4): 4 → (3)"],
  },
  "three-dimensions": { "the neighbours may come in any order": ANY_ORDER },
  "hexagons": { "the neighbours may come in any order": ANY_ORDER },
  "queue-tests": {
    "other values catch the same wrong queues": [
      "[1, 1, 2]: 1 → (2)",
      "[1, 1, 2]: 2 → (3)",
      "[1]: 1 → (0)",
      "[1]: 1 → (2)",
      "[[1], [1, 1, 2]] → [[1, 1, 2], [1]]",
    ],
    "equality is symmetric": [
      "assertEquals(queue.isEmpty(), false) → assertEquals(false, queue.isEmpty())",
      "assertEquals(queue.isEmpty(), true) → assertEquals(true, queue.isEmpty())",
      "assertEquals(queue.peek(), value) → assertEquals(value, queue.peek())",
      "assertEquals(queue.remove(), value) → assertEquals(value, queue.remove())",
    ],
  },
  "heap": {
    "equal priorities may stand in either order": [
      "heap[parent].priority <= entry.priority → (heap[parent].priority < entry.priority)",
      "heap[right].priority < heap[child].priority → (heap[right].priority <= heap[child].priority)",
      "last.priority <= heap[child].priority → (last.priority < heap[child].priority)",
    ],
  },
  "dijkstra": {
    "the start waits alone, so its priority does not matter": [
      "frontier.add(problem.start, 0): 0 → (-1)",
      "frontier.add(problem.start, 0): 0 → (1)",
    ],
  },
  "count-calls": {
    "the statement does not ask for the spy to be removed": ["moves.restore(); → ;"],
  },
};
