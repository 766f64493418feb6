/**
 * Just enough of XML for workbooks. It goes from tag to tag, and builds no tree.
 *
 * @module
 */
import { textOf } from "../../bytes.ts";
import { badData, cutShort } from "./faults.ts";

/** The most characters in a name, a value or a text. A cell holds at most 32,767. */
const LONGEST_TEXT = 300_000;
const LAST_CODE_POINT = 0x10ffff;
/** `&amp;`, `&#65;` or `&#x41;`, with a group for the number. */
const ENTITY = /&(?:[a-z]{2,4}|#(\d{1,7}|x[\da-f]{1,6}));/gi;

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
  readonly #xml: string;
  #attributesAt = 0;
  /** The index of the tag's `>`. */
  #end = -1;

  /** Starts before the first tag. A document that is missing has none. */
  constructor(bytes: Uint8Array = new Uint8Array()) {
    this.#xml = textOf(bytes);
  }

  /** Moves to the next tag. False if there is none. */
  next(): boolean {
    const xml = this.#xml;
    let at = this.#find("<", this.#end + 1) + 1;
    if (at > xml.length) return false;
    const isClosing = xml[at] === "/";
    if (isClosing) at++;
    let nameAt = at;
    for (; xml[at] > " " && xml[at] !== "/" && xml[at] !== ">"; at++) {
      if (xml[at] === ":") nameAt = at + 1;
    }
    const name = this.#slice(nameAt, at);
    this.name = isClosing ? `/${name}` : name;
    this.#attributesAt = at;
    for (; xml[at] !== ">"; at++) {
      if (at >= xml.length) throw cutShort("xlsx");
      if (isQuote(xml[at])) at = this.#find(xml[at], at + 1);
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
    return this.#xml[this.#end - 1] === "/";
  }

  /** The value of one of the tag's attributes. */
  attribute(name: string): string | undefined {
    const xml = this.#xml;
    let nameAt = this.#attributesAt;
    let nameEnd = nameAt;
    for (let at = nameAt; at < this.#end; at++) {
      const character = xml[at];
      if (isQuote(character)) {
        const valueEnd = this.#find(character, at + 1);
        const isWanted = nameEnd - nameAt === name.length && this.#slice(nameAt, nameEnd) === name;
        if (isWanted) return unescaped(this.#slice(at + 1, valueEnd));
        at = valueEnd;
      } else if (character > " " && character !== "=" && character !== ":") {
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
    return unescaped(this.#slice(start, this.#find("<", start)));
  }

  /** The index of the next such character, or else the length of the document. */
  #find(character: string, from: number): number {
    const at = this.#xml.indexOf(character, from);
    return at < 0 ? this.#xml.length : at;
  }

  #slice(start: number, end: number): string {
    if (end - start > LONGEST_TEXT) throw badData("xlsx");
    return this.#xml.slice(start, end);
  }
}

function isQuote(character: string): boolean {
  return character === '"' || character === "'";
}

/** A text with its entities replaced by their characters. */
export function unescaped(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(ENTITY, (entity, number?: string) => {
    if (number === undefined) return ENTITIES[entity] ?? entity;
    // With a zero before it, `x41` is JavaScript's `0x41`.
    const code = Number(`0${number}`);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : entity;
  });
}
