/**
 * The little of `@std/fmt` that is in use, for machines that cannot reach it. Each export stands
 * for the module of that name, and gives the same text.
 *
 * @module
 */

/** Colours a text, or takes its colours away. */
export type Paint = (text: string) => string;

/** The styles in use. */
export type Style = "bold" | "dim" | "green" | "red" | "yellow";

function style(on: number, off: number): Paint {
  const start = `\x1b[${on}m`;
  const end = `\x1b[${off}m`;
  // Where an inner style ends, this one starts again.
  return (text) => start + text.replaceAll(end, start) + end;
}

// deno-lint-ignore no-control-regex -- a style starts with the escape character
const STYLE_CODE = /\x1b\[\d+m/g;

export const colors: Record<Style | "stripAnsiCode", Paint> = {
  bold: style(1, 22),
  dim: style(2, 22),
  red: style(31, 39),
  green: style(32, 39),
  yellow: style(33, 39),
  stripAnsiCode: (text: string): string => text.replace(STYLE_CODE, ""),
};

const MICROSECONDS_IN = { d: 86_400e6, h: 3600e6, m: 60e6, s: 1e6, ms: 1e3, µs: 1 };

export const duration = {
  /** A whole number of microseconds, given in milliseconds, as `1m 5s`. */
  format(milliseconds: number, _options: { ignoreZero: true }): string {
    const parts: string[] = [];
    let rest = Math.round(milliseconds * MICROSECONDS_IN.ms);
    for (const [unit, size] of Object.entries(MICROSECONDS_IN)) {
      if (rest >= size) parts.push(`${Math.floor(rest / size)}${unit}`);
      rest %= size;
    }
    return parts.join(" ");
  },
};

const BYTE_UNITS = ["B", "kB", "MB", "GB", "TB"];

export const bytes = {
  /** A whole number of bytes, to three digits, as `1.23 MB`. */
  format(count: number): string {
    const thousands = BYTE_UNITS.findLastIndex((_, power) => count >= 1000 ** power);
    if (thousands < 0) return "0 B";
    const digits = (count / 1000 ** thousands).toPrecision(3);
    return `${Number(digits)} ${BYTE_UNITS[thousands]}`;
  },
};

/** `%s`, `%12s` or `%-12s`: its sign, then its width. */
const TEXT_FIELD = /%(-?)(\d*)s/g;

export const printf = {
  /** Fills the fields of a layout. Only `%s` is known, with or without a width. */
  sprintf(layout: string, ...texts: string[]): string {
    return layout.replace(TEXT_FIELD, (_, sign: string, width: string) => {
      const text = texts.shift()!;
      const visible = colors.stripAnsiCode(text).length;
      const padding = " ".repeat(Math.max(0, Number(width) - visible));
      return sign === "-" ? text + padding : padding + text;
    });
  },
};
