import { format } from "node:util";
import vm from "node:vm";
import { type Guard, TimeUp } from "../../lib/course/check.ts";

const MAX_PRINTED_LINES = 12;
const PRINTERS = ["log", "info", "debug", "warn", "error", "table", "dir"] as const;

// A script's timeout also stops the ordinary functions that it calls, and leaves the process sound.
const script = new vm.Script("action()");
const context = vm.createContext({});

/** Stops a learner's endless loop, and keeps what it prints from flooding the terminal. */
export const guard: Guard = (action, milliseconds, printed) => {
  const originals = Object.fromEntries(PRINTERS.map((name) => [name, console[name]]));
  const keep = (...values: unknown[]): void => {
    if (printed.length < MAX_PRINTED_LINES) {
      printed.push(format(...values.map(readable)).slice(0, 2000));
    }
  };
  for (const name of PRINTERS) console[name] = keep;
  try {
    context.action = action;
    script.runInContext(context, { timeout: milliseconds });
  } catch (error) {
    throw /^Script execution timed out/.test((error as Error)?.message) ? new TimeUp() : error;
  } finally {
    Object.assign(console, originals);
  }
};

/** A maze prints as its drawing. */
function readable(value: unknown): unknown {
  return typeof value === "object" && value !== null && "cells" in value ? `${value}` : value;
}
