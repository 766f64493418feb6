import type { Work } from "../../lib/work.ts";
import { showProgress } from "./progress.ts";

/** A break takes 2 ms, so this costs a search 1% of its time. */
const MILLISECONDS_BETWEEN_BREAKS = 200;

function takeBreak(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * Ctrl-C during a search that has something to show for it.
 *
 * A listener is called only when the program takes a break. So there is one only during a long
 * search, which takes breaks: at any other time, Ctrl-C ends the program at once.
 */
export class Interruption {
  #hasCome = false;

  readonly #listener = (): void => {
    this.#hasCome = true;
  };

  /** Whether Ctrl-C was pressed. The search must then end with what it has. */
  get hasCome(): boolean {
    return this.#hasCome;
  }

  /** Runs `work` to its end, and listens for Ctrl-C meanwhile. */
  async finish<T>(work: Work<T>): Promise<T> {
    let isListening = false;
    let lastBreak = performance.now();
    try {
      for (;;) {
        const step = work.next();
        if (step.done) return step.value;
        showProgress(step.value);
        if (performance.now() - lastBreak < MILLISECONDS_BETWEEN_BREAKS) continue;
        if (!isListening) Deno.addSignalListener("SIGINT", this.#listener);
        isListening = true;
        await takeBreak();
        lastBreak = performance.now();
      }
    } finally {
      if (isListening) await this.#stopListening();
    }
  }

  async #stopListening(): Promise<void> {
    // Ctrl-C may have been pressed since the last break.
    await takeBreak();
    // If it was, a second one must not cut the result short.
    if (!this.#hasCome) Deno.removeSignalListener("SIGINT", this.#listener);
  }
}
