// The hand-in: its zip, `exercises submit`, and the marks that it gets.
import { COURSE, exerciseNamed } from "../../lib/course/course.ts";
import { filesOfHandIn, handInZip } from "../../lib/course/hand_in.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import { zipOf } from "../../lib/course/zip_writer.ts";
import { InputError } from "../../lib/errors.ts";
import { assert, assertEquals, assertRejects, assertStringIncludes } from "../support/assert.ts";
import { blank, filled, solution } from "../support/course.ts";
import { commandsIn, copyProject, scratch } from "../support/run.ts";

const MANIFEST = '{ "format": 1, "exercises": [] }';

const zip = (files: Record<string, string>) => zipOf(new Map(Object.entries(files)));

function notebook(...sources: string[]) {
  const outputs = [{ output_type: "stream", text: "printed" }];
  return JSON.stringify({
    cells: sources.map((source) => ({ cell_type: "code", source, outputs })),
  });
}

Deno.test("a hand-in gives its files back, but for the outputs of notebooks", async () => {
  const files = new Map([
    ["tests/exercises/été.ts", "// é"],
    ["tests/exercises/.versions/solve.json", "{}"],
    ["notebooks/work-fr/damaged.ipynb", "{ cells"],
  ]);
  const path = "notebooks/work-fr/a.ipynb";
  const back = await filesOfHandIn(await handInZip(new Map(files).set(path, notebook("1")), []));
  const cell = { cell_type: "code", source: "1", outputs: [], execution_count: null };
  assertEquals(JSON.parse(back.get(path)!), { cells: [cell] });
  back.delete(path);
  assertEquals(back, files);
});

Deno.test("a hand-in that was zipped again is read, and no path leads out of it", async () => {
  const again = await zip({
    "work/": "",
    "work\\dedale.json": MANIFEST,
    "work\\tests\\a.ts": "a",
    "work/../b.ts": "b",
    "work//c.ts": "c",
    "work/.DS_Store": "",
    "work/photo.png": "\0",
    "__MACOSX/work/dedale.json": "",
  });
  assertEquals(await filesOfHandIn(again), new Map([["tests/a.ts", "a"]]));
});

Deno.test("what is not a hand-in is refused, with the reason", async () => {
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`${i}.ts`, ""]));
  const refused: [Uint8Array, string][] = [
    [new Uint8Array(30), "not a zip of your work"],
    [await zip({ "a.ts": "" }), "not a zip of your work"],
    [(await zip({ "dedale.json": MANIFEST })).subarray(0, 40), "cut short"],
    [await zip({ "dedale.json": "null" }), "damaged"],
    [await zip({ "dedale.json": '{ "format": 2 }' }), "newer"],
    [await zip({ "a/dedale.json": MANIFEST, "b/dedale.json": MANIFEST }), "several copies"],
    [await zip({ "dedale.json": MANIFEST, ...many }), "more than 1000 files"],
  ];
  for (const [bytes, reason] of refused) {
    await assertRejects(() => filesOfHandIn(bytes), InputError, reason);
  }
});

Deno.test("grade gives the zip of submit the verdicts that exercises gave", async () => {
  using folder = scratch();
  copyProject(folder.path);
  for (const exercise of COURSE) folder.write(answerPath(exercise), blank(exercise));
  const { task } = commandsIn(folder.path);
  const { task: refused } = commandsIn(folder.path, 2);
  const [isWon, hasPath, add] = ["is-won", "has-path", "queue-add"]
    .map(exerciseNamed);
  const twofold = COURSE.find(({ reference }) => Object.keys(reference).length === 2)!;
  const [, second] = Object.keys(twofold.reference);
  const write = (path: string, text: string, day: number) => {
    folder.write(path, text);
    Deno.utimeSync(`${folder.path}/${path}`, new Date(2020, 0, day), new Date(2020, 0, day));
  };
  const right = (exercise: typeof add) => filled(exercise, solution(exercise));
  const imports = 'import "./helpers/first.ts";\n';
  const work = "notebooks/work-en/mine.ipynb";
  // The notebook is newer than the files, but for has-path.
  write(answerPath(isWon), filled(isWon, "export function isWon() { return false; }"), 1);
  write(answerPath(add), right(add), 1);
  write(answerPath(hasPath), imports + right(hasPath), 3);
  write(answerPath(twofold), right(twofold), 1);
  const wrong = ["add", "hasPath", second].map((name) => `function ${name}() {}`);
  const kit = 'import { solvedPosition } from "../kit.ts";';
  write(work, notebook(kit, solution(isWon), ...wrong), 2);
  folder.write("tests/exercises/helpers/first.ts", 'import "../second.ts";');
  folder.write("tests/exercises/second.ts", "export {};");
  folder.write("tests/exercises/unused.ts", "export {};");
  // Words are handed in even where the function is still blank.
  const quiz = exerciseNamed("two-builders");
  write(answerPath(quiz), blank(quiz).replace("\n\n  */", "\n  L’une creuse.\n  */"), 1);
  const untouched = Deno.readTextFileSync(`${folder.path}/notebooks/en/05-beyond.ipynb`);
  folder.write("notebooks/work-en/05-beyond.ipynb", untouched);

  folder.write("class/ada.zip", "older");
  const { out } = await task("exercises", "submit", "--out", "class/ada.zip");
  assertStringIncludes(out, "class/ada.zip.1.bak");
  Deno.removeSync(`${folder.path}/class/ada.zip.1.bak`);
  const held = await filesOfHandIn(Deno.readFileSync(`${folder.path}/class/ada.zip`));
  const answered = [isWon, hasPath, add, twofold];
  const helpers = ["tests/exercises/helpers/first.ts", "tests/exercises/second.ts"];
  const expected = [work, ...answered.map(answerPath), answerPath(quiz), ...helpers];
  assertEquals([...held.keys()].filter((path) => !path.includes("/.")).sort(), expected.sort());
  for (const path of expected) assertStringIncludes(out, path);

  const verdicts = (rows: { name: string; status: string }[]) =>
    answered.map(({ name }) => rows.find((row) => row.name === name)!.status);
  const checked = await commandsIn(folder.path, 1).task("exercises", "--json");
  const marked = await task("grade", "class", "--json");
  assertEquals(verdicts(checked.json()), ["passed", "passed", "failed", "failed"]);
  assertEquals(verdicts(marked.json()), verdicts(checked.json()));
  const worded = checked.json().filter(({ words }) => words !== null);
  assertEquals(worded.map(({ status, words }) => [status, words]), [["todo", "L’une creuse."]]);
  assert(!/\.json|first\.ts/.test(marked.err), marked.err);

  folder.write("notebooks/work-en/damaged.ipynb", "{");
  Deno.removeSync(`${folder.path}/tests/exercises/second.ts`);
  const { err } = await refused("exercises", "submit");
  assertStringIncludes(err, "damaged.ipynb is damaged");
  assertStringIncludes(err, "tests/exercises/second.ts is left out");
});
