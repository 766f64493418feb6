import { crc32, joined } from "../../bytes.ts";

/** An image: the red, green and blue of each pixel, row after row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BITS = 8;
/** PNG's colour types. */
const TRUE_COLOUR = 2;
const INDEXED = 3;
const MAX_PALETTE = 256;

/** The image as indices into a palette, which packs better, if it has few enough colours. */
function indexed({ pixels }: Bitmap): { palette: number[]; samples: Uint8Array } | undefined {
  const indices = new Map<number, number>();
  const palette: number[] = [];
  const samples = new Uint8Array(pixels.length / 3);
  for (let i = 0; i < samples.length; i++) {
    const colour = pixels[3 * i] << 16 | pixels[3 * i + 1] << 8 | pixels[3 * i + 2];
    if (!indices.has(colour)) {
      if (indices.size === MAX_PALETTE) return undefined;
      indices.set(colour, indices.size);
      palette.push(...pixels.subarray(3 * i, 3 * i + 3));
    }
    samples[i] = indices.get(colour)!;
  }
  return { palette, samples };
}

/** The PNG file of an image, with some texts under their names. */
export async function encodePng(
  bitmap: Bitmap,
  texts: Record<string, string> = {},
): Promise<Uint8Array> {
  const { width, height } = bitmap;
  const { palette, samples = bitmap.pixels } = indexed(bitmap) ?? {};
  const rowLength = samples.length / height;
  // Each row starts with a 0, which says that it is not filtered.
  const rows = new Uint8Array(height * (1 + rowLength));
  for (let y = 0; y < height; y++) {
    rows.set(samples.subarray(y * rowLength, (y + 1) * rowLength), y * (1 + rowLength) + 1);
  }
  const deflated = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  const type = palette ? INDEXED : TRUE_COLOUR;
  return joined([
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), BITS, type, 0, 0, 0]),
    palette ? chunk("PLTE", palette) : [],
    ...Object.entries(texts).map(([name, text]) =>
      chunk("tEXt", new TextEncoder().encode(`${name}\0${text}`))
    ),
    chunk("IDAT", new Uint8Array(await new Response(deflated).arrayBuffer())),
    chunk("IEND", []),
  ]);
}

function chunk(type: string, data: ArrayLike<number>): Uint8Array {
  const body = joined([new TextEncoder().encode(type), data]);
  return joined([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

function bigEndian(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => value >>> shift & 255);
}
