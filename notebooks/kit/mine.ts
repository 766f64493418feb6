import { tryCase } from "../../lib/course/check.ts";
import { NotWritten } from "../../lib/course/todo.ts";
import { showable } from "../../lib/draw/picture.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { say } from "../../lib/language.ts";
import { guard } from "../../scripts/course/guard.ts";
import { note, type Shown } from "./check.ts";
import * as reference from "./reference.ts";

/** Whose code has run under `mine` since `safely` last began. */
const authors = new Set<"learner" | "reference">();

/** The learner's function; or, for as long as it is blank, the reference answer of that name. */
export function mine<F extends (...parameters: never[]) => unknown>(own: F): F {
  return ((...parameters) => {
    try {
      return own(...parameters);
    } catch (error) {
      if (!(error instanceof NotWritten) || !(own.name in reference)) throw error;
      authors.add("reference");
      return Reflect.get(reference, own.name)(...parameters);
    } finally {
      authors.add("learner");
    }
  }) as F;
}

/** Shows what `make` returns. If it throws or does not stop, shows why, and the kernel lives on. */
export function safely(make: () => Shown | string | number | boolean): Shown {
  let made: ReturnType<typeof make> = "";
  authors.clear();
  const failure = tryCase(
    { given: "", milliseconds: 1000, run: () => void (made = make()) },
    guard,
  );
  if (failure) return note(failure);
  const credit = authors.has("reference")
    ? say(
      "This is the reference answer. Write yours, then run this cell again.",
      "Ceci est le corrigé. Écrivez votre réponse, puis relancez cette cellule.",
    )
    : authors.has("learner")
    ? say("This is your code.", "Ceci est votre code.")
    : "";
  return showable({
    toString: () => `${made}\n${credit}`.trimEnd(),
    toHtml: async () =>
      (typeof made === "object" && made !== null
        ? await made.toHtml()
        : tag("pre", {}, escape(`${made}`))) + tag("div", {}, tag("i", {}, credit)),
  });
}
