import { timelineView } from "./page/timeline.ts";
import { figureOf, type Picture } from "./picture.ts";
import { type Drawing, tag } from "./svg.ts";

/** Markup that shows from one step to another, both included. A still shows the step `poster`. */
export function during([first, last]: readonly number[], markup: string, poster: number): string {
  const display = first <= poster && poster <= last ? "inline" : "none";
  return tag("g", { "data-span": `${first} ${last}`, display }, markup);
}

/** The player of a drawing made with {@link during}. There is one caption a step. */
export function timeline(drawing: Drawing, alt: string, captions: readonly string[]): Picture {
  const player = {
    panels: [{ drawing }],
    steps: captions.length - 1,
    view: timelineView,
    data: captions,
  };
  return figureOf(drawing, { alt, text: [alt, ...captions].join("\n"), player });
}
