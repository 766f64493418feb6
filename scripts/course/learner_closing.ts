/**
 * What `deno task exercises close-until-cut` shows once it is right.
 *
 * @module
 */
import { exerciseNamed } from "../../lib/course/course.ts";
import { learnerClosing } from "../../lib/course/walls/learner_closing.ts";
import { wrap } from "../../lib/course/wrap.ts";
import { say } from "../../lib/language.ts";
import { HOST } from "./host.ts";
import type { Report } from "./report.ts";
import { checkLearner } from "./workspace.ts";

/** The learner's right `closeUntilCut`, stopped by their own `hasPath`, in lines of `width`. */
export async function learnerClosingText(closer: Report, width: number): Promise<string> {
  const search = await checkLearner(exerciseNamed("has-path"));
  const isRight = search.status === "passed";
  const closing = isRight && await learnerClosing(closer.entry!, search.entry!, HOST);
  if (!closing) {
    const why = say(
      "Once your hasPath works (exercise has-path), it will decide here when to stop.",
      "Quand votre hasPath fonctionnera (exercice has-path), elle décidera ici du moment où s’arrêter.",
    );
    return ["", ...wrap(why, width)].join("\n");
  }
  const { maze, closed } = closing;
  const prose = say(
    `In an open hall, your closeUntilCut closed ${closed} doors before your hasPath, from ${search.file}, found no way out:`,
    `Dans une grande salle ouverte, votre closeUntilCut a fermé ${closed} portes avant que votre hasPath, lue dans ${search.file}, ne trouve plus d’issue :`,
  );
  return ["", ...wrap(prose, width), "", `${maze}`].join("\n");
}
