// A tiny JSR on this machine, for Deno's JSR_URL: three kinds of address are all that it needs.

/** One version of a package. Paths start with `/`. */
export interface Package {
  readonly version: string;
  readonly exports: Record<string, string>;
  readonly files: Record<string, string>;
}

const NOT_FOUND = 404;
/** What a proxy says of a blocked site. Deno 2.9 would remember a 404, and not ask again. */
const FORBIDDEN = 403;

async function manifestOf({ files }: Package) {
  const manifest: Record<string, { size: number; checksum: string }> = {};
  for (const [path, text] of Object.entries(files)) {
    const bytes = new TextEncoder().encode(text);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    manifest[path] = { size: bytes.length, checksum: `sha256-${digest.toHex()}` };
  }
  return manifest;
}

/** Answers for `meta.json`, `VERSION_meta.json` and `VERSION/PATH`. */
async function respond(served: Package, address: string) {
  const { version, exports, files } = served;
  if (address === "meta.json") return Response.json({ versions: { [version]: {} } });
  if (address === `${version}_meta.json`) {
    return Response.json({ exports, manifest: await manifestOf(served) });
  }
  const text = files[address.slice(version.length)];
  if (text === undefined) return new Response(null, { status: NOT_FOUND });
  return new Response(text, { headers: { "content-type": "text/typescript" } });
}

/** Starts a registry that refuses every package. One that is set to `"silent"` gets no answer at all. */
export function mockRegistry() {
  const packages = new Map<string, Package | "silent">();
  /** The name of the package, for each request. */
  const lookups: string[] = [];
  const closing = Promise.withResolvers<void>();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const [, scope, name, ...rest] = new URL(request.url).pathname.split("/");
    lookups.push(`${scope}/${name}`);
    const served = packages.get(`${scope}/${name}`);
    if (typeof served === "object") return respond(served, rest.join("/"));
    if (served === "silent") await closing.promise;
    return new Response(null, { status: FORBIDDEN });
  });
  return {
    url: `http://127.0.0.1:${server.addr.port}/`,
    packages,
    lookups,
    async [Symbol.asyncDispose]() {
      closing.resolve();
      await server.shutdown();
    },
  };
}
