import type { Outcome } from "../../lib/course/check/outcome.ts";
import { COLOURS } from "../../lib/draw/palette.ts";
import { showable, type Shown } from "../../lib/draw/shown.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { SIGNS } from "../../scripts/course/report.ts";

export type { Shown };

/** An outcome, as a framed note. */
export function note({ status, message }: Outcome): Shown {
  const [colour] = { passed: COLOURS.start, failed: COLOURS.goal, todo: COLOURS.line }[status];
  const [headline, ...figure] = `${SIGNS[status]} ${message}`.split("\n");
  const title = escape(headline).replace(/`([^`]+)`/g, "<code>$1</code>");
  const drawn = figure.length > 0
    ? tag("pre", { style: "margin:8px 0 0;white-space:pre-wrap" }, escape(figure.join("\n")))
    : "";
  const frame = { style: `border-left:4px solid ${colour};padding:4px 12px` };
  // Lab would read the text between two dollar signs as mathematics.
  const html = tag("div", { ...frame, class: "mathjax_ignore" }, tag("b", {}, title) + drawn);
  return showable({
    toString: () => [headline, ...figure].join("\n"),
    toHtml: () => Promise.resolve(html),
  });
}

/** What `promised` will show. Its text is there once it has been drawn, as a notebook does. */
export function eventually(promised: Promise<Shown>): Shown {
  let shown: Shown | undefined;
  const ready = promised.then((value) => shown = value);
  return showable({
    toString: () => `${shown ?? "…"}`,
    toHtml: async () => (await ready).toHtml(),
  });
}
