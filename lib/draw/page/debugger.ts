import { cellsAfter, drawCells, type Reel } from "./cells.ts";
import type { Element, Film } from "./dom.ts";

/** One step of running code. Its texts are numbers in the recording's list of them. */
export type Step = readonly [
  listing: number,
  row: number,
  call: number,
  changes: number,
  note: number,
  printed: number,
  variables: readonly number[],
  /** The number of a drawing, then the markup to lay over it, and so on. */
  overlays: readonly number[],
];

/** All that code did. A listing or a call that a step lacks is -1. */
export interface Recording {
  readonly texts: string[];
  readonly listings: { readonly first: number; readonly lines: readonly string[] }[];
  readonly calls: (readonly [caller: number, text: number, recursion: number])[];
  readonly steps: Step[];
}

/** What a debugger plays. */
export interface DebuggerData extends Recording {
  readonly reel: Reel | undefined;
  readonly opensAtEnd: boolean;
  readonly words: Record<"line" | "more" | "depth", string>;
}

/** Shows the branches of a search's tree that are born by `step`, as its overlay says. */
export function drawTree(root: Element, step: number): void {
  const lit = root.querySelector("[data-lit]")?.dataset.lit.split(" ") ?? [];
  for (const branch of root.querySelectorAll("[data-branch]")) {
    const face = branch.querySelector("[data-face]");
    const names = root.querySelector(`[data-names="${branch.dataset.branch}"]`);
    branch.setAttribute("display", Number(branch.dataset.born) <= step ? "inline" : "none");
    face.setAttribute("class", lit.includes(branch.dataset.branch) ? "marked" : "faint");
    if (!names) continue;
    const [x, y, height] = ["x", "y", "height"].map((name) => Number(face.getAttribute(name)));
    const width = 7.4 * names.dataset.text.length + 6;
    names.innerHTML =
      `<rect x="${x}" y="${y + height}" width="${width}" height="15" rx="3" class="ink"/>` +
      `<text x="${x + 3}" y="${y + height + 11}" class="paper" font-family="monospace"></text>`;
    names.querySelector("text").textContent = names.dataset.text;
  }
}

/** Plays code beside what it works on: its current line, its calls, its variables, what it prints. */
export function debuggerFilm(root: Element, data: DebuggerData): Film {
  const SHOWN_CALLS = 6;
  const { texts, listings, calls, steps, reel, words } = data;
  const [code, stack, variables, output] = ["code", "stack", "variables", "output"].map((name) =>
    root.querySelector(`[data-pane=${name}]`)
  );
  const layers = [...root.querySelectorAll("[data-overlay]")];
  const rows = (pane: Element, lines: readonly string[]): Element[] => {
    pane.innerHTML = "<div></div>".repeat(lines.length);
    const made = [...pane.querySelectorAll("div")];
    made.forEach((row, i) => row.textContent = lines[i]);
    return made;
  };
  let listed = -1;
  let lines: Element[] = [];

  const showCode = (listing: number, row: number): void => {
    if (listing >= 0 && listing !== listed) {
      listed = listing;
      lines = rows(code, listings[listing].lines);
      lines.forEach((line, i) => line.setAttribute("data-number", listings[listing].first + i));
    }
    lines.forEach((line, i) => line.classList.toggle("current", listing >= 0 && i === row));
    if (listing >= 0) code.scrollTop = lines[row].offsetTop - code.clientHeight / 2;
  };
  const showStack = (call: number): void => {
    const open: string[] = [];
    for (let at = call; at >= 0; at = calls[at][0]) open.push(texts[calls[at][1]]);
    const hidden = open.length - SHOWN_CALLS;
    rows(stack, hidden > 1 ? [...open.slice(0, SHOWN_CALLS), `… ${hidden} ${words.more}`] : open);
  };
  if (listings.length > 0) showCode(0, 0);

  return {
    opening: data.opensAtEnd ? steps.length - 1 : 0,
    changes: [...steps.keys()].filter((i) => i > 0 && steps[i][3] !== steps[i - 1][3]),
    show(step): string {
      const [listing, row, call, changes, note, , values, overlays] = steps[step];
      if (reel) {
        drawCells(root.querySelectorAll("[data-maze]"), reel.grid, cellsAfter(reel, changes), -1);
      }
      layers.forEach((layer, panel) => {
        layer.innerHTML = overlays.map((text, i) =>
          i % 2 === 1 && overlays[i - 1] === panel ? texts[text] : ""
        ).join("");
      });
      drawTree(root, step);
      showCode(listing, row);
      showStack(call);
      const before = steps[step - 1];
      rows(variables, values.map((text) => texts[text])).forEach((line, i) => {
        line.classList.toggle("current", before?.[2] === call && !before[6].includes(values[i]));
      });
      const printed = steps.slice(0, step + 1).map((one) => texts[one[5]]).filter((text) =>
        text !== ""
      );
      rows(output, printed.slice(-40)).at(-1)?.classList.toggle(
        "current",
        texts[steps[step][5]] !== "",
      );
      output.scrollTop = output.scrollHeight;
      root.querySelector("[data-needle]")?.setAttribute("transform", `translate(${step} 0)`);
      const parts = [
        listing >= 0 ? `${words.line} ${listings[listing].first + row}` : "",
        root.querySelector("[data-needle]") ? `${words.depth} ${calls[call]?.[2] ?? 0}` : "",
        texts[note],
      ];
      return parts.filter((part) => part !== "").map((part) => `· ${part}`).join(" ");
    },
  };
}
