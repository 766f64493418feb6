/**
 * What a cell shows, beside pictures: notes, texts, and several things at once.
 *
 * @module
 */
import { bytesOfBase64 } from "../../lib/bytes.ts";
import { type Outcome, SIGNS } from "../../lib/course/check/outcome.ts";
import { headlineMarkup } from "../../lib/course/workspace/wording.ts";
import { COLOURS } from "../../lib/draw/palette.ts";
import { Figure } from "../../lib/draw/picture.ts";
import { bundleOf, showable, type Shown } from "../../lib/draw/shown.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { say } from "../../lib/language.ts";

export type { Shown };

/** Lab would read the text between two dollar signs as mathematics. */
const NO_MATHS = { class: "mathjax_ignore" };
const BLOCK = { style: "margin:8px 0 0;white-space:pre-wrap" };

const STATUS_COLOURS = { passed: COLOURS.start, failed: COLOURS.goal, todo: COLOURS.line };

/** The lines of a message after its first, as markup. */
function evidenceMarkup({ message, sentences = [] }: Outcome, isFolded: boolean): string {
  const markup = (line: string): string =>
    sentences.includes(line.trim()) ? headlineMarkup(line) : escape(line);
  const lines = message.split("\n").slice(1).map(markup);
  const block = lines.length > 0 ? tag("pre", BLOCK, lines.join("\n")) : "";
  if (!isFolded) return block;
  const title = say(
    "The case and what was expected, as text",
    "Le cas et le résultat attendu, en texte",
  );
  return tag("details", {}, tag("summary", {}, title) + block);
}

/** An outcome, as a framed note. If its case is drawn beside it, its text is folded away. */
export function note(outcome: Outcome, { isDrawn = false } = {}): Shown {
  const { status, message } = outcome;
  const text = `${SIGNS[status]} ${message}`;
  const [colour] = STATUS_COLOURS[status];
  const frame = { ...NO_MATHS, style: `border-left:4px solid ${colour};padding:4px 12px` };
  const title = tag("b", {}, headlineMarkup(text));
  const html = tag("div", frame, title + evidenceMarkup(outcome, isDrawn));
  return showable({ toString: () => text, toHtml: () => Promise.resolve(html) });
}

/** A text, or nothing if it is empty. A `p` is prose, where backticks surround code. */
export function plain(text: string, element = "pre"): Shown {
  const markup = element === "p" ? text.split("\n").map(headlineMarkup).join("\n") : escape(text);
  const html = text === "" ? "" : tag("div", NO_MATHS, tag(element, {}, markup));
  return { toString: () => text, toHtml: () => Promise.resolve(html) };
}

/** Values one under the other. */
export function stacked(...parts: Shown[]): Shown {
  const shown = {
    toString: () => parts.map(String).filter((text) => text !== "").join("\n"),
    async toHtml(): Promise<string> {
      const pieces = await Promise.all(parts.map((part) => part.toHtml()));
      return pieces.join("");
    },
  };
  return showable(shown, () => imageIn(parts));
}

async function imageIn(parts: readonly Shown[]): Promise<Uint8Array | undefined> {
  for (const part of parts) {
    if (part instanceof Figure) return await part.preview();
    const bundle = await bundleOf(part);
    const image = bundle?.["image/png"];
    if (image) return bytesOfBase64(image);
  }
  return undefined;
}

/** How many calls of {@link eventually} have not ended. */
let pending = 0;

/** Whether something is still being worked out, to be shown. */
export function isPending(): boolean {
  return pending > 0;
}

/** What `make` will show. Its text is there once it has been drawn, as a notebook does. */
export function eventually(make: () => Promise<Shown>): Shown {
  let shown: Shown | undefined;
  // The kernel holds a cell's value weakly until it has taken it. Heavy work before that may have it
  // collected, and the cell then fails with "expected struct EvaluateResponse".
  const taken = new Promise((resolve) => setTimeout(resolve, 0));
  pending++;
  const made = taken.then(async () => {
    shown = await make();
    return shown;
  });
  const ready = made.finally(() => {
    pending--;
  });
  const later = {
    toString: () => `${shown ?? "…"}`,
    toHtml: async () => (await ready).toHtml(),
  };
  return showable(later, async () => imageIn([await ready]));
}
