import { copyProject, run, scratch } from "../support/run.ts";
import { MAZE } from "../support/samples.ts";
import { assertEquals, assertStringIncludes } from "../support/std.ts";

async function succeeds(command: string[], cwd: string) {
  const result = await run(command, { cwd });
  assertEquals(result.code, 0, `${command.join(" ")}: ${result.err}`);
  return result;
}

Deno.test("outside the checkout", async (t) => {
  using folder = scratch({ "maze.txt": MAZE });
  const origin = `${folder.path}/origin`;
  copyProject(origin);
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init", "-q"], ["add", "-A"], ["commit", "-qm", "A copy"]]) {
    await succeeds([...git, ...args], origin);
  }

  /** Installs the command and imports the module, then uses both from another folder. */
  async function use(name: string, script: string, module: string) {
    const root = `${folder.path}/${name}-root`;
    await succeeds(
      ["deno", "install", "-g", "-RWE", "--root", root, "-n", "dedale", script],
      folder.path,
    );
    const solved = await succeeds(
      [`${root}/bin/dedale`, "solve", "--json", "maze.txt"],
      folder.path,
    );
    const typed = await succeeds([`${root}/bin/dedale`, "867/254/301", "--json"], folder.path);
    assertEquals([solved.json()[0].length, typed.json()[0].length], [8, 31]);
    const program = `import { draw, readBoard, solveTaquin } from "${module}";
      const result = solveTaquin(readBoard("123046758"));
      console.log(result.moves, (await draw(result).toHtml()).includes("<script>"));`;
    Deno.writeTextFileSync(`${folder.path}/main.ts`, program);
    assertEquals(
      (await succeeds(["deno", "run", "--check", "main.ts"], folder.path)).out,
      "dbd true\n",
    );
  }

  await t.step("from a clone", async () => {
    await succeeds(["git", "clone", "-q", `file://${origin}`, "clone"], folder.path);
    await use("clone", "clone/scripts/dedale.ts", "./clone/mod.ts");
  });
  await t.step("from a tarball", async () => {
    // Unless told not to, Deno 2.8 makes the package depend on an npm imitation of itself.
    const flags = Deno.version.deno.startsWith("2.8") ? ["--no-deno-shim"] : [];
    await succeeds(["deno", "pack", ...flags, "-o", `${folder.path}/dedale.tgz`], origin);
    await succeeds(["tar", "xzf", "dedale.tgz"], folder.path);
    assertEquals(JSON.parse(folder.read("package/package.json")).dependencies ?? {}, {});
    await use("tarball", "package/scripts/dedale.js", "./package/mod.js");
  });
  await t.step("the package is fit to publish, and documented", async () => {
    assertStringIncludes(
      (await succeeds(["deno", "publish", "--dry-run"], origin)).err,
      "Dry run complete",
    );
    await succeeds(["deno", "doc", "--lint", "mod.ts"], origin);
  });
  await t.step(
    "there is no npm dependency, and the library touches nothing outside itself",
    async () => {
      const found = async (...args: string[]) =>
        (await run(["git", "grep", "-lE", ...args], { cwd: origin })).out;
      assertEquals(await found('"npm[:]'), "");
      assertEquals(await found('^[^*"`]*(Deno\\.|from "[^.])', "lib"), "");
    },
  );
});
