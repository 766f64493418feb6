// What a page looks like, as the browser has worked it out.
import type { openBrowser } from "./browser.ts";
import { contrast } from "./pixels.ts";

export type Browser = Awaited<ReturnType<typeof openBrowser>>;

const TEXTS = `const root = document.querySelector(arguments[0]);
  const isSeen = (element) => element.getBoundingClientRect().width > 0;
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const behind = (element) => {
    if (element.ownerSVGElement) {
      const box = element.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const under = [...element.ownerSVGElement.querySelectorAll("rect")].filter((rect) => {
        const { left, right, top, bottom } = rect.getBoundingClientRect();
        const isBefore = rect.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isBefore && left < x && x < right && top < y && y < bottom && getComputedStyle(rect).fill !== "none";
      });
      return getComputedStyle(under.at(-1)).fill;
    }
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  return [...root.querySelectorAll("*")].filter((one) => hasText(one) && isSeen(one)).map((one) => {
    const { fontSize, color, fill } = getComputedStyle(one), isSvg = one.ownerSVGElement;
    const size = parseFloat(fontSize) * (isSvg ? one.getScreenCTM().a : 1);
    return { text: one.textContent.slice(0, 30), size, colour: isSvg ? fill : color, behind: behind(one) };
  });`;

/** The texts under `selector` that are smaller than 12 px, or have a contrast under 4.5. */
export async function unreadableTexts(browser: Browser, selector = ".dedale") {
  const texts: { text: string; size: number; colour: string; behind: string }[] = await browser.run(
    TEXTS,
    selector,
  );
  if (texts.length === 0) throw new Error(`There is no text in ${selector}`);
  return texts.filter(({ size, colour, behind }) => size < 11.95 || contrast(colour, behind) < 4.5);
}

/** The controls that are out of the window, smaller than a finger, or nameless. */
export function badControls(browser: Browser): Promise<string[]> {
  return browser.run(`return [...document.querySelectorAll(".bar > *")].filter((control) => {
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const isIn = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !isIn || Math.min(width, height) < 44 || !control.getAttribute("aria-label");
  }).map((control) => control.outerHTML);`);
}
