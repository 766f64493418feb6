import { check as checkAnswer, type Outcome } from "../../lib/course/check.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import type { Answer } from "../../lib/course/exercise.ts";
import { COLOURS } from "../../lib/draw/palette.ts";
import { type Picture, showable } from "../../lib/draw/picture.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { guard } from "../../scripts/course/guard.ts";
import { SIGNS } from "../../scripts/course/report.ts";

/** A value that shows itself in a notebook. */
export type Shown = Pick<Picture, "toHtml" | "toString">;

/** An outcome, as a framed note. */
export function note({ status, message }: Outcome): Shown {
  const [colour] = { passed: COLOURS.start, failed: COLOURS.goal, todo: COLOURS.line }[status];
  const [headline, ...figure] = `${SIGNS[status]} ${message}`.split("\n");
  const drawn = figure.length > 0
    ? tag("pre", { style: "margin:8px 0 0" }, escape(figure.join("\n")))
    : "";
  const html = tag(
    "div",
    { style: `border-left:4px solid ${colour};padding:4px 12px` },
    tag("b", {}, escape(headline)) + drawn,
  );
  return showable({
    toString: () => [headline, ...figure].join("\n"),
    toHtml: () => Promise.resolve(html),
  });
}

/** Checks the functions of `answer` as `deno test` would, and shows the feedback. */
export function check(name: string, answer: Answer): Shown {
  return note(checkAnswer(exerciseNamed(name), answer, { guard }));
}
