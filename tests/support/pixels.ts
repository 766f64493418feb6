// Reads back the PNGs that the library writes, and measures contrast as WCAG 2 does.

/** From a level of sRGB, 0 to 255, to the light that it gives, 0 to 1. */
function linear(level: number) {
  const value = level / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}

function levelsOf(colour: string) {
  if (colour.startsWith("#")) return [...Uint8Array.fromHex(colour.slice(1))];
  return colour.match(/[\d.]+/g)!.map(Number);
}

function luminance(colour: string) {
  const [red, green, blue] = levelsOf(colour).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast of two colours, each written `#rrggbb` or `rgb(…)`. */
export function contrast(a: string, b: string) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

const SIGNATURE_BYTES = 8;
/** A patch of up to so many pixels is a speck. */
const SPECK = 8;

/** The data of each chunk, by its name. A chunk is a length, a name, its data and a checksum. */
function chunksOf(file: Uint8Array) {
  const view = new DataView(file.buffer, file.byteOffset);
  const chunks: Record<string, Uint8Array<ArrayBuffer>> = {};
  let at = SIGNATURE_BYTES;
  while (at < file.length) {
    const dataAt = at + 8;
    const end = dataAt + view.getUint32(at);
    const name = String.fromCharCode(...file.subarray(at + 4, dataAt));
    chunks[name] = file.slice(dataAt, end);
    at = end + 4;
  }
  return chunks;
}

/** The colour whose three levels start at `at`, as `0xRRGGBB`. */
function colourAt(bytes: Uint8Array, at: number) {
  return (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
}

export async function decodePng(file: Uint8Array) {
  const { IHDR: header, PLTE: palette, IDAT: data } = chunksOf(file);
  const sides = new DataView(header.buffer);
  const width = sides.getUint32(0);
  const height = sides.getUint32(4);
  const inflated = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  const rows = await new Response(inflated).bytes();
  const pixels = Int32Array.from({ length: width * height }, (_, i) => {
    // Each row starts with a byte that names its filter, and the library uses none.
    const filterBytes = Math.floor(i / width) + 1;
    if (palette) return colourAt(palette, 3 * rows[filterBytes + i]);
    return colourAt(rows, filterBytes + 3 * i);
  });
  const packed = (colour: Uint8Array) => parseInt(colour.toHex(), 16);
  return {
    width,
    height,
    at: (x: number, y: number) => pixels[y * width + x].toString(16).padStart(6, "0"),
    colours: () => new Set(pixels),
    /** The least x and the least y at which a colour is found. */
    corner(colour: Uint8Array) {
      const wanted = packed(colour);
      const found = [...pixels.keys()].filter((i) => pixels[i] === wanted);
      const left = found.reduce((least, i) => Math.min(least, i % width), width);
      const top = Math.floor(found[0] / width);
      return [left, top];
    },
    /** How many separate patches of a colour there are, specks aside. */
    patches(colour: Uint8Array) {
      const wanted = packed(colour);
      const left = new Set(pixels.keys().filter((i) => pixels[i] === wanted));
      let count = 0;
      for (const first of left) {
        const patch = [first];
        for (const i of patch) {
          for (const near of [i - 1, i + 1, i - width, i + width]) {
            if (left.delete(near)) patch.push(near);
          }
        }
        if (patch.length > SPECK) count++;
      }
      return count;
    },
  };
}
