import type { Element, View } from "./dom.ts";

interface Setup<Data> {
  markup: string;
  steps: number | null;
  words: Record<string, string>;
  data: Data;
}

/** Puts a player in the first of `hosts` that has none: the drawing, the controls and the keys. */
export function mountControls<Data>(
  hosts: Iterable<Element>,
  view: View<Data>,
  setup: Setup<Data>,
): void {
  const root = [...hosts].find((host) => !host.dataset.live);
  if (!root) return;
  const { markup, steps, words, data } = setup;
  const button = (name: string, face: string): string =>
    `<button type="button" data-do="${name}" title="${words[name]}" aria-label="${
      words[name]
    }">${face}</button>`;
  const bar = steps === null
    ? button("restart", words.restart)
    : button("back", "&#8249;") + button("play", "") + button("forward", "&#8250;") +
      `<input type="range" min="0" max="${steps}" aria-label="${words.step}">`;
  root.innerHTML = `${markup}<div class="bar">${bar}</div><div role="status"></div>`;
  root.dataset.live = "true";
  const attributes = {
    class: "dedale",
    tabindex: 0,
    role: "group",
    "aria-label": words.alt,
    "data-lm-suppress-shortcuts": "true",
  };
  for (const [name, value] of Object.entries(attributes)) root.setAttribute(name, value);

  const stage = view(root, data);
  const status = root.querySelector("[role=status]");
  const onClick = (name: string, action: () => void): void =>
    root.querySelector(`[data-do=${name}]`).addEventListener("click", action);
  const keys: Record<string, () => void> = {};
  root.addEventListener("keydown", (event) => {
    const isButtonPress = event.key === " " && event.target.closest("button");
    if (!Object.hasOwn(keys, event.key) || isButtonPress) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  });

  if (steps === null) {
    keys.Home = () => void (status.textContent = stage.show(0));
    ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].forEach((key, direction) => {
      keys[key] = () => void (status.textContent = stage.steer!(direction));
    });
    root.querySelector("svg").addEventListener("click", (event) => {
      root.focus({ preventScroll: true });
      status.textContent = stage.click!(event);
    });
    onClick("restart", keys.Home);
    return keys.Home();
  }

  const slider = root.querySelector("input"), play = root.querySelector("[data-do=play]");
  let step = 0, timer: ReturnType<typeof setInterval> | undefined;
  const go = (to: number): void => {
    slider.value = `${step = Math.max(0, Math.min(steps, to))}`;
    status.textContent = `${words.step} ${step}/${steps} ${stage.show(step)}`;
  };
  const setPlaying = (playing: boolean): void => {
    clearInterval(timer);
    // A film lasts about twelve seconds, at no more than 25 frames a second.
    const delay = Math.max(40, Math.min(500, 12000 / steps)), stride = Math.ceil(steps / 500);
    timer = !playing ? undefined : setInterval(() => {
      go(step + stride);
      if (step === steps || !root.isConnected) setPlaying(false);
    }, delay);
    play.innerHTML = playing ? "&#10074;&#10074;" : "&#9654;&#65038;";
    for (const name of ["title", "aria-label"]) {
      play.setAttribute(name, words[playing ? "pause" : "play"]);
    }
    status.setAttribute("aria-live", playing ? "off" : "polite");
  };
  const jump = (to: number): void => {
    setPlaying(false);
    go(to);
  };
  keys.ArrowLeft = () => jump(step - 1);
  keys.ArrowRight = () => jump(step + 1);
  keys.Home = () => jump(0);
  keys.End = () => jump(steps);
  keys[" "] = () => {
    if (step === steps) go(0);
    setPlaying(timer === undefined);
  };
  onClick("back", keys.ArrowLeft);
  onClick("play", keys[" "]);
  onClick("forward", keys.ArrowRight);
  slider.addEventListener("input", () => jump(Number(slider.value)));
  jump(0);
}
