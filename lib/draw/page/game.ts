/**
 * The controls of a puzzle that is played by hand.
 *
 * @module
 */
import type { Element, PageEvent } from "./dom.ts";
import { followAction } from "./follow.ts";
import type { Controls, Game, Heading, Spot } from "./view.ts";

/** Calls `play` with the moves that each click, drag or swipe on a drawing asks for. */
export function listenToPointer(root: Element, game: Game, play: (moves: number[]) => void): void {
  /** A finger that moves this many pixels swipes; within this many, two clicks are a double one. */
  const SWIPE = 24;
  const SAME_SPOT = 8;
  const apart = (a: PageEvent, b: PageEvent): number =>
    Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  let pressed: PageEvent | undefined;
  let clicked: PageEvent | undefined;
  let spot: Spot = { panel: 0, x: 0, y: 0 };
  let hasSwiped = false;
  let isDragging = false;
  for (const [panel, drawing] of [...root.querySelectorAll("figure svg")].entries()) {
    const spotOf = (event: PageEvent): Spot => {
      const { left, top, width, height } = drawing.getBoundingClientRect();
      return { panel, x: (event.clientX - left) / width, y: (event.clientY - top) / height };
    };
    drawing.addEventListener("pointerdown", (event) => {
      spot = spotOf(event);
      pressed = event;
      hasSwiped = false;
      isDragging = game.isHeldAt?.(spot) ?? false;
      root.focus({ preventScroll: true });
    });
    drawing.addEventListener("pointermove", (event) => {
      if (!pressed || !isDragging || apart(event, pressed) < SAME_SPOT) return;
      hasSwiped = true;
      play(game.movesAt(spotOf(event)));
    });
    drawing.addEventListener("click", (event) => {
      const isDouble = event.detail > 1 && clicked && apart(event, clicked) < SAME_SPOT;
      clicked = event;
      if (!hasSwiped && !isDouble) play(game.movesAt(spot));
    });
  }
  // The browser has taken the finger, to scroll.
  root.addEventListener("pointercancel", () => {
    pressed = undefined;
  });
  root.addEventListener("pointerup", (event) => {
    if (!pressed) return;
    const across = event.clientX - pressed.clientX;
    const down = event.clientY - pressed.clientY;
    pressed = undefined;
    if (isDragging || Math.hypot(across, down) < SWIPE) return;
    hasSwiped = true;
    play(game.swipe([across, down, 0], spot));
  });
}

/** Where each key that moves is heading. */
export function keyHeadings(): Record<string, Heading> {
  return {
    "ArrowUp": [0, -1, 0],
    "ArrowDown": [0, 1, 0],
    "ArrowLeft": [-1, 0, 0],
    "ArrowRight": [1, 0, 0],
    "-": [0, 0, -1],
    "+": [0, 0, 1],
    "=": [0, 0, 1],
  };
}

/** The action of each other key in a game. */
export function gameKeys(): Controls["keys"] {
  return { Backspace: "undo", Home: "restart", u: "undo", h: "hint", s: "finish", r: "restart" };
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
  const play = (move: number): void => {
    if (!game.move(move)) return;
    played.push(move);
    if (move !== planned) forgetPlan();
    planned = undefined;
  };
  const nextPlannedMove = (): number | undefined => {
    if (game.isWon()) return undefined;
    plan ??= game.solution()?.[Symbol.iterator]();
    planned ??= plan?.next().value;
    if (planned === undefined) status.textContent = game.impossible;
    return planned;
  };
  const byHand = (moves: number[]): void => {
    if (moves.length === 0) return;
    clearInterval(timer);
    for (const move of moves) play(move);
    show();
  };
  const undo = (count: number): void => {
    clearInterval(timer);
    forgetPlan();
    helpedUntil = undefined;
    const undone = played.splice(-count);
    for (const move of undone.reverse()) game.undo(move);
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
  const keys = gameKeys();
  const actions: Controls["actions"] = {
    undo: () => undo(1),
    restart: () => undo(played.length),
    finish,
    hint(): void {
      clearInterval(timer);
      if (nextPlannedMove() !== undefined) show(planned);
    },
  };
  for (const [key, heading] of Object.entries(keyHeadings())) {
    for (const name of [key, `Shift+${key}`]) {
      keys[name] = name;
      actions[name] = () => byHand(game.aim(heading, name !== key));
    }
  }
  return { actions, keys };
}
