/**
 * The world as measured code sees it. It stops accidents, not attacks: code that means to can still
 * reach the real one, and only a process without permissions keeps it from doing harm.
 *
 * @module
 */
import { SeededRandom } from "../random.ts";
import { inspect } from "./inspect.ts";
import { Meter } from "./meter.ts";
import { Output } from "./output.ts";
import { Timers } from "./timers.ts";

const OUTSIDE = [
  "alert",
  "BroadcastChannel",
  "confirm",
  "EventSource",
  "fetch",
  "prompt",
  "WebSocket",
  "Worker",
];
const GLOBAL_OBJECTS = ["globalThis", "self", "window", "global"];

/** A meter, and globals that print nowhere, wait for no clock and cannot end the process. */
export class Sandbox {
  readonly meter = new Meter();
  readonly output = new Output(this.meter);
  /** What timers and promises have thrown, with nothing to catch it. */
  readonly uncaught: unknown[] = [];
  readonly globals: Record<string, unknown>;
  /** The real globals that the code has set, with what they were before. */
  readonly #overwritten = new Map<PropertyKey, PropertyDescriptor | undefined>();

  constructor() {
    const { write } = this.output;
    const stream = { write, writeSync: write, isTerminal: () => false };
    const shared = { stdout: stream, stderr: stream };
    const timers = new Timers(this.meter, (error) => this.uncaught.push(error)).globals();
    const ignore = (): void => {};
    // The seed makes a verdict on code that draws numbers the same every time.
    const random = new SeededRandom("sandbox");
    this.globals = {
      ...timers,
      ...Object.fromEntries(OUTSIDE.map((name) => [name, this.#trap("outside", name)])),
      console: this.output.console(),
      close: this.#trap("exit", "close"),
      Math: Object.create(Math, { random: { value: () => (random.bits() >>> 0) / 2 ** 32 } }),
      Deno: this.#system("Deno", {
        ...shared,
        args: [],
        bench: ignore,
        test: Object.assign(() => {}, { only: ignore, ignore }),
        inspect: (value: unknown) => inspect(value),
      }),
      process: this.#system("process", { ...shared, argv: [], nextTick: timers.queueMicrotask }),
    };
    const world = this.#world();
    for (const name of GLOBAL_OBJECTS) this.globals[name] = world;
  }

  /** Stops whatever the code has left running, and takes back the globals that it has set. */
  close(): void {
    this.meter.close("over");
    for (const [name, before] of this.#overwritten) {
      if (before) Reflect.defineProperty(globalThis, name, before);
      else Reflect.deleteProperty(globalThis, name);
    }
  }

  /** Stops the code when it is called, and so do its fields. */
  #trap(cause: "exit" | "outside", name: string): unknown {
    const { meter } = this;
    function stop(): never {
      throw meter.close(cause, name);
    }
    return new Proxy(stop, {
      get: (target, key) =>
        typeof key === "string" && !(key in target)
          ? this.#trap(cause, `${name}.${key}`)
          : Reflect.get(target, key),
    });
  }

  #system(name: string, harmless: Record<string, unknown>): object {
    return new Proxy(harmless, {
      get: (_, key) => {
        if (typeof key !== "string" || key in harmless) return Reflect.get(harmless, key);
        const ends = ["exit", "abort", "kill", "reallyExit"].includes(key);
        return this.#trap(ends ? "exit" : "outside", `${name}.${key}`);
      },
    });
  }

  #world(): object {
    return new Proxy({}, {
      has: (_, key) => key in this.globals || key in globalThis,
      get: (_, key) =>
        Reflect.get(Object.hasOwn(this.globals, key) ? this.globals : globalThis, key),
      set: (_, key, value) => {
        if (!this.#overwritten.has(key)) {
          this.#overwritten.set(key, Object.getOwnPropertyDescriptor(globalThis, key));
        }
        return Reflect.set(globalThis, key, value);
      },
    });
  }
}
