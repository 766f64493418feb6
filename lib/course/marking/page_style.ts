import { COLOURS } from "../../draw/palette.ts";

const VARIABLES = Object.entries(COLOURS).map(([name, pair]) => `--${name}:light-dark(${pair})`);

const TEXT = `
:root{color-scheme:light dark;${VARIABLES.join(";")}}
*{box-sizing:border-box}
body{margin:0 auto;padding:16px 20px 48px;max-width:1400px;background:var(--paper);color:var(--ink);
  font:15px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1{font-size:1.6em;margin:0}
h2{font-size:1.25em;margin:1.5em 0 .4em;border-bottom:2px solid var(--faint)}
h3{font-size:1.05em;margin:1.2em 0 .3em}
h3 small{font-size:.9em;font-weight:400}
p,ul{margin:.4em 0;max-width:62em}
blockquote{margin:.5em 0;padding:4px 10px;max-width:62em;border-left:3px solid var(--line)}
blockquote,.question{white-space:pre-wrap}
.question{font-style:italic}
a{color:var(--line)}
nav,.keys{display:flex;max-width:none;flex-wrap:wrap;gap:0 1.5em}
:focus-visible{outline:2px solid var(--line);outline-offset:-2px}
code,pre{font:13px/1.4 ui-monospace,monospace}
pre{margin:.5em 0;padding:8px;border:1px solid var(--faint);border-radius:6px;overflow:auto}
.code span{display:block;padding-left:3.5em;text-indent:-3.5em;white-space:pre-wrap}
.code span::before{content:attr(data-line);display:inline-block;width:2.5em;margin-right:1em;
  text-indent:0;text-align:right;opacity:.75}
.code .fault{background:var(--faint);font-weight:700;box-shadow:inset 3px 0 var(--fault)}
.beside{display:grid;gap:0 12px;grid-template-columns:repeat(auto-fit,minmax(min(100%,26em),1fr));
  align-items:start}
iframe{display:block;width:100%;height:620px;border:1px solid var(--faint);border-radius:6px}
iframe:not([srcdoc]){display:none}
details{margin:4px 0;padding-left:10px;border-left:3px solid var(--faint)}
details[open]{border-color:var(--line)}
summary{padding:3px 0;cursor:pointer}
.passed{background:color-mix(in srgb,var(--start) 22%,var(--paper))}
.failed{background:color-mix(in srgb,var(--goal) 55%,var(--paper));font-weight:700}
.undecided{background:var(--marked);font-weight:700}
.todo{background:var(--faint)}
.sign{display:inline-block;width:1.6em;border:1px solid var(--faint);border-radius:4px;text-align:center}
.results{columns:24em;max-width:none;padding:0;list-style:none}
.results li{padding:1px 0;break-inside:avoid}`;

const TABLE = `
.grid{max-height:92vh;width:fit-content;max-width:100%;overflow:auto;border:1px solid var(--faint)}
table{border-spacing:0;font-size:13px;font-variant-numeric:tabular-nums;overflow-wrap:normal}
td,th{padding:0;border:solid var(--paper);border-width:0 1px 1px 0;text-align:center}
td{min-width:28px}
td a{display:block;padding:0 2px;white-space:nowrap;line-height:24px;color:inherit;text-decoration:none}
td a:hover{outline:2px solid var(--line);outline-offset:-2px}
thead{position:sticky;top:0;z-index:2;background:var(--paper)}
thead th{vertical-align:bottom;font-weight:400}
thead td{font-size:12px;background:var(--faint)}
.upright{display:inline-block;padding:6px 0;max-height:14em;writing-mode:vertical-rl;rotate:180deg;
  white-space:nowrap;overflow:hidden;text-overflow:ellipsis}
tr>:first-child{position:sticky;left:0;z-index:1;max-width:min(16em,40vw);padding:0 8px;
  background:var(--paper);font-weight:400;text-align:left;white-space:nowrap;overflow:hidden;
  text-overflow:ellipsis}
tr>:nth-child(2){padding:0 8px;font-weight:700;text-align:right}
tbody tr:hover>:is(th,:nth-child(2)){background:var(--marked)}
tbody th a{color:inherit}`;

const PRINTED = `
@page{margin:14mm}
@media print{
  :root{color-scheme:light}
  body{padding:0;font-size:13px}
  nav,iframe{display:none}
  a{color:inherit;text-decoration:none}
  h2,h3,h3+p{break-after:avoid}
  article,blockquote,tr{break-inside:avoid}
  pre{font-size:11px;white-space:pre-wrap}
  #_passed,#_todo,#_missing{columns:2;font-size:11px}
  h2{column-span:all}
  .grid{max-height:none;overflow:visible}
  table,thead td{font-size:9px}
  td{min-width:14px}
  thead,tr>:first-child{position:static}}`;

/** The style of the class's page and of the students' pages. */
export const PAGE_STYLE: string = (TEXT + TABLE + PRINTED).replace(/\n */g, "");
