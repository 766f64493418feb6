// The runner of cells, called as a kernel would call it, in this process.
import { bundleOf } from "../../lib/draw/shown.ts";
import { type Language, useLanguage } from "../../lib/language.ts";
import * as kernel from "../../notebooks/kernel.ts";
import { cells } from "../../notebooks/kit/cell_history.ts";
import { stub } from "./assert.ts";

const BUILT_INS = Object.getOwnPropertyDescriptors(globalThis);

/** Forgets every cell and the language, as a restart does. */
export function restart() {
  for (const name of cells.names) {
    Reflect.deleteProperty(globalThis, name);
    if (name in BUILT_INS) Object.defineProperty(globalThis, name, BUILT_INS[name]);
  }
  cells.names.clear();
  cells.history.length = 0;
  useLanguage("en");
}

/** Runs the cell at `place` in a notebook, and returns all that it prints and shows. */
export async function runAt(texts: string[], place: number, language: Language = "en") {
  const lines: string[] = [];
  using _log = stub(console, "log", (...values) => lines.push(values.join(" ")));
  const around = { above: texts.slice(0, place), below: texts.slice(place + 1) };
  kernel.start({ ...around, text: texts[place], language }, (address) => import(address));
  await kernel.waiting;
  try {
    const value = kernel.result();
    const bundle = await bundleOf(Object(value));
    lines.push(bundle ? `${bundle["text/plain"]}\n${bundle["text/html"]}` : Deno.inspect(value));
  } catch (error) {
    lines.push(`threw ${(error as Error).stack}`);
  }
  return lines.join("\n");
}
