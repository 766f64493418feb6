// What learners saved with each release, as tests/stored has it, opens whole.
import { textOf } from "../../lib/course/notebook/ipynb.ts";
import { assert, assertEquals, assertStringIncludes } from "../support/assert.ts";
import { commandsIn, copyProject, ROOT, scratch } from "../support/run.ts";

const TOUR = "notebooks/work-en/00-tour.ipynb";
const WRITTEN = ["My note: + joins strings.", "const join = (a, b) => a + b;"];
const PASSED = {
  "format-1": ["concat", "has-path"],
  "format-2": ["concat", "has-path", "count-calls"],
};

for (const [format, expected] of Object.entries(PASSED)) {
  Deno.test(`${format}: answers pass, and an update keeps all that was written`, async () => {
    using folder = scratch();
    copyProject(folder.path);
    const stored = `${ROOT}/tests/stored/${format}`;
    for (const { name } of Deno.readDirSync(stored)) {
      const place = name.endsWith(".txt") ? `tests/exercises/${name.replace(".txt", ".ts")}` : TOUR;
      folder.write(place, Deno.readFileSync(`${stored}/${name}`));
    }
    const { task } = commandsIn(folder.path);
    const passed = async () => {
      const rows = (await task("exercises", "--json")).json();
      return rows.filter(({ status }) => status === "passed").map(({ name }) => name);
    };
    const old = folder.read(TOUR);
    assertEquals(await passed(), expected);

    const { out: notice } = await task("lab", "--copy-only", "--lang", "en");
    if (format === "format-1") assertStringIncludes(notice, "--update");
    await task("lab", "--update");
    const texts = JSON.parse(folder.read(TOUR)).cells.map(textOf);
    for (const text of WRITTEN) assert(texts.includes(text), text);
    assertStringIncludes(texts.join(), "TypeScript, if you know C");
    assertEquals(await passed(), expected);

    const { out } = await task("lab", "--update");
    assert(!/Updated|--update/.test(out), out);
    assertEquals(folder.read(`${TOUR}.1.bak`), old);
  });
}
