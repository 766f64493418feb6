/**
 * What `deno task exercises is-it-shortest` shows under its question.
 *
 * @module
 */
import {
  ownPaths,
  pathsSummary,
  referencePaths,
  worstPathText,
} from "../../lib/course/maze/own_path.ts";
import { showPath } from "../../lib/course/maze/paths.ts";
import { wrap } from "../../lib/course/source.ts";
import { say } from "../../lib/language.ts";
import { HOST } from "./host.ts";
import type { Report } from "./report.ts";
import { checkOwn } from "./workspace.ts";

function originOfOwn({ file }: Report): string {
  return say(`This is your showPath, from ${file}.`, `Voici votre showPath, lue dans ${file}.`);
}

function whyNotOwn({ status, file }: Report): string {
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
export async function ownPathText(width: number): Promise<string> {
  const report = await checkOwn(showPath);
  const source = report.status === "passed" ? report.entry?.program.main.source : undefined;
  const own = source && await ownPaths(source, HOST);
  const whose = own ? originOfOwn(report) : whyNotOwn(report);
  const paths = own ?? referencePaths();
  const prose = wrap(`${whose} ${pathsSummary(paths)}`, width);
  return [...prose, "", worstPathText(paths), ""].join("\n");
}
