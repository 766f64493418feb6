import { loadColours } from "../support/colours.ts";
import { write } from "../support/terminal.ts";
import type { Endings } from "./endings.ts";
import { jsonLine } from "./json.ts";
import type { OutputOptions } from "./options.ts";
import { queryLine } from "./report.ts";
import { MissingMap, type Scenario } from "./scenario.ts";
import { typedFile } from "./sources.ts";

/** Lines are held back for about this long. */
const MAX_DELAY_MILLISECONDS = 50;

/** Prints lines in batches, which are still frequent enough to watch. */
class LineBuffer {
  #text = "";
  #lastFlush = performance.now();

  /** Adds a line. */
  print(line: string): void {
    this.#text += `${line}\n`;
    if (performance.now() - this.#lastFlush > MAX_DELAY_MILLISECONDS) this.flush();
  }

  /** Writes what is held back. */
  flush(): void {
    write(this.#text);
    this.#text = "";
    this.#lastFlush = performance.now();
  }
}

/**
 * Answers the queries of a scenario, a line each. They are quick, and come by the thousand: an
 * `await` or a write for each would double their time.
 */
export async function printQueries(
  scenario: Scenario,
  { json, letters }: OutputOptions,
  endings: Endings,
): Promise<void> {
  const colours = await loadColours(!json);
  const file = typedFile(scenario.source);
  const lines = new LineBuffer();
  for (const puzzle of scenario.puzzles) {
    const { line } = puzzle;
    try {
      if (puzzle.kind === "error") throw puzzle.error;
      if (puzzle.kind !== "query") continue;
      const result = scenario.answer(puzzle);
      endings.add(result.status);
      lines.print(json ? jsonLine(result, { file, line, letters }) : queryLine(result, colours));
    } catch (error) {
      lines.flush();
      if (error instanceof MissingMap) throw error;
      endings.fail(error, scenario.source.name, line);
    }
  }
  lines.flush();
}
