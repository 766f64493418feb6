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
} from "../../lib/course/notebook/cells.ts";
import { CELLS, compiledCell } from "../../lib/course/notebook/rewrite.ts";
import type { Compiled } from "../../lib/runner/compile/compile.ts";
import { METER, SUPPORT } from "../../lib/runner/compile/printer.ts";
import type { Site } from "../../lib/runner/site.ts";
import * as support from "../../lib/runner/support.ts";
import { Source } from "../../lib/typescript/source.ts";
import { cellError, traceless } from "./errors.ts";
import { LooseMeter } from "./loose_meter.ts";
import { note, type Shown } from "./note.ts";

class Cells {
  /** The sites of each cell, by its number: the cells' own code reads this. */
  readonly sites: (readonly Site[])[] = [];
  /** The cells that could be read, in the order in which they ran. */
  readonly history: Compiled[] = [];
  readonly meter = new LooseMeter();
  /** The names whose latest cell could not be read, with why. What they hold is older code. */
  readonly broken = new Map<string, Outcome>();

  begin(number: number, text: string): void {
    const cell = compiledCell(text, number);
    this.sites[number] = cell.sites;
    this.history.push(cell);
    for (const name of cell.tree.children.flatMap(namesDeclaredBy)) this.broken.delete(name);
    this.meter.restart();
  }

  /** Takes note of a cell that cannot be read, and returns what to show for it. */
  refuse(number: number, text: string): Shown | undefined {
    try {
      compiledCell(text, number);
    } catch (error) {
      const outcome = unreadable(error, new Source(text, "cell"));
      for (const name of namesMeantBy(text)) this.broken.set(name, outcome);
      return note(outcome);
    }
  }

  /** The latest statement that declares `name`. */
  declarationOf(name: string): Statement | undefined {
    return declarationIn(this.history, name);
  }

  /** What a cell shows for an error that it has thrown. */
  explain(error: unknown): Error {
    const missing = error instanceof ReferenceError ? error.message.split(" ")[0] : "";
    const unread = this.broken.get(missing);
    return unread ? traceless(new Error(unread.message)) : cellError(error, this.meter);
  }

  /** The code of a function or a class that was written in a cell. Its first counter tells. */
  origin(value: unknown): Statement | undefined {
    const marker = Function.prototype.toString.call(value).match(/Cells\.sites\[(\d+)\]\[(\d+)\]/);
    if (!marker) return undefined;
    const sites = this.sites[Number(marker[1])];
    return {
      cell: this.history.find((cell) => cell.sites === sites)!,
      node: sites[Number(marker[2])].node,
    };
  }
}

/** The cells of this kernel. */
export const cells: Cells = new Cells();

/** Sets the globals that rewritten cells use. */
export function install(): void {
  for (const [name, value] of [[CELLS, cells], [METER, cells.meter], [SUPPORT, support]] as const) {
    Object.defineProperty(globalThis, name, { value });
  }
}
