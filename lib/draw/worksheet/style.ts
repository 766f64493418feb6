import { BODY, CAPTION, GAP, INNER_GAP, PAGE } from "./layout.ts";

/** A worksheet's style: black on white, whatever the theme. */
export const STYLE = `
@page{margin:12mm}
:root{color-scheme:only light;background:#fff;color:#000;font:10pt/1.3 system-ui,sans-serif}
*{box-sizing:border-box;margin:0}
section{width:${PAGE.width}mm;margin:auto}
section+section{break-before:page}
header{display:flex;gap:${GAP}mm;height:${PAGE.height - BODY.height - 4}mm;margin-bottom:3mm}
header>div{flex:1;min-width:0;display:grid;align-content:start;gap:2mm}
h1{font-size:14pt;line-height:1.15;max-height:2.3em;overflow:hidden;overflow-wrap:anywhere}
small{font-size:8pt;overflow:hidden;white-space:nowrap;text-overflow:ellipsis}
.name{display:flex;gap:2mm;padding-top:1mm}
.name::after{content:"";flex:1;border-bottom:.2mm solid}
header svg{width:30mm;height:30mm}
p svg{display:inline;width:3.5mm;height:3.5mm;vertical-align:middle}
p span{white-space:nowrap}
svg{display:block}
.puzzles{display:grid;gap:${GAP}mm;justify-items:center;align-items:start}
h2,figcaption{height:${CAPTION}mm;font-size:10pt;white-space:nowrap}
figcaption{font-size:8pt;line-height:${CAPTION}mm;text-align:center;contain:inline-size}
.drawings{display:grid;gap:${INNER_GAP}mm}
.list header{height:auto}
.answer{display:flex;gap:${GAP}mm;padding:2mm 0;border-top:.2mm solid;break-inside:avoid}
.answer svg{flex:none;width:24mm;height:24mm}
.moves{font-family:ui-monospace,monospace}
.paper{fill:#fff}.ink,.wall,.start,.goal{fill:#000}.stroke-wall{stroke:#000}
.faint{fill:#d4d4d4}.faint~.stroke-path{stroke:#444}
.tile,.marked{fill:#fff;stroke:#000}.path{fill:#999}.stroke-path{stroke:#888}
@media screen{section{padding:8mm 0}section+section{border-top:1px dashed}}
`;
