/**
 * The player of running code: what it works on, beside its source, its calls and its variables.
 *
 * @module
 */
import { say } from "../language.ts";
import type { Meaning } from "./legend.ts";
import { MAZE_MODULES } from "./maze_player.ts";
import * as debuggerPage from "./page/debugger.ts";
import { type DebuggerData, debuggerFilm } from "./page/debugger.ts";
import type { MazeData } from "./page/mazes.ts";
import * as stepsPage from "./page/steps.ts";
import { type Recording, recursionAt, unpackStep } from "./page/steps.ts";
import { Figure, type Parts } from "./picture.ts";
import { onOneLine } from "./player_style.ts";
import { type Attributes, type Panel, tag } from "./svg.ts";
import { thousands } from "./text.ts";

/** What code works on, drawn: a scene, once its code has ended. */
export interface SceneDrawings {
  /** The drawings that the steps are played in. Each has a group marked `data-overlay`. */
  readonly panels: readonly Panel[];
  readonly legend: readonly Meaning[];
  /** How it ends, for where no script runs. */
  readonly still: Pick<Parts, "alt" | "text" | "panels">;
  /** The maze that the code changes, if it works on one. */
  readonly maze?: MazeData;
  /** Whether its drawing needs the whole width, so that the code goes under it. */
  readonly isWide?: boolean;
}

/** What is shown around a recording. */
export interface DebuggerOptions extends Pick<Parts, "heading" | "captions"> {
  readonly scene: SceneDrawings | undefined;
  readonly opensAtEnd: boolean;
  /** If given, the depth of the recursion is drawn over time, and this is its greatest. */
  readonly deepest: number | undefined;
}

/** Panes have a fixed height, so that the controls stay under the pointer from step to step. */
const STYLE = `
.dedale aside{flex:0 0 48%;min-width:0;display:grid;gap:4px 8px;grid-template-columns:1fr 1fr;
  grid-template-rows:minmax(0,3fr) minmax(0,2fr);height:27em;text-align:left}
.dedale:is(.whole,:fullscreen) aside{height:auto}
.dedale aside section{display:flex;flex-direction:column;min-width:0;min-height:0}
.dedale aside .across{grid-column:1/-1}
.dedale aside .short{height:5em}
.dedale aside h2{font:600 max(12px,.85em) system-ui,sans-serif!important;margin:0!important;color:inherit}
.dedale [data-pane]{flex:1;position:relative;overflow:auto;border-radius:6px;background:var(--faint);
  font:max(12px,.86em)/1.4 ui-monospace,monospace;padding:3px 0}
.dedale [data-pane] div{white-space:pre-wrap;overflow-wrap:anywhere;padding:0 6px 0 1.6em;text-indent:-1.1em}
.dedale [data-pane=code] div{padding-left:5em;text-indent:-4.8em}
.dedale [data-pane=code] div::before{content:attr(data-number);display:inline-block;width:2em;margin-right:.8em;text-align:right;text-indent:0}
.dedale [data-pane=stack] div:first-child{font-weight:700}
.dedale [data-pane] .current{background:var(--paper);box-shadow:inset 4px 0 var(--fault),inset 0 0 0 1px var(--fault)}
.dedale .depths{width:100%;height:3.2em;display:block}
.dedale aside.slim{flex-basis:34%;grid-template-columns:1fr;grid-template-rows:minmax(0,1fr);height:auto;min-height:13em}
.dedale main:has(.under),.dedale.narrow main{flex-direction:column}
.dedale:not(.whole,:fullscreen) main:has(.under) .stage,.dedale.narrow:not(.whole,:fullscreen) .stage{flex:none}
.dedale aside.under,.dedale.narrow aside{flex:none}
.dedale:is(.whole,:fullscreen) aside.under,.dedale.narrow:is(.whole,:fullscreen) aside{flex:1.2 1 0;min-height:0}
.dedale:not(.narrow) aside.under:not(.slim){grid-template-columns:3fr 2fr;grid-template-rows:minmax(0,1fr) minmax(0,2fr)}
.dedale:not(.narrow,.whole,:fullscreen) aside.under:not(.slim){height:19em}
.dedale:not(.narrow) aside.under .code{grid-area:1/1/3/2}
.dedale aside.under.slim{min-height:0;height:6em}
.dedale .stage:empty{display:none}
.dedale .stage:empty~aside{flex:1 1 auto}`;

function pane(name: string, title: string, { isShown = true, layout = "" }): string {
  const attributes: Attributes = { class: `${name} ${layout}` };
  if (!isShown) attributes.hidden = "";
  const content = tag("div", { "data-pane": name, "role": "group", "aria-label": title });
  return tag("section", attributes, tag("h2", {}, title) + content);
}

/** The curve of depths has room for at least this depth, so that a shallow one looks shallow. */
const LEAST_TOP_DEPTH = 5;

/** The curve of the recursion's depth over time. */
function depthCurve(recording: Recording, deepest: number): string {
  const { steps } = recording;
  const depths = steps.map((step) => recursionAt(recording, unpackStep(step)));
  const top = Math.max(LEAST_TOP_DEPTH, ...depths);
  const turns = depths.map((depth, i) => depth === depths[i - 1] ? "" : `H${i}V${top - depth}`);
  const curve = tag("path", {
    d: `M0 ${top}${turns.join("")}H${steps.length}V${top}z`,
    class: "line",
  });
  const needle = {
    "data-needle": "",
    "d": `M.5 0V${top}`,
    "class": "stroke-fault",
    "stroke-width": 2,
    "vector-effect": "non-scaling-stroke",
  };
  const frame = {
    "class": "depths",
    "viewBox": `0 0 ${steps.length} ${top}`,
    "preserveAspectRatio": "none",
    "aria-hidden": "true",
  };
  const graph = tag("svg", frame, curve + tag("path", needle));
  return tag("section", { class: "across" }, tag("h2", {}, depthText(deepest)) + graph);
}

function depthText(deepest: number): string {
  const most = thousands(deepest);
  return say(`Depth of recursion, at most ${most}`, `Profondeur de récursion, au plus ${most}`);
}

function asideOf(recording: Recording, { scene, deepest }: DebuggerOptions): string {
  const hasCode = recording.listings.length > 0;
  const hasCalls = recording.calls.length > 0;
  const hasOutput = recording.steps.map(unpackStep).some(({ printed }) =>
    recording.texts[printed] !== ""
  );
  const panes = [
    pane("code", say("Your code", "Votre code"), { isShown: hasCode, layout: "across" }),
    pane("stack", say("Call stack", "Pile d’appels"), { isShown: hasCalls }),
    pane("variables", "Variables", { isShown: hasCode }),
    pane("output", say("Printed", "Affichage"), { isShown: hasOutput, layout: "across short" }),
  ];
  if (deepest !== undefined) panes.push(depthCurve(recording, deepest));
  const width = hasCode ? "" : "slim";
  const place = !scene || scene.isWide ? "under" : "";
  const attributes: Attributes = { class: `${width} ${place}` };
  if (!hasCalls && deepest === undefined) attributes.hidden = "";
  return tag("style", {}, onOneLine(STYLE)) + tag("aside", attributes, panes.join(""));
}

/** The player of a recording. */
export function debuggerFigure(recording: Recording, options: DebuggerOptions): Figure {
  const { scene, heading, captions, opensAtEnd } = options;
  const words = {
    line: say("line", "ligne"),
    more: say("more calls", "autres appels"),
    depth: say("depth", "profondeur"),
  };
  const data: DebuggerData = { ...recording, maze: scene?.maze, opensAtEnd, words };
  return new Figure({
    alt: say("Code, step by step", "Du code, pas à pas"),
    panels: () => [{ drawing: { width: 1, height: 1, body: "" } }],
    ...scene?.still,
    heading,
    captions,
    legend: scene?.legend,
    player: {
      panels: scene?.panels ?? [],
      steps: recording.steps.length - 1,
      view: debuggerFilm,
      data,
      modules: [debuggerPage, stepsPage, ...MAZE_MODULES],
      aside: asideOf(recording, options),
    },
  });
}
