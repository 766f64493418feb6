import { inspect } from "./inspect.ts";
import type { Meter } from "./meter.ts";

/** How many prints are kept. The others are only counted. */
const KEPT_PRINTS = 20;
/** In characters. */
const LONGEST_PRINT = 2000;
const STEPS_PER_PRINT = 10;
/** What `console.log` fills in its first argument, such as `%d`. `%c` takes a style, and shows nothing. */
const PLACEHOLDER = /%[sdifoOc]/g;

/** Keeps the start of what code prints, and counts the rest. */
export class Output {
  /** The first things printed. */
  kept: string[] = [];
  /** How many times the code has printed. */
  count = 0;
  /** If set, it is given all that is printed. */
  listener: ((text: string) => void) | undefined;

  constructor(readonly meter: Meter) {}

  clear(): void {
    this.kept = [];
    this.count = 0;
  }

  /** What `console.log` does. */
  readonly print = (...values: unknown[]): void => {
    this.count++;
    this.meter.spend(STEPS_PER_PRINT);
    const isKept = this.count <= KEPT_PRINTS;
    if (!isKept && !this.listener) return;
    const text = formatted(values).slice(0, LONGEST_PRINT);
    if (isKept) this.kept.push(text);
    this.listener?.(text);
  };

  /** What writing to standard output does. */
  readonly write = (data: string | Uint8Array): number => {
    const start = data.slice(0, LONGEST_PRINT);
    const text = typeof start === "string" ? start : new TextDecoder().decode(start);
    this.print(text.replace(/\n$/, ""));
    return data.length;
  };

  /** A `console` whose every method prints here. */
  console(): object {
    const assert = (condition: unknown, ...values: unknown[]): void => {
      if (!condition) this.print("Assertion failed:", ...values);
    };
    const methods = Object.keys(console).map((name) => [name, this.print]);
    return { ...Object.fromEntries(methods), assert };
  }
}

/** What `console.log` shows for these values. */
export function formatted([first, ...rest]: unknown[]): string {
  if (typeof first !== "string") return [first, ...rest].map(printed).join(" ");
  const filled = first.slice(0, LONGEST_PRINT).replace(PLACEHOLDER, (mark) => {
    if (rest.length === 0) return mark;
    const text = printed(rest.shift());
    return mark === "%c" ? "" : text;
  });
  return [filled, ...rest.map(printed)].join(" ");
}

/** A value that has a text of its own, such as a maze, prints as that. */
function printed(value: unknown): string {
  if (typeof value === "string") return value.slice(0, LONGEST_PRINT);
  const isGrid = typeof value === "object" && value !== null && "cells" in value;
  const hasText = isGrid && value.toString !== Object.prototype.toString;
  return hasText ? `${value}` : inspect(value, LONGEST_PRINT);
}
