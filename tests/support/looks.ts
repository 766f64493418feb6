// What a page looks like, as the browser has worked it out.
import type { openBrowser } from "./browser.ts";
import { contrast } from "./pixels.ts";

export type Browser = Awaited<ReturnType<typeof openBrowser>>;

/** The smallest readable text is of 12 px, less what scaling may round away. */
const SMALLEST_TEXT = 11.95;
/** The least contrast of a text, by WCAG. */
export const TEXT_CONTRAST = 4.5;
/** The side of a control that a finger can hit, in pixels. */
const FINGER = 44;

/** A script that gives each visible text under a selector, with its size and its two colours. */
const TEXTS = `
  const isSeen = (element) => element.getBoundingClientRect().width > 0;
  const isText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim() !== "";
  const hasText = (element) => [...element.childNodes].some(isText);
  const liesUnder = (rect, element) => {
    const box = element.getBoundingClientRect();
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const { left, right, top, bottom } = rect.getBoundingClientRect();
    const isAround = left < x && x < right && top < y && y < bottom;
    const isBefore = rect.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAround && isBefore && getComputedStyle(rect).fill !== "none";
  };
  const behind = (element) => {
    if (element.ownerSVGElement) {
      const rects = [...element.ownerSVGElement.querySelectorAll("rect")];
      return getComputedStyle(rects.findLast((rect) => liesUnder(rect, element))).fill;
    }
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : colour;
  };
  const elements = [...document.querySelector(arguments[0]).querySelectorAll("*")];
  return elements.filter((one) => hasText(one) && isSeen(one)).map((one) => {
    const { fontSize, color, fill } = getComputedStyle(one);
    const isSvg = Boolean(one.ownerSVGElement);
    const scale = isSvg ? one.getScreenCTM().a : 1;
    return {
      text: one.textContent.slice(0, 30),
      size: parseFloat(fontSize) * scale,
      colour: isSvg ? fill : color,
      behind: behind(one),
    };
  });`;

/** The texts under `selector` that are smaller than 12 px, or have a contrast under 4.5. */
export async function unreadableTexts(browser: Browser, selector = ".dedale") {
  const texts: { text: string; size: number; colour: string; behind: string }[] = await browser.run(
    TEXTS,
    selector,
  );
  if (texts.length === 0) throw new Error(`There is no text in ${selector}`);
  return texts.filter(({ size, colour, behind }) =>
    size < SMALLEST_TEXT || contrast(colour, behind) < TEXT_CONTRAST
  );
}

/** The controls that are out of the window, smaller than a finger, or nameless. */
export function badControls(browser: Browser): Promise<string[]> {
  return browser.run(`return [...document.querySelectorAll(".bar > *")].filter((control) => {
    const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
    const isIn = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !isIn || Math.min(width, height) < ${FINGER} || !control.getAttribute("aria-label");
  }).map((control) => control.outerHTML);`);
}
