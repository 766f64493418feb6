/**
 * Films inside a page that is one file.
 *
 * @module
 */
import { tag } from "../../draw/svg.ts";
import { say } from "../../language.ts";

/** Most lines of a film are its player's script, so a page keeps each line once for all its films. */
export class PageFilms {
  readonly #numbers = new Map<string, number>();

  /** The frame of a film. A student's process made it, so it is kept in a sandbox. */
  frame(film: string): string {
    const numbers = film.split("\n").map((line) => this.#numberOf(line));
    return tag("iframe", {
      "data-lines": numbers.join(),
      "sandbox": "allow-scripts",
      "allow": "fullscreen *",
      "title": say("The failing case, step by step", "Le cas qui échoue, pas à pas"),
    });
  }

  /** What fills the frames. It goes after them. */
  script(): string {
    if (this.#numbers.size === 0) return "";
    // With no "<" left in it, no text can end the script.
    const lines = JSON.stringify([...this.#numbers.keys()]).replaceAll("<", "\\u003c");
    return `<script>
const lines = ${lines};
for (const frame of document.querySelectorAll("iframe")) {
  frame.srcdoc = frame.dataset.lines.split(",").map((number) => lines[number]).join("\\n");
}
</script>`;
  }

  #numberOf(line: string): number {
    if (!this.#numbers.has(line)) this.#numbers.set(line, this.#numbers.size);
    return this.#numbers.get(line)!;
  }
}
