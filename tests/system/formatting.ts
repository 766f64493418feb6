// Durations and sizes, where @std/fmt has not been loaded.
import { useLanguage } from "../../lib/language.ts";
import { FMT_PACKAGE } from "../../scripts/support/fmt.ts";
import { bytesText, durationText } from "../../scripts/support/format.ts";
import { ROOT } from "../support/run.ts";
import { assertEquals } from "../support/assert.ts";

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
    [durationText, 0, "0µs", "0 µs"],
    [durationText, 0.25049, "250µs", "250 µs"],
    [durationText, 0.9999, "1ms", "1 ms"],
    [durationText, 12.3, "12ms", "12 ms"],
    [durationText, 1234.4, "1s 234ms", "1s 234ms"],
    [durationText, 125_400, "2m 5s", "2min 5s"],
    [durationText, 90e6, "25h", "25h"],
    [bytesText, 1500, "1.5 kB", "1,5 ko"],
    [bytesText, 1_234_567, "1.23 MB", "1,23 Mo"],
    [bytesText, 256e6, "256 MB", "256 Mo"],
  ] as const;
  for (const [format, value, english, french] of cases) {
    assertEquals(format(value), english);
    assertEquals(inFrench(() => format(value)).replace(/\s/g, " "), french);
  }
});

/** Undefined where `deno.json` names an import map in their place, to use a local copy of std. */
const { imports } = JSON.parse(Deno.readTextFileSync(`${ROOT}/deno.json`));

Deno.test("an installed command asks for the version in deno.json", { ignore: !imports }, () => {
  assertEquals(FMT_PACKAGE, imports["@std/fmt"]);
});
