import { EMBEDDED_COPY } from "../../lib/draw/embedded_copy.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { encodePng } from "../../lib/draw/raster/png.ts";
import { resultPicture } from "../../lib/draw/results.ts";
import { CODES, WALL } from "../../lib/maze/maze.ts";
import { SeededRandom } from "../../lib/random.ts";
import { findingsByColour } from "../../lib/read/pictures/find.ts";
import { overlay } from "../../lib/read/pictures/overlay.ts";
import { readPicture } from "../../lib/read/pictures/picture.ts";
import { stampInPng } from "../../lib/read/pictures/stamp.ts";
import { paintSvg } from "../../lib/read/pictures/svg.ts";
import { pixelsOf } from "../../lib/read/unpack/picture.ts";
import type { Pixels } from "../../lib/read/unpack/pixels.ts";
import {
  generateMaze,
  InputError,
  type Maze,
  readMaze,
  readPuzzles,
  solveMaze,
} from "../../mod.ts";
import { effort } from "../support/effort.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";

type Colour = readonly number[];
type Scene = (x: number, y: number) => Colour;

const WALL_CODE = CODES[WALL];

const WHITE = [255, 255, 255, 255];
const BLACK = [0, 0, 0, 255];
const CLEAR = [0, 0, 0, 0];
/** The colours of walls and of floors. */
const THEMES = [
  [BLACK, WHITE],
  [WHITE, BLACK],
  [BLACK, CLEAR],
  [WHITE, CLEAR],
  [[30, 30, 70, 255], [250, 245, 230, 255]],
];

/** Just off the middle of a pixel, so that no point falls exactly on an edge. */
const MIDDLE = 0.499;

/** The pixels of a scene, each the average of `samples` points a side. */
function rasterised(scene: Scene, [width, height]: number[], samples = 1): Pixels {
  const sums = new Float32Array(4 * width * height);
  for (let y = 0; y < height * samples; y++) {
    for (let x = 0; x < width * samples; x++) {
      const pixel = Math.floor(y / samples) * width + Math.floor(x / samples);
      scene((x + MIDDLE) / samples, (y + MIDDLE) / samples).forEach((value, channel) => {
        sums[4 * pixel + channel] += value / samples ** 2;
      });
    }
  }
  return { format: "PNG", width, height, rgba: Uint8Array.from(sums, Math.round) };
}

function wallsOf(maze: Maze): string {
  return signsOf(maze).join("\n");
}

function assertSame(read: Maze, maze: Maze, message: string): void {
  assertEquals(wallsOf(read), wallsOf(maze), message);
  assertEquals(solveMaze(read).length, solveMaze(maze).length, message);
}

/** The cell at a position, where a wall of `wall` pixels starts every `pitch`. */
function cellAlong(at: number, wall: number, pitch: number): number {
  const lastWall = 2 * Math.floor(at / pitch);
  return at % pitch < wall ? lastWall : lastWall + 1;
}

/** A maze in random colours and sizes, smoothed or not. Half the time, it is made of blocks. */
function randomPicture(maze: Maze, random: SeededRandom): Pixels {
  const samples = random.int(2) === 0 ? 1 : 3;
  const least = samples === 1 ? 1.5 : 2.5;
  const wall = random.int(2) === 0 ? Math.floor(least) : least + random.int(40) / 10;
  const room = random.int(2) === 0 ? wall : wall + 4 + random.int(100) / 10;
  const margin = random.int(2) * random.int(20);
  const [ink, paper] = THEMES[random.int(THEMES.length)];
  const cellAt = (at: number): number => cellAlong(at - margin, wall, wall + room);
  const scene: Scene = (x, y) => {
    const index = Math.min(x, y) < margin ? -1 : maze.index([cellAt(y), cellAt(x)]);
    return maze.cells[index] === WALL_CODE ? ink : paper;
  };
  const side = (cells: number): number =>
    Math.round((cells - 1) / 2 * (wall + room) + wall + 2 * margin);
  return rasterised(scene, [side(maze.width), side(maze.height)], samples);
}

function mazeIn(pixels: Pixels, walls?: string): Maze {
  const [puzzle] = readPicture(pixels, { walls });
  if (puzzle.kind === "error") throw puzzle.error;
  assert(puzzle.kind === "maze");
  return puzzle.maze;
}

function svgOf(maze: Maze): string {
  const walls = [...maze.cells.keys()].filter((index) => maze.cells[index] === WALL_CODE);
  const blocks = walls.map((index) => {
    const [row, col] = maze.cellAt(index);
    return `<rect class="w" x="${col}" y="${row}" width="1" height="1"/>`;
  });
  return `<?xml version="1.0"?><svg viewBox="0 0 99 99"><style>.w{fill:navy}</style>
<rect width="100%" height="100%" fill="#fff"/><g transform="translate(3,4) scale(2.7)">
${blocks.join("")}</g><path d="m90 90h2v2z" style="fill:rgb(255,0,0)"/></svg>`;
}

Deno.test("a maze drawn in a random style reads back", () => {
  for (let seed = 0; seed < effort(50, 150); seed++) {
    const random = new SeededRandom(seed);
    const maze = generateMaze({ rows: 3 + random.int(8), cols: 3 + random.int(8), seed });
    assertSame(mazeIn(randomPicture(maze, random)), maze, `seed ${seed}`);
  }
});

Deno.test("what is not a rectangular maze is refused", () => {
  const random = new SeededRandom(1);
  const inked = (test: (x: number, y: number) => boolean): Scene => (x, y) =>
    test(x, y) ? BLACK : WHITE;
  const blank: Scene = () => WHITE;
  const noise: Scene = () => [random.int(256), random.int(256), random.int(256), 255];
  const rings = inked((x, y) => {
    const radius = Math.hypot(x - 61, y - 61);
    return radius < 60 && radius % 10 < 2;
  });
  const framedStripes = inked((x, y) => x % 120 < 2 || y % 120 < 2 || (x + y) % 20 < 2);
  const discsInGrid = inked((x, y) => {
    const isLine = x % 40 < 2 || y % 40 < 2;
    return isLine || Math.hypot(x % 40 - 20, y % 40 - 20) < 6;
  });
  for (const scene of [blank, noise, rings, framedStripes, discsInGrid]) {
    assertThrows(() => mazeIn(rasterised(scene, [122, 122])), InputError);
  }
});

Deno.test("our own pictures read back", async () => {
  const sizes = [{ rows: 2, cols: 3 }, { rows: 6, cols: 8, braid: 0.5 }, { rows: 3, cols: 30 }];
  for (const size of [...sizes, { rows: 3, cols: 3, levels: 2 }]) {
    const maze = generateMaze({ ...size, seed: 1 });
    for (const walls of ["thin", "blocks"] as const) {
      const pictures = [mazePicture(maze, { walls }), resultPicture(solveMaze(maze), { walls })];
      for (const picture of pictures) {
        const message = `${JSON.stringify(size)} ${walls}`;
        assertSame(readMaze(await picture.toSvg()), maze, message);
        assertSame(readMaze(await picture.toPng()), maze, message);
      }
    }
  }
});

Deno.test("an SVG reads back, and again with its path drawn on it", async () => {
  const maze = generateMaze({ rows: 5, cols: 7, seed: 2 });
  const file = new TextEncoder().encode(svgOf(maze));
  assertSame(readMaze(file), maze, "bare");
  const drawn = overlay(file, solveMaze(readMaze(file)))!;
  assertSame(readMaze(await drawn.toSvg()), maze, "SVG");
  const png = await drawn.toPng();
  assertSame(readMaze(png), maze, "PNG");
  const again = overlay(png, solveMaze(readMaze(png)))!;
  assertSame(readMaze(await again.toSvg()), maze, "PNG in an SVG");
});

Deno.test("a damaged SVG is read or refused, and never crashes", () => {
  const random = new SeededRandom(3);
  const whole = svgOf(generateMaze({ rows: 2, cols: 2, seed: 3 }));
  const scraps = ["", "<", ">", '"', "-", "1e999", "0", "{", "}", "</g>", "#", "z", "%", "("];
  for (let round = 0; round < effort(30, 100); round++) {
    let text = whole;
    for (let edit = 0; edit < 4; edit++) {
      const at = random.int(text.length);
      text = text.slice(0, at) + scraps[random.int(scraps.length)] + text.slice(at + random.int(4));
    }
    try {
      readPuzzles(text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
});

Deno.test("a green dot and a red one are the ends, in a smoothed picture", () => {
  for (let seed = 0; seed < 12; seed++) {
    const maze = generateMaze({ rows: 6, cols: 7, seed });
    const pitch = 12 + 0.7 * seed;
    const cellAt = (at: number): number => cellAlong(at, 2.5, pitch);
    const isDot = (x: number, y: number, [row, col]: number[]): boolean =>
      Math.hypot(x - 1.25 - col * pitch / 2, y - 1.25 - row * pitch / 2) < pitch / 3;
    const [ink, paper] = THEMES[seed % 2];
    const scene: Scene = (x, y) => {
      if (isDot(x, y, [9, 3])) return [0, 200, 0, 255];
      if (isDot(x, y, [3, 11])) return [230, 20, 20, 255];
      return maze.cells[maze.index([cellAt(y), cellAt(x)])] === WALL_CODE ? ink : paper;
    };
    const size = [7, 6].map((rooms) => Math.ceil(rooms * pitch + 9));
    const read = mazeIn(rasterised(scene, size, 3));
    assertEquals([wallsOf(read), read.entrance, read.exit], [wallsOf(maze), [9, 3], [3, 11]]);
  }
});

const PAINTS: Record<string, Colour> = { "#": BLACK, S: [0, 200, 0, 255], E: [255, 0, 0, 255] };

/** Rows of text as blocks on white, within a margin. */
function blocksOf(
  rows: string[],
  { side = 20, margin = 0, around = WHITE, samples = 1 } = {},
): Pixels {
  const scene: Scene = (x, y) => {
    const sign = rows[Math.floor((y - margin) / side)]?.[Math.floor((x - margin) / side)];
    return sign === undefined ? around : PAINTS[sign] ?? WHITE;
  };
  const size = [rows[0].length, rows.length].map((cells) => Math.round(cells * side + 2 * margin));
  return rasterised(scene, size, samples);
}

function signsOf(maze: Maze): string[] {
  const signs = [...maze.cells].map((code) => code === WALL_CODE ? "#" : ".").join("");
  return signs.match(new RegExp(`.{${maze.width}}`, "g"))!;
}

Deno.test("the white floor of a maze with no outer wall is not taken for walls", () => {
  const marked = ["S.#...", "#.#.#.", "..#.#.", ".##.#.", "....#E"];
  const bare = marked.map((row) => row.replace(/[SE]/, "."));
  for (const margin of [0, 7, 17, 20]) {
    for (const rows of [marked, bare]) {
      const pixels = blocksOf(rows, { margin });
      const [puzzle] = readPicture(pixels, {});
      if (puzzle.kind === "maze") assertEquals(solveMaze(puzzle.maze).length, 19);
      else assertThrows(() => mazeIn(pixels), InputError, '`walls: "dark"` `grid: "5x6"`');
    }
  }
  for (const margin of [0, 7, 17]) {
    assertEquals(solveMaze(mazeIn(blocksOf(marked, { margin }), "dark")).length, 19);
  }
});

Deno.test("a margin of a third colour is cut off", () => {
  const maze = generateMaze({ rows: 3, cols: 4, seed: 1 });
  for (const around of [[128, 128, 128, 255], [70, 70, 70, 255], [40, 90, 220, 255]]) {
    for (const margin of [1, 9, 20, 90]) {
      const pixels = blocksOf(signsOf(maze), { margin, around });
      assertSame(mazeIn(pixels), maze, `${around} ${margin}`);
      const [[{ cells }]] = findingsByColour(pixels);
      assertEquals(cells.xs[0], margin + 10);
    }
  }
});

Deno.test("the outer wall of an empty room is not a margin", () => {
  const room = mazeIn(blocksOf(["######", "#S...#", "#....#", "#...E#", "######"]));
  assertEquals([room.width, solveMaze(room).length], [6, 5]);
});

Deno.test("a picture of just over a pixel a cell is refused if smoothed, else read at its size", () => {
  const maze = generateMaze({ rows: 10, cols: 12, seed: 1 });
  assertSame(mazeIn(blocksOf(signsOf(maze), { side: 1 })), maze, "not scaled");
  for (const side of [1.1, 1.3, 1.4, 1.6]) {
    assertThrows(() => mazeIn(blocksOf(signsOf(maze), { side, samples: 3 })), InputError);
  }
  const random = new SeededRandom(1);
  const cave = signsOf(maze).map((row, y, rows) =>
    [...row].map((sign, x) => {
      const isInside = x > 0 && y > 0 && x < row.length - 1 && y < rows.length - 1;
      return isInside && random.int(5) === 0 ? "#" : sign;
    }).join("")
  );
  for (const side of [1.2, 1.25, 1.4]) {
    const pixels = blocksOf(cave, { side });
    const [stated] = readPicture(pixels, { grid: "21x25" });
    assert(stated.kind === "maze");
    assertEquals(signsOf(stated.maze), cave);
  }
});

/** A picture of ours, with the middle column of doors walled up. */
function withWallAdded(svg: string): string {
  const painting = paintSvg(svg);
  const { origin: [left, top], scale, width, rgba } = painting;
  const [[{ cells: { xs, ys, wall } }]] = findingsByColour(painting);
  const inOuterWall = 4 * (Math.floor(ys[0]) * width + Math.floor(xs[22]));
  const pen = `stroke="rgb(${rgba.slice(inOuterWall, inOuterWall + 3)})" stroke-width="${
    wall / scale
  }"`;
  const line = `M${left + xs[22] / scale} ${top + ys[0] / scale}V${top + ys.at(-1)! / scale}`;
  return svg.replace(/<\/svg>\s*$/, `<path d="${line}" ${pen}/></svg>`);
}

Deno.test("an edited SVG is not answered from its embedded copy", async () => {
  const maze = generateMaze({ rows: 3, cols: 23, seed: 1 });
  const svg = await mazePicture(maze).toSvg();
  const unsealed = svg.replace(/ \d+<\/metadata>/, "</metadata>");
  assert(unsealed !== svg);
  for (const file of [svg, unsealed]) {
    assertSame(readMaze(file.replaceAll("><", ">\r\n  <")), maze, "only indented");
    const edited = withWallAdded(file);
    assertThrows(() => readMaze(edited), InputError, '`grid: "copy"`');
    assertSame(readMaze(edited, { grid: "copy" }), maze, "the copy");
    assertEquals(solveMaze(readMaze(edited, { grid: "7x47" })).length, null);
  }
});

Deno.test("an edited picture of levels is refused, unless its copy is asked for", async () => {
  const maze = generateMaze({ rows: 2, cols: 2, levels: 2, seed: 1 });
  const picture = mazePicture(maze);
  const svg = (await picture.toSvg()).replace("</svg>", '<path d="M9 9h30" stroke="#000"/></svg>');
  const png = await picture.toPng();
  const { width, height } = pixelsOf(png)!;
  const blank = { width, height, pixels: new Uint8Array(3 * width * height) };
  const painted = await encodePng(blank, () => ({ [EMBEDDED_COPY]: stampInPng(png)! }));
  for (const file of [svg, painted]) {
    assertThrows(() => readMaze(file), InputError, '`grid: "copy"`');
    assertSame(readMaze(file, { grid: "copy" }), maze, "the copy");
  }
});
