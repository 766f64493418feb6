// Reads back the PNGs that the library writes, and measures contrast as WCAG 2 does.
function luminance(colour: string) {
  const channels = colour.startsWith("#")
    ? [...Uint8Array.fromHex(colour.slice(1))]
    : colour.match(/[\d.]+/g)!.slice(0, 3).map(Number);
  const [red, green, blue] = channels.map((value) => value / 255).map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast of two colours, each written `#rrggbb` or `rgb(…)`. */
export function contrast(a: string, b: string) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

export async function decodePng(file: Uint8Array) {
  const view = new DataView(file.buffer, file.byteOffset);
  const chunks: Record<string, Uint8Array<ArrayBuffer>> = {};
  for (let at = 8; at < file.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    chunks[type] = file.slice(at + 8, at + 8 + view.getUint32(at));
  }
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const inflated = new Blob([chunks.IDAT]).stream().pipeThrough(new DecompressionStream("deflate"));
  const rows = await new Response(inflated).bytes();
  const size = chunks.PLTE ? 1 : 3;
  const pixels = Int32Array.from({ length: width * height }, (_, i) => {
    const offset = i * size + Math.floor(i / width) + 1;
    const [bytes, first] = chunks.PLTE ? [chunks.PLTE, 3 * rows[offset]] : [rows, offset];
    return bytes[first] << 16 | bytes[first + 1] << 8 | bytes[first + 2];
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
      return [
        found.reduce((least, i) => Math.min(least, i % width), width),
        Math.floor(found[0] / width),
      ];
    },
    /** How many separate patches of a colour there are, specks aside. */
    patches(colour: Uint8Array) {
      const wanted = packed(colour);
      const left = new Set(pixels.keys().filter((i) => pixels[i] === wanted));
      let count = 0;
      for (const first of left) {
        const patch = [first];
        for (const i of patch) {
          patch.push(...[i - 1, i + 1, i - width, i + width].filter((near) => left.delete(near)));
        }
        if (patch.length > 8) count++;
      }
      return count;
    },
  };
}
