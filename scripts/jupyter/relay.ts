/**
 * Stands between Jupyter and Deno's kernel: `deno run -A relay.ts CONNECTION_FILE`.
 *
 * The kernel takes the types out of a cell and keeps no source, so nothing that runs in it can tell
 * what the learner wrote. The relay takes the place of the kernel on the socket by which cells
 * arrive, and passes each on with its source and its counters. On the socket by which outputs leave,
 * it takes the kernel's heading off the errors that have no trace. All else goes straight through.
 *
 * @module
 */
import { instrumentedCell } from "../../lib/course/notebook/rewrite.ts";
import { CatchUp } from "./catch_up.ts";
import { changingMessages, type Message } from "./zmtp.ts";

/** The part of Jupyter's connection file that is used here. */
interface Connection {
  readonly ip: string;
  readonly transport: string;
  readonly shell_port: number;
  readonly iopub_port: number;
  readonly key: string;
}

/** The module that a rewritten cell loads in the kernel. It is never loaded here. */
const INSTALLER = import.meta.resolve("../../notebooks/kit/cells.ts");
const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** The frame that comes before a message's signature, header, parent, metadata and content. */
const DELIMITER = "<IDS|MSG>";
const MILLISECONDS_BETWEEN_TRIES = 20;

async function signature(key: string, parts: Message): Promise<string> {
  if (key === "") return "";
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", encoder.encode(key), algorithm, false, [
    "sign",
  ]);
  const signed = await crypto.subtle.sign("HMAC", secret, await new Blob(parts).arrayBuffer());
  return new Uint8Array(signed).toHex();
}

/** The notebook as it was last saved. Jupyter says which it is, and starts the kernel in its folder. */
function savedNotebook(): string {
  const name = Deno.env.get("JPY_SESSION_NAME")?.replace(/^.*[/\\]/, "");
  try {
    return Deno.readTextFileSync(name!);
  } catch {
    return "";
  }
}

const catchUp = new CatchUp(savedNotebook);
let cells = 0;

/** The code to run for a cell: the earlier cells that it needs, then itself. */
function codeFor(cell: string): string {
  const texts = [...catchUp.before(cell), cell];
  const first = cells;
  cells += texts.length;
  return texts.map((text, i) => instrumentedCell(text, first + i, INSTALLER)).join("\n");
}

/** The part of a message's content that is used here. */
interface Content {
  readonly code: string;
  readonly traceback: readonly string[];
}

/** What to do to the content of the messages of one type. */
interface Change {
  readonly type: string;
  apply(content: Content): Content;
}

const REWRITE_CELLS: Change = {
  type: "execute_request",
  apply: (content) => ({ ...content, code: codeFor(content.code) }),
};

const TRIM_ERRORS: Change = {
  type: "error",
  apply(content): Content {
    const [heading, ...lines] = content.traceback;
    const isExplained = heading === "Stack trace:" && lines[0]?.startsWith("✗");
    return isExplained ? { ...content, traceback: lines } : content;
  },
};

/** The message, changed. One that is not rightly signed is left for its receiver to refuse. */
async function changed(message: Message, change: Change, key: string): Promise<Message> {
  const first = message.findIndex((part) => decoder.decode(part) === DELIMITER) + 2;
  const parts = message.slice(first, first + 4);
  if (first < 2 || parts.length < 4) return message;
  if (decoder.decode(message[first - 1]) !== await signature(key, parts)) return message;
  if (JSON.parse(decoder.decode(parts[0])).msg_type !== change.type) return message;
  const content = change.apply(JSON.parse(decoder.decode(parts[3])));
  parts[3] = encoder.encode(JSON.stringify(content));
  return message.toSpliced(first - 1, 5, encoder.encode(await signature(key, parts)), ...parts);
}

async function connectOnceUp(address: { hostname: string; port: number }): Promise<Deno.TcpConn> {
  for (;;) {
    const connection = await Deno.connect(address).catch(() => undefined);
    if (connection) return connection;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
  }
}

/** Listens on one of Jupyter's ports, and joins each client to `port`, where the kernel is. */
async function relay(name: "shell_port" | "iopub_port", port: number): Promise<void> {
  const { ip: hostname, key } = connection;
  for await (const client of Deno.listen({ hostname, port: connection[name] })) {
    const kernel = await connectOnceUp({ hostname, port });
    client.setNoDelay();
    kernel.setNoDelay();
    const [from, to] = name === "shell_port" ? [client, kernel] : [kernel, client];
    const change = name === "shell_port" ? REWRITE_CELLS : TRIM_ERRORS;
    const messages = from.readable.pipeThrough(
      changingMessages((one) => changed(one, change, key)),
    );
    // Either side may hang up at any time, which is no fault.
    messages.pipeTo(to.writable).catch(() => {});
    to.readable.pipeTo(from.writable).catch(() => {});
  }
}

/** A port that is free, and that is not set aside for another of the kernel's sockets. */
function freePort(taken: readonly unknown[]): number {
  const listener = Deno.listen({ hostname: connection.ip, port: 0 });
  const { port } = listener.addr;
  listener.close();
  return taken.includes(port) ? freePort(taken) : port;
}

const connection: Connection = JSON.parse(Deno.readTextFileSync(Deno.args[0]));
const file = `${Deno.args[0]}.relayed`;
const inner = { ...connection };
if (connection.transport === "tcp") {
  for (const name of ["shell_port", "iopub_port"] as const) {
    inner[name] = freePort([...Object.values(connection), ...Object.values(inner)]);
    relay(name, inner[name]);
  }
}
Deno.writeTextFileSync(file, JSON.stringify(inner), { mode: 0o600 });
const args = ["jupyter", "--kernel", "--conn", file];
const kernel = new Deno.Command(Deno.execPath(), { args }).spawn();
Deno.addSignalListener("SIGINT", () => {});
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => kernel.kill());
const { code } = await kernel.status;
Deno.removeSync(file);
Deno.exit(code);
