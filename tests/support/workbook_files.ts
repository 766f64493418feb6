// Small encoders of zip archives and xlsx workbooks.
import { ascii, checksum, compress, little } from "./picture_files.ts";

/** Version 2.0 of the format, and its two methods of compression. */
const VERSION = little(20, 2);
const STORED = 0;
const DEFLATED = 8;

export interface ZipOptions {
  stored?: boolean;
  /** Sizes to claim for some files, in place of the true ones. */
  sizes?: Record<string, number>;
}

export async function zipFile(
  files: Record<string, string | Uint8Array>,
  options: ZipOptions = {},
) {
  let body: number[] = [];
  const directory: number[] = [];
  for (const [name, text] of Object.entries(files)) {
    const data = typeof text === "string" ? new TextEncoder().encode(text) : text.slice();
    const nameBytes = new TextEncoder().encode(name);
    const packed = options.stored ? data : await compress(data, "deflate-raw");
    // What a file's own header and its entry in the directory both say.
    const fields = [
      VERSION,
      little(0x800, 2), // The flag of a name in UTF-8.
      little(options.stored ? STORED : DEFLATED, 2),
      little(0, 4), // The date.
      little(checksum(data), 4),
      little(packed.length, 4),
      little(options.sizes?.[name] ?? data.length, 4),
      little(nameBytes.length, 2),
      little(0, 2), // The length of the extra fields.
    ].flat();
    const commentDiskAndAttributes = new Array(10).fill(0);
    directory.push(...ascii("PK\x01\x02"), ...VERSION, ...fields, ...commentDiskAndAttributes);
    directory.push(...little(body.length, 4), ...nameBytes);
    body = [...body, ...ascii("PK\x03\x04"), ...fields, ...nameBytes, ...packed];
  }
  const count = little(Object.keys(files).length, 2);
  const place = [...little(directory.length, 4), ...little(body.length, 4)];
  const end = [...ascii("PK\x05\x06"), 0, 0, 0, 0, ...count, ...count, ...place, 0, 0];
  return Uint8Array.from([...body, ...directory, ...end]);
}

export interface Workbook {
  /** The rows of each sheet, as XML. */
  sheets: string[];
  /** The content of each shared text, as XML. */
  shared?: string[];
  /** For each style, the attributes of its fill's colour. */
  fills?: string[];
}

/** The files of a workbook's archive. */
export function workbookParts({ sheets, shared = [], fills = [] }: Workbook) {
  const each = (items: string[], write: (item: string, i: number) => string) =>
    items.map(write).join("");
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="relationships/${kind}" Target="${target}"/>`;
  const solid = (colour: string) =>
    `<fill><patternFill patternType="solid"><fgColor ${colour}/></patternFill></fill>`;
  const tabs = each(sheets, (_, i) => `<sheet name="a>b" sheetId="9" r:id="r${i}"/>`);
  const styles = each(fills, (_, i) => `<xf fillId="${i}"/>`);
  const links = link("t", "sharedStrings", "texts.xml") + link("s", "styles", "/xl/styles.xml") +
    each(sheets, (_, i) => link(`r${i}`, "worksheet", `sheet${i}.xml`));
  const parts: Record<string, string> = {
    "xl/workbook.xml": `<?xml version="1.0"?><workbook><sheets>${tabs}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links}</Relationships>`,
    "xl/texts.xml": `<sst>${each(shared, (text) => `<si>${text}</si>`)}</sst>`,
    "xl/styles.xml": `<s><fills>${each(fills, solid)}</fills><cellXfs>${styles}</cellXfs></s>`,
  };
  sheets.forEach((rows, i) => {
    parts[`xl/sheet${i}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  });
  return parts;
}
