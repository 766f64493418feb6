// Durations, sizes and columns, and the stand-in for @std/fmt beside the real one.
import { useLanguage } from "../../lib/language.ts";
import { SeededRandom } from "../../lib/random.ts";
import { FMT_PACKAGE, importFmt } from "../../scripts/support/fmt.ts";
import { bytesText, columns, durationText } from "../../scripts/support/format.ts";
import * as offline from "../../scripts/support/offline.ts";
import { ROOT } from "../support/run.ts";
import { assertEquals } from "../support/std.ts";

const real = await importFmt();

function inFrench(action: () => string) {
  useLanguage("fr");
  try {
    return action();
  } finally {
    useLanguage("en");
  }
}

Deno.test("durations and sizes are rounded, in English and in French", () => {
  const cases = [
    [durationText, 0, "0ms", "0 ms"],
    [durationText, 0.25049, "250µs", "250 µs"],
    [durationText, 0.9999, "1ms", "1 ms"],
    [durationText, 12.3, "12ms", "12 ms"],
    [durationText, 1234.4, "1s 234ms", "1 s 234 ms"],
    [durationText, 125_400, "2m 5s", "2 min 5 s"],
    [durationText, 90e6, "1d 1h", "1 j 1 h"],
    [bytesText, 0, "0 B", "0 o"],
    [bytesText, 1_234_567, "1.23 MB", "1,23 Mo"],
    [bytesText, 256e6, "256 MB", "256 Mo"],
  ] as const;
  for (const [format, value, english, french] of cases) {
    assertEquals(format(value), english);
    assertEquals(inFrench(() => format(value)), french);
  }
});

Deno.test("columns align their texts, and cut none", () => {
  assertEquals(columns("%-4s|%4s|%-3s|%2s", "a", "b", "%s", "long"), "a   |   b|%s |long");
});

/** Undefined where `deno.json` names an import map in their place, to use a local copy of std. */
const { imports } = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.json`));

Deno.test("an installed command asks for the version in deno.json", { ignore: !imports }, () => {
  assertEquals(FMT_PACKAGE, imports["@std/fmt"]);
});

/** Every kind of text that the scripts ask of the library. */
function samplesOf({ bytes, duration, printf }: typeof offline) {
  const random = new SeededRandom("formats");
  const texts: string[] = [];
  for (let power = 0; power <= 11; power++) {
    const unit = 10 ** power;
    const drawn = Array.from({ length: 200 }, () => Math.floor(unit * random.int(1e6) / 1e5));
    for (const value of [unit - 1, unit, unit + 1, ...drawn]) {
      texts.push(bytes.format(value), duration.format(value, { ignoreZero: true }));
    }
  }
  for (let microseconds = 0; microseconds <= 1000; microseconds++) {
    texts.push(duration.format(microseconds / 1000, { ignoreZero: true }));
  }
  for (const text of ["", "é×", "100%s", "$&", "longer than its column", offline.colors.red("a")]) {
    texts.push(printf.sprintf("%s|%6s|%-6s|%-0s|", text, text, text, text));
  }
  return texts;
}

Deno.test("the stand-in gives the text of the real @std/fmt", { ignore: !real }, () => {
  assertEquals(samplesOf(offline), samplesOf(real!));
});

Deno.test("the stand-in gives its colours", { ignore: !real || Deno.noColor }, () => {
  const painted = ({ bold, dim, green, red, yellow, stripAnsiCode }: typeof offline.colors) => {
    const text = bold(`a ${dim("b")} ${red(`c ${green("d")} e`)} ${yellow("")}`);
    return [text, stripAnsiCode(text)];
  };
  assertEquals(painted(offline.colors), painted(real!.colors));
});
