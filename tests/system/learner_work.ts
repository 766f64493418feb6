// What the commands do with a learner's own work: run it whole, film it, and carry it over.
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import { serialise } from "../../lib/course/notebook/ipynb.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import { EXIT } from "../../scripts/support/terminal.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";
import { blank, filled, solution } from "../support/course.ts";
import { effort } from "../support/effort.ts";
import { FIRST_NOTEBOOKS, notebookOf } from "../support/first_notebooks.ts";
import { commandsIn, copyProject, scratch } from "../support/run.ts";

Deno.test("a learner's own work, in a copy of the project", async (t) => {
  using folder = scratch();
  copyProject(folder.path);
  const { task } = commandsIn(folder.path);
  const answer = (name: string, change = (code: string) => code) => {
    const exercise = exerciseNamed(name);
    folder.write(answerPath(exercise), filled(exercise, change(solution(exercise))));
  };
  const clear = () => {
    for (const exercise of COURSE) folder.write(answerPath(exercise), blank(exercise));
  };
  /** The result of their functions. It must have this status, and so must the command. */
  const solve = async (status: keyof typeof EXIT, ...args: string[]) => {
    const { task } = commandsIn(folder.path, EXIT[status]);
    const [result] = (await task("solve", "--mine", "--json", ...args)).json();
    assertEquals(result.status, status);
    return result;
  };
  clear();

  await t.step("--mine fills the blanks with the reference, and says so", async () => {
    const { length, mine } = await solve("solved", "123/046/758");
    assertEquals([length, mine], [3, []]);
    assertStringIncludes((await task("solve", "--mine", "123/046/758")).out, "still blank");
  });
  await t.step("--mine runs their functions, and tells the truth of a hard board", async () => {
    answer("solve");
    answer("is-won");
    const easy = await solve("solved", "123/046/758");
    assertEquals(easy.engine.length, 3);
    assertEquals(easy.mine.sort(), ["isWon", "solve"]);
    await solve("gave-up", "867/254/301", ...effort(["--time-limit", "0.3"], []));
    answer("visited-set");
    // The usual time limit is too short on a busy machine.
    const patiently = ["--time-limit", "120"];
    const [board, length] = effort(["712/840/653", 15], ["867/254/301", 31]);
    const hard = await solve("solved", board, ...patiently);
    assertEquals([hard.length, hard.mine.includes("solveWithVisited")], [length, true]);
    await solve("unsolvable", effort("123/540", "123/456/870"), ...patiently);
  });
  await t.step("a wrong result is wrong, with exit status 4", async () => {
    assertEquals(EXIT.wrong, 4);
    const bodies = ['return "hh";', "return null;", "return 3;", "throw new Error();", "for (;;);"];
    for (const body of bodies) {
      answer("visited-set", () => `export function solveWithVisited() { ${body} }`);
      await solve("wrong", "123/046/758", "--time-limit", "0.3");
    }
  });
  await t.step("--mine solves mazes, in 3D too", async () => {
    answer("shortest-path");
    answer("three-dimensions");
    const mazes = [{ levels: "1", functionsUsed: 1 }, { levels: "3", functionsUsed: 2 }];
    for (const { levels, functionsUsed } of mazes) {
      const size = ["--rows", "6", "--cols", "6", "--levels", levels, "--seed", "2"];
      folder.write("maze.txt", (await task("generate", "maze", ...size)).out);
      const { length, engine, mine } = await solve("solved", "maze.txt");
      assertEquals([length, mine.length], [engine.length, functionsUsed]);
    }
    const leap = "export function shortestPath(m) { return [m.entrance, m.exit]; }";
    answer("shortest-path", () => leap);
    await solve("wrong", "maze.txt");
  });
  await t.step(
    "--mine runs three searches on another grid, and names a tie to squares",
    async () => {
      for (const name of ["has-path", "show-path", "shortest-path"]) answer(name);
      folder.write(
        "hex.json",
        (await task("generate", "maze", "--grid", "hex", "--seed", "1")).out,
      );
      const { path, length, engine, mine } = await solve("solved", "hex.json");
      assertEquals([length, path.length - 1, mine.length], [engine.length, engine.length, 3]);
      const filmed = async (status: keyof typeof EXIT) => {
        await solve(status, "hex.json", "--out", `${status}.html`);
        const page = folder.read(`${status}.html`);
        return ["hasPath", "shortestPath"].filter((name) => page.includes(`function ${name}(maze`));
      };
      assertEquals(await filmed("solved"), ["shortestPath"]);
      const inLine =
        "maze.neighbours(cell).filter((one) => one[0] === cell[0] || one[1] === cell[1])";
      answer("has-path", (code) => code.replace("maze.neighbours(cell)", inLine));
      assertStringIncludes((await solve("wrong", "hex.json")).reason, "ties it to squares");
      assertEquals(await filmed("wrong"), ["hasPath"]);
    },
  );
  await t.step("exercises film writes the failing case, and keeps the code as text", async () => {
    const endless = "export function hasPath(m, c) { return hasPath(m, c); /* </script><b> */ }";
    answer("has-path", () => endless);
    const { out } = await task("exercises", "film", "has-path", "--out", "film.html");
    assertMatch(out, /✗[^]*Open film.html/);
    const page = folder.read("film.html");
    assertStringIncludes(page, "this call repeats an earlier one");
    assert(!page.includes("</script><b>"));
  });

  await t.step(
    "the list is checked again when an answer, an import or the course changes",
    async () => {
      const statusOfAdd = async (exitStatus: number) => {
        const rows = (await commandsIn(folder.path, exitStatus).task("exercises", "--json")).json();
        return rows.find(({ name }) => name === "queue-add").status;
      };
      clear();
      const helper = (code: string) => folder.write("tests/exercises/helper.ts", code);
      answer("queue-add", (code) => `import "./helper.ts";\n${code}`);
      helper("");
      assertEquals(await statusOfAdd(0), "passed");
      helper("null.x;");
      // The failure of an endless loop holds its code, and must be remembered all the same.
      answer("solve", () => "export function solve() { for (;;); }");
      assertEquals(await statusOfAdd(1), "failed");

      const memory = "tests/exercises/.versions/.verdicts.json";
      folder.write(memory, folder.read(memory).replaceAll('"status":"failed"', '"status":"todo"'));
      assertEquals(await statusOfAdd(0), "todo");
      folder.write("lib/new.ts", "");
      assertEquals(await statusOfAdd(1), "failed");
    },
  );

  clear();
  const tour = "notebooks/work-en/00-tour.ipynb";
  const own = "function concat(a, b) {\n  return join(a, b);\n}";
  const cells = FIRST_NOTEBOOKS["00-tour"].flatMap((code) =>
    code.startsWith("function concat") ? ["const join = (a, b) => a + b;", own] : [code]
  );
  const old = serialise(notebookOf(cells));
  const concatVerdict = async (exitStatus = 0) => {
    const { task } = commandsIn(folder.path, exitStatus);
    const [{ status, file }] = (await task("exercises", "concat", "--json")).json();
    return [status, file];
  };
  await t.step("of a notebook and a file, the one changed last counts", async () => {
    folder.write(tour, old);
    assertEquals(await concatVerdict(), ["passed", tour]);
    answer("concat", (code) => code.replace("solution + move", "move"));
    assertEquals(await concatVerdict(1), ["failed", "tests/exercises/08-concat.ts"]);
    assertEquals(folder.read(tour), old);
  });
  await t.step("--bring copies the notebook's version, and reset says that it stays", async () => {
    const file = answerPath(exerciseNamed("concat"));
    const before = folder.read(file);
    await task("exercises", "--bring", "concat");
    assertEquals(await concatVerdict(), ["passed", file]);
    assertEquals([folder.read(`${file}.1.bak`), folder.read(tour)], [before, old]);
    assertStringIncludes((await task("exercises", "reset", "concat")).out, `${tour} still holds`);
  });
  await t.step("a byte-order mark is no damage, and a damaged notebook is named", async () => {
    folder.write(tour, `\ufeff${old}`);
    assertEquals(await concatVerdict(), ["passed", tour]);
    folder.write(tour, old.slice(0, -40));
    const { out, err } = await commandsIn(folder.path, 2).task("exercises");
    assertMatch(out, /^\? 08-concat/m);
    assertMatch(out, /^· 19-has-path/m);
    assertStringIncludes(err, `${tour} is damaged`);
    folder.write(tour, old);
  });
  await t.step("lab remembers its language, however it is spelt", async () => {
    for (const spelling of ["FR", "fr_FR"]) {
      await task("lab", "--copy-only", "--lang", "en");
      await task("lab", "--copy-only", "--lang", spelling);
      assertMatch((await task("lab", "--copy-only")).out, /Vos carnets sont dans .*work-fr/);
    }
  });
});
