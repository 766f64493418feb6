/**
 * The cells that have run in this kernel, as the learner wrote them. Only `../kernel.ts` tells of
 * them: on Deno's kernel alone, as in VS Code, there are none.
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
import { say } from "../../lib/language.ts";
import { CELL_COUNTER, compileCell } from "../../lib/runner/compile/cell.ts";
import type { Compiled } from "../../lib/runner/compile/compile.ts";
import { Source } from "../../lib/typescript/source.ts";
import { LooseMeter } from "./loose_meter.ts";

class Cells {
  /** The cells that could be read, in the order in which they ran. */
  readonly history: Compiled[] = [];
  /** The names that cells have declared, or have tried to. */
  readonly names = new Set<string>();
  readonly meter = new LooseMeter();
  /** The names whose latest cell could not be read, with why. What they hold is older code. */
  readonly #unreadable = new Map<string, Outcome>();

  /** Takes note of a cell that is about to run. Returns it compiled, or why it cannot be read. */
  add(text: string): Compiled | Outcome {
    const source = new Source(text, "cell");
    try {
      const cell = compileCell(source, this.history.length);
      this.history.push(cell);
      for (const name of cell.tree.children.flatMap(namesDeclaredBy)) {
        this.names.add(name);
        this.#unreadable.delete(name);
      }
      return cell;
    } catch (error) {
      const outcome = unreadable(error, source);
      for (const name of namesMeantBy(text)) {
        this.names.add(name);
        this.#unreadable.set(name, outcome);
      }
      return outcome;
    }
  }

  /** If the latest cell of one of `names` could not be read, why: what it holds is older code. */
  whyStale(names: Iterable<string>): Outcome | undefined {
    for (const name of names) {
      const outcome = this.#unreadable.get(name);
      if (outcome) return { ...outcome, message: inCellOf(name, outcome.message) };
    }
    return undefined;
  }

  /** The latest statement that declares `name`. */
  declarationOf(name: string): Statement | undefined {
    return declarationIn(this.history, name);
  }

  /** The code of a function or a class that was written in a cell. Its first counter tells. */
  origin(value: unknown): Statement | undefined {
    const counter = Function.prototype.toString.call(value).match(CELL_COUNTER);
    if (!counter) return undefined;
    const [cellNumber, siteNumber] = counter.slice(1).map(Number);
    const cell = this.history[cellNumber];
    return { cell, node: cell.sites[siteNumber].node };
  }
}

/** A message about another cell than the one under which it is shown. */
export function inCellOf(name: string, message: string): string {
  const place = say(
    `In another cell, which declares \`${name}\`:`,
    `Dans un autre bloc, qui déclare \`${name}\` :`,
  );
  return `${place} ${message}`;
}

/** The cells of this kernel. */
export const cells: Cells = new Cells();
