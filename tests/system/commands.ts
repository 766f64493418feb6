// solve, generate and the smaller commands, as a user runs them.
import { tracePlayer } from "../../lib/draw/results.ts";
import { traceMaze } from "../../lib/maze/solve.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { generateBoard, generateMaze, readMaze } from "../../mod.ts";
import { EXIT } from "../../scripts/support/terminal.ts";
import { exitsWith, ROOT, scratch, succeeds } from "../support/run.ts";
import { MAP, MAZE, SCENARIO } from "../support/samples.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

Deno.test("with no input, solve shows a taquin and the sheet's maze, with no colour in a pipe", async () => {
  using folder = scratch();
  const { out } = await folder.succeeds(["solve"], { env: { NO_COLOR: "" } });
  assertMatch(
    out,
    /Solved in 10 moves, the shortest[^]*#O####[^]*Solved in 90 steps, the shortest/,
  );
  assertEquals(out.includes("\x1b"), false);
});

Deno.test("the JSON fields, from a typed board with no permission and from the user's folder", async () => {
  using folder = scratch({ "maze.txt": MAZE });
  const typed = ["123/046/758", "--json", "--letters", "udlr"];
  const [board] = (await succeeds(["deno", "run", "scripts/solve.ts", ...typed])).json();
  const [maze] = (await folder.succeeds(["solve", "maze.txt", "--json"])).json();
  for (const { expanded, milliseconds } of [board, maze]) assert(expanded > 0 && milliseconds > 0);
  const common = { status: "solved", optimal: true, line: 1, expanded: 0, milliseconds: 0 };
  assertEquals([board, maze].map((fields) => ({ ...fields, expanded: 0, milliseconds: 0 })), [
    { ...common, kind: "taquin", moves: "rdr", length: 3, lowerBound: 3, goal: "blank-last" },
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
  // The numbers are written out: scripts that call the command rely on them.
  await folder.exitsWith(1, ["solve", "--json", "213456780"]);
  const hurried = ["--algorithm", "sheet", "--time-limit", "0.01"];
  await folder.exitsWith(3, ["solve", "--json", "867254301", ...hurried]);
  const { err, json } = await folder.exitsWith(2, ["solve", "--json", "batch.txt"]);
  assertEquals(err, "batch.txt:2: tile 5 appears twice and tile 6 is missing\n");
  assertEquals(json().map(({ status, line }) => `${line} ${status}`), ["1 solved", "3 unsolvable"]);
});

Deno.test("bad input takes one line, and the status 2", async () => {
  using folder = scratch({
    "maze.svg": MAZE,
    "goal.svg": "123/456/780",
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
    "solve lost.scen --mine": "not a scenario",
    "solve 123/046/758 --goal goal.svg --out goal.svg": "is the input",
    "generate taquin --goal goal.svg --out goal.svg": "is the input",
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
  assertEquals(folder.read("goal.svg"), "123/456/780");
});

Deno.test("solve reads what generate prints", async () => {
  using folder = scratch();
  const requests = [
    "taquin --rows 2 --cols 5",
    "maze --levels 3 --rows 2 --cols 4",
    "maze --algorithm eller --braid 0.5",
  ];
  for (const request of requests) {
    const made = await folder.succeeds(["generate", ...request.split(" "), "--seed", "7"]);
    const solved = await folder.succeeds(["solve", "-", "--json"], { input: made.out });
    assertEquals(solved.json()[0].optimal, true);
  }
  const { out } = await folder.succeeds(["generate", "maze", "--seed", "7"]);
  assertEquals(out, `${generateMaze({ rows: 14, cols: 14, seed: 7 })}\n`);
});

Deno.test("a scenario finds its map beside it, and says that moves are four-way", async () => {
  using folder = scratch({ "own.map": MAP, "own.scen": SCENARIO });
  const { json, err } = await folder.succeeds(["solve", "own.scen", "--json"]);
  assertEquals(json().map((query) => [query.length, "moves" in query]), [[8, false], [2, false]]);
  assertStringIncludes(err, "moves are four-way here");
});

Deno.test("--out writes pictures and players, where a file's name stays text", async () => {
  const name = "a&b's.txt";
  using folder = scratch({ [name]: MAZE });
  const commands = [`solve ${name}`, "solve 123046758", "generate maze", "generate taquin"];
  for (const [ending, start] of Object.entries({ svg: "<svg", png: "PNG", html: "<!doctype" })) {
    for (const command of commands) {
      await folder.succeeds([...command.split(" "), "--out", `out.${ending}`]);
      const written = folder.read(`out.${ending}`);
      assertStringIncludes(written.slice(0, 10), start);
      assertEquals(written.includes(name), false);
      assertEquals(written.includes("<script>"), ending === "html");
      Deno.removeSync(`${folder.path}/out.${ending}`);
    }
  }
  assertEquals(folder.names(), [name]);
});

Deno.test("a page plays the very path that is printed, among many shortest ones", async () => {
  const text = `${generateMaze({ rows: 40, cols: 40, braid: 1, seed: 1 })}`;
  using folder = scratch();
  const args = ["solve", "-", "--json", "--out", "page.html"];
  const [{ moves, expanded }] = (await folder.succeeds(args, { input: text })).json();
  const trace = traceMaze(readMaze(text));
  assertEquals([moves, expanded], [trace.result.moves, trace.result.expanded]);
  assertEquals(folder.read("page.html"), await tracePlayer(trace).toPage("Maze 81×81"));
});

Deno.test("a maze has one size on every page, and a title has no folder", async () => {
  using folder = scratch();
  const size = ["--rows", "9", "--cols", "13", "--seed", "1"];
  const made = await folder.succeeds(["generate", "maze", ...size, "--out", "made.html"]);
  folder.write("private/maze.txt", made.out);
  await folder.succeeds(["solve", `${folder.path}/private/maze.txt`, "--out", "solved.html"]);
  assertStringIncludes(folder.read("made.html"), "<title>Maze 19×27, seed 1</title>");
  assertStringIncludes(folder.read("solved.html"), "<title>Maze 19×27, maze.txt</title>");
});

Deno.test("a maze that is too large to play gets a still page, and says so", async () => {
  using folder = scratch({ "large.txt": `${generateMaze({ rows: 170, cols: 170, seed: 1 })}` });
  const { err } = await folder.succeeds(["solve", "large.txt", "--out", "page.html"]);
  assertMatch(err, /^page.html: Too large/m);
});

Deno.test("French is for people: the JSON and the puzzles do not change", async () => {
  using folder = scratch();
  const french = { env: { LANG: "fr_FR.UTF-8", LC_ALL: "fr_FR.UTF-8" } };
  const solved = await folder.succeeds(["solve", "123046758"], french);
  assertMatch(solved.out, /Résolu en 3 coups.* en \d+ (µs|ms|s)/);
  const refused = await folder.exitsWith(EXIT.error, ["solve", "123046755", "--lang", "FR"]);
  assertMatch(refused.err, /figure deux fois/);

  const withoutTime = (text: string) => text.replace(/"milliseconds":[^,]*/, "");
  const statuses = { "solve 21/30 --json": EXIT.unsolvable, "generate maze --seed 1": 0 };
  for (const [command, status] of Object.entries(statuses)) {
    const inEnglish = await folder.exitsWith(status, command.split(" "));
    const inFrench = await folder.exitsWith(status, command.split(" "), french);
    assertEquals(withoutTime(inFrench.out), withoutTime(inEnglish.out));
  }
  const large = "generate maze --rows 200 --seed 1 --out a.html --lang fr";
  const { err } = await folder.succeeds(large.split(" "));
  assertMatch(err, /^a.html: Trop grand pour être animé/);
});

Deno.test("the cache of tables survives damage, two builds at once, and a folder that cannot be written", async () => {
  using folder = scratch({ blocked: "a file where the folder should be" });
  const solve = async (cache: string) => {
    const args = ["solve", "867254301", "--tables", "large", "--json"];
    const env = { DEDALE_CACHE: `${folder.path}/${cache}` };
    const { json, err } = await folder.succeeds(args, { env });
    const [{ length, optimal }] = json();
    assertEquals([length, optimal], [31, true]);
    return err;
  };
  await Promise.all([solve("cache"), solve("cache")]);
  assertEquals(await solve("cache"), "");
  assertEquals(folder.names("cache").length, 1);
  const path = `${folder.path}/cache/${folder.names("cache")[0]}`;
  const bytes = Deno.readFileSync(path);
  const cutShort = bytes.slice(0, 5000);
  const altered = bytes.with(9000, ~bytes[9000]);
  for (const damaged of [cutShort, altered, new Uint8Array(0)]) {
    Deno.writeFileSync(path, damaged);
    assertStringIncludes(await solve("cache"), "build them again");
    assertEquals(Deno.readFileSync(path), bytes);
  }
  assertStringIncludes(await solve("blocked"), "The tables are not kept");
});

Deno.test("a closed pipe ends quietly, and loses no file", async () => {
  using folder = scratch();
  for (const command of ["generate maze --seed 1 --out a.svg", "solve 123/046/758 --out b.svg"]) {
    const [name, ...args] = command.split(" ");
    const child = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", `${ROOT}/scripts/${name}.ts`, ...args],
      cwd: folder.path,
      env: { INIT_CWD: folder.path },
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    await child.stdout.cancel();
    assertEquals(await new Response(child.stderr).text(), "");
    assertEquals((await child.status).code, 0);
  }
  assertEquals(folder.names(), ["a.svg", "b.svg"]);
});

Deno.test("Ctrl-C prints the best solution so far, and solves no more", async () => {
  const board = generateBoard({ rows: 6, cols: 6, seed: 1 });
  using folder = scratch({
    "boards.txt": `${board}\n${board}\n`,
    // Ctrl-C comes as soon as it is listened for, however slow the machine is.
    "main.ts": `
      const listen = Deno.addSignalListener;
      Deno.addSignalListener = (signal, listener) => {
        listen(signal, listener);
        Deno.kill(Deno.pid, signal);
      };
      await import("${new URL("../../scripts/solve.ts", import.meta.url)}");`,
  });
  const deno = ["deno", "run", "-A", "--config", `${ROOT}/deno.json`];
  const command = [...deno, "main.ts", "boards.txt", "--json", "--time-limit", "3600"];
  const { json, err } = await exitsWith(EXIT.interrupted, command, { cwd: folder.path });
  assertEquals(json().map(({ status, optimal }) => [status, optimal]), [["solved", false]]);
  assertEquals(board.play(json()[0].moves), goalBoard(board));
  assertStringIncludes(err, "the best found so far");
});

Deno.test("a closed standard error loses no result", async () => {
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", `${ROOT}/scripts/solve.ts`, "-", "--json"],
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  await child.stderr.cancel();
  await new Blob(["123046758\noops\n023145786"]).stream().pipeTo(child.stdin);
  const out = await new Response(child.stdout).text();
  assertEquals(out.trim().split("\n").length, 2);
  assertEquals((await child.status).code, EXIT.error);
});

Deno.test("every script has help with examples", async () => {
  const scripts = [...Deno.readDirSync(`${ROOT}/scripts`)].filter(({ isFile }) => isFile);
  assert(scripts.length > 0);
  for (const { name } of scripts) {
    const { out } = await succeeds(["deno", "run", "-A", `scripts/${name}`, "--help"]);
    assertStringIncludes(out, "Examples:");
  }
});

Deno.test("the benchmark runs", async () => {
  const { out } = await succeeds(["deno", "task", "-q", "bench", "--only", "3×4", "--runs", "1"]);
  assertMatch(out, /\dm?s .* [\d.]+ MB +1 of 1 proved/);
});

Deno.test("/dev/stdin is standard input", async () => {
  using folder = scratch();
  const { json } = await folder.succeeds(["solve", "/dev/stdin", "--json"], { input: MAZE });
  assertEquals(json()[0].length, 8);
});

Deno.test("an input is found in the project when npm has left a stale origin", async () => {
  using folder = scratch();
  const env = { INIT_CWD: folder.path };
  for (const command of [["task", "-q", "solve"], ["run", "-A", "scripts/solve.ts"]]) {
    const { err } = await exitsWith(EXIT.error, ["deno", ...command, "LICENSE"], { env });
    assertMatch(err, /^LICENSE:\d+: /);
  }
});

Deno.test("a file of 42's n-puzzle has the snail for its goal, unless --goal is given", async () => {
  using folder = scratch({ "snail.txt": "# This puzzle is solvable\n3\n283\n104\n765" });
  const { json, err } = await folder.succeeds(["solve", "snail.txt", "--json"]);
  assertEquals(json()[0].length, 4);
  assertStringIncludes(err, "the snail");
  await folder.exitsWith(EXIT.unsolvable, ["solve", "snail.txt", "--goal", "blank-last"]);
});
