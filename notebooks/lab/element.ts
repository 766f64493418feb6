/// <reference lib="dom" />

/** A new element, whose text is never taken for markup. */
export function element(name: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(name), { textContent: text, className });
}
