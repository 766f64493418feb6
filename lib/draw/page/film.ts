/**
 * The controls of a film.
 *
 * @module
 */
import type { Element } from "./dom.ts";
import { followAction } from "./follow.ts";
import type { Controls, Film, Setup } from "./view.ts";

/** How many steps to take at each frame, and how long a frame lasts, at `speed` times the usual. */
export function paceOf(steps: number, speed: number): { stride: number; milliseconds: number } {
  /** At the usual speed, a film lasts about this long, unless it has too few steps. */
  const SECONDS = 15;
  const FEWEST_STEPS_PER_SECOND = 2;
  const SHORTEST_FRAME_MILLISECONDS = 40;
  const perSecond = Math.max(FEWEST_STEPS_PER_SECOND, steps / SECONDS) * speed;
  const stride = Math.ceil(perSecond * SHORTEST_FRAME_MILLISECONDS / 1000);
  return { stride, milliseconds: 1000 * stride / perSecond };
}

/** The action of each key in a film. */
export function filmKeys(): Controls["keys"] {
  return {
    "Home": "first",
    "Shift+ArrowLeft": "earlier",
    "ArrowLeft": "back",
    " ": "play",
    "ArrowRight": "forward",
    "Shift+ArrowRight": "later",
    "End": "last",
    "+": "faster",
    "=": "faster",
    "-": "slower",
  };
}

/** Calls `windOn` before the page is printed; then `windBack` after it, if `windOn` returned true. */
export function aroundPrinting(root: Element, windOn: () => boolean, windBack: () => void): void {
  const { defaultView } = root.ownerDocument;
  let isWound = false;
  defaultView.addEventListener("beforeprint", () => {
    if (windOn()) isWound = true;
  });
  defaultView.addEventListener("afterprint", () => {
    if (isWound) windBack();
    isWound = false;
  });
}

/** The controls of a film: its steps, its slider and its speed. */
export function runFilm(root: Element, film: Film, { steps: count, words }: Setup): Controls {
  const ICONS = { play: "M6 3l15 9-15 9z", pause: "M5 4h5v16H5zM14 4h5v16h-5z" };
  const steps = count!;
  const status = root.querySelector("[role=status]");
  const slider = root.querySelector("input");
  const speed = root.querySelector("select");
  const play = root.querySelector("[data-do=play]");
  let step = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  const go = (to: number): void => {
    step = Math.max(0, Math.min(steps, to));
    slider.value = `${step}`;
    status.textContent = `${words.step} ${step}/${steps} ${film.show(step)}`;
    slider.setAttribute("aria-valuetext", status.textContent);
    followAction(root);
  };
  const setPlaying = (playing: boolean): void => {
    clearInterval(timer);
    const { stride, milliseconds } = paceOf(steps, Number(speed.value));
    const advance = (): void => {
      go(step + stride);
      if (step === steps || !root.isConnected) setPlaying(false);
    };
    timer = playing ? setInterval(advance, milliseconds) : undefined;
    const next = playing ? "pause" : "play";
    play.querySelector("path").setAttribute("d", ICONS[next]);
    play.setAttribute("aria-label", words[next]);
    status.setAttribute("aria-live", playing ? "off" : "polite");
  };
  const jump = (to: number): void => {
    setPlaying(false);
    go(to);
  };
  const changeSpeed = (notches: number): void => {
    speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + notches));
    setPlaying(timer !== undefined);
  };
  const windToEnd = (): boolean => {
    if (step > 0) return false;
    jump(steps);
    return true;
  };
  const changeBefore = (): number => {
    if (!film.changes) return step - 1;
    return film.changes.findLast((at) => at < step) ?? 0;
  };
  const changeAfter = (): number => {
    if (!film.changes) return step + 1;
    return film.changes.find((at) => at > step) ?? steps;
  };

  slider.addEventListener("input", () => jump(Number(slider.value)));
  speed.addEventListener("change", () => changeSpeed(0));
  if (film.printsEnd) aroundPrinting(root, windToEnd, () => jump(0));
  jump(film.opening ?? 0);
  return {
    actions: {
      first: () => jump(0),
      earlier: () => jump(changeBefore()),
      back: () => jump(step - 1),
      forward: () => jump(step + 1),
      later: () => jump(changeAfter()),
      last: () => jump(steps),
      faster: () => changeSpeed(1),
      slower: () => changeSpeed(-1),
      play(): void {
        if (step === steps) go(0);
        setPlaying(timer === undefined);
      },
    },
    keys: filmKeys(),
  };
}
