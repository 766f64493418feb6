// Seeded mazes, and the text files that people write them in. Nothing here uses the library's
// generators, writers or searches.
import type { Random } from "../../lib/random.ts";

/** A file, what it holds, and what its author knows of it. */
export interface Sample {
  file: string | Uint8Array;
  /** The length of the shortest path, the cost of the cheapest, or the tiles of a board. */
  answer: string;
  /** The options that must come with it. */
  given?: Record<string, unknown>;
  /** The values that its author would give to an option that a message asks for. */
  known?: Record<string, unknown>;
}

/** Rows of `#` and `.`, and how a file shows the ends. */
export interface Plan {
  rows: string[][];
  from: number[];
  to: number[];
  ends: "marks" | "openings" | "corners" | "options";
}

export const pick = <T>(random: Random, items: readonly T[]) => items[random.int(items.length)];
export const oneIn = (random: Random, count: number) => random.int(count) === 0;
export const table = <T>(height: number, width: number, at: (row: number, col: number) => T) =>
  Array.from(
    { length: height },
    (_, row) => Array.from({ length: width }, (_, col) => at(row, col)),
  );

export const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/** By breadth-first search. */
export function lengthOf({ rows, from, to }: Plan) {
  const distances = new Map([[`${from}`, 0]]);
  const queue = [from];
  for (const [row, col] of queue) {
    for (const [down, right] of STEPS) {
      const next = [row + down, col + right];
      if (rows[next[0]]?.[next[1]] !== "." || distances.has(`${next}`)) continue;
      distances.set(`${next}`, distances.get(`${[row, col]}`)! + 1);
      queue.push(next);
    }
  }
  return `${distances.get(`${to}`) ?? "no path"}`;
}

/** Rooms at odd rows and columns, all joined, with a few loops at times. */
function carved(random: Random) {
  const rows = table(7 + 2 * random.int(4), 7 + 2 * random.int(5), () => "#");
  const loops = oneIn(random, 3);
  const visit = (row: number, col: number) => {
    rows[row][col] = ".";
    const first = random.int(4);
    const turn = pick(random, [1, 3]);
    for (let i = 0; i < 4; i++) {
      const [down, right] = STEPS[(first + turn * i) % 4];
      const next = rows[row + 2 * down]?.[col + 2 * right];
      if (next === "#" || (next && loops && oneIn(random, 12))) rows[row + down][col + right] = ".";
      if (next === "#") visit(row + 2 * down, col + 2 * right);
    }
  };
  visit(1, 1);
  return rows;
}

/** A maze of rooms in an outer wall. */
export function roomPlan(random: Random, choices: Plan["ends"][] = []): Plan {
  const rows = carved(random);
  const ends = pick(random, choices.length ? choices : ["marks", "openings", "options"] as const);
  const room = (count: number) => 1 + 2 * random.int((count - 1) / 2);
  const bottom = rows.length - 1;
  const inset = ends === "openings" || (ends === "marks" && !choices.length && oneIn(random, 2))
    ? 0
    : 1;
  const from = [inset, room(rows[0].length)];
  const to = [bottom - inset, room(rows[0].length)];
  for (const [row, col] of [from, to]) rows[row][col] = ".";
  return { rows, from, to, ends };
}

/** A maze with no outer wall: rooms, or scattered blocks, which may leave no path. */
export function openPlan(random: Random): Plan {
  const rows = oneIn(random, 2)
    ? carved(random).slice(1, -1).map((row) => row.slice(1, -1))
    : table(6 + random.int(5), 6 + random.int(6), () => random.int(10) < 3 ? "#" : ".");
  const from = [0, 0];
  const to = [rows.length - 1, rows[0].length - 1];
  for (const [row, col] of [from, to]) rows[row][col] = ".";
  return { rows, from, to, ends: pick(random, ["marks", "corners", "options"] as const) };
}

/** Scattered blocks in an outer wall, which may leave no path. */
export function cavePlan(random: Random): Plan {
  const inner = openPlan(random);
  const { length: width } = inner.rows[0];
  const rows = table(inner.rows.length + 2, width + 2, (r, c) => inner.rows[r - 1]?.[c - 1] ?? "#");
  const to = inner.to.map((at) => at + 1);
  return { rows, from: [1, 1], to, ends: pick(random, ["marks", "options"] as const) };
}

export const walledPlan = (random: Random) =>
  oneIn(random, 3) ? cavePlan(random) : roomPlan(random);
export const anyPlan = (random: Random) => oneIn(random, 3) ? openPlan(random) : walledPlan(random);

/** The cells of a plan, from what stands for a wall, the floor, the start and the goal. */
export function cellsOf<T>(
  { rows, from, to, ends }: Plan,
  [wall, floor, start, goal]: readonly T[],
) {
  const cells = rows.map((row) => row.map((sign) => sign === "#" ? wall : floor));
  if (ends === "marks") {
    cells[from[0]][from[1]] = start;
    cells[to[0]][to[1]] = goal;
  }
  return cells;
}

export function sampleOf(plan: Plan, file: Sample["file"], walls?: string): Sample {
  const { from, to } = plan;
  const grid = `${plan.rows.length}x${plan.rows[0].length}`;
  const given = plan.ends === "options" ? { from, to } : {};
  return { file, answer: lengthOf(plan), given, known: { from, to, walls, grid, kind: "maze" } };
}

/** Lines as an editor may save them. */
export function saved(random: Random, lines: string[]) {
  const before = pick(random, ["", "", "", "\ufeff", "\n"]);
  const text = before + lines.join("\n") + pick(random, ["", "\n", "\n", "\n\n"]);
  return text.replaceAll("\n", pick(random, ["\n", "\n", "\r\n", "\r"]));
}

const TITLES = ["Maze 3", "Labyrinthe du TP", "My first maze (easy)", "Level one:"];
const LETTERS = ["SE", "SG", "AB", "DA", "SF", "se", "PG"];
const INKS = [
  "# ",
  "#.",
  "#.",
  "█ ",
  "█·",
  "X ",
  "X.",
  "* ",
  "*.",
  "% ",
  "@.",
  "W.",
  "+ ",
  "#_",
  "10",
];

/** A plan, and its four characters. Spaces are the floor only where walls show the extent. */
function inked(random: Random) {
  const signs = [...pick(random, INKS), ...pick(random, LETTERS)];
  const plan = signs[1] === " " ? walledPlan(random) : anyPlan(random);
  return { plan, signs, cells: cellsOf(plan, signs) };
}

const joined = (cells: string[][], between = "") => cells.map((row) => row.join(between));

function characters(random: Random, around = (lines: string[], _: Plan) => lines) {
  const { plan, signs, cells } = inked(random);
  const indent = pick(random, ["", "", "    "]);
  const lines = around(joined(cells), plan).map((line) => indent + line);
  return sampleOf(plan, saved(random, lines), signs[0]);
}

function sizeLines(random: Random, { rows }: Plan) {
  const height = rows.length;
  const width = rows[0].length;
  return pick(random, [
    [`${height} ${width}`],
    [`${width} ${height}`],
    [`${height}x${width}`],
    [`${height}`, `${width}`],
    [`rows=${height}`, `cols=${width}`],
  ]);
}

function ruled(random: Random, lines: string[]) {
  const first = random.int(2);
  const ruler = [...lines[0]].map((_, col) => (col + first) % 10).join("");
  if (oneIn(random, 2)) return [ruler, ...lines];
  return [`   ${ruler}`, ...lines.map((line, row) => `${`${row + first}`.padStart(2)} ${line}`)];
}

function fromSigns(random: Random, plan: Plan, signs: string[], between = "") {
  const title = oneIn(random, 4) ? [pick(random, TITLES)] : [];
  const lines = [...title, ...joined(cellsOf(plan, signs), between)];
  return sampleOf(plan, saved(random, lines), signs[0].trim());
}

const NUMBERS = [["1", "0", "2", "3"], ["1", "0", "S", "E"], ["-1", "0", "2", "3"], [
  "#",
  ".",
  "S",
  "E",
]];

function separated(random: Random) {
  const signs = pick(random, NUMBERS);
  const plan = anyPlan(random);
  const between = pick(random, [",", ";", "\t", " ", ", "]);
  const width = between === " " ? pick(random, [0, 2, 3]) : 0;
  const quote = between !== " " && oneIn(random, 4) ? '"' : "";
  let cells = cellsOf(plan, signs.map((sign) => quote + sign.padStart(width) + quote));
  if (between === "," && oneIn(random, 3)) {
    const headings = ["", ...cells[0].map((_, col) => `${col}`)];
    cells = [headings, ...cells.map((row, i) => [`${i}`, ...row])];
  } else if (oneIn(random, 4)) {
    cells = [[`${cells.length}`, `${cells[0].length}`], ...cells];
  }
  return sampleOf(plan, saved(random, joined(cells, between)), signs[0]);
}

function literal(random: Random) {
  const plan = anyPlan(random);
  const decimals = pick(random, ["", "", ".0"]);
  const cells = cellsOf(plan, ["1", "0", "2", "3"].map((digit) => digit + decimals));
  const rows = (open: string, between: string, close: string) =>
    joined(cells, between).map((row) => open + row + close);
  const list = `[${rows("[", ", ", "]").join(",\n ")}]`;
  const cell = (at: number[]) => `[${at.map((one) => one + decimals).join(", ")}]`;
  if (plan.ends === "options" && oneIn(random, 2)) {
    const file = `{"maze": ${list}, "start": ${cell(plan.from)}, "end": ${cell(plan.to)}}`;
    return { ...sampleOf(plan, file, "1"), given: {} };
  }
  const quoted = joined(cellsOf(plan, [..."#.SE"])).map((row) => `  "${row}",`);
  if (oneIn(random, 5)) {
    return sampleOf(plan, saved(random, ["const maze = [", ...quoted, "];"]), "#");
  }
  const text = pick(random, [
    list,
    `maze = ${list}`,
    `[${rows("[", " ", "]").join("\n ")}]`,
    `int maze[${cells.length}][${cells[0].length}] = {\n${rows("  {", ",", "}").join(",\n")}\n};`,
  ]);
  return sampleOf(plan, saved(random, [text]), "1");
}

function thinWalls(random: Random) {
  const plan = roomPlan(random, ["marks", "openings"]);
  const post = pick(random, ["+", "+", "o"]);
  const width = pick(random, [2, 3]);
  const lines = cellsOf(plan, [..."# SE"]).map((row, y) =>
    row.map((sign, x) => {
      if (x % 2 === 0) return y % 2 === 0 ? post : sign.replace("#", "|");
      return sign === "#" ? "-".repeat(width) : ` ${sign}`.padEnd(width);
    }).join("")
  );
  return sampleOf(plan, saved(random, lines));
}

function underscores(random: Random) {
  const plan = roomPlan(random, ["options"]);
  const { rows } = plan;
  const lines = [` ${"_".repeat(rows[0].length - 2)}`];
  for (let y = 1; y < rows.length; y += 2) {
    const signAt = (sign: string, x: number) => {
      if (x % 2 === 0) return sign === "#" ? "|" : " ";
      return rows[y + 1][x] === "#" ? "_" : " ";
    };
    lines.push(rows[y].map(signAt).join(""));
  }
  return sampleOf(plan, saved(random, lines));
}

function wallBits(random: Random) {
  const plan = roomPlan(random, ["options"]);
  const { rows } = plan;
  const masks = table((rows.length - 1) / 2, (rows[0].length - 1) / 2, (row, col) => {
    const bits = STEPS.map(([down, right], bit) =>
      rows[2 * row + 1 + down][2 * col + 1 + right] === "#" ? 2 ** bit : 0
    );
    return bits.reduce((sum, bit) => sum + bit).toString(16).toUpperCase();
  });
  const ends = [plan.from, plan.to].map(([row, col]) => `${(col - 1) / 2},${(row - 1) / 2}`);
  return { ...sampleOf(plan, saved(random, [...joined(masks), "", ...ends])), given: {} };
}

/** Each way to write a maze as text. */
export const TEXT_MAZES: Record<string, (random: Random) => Sample> = {
  "characters": (random) => characters(random),
  "a title": (random) => characters(random, (lines) => [pick(random, TITLES), ...lines]),
  "a size": (random) => characters(random, (lines, plan) => [...sizeLines(random, plan), ...lines]),
  "rulers": (random) => characters(random, (lines) => ruled(random, lines)),
  "a title, a size and a caption": (random) =>
    characters(random, (lines, plan) => [
      pick(random, TITLES),
      ...sizeLines(random, plan),
      ...lines,
      ...pick(random, [["Good luck!"], ["", "Find the way out."]]),
    ]),
  "ends in a header": (random) => {
    const plan = { ...anyPlan(random), ends: "options" as const };
    const lines = [`start: ${plan.from}`, `end: ${plan.to}`, ...joined(plan.rows)];
    return { ...sampleOf(plan, saved(random, lines), "#"), given: {} };
  },
  "spaced characters": (random) =>
    fromSigns(random, walledPlan(random), [...pick(random, INKS), ..."SE"], " "),
  "wide cells": (random) => {
    const wall = pick(random, ["##", "██", "XX", "[]", "###", "####"]);
    const floor = pick(random, [" ", " ", "."]);
    const others = [floor, "S", "E"].map((sign) => sign.padEnd(wall.length, floor));
    return fromSigns(random, roomPlan(random), [wall, ...others]);
  },
  "emoji": (random) => {
    const inks = pick(random, [["⬛", "⬜"], ["🧱", "  "], ["🟥", "🟩"], ["🌲", "⬜"], [
      "⬛️",
      "⬜️",
    ]]);
    const ends = pick(random, [["🐭", "🧀"], ["🚶", "🏁"], ["🟢", "🔴"]]);
    return fromSigns(random, walledPlan(random), [...inks, ...ends]);
  },
  "walls that look like floor": (random) => {
    const inks = pick(random, ["01", "⬜⬛", "░█", "O.", "0."]);
    return fromSigns(random, roomPlan(random), [...inks, ..."SE"]);
  },
  "a second kind of wall": (random) => {
    const plan = roomPlan(random, ["marks"]);
    const second = pick(random, ["X", "*"]);
    const cells = cellsOf(plan, [..."# SE"]);
    const row = 2 + 2 * random.int((cells.length - 3) / 2);
    cells[row] = cells[row].map((sign, col) =>
      sign === "#" && col % (cells[0].length - 1) ? second : sign
    );
    return sampleOf(plan, saved(random, joined(cells)), `#${second}`);
  },
  "a table": separated,
  "a spreadsheet with empty cells": (random) => {
    const signs = [pick(random, ["X", "1", "#"]), "", "S", "E"];
    const plan = walledPlan(random);
    const lines = joined(cellsOf(plan, signs), pick(random, [",", ";", "\t"]));
    return sampleOf(plan, saved(random, lines), signs[0]);
  },
  "a Markdown table": (random) => {
    const plan = anyPlan(random);
    const signs = pick(random, NUMBERS);
    const [first, ...rest] = joined(cellsOf(plan, signs), " | ").map((row) => `| ${row} |`);
    const rule = `|${"---|".repeat(plan.rows[0].length)}`;
    return sampleOf(plan, saved(random, [first, rule, ...rest]), signs[0]);
  },
  "pasted data": literal,
  "thin walls": thinWalls,
  "underscores": underscores,
  "wall bits": wallBits,
  "a Moving AI map": (random) => {
    const plan = { ...anyPlan(random), ends: "options" as const };
    const header = [
      "type octile",
      `height ${plan.rows.length}`,
      `width ${plan.rows[0].length}`,
      "map",
    ];
    const rows = joined(cellsOf(plan, [pick(random, ["@", "T"]), "."]));
    return sampleOf(plan, saved(random, [...header, ...rows]));
  },
};

/** A table of prices, with the cost of crossing it, by relaxing every step until none helps. */
export function priceTable(random: Random): Sample {
  const between = pick(random, ["", " ", ",", ";", "\t"]);
  const halves = between === ";" && oneIn(random, 2) ? 0.5 : 0;
  const highest = between === "" ? 9 : pick(random, [9, 40]);
  const price = () => 1 + random.int(highest) + halves * random.int(2);
  const prices = table(4 + random.int(4), 5 + random.int(4), price);
  const costs = prices.map((row) => row.map(() => Infinity));
  costs[0][0] = 0;
  for (const _ of prices.flat()) {
    prices.forEach((row, y) =>
      row.forEach((price, x) => {
        const before = STEPS.map(([down, right]) => costs[y + down]?.[x + right] ?? Infinity);
        costs[y][x] = Math.min(costs[y][x], Math.min(...before) + price);
      })
    );
  }
  const lines = prices.map((row) => row.map((one) => `${one}`.replace(".", ",")).join(between));
  const given = oneIn(random, 4) ? {} : { weights: true };
  return { file: saved(random, lines), answer: `${costs.flat().at(-1)}`, given };
}

/** A shuffled board, in one of the ways to write it. */
export function board(random: Random): Sample {
  const [height, width] = pick(random, [[3, 3], [3, 3], [4, 4], [2, 3], [3, 4], [2, 2], [5, 5]]);
  const left = Array.from({ length: height * width }, (_, tile) => tile);
  const tiles = table(height, width, () => left.splice(random.int(left.length), 1)[0]);
  const written = (blank: string, pad = 0) =>
    tiles.map((row) => row.map((tile) => `${tile || blank}`.padStart(pad)));
  const blank = pick(random, ["0", "0", "_", ".", "x", "*", `${height * width}`]);
  const rows = joined(written(blank), pick(random, [" ", ",", "\t", ", "]));
  const rule = `+${"----+".repeat(width)}`;
  const forms = [
    rows,
    [pick(random, ["Puzzle to solve", "# my board", "Taquin:"]), ...rows],
    [`${height} ${width}`, ...rows],
    [rows.join(pick(random, ["/", " / "]))],
    joined(written(blank, 3)),
    joined(written(""), pick(random, [",", ";"])),
    joined(written("").map((row) => row.map((tile) => `"${tile}"`)), ","),
    [JSON.stringify(tiles)],
    [`board = [${joined(written("None"), ", ").map((row) => `[${row}]`).join(",\n  ")}]`],
    [rule, ...joined(written("", 2), " | ").flatMap((row) => [`| ${row} |`, rule])],
    [`${width}x${height}:${tiles.flat()}`],
    [`,${tiles[0].map((_, col) => col)}`, ...tiles.map((row, i) => `${i},${row}`)],
  ];
  if (height === width) forms.push([written(blank).flat().join(" ")], [`${height}`, ...rows]);
  if (height * width <= 16) {
    const digits = tiles.map((row) => row.map((tile) => tile.toString(16)).join(""));
    forms.push(digits, [digits.join("/")]);
  }
  const file = saved(random, pick(random, forms));
  return { file, answer: `${width}: ${tiles.flat()}`, known: { kind: "taquin" } };
}
