// generate --count and worksheet, as a teacher runs them.
import { EXIT } from "../../scripts/support/terminal.ts";
import { scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

Deno.test("solve reads a board or a batch back, with its goal", async () => {
  using folder = scratch();
  const solved = async (options: string, status: number = EXIT.solved, count = "3") => {
    const { out } = await folder.succeeds(["generate", "--count", count, ...options.split(" ")]);
    const { json } = await folder.exitsWith(status, ["solve", "-", "--json"], { input: out });
    return json();
  };
  const boards = await solved("taquin --rows 5 --moves 24 --goal snail --seed 1");
  assertEquals(boards.map(({ length, optimal }) => [length, optimal]), Array(3).fill([24, true]));
  const [lone] = await solved("taquin --rows 2 --cols 3 --goal 540/321 --seed 2", EXIT.solved, "1");
  assertEquals(lone.goal, "5 4 0/3 2 1");
  const impossible = "taquin --rows 2 --cols 3 --unsolvable --goal blank-first --seed 1";
  const stuck = await solved(impossible, EXIT.unsolvable);
  assertEquals(stuck.map(({ status }) => status), Array(3).fill("unsolvable"));
  const mazes = await solved("maze --rows 4 --levels 2 --difficulty hard --seed 1");
  assertEquals(mazes.map(({ status }) => status), Array(3).fill("solved"));
});

Deno.test("a worksheet has its key, and spares the files that are there", async () => {
  const puzzles = "123/046/758\n213/456/780\n";
  using folder = scratch({ "worksheet.html": puzzles });
  const args = ["worksheet", "worksheet.html", "--title", "<script>", "--letters", "udlr"];
  assertMatch((await folder.succeeds(args)).out, /worksheet-2\.html/);
  const [sheet, key] = folder.read("worksheet-2.html").split('class="key');
  assertStringIncludes(key, ">rdr<");
  assertStringIncludes(key, "2. no solution");
  assert(!/<script>|rdr|no solution/.test(sheet));
  const { err } = await folder.exitsWith(EXIT.error, [...args, "--out", "worksheet.html"]);
  assertMatch(err, /is the input/);
  assertEquals(folder.read("worksheet.html"), puzzles);
});

Deno.test("what cannot be made is refused in one line", async () => {
  using folder = scratch({ "bad.txt": "123456780\n123455780\n023145786\n" });
  const refusals = {
    "generate taquin --moves 3 --unsolvable": /--moves or --unsolvable/,
    "generate maze --unsolvable": /does not apply/,
    "generate maze --count 0": /--count must be/,
    "generate maze --count 2 --out a.svg": /worksheet/,
    "worksheet bad.txt": /bad\.txt:2: tile 5/,
    "worksheet bad.txt --count 2": /--count makes puzzles/,
    "worksheet maze --out a.pdf": /must end with \.html/,
  };
  for (const [command, message] of Object.entries(refusals)) {
    const { code, out, err } = await folder.task(command.split(" "));
    assertEquals([code, out, err.trim().split("\n").length], [2, "", 1]);
    assertMatch(err, message);
  }
  assertEquals(folder.names(), ["bad.txt"]);
});
