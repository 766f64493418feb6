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
import { basename } from "node:path";
import { instrumentedCell } from "../../lib/course/notebook/rewrite.ts";
import { CatchUp } from "./catch_up.ts";
import { type Change, changed, type Content } from "./signed.ts";
import { changingMessages } from "./zmtp.ts";

/** The part of Jupyter's connection file that is used here. */
interface Connection {
  readonly ip: string;
  readonly transport: string;
  readonly shell_port: number;
  readonly iopub_port: number;
  readonly key: string;
}

/** The module that a rewritten cell loads in the kernel. It is never loaded here. */
const INSTALLER = import.meta.resolve("../../notebooks/kit/cell_history.ts");
const MILLISECONDS_BETWEEN_TRIES = 20;
/** A connection file holds the key, so only its owner may read it. */
const OWNER_ONLY = 0o600;

const [connectionFile] = Deno.args;
const connection: Connection = JSON.parse(Deno.readTextFileSync(connectionFile));

/** The notebook as it was last saved. Jupyter says which it is, and starts the kernel in its folder. */
function savedNotebook(): string {
  const path = Deno.env.get("JPY_SESSION_NAME") ?? "";
  try {
    return Deno.readTextFileSync(basename(path));
  } catch {
    return "";
  }
}

const catchUp = new CatchUp(savedNotebook);
let cellsRun = 0;

/** The code to run for a cell: the earlier cells that it needs, then itself. */
function codeFor(cell: string): string {
  const texts = [...catchUp.before(cell), cell];
  const first = cellsRun;
  cellsRun += texts.length;
  return texts.map((text, i) => instrumentedCell(text, first + i, INSTALLER)).join("\n");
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

async function connectOnceUp(address: { hostname: string; port: number }): Promise<Deno.TcpConn> {
  while (true) {
    const socket = await Deno.connect(address).catch(() => undefined);
    if (socket) return socket;
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_BETWEEN_TRIES));
  }
}

/** Joins two connections. What goes from `sender` to `receiver` is changed, and not the replies. */
function join(sender: Deno.TcpConn, receiver: Deno.TcpConn, change: Change): void {
  sender.setNoDelay();
  receiver.setNoDelay();
  const changing = changingMessages((message) => changed(message, change, connection.key));
  // Either side may hang up at any time, which is no fault.
  sender.readable.pipeThrough(changing).pipeTo(receiver.writable).catch(() => {});
  receiver.readable.pipeTo(sender.writable).catch(() => {});
}

/** Listens on one of Jupyter's ports, and joins each client to `port`, where the kernel is. */
async function relay(name: "shell_port" | "iopub_port", port: number): Promise<void> {
  const hostname = connection.ip;
  for await (const client of Deno.listen({ hostname, port: connection[name] })) {
    const kernel = await connectOnceUp({ hostname, port });
    if (name === "shell_port") join(client, kernel, REWRITE_CELLS);
    else join(kernel, client, TRIM_ERRORS);
  }
}

/** A port that is free, and that is not set aside for another of the kernel's sockets. */
function freePort(taken: readonly unknown[]): number {
  const listener = Deno.listen({ hostname: connection.ip, port: 0 });
  const { port } = listener.addr;
  listener.close();
  return taken.includes(port) ? freePort(taken) : port;
}

/** Takes over two of Jupyter's ports. Returns the connection for the kernel, which has two others. */
function startRelays(): Connection {
  const inner = { ...connection };
  if (connection.transport !== "tcp") return inner;
  for (const name of ["shell_port", "iopub_port"] as const) {
    inner[name] = freePort([...Object.values(connection), ...Object.values(inner)]);
    relay(name, inner[name]);
  }
  return inner;
}

const kernelFile = `${connectionFile}.relayed`;
Deno.writeTextFileSync(kernelFile, JSON.stringify(startRelays()), { mode: OWNER_ONLY });
const args = ["jupyter", "--kernel", "--conn", kernelFile];
const kernel = new Deno.Command(Deno.execPath(), { args }).spawn();
// An interrupt is the kernel's business: the relay must outlive it.
Deno.addSignalListener("SIGINT", () => {});
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => kernel.kill());
const { code } = await kernel.status;
Deno.removeSync(kernelFile);
Deno.exit(code);
