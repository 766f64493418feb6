/**
 * Just enough of XML for workbooks. It goes from tag to tag in the bytes, and builds no tree.
 *
 * @module
 */
import { badData, cutShort } from "./faults.ts";

const [OPEN, CLOSE, SLASH, COLON, EQUALS, SPACE, QUOTE, APOSTROPHE] = new TextEncoder()
  .encode(`<>/:= "'`);

/** The most bytes in a name, a value or a text. A cell holds at most 32,767 characters. */
const LONGEST_TEXT = 300_000;
const LAST_CODE_POINT = 0x10ffff;
/** `&amp;`, `&#65;` or `&#x41;`, with a group for the number. */
const ENTITY = /&(?:[a-z]{2,4}|#(\d{1,7}|x[\da-f]{1,6}));/gi;
const DECODER = new TextDecoder();

const ENTITIES: Readonly<Record<string, string>> = {
  "&lt;": "<",
  "&gt;": ">",
  "&amp;": "&",
  "&quot;": '"',
  "&apos;": "'",
};

/** A place in an XML document: the tag that was read last. Prefixes such as `x:` are dropped. */
export class XmlReader {
  /** The name of the tag. That of a closing tag starts with a slash. */
  name = "";
  readonly #bytes: Uint8Array;
  #attributesAt = 0;
  /** The index of the tag's `>`. */
  #end = -1;

  /** Starts before the first tag. A document that is missing has none. */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#bytes = bytes;
  }

  /** Moves to the next tag. False if there is none. */
  next(): boolean {
    const bytes = this.#bytes;
    let at = this.#find(OPEN, this.#end + 1) + 1;
    if (at > bytes.length) return false;
    const isClosing = bytes[at] === SLASH;
    if (isClosing) at++;
    let nameAt = at;
    for (; bytes[at] > SPACE && bytes[at] !== SLASH && bytes[at] !== CLOSE; at++) {
      if (bytes[at] === COLON) nameAt = at + 1;
    }
    const name = this.#decode(nameAt, at);
    this.name = isClosing ? `/${name}` : name;
    this.#attributesAt = at;
    for (; bytes[at] !== CLOSE; at++) {
      if (at >= bytes.length) throw cutShort("xlsx");
      if (isQuote(bytes[at])) at = this.#find(bytes[at], at + 1);
    }
    this.#end = at;
    return true;
  }

  /** Moves to the next tag called `name`. False if there is none. */
  seek(name: string): boolean {
    while (this.next()) {
      if (this.name === name) return true;
    }
    return false;
  }

  /** Whether the tag closes itself, as `<c/>` does. */
  isEmpty(): boolean {
    return this.#bytes[this.#end - 1] === SLASH;
  }

  /** The value of one of the tag's attributes. */
  attribute(name: string): string | undefined {
    const bytes = this.#bytes;
    let nameAt = this.#attributesAt;
    let nameEnd = nameAt;
    for (let at = nameAt; at < this.#end; at++) {
      const byte = bytes[at];
      if (isQuote(byte)) {
        const valueEnd = this.#find(byte, at + 1);
        const isWanted = nameEnd - nameAt === name.length && this.#decode(nameAt, nameEnd) === name;
        if (isWanted) return unescaped(this.#decode(at + 1, valueEnd));
        at = valueEnd;
      } else if (byte > SPACE && byte !== EQUALS && byte !== COLON) {
        if (at !== nameEnd) nameAt = at;
        nameEnd = at + 1;
      }
    }
    return undefined;
  }

  /** The text between this tag and the next. */
  text(): string {
    if (this.isEmpty()) return "";
    const start = this.#end + 1;
    return unescaped(this.#decode(start, this.#find(OPEN, start)));
  }

  /** The index of the next such byte, or else the length of the document. */
  #find(byte: number, from: number): number {
    let at = from;
    while (at < this.#bytes.length && this.#bytes[at] !== byte) at++;
    return at;
  }

  #decode(start: number, end: number): string {
    if (end - start > LONGEST_TEXT) throw badData("xlsx");
    return DECODER.decode(this.#bytes.subarray(start, end));
  }
}

function isQuote(byte: number): boolean {
  return byte === QUOTE || byte === APOSTROPHE;
}

function unescaped(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(ENTITY, (entity, number?: string) => {
    if (number === undefined) return ENTITIES[entity] ?? entity;
    // With a zero before it, `x41` is JavaScript's `0x41`.
    const code = Number(`0${number}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
}
