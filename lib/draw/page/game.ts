/**
 * The controls of a puzzle that is played by hand.
 *
 * @module
 */
import { compass, directionOf, opposite } from "./directions.ts";
import type { Element, PageEvent } from "./dom.ts";
import { followAction } from "./follow.ts";
import type { Controls, Game } from "./view.ts";

/** Calls `play` with the moves that each click or swipe on the first drawing asks for. */
export function listenToPointer(root: Element, game: Game, play: (moves: number[]) => void): void {
  /** A finger that moves this many pixels swipes. */
  const SWIPE = 24;
  const drawing = root.querySelector("figure svg");
  let pressed: PageEvent | undefined;
  /** Where the pointer went down, as shares of the drawing's width and height. */
  let x = 0;
  let y = 0;
  let hasSwiped = false;
  drawing.addEventListener("pointerdown", (event) => {
    const { left, top, width, height } = drawing.getBoundingClientRect();
    x = (event.clientX - left) / width;
    y = (event.clientY - top) / height;
    pressed = event;
    hasSwiped = false;
    root.focus({ preventScroll: true });
  });
  // The browser has taken the finger, to scroll.
  root.addEventListener("pointercancel", () => {
    pressed = undefined;
  });
  root.addEventListener("pointerup", (event) => {
    if (!pressed) return;
    const across = event.clientX - pressed.clientX;
    const down = event.clientY - pressed.clientY;
    pressed = undefined;
    if (Math.hypot(across, down) < SWIPE) return;
    hasSwiped = true;
    play(game.swipe(directionOf(across, down), x, y));
  });
  drawing.addEventListener("click", ({ detail: clicks }) => {
    if (!hasSwiped && clicks <= 1) play(game.movesAt(x, y));
  });
}

/** The action of each key in a game. */
export function gameKeys(): Controls["keys"] {
  return {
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
  };
}

/** The controls of a game: keys, clicks and swipes, with undo, a hint, and a way to finish. */
export function runGame(root: Element, game: Game): Controls {
  const MILLISECONDS_PER_FRAME = 160;
  /** Finishing plays one move a frame at first, then `SPEED_UP` times more at each frame. */
  const SLOW_FRAMES = 30;
  const SPEED_UP = 1.1;
  const status = root.querySelector("[role=status]");
  const played: number[] = [];
  /** The rest of the solution that hints follow. A new one each time could go round in circles. */
  let plan: Iterator<number> | undefined;
  /** Its next move, once that has been taken from it. */
  let planned: number | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;
  /** How many moves had been played when the game last played one itself. */
  let helpedUntil: number | undefined;

  const show = (hint?: number): void => {
    status.textContent = game.show(played, { hint, isHelped: helpedUntil === played.length });
    root.classList.toggle("won", game.isWon());
    followAction(root);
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
  const nextPlannedMove = (): number | undefined => {
    if (game.isWon()) return undefined;
    plan ??= game.solution()?.[Symbol.iterator]();
    planned ??= plan?.next().value;
    if (planned === undefined) status.textContent = game.impossible;
    return planned;
  };
  const byHand = (directions: number[]): void => {
    if (directions.length === 0) return;
    clearInterval(timer);
    for (const direction of directions) play(direction);
    show();
  };
  const undo = (count: number): void => {
    clearInterval(timer);
    forgetPlan();
    helpedUntil = undefined;
    const undone = played.splice(-count);
    for (const direction of undone.reverse()) game.move(opposite(direction));
    show();
  };
  const finish = (): void => {
    clearInterval(timer);
    const { defaultView } = root.ownerDocument;
    const prefersNoMotion = defaultView.matchMedia("(prefers-reduced-motion: reduce)").matches;
    let frames = 0;
    timer = setInterval(() => {
      frames++;
      const moves = prefersNoMotion ? Infinity : Math.ceil(SPEED_UP ** (frames - SLOW_FRAMES));
      for (let i = 0; i < moves && nextPlannedMove() !== undefined; i++) {
        play(planned!);
        helpedUntil = played.length;
      }
      const isStuck = !game.isWon() && nextPlannedMove() === undefined;
      if (!isStuck) show();
      if (isStuck || game.isWon() || !root.isConnected) clearInterval(timer);
    }, MILLISECONDS_PER_FRAME);
  };

  listenToPointer(root, game, byHand);
  show();
  const { up, down, left, right } = compass();
  return {
    actions: {
      up: () => byHand([up]),
      down: () => byHand([down]),
      left: () => byHand([left]),
      right: () => byHand([right]),
      undo: () => undo(1),
      restart: () => undo(played.length),
      finish,
      hint(): void {
        clearInterval(timer);
        if (nextPlannedMove() !== undefined) show(planned);
      },
    },
    keys: gameKeys(),
  };
}
