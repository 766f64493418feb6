/** An image with one byte a pixel: an index into `palette`, whose colours are like `#rrggbb`. */
export interface Raster {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly string[];
  readonly pixels: Uint8Array;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** The PNG file of `raster`. */
export async function encodePng({ width, height, palette, pixels }: Raster): Promise<Uint8Array> {
  const bits = [1, 2, 4, 8].find((bits) => palette.length <= 2 ** bits)!;
  // Each line starts with a 0, which says that it is not filtered.
  const lineLength = 1 + Math.ceil(width * bits / 8);
  const lines = new Uint8Array(height * lineLength);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let bit = 0; bit < width * bits; bit += bits) {
      lines[y * lineLength + 1 + (bit >> 3)] |= pixels[pixel++] << (8 - bits - (bit & 7));
    }
  }
  const deflated = new Blob([lines]).stream().pipeThrough(new CompressionStream("deflate"));
  const colours = palette.flatMap((colour) =>
    [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
  );
  return joined([
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), bits, 3, 0, 0, 0]),
    chunk("PLTE", colours),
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

function joined(parts: ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) {
    crc ^= bytes[i];
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ (-(crc & 1) & 0xedb88320);
  }
  return ~crc;
}
