import { printout } from "../../lib/course/check/outcome.ts";
import * as reference from "../../lib/course/reference.ts";
import { NotWritten } from "../../lib/course/todo.ts";
import { showable } from "../../lib/draw/shown.ts";
import { escape, tag } from "../../lib/draw/svg.ts";
import { say } from "../../lib/language.ts";
import { note, type Shown } from "./note.ts";
import { type Callable, Session } from "./session.ts";

/** The learner's function; or, for as long as it is blank, the reference answer of that name. */
export function mine<F extends Callable>(own: F): F {
  return ((...parameters) => {
    const session = Session.current;
    const frame = session?.sandbox.meter.frame;
    try {
      if (!session?.authors.has(own.name)) session?.authors.set(own.name, "learner");
      return (session?.metered(own) ?? own)(...parameters);
    } catch (error) {
      if (!(error instanceof NotWritten) || !(own.name in reference)) throw error;
      session?.authors.set(own.name, "reference");
      if (session) session.sandbox.meter.frame = frame;
      return Reflect.get(reference, own.name)(...parameters);
    }
  }) as F;
}

/** Says whose each function is. */
export function credit({ authors }: Session): string {
  const namesBy = (author: string): string =>
    [...authors].filter(([, one]) => one === author).map(([name]) => name).join(", ");
  const [own, borrowed] = [namesBy("learner"), namesBy("reference")];
  const parts = [
    own && say(`Your code: ${own}.`, `Votre code : ${own}.`),
    borrowed && say(
      `The reference answer: ${borrowed}. Write yours, then run this cell again.`,
      `Le corrigé : ${borrowed}. Écrivez votre réponse, puis relancez cette cellule.`,
    ),
  ];
  return parts.filter((part) => part !== "").join(" ");
}

/** Shows what `make` returns. If it throws or does not stop, shows why, and the kernel lives on. */
export function safely(
  make: () => Shown | string | number | boolean,
  ...callers: Callable[]
): Shown {
  const session = new Session();
  const result = session.run(make, [make, ...callers]);
  if ("outcome" in result) return note(result.outcome);
  const { value } = result;
  const { kept, count } = session.sandbox.output;
  const printed = printout(kept, count);
  const isShown = typeof value === "object" && value !== null && "toHtml" in value;
  return showable({
    toString: () => [`${value}`, printed, credit(session)].filter((part) => part !== "").join("\n"),
    async toHtml(): Promise<string> {
      const picture = isShown ? await value.toHtml() : tag("pre", {}, escape(`${value}`));
      const output = printed && tag("pre", {}, escape(printed));
      return picture + output + tag("div", {}, tag("i", {}, escape(credit(session))));
    },
  });
}
