/**
 * The world as measured code sees it. It stops accidents. Against code that means harm, marking adds
 * a process without permissions, whose built-ins are frozen.
 *
 * @module
 */
import { SeededRandom } from "../random.ts";
import { inspect } from "./inspect.ts";
import { Meter } from "./meter.ts";
import { Output } from "./output.ts";
import { Timers } from "./timers.ts";

/** The globals that lead to the keyboard, the disk, the network, another thread or other code. */
const OUTSIDE = [
  "alert",
  "Atomics",
  "BroadcastChannel",
  "caches",
  "confirm",
  "EventSource",
  "fetch",
  "localStorage",
  "prompt",
  "WebAssembly",
  "WebSocket",
  "Worker",
];
const GLOBAL_OBJECTS = ["globalThis", "self", "window", "global"];
/** The functions of `Deno` and `process` that end the program. */
const EXITS = ["exit", "abort", "kill", "reallyExit"];

/** A `Math` whose `random` is seeded, so that code which draws numbers always gets the same verdict. */
function seededMath(): Math {
  const source = new SeededRandom("sandbox");
  const random = (): number => {
    const unsigned = source.bits() >>> 0;
    return unsigned / 2 ** 32;
  };
  return Object.create(Math, { random: { value: random } });
}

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
    const streams = { stdout: stream, stderr: stream };
    const timers = new Timers(this.meter, (error) => this.uncaught.push(error)).globals();
    const ignore = (): void => {};
    const traps = OUTSIDE.map((name) => [name, this.#trap("outside", name)]);
    this.globals = {
      ...timers,
      ...Object.fromEntries(traps),
      console: this.output.console(),
      close: this.#trap("exit", "close"),
      Math: seededMath(),
      Deno: this.#system("Deno", {
        ...streams,
        args: [],
        bench: ignore,
        test: Object.assign(() => {}, { only: ignore, ignore }),
        inspect: (value: unknown) => inspect(value),
      }),
      process: this.#system("process", { ...streams, argv: [], nextTick: timers.queueMicrotask }),
    };
    const globalObject = this.#globalObject();
    for (const name of GLOBAL_OBJECTS) this.globals[name] = globalObject;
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
      get: (target, key) => {
        if (typeof key !== "string" || key in target) return Reflect.get(target, key);
        return this.#trap(cause, `${name}.${key}`);
      },
    });
  }

  /** Stands for `Deno` or `process`: any field that is not in `harmless` is a trap. */
  #system(name: string, harmless: Record<string, unknown>): object {
    return new Proxy(harmless, {
      get: (_, key) => {
        if (typeof key !== "string" || key in harmless) return Reflect.get(harmless, key);
        const cause = EXITS.includes(key) ? "exit" : "outside";
        return this.#trap(cause, `${name}.${key}`);
      },
    });
  }

  /** Stands for `globalThis`. Writes go to the real one, so that the bare name finds them. */
  #globalObject(): object {
    return new Proxy({}, {
      has: (_, key) => key in this.globals || key in globalThis,
      get: (_, key) => {
        const holder = Object.hasOwn(this.globals, key) ? this.globals : globalThis;
        return Reflect.get(holder, key);
      },
      set: (_, key, value) => {
        if (!this.#overwritten.has(key)) {
          this.#overwritten.set(key, Object.getOwnPropertyDescriptor(globalThis, key));
        }
        return Reflect.set(globalThis, key, value);
      },
    });
  }
}
