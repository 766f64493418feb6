import type { Controls, Element, Film, Setup } from "./dom.ts";

/** The controls of a film: its steps, its slider and its speed. */
export function runFilm(root: Element, film: Film, { steps: count, words }: Setup): Controls {
  /** At the usual speed, a film lasts about this long, at no fewer than two steps a second. */
  const SECONDS = 15;
  const SHORTEST_FRAME = 40;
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
  };
  const setPlaying = (playing: boolean): void => {
    clearInterval(timer);
    const perSecond = Math.max(2, steps / SECONDS) * Number(speed.value);
    const stride = Math.ceil(perSecond * SHORTEST_FRAME / 1000);
    const advance = (): void => {
      go(step + stride);
      if (step === steps || !root.isConnected) setPlaying(false);
    };
    timer = playing ? setInterval(advance, 1000 * stride / perSecond) : undefined;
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

  slider.addEventListener("input", () => jump(Number(slider.value)));
  speed.addEventListener("change", () => changeSpeed(0));
  let isWoundForPaper = false;
  root.ownerDocument.defaultView.addEventListener("beforeprint", () => {
    if (!film.printsEnd || step > 0) return;
    isWoundForPaper = true;
    jump(steps);
  });
  root.ownerDocument.defaultView.addEventListener("afterprint", () => {
    if (isWoundForPaper) jump(0);
    isWoundForPaper = false;
  });
  jump(film.opening ?? 0);
  const { changes } = film;
  return {
    actions: {
      first: () => jump(0),
      earlier: () => jump(changes ? changes.findLast((at) => at < step) ?? 0 : step - 1),
      back: () => jump(step - 1),
      forward: () => jump(step + 1),
      later: () => jump(changes ? changes.find((at) => at > step) ?? steps : step + 1),
      last: () => jump(steps),
      faster: () => changeSpeed(1),
      slower: () => changeSpeed(-1),
      play(): void {
        if (step === steps) go(0);
        setPlaying(timer === undefined);
      },
    },
    keys: {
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
    },
  };
}
