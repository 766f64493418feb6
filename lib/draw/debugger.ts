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
export interface DebuggerOptions extends Pick<Parts, "heading" | "captions" | "game"> {
  readonly scene: SceneDrawings | undefined;
  /** The step that is shown first. */
  readonly opening: number;
  /** Whether the code went further than the recording. */
  readonly isCut?: boolean;
  /** If given, the depth of the recursion is drawn over time, and this is its greatest. */
  readonly deepest: number | undefined;
}

/** Panes have a fixed height, so that the controls stay under the pointer from step to step. */
const STYLE = `
.dedale:not(.whole,:fullscreen):has(aside:not([hidden])){height:600px}
.dedale:has(aside:not([hidden])) main{flex:1}
.dedale:has(aside) [data-cursor]{visibility:hidden}
.dedale aside{flex:0 0 52%;height:auto;min-width:0;min-height:0;display:flex;flex-flow:column;gap:2px 8px;text-align:left}
.dedale aside section{flex:1 1 0;display:flex;flex-direction:column;min-width:0;min-height:0}
.dedale aside .code{flex-grow:3}
.dedale aside .state{flex:2 1 0;display:flex;gap:8px;min-width:0;min-height:0}
.dedale aside .stack{flex-grow:1.15}
.dedale aside .output{flex-grow:.7}
.dedale aside .curve{flex:none}
.dedale aside h2{font:600 max(12px,.85em) system-ui,sans-serif!important;margin:0!important;color:inherit}
.dedale [data-pane]{flex:1;position:relative;overflow:auto;border-radius:6px;background:var(--faint);
  font:max(12px,.86em)/1.4 ui-monospace,monospace;padding:3px 0}
.dedale [data-pane] div{white-space:pre-wrap;overflow-wrap:anywhere;padding:0 6px 0 1.6em;text-indent:-1.1em}
.dedale [data-pane=code] div{padding-left:5em;text-indent:-4.8em}
.dedale [data-pane=code] div::before{content:attr(data-number);display:inline-block;width:2em;margin-right:.8em;text-align:right;text-indent:0}
.dedale [data-pane=stack] div:first-child{font-weight:700}
.dedale [data-pane] .current{background:var(--paper);box-shadow:inset 4px 0 var(--fault),inset 0 0 0 1px var(--fault)}
.dedale .depths{width:100%;height:1.8em;display:block}
.dedale aside.slim{flex-basis:34%}
.dedale:not(.wide) main:has(.under),.dedale.narrow main{flex-direction:column;gap:2px}
.dedale:not(.wide) main:has(.under) .stage{flex-grow:2}
.dedale:not(.wide) aside.under,.dedale.narrow aside{flex:1 1 0}
.dedale:not(.wide,.narrow) aside.under{flex-direction:row}
.dedale:not(.wide,.narrow) aside.under .code{flex-grow:2.5}
.dedale:not(.wide,.narrow) aside.under .curve{flex:1}
.dedale:not(.wide) aside.under.slim,.dedale.narrow aside.slim{flex:0 0 4.4em}
.dedale.narrow aside .curve{display:none}
.dedale.narrow aside:not(.slim){min-height:10em}
.dedale.wide aside.under:not(.slim){flex-basis:48%}
.dedale .stage:empty{display:none}
.dedale .stage:empty~aside{flex-grow:1!important}
@media print{.dedale main{flex:none!important}.dedale aside{height:27em}}`;

function pane(name: string, title: string, isShown: boolean): string {
  const attributes: Attributes = { class: name };
  if (!isShown) attributes.hidden = "";
  const content = tag("div", { "data-pane": name, "role": "group", "aria-label": title });
  return tag("section", attributes, tag("h2", {}, title) + content);
}

/** The curve of depths has room for at least this depth, so that a shallow one looks shallow. */
const LEAST_TOP_DEPTH = 5;

/** The curve of the recursion's depth over time. */
function depthCurve(recording: Recording, title: string): string {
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
  return tag("section", { class: "curve" }, tag("h2", {}, title) + graph);
}

function depthText(deepest: number, isCut = false): string {
  const most = thousands(deepest);
  if (isCut) {
    return say(
      `Depth of recursion, up to ${most} in the film`,
      `Profondeur de récursion, jusqu’à ${most} dans le film`,
    );
  }
  return say(`Depth of recursion, at most ${most}`, `Profondeur de récursion, au plus ${most}`);
}

function asideOf(recording: Recording, { scene, deepest, isCut }: DebuggerOptions): string {
  const hasCode = recording.listings.length > 0;
  const hasCalls = recording.calls.length > 0;
  const hasOutput = recording.steps.map(unpackStep).some(({ printed }) =>
    recording.texts[printed] !== ""
  );
  const state = [
    pane("stack", say("Call stack", "Pile d’appels"), hasCalls),
    pane("variables", "Variables", hasCode),
    pane("output", say("Printed", "Affichage"), hasOutput),
  ];
  const panes = [
    pane("code", say("Your code", "Votre code"), hasCode),
    tag("div", { class: "state" }, state.join("")),
  ];
  if (deepest !== undefined) panes.push(depthCurve(recording, depthText(deepest, isCut)));
  const width = hasCode ? "" : "slim";
  const place = !scene || scene.isWide ? "under" : "";
  const attributes: Attributes = { class: `${width} ${place}` };
  if (!hasCalls && deepest === undefined) attributes.hidden = "";
  return tag("style", {}, onOneLine(STYLE)) + tag("aside", attributes, panes.join(""));
}

/** The player of a recording. */
export function debuggerFigure(recording: Recording, options: DebuggerOptions): Figure {
  const { scene, heading, captions, game, opening } = options;
  const words = {
    line: say("line", "ligne"),
    more: say("more calls", "autres appels"),
    depth: say("depth", "profondeur"),
  };
  const data: DebuggerData = { ...recording, maze: scene?.maze, opening, words };
  return new Figure({
    alt: say("Code, step by step", "Du code, pas à pas"),
    panels: () => [{ drawing: { width: 1, height: 1, body: "" } }],
    ...scene?.still,
    heading,
    captions,
    game,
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
