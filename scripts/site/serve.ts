/**
 * Shows a folder of static files to this machine alone.
 *
 * @module
 */
import { extname, join, normalize } from "node:path";
import { refuse } from "../../lib/errors.ts";
import { reasonOf } from "../support/files.ts";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

async function fileAt(folder: string, { pathname }: URL): Promise<Response> {
  const path = pathname.endsWith("/") ? `${pathname}index.html` : pathname;
  try {
    // It starts with a slash, so once it is normal no `..` is left to lead out of the folder.
    const content = await Deno.readFile(join(folder, normalize(decodeURIComponent(path))));
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    return new Response(content, { headers: { "content-type": type } });
  } catch {
    return new Response("Not found", { status: 404 });
  }
}

/** Serves `folder` on the loopback address. With port 0, the system picks one. */
export function serve(folder: string, port: number): Deno.HttpServer<Deno.NetAddr> {
  try {
    const options = { hostname: "127.0.0.1", port, onListen(): void {} };
    return Deno.serve(options, (request) => fileAt(folder, new URL(request.url)));
  } catch (error) {
    refuse(
      `cannot serve on port ${port} (${reasonOf(error)}): choose another with --port`,
      `impossible de servir sur le port ${port} (${
        reasonOf(error)
      }) : choisissez-en un autre avec --port`,
    );
  }
}
