/**
 * Durations and sizes for a person, in the current language. `@std/fmt` writes them if it has been
 * loaded. It speaks only English, so French always comes from `Intl`.
 *
 * @module
 */
import { currentLanguage, say } from "../../lib/language.ts";
import { type Fmt, fmt } from "./fmt.ts";

/** In milliseconds. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const BYTE_UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"];

function library(): Fmt | undefined {
  return currentLanguage() === "en" ? fmt() : undefined;
}

/** A duration, as `250µs`, `12ms`, `1s 234ms` or `2m 5s`. */
export function durationText(exact: number): string {
  const milliseconds = rounded(exact);
  const text = library()?.duration.format(milliseconds, { ignoreZero: true });
  if (text) return text;
  // `Intl` takes longer to load than most puzzles take to solve, and one unit has no need of it.
  const space = say("", " ");
  if (milliseconds < 1) return `${Math.round(milliseconds * 1000)}${space}µs`;
  if (milliseconds < SECOND) return `${milliseconds}${space}ms`;
  const duration = Temporal.Duration.from({ milliseconds }).round({ largestUnit: "hours" });
  return new Intl.DurationFormat(currentLanguage(), { style: "narrow" }).format(duration);
}

/** Keeps no more digits than a reader cares for. */
function rounded(milliseconds: number): number {
  if (milliseconds >= MINUTE) return Math.round(milliseconds / SECOND) * SECOND;
  if (milliseconds >= 1) return Math.round(milliseconds);
  return Number(milliseconds.toFixed(3));
}

/** A size to three digits, as `1.23 MB`, or `1,23 Mo` in French. */
export function bytesText(bytes: number): string {
  const text = library()?.bytes.format(Math.round(bytes));
  if (text) return text;
  const power = BYTE_UNITS.findLastIndex((_, power) => power === 0 || bytes >= 1000 ** power);
  const options = { style: "unit", unit: BYTE_UNITS[power], maximumSignificantDigits: 3 } as const;
  return (bytes / 1000 ** power).toLocaleString(currentLanguage(), options);
}
