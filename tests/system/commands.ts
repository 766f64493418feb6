import { generateMaze } from "../../mod.ts";
import { ROOT, run, scratch } from "../support/run.ts";
import { MAP, MAZE, SCENARIO } from "../support/samples.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/std.ts";

Deno.test("with no input, solve shows a taquin and the sheet's maze, with no colour in a pipe", async () => {
  using folder = scratch();
  const { code, out } = await folder.task(["solve"], { env: { NO_COLOR: "" } });
  assertMatch(
    out,
    /Solved in 10 moves, the shortest[^]*#O####[^]*Solved in 90 steps, the shortest/,
  );
  assertEquals([code, out.includes("\x1b")], [0, false]);
});

Deno.test("the JSON fields, from a typed board with no permission and from the user's folder", async () => {
  using folder = scratch({ "maze.txt": MAZE });
  const [board] =
    (await run(["deno", "run", "scripts/solve.ts", "123/046/758", "--json", "--letters", "udlr"]))
      .json();
  const [maze] = (await folder.task(["solve", "maze.txt", "--json"])).json();
  for (const { expanded, milliseconds } of [board, maze]) assert(expanded > 0 && milliseconds > 0);
  const common = { status: "solved", optimal: true, line: 1, expanded: 0, milliseconds: 0 };
  assertEquals([board, maze].map((fields) => ({ ...fields, expanded: 0, milliseconds: 0 })), [
    { ...common, kind: "taquin", moves: "rdr", length: 3, lowerBound: 3 },
    {
      ...common,
      kind: "maze",
      file: "maze.txt",
      moves: "bddbbddd",
      length: 8,
      from: [0, 1],
      to: [3, 6],
    },
  ]);
});

Deno.test("the exit statuses, and a batch that goes on past a bad line", async () => {
  using folder = scratch({ "batch.txt": "123456780\n123455780\n213456780" });
  const solve = (...args: string[]) => folder.task(["solve", "--json", ...args]);
  assertEquals((await solve("213456780")).code, 1);
  assertEquals((await solve("867254301", "--algorithm", "sheet", "--time-limit", "0.01")).code, 3);
  const { code, err, json } = await solve("batch.txt");
  assertEquals([code, err], [2, "batch.txt:2: tile 5 appears twice and tile 6 is missing\n"]);
  assertEquals(json().map(({ status, line }) => `${line} ${status}`), ["1 solved", "3 unsolvable"]);
});

Deno.test("bad input takes one line, and the status 2", async () => {
  using folder = scratch({
    "maze.svg": MAZE,
    "photo.png": Uint8Array.of(0x89, 0x50, 0, 1),
    "huge.txt": "",
    "lost.scen": SCENARIO,
  });
  Deno.truncateSync(`${folder.path}/huge.txt`, 1e9);
  const cases = {
    "solve nowhere.txt": "nowhere.txt: there is no such file",
    "solve .": "this is a folder",
    "solve photo.png": "binary file",
    "solve 123/046/758 --algorithm A*": "did you mean astar?",
    "solve huge.txt": "limit of 256 MB",
    "solve lost.scen": 'lost.scen:2: the map "own.map" is missing',
    "solve --jsno": "did you mean --json?",
    "solve --time-limit -1": "above 0",
    "solve --goal": "needs a value",
    "solve --goal snale": "did you mean snail?",
    "solve 12/30 --algorithm wall-follower": "unknown taquin algorithm",
    "solve maze.svg --from one": "needs row,column",
    "solve maze.svg --out ./maze.svg": "is the input",
    "solve maze.svg --out a.gif": "must end with",
    "solve maze.svg --out no/a.svg": "does not exist",
    "generate maze --rows 1e9": "rows must be a whole number",
    "generate taquin --rows 1e9": "from 2 to 200",
    "generate taquin --braid 1": "does not apply",
    "generate": "maze or taquin",
  };
  for (const [command, expected] of Object.entries(cases)) {
    const { code, out, err } = await folder.task(command.split(" "));
    assertEquals([command, code, out, err.split("\n").length], [command, 2, "", 2]);
    assertStringIncludes(err, expected);
  }
  assertEquals(folder.read("maze.svg"), MAZE);
});

Deno.test("solve reads what generate prints", async () => {
  using folder = scratch();
  for (
    const options of [
      "taquin --rows 2 --cols 5",
      "maze --levels 3 --rows 2 --cols 4",
      "maze --algorithm eller --braid 0.5",
    ]
  ) {
    const { out } = await folder.task(["generate", ...options.split(" "), "--seed", "7"]);
    assertEquals(
      (await folder.task(["solve", "-", "--json"], { input: out })).json()[0].optimal,
      true,
    );
  }
  assertEquals(
    (await folder.task(["generate", "maze", "--seed", "7"])).out,
    `${generateMaze({ rows: 14, cols: 14, seed: 7 })}\n`,
  );
});

Deno.test("a scenario finds its map beside it, and says that moves are four-way", async () => {
  using folder = scratch({ "own.map": MAP, "own.scen": SCENARIO });
  const { json, err } = await folder.task(["solve", "own.scen", "--json"]);
  assertEquals(json().map((query) => [query.length, "moves" in query]), [[8, false], [2, false]]);
  assertStringIncludes(err, "moves are four-way here");
});

Deno.test("--out writes pictures and players, where a file's name stays text", async () => {
  const name = "a&b's.txt";
  using folder = scratch({ [name]: MAZE });
  for (const [ending, start] of Object.entries({ svg: "<svg", png: "PNG", html: "<!doctype" })) {
    for (
      const command of [["solve", name], ["solve", "123046758"], ["generate", "maze"], [
        "generate",
        "taquin",
      ]]
    ) {
      assertEquals((await folder.task([...command, "--out", `out.${ending}`])).code, 0);
      const written = folder.read(`out.${ending}`);
      assert(written.slice(0, 10).includes(start) && !written.includes(name));
      assertEquals(written.includes("<script>"), ending === "html");
      Deno.removeSync(`${folder.path}/out.${ending}`);
    }
  }
  assertEquals(folder.names(), [name]);
});

Deno.test("French is for people: the JSON and the puzzles do not change", async () => {
  using folder = scratch();
  const french = { env: { LANG: "fr_FR.UTF-8", LC_ALL: "fr_FR.UTF-8" } };
  assertMatch((await folder.task(["solve", "123046758"], french)).out, /Résolu en 3 coups/);
  assertMatch((await folder.task(["solve", "123046755", "--lang", "FR"])).err, /figure deux fois/);
  for (const command of ["solve 21/30 --json", "generate maze --seed 1"]) {
    const [en, fr] = await Promise.all(
      [{}, french].map((options) => folder.task(command.split(" "), options)),
    );
    assertEquals(
      ...[en, fr].map(({ out }) => out.replace(/"milliseconds":[^,]*/, "")) as [string, string],
    );
  }
  const { err } = await folder.task(
    "generate maze --rows 200 --seed 1 --out a.html --lang fr".split(" "),
  );
  assertMatch(err, /^a.html: Trop grand pour être animé/);
});

Deno.test("the cache of tables survives damage, two builds at once, and a folder that cannot be written", async () => {
  using folder = scratch({ blocked: "a file where the folder should be" });
  const solve = async (cache: string) => {
    const { json, err } = await folder.task(["solve", "867254301", "--tables", "large", "--json"], {
      env: { DEDALE_CACHE: `${folder.path}/${cache}` },
    });
    assertEquals([json()[0].length, json()[0].optimal], [31, true]);
    return err;
  };
  await Promise.all([solve("cache"), solve("cache")]);
  assertEquals([await solve("cache"), folder.names("cache").length], ["", 1]);
  const path = `${folder.path}/cache/${folder.names("cache")[0]}`, bytes = Deno.readFileSync(path);
  for (const damaged of [bytes.slice(0, 5000), bytes.with(9000, ~bytes[9000]), new Uint8Array(0)]) {
    Deno.writeFileSync(path, damaged);
    assertStringIncludes(await solve("cache"), "build them again");
    assertEquals(Deno.readFileSync(path), bytes);
  }
  assertStringIncludes(await solve("blocked"), "The tables are not kept");
});

Deno.test("a closed pipe ends quietly", async () => {
  const args = ["run", "scripts/generate.ts", "maze", "--rows", "500", "--seed", "1"];
  const child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: ROOT,
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await child.stdout.cancel();
  assertEquals([await new Response(child.stderr).text(), (await child.status).code], ["", 0]);
});

Deno.test("every script has help with examples, and the benchmark runs", async () => {
  for (
    const name of ["solve", "generate", "exercises", "lab", "sheet", "bench", "notebooks", "dedale"]
  ) {
    assertStringIncludes(
      (await run(["deno", "run", "-A", `scripts/${name}.ts`, "--help"])).out,
      "Examples:",
    );
  }
  assertMatch(
    (await run(["deno", "task", "-q", "bench", "--only", "3×4", "--runs", "1"])).out,
    /\d s .* \d+ MB +1 of 1 proved/,
  );
});

Deno.test("/dev/stdin, a closed standard error, a stale origin, and the goal's file", async () => {
  using folder = scratch({
    "goal.svg": "123/456/780",
    "snail.txt": "# This puzzle is solvable\n3\n283\n104\n765",
  });
  const piped = await folder.task(["solve", "/dev/stdin", "--json"], { input: MAZE });
  assertEquals(piped.json()[0].length, 8);

  const args = ["run", "-A", `${ROOT}/scripts/solve.ts`, "-", "--json"];
  const child = new Deno.Command(Deno.execPath(), {
    args,
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await child.stderr.cancel();
  await new Blob(["123046758\noops\n023145786"]).stream().pipeTo(child.stdin);
  const lines = (await new Response(child.stdout).text()).trim().split("\n");
  assertEquals([lines.length, (await child.status).code], [2, 2]);

  for (const command of [["task", "-q", "solve"], ["run", "-A", "scripts/solve.ts"]]) {
    const { err } = await run(["deno", ...command, "LICENSE"], { env: { INIT_CWD: folder.path } });
    assertMatch(err, /^LICENSE:\d+: /);
  }
  const over = await folder.task([
    "solve",
    "123/046/758",
    "--goal",
    "goal.svg",
    "--out",
    "goal.svg",
  ]);
  assertEquals([over.code, folder.read("goal.svg")], [2, "123/456/780"]);

  const snail = await folder.task(["solve", "snail.txt", "--json"]);
  assertEquals([snail.json()[0].length, snail.err.includes("the snail")], [4, true]);
  assertEquals((await folder.task(["solve", "snail.txt", "--goal", "blank-last"])).code, 1);
});
