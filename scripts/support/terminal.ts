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

/** Goes back to the start of the line, and clears it. */
const WIPE_LINE = "\r\x1b[K";
/** What the messages of a failing system have in them, such as a full disk or too little memory. */
const SYSTEM_FAILURE = /os error|allocation failed/;

const encoder = new TextEncoder();

let quitsWhenUnread = false;

/**
 * Has the command end as soon as nobody reads its output, as after `| head`. This is for long work
 * that only prints. Any other command goes on in silence, since it may have files to write.
 */
export function quitWhenUnread(): void {
  quitsWhenUnread = true;
}

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, text: string): void {
  const bytes = encoder.encode(text);
  try {
    let done = 0;
    while (done < bytes.length) done += stream.writeSync(bytes.subarray(done));
  } catch (error) {
    // Results matter even if nobody reads the messages.
    if (stream === Deno.stderr) return;
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
    if (quitsWhenUnread) Deno.exit(0);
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
  statusLine = text;
  writeAll(Deno.stderr, WIPE_LINE + text);
}

const BAR_LENGTH = 30;

/** A bar that is filled up to `fraction`. */
export function progressBar(fraction: number): string {
  const filled = "#".repeat(Math.round(BAR_LENGTH * fraction));
  return `[${filled.padEnd(BAR_LENGTH, "·")}]`;
}

/** Writes one line to standard error. */
export function warn(text: string): void {
  showStatus("");
  writeAll(Deno.stderr, `${printable(text)}\n`);
}

/** `name:line`, or the name alone if no line is known. */
export function placeText(name: string, line: number | undefined): string {
  return line ? `${name}:${line}` : name;
}

/** Reports bad input as `place:line: message`. */
export function complain(error: InputError, place?: string): void {
  const where = place === undefined ? "dedale" : placeText(place, error.line);
  warn(`${where}: ${error.message}`);
}

/** An option of the library, as a command line gives it. */
function asFlag(name: string, value?: string): string {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (value === undefined) return flag;
  // A shell would take `#` for a comment, and `*` for the names of files.
  const isPlain = /^[\w,.-]+$/.test(value);
  return `${flag} ${isPlain ? value : `'${value.replaceAll("'", `'"'"'`)}'`}`;
}

/** Whether an error is bad input, a missing permission or a failing system, rather than a bug. */
function isUsersToMend(error: unknown): error is Error {
  if (error instanceof InputError || error instanceof Deno.errors.NotCapable) return true;
  return SYSTEM_FAILURE.test(`${error}`);
}

/** Runs a command and exits with its status. What the user can mend takes one line, and no trace. */
export async function run(command: (args: string[]) => number | Promise<number>): Promise<never> {
  useOptionSpelling(asFlag);
  try {
    Deno.exit(await command(Deno.args));
  } catch (error) {
    if (!isUsersToMend(error)) throw error;
    complain(new InputError(error.message));
    Deno.exit(EXIT.error);
  }
}
