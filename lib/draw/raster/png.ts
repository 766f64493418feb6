import { compressed, crc32, joined } from "../../bytes.ts";

/** An image: the red, green and blue of each pixel, row after row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
/** Red, green and blue, each of this many bits. */
const CHANNELS = 3;
const BITS = 8;
/** PNG has one method of compression and one of filtering; and the image is not interlaced. */
const METHODS = [0, 0, 0];
/** PNG's colour types. */
const TRUE_COLOUR = 2;
const INDEXED = 3;
const MAX_PALETTE = 256;

/** The colour that starts at `at`, as the number 0xRRGGBB. */
function colourAt(pixels: Uint8Array, at: number): number {
  return (pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2];
}

/** The image as indices into a palette, which packs better, if it has few enough colours. */
function indexed({ pixels }: Bitmap): { palette: number[]; samples: Uint8Array } | undefined {
  const indices = new Map<number, number>();
  const palette: number[] = [];
  const samples = new Uint8Array(pixels.length / CHANNELS);
  for (let i = 0; i < samples.length; i++) {
    const at = CHANNELS * i;
    const colour = colourAt(pixels, at);
    if (!indices.has(colour)) {
      if (indices.size === MAX_PALETTE) return undefined;
      indices.set(colour, indices.size);
      palette.push(...pixels.subarray(at, at + CHANNELS));
    }
    samples[i] = indices.get(colour)!;
  }
  return { palette, samples };
}

/** The rows of an image, compressed. Each starts with a 0, which says that it is not filtered. */
function deflatedRows(samples: Uint8Array, height: number): Promise<Uint8Array> {
  const rowLength = samples.length / height;
  const rows = new Uint8Array(height * (1 + rowLength));
  for (let y = 0; y < height; y++) {
    const row = samples.subarray(y * rowLength, (y + 1) * rowLength);
    rows.set(row, y * (1 + rowLength) + 1);
  }
  return compressed(rows, "deflate");
}

/** The PNG file of an image, with some named texts, which may depend on its compressed rows. */
export async function encodePng(
  bitmap: Bitmap,
  textsOf: (rows: Uint8Array) => Record<string, string> = () => ({}),
): Promise<Uint8Array> {
  const { width, height } = bitmap;
  const { palette, samples = bitmap.pixels } = indexed(bitmap) ?? {};
  const colourType = palette ? INDEXED : TRUE_COLOUR;
  const header = [...bigEndian(width), ...bigEndian(height), BITS, colourType, ...METHODS];
  const chunks = [chunk("IHDR", header)];
  if (palette) chunks.push(chunk("PLTE", palette));
  const rows = await deflatedRows(samples, height);
  for (const [name, text] of Object.entries(textsOf(rows))) {
    chunks.push(chunk("tEXt", new TextEncoder().encode(`${name}\0${text}`)));
  }
  chunks.push(chunk("IDAT", rows), chunk("IEND", []));
  return joined([SIGNATURE, ...await Promise.all(chunks)]);
}

/** A chunk: the length of its data, its name, its data, then a checksum of the last two. */
async function chunk(type: string, data: ArrayLike<number>): Promise<Uint8Array> {
  const body = joined([new TextEncoder().encode(type), data]);
  return joined([bigEndian(data.length), body, bigEndian(await crc32(body))]);
}

/** The four bytes of a number, the highest first. */
function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}
