import type { Controls, Element, Setup, View } from "./dom.ts";
import { fitPanels, fitPaper } from "./fit.ts";

/** Puts a player in the first of `hosts` that has none, and sees to its size, its buttons and its keys. */
export function mount(
  hosts: Iterable<Element>,
  setup: Setup,
  view?: View<unknown>,
  drive?: (root: Element, viewed: unknown, setup: Setup) => Controls,
): void {
  const root = [...hosts].find((host) => !host.dataset.live);
  if (!root) return;
  const page = root.ownerDocument;
  root.innerHTML = setup.markup;
  const attributes = {
    "class": `dedale${setup.isWhole ? " whole" : ""}${setup.steps === null ? " game" : ""}`,
    "tabindex": 0,
    "role": "group",
    "aria-label": setup.words.alt,
    "data-live": "true",
    "data-lm-suppress-shortcuts": "true",
  };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);

  const none: Controls = { actions: {}, keys: {} };
  const { actions, keys } = drive?.(root, view!(root, setup.data), setup) ?? none;
  keys.f = "full";
  actions.full = () => {
    const change = page.fullscreenElement ? page.exitFullscreen() : root.requestFullscreen?.();
    change?.then(() => root.focus({ preventScroll: true }), () => {});
  };
  for (const button of root.querySelectorAll("[data-do]")) {
    button.addEventListener("click", () => actions[button.dataset.do]());
  }
  (setup.isWhole ? page : root).addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = event.shiftKey && keys[`Shift+${key}`] || keys[key];
    const isOwnKey = key === " " && event.target.closest("button, select");
    if (!action || isOwnKey) return;
    event.preventDefault();
    event.stopPropagation();
    actions[action]();
  });

  // Sizing the drawings may resize the stage, which an observer must not do while it is being told.
  const refit = (): void => page.defaultView.requestAnimationFrame(() => fitPanels(root));
  new page.defaultView.ResizeObserver(refit).observe(root.querySelector(".stage"));
  fitPanels(root);
  fitPaper(root);
}
