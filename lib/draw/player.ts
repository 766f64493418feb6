import { say } from "../language.ts";
import { mountControls } from "./page/controls.ts";
import type { View } from "./page/dom.ts";
import { type Drawing, svgInline } from "./svg.ts";

/** A drawing that a script brings to life. */
export interface Player {
  readonly drawing: Drawing;
  /** The last step; null if it is played by hand. */
  readonly steps: number | null;
  /** A function of `page/`, and the data to call it with. */
  readonly view: View<never>;
  readonly data: unknown;
  /** Other functions of `page/` that the view calls. */
  readonly helpers?: readonly ((...parameters: never[]) => unknown)[];
}

const STYLE = `.dedale{display:inline-block;max-width:100%;font:14px system-ui,sans-serif}
.dedale svg{display:block;max-width:100%;height:auto;user-select:none}
.dedale:focus-visible{outline:2px solid #56b4e9;outline-offset:3px}
.dedale .bar{display:flex;gap:4px;align-items:center;margin:6px 0}
.dedale button{font:inherit;min-width:2.4em;height:2em;cursor:pointer}
.dedale input{flex:1;min-width:8em}
.dedale [role=status]{min-height:1.5em;width:0;min-width:100%;font-variant-numeric:tabular-nums}
@media(prefers-reduced-motion:no-preference){.dedale [data-tile]{transition:transform .14s}}`;

/** The script that replaces the element `id` by the player. The id comes from the content. */
export function playerScript(player: Player, alt: string): { id: string; script: string } {
  const { drawing, steps, view, data, helpers = [] } = player;
  const words = {
    alt,
    play: say("Play", "Lecture"),
    pause: "Pause",
    back: say("Step back", "Un pas en arrière"),
    forward: say("Step forward", "Un pas en avant"),
    step: say("Step", "Étape"),
    restart: say("Start again", "Recommencer"),
  };
  const markup = `<style>${STYLE}</style>${svgInline(drawing, alt)}`;
  // With no "<" left in it, no text can end the script.
  const json = JSON.stringify({ markup, steps, words, data }).replaceAll("<", "\\u003c");
  let hash = 0x811c9dc5;
  for (let i = 0; i < json.length; i++) hash = Math.imul(hash ^ json.charCodeAt(i), 0x01000193);
  const id = `dedale-${(hash >>> 0).toString(36)}`;
  const code = `${
    helpers.join("\n")
  }\n(${mountControls})(document.querySelectorAll("#${id}"), ${view}, ${json});`;
  return { id, script: `<script>(() => {${code}})();</script>` };
}
