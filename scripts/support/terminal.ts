/**
 * Standard output and error, and how a command ends.
 *
 * @module
 */
import { InputError, printable } from "../../lib/errors.ts";
import { useOptionSpelling } from "../../lib/option_names.ts";

/** The exit statuses. */
export const EXIT = {
  solved: 0,
  unsolvable: 1,
  error: 2,
  "gave-up": 3,
  wrong: 4,
  interrupted: 130,
} as const;

const encoder = new TextEncoder();

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  try {
    for (let done = 0; done < bytes.length;) done += stream.writeSync(bytes.subarray(done));
  } catch (error) {
    // Results matter even if nobody reads the messages.
    if (stream === Deno.stderr) return;
    // The reader has seen enough, as `head` does.
    if (error instanceof Deno.errors.BrokenPipe) Deno.exit(0);
    throw error;
  }
}

/** Writes to standard output, as it is. */
export function write(text: string): void {
  writeAll(Deno.stdout, text);
}

/** Writes a line to standard output. */
export function print(text = ""): void {
  write(`${text}\n`);
}

let statusLine = "";

/** Shows a passing line on standard error, if a person is watching. An empty text wipes it. */
export function showStatus(text: string): void {
  if (text === statusLine || !Deno.stderr.isTerminal()) return;
  writeAll(Deno.stderr, `\r\x1b[K${statusLine = text}`);
}

const BAR_LENGTH = 30;

/** A bar that is filled up to `fraction`. */
export function progressBar(fraction: number): string {
  return `[${"#".repeat(Math.round(BAR_LENGTH * fraction)).padEnd(BAR_LENGTH, "·")}]`;
}

/** Writes one line to standard error. */
export function warn(text: string): void {
  showStatus("");
  writeAll(Deno.stderr, `${printable(text)}\n`);
}

/** Reports bad input as `place:line: message`. */
export function complain(error: InputError, place?: string): void {
  const where = place === undefined ? "dedale" : [place, error.line].filter(Boolean).join(":");
  warn(`${where}: ${error.message}`);
}

/** An option of the library, as a command line gives it. */
function asFlag(name: string, value?: string): string {
  return value === undefined ? `--${name}` : `--${name} ${value}`;
}

/** Runs a command and exits with its status. What the user can mend takes one line, and no trace. */
export async function run(command: (args: string[]) => number | Promise<number>): Promise<never> {
  useOptionSpelling(asFlag);
  try {
    Deno.exit(await command(Deno.args));
  } catch (error) {
    const isOutside = error instanceof Deno.errors.NotCapable ||
      /os error|allocation failed/.test(`${error}`);
    if (!(error instanceof InputError) && !isOutside) throw error;
    complain(new InputError((error as Error).message));
    Deno.exit(EXIT.error);
  }
}
