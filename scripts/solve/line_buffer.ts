import { write } from "../support/terminal.ts";

/** Lines are held back for about this many milliseconds. */
const PATIENCE = 50;

/** Prints lines in batches, which are still frequent enough to watch. */
export class LineBuffer {
  #text = "";
  #flushed = performance.now();

  /** Adds a line. */
  print(line: string): void {
    this.#text += `${line}\n`;
    if (performance.now() - this.#flushed > PATIENCE) this.flush();
  }

  /** Writes what is held back. */
  flush(): void {
    write(this.#text);
    this.#text = "";
    this.#flushed = performance.now();
  }
}
