// Seeded mazes as picture files and workbooks, with writers of the tests' own.
import type { Random } from "../../lib/random.ts";
import { ascii, big, compress, pngOfChunks } from "./picture_files.ts";
import { workbookParts, zipFile } from "./workbook_files.ts";
import {
  anyPlan,
  cellsOf,
  oneIn,
  openPlan,
  pick,
  type Plan,
  roomPlan,
  type Sample,
  sampleOf,
  walledPlan,
} from "./written_mazes.ts";

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const MARKS = [[0, 200, 0], [230, 20, 20]];
const THEMES = [
  { walls: "dark", inks: [BLACK, WHITE] },
  { walls: "dark", inks: [BLACK, WHITE] },
  { walls: "dark", inks: [[20, 30, 130], [250, 245, 230]] },
  { walls: "light", inks: [WHITE, BLACK] },
];

/** In pixels: the even rows and columns, the odd ones, and the blank all round. */
interface Measures {
  wall: number;
  room: number;
  margin: number;
}

/** The cell under each pixel of an axis, or -1 in the margin. */
function cellsAlong(count: number, { wall, room, margin }: Measures) {
  const blank = Array(margin).fill(-1);
  const cells: number[] = [];
  let end = 0;
  // As when a picture is resized, blocks fill a whole number of pixels together.
  const stretch = wall === room ? Math.round(count * wall) / (count * wall) : 1;
  for (let cell = 0; cell < count; cell++) {
    end += stretch * (cell % 2 === 0 ? wall : room);
    while (cells.length < Math.round(end)) cells.push(cell);
  }
  return [...blank, ...cells, ...blank];
}

async function bitmap(random: Random, plan: Plan, measures: Measures, around?: number[]) {
  const { walls, inks } = pick(random, THEMES);
  const cells = cellsOf(plan, [...inks, ...MARKS]);
  const xs = cellsAlong(cells[0].length, measures);
  const ys = cellsAlong(cells.length, measures);
  const lines = new Map(
    [...new Set(ys)].map((y) => [y, xs.flatMap((x) => cells[y]?.[x] ?? around ?? inks[1])]),
  );
  const isPng = oneIn(random, 4);
  // A row of a PNG starts with the number of its filter.
  const start = isPng ? 1 : 0;
  const stride = start + 3 * xs.length;
  const data = new Uint8Array(stride * ys.length);
  ys.forEach((y, row) => data.set(lines.get(y)!, row * stride + start));
  const file = isPng
    ? pngOfChunks([
      ["IHDR", [...big(xs.length, 4), ...big(ys.length, 4), 8, 2, 0, 0, 0]],
      ["IDAT", [...await compress(data, "deflate")]],
      ["IEND", []],
    ])
    : await new Blob([Uint8Array.from(ascii(`P6 ${xs.length} ${ys.length} 255\n`)), data]).bytes();
  return sampleOf(plan, file, walls);
}

function blocks(random: Random, plan: Plan, around?: number[]) {
  const side = pick(random, [1, 2, 3, 4, 6, 4.5]);
  const margin = pick(random, [0, 0, 3, Math.round(side), Math.round(2 * side), 7]);
  return bitmap(random, plan, { wall: side, room: side, margin }, around);
}

function svg(random: Random) {
  const plan = walledPlan(random);
  const colours = [pick(random, ["black", "#123"]), "", "#00c800", "red"];
  const side = pick(random, [1, 10, 12.5]);
  const shapes = cellsOf(plan, colours).flatMap((row, y) =>
    row.map((fill, x) =>
      fill &&
      `<rect x="${x * side}" y="${y * side}" width="${side}" height="${side}" fill="${fill}"/>`
    )
  );
  return sampleOf(plan, `<svg xmlns="http://www.w3.org/2000/svg">${shapes.join("")}</svg>`, "dark");
}

async function workbook(random: Random) {
  const plan = walledPlan(random);
  const values = ["><v>1</v>", "><v>0</v>", "><v>2</v>", "><v>3</v>"];
  const styles = [' s="1">', ' s="0">', ' s="2">', ' s="3">'];
  const rows = cellsOf(plan, pick(random, [values, styles])).map((row, y) => {
    const cells = row.map((cell, x) => `<c r="${String.fromCharCode(65 + x)}${y + 1}"${cell}</c>`);
    return `<row r="${y + 1}">${cells.join("")}</row>`;
  });
  const fills = ["FFFFFF", "000000", "00C800", "FF0000"].map((rgb) => `rgb="FF${rgb}"`);
  return sampleOf(plan, await zipFile(workbookParts({ sheets: [rows.join("")], fills })), "1");
}

/** Each way to draw a maze. */
export const DRAWN_MAZES: Record<string, (random: Random) => Sample | Promise<Sample>> = {
  "blocks": (random) => blocks(random, walledPlan(random)),
  "blocks with no outer wall": (random) => blocks(random, openPlan(random)),
  "a grey margin": (random) => blocks(random, anyPlan(random), [128, 128, 128]),
  "lines": (random) => {
    const wall = 1 + random.int(2);
    const measures = { wall, room: wall + 1 + random.int(8), margin: pick(random, [0, 1, 6]) };
    return bitmap(random, roomPlan(random), measures);
  },
  "a slight enlargement": (random) => {
    const side = 1.05 + random.int(18) / 20;
    return bitmap(random, walledPlan(random), { wall: side, room: side, margin: 0 });
  },
  "SVG": svg,
  "a workbook": workbook,
};
