// The project outside its checkout: cloned, packed and published, then installed.
import { IS_RELEASE } from "../support/effort.ts";
import { mockRegistry, type Package } from "../support/registry.ts";
import { copyProject, ROOT, run, scratch, succeeds } from "../support/run.ts";
import { MAZE } from "../support/samples.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertRejects,
  assertStringIncludes,
} from "../support/assert.ts";

type Folder = ReturnType<typeof scratch>;
type Registry = ReturnType<typeof mockRegistry>;

/** Only the mock of `@std/fmt` gives this for a duration. */
const SIGN = "a JIFFY";
const MOCK_FMT: Package = {
  version: "1.99.0",
  exports: {
    "./bytes": "./mock.ts",
    "./colors": "./mock.ts",
    "./duration": "./mock.ts",
  },
  files: { "/mock.ts": `export const format = () => "${SIGN}";` },
};
/** On a busy machine, the first runs may not wait for the end of the download. */
const MAX_TRIES = 5;

/** For `git grep`: an import from npm, and code that uses `Deno` or imports from outside. */
const NPM_IMPORT = '"npm[:]';
const REACHES_OUTSIDE = '^[^*"`]*(Deno\\.|from "[^.])';
const NOTHING_FOUND = 1;

/** The files that match. Throws if the search itself fails. */
async function filesWith(pattern: string, cwd: string, folder = ".") {
  const { code, out, err } = await run(["git", "grep", "-lE", pattern, "--", folder], { cwd });
  if (code !== 0 && code !== NOTHING_FOUND) throw new Error(`git grep failed: ${err}`);
  return out.split("\n").filter(Boolean);
}

async function commitAll(cwd: string) {
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init", "-q"], ["add", "-A"], ["commit", "-qm", "A copy"]]) {
    await succeeds([...git, ...args], { cwd });
  }
}

/** The package that `deno publish` would upload. */
async function publishedPackage(cwd: string): Promise<Package> {
  const { err } = await succeeds(["deno", "publish", "--dry-run"], { cwd });
  assertStringIncludes(err, "Dry run complete");
  const files: Record<string, string> = {};
  // As in "   file:///project/mod.ts (2KB)".
  for (const [, address] of err.matchAll(/^ +(file:\S+) \(/gm)) {
    const path = decodeURIComponent(new URL(address).pathname);
    files[path.slice(cwd.length)] = Deno.readTextFileSync(path);
  }
  const { version, exports } = JSON.parse(files["/deno.json"]);
  return { version, exports, files };
}

/** Installs the command as the manual says, from the folder `cwd`, and checks it from `folder`. */
async function checkCommand(script: string, cwd: string, folder: Folder, registry: Registry) {
  using root = scratch();
  const env = { JSR_URL: registry.url, DENO_DIR: `${root.path}/cache` };
  const install = ["deno", "install", "-q", "-g", "-RWE", "--root", root.path, "-n", "dedale"];
  await succeeds([...install, script], { cwd, env });
  const dedale = `${root.path}/bin/dedale`;
  const options = { cwd: folder.path, env };

  assertMatch((await succeeds([dedale, "maze.txt"], options)).out, /explored in \d/);
  assertEquals((await succeeds([dedale, "-12/345", "--json"], options)).json()[0].kind, "taquin");
  assertEquals(registry.lookups.includes("@std/fmt"), false);
}

/** What runs Deno on a terminal, in the folder `cwd`, with this registry and an empty cache. */
function terminalIn(cwd: string, registry: Registry, cache: Folder) {
  // bash would complain on the terminal of a locale that is not installed.
  const env = { JSR_URL: registry.url, DENO_DIR: cache.path, SHELL: "/bin/sh" };
  return async (args: string) => {
    const command = `'${Deno.execPath()}' ${args}`;
    return (await run(["script", "-qec", command, "/dev/null"], { cwd, env })).out;
  };
}

/** A person gets the real `@std/fmt` if the registry has it, and the same result if it does not. */
async function checkFormatting(registry: Registry, onTerminal: (args: string) => Promise<string>) {
  assertStringIncludes(await onTerminal("maze.txt --json"), '"length":8');
  assertEquals(registry.lookups.includes("@std/fmt"), false);

  const fallback = /^Maze [^]*explored in \d[^\n]*\s*$/;
  assertMatch(await onTerminal("maze.txt"), fallback);
  assert(registry.lookups.includes("@std/fmt"));
  registry.packages.set("@std/fmt", "silent");
  assertMatch(await onTerminal("maze.txt"), fallback);

  registry.packages.set("@std/fmt", MOCK_FMT);
  let text = "";
  for (let tries = 0; tries < MAX_TRIES && !text.includes(SIGN); tries++) {
    text = await onTerminal("maze.txt");
  }
  assertStringIncludes(text, `explored in ${SIGN}.`);
}

/** The Node recipe of docs/library.md. */
async function checkNode(folder: Folder) {
  const cwd = `${folder.path}/node`;
  folder.write("node/package.json", "{}");
  folder.write(
    "node/main.mjs",
    `import * as dedale from "@dedale/dedale";
      const maze = dedale.generateMaze({ rows: 6, cols: 9, seed: 1, algorithm: "eller" });
      const { moves } = dedale.solveMaze(maze);
      const picture = dedale.draw(maze);
      const png = await picture.toPng();
      const [awaited] = await dedale.readPuzzlesAsync(png);
      const copies = [dedale.readMaze(png), dedale.readMaze(await picture.toSvg()), awaited.maze];
      const result = dedale.solveTaquin(dedale.readBoard("123046758"));
      const page = await dedale.draw(result).toHtml();
      console.log(...copies.map((copy) => dedale.solveMaze(copy).moves === moves));
      console.log(result.moves, page.includes("<script>"));`,
  );
  const env = { npm_config_cache: `${cwd}/cache` };
  await succeeds(["npm", "install", "--offline", "--no-audit", "../dedale.tgz"], { cwd, env });
  assertEquals((await succeeds(["node", "main.mjs"], { cwd })).out, "true true true\ndbd true\n");
}

Deno.test("the library and its pages use only what Node 20 and the browsers of 2024 have", async () => {
  const lib = ["es2023", "es2024.string", "dom", "dom.iterable"];
  using folder = scratch({ "old.json": JSON.stringify({ compilerOptions: { lib } }) });
  const config = `${folder.path}/old.json`;
  await succeeds(["deno", "check", "--config", config, "mod.ts", "lib/draw/debugger.ts"]);
});

// `script` gives a command a terminal, but takes these options only on Linux.
Deno.test("on a terminal", { ignore: Deno.build.os !== "linux" }, async (t) => {
  using cache = scratch();
  using folder = scratch({ "maze.txt": MAZE });
  await using registry = mockRegistry();

  await t.step("the checks ask nothing of the registry", async () => {
    const out = await terminalIn(ROOT, registry, cache)("task -q exercises");
    assertStringIncludes(out, "01-queue-types");
    assertEquals(registry.lookups, []);
  });

  await t.step("results are formatted by @std/fmt, if it can be had", async () => {
    const deno = terminalIn(folder.path, registry, cache);
    const solve = `run -q --no-config -RE '${ROOT}/scripts/solve.ts'`;
    await checkFormatting(registry, (args) => deno(`${solve} ${args}`));
  });
});

Deno.test("outside the checkout", async (t) => {
  using folder = scratch({ "maze.txt": MAZE });
  const here = { cwd: folder.path };
  const origin = `${folder.path}/origin`;
  copyProject(origin);
  await commitAll(origin);

  await t.step("from a clone", async () => {
    await using registry = mockRegistry();
    await checkCommand("scripts/dedale.ts", origin, folder, registry);
  });

  await t.step("a clone made with core.autocrlf keeps its line endings", async () => {
    const clone = ["git", "clone", "-q", "--config", "core.autocrlf=true"];
    await succeeds([...clone, `file://${origin}`, "windows"], here);
    assertEquals(folder.read("windows/.ci/run").includes("\r"), false);
    const files = ["mod.ts", "docs/command-line.md", "scripts/solve.ts"];
    await succeeds(["deno", "fmt", "--check", ...files], { cwd: `${folder.path}/windows` });
  });

  await t.step("from a tarball", async () => {
    await using registry = mockRegistry();
    // Unless told not to, Deno 2.8 makes the package depend on an npm imitation of itself.
    const flags = Deno.version.deno.startsWith("2.8") ? ["--no-deno-shim"] : [];
    await succeeds(["deno", "pack", ...flags, "-o", `${folder.path}/dedale.tgz`], { cwd: origin });
    await succeeds(["tar", "xzf", "dedale.tgz"], here);
    assertEquals(JSON.parse(folder.read("package/package.json")).dependencies ?? {}, {});
    await checkCommand("package/scripts/dedale.js", folder.path, folder, registry);
  });

  await t.step("from a tarball, in Node", () => checkNode(folder));

  if (IS_RELEASE) {
    await t.step("from a registry", async () => {
      await using registry = mockRegistry();
      registry.packages.set("@dedale/dedale", await publishedPackage(origin));
      await checkCommand("jsr:@dedale/dedale/cli", folder.path, folder, registry);
    });
  }

  await t.step("the package is documented", async () => {
    await succeeds(["deno", "doc", "--lint", "mod.ts"], { cwd: origin });
  });

  await t.step("nothing comes from npm, and the library stays within itself", async () => {
    assertEquals(await filesWith(NPM_IMPORT, origin), []);
    assertEquals(await filesWith(REACHES_OUTSIDE, origin, "lib"), []);
  });
});

Deno.test("the search for forbidden imports finds them, and fails when git does", async () => {
  using folder = scratch({
    "lib/exits.ts": "Deno.exit(0);\n",
    // In two parts, or this very file would be found.
    "lib/imports.ts": 'import pad from "npm' + ':pad";\n',
    "lib/plain.ts": 'import "./exits.ts";\n',
  });
  await commitAll(folder.path);
  assertEquals(await filesWith(NPM_IMPORT, folder.path), ["lib/imports.ts"]);
  assertEquals(await filesWith(REACHES_OUTSIDE, folder.path), ["lib/exits.ts", "lib/imports.ts"]);
  await assertRejects(() => filesWith("(", folder.path), Error, "git grep failed");
});
