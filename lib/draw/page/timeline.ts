import type { Element, Film } from "./dom.ts";

/** Shows each element that has a `data-span="FIRST LAST"` during those steps only. */
export function timelineView(root: Element, captions: readonly string[]): Film {
  const timed = [...root.querySelectorAll("[data-span]")];
  return {
    show(step: number): string {
      for (const element of timed) {
        const [first, last] = element.dataset.span.split(" ").map(Number);
        element.setAttribute("display", step >= first && step <= last ? "inline" : "none");
      }
      return `· ${captions[step]}`;
    },
  };
}
