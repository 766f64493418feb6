/**
 * The page's end of a worker. All of the course's code runs in one, so the page never freezes.
 *
 * @module
 */
import { currentLanguage, say } from "../../lib/language.ts";
import type { Call, Reply } from "./loader.ts";
import { addressOf } from "./site.ts";

type Functions = Record<string, (...parameters: never[]) => unknown>;

/** A module of the course, of type `M`, in a worker of its own. */
export class Remote<M extends Functions> {
  #worker: Worker | undefined;
  #calls = 0;
  readonly #waiting = new Map<number, (reply: Reply) => void>();

  /** @param listener Hears what the module says before a call has ended. */
  constructor(readonly path: string, readonly listener: (news: never) => void = () => {}) {}

  /** Calls one of its functions. */
  call<Name extends keyof M & string>(
    name: Name,
    ...parameters: Parameters<M[Name]>
  ): Promise<Awaited<ReturnType<M[Name]>>> {
    const id = this.#calls;
    this.#calls++;
    const call: Call = { id, language: currentLanguage(), path: this.path, name, parameters };
    this.#worker ??= this.#start();
    this.#worker.postMessage(call);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ value, error }) => {
        this.#waiting.delete(id);
        if (error === undefined) resolve(value as never);
        else reject(new Error(error));
      });
    });
  }

  /** Ends the worker, whatever it is doing, and fails its calls. The next call starts a new one. */
  stop(error: string = say("Stopped.", "Arrêté.")): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#calls = 0;
    for (const end of this.#waiting.values()) end({ error });
  }

  #start(): Worker {
    const worker = new Worker(addressOf("app/notebooks/site/loader.js"), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.id === undefined) this.listener(data.value as never);
      else this.#waiting.get(data.id)?.(data);
    };
    worker.onerror = (event) => {
      // An error that has a message is a cell's, thrown by a timer; the worker lives on.
      if (event.message) return;
      this.stop(say(
        "The course could not be loaded. Check your connection, then try again.",
        "Impossible de charger le cours. Vérifiez votre connexion, puis réessayez.",
      ));
    };
    return worker;
  }
}
