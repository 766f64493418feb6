// Two tabs on one notebook.
import { type Notebook, textOf } from "../../lib/course/notebook/ipynb.ts";
import { mergeCells } from "../../lib/course/notebook/merge_cells.ts";
import { SeededRandom } from "../../lib/random.ts";
import { assert, assertEquals } from "../support/assert.ts";

const cellOf = (id: string, text: string) => ({
  cell_type: "code",
  id,
  metadata: {},
  source: [text],
});
/** `"a b2"` has the cells `a` and `b`, whose texts are `a` and `b2`. */
const notebook = (texts: string) => ({
  cells: texts.split(" ").map((text) => cellOf(text[0], text)),
});
const merged = (...versions: [string, string, string]) => {
  const [base, ours, theirs] = versions.map(notebook);
  return mergeCells(base, ours, theirs).cells.map(textOf).join(" ");
};

Deno.test("each side's changes are kept, and of two rivals ours is the lower", () => {
  assertEquals(merged("a b c", "a1 b c", "a b c2"), "a1 b c2");
  assertEquals(merged("a b c", "a x b c", "a b y c"), "a x b y c");
  assertEquals(merged("a b c", "a c", "a b"), "a");
  assertEquals(merged("a b", "a b1", "a b2"), "a b2 b1");
  assertEquals(merged("a b", "a", "a b2"), "a b2");
});

Deno.test("whatever two tabs do, a text is lost only if a tab that had it replaced it", () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = new SeededRandom(seed);
    let stored: Notebook = notebook("a b c");
    const tabs = [stored, stored];
    const alive = new Set(stored.cells.map(textOf));
    for (let turn = 0; turn < 12; turn++) {
      const which = random.int(2);
      const base = random.int(3) === 0 ? stored : tabs[which];
      const cells = [...base.cells];
      const place = random.int(cells.length + 1);
      const [old] = cells.splice(place, random.int(2));
      if (old) alive.delete(textOf(old));
      if (!old || random.int(3) > 0) {
        cells.splice(place, 0, cellOf(old?.id ?? `new${turn}`, `text${turn}`));
        alive.add(`text${turn}`);
      }
      tabs[which] = { cells };
      stored = mergeCells(base, tabs[which], stored);
      const texts = stored.cells.map(textOf);
      for (const text of alive) assert(texts.includes(text), `seed ${seed} loses ${text}`);
      assertEquals(new Set(stored.cells.map(({ id }) => id)).size, texts.length, `seed ${seed}`);
    }
  }
});
