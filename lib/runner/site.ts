/**
 * Where running code is: the sites that report to the meter, and the calls under way.
 *
 * @module
 */
import type { Scopes } from "../typescript/scopes.ts";
import type { Node } from "../typescript/tree.ts";

/** A place in the code that reports to the meter. */
export class Site {
  /** For a loop: its turns since it was last started. */
  turns = 0;

  constructor(readonly node: Node, readonly scopes: Scopes) {}
}

/** Reads a variable of the running code, by its name. */
export type Reader = (name: string) => unknown;

/** Two calls of one function that are farther apart than this are not seen as a recursion. */
const LONGEST_CYCLE = 16;

/** A call under way, or the top level of a module. */
export class Frame {
  /** The statement that it has got to. */
  at: Site;
  /** In traced code: reads the variables that can be seen from that statement. */
  read: Reader | undefined;
  /** How many calls are under way, this one included. */
  readonly depth: number;
  /** How many of them are calls of this one's function. */
  readonly nesting: number;
  /** The most that are calls of any one function. */
  readonly recursion: number;

  constructor(readonly site: Site, readonly caller: Frame | undefined) {
    this.at = site;
    this.depth = (caller?.depth ?? 0) + 1;
    this.nesting = nestingOf(site, caller) + 1;
    // Not `Math.max`, which the code that is measured may have replaced.
    const around = caller?.recursion ?? 0;
    this.recursion = around > this.nesting ? around : this.nesting;
  }
}

/** How many calls of the function at `site` are under way, from `frame` outwards. */
function nestingOf(site: Site, frame: Frame | undefined): number {
  let call = frame;
  for (let i = 0; call !== undefined && i < LONGEST_CYCLE; i++) {
    if (call.site === site) return call.nesting;
    call = call.caller;
  }
  return 0;
}

/** The calls under way, from `frame` outwards. */
export function stackOf(frame: Frame | undefined, limit = Infinity): Frame[] {
  const frames: Frame[] = [];
  for (let call = frame; call && frames.length < limit; call = call.caller) frames.push(call);
  return frames;
}
