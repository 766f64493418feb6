/**
 * What the checks need from Deno. None of it asks for a permission.
 *
 * @module
 */
import process from "node:process";
import vm from "node:vm";
import { type Host, TimeUp } from "../../lib/course/check/host.ts";
import { standardModule } from "./standard.ts";

/** Several times what the slowest code takes to use its steps up. */
const MILLISECONDS = 3800;
/** Work that has had less processor time than this may only have been kept waiting. */
const BUSY_MILLISECONDS = 3000;

// A script's timeout also stops the ordinary functions that it calls, and leaves the process sound.
const script = new vm.Script("action()");
const context = vm.createContext({});
/** It doubles each time that a busy machine makes it run out. */
let timeout = MILLISECONDS;

function guard<T>(action: () => T, patience = 1): T {
  const started = process.cpuUsage();
  let outcome: { value: T } | { error: unknown } | undefined;
  // What crosses the script as an exception comes out changed.
  context.action = (): void => {
    try {
      outcome = { value: action() };
    } catch (error) {
      outcome = { error };
    }
  };
  try {
    script.runInContext(context, { timeout: timeout * patience });
  } catch (error) {
    if (!/^Script execution timed out/.test((error as Error)?.message)) throw error;
    const { user, system } = process.cpuUsage(started);
    const wasStarved = (user + system) / 1000 < BUSY_MILLISECONDS;
    if (wasStarved) timeout *= 2;
    throw new TimeUp(wasStarved);
  }
  if ("error" in outcome!) throw outcome.error;
  return outcome!.value;
}

/** The text of a file of code. */
export function readSource(path: string | URL): string {
  return sourceText(Deno.readFileSync(path));
}

/** The text in a file's bytes, which Windows may have saved as UTF-16. */
export function sourceText(bytes: Uint8Array): string {
  const isWide = bytes[0] === 0xff && bytes[1] === 0xfe;
  return new TextDecoder(isWide ? "utf-16le" : "utf-8").decode(bytes);
}

function read(url: string): string | undefined {
  try {
    const path = new URL(url);
    const mayRead = Deno.permissions.querySync({ name: "read", path }).state === "granted";
    return mayRead && Deno.statSync(path).isFile ? readSource(path) : undefined;
  } catch {
    return undefined;
  }
}

/** Deno, as the checks see it. */
export const HOST: Host = { guard, read, standard: standardModule };
