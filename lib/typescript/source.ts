const LINE_BREAKS = /\r\n?|\n/g;

/** The text of a file, or of several cells of a notebook one after the other. */
export class Source {
  /** The offset at which each line starts. */
  readonly #starts: number[] = [0];

  /**
   * @param name What messages call it.
   * @param restarts The offsets at which a new cell starts, and lines count from 1 again.
   */
  constructor(
    readonly text: string,
    readonly name = "",
    readonly restarts: readonly number[] = [],
  ) {
    for (const lineBreak of text.matchAll(LINE_BREAKS)) {
      this.#starts.push(lineBreak.index + lineBreak[0].length);
    }
  }

  /** The index, from 0, of the line that holds `offset`, over the whole text. */
  row(offset: number): number {
    return this.#starts.findLastIndex((start) => start <= offset);
  }

  /** The number that an editor shows beside the line that holds `offset`. */
  line(offset: number): number {
    const restart = this.restarts.findLast((start) => start <= offset) ?? 0;
    return this.row(offset) - this.row(restart) + 1;
  }

  /** The offsets of the start and the end of the line that holds `offset`. */
  lineSpan(offset: number): { start: number; end: number } {
    const row = this.row(offset);
    return { start: this.#starts[row], end: this.#starts[row + 1] ?? this.text.length };
  }
}
