import type { Controls, Element, Game, PageEvent } from "./dom.ts";

/** The controls of a game: keys, clicks and swipes, with undo, a hint, and a way to finish. */
export function runGame(root: Element, game: Game): Controls {
  /** A finger that moves this many pixels swipes. */
  const SWIPE = 24;
  const MILLISECONDS_A_MOVE = 160;
  const HURRY_AFTER = 30;
  const status = root.querySelector("[role=status]");
  const drawing = root.querySelector("figure svg");
  const played: number[] = [];
  /** The rest of the solution that hints follow. A new one each time could go round in circles. */
  let plan: Iterator<number> | undefined;
  let planned: number | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;
  /** How many moves had been played when the game last played one itself. */
  let helpedUntil: number | undefined;

  const show = (hint?: number): void => {
    status.textContent = game.show(played, { hint, isHelped: helpedUntil === played.length });
    root.classList.toggle("won", game.isWon());
  };
  const forgetPlan = (): void => {
    plan = undefined;
    planned = undefined;
  };
  const play = (direction: number): void => {
    if (!game.move(direction)) return;
    played.push(direction);
    if (direction !== planned) forgetPlan();
    planned = undefined;
  };
  const advice = (): number | undefined => {
    if (game.isWon()) return undefined;
    plan ??= game.solution()?.[Symbol.iterator]();
    planned ??= plan?.next().value;
    if (planned === undefined) status.textContent = game.impossible;
    return planned;
  };
  const byHand = (directions: number[]): void => {
    clearInterval(timer);
    for (const direction of directions) play(direction);
    show();
  };
  const undo = (count: number): void => {
    clearInterval(timer);
    forgetPlan();
    helpedUntil = undefined;
    for (const direction of played.splice(-count).reverse()) game.move(direction ^ 1);
    show();
  };
  const finish = (): void => {
    clearInterval(timer);
    const isCalm =
      root.ownerDocument.defaultView.matchMedia("(prefers-reduced-motion: reduce)").matches;
    let frames = 0;
    timer = setInterval(() => {
      frames++;
      const moves = isCalm ? Infinity : Math.ceil(1.1 ** (frames - HURRY_AFTER));
      for (let i = 0; i < moves && advice() !== undefined; i++) {
        play(planned!);
        helpedUntil = played.length;
      }
      const isStuck = !game.isWon() && advice() === undefined;
      if (!isStuck) show();
      if (isStuck || game.isWon() || !root.isConnected) clearInterval(timer);
    }, MILLISECONDS_A_MOVE);
  };

  let pressed: PageEvent | undefined;
  let hasSwiped = false;
  drawing.addEventListener("pointerdown", (event) => {
    pressed = event;
    hasSwiped = false;
    root.focus({ preventScroll: true });
  });
  root.addEventListener("pointerup", (event) => {
    const across = event.clientX - (pressed ?? event).clientX;
    const down = event.clientY - (pressed ?? event).clientY;
    pressed = undefined;
    if (Math.hypot(across, down) < SWIPE) return;
    hasSwiped = true;
    const horizontal = across < 0 ? 2 : 3;
    const vertical = down < 0 ? 0 : 1;
    byHand([game.swipe(Math.abs(across) > Math.abs(down) ? horizontal : vertical)]);
  });
  drawing.addEventListener("click", ({ detail, clientX, clientY }) => {
    if (hasSwiped || detail > 1) return;
    const { left, top, width, height } = drawing.getBoundingClientRect();
    byHand(game.movesAt((clientX - left) / width, (clientY - top) / height));
  });

  show();
  return {
    actions: {
      up: () => byHand([0]),
      down: () => byHand([1]),
      left: () => byHand([2]),
      right: () => byHand([3]),
      undo: () => undo(1),
      restart: () => undo(played.length),
      finish,
      hint(): void {
        clearInterval(timer);
        if (advice() !== undefined) show(planned);
      },
    },
    keys: {
      ArrowUp: "up",
      ArrowDown: "down",
      ArrowLeft: "left",
      ArrowRight: "right",
      Backspace: "undo",
      Home: "restart",
      u: "undo",
      h: "hint",
      s: "finish",
      r: "restart",
    },
  };
}
