import { say } from "../language.ts";
import { compose } from "./compose.ts";
import { Figure, type Picture } from "./picture.ts";
import { encodePng } from "./raster/png.ts";
import { previewPixels } from "./raster/resolution.ts";
import { MAX_OUTPUT, showable, type Shown } from "./shown.ts";
import { escape, tag } from "./svg.ts";

const CARD = {
  style: "display:inline-block;max-width:100%;vertical-align:top;margin:0 16px 12px 0",
};

/** The pictures may take this many characters of an output. The rest is left for their PNG. */
const MAX_HTML = 0.7 * MAX_OUTPUT;

/** Pictures side by side, each under its title: as many of them as one output can hold. */
export function gallery(pictures: Record<string, Picture>): Shown {
  const entries = Object.entries(pictures);
  // How many pictures fit in the HTML. `showable` asks for the PNG after it, to show the same ones.
  let count = 0;

  async function toHtml(): Promise<string> {
    let html = "";
    for (count = 0; count < entries.length; count++) {
      const [title, picture] = entries[count];
      const card = tag("div", CARD, tag("b", {}, escape(title)) + await picture.toHtml());
      if (count > 0 && html.length + card.length > MAX_HTML) break;
      html += card;
    }
    const left = entries.length - count;
    const rest = say(
      `${left} more would be too large to show.`,
      `Encore ${left}, trop lourdes pour être affichées.`,
    );
    return left === 0 ? html : html + tag("div", {}, rest);
  }

  async function png(): Promise<Uint8Array | undefined> {
    const panels = entries.slice(0, count).flatMap(([title, picture]) =>
      picture instanceof Figure ? [{ title, drawing: picture.screenDrawing }] : []
    );
    if (panels.length === 0) return undefined;
    return await encodePng(previewPixels(compose(panels)));
  }

  const toString = (): string => entries.map(([title, one]) => `${title}\n${one}`).join("\n\n");
  return showable({ toString, toHtml }, png);
}
