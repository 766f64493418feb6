/**
 * The `console` of cells. A page freezes under thousands of lines, so it shows the start of what a
 * cell prints and counts the rest, as a check does.
 *
 * @module
 */
import { thousands } from "../../lib/draw/text.ts";
import { say } from "../../lib/language.ts";
import { cells } from "./cell_history.ts";

const SHOWN_PRINTS = 200;
/** In characters: of one text, and of all the texts of a cell. */
const LONGEST_TEXT = 20_000;
const MAX_SHOWN = 100_000;
/** A cell that prints this often is taken to be in an endless loop. */
export const MAX_PRINTS = 100_000;

/** What the cell under way has printed. */
export class CellPrints {
  /** The one that `console` reports to. */
  static current = new CellPrints();
  #count = 0;
  #shown = 0;
  #characters = 0;

  /** @param isQuiet Whether nothing is shown, since another cell was asked for. */
  constructor(readonly isQuiet = false) {}

  /** Does what the method `name` of the console does, while there is room. */
  print(name: string, values: readonly unknown[]): void {
    this.#count++;
    if (this.#count === MAX_PRINTS) throw cells.meter.close("steps", "prints");
    if (this.isQuiet || this.#shown >= SHOWN_PRINTS || this.#characters >= MAX_SHOWN) return;
    const cut = values.map((value) => typeof value === "string" ? shortened(value) : value);
    this.#shown++;
    this.#characters += cut.filter((value) => typeof value === "string").join("").length;
    Reflect.get(console, name)(...cut);
  }

  /** Says how much was left out, if anything was. */
  end(): void {
    if (this.isQuiet || this.#count === this.#shown) return;
    const total = thousands(this.#count);
    console.log(say(`… (${total} prints in all)`, `… (${total} affichages en tout)`));
  }
}

function shortened(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

/** What cells see as `console`. An assertion that holds prints nothing, and is not counted. */
export const CELL_CONSOLE: object = new Proxy({}, {
  get: (_, name: string) => (...values: unknown[]) => {
    if (name !== "assert" || !values[0]) CellPrints.current.print(name, values);
  },
});
