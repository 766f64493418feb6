/**
 * Where a player's script starts.
 *
 * @module
 */
import type { Element, PageEvent } from "./dom.ts";
import { fitPanels, fitPaper } from "./fit.ts";
import { followAction } from "./follow.ts";
import type { Controls, Setup, View } from "./view.ts";

/** Replaces the static image in `root` by the markup of its player. */
export function fillRoot(root: Element, setup: Setup): void {
  root.innerHTML = setup.markup;
  // A notebook may also hold players that another version saved: each keeps to its own style.
  for (const style of root.querySelectorAll("style")) {
    style.textContent = style.textContent.replaceAll(".dedale", `#${root.getAttribute("id")}`);
  }
  const attributes = {
    // JupyterLab would take the code between two dollar signs for mathematics.
    "class": "dedale mathjax_ignore",
    "tabindex": 0,
    "role": "group",
    "aria-label": setup.words.alt,
    "data-live": "true",
    // JupyterLab then leaves the keys to the player.
    "data-lm-suppress-shortcuts": "true",
  };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);
  root.classList.toggle("whole", setup.isWhole);
  root.classList.toggle("game", setup.steps === null);
}

/** Enters the full screen, or leaves it. If the browser refuses, nothing changes. */
export function toggleFullScreen(root: Element): void {
  const page = root.ownerDocument;
  const change = page.fullscreenElement ? page.exitFullscreen() : root.requestFullscreen?.();
  change?.then(() => root.focus({ preventScroll: true })).catch(() => {});
}

/** Hides a player that fills its page, and shows the other one. */
export function swapPlayers(root: Element): void {
  const page = root.ownerDocument;
  const other = page.querySelector("body > [hidden]");
  if (page.fullscreenElement) toggleFullScreen(root);
  root.hidden = true;
  other.hidden = false;
  other.dispatchEvent(new Event("reveal"));
  other.focus({ preventScroll: true });
}

/** The name of the action that a key asks for, unless the key is the browser's. */
export function actionOfKey(event: PageEvent, keys: Controls["keys"]): string | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const shifted = event.shiftKey ? keys[`Shift+${key}`] : undefined;
  return shifted ?? keys[key];
}

/** Puts a player in the first of `hosts` that has none, and sees to its size, its buttons and its keys. */
export function mount(
  hosts: Iterable<Element>,
  setup: Setup,
  view?: View<unknown>,
  drive?: (root: Element, viewed: unknown, setup: Setup) => Controls,
): void {
  const root = [...hosts].find((host) => !host.dataset.live);
  if (!root) return;
  if (root.hidden) return root.addEventListener("reveal", () => mount(hosts, setup, view, drive));
  const page = root.ownerDocument;
  fillRoot(root, setup);
  // A view scrolls to its first step, so the drawings must have their size already.
  fitPanels(root);

  const none: Controls = { actions: {}, keys: {} };
  const { actions, keys } = view && drive ? drive(root, view(root, setup.data), setup) : none;
  keys.f = "full";
  actions.full = () => toggleFullScreen(root);
  actions.swap = () => swapPlayers(root);
  if (root.querySelector("[data-do=swap]")) keys.p = "swap";
  for (const button of root.querySelectorAll("[data-do]")) {
    button.addEventListener("click", ({ detail: clicks }) => {
      // A button that kept the focus after a click would be pressed again by the space bar.
      if (clicks > 0) root.focus({ preventScroll: true });
      actions[button.dataset.do]();
    });
  }
  const keyboardOwner = setup.isWhole ? page : root;
  keyboardOwner.addEventListener("keydown", (event) => {
    const action = actionOfKey(event, keys);
    // The same key may just have swapped this player in.
    if (!action || root.hidden || event.defaultPrevented) return;
    event.preventDefault();
    event.stopPropagation();
    actions[action]();
  });

  const fit = (): void => {
    fitPanels(root);
    followAction(root);
  };
  // Sizing the drawings may resize the stage, which an observer must not do while it is being told.
  const observer = new page.defaultView.ResizeObserver(() => {
    page.defaultView.requestAnimationFrame(fit);
  });
  observer.observe(root);
  observer.observe(root.querySelector(".stage"));
  fit();
  fitPaper(root);
}
