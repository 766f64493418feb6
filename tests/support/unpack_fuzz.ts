// Damages sound files at random. A decoder may read the result, or throw an `InputError`.
import { InputError } from "../../lib/errors.ts";
import { type Random, SeededRandom } from "../../lib/random.ts";
import { pixelsOf } from "../../lib/read/unpack/picture.ts";
import { workbookText } from "../../lib/read/unpack/xlsx.ts";
import {
  ascii,
  bmpFile,
  gifFile,
  netpbmFile,
  pngChunks,
  pngOfChunks,
  randomSamples,
} from "./picture_files.ts";
import { workbookParts, zipFile } from "./workbook_files.ts";

/** The bytes that mean the most to the decoders: small counts, limits, and the signs of XML. */
const TELLING_BYTES = [0, 1, 2, 8, 127, 128, 255, ...ascii(`<>/"&#9 \n`)];

const PARTS = workbookParts({
  sheets: [
    `<row r="2"><c r="B2" t="s"><v>0</v></c><c s="0"/><c s="0"/><c s="0"/><c s="1"/></row>` +
    `<row><c t="inlineStr"><is><t>&#x41;&amp;</t></is></c></row>`,
  ],
  shared: ["<r><t>a</t></r><rPh><t>b</t></rPh>"],
  fills: [`theme="1" tint="0.1"`, `rgb="FFFF0000"`],
});

/** Tries `rounds` damaged files of each kind. */
export async function fuzzUnpacking(seed: number, rounds: number): Promise<void> {
  const random = new SeededRandom(seed);
  const rows = randomSamples(random, { bound: 16 });
  const palette = Array.from({ length: 16 }, (_, i) => [i, i, i]);
  const interlaced = seed % 2 === 0;
  const chunks = await pngChunks(rows, { type: 3, depth: 4, palette: palette.flat(), interlaced });
  const files = [
    pngOfChunks(chunks),
    bmpFile(rows, { depth: 4, palette, runs: true }),
    bmpFile(rows, { depth: 8, palette, headerSize: 12 }),
    bmpFile(rows, { depth: 16, masks: [0xf800, 0x7e0, 0x1f] }),
    gifFile(rows, { depth: 4, palette, interlaced, transparent: 3 }),
    netpbmFile(rows, { kind: 2, highest: 15 }),
    netpbmFile(rows, { kind: 5, highest: 300 }),
    await zipFile(PARTS),
  ];
  for (let round = 0; round < rounds; round++) {
    // Damage under a correct checksum goes deeper.
    const hit = random.int(chunks.length);
    const [chunkName, data] = chunks[hit];
    const png = pngOfChunks(chunks.with(hit, [chunkName, [...damage(data, random)]]));
    const names = Object.keys(PARTS);
    const name = names[random.int(names.length)];
    const part = String.fromCharCode(...damage(ascii(PARTS[name]), random));
    const workbook = await zipFile({ ...PARTS, [name]: part }, { stored: true });
    for (const file of [png, workbook, ...files.map((file) => damage(file, random))]) {
      tolerate(() => pixelsOf(file) ?? workbookText(file));
    }
  }
}

function damage(sound: Iterable<number>, random: Random): Uint8Array {
  const bytes = [...sound];
  for (let left = 1 + random.int(3); left > 0; left--) {
    const at = random.int(bytes.length + 1);
    const isTelling = random.int(2) === 0;
    const byte = isTelling ? TELLING_BYTES[random.int(TELLING_BYTES.length)] : random.int(256);
    // Cut the file short, drop some bytes, insert one, or most often change one.
    const way = random.int(8);
    if (way === 0) bytes.length = at;
    else if (way === 1) bytes.splice(at, 1 + random.int(8));
    else if (way === 2) bytes.splice(at, 0, byte);
    else bytes[at] = byte;
  }
  return Uint8Array.from(bytes);
}

function tolerate(action: () => unknown): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
