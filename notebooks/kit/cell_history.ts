/**
 * The cells that have run in this kernel, as the learner wrote them. Only the relay of
 * `deno task lab` tells of them: on Deno's kernel alone, there are none.
 *
 * @module
 */
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { unreadable } from "../../lib/course/check/check.ts";
import {
  declarationIn,
  namesDeclaredBy,
  namesMeantBy,
  type Statement,
} from "../../lib/course/notebook/parsed_cell.ts";
import { CELLS, compiledCell } from "../../lib/course/notebook/rewrite.ts";
import type { Compiled } from "../../lib/runner/compile/compile.ts";
import { METER, SUPPORT } from "../../lib/runner/compile/printer.ts";
import type { Site } from "../../lib/runner/site.ts";
import * as support from "../../lib/runner/support.ts";
import { Source } from "../../lib/typescript/source.ts";
import { cellError, traceless } from "./errors.ts";
import { LooseMeter } from "./loose_meter.ts";
import { note, type Shown } from "./note.ts";

/** A counter in rewritten code, as in `Cells.sites[3][12]`: the numbers of its cell and its site. */
const COUNTER = /Cells\.sites\[(\d+)\]\[(\d+)\]/;

class Cells {
  /** The sites of each cell, by its number: the cells' own code reads this. */
  readonly sites: (readonly Site[])[] = [];
  /** The cells that could be read, in the order in which they ran. */
  readonly history: Compiled[] = [];
  readonly meter = new LooseMeter();
  /** The names whose latest cell could not be read, with why. What they hold is older code. */
  readonly #unreadable = new Map<string, Outcome>();

  begin(number: number, text: string): void {
    const cell = compiledCell(text, number);
    this.sites[number] = cell.sites;
    this.history.push(cell);
    const declared = cell.tree.children.flatMap(namesDeclaredBy);
    for (const name of declared) this.#unreadable.delete(name);
    this.meter.restart();
  }

  /** Takes note of a cell that cannot be read, and returns what to show for it. */
  refuse(number: number, text: string): Shown | undefined {
    try {
      compiledCell(text, number);
      return undefined;
    } catch (error) {
      const outcome = unreadable(error, new Source(text, "cell"));
      for (const name of namesMeantBy(text)) this.#unreadable.set(name, outcome);
      return note(outcome);
    }
  }

  /** If the latest cell of one of `names` could not be read, why: what it holds is older code. */
  whyStale(names: Iterable<string>): Outcome | undefined {
    for (const name of names) {
      if (this.#unreadable.has(name)) return this.#unreadable.get(name);
    }
    return undefined;
  }

  /** The latest statement that declares `name`. */
  declarationOf(name: string): Statement | undefined {
    return declarationIn(this.history, name);
  }

  /** What a cell shows for an error that it has thrown. */
  explain(error: unknown): Error {
    if (error instanceof ReferenceError) {
      // Its message starts with the name, as in "add is not defined".
      const [name] = error.message.split(" ");
      const stale = this.#unreadable.get(name);
      if (stale) return traceless(new Error(stale.message));
    }
    return cellError(error, this.meter);
  }

  /** The code of a function or a class that was written in a cell. Its first counter tells. */
  origin(value: unknown): Statement | undefined {
    const counter = Function.prototype.toString.call(value).match(COUNTER);
    if (!counter) return undefined;
    const [cellNumber, siteNumber] = counter.slice(1).map(Number);
    const sites = this.sites[cellNumber];
    const cell = this.history.find((one) => one.sites === sites)!;
    return { cell, node: sites[siteNumber].node };
  }
}

/** The cells of this kernel. */
export const cells: Cells = new Cells();

/** Sets the globals that rewritten cells use. */
export function install(): void {
  Object.defineProperty(globalThis, CELLS, { value: cells });
  Object.defineProperty(globalThis, METER, { value: cells.meter });
  Object.defineProperty(globalThis, SUPPORT, { value: support });
}
