/**
 * Stands between Jupyter and Deno's kernel: `deno run -A relay.ts CONNECTION_FILE`.
 *
 * The kernel takes the types out of a cell and keeps no source, so nothing that runs in it can tell
 * what the learner wrote. The relay takes the place of the kernel on the one socket by which cells
 * arrive, and passes each on with its source and its counters. All else goes straight to the kernel.
 *
 * @module
 */
import { instrumentedCell } from "../../notebooks/kit/rewrite.ts";
import { CatchUp } from "./catch_up.ts";
import { changingMessages, type Message } from "./zmtp.ts";

/** The part of Jupyter's connection file that is used here. */
interface Connection {
  readonly ip: string;
  readonly transport: string;
  readonly shell_port: number;
  readonly key: string;
}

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
  return texts.map((text, i) => instrumentedCell(text, first + i)).join("\n");
}

/** The message, with its cell rewritten. One that is not rightly signed is left for the kernel to refuse. */
async function rewritten(message: Message, key: string): Promise<Message> {
  const first = message.findIndex((part) => decoder.decode(part) === DELIMITER) + 2;
  const parts = message.slice(first, first + 4);
  if (first < 2 || parts.length < 4) return message;
  if (decoder.decode(message[first - 1]) !== await signature(key, parts)) return message;
  if (JSON.parse(decoder.decode(parts[0])).msg_type !== "execute_request") return message;
  const content = JSON.parse(decoder.decode(parts[3]));
  parts[3] = encoder.encode(
    JSON.stringify({ ...content, code: codeFor(content.code) }),
  );
  return message.toSpliced(first - 1, 5, encoder.encode(await signature(key, parts)), ...parts);
}

async function connectOnceUp(address: { hostname: string; port: number }): Promise<Deno.TcpConn> {
  for (;;) {
    const connection = await Deno.connect(address).catch(() => undefined);
    if (connection) return connection;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
  }
}

async function relay({ ip: hostname, shell_port, key }: Connection, port: number): Promise<void> {
  for await (const client of Deno.listen({ hostname, port: shell_port })) {
    const kernel = await connectOnceUp({ hostname, port });
    client.setNoDelay();
    kernel.setNoDelay();
    const requests = client.readable.pipeThrough(changingMessages((one) => rewritten(one, key)));
    // Either side may hang up at any time, which is no fault.
    requests.pipeTo(kernel.writable).catch(() => {});
    kernel.readable.pipeTo(client.writable).catch(() => {});
  }
}

/** A port that is free, and that Jupyter has not set aside for the kernel's other sockets. */
function freePort(connection: Connection): number {
  const listener = Deno.listen({ hostname: connection.ip, port: 0 });
  const { port } = listener.addr;
  listener.close();
  return Object.values(connection).includes(port) ? freePort(connection) : port;
}

const connection: Connection = JSON.parse(Deno.readTextFileSync(Deno.args[0]));
const file = `${Deno.args[0]}.relayed`;
const port = connection.transport === "tcp" ? freePort(connection) : connection.shell_port;
Deno.writeTextFileSync(file, JSON.stringify({ ...connection, shell_port: port }), { mode: 0o600 });
const args = ["jupyter", "--kernel", "--conn", file];
const kernel = new Deno.Command(Deno.execPath(), { args }).spawn();
Deno.addSignalListener("SIGINT", () => {});
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => kernel.kill());
if (port !== connection.shell_port) relay(connection, port);
const { code } = await kernel.status;
Deno.removeSync(file);
Deno.exit(code);
