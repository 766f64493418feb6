import type { Outcome } from "../../lib/course/check/outcome.ts";
import { SIGNS } from "../../lib/course/workspace/wording.ts";
import { COLOURS } from "../../lib/draw/palette.ts";
import { Figure } from "../../lib/draw/picture.ts";
import { bundleOf, showable, type Shown } from "../../lib/draw/shown.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { say } from "../../lib/language.ts";

export type { Shown };

/** Lab would read the text between two dollar signs as mathematics. */
const NO_MATHS = { class: "mathjax_ignore" };
const BLOCK = { style: "margin:8px 0 0;white-space:pre-wrap" };

/** An outcome, as a framed note. If its case is drawn beside it, its text is folded away. */
export function note({ status, message }: Outcome, { isDrawn = false } = {}): Shown {
  const [colour] = { passed: COLOURS.start, failed: COLOURS.goal, todo: COLOURS.line }[status];
  const [headline, ...figure] = `${SIGNS[status]} ${message}`.split("\n");
  const title = tag("b", {}, escape(headline).replace(/`([^`]+)`/g, "<code>$1</code>"));
  const block = figure.length > 0 ? tag("pre", BLOCK, escape(figure.join("\n"))) : "";
  const summary = tag(
    "summary",
    {},
    say("The case and what was expected, as text", "Le cas et le résultat attendu, en texte"),
  );
  const frame = { ...NO_MATHS, style: `border-left:4px solid ${colour};padding:4px 12px` };
  const html = tag("div", frame, title + (isDrawn ? tag("details", {}, summary + block) : block));
  return showable({
    toString: () => [headline, ...figure].join("\n"),
    toHtml: () => Promise.resolve(html),
  });
}

/** A text, or nothing if it is empty. */
export function plain(text: string, element = "pre"): Shown {
  const html = text && tag("div", NO_MATHS, tag(element, {}, escape(text)));
  return { toString: () => text, toHtml: () => Promise.resolve(html) };
}

/** Values one under the other. */
export function stacked(...parts: Shown[]): Shown {
  const shown = {
    toString: () => parts.map(String).filter((text) => text !== "").join("\n"),
    toHtml: async () => (await Promise.all(parts.map((part) => part.toHtml()))).join(""),
  };
  return showable(shown, () => imageIn(parts));
}

async function imageIn(parts: readonly Shown[]): Promise<Uint8Array | undefined> {
  for (const part of parts) {
    if (part instanceof Figure) return await part.preview();
    const image = (await bundleOf(part))?.["image/png"];
    if (image) return Uint8Array.fromBase64(image);
  }
  return undefined;
}

/** What `make` will show. Its text is there once it has been drawn, as a notebook does. */
export function eventually(make: () => Promise<Shown>): Shown {
  let shown: Shown | undefined;
  // The kernel holds a cell's value weakly until it has taken it. Heavy work before that may have it
  // collected, and the cell then fails with "expected struct EvaluateResponse".
  const taken = new Promise((resolve) => setTimeout(resolve, 0));
  const ready = taken.then(make).then((value) => shown = value);
  const later = { toString: () => `${shown ?? "…"}`, toHtml: async () => (await ready).toHtml() };
  return showable(later, async () => imageIn([await ready]));
}
