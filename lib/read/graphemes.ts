/**
 * An emoji is one cell, though JavaScript counts it as several characters. While a text is read,
 * each is replaced by a stand-in: one character from Unicode's private area.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { failure, type Puzzle } from "./puzzle.ts";

const FIRST_STAND_IN = 0xe000;
const STAND_IN_COUNT = 6400;
const STAND_INS = /[\ue000-\uf8ff]/g;
/** Half of an emoji, a private character, or a sign that joins the character before it. */
const NEEDS_STAND_IN = /[\ud800-\uf8ff]|[\u0300-\u036f]|\u200d|\u20e3/;

/** The stand-ins of one text. */
export class StandIns {
  readonly #byGrapheme = new Map<string, string>();
  readonly #graphemes = new Map<string, string>();

  /** `text`, with one character for each that its reader sees. */
  hide(text: string): string {
    if (!NEEDS_STAND_IN.test(text)) return text;
    const segments = new Intl.Segmenter().segment(text.normalize());
    return Array.from(segments, ({ segment }) => this.#standInFor(segment)).join("");
  }

  /** `puzzle`, whose messages quote the text as it was written. */
  restore(puzzle: Puzzle): Puzzle {
    const show = (text: string): string =>
      text.replace(STAND_INS, (one) => this.#graphemes.get(one) ?? one);
    if (puzzle.kind === "query") return { ...puzzle, map: show(puzzle.map) };
    if (puzzle.kind !== "error") return { ...puzzle, notes: puzzle.notes.map(show) };
    return failure(new InputError(show(puzzle.error.message), puzzle.line));
  }

  #standInFor(grapheme: string): string {
    const known = this.#byGrapheme.get(grapheme);
    if (known) return known;
    if (!NEEDS_STAND_IN.test(grapheme)) return grapheme;
    if (this.#graphemes.size === STAND_IN_COUNT) {
      throw new InputError(say(
        `there are over ${STAND_IN_COUNT} different symbols: keep fewer`,
        `il y a plus de ${STAND_IN_COUNT} symboles différents : gardez-en moins`,
      ));
    }
    const standIn = String.fromCharCode(FIRST_STAND_IN + this.#graphemes.size);
    this.#byGrapheme.set(grapheme, standIn);
    this.#graphemes.set(standIn, grapheme);
    return standIn;
  }
}
