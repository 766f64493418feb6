import { CLASSES, colourRules, COLOURS } from "./palette.ts";

const VARIABLES = Object.entries(COLOURS).map(([name, pair]) => `--${name}:light-dark(${pair})`);

/**
 * The layout of a player. Its rules reach the whole page, so all are scoped. It is never taller than
 * the window, less the 170 pixels of JupyterLab's own bars. Where its stage scrolls, a finger pans it,
 * unless it lands on what can move.
 */
const LAYOUT = `
.dedale{${VARIABLES.join(";")};display:flex;flex-direction:column;gap:4px;box-sizing:border-box;
  width:100%;max-height:clamp(400px,100vh - 170px,680px);padding:6px 8px;border-radius:8px;background:var(--paper);color:var(--ink);
  font:14px/1.35 system-ui,sans-serif}
.dedale *{box-sizing:border-box;scrollbar-width:thin}
.dedale[hidden],.dedale [hidden]{display:none!important}
.dedale:focus{outline:none}
.dedale:not(.whole):focus-visible,.dedale :focus-visible{outline:2px solid var(--line);outline-offset:1px}
.dedale:not(.whole):focus-visible{outline-offset:-2px}
.dedale.whole,.dedale:fullscreen{height:100vh;height:100dvh;max-height:100dvh;padding:8px 2vw;border-radius:0;
  font-size:clamp(14px,min(1.25vw,2.2vh),26px)}
.dedale header{display:flex;flex-wrap:wrap;gap:0 1em;align-items:baseline;overflow-wrap:anywhere}
.dedale header button{margin-left:auto}
.dedale h1{font-size:1.15em;margin:0}
.dedale main{display:flex;gap:10px;min-height:0}
.dedale.whole main,.dedale:fullscreen main{flex:1}
.dedale .stage{flex:1;min-width:0;display:grid;gap:8px;place-content:safe center;justify-items:center;overflow:auto}
.dedale figure{margin:0;text-align:center}
.dedale figcaption{overflow-wrap:anywhere;font-weight:600}
.dedale figure svg{display:block;margin:auto;max-width:none;user-select:none}
.dedale.game figure:is(:first-child,:has([data-maze])) svg{cursor:pointer}
.dedale.game .stage:not(.scrolls) figure:is(:first-child,:has([data-maze])) svg,.dedale.game .movable{display:block;touch-action:none}
.dedale .pin{scale:calc(var(--unit)*var(--pixel));font:13px ui-monospace,monospace}
.dedale .legend{display:flex;flex-wrap:wrap;gap:0 1em;justify-content:center}
.dedale .legend svg{width:1.1em;height:1.1em;vertical-align:-.2em}
.dedale .captions{display:flex;flex-wrap:wrap;gap:0 1em;justify-content:center;
  text-align:center;overflow-wrap:anywhere;max-height:5.4em;overflow:auto;flex:none}
.dedale .bar{display:flex;flex-wrap:wrap;gap:4px;align-items:center;justify-content:center}
.dedale button,.dedale select{font:inherit;color:inherit;background:var(--faint);cursor:pointer;
  min-width:max(44px,2.6em);height:max(44px,2.2em);padding:0 .6em;border:0;border-radius:6px;touch-action:manipulation}
.dedale button svg{width:1.3em;height:1.3em;vertical-align:middle;fill:currentColor}
.dedale button:hover,.dedale [aria-expanded=true]{box-shadow:inset 0 0 0 2px var(--line)}
.dedale [data-do=play]{background:var(--line);color:var(--paper)}
.dedale input{flex:1 1 9em;min-width:9em;height:44px;margin:0 6px;accent-color:var(--line)}
.dedale [role=status]{min-height:1.4em;text-align:center;font-variant-numeric:tabular-nums;overflow-wrap:anywhere}
.dedale.game [role=status]{flex:none;min-height:2.8em;display:grid;place-content:center}
.dedale.won [role=status]{font-weight:700;border-radius:6px;background:var(--marked)}
.dedale.won figure:first-child svg{outline:5px solid var(--start);outline-offset:-5px}
.dedale .keys{display:flex;flex-wrap:wrap;gap:0 1em;justify-content:center;font-size:max(12px,.8em)}
.dedale.narrow .keys{display:none}
.dedale.narrow .captions{max-height:4.05em}
.dedale.narrow.game button{padding:0 .4em}
@media(max-height:700px){.dedale:not(.whole,:fullscreen):has(aside) .keys{display:none}}
.dedale kbd{font:inherit;font-weight:600;padding:0 .35em;border-radius:4px;background:var(--faint);color:inherit}
@media(prefers-reduced-motion:no-preference){.dedale [data-tile]{transition:transform .12s}}`;

/** On a phone that lies on its side, the drawings take the whole height, and the rest stands beside. */
const SIDEWAYS = `
@media screen and (max-height:500px) and (min-width:600px){
  .dedale:is(.whole,:fullscreen):not(:has(aside)){display:grid;gap:4px 10px;
    grid-template:auto minmax(0,auto) minmax(1.4em,1fr) auto auto/minmax(0,1fr) 240px}
  .dedale:is(.whole,:fullscreen):not(:has(aside)) main{grid-area:1/1/-1/2}
  .dedale:is(.whole,:fullscreen):not(:has(aside)) .captions{grid-area:3/2;align-content:start;max-height:none}
  .dedale:is(.whole,:fullscreen):not(:has(aside)) input{flex-basis:5em;min-width:5em}
  .dedale:is(.whole,:fullscreen):not(:has(aside)) .legend{overflow:auto}
  .dedale:is(.whole,:fullscreen) .keys{display:none}}`;

/** On paper, the drawings fill one page, in the columns and the shares that `fitPaper` gives them. */
const PRINTED = `
@media print{@page{margin:12mm}
  .dedale{color-scheme:light;max-height:none!important}
  .dedale :is(.bar,.keys,.live,button),.dedale.game [role=status]{display:none}
  .dedale.whole{height:auto;padding:0;font-size:14px}
  .dedale.whole main{flex:none}
  .dedale .captions{max-height:none}
  .dedale .stage{container-type:inline-size;overflow:visible;
    grid-template-columns:repeat(var(--columns),auto)!important}
  .dedale figure{break-inside:avoid;
    width:min((100cqw - var(--columns)*8px)*var(--of-width),(100vh - 15em - var(--rows)*2em)*var(--of-height))!important}
  .dedale figure svg{width:100%!important;height:auto!important}}`;

/** Style rules without their line breaks and their indentation. */
export function onOneLine(rules: string): string {
  return rules.replace(/\n */g, "");
}

/** The style of a player. A later frame may use any colour, so all are there. */
export function playerStyle(usesShades: boolean): string {
  const names = usesShades ? [...CLASSES.keys()] : Object.keys(COLOURS);
  const classes = names.flatMap((name) => [name, `stroke-${name}`]);
  const colours = colourRules(classes, ".dedale svg ", (pair) => `light-dark(${pair})`);
  return onOneLine(LAYOUT + SIDEWAYS + PRINTED) + colours;
}
