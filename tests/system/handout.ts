// Hands the course out, then reads and uses the copy as a student would.
import { COURSE, exerciseNamed, fileName } from "../../lib/course/course.ts";
import { codeTextsOf, savedCell } from "../../lib/course/notebook/saved.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import { zipOf } from "../../lib/course/zip_writer.ts";
import { type FileItem, type FolderItem, itemAt } from "../../scripts/grade/items.ts";
import { courseCopy } from "../../scripts/handout/contents.ts";
import { projectText, writeFolder } from "../../scripts/handout/files.ts";
import { cellsFor } from "../../scripts/handout/kept_cells.ts";
import { seal, unseal } from "../../lib/course/sealed.ts";
import { notebookNames, sourceCells } from "../../scripts/jupyter/notebook.ts";
import { EXIT } from "../../scripts/support/terminal.ts";
import { blank, checkText, filled, solution } from "../support/course.ts";
import { IS_RELEASE, TYPES } from "../support/effort.ts";
import { handout, solutionLinesIn } from "../support/handout.ts";
import { commandsIn, copyProject, ROOT, scratch } from "../support/run.ts";
import {
  assert,
  assertEquals,
  assertMatch,
  assertStringIncludes,
  assertThrows,
} from "../support/assert.ts";
import { WRONG_ANSWERS } from "../support/answers/all.ts";

const ONE_OF_EACH_SHEET = ["queue-remove", "next-position", "show-path", "dijkstra"];

function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(`${folder}/${name}`).map((file) => `${name}/${file}`) : [name]
  );
}

/** What a reader sees of a file: for a notebook, its cells and their outputs. */
function readable(path: string): string {
  const text = Deno.readTextFileSync(path);
  if (!path.endsWith(".ipynb")) return text;
  const strings: string[] = [];
  JSON.parse(text, (_, value) => {
    if (typeof value === "string") strings.push(value);
    return value;
  });
  return strings.join("");
}

/** This many lines in common with the solutions may be there by chance. */
const STRAY_LINES = 2;

/** The files that have more in common with the solutions than chance explains. */
function tellingFiles(folder: string): string[] {
  return filesIn(folder).filter((file) => {
    const shared = solutionLinesIn(readable(`${folder}/${file}`));
    return shared.length > STRAY_LINES;
  });
}

/** Takes a hand-in with one right answer, out of five that were set, to Moodle's gradebook. */
async function assertMarkedInMoodle(work: Uint8Array) {
  const place = (name: string) => `${name}_assignsubmission_file/work.zip`;
  const worksheet = (first: string, second: string) =>
    "\ufeffIdentifiant,Nom complet,Note,Note maximale,Dernière modification (note)\r\n" +
    `Participant7,Zoé,${first},"20,00",-\r\nParticipant8,Léo,${second},"20,00",-\r\n` +
    'Participant9,Max,,"20,00",-\r\n';
  using folder = scratch({
    "moodle.zip": await zipOf(new Map([[place("Zoé_7"), work], [place("Léo_8"), work]])),
    "notes.csv": worksheet("", ""),
  });
  const { err } = await folder.succeeds(["grade", "moodle.zip", "--gradebook", "notes.csv"]);
  assertMatch(err, /handed nothing in.*Max \(9\)/);
  assertEquals(folder.read("marks/gradebook.csv"), worksheet('"4,00"', '"4,00"'));

  const corrections = folder.read("marks/corrections.csv");
  folder.write("marks/corrections.csv", corrections.replace("Léo,total,,", "Léo,total,2.5,Bravo"));
  await folder.succeeds(["grade", "marks"]);
  assertEquals(folder.read("marks/gradebook.csv"), worksheet('"4,00"', '"10,00"'));
  const feedback = itemAt(`${folder.path}/marks/feedback.zip`, "feedback.zip") as FolderItem;
  const [leo, zoe] = feedback.items() as FolderItem[];
  assertEquals([leo.name, zoe.name], [
    "Léo_8_assignsubmission_file",
    "Zoé_7_assignsubmission_file",
  ]);
  const [page] = leo.items() as FileItem[];
  assertMatch(new TextDecoder().decode(page.read()), /2\.5 \/ 5[^]*Bravo/);
}

Deno.test("a sealed text comes back, and shows none of its words", () => {
  const text = "return « déjà vu » ✓ ".repeat(50);
  assertEquals(unseal(seal(text)), text);
  assert(!atob(seal(text)).includes("return"));
});

Deno.test("a whole handout has no solution to read, and its verdicts are the project's", async () => {
  using copy = await handout();
  assert(tellingFiles(`${ROOT}/lib`).includes("queue/links.ts"));
  assert(tellingFiles(`${ROOT}/notebooks/en`).includes("01-queue.ipynb"));
  assertEquals(tellingFiles(copy.path), []);
  const everything = filesIn(copy.path).map((file) => readable(`${copy.path}/${file}`)).join("");
  const whyNot = "Dead ends cost time, but they are not part of the path";
  for (
    const secret of [
      whyNot,
      "<summary>Reference answer",
      "<summary>Lines",
      "next: QueueCell<T> | null;",
    ]
  ) {
    assert(!everything.includes(secret), secret);
  }
  assertStringIncludes(copy.read("notebooks/en/01-queue.ipynb"), "<summary>Hint 3");
  const forTeachers = /^(docs|\.git|notebooks\/src|tests\/(core|system))\/|grade|handout|marking/;
  assertEquals(filesIn(copy.path).filter((file) => forTeachers.test(file)), []);

  const printing = `import { reference } from "./notebooks/kit.ts";
    console.log(Object.values(reference).join());
    try { reference.whichIsRecursive(); } catch { console.log("no quiz"); }`;
  const printed = (await copy.deno("eval", printing)).out;
  assertStringIncludes(printed, "function hasPath");
  assertEquals(solutionLinesIn(printed), []);
  assertStringIncludes(printed, "no quiz");

  for (const exercise of COURSE) {
    assertEquals(copy.read(answerPath(exercise)), blank(exercise));
    copy.write(answerPath(exercise), filled(exercise, solution(exercise)));
  }
  // Deno checks the types of the course, and never those of an answer.
  const mistyped = answerPath(COURSE[0]);
  copy.write(mistyped, `${copy.read(mistyped)}\nconst n: number = "text";`);
  assertStringIncludes(
    (await copy.deno("test")).out,
    `ok | ${COURSE.length + 1} passed | 0 failed`,
  );

  // The first wrong answer to each exercise, as edits to its solution. Each is diagnosed twice.
  const wrong = new Map(WRONG_ANSWERS.toReversed().map(([name, , ...edits]) => [name, edits]));
  const expected = new Map<string, object>();
  for (const [name, edits] of wrong) {
    if (!IS_RELEASE && !ONE_OF_EACH_SHEET.includes(name)) continue;
    const exercise = exerciseNamed(name);
    const code = edits.reduce((text, [from, to]) => text.replace(from, to), solution(exercise));
    copy.write(answerPath(exercise), filled(exercise, code));
    const { status, diagnosis, message } = await checkText(exercise, filled(exercise, code));
    expected.set(name, { status, diagnosis, message });
  }
  const failing = commandsIn(copy.path, 1);
  const reports = (await failing.task("exercises", "--json")).json();
  const failures = reports.filter(({ status }) => status !== "passed");
  const got = new Map<string, object>(
    failures.map(({ name, status, diagnosis, message }) => [name, { status, diagnosis, message }]),
  );
  assert(expected.size >= ONE_OF_EACH_SHEET.length);
  assertEquals(got, expected);
});

Deno.test("a part of the course keeps its numbers, its language and its commands, and gets its marks", async () => {
  using copy = await handout("--only", "3,maze.7,shortest-path", "--lang", "fr");
  const chosen = COURSE.filter(({ name, question }) =>
    question === "maze.7" || ["queue-add", "shortest-path"].includes(name)
  );
  assertEquals(copy.names("tests/exercises"), [...chosen.map(fileName), "exercises.test.ts"]);
  const notebooks = ["00-tour.ipynb", "01-queue.ipynb", "04-searching-mazes.ipynb"];
  assertEquals(copy.names("notebooks/fr"), notebooks);
  const texts = notebooks.map((name) => readable(`${copy.path}/notebooks/fr/${name}`)).join("");
  const checked = [...texts.matchAll(/^check\("([\w-]+)"/gm)].map(([, name]) => name);
  assertEquals(checked, chosen.map(({ name }) => name));
  assertMatch(copy.read("README.md"), /Ce qu’il faut rendre[^]*`7 \/ 2` vaut 3[^]*copier\.\n$/);
  assertStringIncludes((await copy.task("sheet", "--help")).out, "Exemples");
  assertStringIncludes(copy.read("deno.json"), "Ouvrir les carnets");
  assertStringIncludes((await copy.task("exercises")).out, `0 sur ${chosen.length}`);
  copy.write("tests/exercises/.hints", "shortest-path\n".repeat(3));
  assertMatch((await copy.task("exercises", "hint", "27")).out, /Indice 3 sur 3(?![^]*function)/);
  assertStringIncludes((await copy.task("lab", "--copy-only")).out, "work-fr");

  const refused = commandsIn(copy.path, EXIT.error);
  const requests = [["solution", "3"], ["--reference"], ["film", "3", "--reference"], ["concat"]];
  for (const args of requests) {
    const { out, err } = await refused.task("exercises", ...args);
    assertEquals([out, err.trimEnd().split("\n").length], ["", 1], err);
  }
  assert(!/solution|--reference/.test((await copy.task("exercises", "--help")).out));

  const search = exerciseNamed("shortest-path");
  const given = copy.read(answerPath(search));
  assertStringIncludes(given, "// Pour un indice : deno task exercises hint shortest-path\n");
  assertEquals(given.match(/\b(the|Write|Check)\b/), null);
  copy.write(answerPath(search), filled(search, solution(search)));
  assertStringIncludes((await copy.deno("test", ...TYPES)).out, `1 sur ${chosen.length}`);
  await copy.task("exercises", "film", "27");
  copy.write("maze.txt", (await copy.task("generate", "maze", "--seed", "1")).out);
  const solved = await copy.task("solve", "maze.txt", "--mine");
  assertStringIncludes(solved.out, "shortestPath");
  await copy.task("exercises", "submit", "--out", "work.zip");
  await assertMarkedInMoodle(Deno.readFileSync(`${copy.path}/work.zip`));
  await copy.task("exercises", "reset", "27");
  assertEquals(copy.read(answerPath(search)), given);
});

Deno.test("whichever exercise is kept, its notebook declares every name before using it", () => {
  for (const name of notebookNames()) {
    const all = sourceCells(name, { language: "en", answers: "withheld" });
    for (const exercise of new Set(all.flatMap((cell) => cell.exercise ?? []))) {
      const declared = new Set<string>();
      const codeCells = cellsFor(all, [exercise]).filter(({ type }) => type === "code");
      for (const { text } of codeCells) {
        const { declares, parsed } = savedCell(text);
        const used = parsed!.scopes.free.map(({ word }) => word);
        const unknown = used.filter((word) => !declared.has(word) && !(word in globalThis));
        assertEquals(unknown, [], `${exercise.name}: ${text}`);
        for (const word of declares) declared.add(word);
      }
    }
  }
});

Deno.test("the manual's own exercise is handed out, sealed, without the teacher's work", async () => {
  using folder = scratch();
  const project = `${folder.path}/project`;
  copyProject(project);
  const [, example] = folder.read("project/docs/own-exercises.md").match(/```ts\n([^]*?)```/)!;
  folder.write("project/tests/own/dead-ends.ts", example);
  folder.write("project/tests/own/later.ts", example.replaceAll("countDead", "later"));
  const work = ["tests/exercises/08-concat.ts", "lib/notes.ts", "notebooks/work-en/00-tour.ipynb"];
  for (const file of [...work, `${work[0]}.1.bak`]) {
    folder.write(`project/${file}`, "// sample secret");
  }
  const { err } = await commandsIn(project).task(
    "handout",
    "../copy",
    "--only",
    "dead-ends,concat",
  );
  assertEquals(err, "");
  const files = filesIn(`${folder.path}/copy`);
  assertEquals(files.filter((file) => folder.read(`copy/${file}`).includes("sample secret")), []);
  assertEquals(folder.names("copy/tests/own"), ["dead-ends.ts"]);
  const sealed = folder.read("copy/tests/own/dead-ends.ts");
  assertEquals(sealed.match(/allCells|neighbours|expected/), null);

  const copy = `${folder.path}/copy`;
  assertStringIncludes(readable(`${copy}/notebooks/en/00-tour.ipynb`), "(99-class.ipynb)");
  assertMatch(readable(`${copy}/notebooks/fr/99-class.ipynb`), /## Impasses[^]*Indice 2/);
  assertEquals(readable(`${copy}/notebooks/en/99-class.ipynb`).match(/waysOut/), null);
  // Its answer is run alone, in a kernel that has just started.
  const cells = codeTextsOf(folder.read("copy/notebooks/en/99-class.ipynb")).map(({ text }) =>
    text
  );
  const text = cells.pop()!.replace("todo(maze)", "WALL");
  const request = JSON.stringify({ text, above: cells, below: [], language: "en" });
  const inKernel = `import { result, start } from "./notebooks/kernel.ts";
    start(${request}, () => Promise.reject());
    console.log(await result()[Symbol.for("Jupyter.display")]());`;
  assertMatch((await commandsIn(copy).deno("eval", inKernel)).out, /✗ The result should be 2/);

  const { deno, task } = commandsIn(copy);
  const verdicts = async (exitStatus: number) => {
    const { json } = await commandsIn(copy, exitStatus).task("exercises", "--json");
    return json().map(({ status }) => status);
  };
  const file = "copy/tests/exercises/own-dead-ends.ts";
  const given = folder.read(file);
  const helper = example.match(/^function waysOut[^]*?^}/m)![0];
  const answer = (ways: number) => {
    const count = `[...maze.allCells()].filter((cell) =>
      maze.at(cell) !== WALL && waysOut(maze, cell) === ${ways}).length`;
    folder.write(file, given.replace("todo(maze)", count) + helper);
  };
  answer(2);
  assertEquals(await verdicts(1), ["todo", "failed"]);
  answer(1);
  assertEquals(await verdicts(0), ["todo", "passed"]);
  assertStringIncludes((await deno("test", ...TYPES)).out, "ok | 2 passed | 0 failed | 1 ignored");
  await task("exercises", "reset", "dead-ends");
  assertEquals(folder.read(file), given);
});

Deno.test("a copy with solutions seals nothing, and takes further modules and stand-ins", () => {
  const choice = { exercises: [exerciseNamed("queue-add")], solutions: true };
  const standIn = new Map([["notebooks/kit/host.ts", 'import "../../scripts/lint/plain.ts";']]);
  const files = courseCopy(choice, ["scripts/handout/files.ts"], standIn);
  assertEquals(files.get("lib/queue/links.ts"), projectText("lib/queue/links.ts"));
  assertMatch(files.get("notebooks/fr/01-queue.ipynb")!, /## Question[^]*"output_type"[^]*Corrigé/);
  assertEquals(files.get("notebooks/kit/host.ts"), standIn.get("notebooks/kit/host.ts"));
  assert(files.has("scripts/lint/plain.ts") && files.has("scripts/handout/files.ts"));
});

Deno.test("a folder that cannot be written whole is not written at all", () => {
  using folder = scratch();
  const files = new Map([["a", "a file"], ["a/b", "a file under a file"]]);
  assertThrows(() => writeFolder(files, `${folder.path}/copy`), Error, "cannot write");
  assertEquals(folder.names(), []);
});

Deno.test("an interrupted build is not in the way, and an empty folder is filled in place", () => {
  using folder = scratch({ ".new.dedale-draft/half": "", "empty/.dedale-draft/half": "" });
  const { ino } = Deno.statSync(`${folder.path}/empty`);
  for (const name of ["new", "empty"]) {
    writeFolder(new Map([["a", name]]), `${folder.path}/${name}`);
    assertEquals(folder.names(name), ["a"]);
  }
  assertEquals(folder.names(), ["empty", "new"]);
  assertEquals(Deno.statSync(`${folder.path}/empty`).ino, ino);
  assertThrows(
    () => writeFolder(new Map([["a", ""]]), `${folder.path}/new`),
    Error,
    "not an empty",
  );
});

Deno.test("a handout is refused in one line, with nothing written", async () => {
  using folder = scratch({ "kept.txt": "kept" });
  Deno.symlinkSync(ROOT, `${folder.path}/link`);
  const refusals: [string[], RegExp][] = [
    [[], /name the folder/],
    [["."], /not an empty folder/],
    [["kept.txt"], /not an empty folder/],
    [["kept.txt/copy"], /cannot write/],
    [["link/new/copy"], /inside the project/],
    [["copy", "--only", "queue,has-pat"], /has-path/],
  ];
  for (const [args, reason] of refusals) {
    const { code, err } = await folder.task(["handout", ...args]);
    assertEquals([code, err.trimEnd().split("\n").length], [2, 1], err);
    assertMatch(err, reason);
  }
  assertEquals([folder.names(), folder.read("kept.txt")], [["kept.txt", "link"], "kept"]);
});
