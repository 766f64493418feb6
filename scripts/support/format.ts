/**
 * Durations, sizes and columns for a person, in the current language. A command that prints them
 * first awaits `loadFmt` or `loadColours`; the text is the same if it does not.
 *
 * @module
 */
import { say } from "../../lib/language.ts";
import { fmt } from "./fmt.ts";

/** In milliseconds. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const MICROSECONDS_PER_MILLISECOND = 1000;

/** A number and its unit, such as `5ms`. */
const QUANTITY = /(\d+)([a-zµ]+)/g;
/** The symbols that differ in French. */
const FRENCH_UNITS: Record<string, string> = { d: "j", m: "min" };

/** A duration, as `250µs`, `12ms`, `1s 234ms` or `2m 5s`. */
export function durationText(milliseconds: number): string {
  const text = fmt().duration.format(rounded(milliseconds), { ignoreZero: true }) || "0ms";
  const french = text.replace(QUANTITY, (_, count, unit) => {
    return `${count} ${FRENCH_UNITS[unit] ?? unit}`;
  });
  return say(text, french);
}

/** Keeps no more digits than a reader cares for. */
function rounded(milliseconds: number): number {
  if (milliseconds >= MINUTE) return Math.round(milliseconds / SECOND) * SECOND;
  if (milliseconds >= 1) return Math.round(milliseconds);
  return Math.round(milliseconds * MICROSECONDS_PER_MILLISECOND) / MICROSECONDS_PER_MILLISECOND;
}

/** A size to three digits, as `1.23 MB`, or `1,23 Mo` in French. */
export function bytesText(bytes: number): string {
  const text = fmt().bytes.format(Math.round(bytes));
  return say(text, text.replace(".", ",").replace("B", "o"));
}

/**
 * Lays texts out in columns. `%12s` aligns one to the right of 12 characters, and `%-12s` to the
 * left. The layout has one field for each text, and no other verb than `%s`.
 */
export function columns(layout: string, ...texts: string[]): string {
  return fmt().printf.sprintf(layout, ...texts);
}
