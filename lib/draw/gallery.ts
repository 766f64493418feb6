import { say } from "../language.ts";
import { Figure, type Picture, previewOf } from "./picture.ts";
import { sheet } from "./sheet.ts";
import { MAX_OUTPUT, showable, type Shown } from "./shown.ts";
import { escape, tag } from "./svg.ts";

const CARD = {
  style: "display:inline-block;max-width:100%;vertical-align:top;margin:0 16px 12px 0",
};

/** Pictures side by side, each under its title: as many of them as one output can hold. */
export function gallery(pictures: Record<string, Picture>): Shown {
  const entries = Object.entries(pictures);
  let count = 0;

  async function toHtml(): Promise<string> {
    let html = "";
    for (count = 0; count < entries.length; count++) {
      const [title, picture] = entries[count];
      const card = tag("div", CARD, tag("b", {}, escape(title)) + await picture.toHtml());
      if (count > 0 && html.length + card.length > 0.7 * MAX_OUTPUT) break;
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
      picture instanceof Figure ? [{ title, drawing: picture.outline }] : []
    );
    return panels.length > 0 ? await previewOf(sheet(panels, [], [])) : undefined;
  }

  const toString = (): string => entries.map(([title, one]) => `${title}\n${one}`).join("\n\n");
  return showable({ toString, toHtml }, png);
}
