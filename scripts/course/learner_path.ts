/**
 * What `deno task exercises is-it-shortest` shows under its question.
 *
 * @module
 */
import {
  learnerPaths,
  pathsSummary,
  referencePaths,
  worstPathText,
} from "../../lib/course/maze/shared/learner_path.ts";
import { showPath } from "../../lib/course/maze/show_path.ts";
import { wrap } from "../../lib/course/wrap.ts";
import { say } from "../../lib/language.ts";
import { HOST } from "./host.ts";
import type { Report } from "./report.ts";
import { checkLearner } from "./workspace.ts";

function originText({ file }: Report): string {
  return say(`This is your showPath, from ${file}.`, `Voici votre showPath, lue dans ${file}.`);
}

function whyReference({ status, file }: Report): string {
  if (status === "todo") {
    return say(
      "Your showPath is still blank (exercise show-path), so the reference answer runs here.",
      "Votre showPath reste à écrire (exercice show-path) : c’est donc le corrigé qui tourne ici.",
    );
  }
  return say(
    `Your showPath, in ${file}, is not right yet, so the reference answer runs here.`,
    `Votre showPath, dans ${file}, n’est pas encore juste : c’est donc le corrigé qui tourne ici.`,
  );
}

/** The learner's `showPath`, or else the reference, beside a shortest path, in lines of `width`. */
export async function learnerPathText(width: number): Promise<string> {
  const report = await checkLearner(showPath);
  const source = report.status === "passed" ? report.entry?.program.main.source : undefined;
  const learners = source && await learnerPaths(source, HOST);
  const whose = learners ? originText(report) : whyReference(report);
  const paths = learners ?? referencePaths();
  const prose = wrap(`${whose} ${pathsSummary(paths)}`, width);
  return [...prose, "", worstPathText(paths), ""].join("\n");
}
