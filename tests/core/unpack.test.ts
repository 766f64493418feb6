import { InputError } from "../../lib/errors.ts";
import { type Random, SeededRandom } from "../../lib/random.ts";
import { pixelsOf } from "../../lib/read/unpack/picture.ts";
import { workbookText } from "../../lib/read/unpack/xlsx.ts";
import { zipEntries } from "../../lib/read/unpack/zip_entries.ts";
import { inflate, withStreams } from "../../lib/read/unpack/zlib.ts";
import {
  ascii,
  big,
  bmpFile,
  compress,
  gifFile,
  little,
  netpbmFile,
  pngChunks,
  pngOfChunks,
  randomSamples,
  type Samples,
} from "../support/picture_files.ts";
import { assertEquals, assertRejects, assertThrows } from "../support/assert.ts";
import { fuzzUnpacking } from "../support/unpack_fuzz.ts";
import { type Workbook, workbookParts, zipFile } from "../support/workbook_files.ts";

/** Grey, grey with opacity, colour, and colour with opacity. `count` is the samples in a pixel. */
const PNG_TYPES = [
  { type: 0, count: 1, depths: [1, 2, 4, 8, 16] },
  { type: 4, count: 2, depths: [8, 16] },
  { type: 2, count: 3, depths: [8, 16] },
  { type: 6, count: 4, depths: [8, 16] },
];
/** Where each format keeps its size. */
const PNG_LAST_BYTE_OF_WIDTH = 19;
const BMP_WIDTH_AT = 18;
const GIF_SIZE_AT = 6;

const bytesOf = (text: string) => Uint8Array.from(ascii(text));
const level = (sample: number, highest: number) => Math.round(255 * sample / highest);
const csvOf = async (workbook: Workbook) => workbookText(await zipFile(workbookParts(workbook)));

function randomPalette(random: Random, depth: number): number[][] {
  return Array.from({ length: 2 ** depth }, () => [0, 1, 2].map(() => random.int(256)));
}

function assertPixels(file: Uint8Array, rows: Samples, colour: (pixel: number[]) => number[]) {
  const { width, height, rgba } = pixelsOf(file)!;
  assertEquals([width, height], [rows[0].length, rows.length]);
  assertEquals(rgba.join(), rows.flat().flatMap(colour).join());
}

function assertRefused(file: Uint8Array, words: string): void {
  assertThrows(() => pixelsOf(file) ?? workbookText(file), InputError, words);
}

Deno.test("inflating is held to the size announced, at once or by streams", async () => {
  const random = new SeededRandom(1);
  for (const size of [0, 1, 40_000]) {
    const data = Uint8Array.from({ length: size }, () => random.int(256));
    const packed = await compress(data, "deflate-raw");
    const read = (size: number) => () => inflate(packed, { size, format: "zip" }).join();
    assertEquals(read(size)(), data.join());
    assertEquals(await withStreams(read(size)), data.join());
    for (const wrong of size > 0 ? [size - 1, size + 1] : [1]) {
      assertThrows(read(wrong), InputError, "damaged");
      await assertRejects(() => withStreams(read(wrong)), InputError, "damaged");
    }
  }
});

Deno.test("streams read what node:zlib does, and refuse what it refuses", async () => {
  const png = pngOfChunks(await pngChunks([[[1], [2]]], { type: 0, depth: 8 }));
  const sheet = `<row><c><v>7</v></c></row>`;
  const xlsx = await zipFile(workbookParts({ sheets: ["", sheet] }));
  const read = (file: Uint8Array) => withStreams(() => pixelsOf(file) ?? workbookText(file));
  // Together, since each run must get its own results.
  assertEquals(await Promise.all([png, xlsx].map(read)), [pixelsOf(png), workbookText(xlsx)]);
  await assertRejects(() => read(png.with(PNG_LAST_BYTE_OF_WIDTH, 1)), InputError, "checksum");
  const lastOfRows = png.with(-17, png.at(-17)! ^ 1);
  assertRefused(lastOfRows, "damaged");
  await assertRejects(() => read(lastOfRows), InputError, "damaged");
  const endless = await zipFile(workbookParts({ sheets: new Array(40).fill("") }));
  await assertRejects(() => read(endless), InputError, "too many parts");
});

Deno.test("a name in a zip file is in the encoding that its entry declares", async () => {
  const flagged = await zipFile({ "é": "" });
  const entry = flagged.lastIndexOf(1, flagged.length - 60) - 2;
  const windows = flagged.with(entry + 9, 0); // No flag.
  const macOs = windows.with(entry + 5, 3); // Made on Unix.
  const names = [flagged, macOs, windows].map((file) => zipEntries(file)[0].name);
  assertEquals(names, ["é", "é", "├®"]);
});

Deno.test("PNG: grey and colour at every depth, with opacity or a transparent colour", async () => {
  const random = new SeededRandom(2);
  for (const { type, count, depths } of PNG_TYPES) {
    for (const depth of depths) {
      // Each round draws a new size, and interlacing has more ways to go wrong.
      for (const interlaced of [false, true, true]) {
        const rows = randomSamples(random, { count, bound: 2 ** depth });
        const hasOpacity = count % 2 === 0;
        const clear = rows[0][0];
        const transparency = hasOpacity ? [] : clear.flatMap((sample) => big(sample, 2));
        const chunks = await pngChunks(rows, { type, depth, interlaced, transparency });
        assertPixels(pngOfChunks(chunks), rows, (pixel) => {
          const levels = pixel.map((sample) => level(sample, 2 ** depth - 1));
          if (!hasOpacity) levels.push(pixel.join() === clear.join() ? 0 : 255);
          return count > 2 ? levels : [levels[0], levels[0], ...levels];
        });
      }
    }
  }
});

Deno.test("PNG: palettes", async () => {
  const random = new SeededRandom(3);
  for (const depth of [1, 2, 4, 8]) {
    const rows = randomSamples(random, { bound: 2 ** depth });
    const palette = randomPalette(random, depth);
    const options = { type: 3, depth, palette: palette.flat(), transparency: [7] };
    const file = pngOfChunks(await pngChunks(rows, options));
    assertPixels(file, rows, ([index]) => [...palette[index], index === 0 ? 7 : 255]);
  }
});

Deno.test("PNG: a damaged file says so", async () => {
  const file = pngOfChunks(await pngChunks([[[1], [2]]], { type: 0, depth: 8 }));
  assertRefused(file.subarray(0, -20), "cut short");
  assertRefused(file.with(PNG_LAST_BYTE_OF_WIDTH, 1), "checksum");
  assertRefused(pngOfChunks(await pngChunks([[[1]]], { type: 3, depth: 8 })), "damaged");
});

Deno.test("BMP: palettes under every header, both ways up, and runs", () => {
  const random = new SeededRandom(4);
  for (const depth of [1, 2, 4, 8]) {
    const palette = randomPalette(random, depth);
    const headers = [12, 40, 108, 124].map((headerSize) => ({ headerSize }));
    const runs = { runs: depth >= 4 };
    for (const variant of [...headers, { topDown: true }, runs, runs, runs]) {
      const rows = randomSamples(random, { bound: 2 ** depth });
      const file = bmpFile(rows, { depth, palette, ...variant });
      assertPixels(file, rows, ([index]) => [...palette[index], 255]);
    }
  }
});

Deno.test("BMP: true colours and masks", () => {
  const random = new SeededRandom(5);
  const rows = randomSamples(random, { bound: 2 ** 24 });
  for (const depth of [24, 32]) {
    assertPixels(bmpFile(rows, { depth }), rows, ([bits]) => [...big(bits, 3), 255]);
  }
  const short = randomSamples(random, { bound: 2 ** 16 });
  assertPixels(
    bmpFile(short, { depth: 16 }),
    short,
    ([bits]) => [...[10, 5, 0].map((shift) => level((bits >> shift) & 31, 31)), 255],
  );
  assertPixels(
    bmpFile(short, { depth: 16, headerSize: 124, masks: [0xf, 0xf0, 0xf00, 0xf000] }),
    short,
    ([bits]) => [0, 4, 8, 12].map((shift) => level((bits >> shift) & 15, 15)),
  );
});

Deno.test("GIF: palettes, interlace, transparency, and a dictionary that fills up", () => {
  const random = new SeededRandom(6);
  for (const depth of [1, 2, 5, 8]) {
    const palette = randomPalette(random, depth);
    for (const variant of [{}, { local: true }, { interlaced: true }]) {
      const rows = randomSamples(random, { bound: 2 ** depth, side: depth === 8 ? 200 : 30 });
      const file = gifFile(rows, { depth, palette, transparent: 1, ...variant });
      assertPixels(file, rows, ([index]) => [...palette[index], index === 1 ? 0 : 255]);
    }
  }
});

Deno.test("Netpbm: P1 to P6", () => {
  const random = new SeededRandom(7);
  for (const kind of [1, 2, 3, 4, 5, 6]) {
    const isBitmap = kind % 3 === 1;
    for (const highest of isBitmap ? [1] : [1, 100, 255, 65535]) {
      const rows = randomSamples(random, { count: kind % 3 === 0 ? 3 : 1, bound: highest + 1 });
      assertPixels(netpbmFile(rows, { kind, highest }), rows, (pixel) => {
        const levels = pixel.map((sample) => level(isBitmap ? 1 - sample : sample, highest));
        const [red, green = red, blue = red] = levels;
        return [red, green, blue, 255];
      });
    }
  }
  assertRefused(bytesOf("P1\n2 2\n1 0\n1\n"), "announces 4 values, and it has 3");
});

Deno.test("a text that starts like a picture stays a text", () => {
  const puzzles = [
    "1 2 3\n4 0 6\n7 5 8\n",
    "1 2\n3 0\n",
    "3 3\n1 2 3\n4 0 6\n7 5 8\n",
    "###\n# #\n",
  ];
  for (const title of ["BM", "BMW's maze", "GIF89a", "PK", "P1", "P2", "P3", "P4", "P5", "P6"]) {
    for (const puzzle of [...puzzles, "1 1 1 1\n0 0 0 0\n1 1 1 1\n"]) {
      const file = bytesOf(`${title}\n${puzzle}`);
      assertEquals(pixelsOf(file) ?? workbookText(file), undefined, `${title}\n${puzzle}`);
    }
  }
});

Deno.test("other formats are refused with a remedy", async () => {
  for (const start of ["\xff\xd8\xff\xe0", "RIFF\0\0\0\0WEBP", "II*\0", "MM\0*", "%PDF-1.7"]) {
    assertRefused(bytesOf(start), "save the picture as PNG");
  }
  assertRefused(bytesOf("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"), ".xls");
  const mimetype = "application/vnd.oasis.opendocument.spreadsheet";
  assertRefused(await zipFile({ mimetype }, { stored: true }), ".ods");
  assertRefused(await zipFile({ "maze.txt": "#" }), "zip archive");
  assertRefused(await zipFile(workbookParts({ sheets: [""] })), "no cell");
  const sheets = ["<row><c><f>1+1</f><v/></c></row>"];
  assertRefused(await zipFile(workbookParts({ sheets })), "never computed");
});

Deno.test("xlsx: the first sheet with something, with its empty cells and rows", async () => {
  const rows = `<row r="2"><c r="Z2" t="s"><v>1</v></c><c r="AB2"><f>3+4</f><v>7.0</v></c></row>
    <x:row r='4'><x:c r = "Z4" t="inlineStr"><x:is><x:t>"é,&amp;&#x41;</x:t></x:is></x:c>
    <c t="s"><v>0</v></c><c/><c r="AZ4" s="5"/></x:row>`;
  const shared = ["<t> </t>", "<r><t>a</t></r><r><t>b</t></r><rPh><t>c</t></rPh>"];
  const sheets = ["<row><c/></row>", rows, "<row><c><v>9</v></c></row>"];
  assertEquals(await csvOf({ sheets, shared }), `ab,,7\n,,\n"""é,&A", ,\n`);
});

Deno.test("xlsx: painted cells are walls and ends, unless they only decorate values", async () => {
  const fills = [`theme="0"`, `theme="1"`, `indexed="8"`, `rgb="FFFF0000"`, `rgb="FF00B050"`];
  const row = (styles: string) => `<row>${styles.replace(/\d/g, `<c s="$&"/>`)}</row>`;
  const maze = ["11220", "30040", "12120"].map(row).join("");
  assertEquals(await csvOf({ sheets: [maze], fills }), "#,#,#,#\nE,,,S\n#,#,#,#\n");
  const board = `<row><c s="1"><v>1</v></c><c s="1"/><c><v>2</v></c></row>`;
  assertEquals(await csvOf({ sheets: [board], fills }), "1,,2\n");
});

Deno.test("what would unpack past the limits is refused", async () => {
  const header = [...big(5000, 4), ...big(5000, 4), 8, 0, 0, 0, 0];
  assertRefused(pngOfChunks([["IHDR", header], ["IEND", []]]), "5000×5000");
  const bmp = bmpFile([[[0]]], { depth: 24 });
  bmp.set(little(2 ** 30, 4), BMP_WIDTH_AT);
  assertRefused(bmp, "past the limit");
  const gif = gifFile([[[0]]], { depth: 1, palette: [[0, 0, 0], [9, 9, 9]] });
  assertRefused(gif.fill(255, GIF_SIZE_AT, GIF_SIZE_AT + 4), "65535×65535");
  assertRefused(bytesOf("P5\n99999 99999\n255\n\0"), "past the limit");

  const corners = `<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c></row>`;
  const parts = workbookParts({ sheets: [corners] });
  assertRefused(await zipFile(parts), "1100000 cells");
  assertRefused(await zipFile(parts, { sizes: { "xl/sheet0.xml": 1e9 } }), "would unpack past");
  assertRefused(await zipFile(parts, { sizes: { "xl/sheet0.xml": 10 } }), "damaged");
  const shared = [`<t>${"a".repeat(30_000)}</t>`];
  const sheets = [`<row>${`<c t="s"><v>0</v></c>`.repeat(300)}</row>`];
  assertRefused(await zipFile(workbookParts({ sheets, shared })), "million characters");
});

Deno.test("damaged files raise nothing but an InputError", async () => {
  for (const seed of [1, 2, 3, 4]) await fuzzUnpacking(seed, 60);
});
